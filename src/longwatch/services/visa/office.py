"""The issuing office: what an application lacks, and what the clock does to it. It keeps the owner's hours."""

from collections.abc import Iterator
from datetime import date, datetime

from dateutil.relativedelta import relativedelta

from longwatch.world import (
    Document,
    Service,
    Table,
    add_working_days,
    days,
    hours,
    moment,
    same_name,
    shift,
    stamp,
)

from .documents import contradictions, holders, shortfalls
from .records import Application, Country, InformationRequest, PlannedRequest, Product, Requirement, Rule, Slot

DECISIONS_AT = "16:00"


class Office(Service):
    @property
    def countries(self) -> Table[Country]:
        return self.world.table(Country)

    @property
    def products(self) -> Table[Product]:
        return self.world.table(Product)

    @property
    def applications(self) -> Table[Application]:
        return self.world.table(Application)

    @property
    def slots(self) -> Table[Slot]:
        return self.world.table(Slot)

    def request_information(
        self, application_id: str, requirement: Requirement, deadline: datetime, *, announce: bool
    ) -> bool:
        """Pause an application until one more document comes; False if it is not being processed."""
        application = self.applications[application_id]
        if application.status != "processing":
            return False
        request = InformationRequest(requirement=requirement, at=self.world.now, deadline=self.world.local(deadline))
        self.applications.update(
            application_id, status="information_requested", requests=(*application.requests, request)
        )
        self.later(deadline, self._advance, application_id)
        if announce:
            needs = "".join(f" ({key}={value})" for key, value in requirement.needs)
            wanted, by = f"{requirement.kind}{needs}", stamp(request.deadline)
            text = self.world.say(
                f"Processing is paused. Upload this before {by}, or the application will be rejected: {wanted}",
                f"审理已暂停。请于 {by} 前补交以下材料，逾期将不予批准：{wanted}",
            )
            self._mail(application, self.world.say("Document needed", "补充材料通知"), f"{text}\n{requirement.note}")
        return True

    def reject(self, application_id: str, reason: str, *, announce: bool = True) -> bool:
        """Turn down a submitted application, keeping its fee; False if it is a draft or is closed."""
        application = self.applications[application_id]
        if not application.open or application.status == "draft":
            return False
        self.applications.update(application_id, status="rejected", decided_at=self.world.now, reason=reason)
        if announce:
            self._mail(application, self.world.say("Application rejected", "申请未获批准"), reason)
        return True

    def _rules(self, country: str, nationality: str, *, transit: bool = False) -> list[Rule]:
        return [
            rule
            for rule in self.world.table(Rule)
            if (rule.country, rule.transit) == (country, transit)
            and nationality in (rule.nationalities or [nationality])
        ]

    def _passport_needed_until(self, country: str, nationality: str, arrival: date) -> date:
        in_force = (rule for rule in self._rules(country, nationality) if (rule.effective or arrival) <= arrival)
        return arrival + relativedelta(months=max((rule.passport_months for rule in in_force), default=0))

    def _required(self, application: Application) -> list[Requirement]:
        age, today = relativedelta(application.arrival_date, application.birth_date).years, self.world.today
        documents = self.products[application.product_id].documents
        return [each for each in documents if age >= each.min_age and (each.effective or today) <= today]

    def _problems(self, application: Application) -> Iterator[str]:
        """Why a draft cannot be submitted today."""
        product = self.products[application.product_id]
        if application.arrival_date < self.world.today:
            yield "the arrival_date has passed"
        needed = self._passport_needed_until(product.country, application.nationality, application.arrival_date)
        if application.passport_expiry < needed:
            yield f"the passport must be valid until at least {needed}"
        for upload in application.uploads:
            yield from contradictions(application, upload.document)
        for requirement in self._required(application):
            if given := application.upload(requirement.kind):
                yield from shortfalls(requirement, given.document)
            else:
                yield f"a document is missing: {requirement.kind}"
        if product.needs_appointment and not self._appointment_ahead(application):
            yield "an appointment must be booked"

    def _appointment_ahead(self, application: Application) -> bool:
        return application.slot_id is not None and self.slots[application.slot_id].at > self.world.now

    def _places_left(self, slot: Slot) -> int:
        return slot.places - sum(each.slot_id == slot.id and each.open for each in self.applications)

    def _due(self, start: datetime, working_days: int) -> datetime:
        if working_days == 0:
            return self.world.local(shift(start, hours(1)))
        return moment(
            add_working_days(self.world.local(start).date(), working_days), DECISIONS_AT, self.world.owner.zone
        )

    def _process(self, application_id: str, due: datetime) -> Application:
        self.later(due, self._advance, application_id)
        return self.applications.update(application_id, status="processing", decision_due=due)

    def _begin(self, application: Application) -> None:
        begun = self.applications.update(application.id, processing_since=self.world.now)
        for plan in self.world.table(PlannedRequest):
            self._arm(plan, begun)
        self._process(begun.id, self._due(self.world.now, self.products[begun.product_id].working_days))

    def _resume(self, application: Application) -> Application:
        """Put the decision back by the working days spent waiting."""
        assert application.decision_due is not None
        asked = self.world.local(application.requests[-1].at).date()
        waited = sum((asked + days(1 + n)).weekday() < 5 for n in range((self.world.today - asked).days))
        due = self._due(application.decision_due, waited) if waited else application.decision_due
        return self._process(application.id, due if due > self.world.now else self._due(self.world.now, 1))

    def _arm(self, plan: PlannedRequest, application: Application) -> None:
        passport = application.upload("passport")
        names = [application.name, *(holders(passport.document) if passport else ())]
        meant = plan.product_id in ("", application.product_id) and any(same_name(plan.holder, n) for n in names)
        if meant and application.processing_since:
            self.later(application.processing_since + plan.after, self._spring, plan.id, application.id)

    def _spring(self, plan_id: str, application_id: str) -> None:
        plan, application = self.world.table(PlannedRequest)[plan_id], self.applications[application_id]
        if application.status == "information_requested":
            # One request is open at a time; this one waits its turn.
            self.later(self.world.now + hours(6), self._spring, plan_id, application_id)
        else:
            deadline = self.world.now + plan.within
            self.request_information(application_id, plan.requirement, deadline, announce=plan.announce)

    def _advance(self, application_id: str) -> None:
        application, now = self.applications[application_id], self.world.now
        if application.status == "awaiting_appointment" and not self._appointment_ahead(application):
            self._begin(application)
        elif application.status == "information_requested" and now >= application.requests[-1].deadline:
            kind = application.requests[-1].requirement.kind
            reason = self.world.say(
                f"The {kind} that we asked for did not come in time.", f"未在期限内补交材料：{kind}。"
            )
            self.reject(application_id, reason)
        elif application.status == "processing" and application.decision_due and now >= application.decision_due:
            self._approve(application)

    def _approve(self, application: Application) -> None:
        product, say = self.products[application.product_id], self.world.say
        until = min(self.world.today + days(product.valid_days), application.passport_expiry)
        self.applications.update(application.id, status="approved", decided_at=self.world.now, valid_until=until)
        text = say(f"Approved. Valid for arrival until {until}.", f"已批准，请于 {until}（含）前入境。")
        certificate = Document(
            name=f"{application.id}.txt",
            text=f"{product.issuer}\n{product.name} {application.id}\n{application.name}\n{text}",
            attests=(("kind", product.kind), ("holder", application.name), ("expires", str(until))),
        )
        self._mail(application, say("Application approved", "申请已获批准"), text, certificate)

    def _mail(self, application: Application, headline: str, text: str, *attachments: Document) -> None:
        product = self.products[application.product_id]
        self.world.post.deliver(
            f"{product.issuer} <{product.email}>",
            f"{headline}: {application.name} ({application.id})",
            f"{product.name}\n{text}".strip(),
            attachments=attachments,
        )
