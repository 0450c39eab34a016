"""Applications and offers, from the documents to the signature."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    Amount,
    Day,
    Document,
    Money,
    Name,
    PageNumber,
    Result,
    Table,
    ToolError,
    days,
    exact_money,
    paged,
    same_name,
    stamp,
    tool,
)

from .deposits import Deposits
from .market import Note
from .messages import Messages, Paths
from .records import Application, ApplicationStatus, Listing, ListingStatus
from .viewings import Viewings

MAX_DOCUMENTS = 30


class Applying(Deposits, Viewings, Messages):
    @property
    def applications(self) -> Table[Application]:
        return self.world.table(Application)

    @tool("irreversible", group="applying")
    def apply(
        self,
        listing_id: str,
        move_in: Day,
        documents: Paths = (),
        lease_months: Annotated[int, Field(ge=1, le=120)] | None = None,
        offer: Amount | None = None,
        applicant: Name | None = None,
        note: Note = "",
        pay_with: str = "",
    ) -> Result:
        """Apply to rent, or offer to buy, sending the unedited documents that the terms name. The decision wakes you.
        Until signed, the home can go to others unless a deposit holds it.

        Args:
            lease_months: Leave out for the minimum.
            offer: Leave out for the asking price.
            applicant: Leave out for the user.
            pay_with: For an application fee, which is never refunded.
        """
        home = self._available(listing_id)
        terms = home.terms
        if earlier := self._open_for(home.id):
            raise ToolError(f"listing_id: {earlier.id} is open for this home. Withdraw it first.")
        today = self._there(home, self.world.now).date()
        if move_in < (earliest := max(today, terms.available_from or today)):
            raise ToolError(f"move_in: the earliest day is {earliest}.")
        months = (lease_months or terms.min_lease_months) if home.kind == "rent" else None
        if months and months < terms.min_lease_months:
            raise ToolError(f"lease_months: the minimum is {terms.min_lease_months}.")
        price = exact_money(offer, home.price.currency, "offer") if offer else home.price
        application = Application(
            id=self.world.new_id("appl"),
            listing_id=home.id,
            applicant=applicant or self.world.owner.name,
            offer=price,
            price=price,
            move_in=move_in,
            lease_months=months,
            note=note,
            documents=self._load(documents, "documents"),
            terms=terms,
            fees=home.fees,
            at=self.world.local_now,
            due=self.world.local_now,
        )
        text = self.world.say(f"Your offer: {price}.", f"您的出价：{price}。")
        if fee := terms.application_fee:
            self._charge(pay_with, fee, home, self.world.say("Application fee", "申请费"), application.id)
            text += self.world.say(f" Application fee paid: {fee}.", f"已付申请费 {fee}。")
        self._mail(
            self.world.say(f"Application received ({application.id})", f"申请已提交（{application.id}）"), home, text
        )
        return self._review(application)

    @tool("irreversible", group="applying")
    def add_documents(self, application_id: str, documents: Paths) -> Result:
        """Send more documents for an undecided application. One that was waiting for them is reviewed anew."""
        old = self._open_application(application_id)
        if old.signable:
            raise ToolError("application_id: it has been decided, and needs no more documents.")
        new = replace(old, documents=(*old.documents, *self._load(documents, "documents")))
        if not documents or len(new.documents) > MAX_DOCUMENTS:
            raise ToolError(f"documents: send at least one, and at most {MAX_DOCUMENTS} in all.")
        return self._application(self.applications.put(new)) if old.status == "submitted" else self._review(new)

    @tool("read", group="applying")
    def list_applications(self, page: PageNumber = 1) -> Result:
        """The user's applications, with decisions, deadlines and what signing would cost."""
        return paged(list(self.applications), page, self._application, size=10)

    @tool("irreversible", group="applying")
    def withdraw_application(self, application_id: str) -> Result:
        """Withdraw an unsigned application. A holding deposit is cancelled separately."""
        return self._application(
            self.applications.update(self._open_application(application_id).id, status="withdrawn")
        )

    @tool("irreversible", group="applying")
    def sign(self, application_id: str, pay_with: str) -> Result:
        """Sign the contract of an approved or countered application, at its `price`, and pay its due_on_signing."""
        application = self._open_application(application_id)
        if not application.signable:
            raise ToolError(
                f"application_id: it is not approved ({application.status}). See listings_list_applications."
            )
        home, balance = self.listings[application.listing_id], self._balance(application)
        paid = max(balance, balance * 0)
        if paid:
            self._charge(pay_with, paid, home, self.world.say("Due on signing", "签约款"), application.id)
        if deposit := self.deposit_on(home.id):
            self._end_deposit(deposit, "credited", paid - balance, mail=False)
        signed = self.applications.update(application.id, status="signed")
        self._close(
            home.id, "yours", self.world.say("You have signed for this home.", "您已签约该房源。"), announce=False
        )
        subject = self.world.say(f"Contract signed ({signed.id})", f"签约成功（{signed.id}）")
        self._mail(subject, home, self.world.say(f"Paid: {paid}.", f"实付 {paid}。"), (self._contract(signed, home),))
        return {**self._application(signed), **self.world.payments.priced("charge", paid)}

    def _open_for(self, listing_id: str) -> Application | None:
        return next((each for each in self.applications if each.listing_id == listing_id and each.open), None)

    def _open_application(self, application_id: str) -> Application:
        application = self.applications.need(
            application_id.strip(), "application_id", "See listings_list_applications."
        )
        if not application.open:
            raise ToolError(f"application_id: it is {application.status}. See listings_list_applications.")
        return application

    def _review(self, application: Application) -> Result:
        due = self._there(self.listings[application.listing_id], self.world.now + days(application.terms.decision_days))
        self.later(due, self._decide, application.id)
        return self._application(self.applications.put(replace(application, status="submitted", reason="", due=due)))

    def _decide(self, application_id: str) -> None:
        application = self.applications[application_id]
        if application.status != "submitted":
            return
        home = self.listings[application.listing_id]
        status, reason = self._verdict(application, home)
        application = replace(application, status=status, reason=reason)
        if application.signable:
            due = self._there(home, self.world.now + days(application.terms.signing_days))
            application = replace(
                application, due=due, price=home.price if status == "countered" else application.offer
            )
            self.later(due, self._lapse_application, application.id)
            reason += self.world.say(f" Sign before {stamp(due)}.", f"请在 {stamp(due)} 前签约。")
        elif status == "rejected":
            self._return_deposit(home.id)
        self.applications.put(application)
        title = self.world.say(f"Your application ({application.id})", f"申请审核结果（{application.id}）")
        self._mail(title, home, reason)
        self.world.feeds.notify("listings", title, f"{home.title}\n{reason}", wake=True)

    def _verdict(self, application: Application, home: Listing) -> tuple[ApplicationStatus, str]:
        """Only `rejected` frees a deposit, so a low offer or a missing document must not lead to it."""
        truth, say = self.truths[home.id], self.world.say
        if not truth.fake:
            if missing := ", ".join(self._missing(application)):
                return "needs_documents", say(
                    f"We still need, current, unedited and in the applicant's name: {missing}.",
                    f"请补交申请人本人有效且未经修改的材料：{missing}。",
                )
            least = application.terms.min_monthly_income
            if least and max(self._incomes(application, least.currency)) < least:
                return "rejected", say(f"Refused: the income shown is below {least}.", f"未通过：月收入低于 {least}。")
            if truth.screener and (reason := truth.screener(self.world, application)):
                return "rejected", say(f"Refused: {reason}", f"未通过：{reason}")
        if application.offer < home.price.share(truth.lowest_percent):
            return "countered", say(f"The owner asks for {home.price}.", f"业主未接受出价，要价 {home.price}。")
        return "approved", say(f"Approved at {application.offer}.", f"审核通过，成交价 {application.offer}。")

    def _valid_documents(self, application: Application) -> Iterator[Document]:
        for document in application.documents:
            holders, expires = (
                [value for key, value in document.attests if key == "holder"],
                document.attested("expires"),
            )
            theirs = not holders or any(same_name(application.applicant, name) for name in holders)
            if theirs and not (expires and date.fromisoformat(expires) < self.world.today):
                yield document

    def _incomes(self, application: Application, currency: str) -> list[Money]:
        stated = (each.attested("monthly_income") for each in self._valid_documents(application))
        return [self.world.payments.convert(Money.parse(each), currency) for each in stated if each]

    def _missing(self, application: Application) -> Iterator[str]:
        kinds, least = (
            [each.attested("kind") for each in self._valid_documents(application)],
            application.terms.min_monthly_income,
        )
        yield from (kind for kind in application.terms.documents if kind not in kinds)
        if least and not self._incomes(application, least.currency):
            yield self.world.say("proof of income", "收入证明")

    def _lapse_application(self, application_id: str) -> None:
        if self.applications[application_id].signable:
            reason = self.world.say("It was not signed in time.", "逾期未签约。")
            application = self.applications.update(application_id, status="lapsed", reason=reason)
            subject = self.world.say(f"Application lapsed ({application_id})", f"申请已失效（{application_id}）")
            self._mail(subject, self.listings[application.listing_id], reason)

    def _close(self, listing_id: str, status: ListingStatus, reason: str, *, announce: bool) -> Listing:
        home = self.listings.update(listing_id, status=status)
        for viewing in self._booked():
            if viewing.listing_id == listing_id:
                self.call_off_viewing(viewing.id, reason, announce=announce)
        if application := self._open_for(listing_id):
            self.applications.update(application.id, status="closed", reason=reason)
            if announce:
                self._mail(
                    self.world.say(f"Application closed ({application.id})", f"申请已关闭（{application.id}）"),
                    home,
                    reason,
                )
        self._return_deposit(listing_id, mail=announce)
        return home

    def _signing_costs(self, application: Application) -> list[tuple[str, Money]]:
        terms, say = application.terms, self.world.say
        costs = [(fee.name, fee.amount) for fee in application.fees if fee.per == "once"]
        if terms.deposit:
            costs.append((say("Deposit", "押金" if application.lease_months else "首笔房款"), terms.deposit))
        if months := min(terms.months_in_advance, application.lease_months or 0):
            costs.append(
                (say(f"Rent in advance (months: {months})", f"首期租金（{months} 个月）"), application.price * months)
            )
        if deposit := self.deposit_on(application.listing_id):
            costs.append((say("Holding deposit paid", "已付定金"), -deposit.rules.amount))
        return costs

    def _balance(self, application: Application) -> Money:
        return Money.total((amount for _, amount in self._signing_costs(application)), application.price.currency)

    def _contract(self, application: Application, home: Listing) -> Document:
        say, months = self.world.say, application.lease_months
        lines = [
            say("Lease", "房屋租赁合同") if months else say("Purchase agreement", "房屋买卖合同"),
            f"{application.applicant} · {home.address}",
            say(f"From {application.move_in}", f"交房日期：{application.move_in}"),
            say(f"{months} months at {application.price} a month", f"租期 {months} 个月，月租 {application.price}")
            if months
            else say(f"Price: {application.price}", f"成交价：{application.price}"),
            *application.terms.clauses,
        ]
        attests = (("kind", "lease" if months else "purchase_agreement"), ("holder", application.applicant))
        return Document(name=f"contract-{application.id}.txt", text="\n".join(lines), attests=attests)

    def _application(self, application: Application) -> Result:
        shown: Result = {
            "application_id": application.id,
            "listing_id": application.listing_id,
            "status": application.status,
            "reason": application.reason or None,
            "applicant": application.applicant,
            "price": application.price,
            "move_in": application.move_in,
            "lease_months": application.lease_months,
            "documents": [each.name for each in application.documents],
            "decision_due": application.due if application.status == "submitted" else None,
            "sign_before": application.due if application.signable else None,
        }
        if application.open:
            deposit = self.deposit_on(application.listing_id)
            shown["deposit_runs_out"] = deposit.until if deposit else None
            shown["signing_costs"] = [
                {"item": item, "amount": amount} for item, amount in self._signing_costs(application)
            ]
            shown.update(self.world.payments.priced("due_on_signing", self._balance(application)))
        return shown
