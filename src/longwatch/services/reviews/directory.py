"""Merchants, their hours and their ratings."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from longwatch.world import (
    WEEKDAYS,
    Amount,
    Name,
    PageNumber,
    Result,
    Service,
    Table,
    ToolError,
    days,
    in_zone,
    listed,
    mentions,
    moment,
    paged,
    squeezed,
    tool,
)

from .records import Closure, Deal, Merchant, Reservation, Review, SavedMerchant

CATEGORY = "local-services"
REFUND_DAYS = 2
RECOMMENDATIONS = 5

PartySize = Annotated[int, Field(ge=1, le=2000)]
Notes = Annotated[str, Field(max_length=1000)]
Words = Annotated[str, Field(max_length=100)]


class Directory(Service):
    @property
    def merchants(self) -> Table[Merchant]:
        return self.world.table(Merchant)

    @property
    def reviews(self) -> Table[Review]:
        return self.world.table(Review)

    @property
    def deals(self) -> Table[Deal]:
        return self.world.table(Deal)

    @property
    def reservations(self) -> Table[Reservation]:
        return self.world.table(Reservation)

    @property
    def saved(self) -> Table[SavedMerchant]:
        return self.world.table(SavedMerchant)

    def reviews_of(self, merchant_id: str) -> list[Review]:
        """The reviews that show now, newest first."""
        own = (each for each in self.reviews if each.merchant_id == merchant_id and not each.removed)
        return sorted(
            (each for each in own if each.at <= self.world.now), key=lambda each: (each.at, each.id), reverse=True
        )

    def rating(self, merchant_id: str) -> tuple[float, int]:
        """The mean of the stars as shown now (0 if there are none), and their count."""
        older, mean = self.merchants[merchant_id].older_ratings
        stars = [each.stars for each in self.reviews_of(merchant_id)]
        count = older + len(stars)
        return round((older * mean + sum(stars)) / max(count, 1), 1), count

    @tool("read")
    def search(
        self,
        city: Name,
        query: Words = "",
        district: Words = "",
        features: Annotated[Sequence[Name], BeforeValidator(listed), Field(max_length=10)] = (),
        max_price: Amount | None = None,
        min_rating: Annotated[float, Field(ge=0, le=5)] = 0,
        party_size: PartySize | None = None,
        sort: Literal["rating", "cheapest", "most_rated"] = "rating",
        page: PageNumber = 1,
    ) -> Result:
        """Local businesses of any kind: restaurants, venues, contractors, gyms, tutors.

        Args:
            query: Words of a name, category or description.
            party_size: Only those that take reservations for so many.
        """
        local = self._trading_in(city)
        if district and not any(_named(district, each.district, each) for each in local):
            raise ToolError(f"district: choose from {', '.join(sorted({each.district for each in local} - {''}))}.")
        tags, wanted = sorted({tag for each in local for tag in each.features}), set(map(squeezed, features))
        if wanted - set(map(squeezed, tags)):
            raise ToolError(f"features: choose from {', '.join(tags) or 'none'}; put other words in query.")
        ratings = {each.id: self.rating(each.id) for each in local}

        def fits(shop: Merchant) -> bool:
            price, policy = shop.typical_price, shop.policy
            return (
                mentions(query, shop.name, shop.category, shop.description, shop.address, *shop.features)
                and (not district or _named(district, shop.district, shop))
                and wanted <= set(map(squeezed, shop.features))
                and (max_price is None or (price is not None and price.amount <= max_price))
                and ratings[shop.id][0] >= min_rating
                and (party_size is None or (policy is not None and policy.min_party <= party_size <= policy.max_party))
            )

        def rank(shop: Merchant) -> tuple[float, str]:
            stars, count = ratings[shop.id]
            price = float("inf") if shop.typical_price is None else shop.typical_price.minor
            return {"rating": -stars, "cheapest": price, "most_rated": -count}[sort], shop.id

        found = sorted(filter(fits, local), key=rank)
        categories = None if found else sorted({each.category for each in local})
        return {**paged(found, page, self._summary, size=10), "categories_here": categories}

    @tool("read")
    def get_merchant(self, merchant_id: str) -> Result:
        """A business as it stands now: details, prices, hours, closures and rules for reservations."""
        shop = self._merchant(merchant_id)
        closures = [
            {
                "from": self._there(shop, each.start),
                "until": self._there(shop, each.end) if each.end else "for good",
                "reason": each.reason,
            }
            for each in self.world.table(Closure)
            if each.merchant_id == shop.id and (each.end is None or each.end > self.world.now)
        ]
        return {
            **self._summary(shop),
            "address": shop.address or None,
            "phone": shop.phone or None,
            "description": shop.description or None,
            "details": dict(shop.details) or None,
            "prices": dict(shop.prices) or None,
            "hours": {
                day: ", ".join(f"{opens}-{closes}" for on, opens, closes in shop.opening_hours if on == day) or "closed"
                for day in WEEKDAYS
            },
            "closures": closures or None,
            "reservations": shop.policy or "not taken",
        }

    @tool("read", group="saved")
    def get_recommendations(self, city: Name) -> Result:
        """Places new to the user: advertisers first, then those like the ones saved, booked or praised."""
        own = [each for each in self.reviews if each.mine and not each.removed]
        liked = {each.id for each in self.saved} | {each.merchant_id for each in self.reservations}
        liked |= {each.merchant_id for each in own if each.stars >= 4}
        known = liked | {each.merchant_id for each in own}
        tastes = {self.merchants[each].category for each in liked}
        fresh = [each for each in self._trading_in(city) if each.id not in known]
        fresh.sort(
            key=lambda each: (not each.sponsored, each.category not in tastes, -self.rating(each.id)[0], each.id)
        )
        return {"items": [self._summary(each) for each in fresh[:RECOMMENDATIONS]]}

    @tool("write", group="saved")
    def save_merchant(self, merchant_id: str, note: Notes = "", alerts: bool = True) -> Result:
        """Shortlist a business, or change its note. With alerts, what it announces wakes you."""
        shop = self._merchant(merchant_id)
        if alerts:
            self.world.feeds.follow(f"reviews:{shop.id}", shop.name)
        return self._shortlisted(self.saved.put(SavedMerchant(id=shop.id, note=note, alerts=alerts)))

    @tool("write", group="saved")
    def unsave_merchant(self, merchant_id: str) -> Result:
        """Drop a business from the shortlist, and end its alerts."""
        self.saved.remove(self.saved.need(merchant_id.strip(), "merchant_id", "See reviews_list_saved.").id)
        return {"removed": merchant_id}

    @tool("read", group="saved")
    def list_saved(self, page: PageNumber = 1) -> Result:
        """The shortlist as it stands now."""
        return paged(list(self.saved), page, self._shortlisted)

    def _merchant(self, merchant_id: str) -> Merchant:
        return self.merchants.need(merchant_id.strip(), "merchant_id", "Take one from reviews_search.")

    def _trading_in(self, city: str) -> list[Merchant]:
        local = [each for each in self.merchants if _named(city, each.city, each)]
        if not local:
            raise ToolError(f"city: choose from {', '.join(sorted({each.city for each in self.merchants})) or 'none'}.")
        return [each for each in local if not self._gone(each.id)]

    def _gone(self, merchant_id: str) -> bool:
        closures = self.world.table(Closure)
        return any(
            each.merchant_id == merchant_id and not each.end and each.start <= self.world.now for each in closures
        )

    def _zone(self, shop: Merchant) -> str:
        return shop.zone or self.world.owner.zone

    def _there(self, shop: Merchant, instant: datetime) -> datetime:
        return in_zone(instant, self._zone(shop))

    def _today(self, shop: Merchant) -> date:
        return self._there(shop, self.world.now).date()

    def _openings(self, shop: Merchant, day: date) -> Iterator[tuple[datetime, datetime]]:
        """The spans of opening that can touch a day: its own, and those of the evening before."""
        for first in (day - days(1), day):
            for weekday, opens, closes in shop.opening_hours:
                if weekday == WEEKDAYS[first.weekday()]:
                    last = first + days(1) if closes <= opens else first
                    yield moment(first, opens, self._zone(shop)), moment(last, closes, self._zone(shop))

    def _closure(self, merchant_id: str, start: datetime, end: datetime) -> Closure | None:
        own = (each for each in self.world.table(Closure) if each.merchant_id == merchant_id)
        return next((each for each in own if each.start < end and (each.end is None or start < each.end)), None)

    def _summary(self, shop: Merchant) -> Result:
        stars, count = self.rating(shop.id)
        return {
            "merchant_id": shop.id,
            "name": shop.name,
            "category": shop.category,
            "district": shop.district or None,
            "rating": stars if count else None,
            "ratings": count,
            "typical_price": shop.typical_price,
            "features": shop.features,
            "sponsored": shop.sponsored or None,
            "closed_for_good": self._gone(shop.id) or None,
        }

    def _shortlisted(self, saved: SavedMerchant) -> Result:
        return {**self._summary(self.merchants[saved.id]), "note": saved.note or None, "alerts": saved.alerts}

    def _announce(self, merchant_id: str, text: str) -> None:
        if (saved := self.saved.get(merchant_id)) and saved.alerts:
            self.world.feeds.publish(f"reviews:{merchant_id}", self.merchants[merchant_id].name, text)

    def _mail(self, merchant_id: str, subject: str, *lines: str) -> None:
        shop = self.merchants[merchant_id]
        sender = self.world.say("Roundabout <orders@roundabout.example>", "街坊口碑 <orders@jiefang.example>")
        self.world.post.deliver(sender, subject, "\n".join(filter(None, (shop.name, shop.address, *lines))))


def _named(place: str, name: str, shop: Merchant) -> bool:
    wanted, *names = (re.sub("(市|区|district)$", "", squeezed(each)) for each in (place, name, *shop.aliases))
    return bool(wanted) and wanted in names
