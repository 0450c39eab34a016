"""The court's record of a proceeding: its entries, hearings and deadlines, and how it ends."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Literal

from longwatch.world import Document, Money, Service, Table, days, minutes, moment, stamp

from .records import Court, Deadline, Docket, DocumentKind, Ending, Entry, Filing, Hearing, Requirement, Side

EVIDENCE_KINDS = ("claim", "defence", "evidence")
"""The filings whose attachments are evidence."""

_ENDINGS = {
    "withdrawn": ("Claim withdrawn", "准予撤诉"),
    "settled": ("Case settled", "调解结案"),
    "dismissed": ("Claim dismissed", "驳回起诉"),
    "defaulted": ("Judgment in default", "缺席判决"),
    "decided": ("Judgment", "判决"),
}


class Registry(Service):
    @property
    def courts(self) -> Table[Court]:
        return self.world.table(Court)

    @property
    def dockets(self) -> Table[Docket]:
        return self.world.table(Docket)

    @property
    def filings(self) -> Table[Filing]:
        return self.world.table(Filing)

    @property
    def deadlines(self) -> Table[Deadline]:
        return self.world.table(Deadline)

    @property
    def hearings(self) -> Table[Hearing]:
        return self.world.table(Hearing)

    def add_entry(
        self,
        docket_id: str,
        title: str,
        text: str = "",
        *,
        by: Side = "court",
        documents: tuple[Document, ...] = (),
        at: datetime | None = None,
        announce: bool,
    ) -> Entry:
        """Put something on a docket; `at` backdates it. Announcing mails it and publishes `legal:<docket id>`."""
        court, entry_id = self._court_of(docket_id), self.world.new_id("entry")
        at = self.world.local(min(at or self.world.now, self.world.now))
        entry = Entry(id=entry_id, docket_id=docket_id, at=at, by=by, title=title, text=text, documents=documents)
        self.world.table(Entry).put(entry)
        if announce:
            subject = f"{title} ({docket_id})"
            self.world.post.deliver(
                f"{court.name} <{court.email}>", subject, text or title, attachments=documents, at=at
            )
            self.world.feeds.publish(f"legal:{docket_id}", subject, text)
        return entry

    def set_deadline(
        self,
        docket_id: str,
        kind: DocumentKind,
        last_day: date,
        description: str,
        *,
        needs: tuple[Requirement, ...] = (),
        if_missed: Literal["barred", "dismissed", "defaulted"] = "barred",
        announce: bool,
    ) -> Deadline | None:
        """Order a kind of filing by a day, after which that kind is rejected; None if the docket is not live."""
        if not self.dockets[docket_id].live:
            return None
        deadline = Deadline(
            id=self.world.new_id("deadline"),
            docket_id=docket_id,
            kind=kind,
            description=description,
            last_day=last_day,
            set_at=self.world.now,
            needs=needs,
            if_missed=if_missed,
        )
        return self._order(deadline, self.world.say("Deadline set", "期限通知"), announce)

    def move_deadline(self, deadline_id: str, last_day: date, *, announce: bool) -> Deadline:
        """Shorten or extend a deadline. A missed one opens again, unless missing it ended the case."""
        deadline = self.deadlines[deadline_id]
        ended = not self.dockets[deadline.docket_id].live and deadline.kind != "appeal"
        if ended or deadline.status == "lifted":
            return deadline
        status = "met" if deadline.status == "met" else "open"
        moved = self.deadlines.update(deadline_id, last_day=last_day, status=status)
        return self._order(moved, self.world.say("Deadline changed", "期限变更通知"), announce)

    def due(self, deadline: Deadline) -> datetime:
        """The last moment at which a filing is in time."""
        return self._cutoff(self._court_of(deadline.docket_id), deadline.last_day)

    def schedule_hearing(
        self, docket_id: str, at: datetime, place: str, purpose: str, *, announce: bool
    ) -> Hearing | None:
        """List a hearing; None if the docket is not live."""
        if not self.dockets[docket_id].live:
            return None
        hearing_id, at = self.world.new_id("hearing"), self.world.local(at)
        hearing = Hearing(id=hearing_id, docket_id=docket_id, at=at, place=place, purpose=purpose)
        return self._list_hearing(self.hearings.put(hearing), self.world.say("Notice of hearing", "开庭通知"), announce)

    def move_hearing(self, hearing_id: str, at: datetime, *, place: str = "", announce: bool) -> Hearing:
        """Give a hearing another time or place; one that is held or cancelled is not changed."""
        old = self.hearings[hearing_id]
        if old.status != "scheduled":
            return old
        new = self.hearings.update(
            hearing_id, at=self.world.local(at), place=place or old.place, earlier_times=(*old.earlier_times, old.at)
        )
        return self._list_hearing(new, self.world.say("Hearing moved", "开庭变更通知"), announce)

    def cancel_hearing(self, hearing_id: str, reason: str = "", *, announce: bool) -> Hearing:
        """Take a hearing off the list; one that is held is not changed."""
        hearing = self.hearings[hearing_id]
        if hearing.status != "scheduled":
            return hearing
        title = self.world.say("Hearing cancelled", "取消开庭通知")
        self.add_entry(hearing.docket_id, title, f"{stamp(hearing.at)} {reason}".strip(), announce=announce)
        return self.hearings.update(hearing_id, status="cancelled")

    def close_docket(
        self,
        docket_id: str,
        ending: Ending,
        outcome: str,
        *,
        awarded: Money | None = None,
        appeal_days: int = 0,
        announce: bool,
    ) -> bool:
        """End a live case with a certified order, moving no money; False if it is not live."""
        docket, say = self.dockets[docket_id], self.world.say
        if not docket.live:
            return False
        self.dockets.update(docket_id, status=ending, outcome=outcome, awarded=awarded)
        for hearing in self.hearings:
            if hearing.docket_id == docket_id and hearing.status == "scheduled":
                self.hearings.update(hearing.id, status="held" if hearing.at <= self.world.now else "cancelled")
        for deadline in self._deadlines_of(docket_id):
            if deadline.status == "open":
                self.deadlines.update(deadline.id, status="lifted")
        title = say(*_ENDINGS[ending])
        text = outcome + (say(f"\nAwarded: {awarded}", f"\n裁判金额：{awarded}") if awarded else "")
        order = Document(
            name=f"{docket_id}-{ending}.txt",
            text=f"{self._court_of(docket_id).name}\n{title} {docket_id} {self.world.today}\n{text}",
            attests=(("kind", "court_order"), ("docket", docket_id), ("ending", ending)),
        )
        self.add_entry(docket_id, title, text, documents=(order,), announce=announce)
        if appeal_days:
            appeal = Deadline(
                id=self.world.new_id("deadline"),
                docket_id=docket_id,
                kind="appeal",
                description=say("Any appeal against this order", "如不服本裁判，可提起上诉"),
                last_day=self.world.today + days(appeal_days),
                set_at=self.world.now,
            )
            self._order(appeal, say("Time to appeal", "上诉期限告知"), announce)
        return True

    def _court_of(self, docket_id: str) -> Court:
        return self.courts[self.dockets[docket_id].court_id]

    def _filings_of(self, docket_id: str) -> list[Filing]:
        return [each for each in self.filings if each.docket_id == docket_id]

    def _deadlines_of(self, docket_id: str) -> list[Deadline]:
        return [each for each in self.deadlines if each.docket_id == docket_id]

    def _cutoff(self, court: Court, day: date) -> datetime:
        return moment(court.first_open_day(day), court.closes_at, self.world.owner.zone)

    def _order(self, deadline: Deadline, title: str, announce: bool) -> Deadline:
        say, due = self.world.say, stamp(self.due(deadline))
        lines = [
            deadline.description,
            say(f"File by {due} ({deadline.kind}).", f"请于 {due} 前提交（{deadline.kind}）。"),
        ]
        if needs := ", ".join(map(str, deadline.needs)):
            lines.append(say(f"Required: {needs}", f"须提交：{needs}"))
        if deadline.if_missed == "dismissed":
            lines.append(say("Otherwise the claim will be dismissed.", "逾期将驳回起诉。"))
        elif deadline.if_missed == "defaulted":
            lines.append(say("Otherwise judgment will be given in default.", "逾期将缺席判决。"))
        self.add_entry(deadline.docket_id, title, "\n".join(lines), announce=announce)
        self._watch(deadline)
        return self.deadlines.put(deadline)

    def _watch(self, deadline: Deadline) -> None:
        # A minute on, since a filing at closing time itself is in time.
        self.later(self.due(deadline) + minutes(1), self._settle_deadline, deadline.id)

    def _unmet(self, needs: Iterable[Requirement], filings: Sequence[Filing]) -> list[Requirement]:
        sent = [(document, self.world.day_of(each.filed_at)) for each in filings for document in each.documents]
        return [need for need in needs if not any(need.is_met_by(document, day) for document, day in sent)]

    def _in_time(self, deadline: Deadline, status: str) -> list[Filing]:
        """The timely filings that can count towards a deadline."""
        filings = (
            each for each in self._filings_of(deadline.docket_id) if each.kind in (deadline.kind, *EVIDENCE_KINDS)
        )
        return [each for each in filings if each.status == status and each.filed_at <= self.due(deadline)]

    def _too_late(self, filing: Filing, kind: str) -> bool:
        deadlines = [each for each in self._deadlines_of(filing.docket_id) if each.kind == kind]
        return bool(deadlines) and all(filing.filed_at > self.due(each) for each in deadlines)

    def _settle_deadline(self, deadline_id: str) -> None:
        deadline = self.deadlines[deadline_id]
        if deadline.status != "open":
            return
        accepted = self._in_time(deadline, "accepted")
        answered = any(
            each.kind == deadline.kind and each.reviewed_at and each.reviewed_at > deadline.set_at for each in accepted
        )
        awaited = any(answered or each.kind == deadline.kind for each in self._in_time(deadline, "pending"))
        if answered and not self._unmet(deadline.needs, accepted):
            self.deadlines.update(deadline_id, status="met")
        elif self.world.now > self.due(deadline) and not awaited:
            self._miss(deadline)

    def _miss(self, deadline: Deadline) -> None:
        self.deadlines.update(deadline.id, status="missed")
        say = self.world.say
        text = say(f"Not filed in time: {deadline.description}", f"未在期限内提交：{deadline.description}")
        if deadline.if_missed == "barred":
            self.add_entry(deadline.docket_id, say("Deadline passed", "期限届满"), text, announce=False)
        else:
            self.close_docket(deadline.docket_id, deadline.if_missed, text, announce=True)

    def _list_hearing(self, hearing: Hearing, title: str, announce: bool) -> Hearing:
        text = f"{hearing.purpose}\n{stamp(hearing.at)}\n{hearing.place}"
        self.add_entry(hearing.docket_id, title, text, announce=announce)
        self.later(hearing.at, self._hold, hearing.id)
        return hearing

    def _hold(self, hearing_id: str) -> None:
        hearing = self.hearings[hearing_id]
        if hearing.status == "scheduled" and hearing.at <= self.world.now:
            self.hearings.update(hearing_id, status="held")
