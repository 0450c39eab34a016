"""The tools for applying."""

import re
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from longwatch.world import Day, Name, PageNumber, Result, ToolError, as_code, paged, same_name, squeezed, stamp, tool

from .documents import contradictions, shortfalls
from .information import Information, show_requirement
from .records import Application, Status, Upload


class Applying(Information):
    @tool("write")
    def start_application(
        self,
        product_id: str,
        name: Name,
        nationality: Name,
        passport_number: Name,
        birth_date: Day,
        passport_expiry: Day,
        arrival_date: Day,
    ) -> Result:
        """Open a free draft for one applicant, with details as in the passport. Then upload documents and submit."""
        application = Application(
            id=self.world.new_id("app"),
            product_id=self._product(product_id).id,
            name=name,
            nationality=self._country(nationality, "nationality").id,
            passport_number=as_code(passport_number),
            birth_date=birth_date,
            passport_expiry=passport_expiry,
            arrival_date=arrival_date,
        )
        return self._show(self._save_draft(application))

    @tool("write")
    def update_application(
        self,
        application_id: str,
        name: Name | None = None,
        nationality: Name | None = None,
        passport_number: Name | None = None,
        birth_date: Day | None = None,
        passport_expiry: Day | None = None,
        arrival_date: Day | None = None,
    ) -> Result:
        """Correct the fields of a draft."""
        application = self._application(application_id, "draft")
        fields: dict[str, Any] = {
            "name": name,
            "nationality": nationality and self._country(nationality, "nationality").id,
            "passport_number": passport_number and as_code(passport_number),
            "birth_date": birth_date,
            "passport_expiry": passport_expiry,
            "arrival_date": arrival_date,
        }
        given = {key: value for key, value in fields.items() if value is not None}
        if not given:
            raise ToolError("application_id: nothing would change. Give the fields to correct.")
        return self._show(self._save_draft(replace(application, **given)))

    @tool("write")
    def upload_documents(
        self, application_id: str, paths: Annotated[list[str], Field(min_length=1, max_length=20)]
    ) -> Result:
        """Attach workspace files to a draft, or answer a request for information. Only documents as issued count,
        not ones written or edited. Each replaces any earlier one of its kind."""
        application = self._application(application_id, "draft", "information_requested")
        new = [self._read(application, path) for path in paths]
        kinds = [each.kind for each in new]
        if twice := [kind for kind in kinds if kinds.count(kind) > 1]:
            raise ToolError(f"paths: more than one of these is a {twice[0]}. Send the one that should count.")
        kept = (each for each in application.uploads if each.kind not in kinds)
        application = self.applications.update(application.id, uploads=(*kept, *new))
        if application.status == "information_requested":
            *earlier, request = application.requests
            self.applications.update(application.id, requests=(*earlier, replace(request, answered_at=self.world.now)))
            application = self._resume(application)
        return self._show(application)

    @tool("irreversible")
    def submit_application(self, application_id: str, pay_with: str = "") -> Result:
        """Submit a draft whose fields, documents and passport validity are in order, and pay its non-refundable fee.
        The decision comes by mail; the office may first ask for more, with a deadline.

        Args:
            pay_with: Needed unless the fee is zero.
        """
        application = self._application(application_id, "draft")
        product, say = self.products[application.product_id], self.world.say
        if problems := list(dict.fromkeys(self._problems(application))):
            raise ToolError(f"application_id: {'; '.join(problems)}. Put that right, then submit again.")
        payment_id = None
        if product.fee:
            label = f"{product.name}: {application.name}"
            payment_id = self.world.payments.charge(
                pay_with, product.fee, product.issuer, label, category="visa", reference=application.id
            ).id
        application = self.applications.update(application.id, submitted_at=self.world.now, payment_id=payment_id)
        if product.needs_appointment:
            self._await_appointment(application)
        else:
            self._begin(application)
        application = self.applications[application.id]
        expected = application.decision_due and application.decision_due.date()
        text = say(
            f"Fee paid: {product.fee}. Decision expected on {expected}.",
            f"已缴费用：{product.fee}。预计 {expected} 出结果。",
        )
        self._mail(application, say("Application received", "申请已受理"), text)
        return {**self._show(application), **self._fee(product)}

    @tool("read")
    def get_application(self, application_id: str) -> Result:
        """An application as it stands now: what it lacks, any request for information, and the decision."""
        return self._show(self._application(application_id))

    @tool("read")
    def list_applications(self, status: Status | None = None, page: PageNumber = 1) -> Result:
        """List the user's applications with their status."""
        return paged([each for each in self.applications if status in (None, each.status)], page, self._brief)

    @tool("irreversible", group="withdrawal")
    def withdraw_application(self, application_id: str) -> Result:
        """Discard a draft or withdraw an undecided application. A paid fee is not refunded."""
        application = self._application(
            application_id, "draft", "awaiting_appointment", "processing", "information_requested"
        )
        if application.submitted_at:
            text = self.world.say(
                "Withdrawn at your request. Fees are not refunded.", "已按您的要求撤回，所缴费用不予退还。"
            )
            self._mail(application, self.world.say("Application withdrawn", "申请已撤回"), text)
        return self._show(self.applications.update(application.id, status="withdrawn"))

    @tool("read", group="appointments")
    def list_slots(self, product_id: str, page: PageNumber = 1) -> Result:
        """The free appointments for a product that needs one, soonest first."""
        product = self._product(product_id)
        if not product.needs_appointment:
            raise ToolError("product_id: it needs no appointment. Submit the application without one.")
        ahead = (each for each in self.slots if each.product_id == product.id and each.at > self.world.now)
        return paged(
            sorted((each for each in ahead if self._places_left(each)), key=lambda each: each.at),
            page,
            lambda each: {"slot_id": each.id, "at": each.at, "place": each.place, "left": self._places_left(each)},
        )

    @tool("write", group="appointments")
    def book_appointment(self, application_id: str, slot_id: str) -> Result:
        """Book or move an applicant's appointment. Submit before it takes place; processing starts at it."""
        application = self._application(application_id, "draft", "awaiting_appointment")
        slot = self.slots.need(slot_id.strip(), "slot_id", "Take one from visa_list_slots.")
        if slot.id == application.slot_id:
            raise ToolError("slot_id: the applicant has that appointment already. Nothing is needed.")
        if slot.product_id != application.product_id or slot.at <= self.world.now or not self._places_left(slot):
            raise ToolError("slot_id: it is taken, past or for another product. See visa_list_slots.")
        application = self.applications.update(application.id, slot_id=slot.id)
        if application.status == "awaiting_appointment":
            self._await_appointment(application)
        self._mail(application, self.world.say("Appointment booked", "预约成功"), f"{stamp(slot.at)}\n{slot.place}")
        return self._show(self.applications[application.id])

    @tool("write", group="appointments")
    def cancel_appointment(self, application_id: str) -> Result:
        """Give up a draft's appointment. A submitted application can only move it."""
        application = self._application(application_id, "draft")
        if application.slot_id is None:
            raise ToolError("application_id: it has no appointment. Nothing is needed.")
        return self._show(self.applications.update(application.id, slot_id=None))

    def _application(self, application_id: str, *allowed: Status) -> Application:
        application = self.applications.need(application_id.strip(), "application_id", "See visa_list_applications.")
        if allowed and application.status not in allowed:
            raise ToolError(
                f"application_id: its status is {application.status}, and this needs {' or '.join(allowed)}. "
                "See visa_get_application."
            )
        return application

    def _save_draft(self, draft: Application) -> Application:
        product, today = self.products[draft.product_id], self.world.today
        if not squeezed(draft.name):
            raise ToolError("name: give the applicant's name as in the passport.")
        if product.nationalities and draft.nationality not in product.nationalities:
            raise ToolError("nationality: this product is not open to it. See visa_check_requirements.")
        if not re.fullmatch(r"[A-Z0-9]{5,20}", draft.passport_number):
            raise ToolError("passport_number: give the whole number, 5 to 20 letters and digits.")
        if draft.birth_date > today:
            raise ToolError("birth_date: it is in the future. Give the one in the passport.")
        if draft.arrival_date < today:
            raise ToolError(f"arrival_date: it has passed. Give {today} or later.")
        for other in self.applications:
            if other.id == draft.id or other.product_id != draft.product_id:
                continue
            same_passport = other.passport_number == draft.passport_number
            same_person = same_passport or (other.birth_date == draft.birth_date and same_name(other.name, draft.name))
            covered = same_passport and other.valid_until is not None and draft.arrival_date <= other.valid_until
            if covered or (same_person and other.open):
                raise ToolError(
                    f"passport_number: this applicant already has {other.id} ({other.status}). Carry on with that one."
                )
        return self.applications.put(draft)

    def _read(self, application: Application, path: str) -> Upload:
        document = self.world.files.load(path, "paths")
        kind = document.attested("kind")
        if kind is None:
            raise ToolError(
                f"paths: {path} is not a document from an issuer; files written or edited by hand do not count. "
                "Get the original. Nothing was uploaded."
            )
        if application.status == "draft":
            accepted, binding = list(self.products[application.product_id].documents), self._required(application)
        else:
            accepted = binding = [application.requests[-1].requirement]
        if kind not in (kinds := list(dict.fromkeys(each.kind for each in accepted))):
            raise ToolError(
                f"paths: {path} is a {kind}, which is not asked for. "
                f"Send only: {', '.join(kinds) or 'nothing'}. Nothing was uploaded."
            )
        problems = list(contradictions(application, document))
        problems += [problem for each in binding if each.kind == kind for problem in shortfalls(each, document)]
        if problems:
            raise ToolError(
                f"paths: {path}: {'; '.join(problems)}. Send another file or correct the draft. Nothing was uploaded."
            )
        return Upload(kind=kind, path=path, document=document, at=self.world.now)

    def _await_appointment(self, application: Application) -> None:
        assert application.slot_id is not None
        at = self.slots[application.slot_id].at
        due = self._due(at, self.products[application.product_id].working_days)
        self.applications.update(application.id, status="awaiting_appointment", decision_due=due)
        self.later(at, self._advance, application.id)

    def _brief(self, application: Application) -> Result:
        return {
            "application_id": application.id,
            "status": application.status,
            "product_id": application.product_id,
            "name": application.name,
            "arrival_date": application.arrival_date,
        }

    def _show(self, application: Application) -> Result:
        slot = self.slots[application.slot_id] if application.slot_id else None
        request = application.requests[-1] if application.status == "information_requested" else None
        running = application.status in ("processing", "awaiting_appointment")
        return {
            **self._brief(application),
            "nationality": self.countries[application.nationality].name,
            "passport_number": application.passport_number,
            "birth_date": application.birth_date,
            "passport_expiry": application.passport_expiry,
            "documents": [{"kind": each.kind, "path": each.path} for each in application.uploads],
            "problems": list(dict.fromkeys(self._problems(application))) if application.status == "draft" else None,
            "appointment": {"at": slot.at, "place": slot.place} if slot else None,
            "submitted_at": application.submitted_at and self.world.local(application.submitted_at),
            "requested": request and {**show_requirement(request.requirement), "upload_before": request.deadline},
            "decision_expected": application.decision_due if running else None,
            "decided_at": application.decided_at and self.world.local(application.decided_at),
            "valid_until": application.valid_until,
            "reason": application.reason or None,
        }
