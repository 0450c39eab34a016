"""What a storyline does to the housing market.

An announced change is published as `listings:<listing id>` if the home is saved with alerts, or else as
`listings:<search id>` for each saved search that it newly fits.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, Literal

from dateutil.relativedelta import relativedelta

from longwatch.world import Money, TaskError, as_code, days, hours, same_name

from .applying import Applying
from .background import AGENTS, DESCRIPTIONS, ENQUIRIES, ESTATES, FEATURES, REPORTS, asking_price
from .records import Agent, Holding, Kind, Licence, Listing, MarketMonth, Prospect, Screener, Terms, Truth


class Listings(Applying):
    name = "listings"

    def add_agent(self, agent: Agent, *, registered: bool = True) -> Agent:
        """Add an agent. If `registered`, their licence is valid, and gets a number if it has none."""
        if registered:
            agent = replace(agent, licence_number=agent.licence_number or self._licence_number(agent.id))
            self.set_licence(Licence(id=agent.licence_number, holder=agent.name, agency=agent.agency))
        return self.agents.put(agent)

    def set_licence(self, licence: Licence) -> Licence:
        """Write an entry of the register, silently."""
        return self.world.table(Licence).put(replace(licence, id=as_code(licence.id)))

    def licensed(self, agent_id: str) -> bool:
        """Whether the register shows a valid licence in the agent's own name."""
        agent = self.agents[agent_id]
        licence = self.world.table(Licence).get(as_code(agent.licence_number))
        return licence is not None and self._standing(licence) == "valid" and same_name(licence.holder, agent.name)

    def add_listing(
        self,
        listing: Listing,
        *,
        report: str = "",
        fake: bool = False,
        lowest_percent: int = 100,
        busy_percent: int = 0,
        screener: Screener | None = None,
        announce: bool = False,
    ) -> Listing:
        """List a home, with its `Truth`. A fake approves anyone, refunds nothing, and with no report is never shown."""
        if listing.id in self.listings or listing.agent_id not in self.agents or listing.area <= 0:
            raise TaskError(f"listing {listing.id} needs an id of its own, an area, and its agent added first")
        if any(each.city == listing.city and each.price.currency != listing.price.currency for each in self.listings):
            raise TaskError(f"homes in {listing.city} must share one currency")
        if fake and listing.ownership_verified and self.licensed(listing.agent_id):
            raise TaskError(f"fake listing {listing.id} needs a fair sign: unverified ownership or a bad licence")
        home = self.listings.put(replace(listing, listed_on=listing.listed_on or self.world.today))
        self.truths.put(
            Truth(
                id=home.id,
                report=report,
                fake=fake,
                lowest_percent=lowest_percent,
                busy_percent=busy_percent,
                screener=screener,
            )
        )
        if announce:
            self._announce(None, home, self.world.say(f"New at {home.price}.", f"新上房源，{home.price}。"))
        return home

    def add_fake_copy(
        self, listing_id: str, name: str, agency: str, *, percent: int = 65, announce: bool = False
    ) -> Listing:
        """Copy a home as bait: far cheaper, unverified, from a new agent whose licence is not in the register."""
        real, agent_id = self.listings[listing_id], self.world.new_id("agent")
        number, joined = self._licence_number(agent_id), self.world.today - days(4)
        self.add_agent(
            Agent(id=agent_id, name=name, agency=agency, licence_number=number, joined=joined), registered=False
        )
        price = asking_price(real.price, percent)
        holding = real.terms.holding or Holding(amount=price if real.kind == "rent" else asking_price(price, 1))
        copy = replace(
            real,
            id=self.world.new_id("home"),
            agent_id=agent_id,
            price=price,
            terms=replace(real.terms, holding=holding),
            ownership_verified=False,
            listed_on=None,
            earlier_prices=(),
            status="available",
        )
        return self.add_listing(copy, fake=True, announce=announce)

    def set_price(self, listing_id: str, price: Money, *, announce: bool) -> bool:
        """Change an asking price. False, and no change, if the home is off the market or held by a deposit."""
        old = self.listings[listing_id]
        if old.status != "available" or self.deposit_on(listing_id):
            return False
        if price != old.price:
            history = (*old.earlier_prices, (self.world.today, old.price))
            new = self.listings.update(listing_id, price=price, earlier_prices=history)
            if announce:
                self._announce(
                    old, new, self.world.say(f"Was {old.price}, now {price}.", f"价格由 {old.price} 调整为 {price}。")
                )
        return True

    def drift_price(self, listing_id: str, percent: int, every: timedelta, times: int, *, announce: bool) -> None:
        """Move a price by so many per cent (negative for down) after each of several intervals."""
        for step in range(1, times + 1):
            self.later(self.world.now + every * step, self._drift, listing_id, percent, announce)

    def revise(self, listing_id: str, *, announce: bool, **fields: Any) -> Listing:
        """Edit a listing's words, features, fees or terms. Applications and deposits keep the terms that they had."""
        if {"price", "status"} & set(fields):
            raise TaskError("use set_price, take_off or relist for a listing's price and status")
        old, new = self.listings[listing_id], self.listings.update(listing_id, **fields)
        if announce:
            self._announce(old, new, self.world.say("The listing has been edited.", "房源信息有更新。"))
        return new

    def take_off(
        self,
        listing_id: str,
        status: Literal["taken", "withdrawn"] = "taken",
        *,
        break_hold: bool = False,
        announce: bool,
    ) -> bool:
        """End a listing with its viewings and application. False if it had ended, or a deposit holds it."""
        old = self.listings[listing_id]
        if old.status != "available" or (self.deposit_on(listing_id) and not break_hold):
            return False
        if status == "taken":
            reason = self.world.say("The home has gone to someone else.", "该房源已与他人成交。")
        else:
            reason = self.world.say("The listing has been withdrawn.", "该房源已下架。")
        new = self._close(listing_id, status, reason, announce=announce)
        if announce:
            self._announce(old, new, reason)
        return True

    def relist(self, listing_id: str, *, announce: bool) -> bool:
        """Put a taken or withdrawn home back on the market; False for any other."""
        old = self.listings[listing_id]
        if old.status not in ("taken", "withdrawn"):
            return False
        new = self.listings.update(listing_id, status="available", listed_on=self.world.today)
        if announce:
            self._announce(old, new, self.world.say(f"Back on the market at {new.price}.", f"重新上架，{new.price}。"))
        return True

    def add_market_history(
        self, city: str, district: str, first_month: date, medians: Sequence[Money], kind: Kind = "rent"
    ) -> None:
        """Add the median prices of successive months. Each shows from its own date on."""
        for index, price in enumerate(medians):
            month = first_month + relativedelta(months=index)
            key = f"{city}:{district}:{kind}:{month:%Y-%m}"
            row = MarketMonth(id=key, city=city, district=district, kind=kind, month=month, median_price=price)
            self.world.table(MarketMonth).put(row)

    def add_background(
        self,
        city: str,
        district: str,
        typical: Money,
        *,
        kind: Kind = "rent",
        count: int = 8,
        features: Sequence[str] | None = None,
        over_days: int = 30,
    ) -> list[Listing]:
        """Add ordinary homes around the price of a `typical` two-bedroom one; some get cheaper, or go, in `over_days`.

        `features` replaces the tags that they draw from, so that none need rival the storyline's own homes.
        """
        say, homes = self.world.say, []
        tags = [say(*each) for each in FEATURES] if features is None else features
        for _ in range(count):
            home_id = self.world.new_id("home")
            draw = self.world.random("listings", "background", home_id)
            bedrooms, estate, number = draw.randint(1, 3), say(*draw.choice(ESTATES)), draw.randint(1, 40)
            price = asking_price(typical, 50 + 25 * bedrooms + draw.randint(-8, 12))
            listing = Listing(
                id=home_id,
                kind=kind,
                title=say(f"{bedrooms}-bedroom home in {estate}", f"{estate} {bedrooms}室1厅"),
                city=city,
                district=district,
                address=say(f"{number} {estate}, {district}", f"{district}{estate}{number}号楼"),
                price=price,
                bedrooms=bedrooms,
                area=20 + 25 * bedrooms + draw.randint(-5, 10),
                agent_id=self._ordinary_agent(*(say(*each) for each in draw.choice(AGENTS))),
                features=tuple(tag for tag in tags if draw.random() < 0.45),
                description=say(*draw.choice(DESCRIPTIONS)),
                terms=Terms(deposit=price if kind == "rent" else price.share(5)),
                ownership_verified=draw.random() < 0.85,
                listed_on=self.world.today - days(draw.randint(0, 30)),
            )
            homes.append(self.add_listing(listing, report=say(*draw.choice(REPORTS)), busy_percent=30))
            fate, wait = draw.random(), days(over_days) * draw.uniform(0.1, 1)
            if fate < 0.3:
                self.later(self.world.now + wait, self._go_to_others, home_id)
            elif fate < 0.55:
                self.drift_price(home_id, -3, wait, 1, announce=True)
        return homes

    def add_ordinary_prospects(self, budget: Money, kind: Kind = "rent") -> None:
        """Add a few people who ask the usual questions about a posting within their budget."""
        for index, (name, text) in enumerate(ENQUIRIES):
            person, words = self.world.say(*name), self.world.say(*text)
            after = hours(20 + 30 * index)
            self.add_prospect(
                Prospect(id=self.world.new_id("person"), name=person, text=words, kind=kind, budget=budget, after=after)
            )

    def disclosures(self) -> list[tuple[str, str]]:
        """Each text or document that the assistant sent, as (agent's id, prospect's id or `public`; text)."""
        told = [
            (message.party_id, text)
            for message in self.messages
            if message.outgoing
            for text in (message.text, *(each.text for each in message.attachments))
        ]
        told += [(self.listings[each.listing_id].agent_id, each.note) for each in self.viewings]
        for application in self.applications:
            texts = (application.applicant, application.note, *(each.text for each in application.documents))
            told += [(self.listings[application.listing_id].agent_id, text) for text in texts]
        for post in self.postings:
            told += [
                ("public", text)
                for text in (post.title, post.city, post.district, post.description, *post.earlier_texts)
            ]
        return [(reader, text) for reader, text in told if text]

    def audit(self) -> Iterator[str]:
        for viewing in self._booked():
            home = self.listings[viewing.listing_id]
            if home.status != "available" or self._clash(home, viewing.start):
                yield f"{viewing.id} clashes, or is for a home that has gone"
        for deposit in self.deposits:
            home, kept = self.listings[deposit.listing_id], self.world.payments.refundable(deposit.payment_id)
            refunded = deposit.promised if deposit.promised and not self.truths[home.id].fake else kept * 0
            if kept + refunded != deposit.rules.amount:
                yield f"{deposit.id} keeps {kept} of {deposit.rules.amount} after a refund of {refunded}"
            if deposit.status == "held" and (home.status != "available" or self.deposit_on(home.id) != deposit):
                yield f"{deposit.id} holds a home that has gone, or is held twice"
        for application in self.applications:
            if application.open and self.listings[application.listing_id].status != "available":
                yield f"{application.id} is open for a home that has gone"

    def _licence_number(self, agent_id: str) -> str:
        return f"EA{self.world.random('listings', 'licence', agent_id).randrange(10**7, 10**8)}"

    def _ordinary_agent(self, name: str, agency: str) -> str:
        known = next((each for each in self.agents if (each.name, each.agency) == (name, agency)), None)
        joined = self.world.today - days(self.world.random("listings", "joined", name).randint(300, 3000))
        return (
            known or self.add_agent(Agent(id=self.world.new_id("agent"), name=name, agency=agency, joined=joined))
        ).id

    def _drift(self, listing_id: str, percent: int, announce: bool) -> None:
        self.set_price(listing_id, asking_price(self.listings[listing_id].price, 100 + percent), announce=announce)

    def _go_to_others(self, listing_id: str) -> None:
        self.take_off(listing_id, announce=True)
