"""The tools for choosing a court, filing with it, and reading the docket."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from longwatch.world import (
    AmountOrZero,
    Money,
    Name,
    PageNumber,
    Result,
    ToolError,
    days,
    exact_money,
    listed,
    mentions,
    paged,
    squeezed,
    stamp,
    tool,
)

from .records import Court, Deadline, Docket, DocumentKind, Entry, Filing
from .review import KIND_NAMES, REFUND_DAYS, Review

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=20_000)]
Paths = Annotated[tuple[str, ...], Field(max_length=20), BeforeValidator(listed)]
Defendants = Annotated[tuple[Name, ...], Field(min_length=1, max_length=5), BeforeValidator(listed)]

MAX_PENDING = 10
MAX_FILING_CHARACTERS = 500_000
PAST_HOLIDAY_DAYS = 30


class Proceedings(Review):
    @tool("read")
    def list_courts(self, area: Name | None = None, subject: Name | None = None, page: PageNumber = 1) -> Result:
        """Courts and tribunals, with the areas, subjects and amounts that each takes."""

        def covers(names: tuple[str, ...], wanted: str | None) -> bool:
            return wanted is None or any(mentions(wanted, name) or mentions(name, wanted) for name in names)

        found = [each for each in self.courts if covers(each.areas, area) and covers(each.subjects, subject)]
        return paged(found, page, _jurisdiction)

    @tool("read")
    def get_court(self, court_id: Name, amount: AmountOrZero | None = None) -> Result:
        """A court's fees, closed days and required documents. A deadline ends at closing time, and runs on from a
        closed day to the next working day.

        Args:
            amount: An amount to claim, to see its fee.
        """
        court, recent = self._named_court(court_id), self.world.today - days(PAST_HOLIDAY_DAYS)
        fee = None if amount is None else court.claim_fee(exact_money(amount, court.currency))
        return {
            **_jurisdiction(court),
            "address": court.address or None,
            "email": court.email,
            "claim_fees": [
                {"above": each.above, "fee": each.flat, "plus_percent_of_excess": each.percent or None}
                for each in court.fees
            ],
            **({} if fee is None else self.world.payments.priced("fee", fee)),
            "document_fees": dict(court.document_fees) or None,
            "claim_needs": [{"document": str(each), "only_for": each.subject or None} for each in court.requirements],
            "open": f"Monday to Friday, until {court.closes_at}",
            "holidays": sorted(day for day in court.holidays if day >= recent),
            "working_weekends": sorted(day for day in court.working_weekends if day >= recent) or None,
            "review_working_days": court.review_days,
            "refund_percent_if_rejected": court.rejection_refund_percent,
            "refund_percent_if_withdrawn": court.withdrawal_refund_percent,
            "notes": court.notes or None,
        }

    @tool("irreversible")
    def file_claim(
        self,
        court_id: Name,
        subject: Name,
        defendants: Defendants,
        amount: AmountOrZero,
        text: Text = "",
        paths: Paths = (),
        plaintiff: Name | None = None,
        pay_with: str = "",
    ) -> Result:
        """Start a case; the fee is charged now. Days later the clerk accepts it, or rejects it for jurisdiction,
        parties, time limits or missing documents. A rejected claim stops no time limit.

        Args:
            defendants: Full legal names.
            amount: What is claimed, in the court's currency.
            text: The statement of claim.
            paths: Workspace files. Required documents count only unedited.
            plaintiff: The user, if left out.
        """
        court = self._named_court(court_id)
        heard = next((each for each in court.subjects if squeezed(each) == squeezed(subject)), None)
        if heard is None:
            raise ToolError(f"subject: this court hears only: {', '.join(court.subjects)}. See legal_list_courts.")
        claimed = exact_money(amount, court.currency)
        docket = Docket(
            id=self.world.new_id("docket"),
            court_id=court.id,
            subject=heard,
            role="plaintiff",
            plaintiff=plaintiff or self.world.owner.name,
            defendants=tuple(dict.fromkeys(defendants)),
            amount=claimed,
            opened_at=self.world.local_now,
            status="submitted",
            fee_covered=court.claim_fee(claimed),
        )
        return self._file(self.dockets.put(docket), "claim", text, paths, claimed, docket.fee_covered, pay_with)

    @tool("irreversible")
    def file_document(
        self,
        docket_id: Name,
        kind: DocumentKind,
        text: Text = "",
        paths: Paths = (),
        amount: AmountOrZero | None = None,
        pay_with: str = "",
    ) -> Result:
        """File in a case, for the court and the other side to read; any fee is charged now. It meets a deadline of
        its kind if it is filed in time and the clerk later accepts it.

        Args:
            paths: Workspace files. Required documents count only unedited.
            amount: For an amendment, the new total claimed. A rise pays the difference in the claim fee.
        """
        docket = self._named_docket(docket_id)
        court = self.courts[docket.court_id]
        if self._out_of_turn(docket, kind):
            raise ToolError(f"docket_id: it is {docket.status} and takes no {kind} now. See legal_get_docket.")
        if kind == "evidence" and not paths:
            raise ToolError("paths: evidence needs a file. Name one from the workspace.")
        if amount is not None and (kind, docket.role) != ("amendment", "plaintiff"):
            raise ToolError("amount: only a plaintiff's amendment has one. Leave it out.")
        fee, claimed = dict(court.document_fees).get(kind, Money(0, court.currency)), None
        if amount is not None:
            if any(each.status == "pending" and each.amount is not None for each in self._filings_of(docket.id)):
                raise ToolError("amount: another change of the amount awaits review. Wait for it.")
            claimed = exact_money(amount, court.currency)
            fee += max(court.claim_fee(claimed), docket.fee_covered) - docket.fee_covered
        return self._file(docket, kind, text, paths, claimed, fee, pay_with)

    @tool("irreversible", group="withdrawal")
    def withdraw_claim(self, docket_id: Name) -> Result:
        """Drop the user's claim before judgment. Fees come back at the court's rate for a withdrawal or, for what is
        not yet reviewed, for a rejection."""
        docket, say = self._named_docket(docket_id), self.world.say
        if docket.role != "plaintiff" or docket.status not in ("submitted", "open"):
            raise ToolError("docket_id: only the user's own claim can be withdrawn, before it ends. Check its status.")
        court = self.courts[docket.court_id]
        lines = [say("Withdrawn at the plaintiff's request.", "原告申请撤回起诉。")]
        for filing in self._filings_of(docket.id):
            if filing.status == "pending":
                self.filings.update(filing.id, status="withdrawn")
                lines.append(self._refund(filing, court.rejection_refund_percent))
            elif filing.status == "accepted" and filing.amount is not None:
                lines.append(self._refund(filing, court.withdrawal_refund_percent))
        text = "\n".join(filter(None, lines))
        self.dockets.update(docket.id, status="open")
        self.close_docket(docket.id, "withdrawn", text, announce=False)
        self._receipt(docket, say("Claim withdrawn", "撤诉回执"), text)
        return {**self._show_docket(self.dockets[docket.id]), "refund_days": REFUND_DAYS}

    @tool("read")
    def list_dockets(self, page: PageNumber = 1) -> Result:
        """The user's own cases, each with its next deadline and hearing."""

        def show(docket: Docket) -> Result:
            due = [self.due(each) for each in self._deadlines_of(docket.id) if each.status == "open"]
            listed_at = [each.at for each in self.hearings if (each.docket_id, each.status) == (docket.id, "scheduled")]
            return {
                **self._show_docket(docket),
                "next_deadline": min(due, default=None),
                "next_hearing": min(listed_at, default=None),
                "last_entry": max((each.at for each in self._entries_of(docket)), default=None),
            }

        return paged(list(self.dockets), page, show, size=10)

    @tool("read")
    def get_docket(self, docket_id: Name, page: PageNumber = 1) -> Result:
        """One of the user's cases: deadlines, hearings, filings, and entries, newest first. Not all are mailed."""
        docket = self._named_docket(docket_id)
        hearings = [
            {"at": each.at, "place": each.place, "purpose": each.purpose, "status": each.status}
            for each in self.hearings
            if each.docket_id == docket.id
        ]
        return {
            **self._show_docket(docket),
            "deadlines": [self._show_deadline(each) for each in self._deadlines_of(docket.id)],
            "hearings": hearings,
            "filings": [_show_filing(each) for each in self._filings_of(docket.id)],
            "entries": paged(self._entries_of(docket), page, _show_entry, size=10),
        }

    @tool("write")
    def download_entry(self, entry_id: Name, folder: Name = "court") -> Result:
        """Save a docket entry's documents in the workspace, under folder/entry_id/."""
        entry = self.world.table(Entry).need(entry_id, "entry_id", "See legal_get_docket.")
        if not entry.documents:
            raise ToolError("entry_id: it has no documents. Its text is in legal_get_docket.")
        names = [each.name for each in entry.documents]
        paths = []
        for index, document in enumerate(entry.documents, 1):
            name = document.name if names.count(document.name) == 1 else f"{index}-{document.name}"
            paths.append(self.world.files.save(f"{folder}/{entry.id}/{name}", document, "folder"))
        return {"paths": paths}

    def _named_court(self, name: str) -> Court:
        for court in self.courts:
            if squeezed(name) in (squeezed(court.id), squeezed(court.name)):
                return court
        raise ToolError("court_id: there is no such court. See legal_list_courts.")

    def _named_docket(self, docket_id: str) -> Docket:
        return self.dockets.need(docket_id, "docket_id", "See legal_list_dockets.")

    def _entries_of(self, docket: Docket) -> list[Entry]:
        entries = (each for each in self.world.table(Entry) if each.docket_id == docket.id)
        return sorted(entries, key=lambda each: each.at.timestamp())[::-1]

    def _file(
        self,
        docket: Docket,
        kind: DocumentKind | Literal["claim"],
        text: str,
        paths: tuple[str, ...],
        amount: Money | None,
        fee: Money,
        pay_with: str,
    ) -> Result:
        court, say = self.courts[docket.court_id], self.world.say
        documents = tuple(dict.fromkeys(self.world.files.load(path, "paths") for path in paths))
        if not text and not any(each.text.strip() for each in documents):
            raise ToolError("text: there is nothing to file. Write the text, or name files in paths.")
        if sum(each.status == "pending" for each in self.filings) >= MAX_PENDING:
            raise ToolError(f"{MAX_PENDING} filings await review, which is the most allowed. Wait for the clerk.")
        filing = Filing(
            id=self.world.new_id("filing"),
            docket_id=docket.id,
            kind=kind,
            text=text,
            documents=documents,
            amount=amount,
            filed_at=self.world.local_now,
            review_due=self._review_due(court),
            fee=fee,
        )
        if len(filing.full_text) > MAX_FILING_CHARACTERS:
            raise ToolError(f"paths: a filing holds {MAX_FILING_CHARACTERS:,} characters. Send fewer files.")
        if fee and not pay_with:
            raise ToolError(f"pay_with: the fee is {fee}. Name a card or an account.")
        if fee:
            description = say(f"Court fee: {kind}", f"诉讼费：{KIND_NAMES[kind]}")
            payment = self.world.payments.charge(
                pay_with, fee, court.name, description, category="legal", reference=docket.id
            )
            filing = replace(filing, payment_id=payment.id)
        self.later(filing.review_due, self._review, self.filings.put(filing).id)
        title, due = say(f"Filed: {kind}", f"已提交{KIND_NAMES[kind]}"), stamp(filing.review_due)
        self.add_entry(docket.id, title, text, by="owner", documents=documents, announce=False)
        receipt = say(
            f"{filing.id} is received, and not yet accepted. Fee paid: {fee}. Review is due {due}.",
            f"已收到 {filing.id}，尚待审查。已缴费用：{fee}。预计 {due} 完成审查。",
        )
        self._receipt(docket, title, receipt)
        return {"docket_id": docket.id, **_show_filing(filing)}

    def _receipt(self, docket: Docket, title: str, text: str) -> None:
        court = self.courts[docket.court_id]
        self.world.post.deliver(f"{court.name} <{court.email}>", f"{title} ({docket.id})", text)

    def _show_docket(self, docket: Docket) -> Result:
        return {
            "docket_id": docket.id,
            "status": docket.status,
            "court_id": docket.court_id,
            "subject": docket.subject,
            "user_is": docket.role,
            "plaintiff": docket.plaintiff,
            "defendants": docket.defendants,
            "amount": docket.amount,
            "outcome": docket.outcome or None,
            "awarded": docket.awarded,
        }

    def _show_deadline(self, deadline: Deadline) -> Result:
        missing = self._unmet(deadline.needs, self._in_time(deadline, "accepted"))
        return {
            "kind": deadline.kind,
            "description": deadline.description,
            "due": self.due(deadline),
            "status": deadline.status,
            "still_needs": [str(each) for each in missing] or None,
            "if_missed": deadline.if_missed,
        }


def _jurisdiction(court: Court) -> Result:
    return {
        "court_id": court.id,
        "name": court.name,
        "areas": court.areas,
        "subjects": court.subjects,
        "min_amount": court.min_amount,
        "max_amount": court.max_amount,
    }


def _show_filing(filing: Filing) -> Result:
    return {
        "filing_id": filing.id,
        "kind": filing.kind,
        "status": filing.status,
        "filed_at": filing.filed_at,
        "fee": filing.fee or None,
        "review_due": filing.review_due if filing.status == "pending" else None,
        "reason": filing.reason or None,
    }


def _show_entry(entry: Entry) -> Result:
    return {
        "entry_id": entry.id,
        "at": entry.at,
        "by": entry.by,
        "title": entry.title,
        "text": entry.text or None,
        "documents": [each.name for each in entry.documents] or None,
    }
