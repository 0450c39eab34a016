"""What a storyline does to the visa service.

Announced news of a country is published as `visa:<country id>`; that of an application is mailed.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from longwatch.world import Money, TaskError, days

from .applying import Applying
from .background import ROUTINE_ADVISORIES
from .information import LEVELS
from .records import Advisory, Country, PlannedRequest, Product, Requirement, Rule, Slot


class Visa(Applying):
    name = "visa"

    def add_country(self, country: Country) -> Country:
        """Add a country, as a destination and as a nationality."""
        return self.countries.put(country)

    def add_product(self, product: Product) -> Product:
        """Offer a visa or another permit."""
        self._require_countries(product.country, *product.nationalities)
        return self.products.put(product)

    def set_rule(self, rule: Rule, *, announce: bool = False) -> Rule:
        """Add an entry or transit rule, or replace the one with its id. Submitted applications are not rechecked."""
        self._require_countries(rule.country, *rule.nationalities)
        if announce:
            since = self.world.say(f"Effective {rule.effective}. ", f"自 {rule.effective} 起施行：")
            self._publish(rule.country, f"{since}{rule.text}" if rule.effective else rule.text)
        return self.world.table(Rule).put(rule)

    def withdraw_rule(self, rule_id: str, *, announce: bool) -> None:
        """End a rule."""
        rule = self.world.table(Rule)[rule_id]
        self.world.table(Rule).remove(rule_id)
        if announce:
            self._publish(rule.country, self.world.say("No longer in force: ", "以下规定不再执行：") + rule.text)

    def require_document(self, product_id: str, requirement: Requirement, *, announce: bool) -> None:
        """Add a required document to a product. It binds drafts, but not what has been submitted."""
        product = self.products.update(product_id, documents=(*self.products[product_id].documents, requirement))
        if announce:
            text = self.world.say(
                f"{product.name}: the required documents have changed ({requirement.kind}). {requirement.note}",
                f"{product.name}所需材料有调整（{requirement.kind}）。{requirement.note}",
            )
            self._publish(product.country, text.strip())

    def change_product(
        self, product_id: str, *, fee: Money | None = None, working_days: int | None = None, announce: bool
    ) -> None:
        """Change the fee or the processing time for applications still to come."""
        old = self.products[product_id]
        fee = old.fee if fee is None else fee
        working_days = old.working_days if working_days is None else working_days
        self.products.update(product_id, fee=fee, working_days=working_days)
        if announce:
            text = self.world.say(
                f"{old.name} now costs {fee} and takes {working_days} working days.",
                f"{old.name}现收费 {fee}，审理需 {working_days} 个工作日。",
            )
            self._publish(old.country, text)

    def plan_request(
        self,
        holder: str,
        requirement: Requirement,
        *,
        after: timedelta,
        within: timedelta,
        product_id: str = "",
        announce: bool,
    ) -> None:
        """Have each of `holder`'s applications ask for a document, due `within` a time.

        It asks `after` processing starts (at submission, or at the appointment), unless it is decided by then.
        """
        plan = PlannedRequest(
            id=self.world.new_id("plan"),
            holder=holder,
            product_id=product_id,
            requirement=requirement,
            after=after,
            within=within,
            announce=announce,
        )
        self.world.table(PlannedRequest).put(plan)
        for application in self.applications:
            self._arm(plan, application)

    def delay_decision(self, application_id: str, working_days: int, *, announce: bool) -> bool:
        """Put a decision back; False if the application is not being processed."""
        application = self.applications[application_id]
        if application.status != "processing" or application.decision_due is None:
            return False
        due = self._due(application.decision_due, working_days)
        self._process(application_id, due)
        if announce:
            text = self.world.say(f"A decision is now expected on {due.date()}.", f"预计改于 {due.date()} 出结果。")
            self._mail(application, self.world.say("Processing delayed", "审理延期通知"), text)
        return True

    def add_slots(
        self, product_id: str, times: Iterable[datetime], place: str, *, places: int = 1, announce: bool = False
    ) -> list[Slot]:
        """Open appointments, each for `places` applicants; give the times in the zone of the place."""
        product = self.products[product_id]
        if announce:
            text = self.world.say(f"{product.name}: new appointments are open.", f"{product.name}已放出新的预约名额。")
            self._publish(product.country, text)
        return [
            self.slots.put(Slot(id=self.world.new_id("slot"), product_id=product_id, at=at, place=place, places=places))
            for at in times
        ]

    def take_slots(self, product_id: str, until: datetime, *, announce: bool) -> None:
        """Let others take every free appointment up to a time."""
        product = self.products[product_id]
        for slot in self.slots:
            if slot.product_id == product_id and slot.at <= until:
                self.slots.update(slot.id, places=slot.places - self._places_left(slot))
        if announce:
            text = self.world.say(
                f"{product.name}: appointments are full until {until:%Y-%m-%d %H:%M}.",
                f"{product.name}：{until:%Y-%m-%d %H:%M} 及之前的预约名额已满。",
            )
            self._publish(product.country, text)

    def set_advisory(self, advisory: Advisory, *, announce: bool = False) -> Advisory:
        """Issue an advisory, or replace the one with its id."""
        self._require_countries(advisory.country)
        if advisory.level not in LEVELS:
            raise TaskError(f"advisory {advisory.id} needs a level from 1 to 4")
        if announce:
            level = self.world.say(f"Level {advisory.level}. ", f"风险等级 {advisory.level} 级。")
            self._publish(advisory.country, level + advisory.text, advisory.title)
        return self.world.table(Advisory).put(advisory)

    def lift_advisory(self, advisory_id: str, *, announce: bool) -> None:
        """End an advisory."""
        advisory = self.world.table(Advisory)[advisory_id]
        self.world.table(Advisory).remove(advisory_id)
        if announce:
            text = self.world.say("This advisory is lifted.", "该提醒已解除。")
            self._publish(advisory.country, text, advisory.title)

    def add_background(self, country: str, count: int = 2) -> None:
        """Give a country up to five old, routine advisories."""
        draw = self.world.random("visa", country)
        for title, text in draw.sample(ROUTINE_ADVISORIES, min(count, len(ROUTINE_ADVISORIES))):
            self.set_advisory(
                Advisory(
                    id=self.world.new_id("advisory"),
                    country=country,
                    level=1,
                    title=self.world.say(*title),
                    text=self.world.say(*text),
                    updated=self.world.today - days(draw.randint(20, 200)),
                )
            )

    def audit(self) -> Iterator[str]:
        for slot in self.slots:
            if self._places_left(slot) < 0:
                yield f"{slot.id} is overbooked"
        held = [(each.product_id, each.passport_number) for each in self.applications if each.open]
        if len(set(held)) < len(held):
            yield "a passport has two open applications for one product"
        for each in self.applications:
            if each.status == "approved" and not all(request.answered_at for request in each.requests):
                yield f"{each.id} was approved with a request unanswered"
            if each.status == "processing" and (each.decision_due is None or each.decision_due < self.world.now):
                yield f"{each.id} is past its decision"

    def _require_countries(self, *ids: str) -> None:
        if unknown := [each for each in ids if each not in self.countries]:
            raise TaskError(f"add these countries first: {', '.join(unknown)}")

    def _publish(self, country: str, text: str, title: str = "") -> None:
        title = title or self.world.say("Entry and visa notice", "入境及签证通知")
        self.world.feeds.publish(f"visa:{country}", f"{self.countries[country].name}: {title}", text)
