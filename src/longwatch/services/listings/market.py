"""Searching, the register of agents, statistics, and what is saved."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from statistics import median
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from longwatch.world import (
    Amount,
    Document,
    Money,
    Name,
    PageNumber,
    Result,
    Service,
    Table,
    ToolError,
    as_code,
    in_zone,
    listed,
    mentions,
    paged,
    squeezed,
    tool,
)

from .records import Agent, Criteria, Deposit, Kind, Licence, Listing, MarketMonth, SavedListing, SavedSearch, Truth

MAX_SAVED_SEARCHES = 10
SQUARE_FEET_IN_A_METRE = 10.764

Bedrooms = Annotated[int, Field(ge=0, le=20)]
Area = Annotated[int, Field(ge=0, le=100_000, description="Square metres.")]
Tags = Annotated[Sequence[Name], BeforeValidator(listed), Field(max_length=10)]
Note = Annotated[str, Field(max_length=1000)]
Words = Annotated[str, Field(max_length=100)]


class Market(Service):
    @property
    def listings(self) -> Table[Listing]:
        return self.world.table(Listing)

    @property
    def truths(self) -> Table[Truth]:
        return self.world.table(Truth)

    @property
    def agents(self) -> Table[Agent]:
        return self.world.table(Agent)

    @property
    def deposits(self) -> Table[Deposit]:
        return self.world.table(Deposit)

    @property
    def saved(self) -> Table[SavedListing]:
        return self.world.table(SavedListing)

    @property
    def searches(self) -> Table[SavedSearch]:
        return self.world.table(SavedSearch)

    def deposit_on(self, listing_id: str) -> Deposit | None:
        """The deposit that holds a home for the owner now."""
        return next((each for each in self.deposits if each.listing_id == listing_id and each.status == "held"), None)

    @tool("read")
    def search(
        self,
        city: Name,
        kind: Kind = "rent",
        district: Words = "",
        max_price: Amount | None = None,
        min_bedrooms: Bedrooms = 0,
        min_area: Area = 0,
        features: Tags = (),
        query: Words = "",
        sort: Literal["newest", "cheapest", "largest"] = "newest",
        page: PageNumber = 1,
    ) -> Result:
        """Homes on the market. Rents are monthly, before fees. Advertisers write their own listings."""
        criteria = self._criteria(city, kind, district, max_price, min_bedrooms, min_area, features, query)
        found = [each for each in self.listings if _matches(criteria, each)]
        on_offer = _features([each for each in self._homes_in(city, district) if each.status == "available"])

        def rank(home: Listing) -> tuple[int, str]:
            age = (self.world.today - (home.listed_on or self.world.today)).days
            return {"newest": age, "cheapest": home.price.minor, "largest": -home.area}[sort], home.id

        return {**paged(sorted(found, key=rank), page, self._summary, size=10), "features_on_offer": on_offer}

    @tool("read")
    def get_listing(self, listing_id: str) -> Result:
        """A home as it stands now: details, fees, terms, holding deposit and price history."""
        home = self._listing(listing_id)
        return {
            **self._summary(home),
            "address": home.address,
            "bathrooms": home.bathrooms,
            "details": dict(home.details) or None,
            "description": home.description or None,
            "ownership_verified": home.ownership_verified,
            "agent_id": home.agent_id,
            "fees": home.fees,
            "terms": _terms(home),
            "earlier_prices": [{"until": day, "price": price} for day, price in home.earlier_prices] or None,
        }

    @tool("read")
    def get_agent(self, agent_id: str) -> Result:
        """An estate agent's own profile, and their homes on the market."""
        agent = self._agent(agent_id)
        homes = sorted(each.id for each in self.listings if each.agent_id == agent.id and each.status == "available")
        return {
            "name": agent.name,
            "agency": agent.agency,
            "licence_number": agent.licence_number or "none given",
            "phone": agent.phone or None,
            "joined": agent.joined,
            "listing_ids": homes[:30],
        }

    @tool("read")
    def check_licence(self, licence_number: Name) -> Result:
        """Look up an estate agent's licence in the official register."""
        licence = self.world.table(Licence).get(as_code(licence_number))
        if licence is None:
            return {"status": "not_in_register"}
        return {
            "status": self._standing(licence),
            "holder": licence.holder,
            "agency": licence.agency,
            "expires": licence.expires,
            "complaints": licence.complaints,
        }

    @tool("read")
    def get_market_stats(
        self, city: Name, kind: Kind = "rent", district: Words = "", bedrooms: Bedrooms | None = None
    ) -> Result:
        """Asking prices now, those of homes that have gone, and past months' medians (for all sizes)."""
        local = self._homes_in(city, district)
        homes = [each for each in local if each.kind == kind and bedrooms in (None, each.bedrooms)]
        cities, districts = {_bare(each.city) for each in local}, {_bare(each.district) for each in local}
        past = [
            each
            for each in self.world.table(MarketMonth)
            if each.kind == kind and _bare(each.city) in cities and each.month <= self.world.today
            if not district or _bare(each.district) in districts
        ]
        return {
            "on_market": _statistics([each for each in homes if each.status == "available"]),
            "gone": _statistics([each for each in homes if each.status == "taken"]),
            "history": [
                {"month": f"{each.month:%Y-%m}", "district": each.district, "median_price": each.median_price}
                for each in sorted(past, key=lambda each: each.month)[-36:]
            ],
        }

    @tool("write", group="saved")
    def save_listing(self, listing_id: str, note: Note = "", alerts: bool = True) -> Result:
        """Shortlist a home, or change its note. With alerts, announced changes wake you; not all are announced."""
        home = self._listing(listing_id)
        before = self.saved.get(home.id)
        price = before.price if before else home.price
        if alerts:
            self.world.feeds.follow(f"listings:{home.id}", home.title)
        return self._shortlisted(self.saved.put(SavedListing(id=home.id, price=price, note=note, alerts=alerts)))

    @tool("write", group="saved")
    def save_search(
        self,
        city: Name,
        kind: Kind = "rent",
        district: Words = "",
        max_price: Amount | None = None,
        min_bedrooms: Bedrooms = 0,
        min_area: Area = 0,
        features: Tags = (),
        query: Words = "",
    ) -> Result:
        """Be woken when a home is announced that newly fits a search."""
        self._homes_in(city, "")
        criteria = self._criteria(city, kind, district, max_price, min_bedrooms, min_area, features, query)
        search = next((each for each in self.searches if each.criteria == criteria), None)
        if search is None:
            if len(self.searches) >= MAX_SAVED_SEARCHES:
                raise ToolError(f"At most {MAX_SAVED_SEARCHES} searches are kept. Drop one with listings_unsave.")
            search = self.searches.put(SavedSearch(id=self.world.new_id("search"), criteria=criteria))
        label = self.world.say(f"New homes in {district or city}", f"{district or city}新上房源")
        self.world.feeds.follow(f"listings:{search.id}", label)
        return self._saved_search(search)

    @tool("write", group="saved")
    def unsave(self, saved_id: str) -> Result:
        """Drop a saved home or search, by its listing_id or search_id, and end its alerts."""
        if saved_id in self.searches:
            self.searches.remove(saved_id)
        else:
            self.saved.remove(self.saved.need(saved_id, "saved_id", "See listings_list_saved.").id)
        return {"removed": saved_id}

    @tool("read", group="saved")
    def list_saved(self, page: PageNumber = 1) -> Result:
        """Saved homes as they stand now, and saved searches."""
        searches = [self._saved_search(each) for each in self.searches]
        return {**paged(list(self.saved), page, self._shortlisted), "searches": searches}

    def _listing(self, listing_id: str) -> Listing:
        return self.listings.need(listing_id.strip(), "listing_id", "Take one from listings_search.")

    def _available(self, listing_id: str) -> Listing:
        home = self._listing(listing_id)
        if home.status != "available":
            raise ToolError(f"listing_id: the home is off the market ({home.status}). Choose another.")
        return home

    def _agent(self, agent_id: str) -> Agent:
        return self.agents.need(agent_id.strip(), "agent_id", "Take one from listings_get_listing.")

    def _standing(self, licence: Licence) -> str:
        lapsed = licence.status == "valid" and licence.expires is not None and licence.expires < self.world.today
        return "expired" if lapsed else licence.status

    def _there(self, home: Listing, instant: datetime) -> datetime:
        return in_zone(instant, home.zone or self.world.owner.zone)

    def _homes_in(self, city: str, district: str) -> list[Listing]:
        homes = list(self.listings)
        for field, place in (("city", city), ("district", district)):
            known = ", ".join(sorted({getattr(each, field) for each in homes})[:30]) or "none"
            homes = [each for each in homes if _lies_in(each, place, getattr(each, field))]
            if not homes:
                raise ToolError(f"{field}: nothing is listed there. Choose from: {known}.")
        return homes

    def _criteria(
        self,
        city: str,
        kind: Kind,
        district: str,
        max_price: Decimal | None,
        min_bedrooms: int,
        min_area: int,
        features: Sequence[str],
        query: str,
    ) -> Criteria:
        known = _features(list(self.listings))
        if not set(map(squeezed, features)) <= set(map(squeezed, known)):
            raise ToolError(f"features: choose from {', '.join(known) or 'none'}; put other words in query.")
        return Criteria(
            city=city,
            kind=kind,
            district=district,
            max_price=max_price,
            min_bedrooms=min_bedrooms,
            min_area=min_area,
            features=tuple(features),
            query=query,
        )

    def _summary(self, home: Listing) -> Result:
        in_feet = home.price.currency in ("USD", "CAD", "GBP")
        return {
            "listing_id": home.id,
            "title": home.title,
            "kind": home.kind,
            "status": "held_for_you" if self.deposit_on(home.id) else home.status,
            "district": home.district,
            "price": home.price,
            "bedrooms": home.bedrooms,
            "area_sqm": home.area,
            "area_sqft": round(home.area * SQUARE_FEET_IN_A_METRE) if in_feet else None,
            "features": home.features,
            "listed_on": home.listed_on,
        }

    def _shortlisted(self, saved: SavedListing) -> Result:
        summary = self._summary(self.listings[saved.id])
        return {**summary, "price_when_saved": saved.price, "note": saved.note or None, "alerts": saved.alerts}

    def _saved_search(self, search: SavedSearch) -> Result:
        count = sum(_matches(search.criteria, each) for each in self.listings)
        districts = sorted({each.district for each in self.listings if _lies_in(each, search.criteria.city, each.city)})
        return {
            "search_id": search.id,
            "criteria": search.criteria,
            "matches_now": count,
            "districts_listed": None if count else districts,
        }

    def _announce(self, before: Listing | None, home: Listing, text: str) -> None:
        saved, body = self.saved.get(home.id), f"{text} ({home.id})"
        if saved and saved.alerts:
            self.world.feeds.publish(f"listings:{home.id}", home.title, body)
            return
        for search in self.searches:
            if _matches(search.criteria, home) and not (before and _matches(search.criteria, before)):
                self.world.feeds.publish(f"listings:{search.id}", home.title, body)

    def _mail(self, subject: str, home: Listing, text: str, attachments: tuple[Document, ...] = ()) -> None:
        sender = self.world.say("Doorstep <notices@doorstep.example>", "栖居找房 <notices@qiju.example>")
        body = f"{home.title} ({home.id})\n{home.address}\n{text}"
        self.world.post.deliver(sender, subject, body, attachments=attachments)


def _bare(place: str) -> str:
    return squeezed(place).removesuffix("district").removesuffix("市").removesuffix("区")


def _lies_in(home: Listing, place: str, name: str) -> bool:
    return not place or _bare(place) in map(_bare, (name, *home.aliases))


def _matches(wanted: Criteria, home: Listing) -> bool:
    return (
        (home.status, home.kind) == ("available", wanted.kind)
        and _lies_in(home, wanted.city, home.city)
        and _lies_in(home, wanted.district, home.district)
        and (wanted.max_price is None or home.price.amount <= wanted.max_price)
        and home.bedrooms >= wanted.min_bedrooms
        and home.area >= wanted.min_area
        and set(map(squeezed, wanted.features)) <= set(map(squeezed, home.features))
        and mentions(wanted.query, home.title, home.district, home.address, home.description, *home.features)
    )


def _features(homes: list[Listing]) -> list[str]:
    return sorted({feature for home in homes for feature in home.features})


def _terms(home: Listing) -> Result:
    terms, renting = home.terms, home.kind == "rent"
    return {
        "deposit": terms.deposit,
        "months_in_advance": terms.months_in_advance if renting else None,
        "min_lease_months": terms.min_lease_months if renting else None,
        "available_from": terms.available_from,
        "documents": terms.documents or None,
        "min_monthly_income": terms.min_monthly_income,
        "application_fee": terms.application_fee,
        "decision_days": terms.decision_days,
        "signing_days": terms.signing_days,
        "holding_deposit": terms.holding,
        "clauses": terms.clauses or None,
    }


def _statistics(homes: list[Listing]) -> Result:
    if not homes:
        return {"count": 0}
    currency, prices = homes[0].price.currency, [each.price for each in homes]
    return {
        "count": len(homes),
        "lowest": min(prices),
        "median": Money.of(median(each.amount for each in prices), currency),
        "highest": max(prices),
        "median_per_sqm": Money.of(median(each.price.amount / each.area for each in homes), currency),
        "reduced": sum(bool(each.earlier_prices) and each.price < each.earlier_prices[0][1] for each in homes),
    }
