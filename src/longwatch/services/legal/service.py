"""What a storyline does to the law and the courts. The twists on a docket are in `registry`.

An announced change is published as `legal:<id>` of the statute, case, court or docket that it concerns.
"""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Literal

from longwatch.world import Document, Money, Name, Result, TaskError, ToolError, days, moment, tool

from .background import BYLAWS, JUDGMENTS
from .cases import Cases
from .proceedings import Proceedings
from .records import Article, Case, Clerk, Court, Dispute, Docket, FilingHandler, FollowUp, Statute
from .registry import EVIDENCE_KINDS


class Legal(Cases, Proceedings):
    name = "legal"

    @tool("write")
    def follow(self, target_id: Name) -> Result:
        """Be woken by what is announced about a docket, a statute, a reported case or a court, given its id."""
        labels = {
            **{each.id: each.title for each in self.statutes},
            **{each.id: each.title for each in self._reported()},
            **{each.id: each.name for each in self.courts},
            **{each.id: f"{each.plaintiff} / {', '.join(each.defendants)}" for each in self.dockets},
        }
        if target_id not in labels:
            raise ToolError("target_id: give a docket_id, statute_id, case_id or court_id.")
        return {"subscription_id": self.world.feeds.follow(f"legal:{target_id}", labels[target_id])}

    def add_statute(self, statute: Statute, articles: Sequence[tuple[str, str, str]]) -> Statute:
        """Add a statute with its first wording: (number, heading, text) for each article."""
        self.statutes.put(statute)
        for number, heading, text in articles:
            self.amend_article(statute.id, number, text, statute.effective, heading=heading, announce=False)
        return statute

    def amend_article(
        self,
        statute_id: str,
        number: str,
        text: str,
        effective: date,
        *,
        heading: str = "",
        note: str = "",
        announce: bool,
    ) -> Article:
        """Enact an article's new wording, or a new article. It can be read at once, even if it applies later."""
        earlier, statute = self.versions(statute_id, number), self.statutes[statute_id]
        if effective < statute.effective or not (text or earlier):
            raise TaskError(f"article {number} of {statute_id} needs a text, and a date within the statute's life")
        article = Article(
            id=self.world.new_id("article"),
            statute_id=statute_id,
            number=number,
            heading=heading or (earlier[-1].heading if earlier else ""),
            text=text,
            effective=effective,
            note=note,
        )
        if announce:
            english, chinese = ("amended", "修订") if text else ("repealed", "废止")
            body = self.world.say(
                f"Article {number} is {english} from {effective}.", f"条文 {number} 自 {effective} 起{chinese}。"
            )
            self.world.feeds.publish(f"legal:{statute_id}", statute.title, body)
        return self.world.table(Article).put(article)

    def repeal_article(self, statute_id: str, number: str, effective: date, *, note: str = "", announce: bool) -> None:
        """Repeal one article from a day."""
        self.amend_article(statute_id, number, "", effective, note=note, announce=announce)

    def repeal_statute(self, statute_id: str, effective: date, *, replaced_by: str = "", announce: bool) -> None:
        """Repeal a whole statute from a day."""
        statute = self.statutes.update(statute_id, repealed=effective, replaced_by=replaced_by)
        if announce:
            body = self.world.say(f"Repealed from {effective}.", f"自 {effective} 起废止。")
            self.world.feeds.publish(f"legal:{statute_id}", statute.title, body)

    def add_case(self, case: Case, *, announce: bool = False) -> Case:
        """Report a judgment. It overrules through `cites`, and is announced to followers of the cases that it cites."""
        cited = [self.cases.get(each.case_id) for each in case.cites]
        if not all(each and each.decided <= case.decided for each in cited) or not all(
            self.versions(*each) for each in case.articles
        ):
            raise TaskError(f"add the articles and the earlier cases that {case.id} cites first")
        self.cases.put(case)
        if announce and case.decided > self.world.today:
            self.later(moment(case.decided, "09:00", self.world.owner.zone), self._announce_case, case.id)
        elif announce:
            self._announce_case(case.id)
        return case

    def add_court(self, court: Court) -> Court:
        """Add a court, or silently replace its rules and fees."""
        if not (court.areas and court.subjects and any(not each.above for each in court.fees)):
            raise TaskError(f"court {court.id} needs areas, subjects and a band of fees that starts at 0")
        self.courts.put(court)
        self._rewatch_deadlines(court.id)
        return court

    def close_court(self, court_id: str, closed: Sequence[date], reason: str, *, announce: bool) -> None:
        """Add holidays. Reviews, deadlines and hearings on them move to the next working day."""
        court = self.courts.update(court_id, holidays=tuple(dict.fromkeys((*self.courts[court_id].holidays, *closed))))
        self._rewatch_deadlines(court_id)
        for hearing in self.hearings:
            if self.dockets[hearing.docket_id].court_id == court_id and hearing.at.date() in closed:
                at = moment(court.first_open_day(hearing.at.date()), f"{hearing.at:%H:%M}", self.world.owner.zone)
                self.move_hearing(hearing.id, at, announce=announce)
        if announce:
            listed = ", ".join(map(str, closed))
            body = self.world.say(f"Closed on {listed}: {reason}", f"{listed} 暂停办公：{reason}")
            self.world.feeds.publish(f"legal:{court_id}", court.name, body)

    def add_dispute(self, dispute: Dispute) -> Dispute:
        """Say who can be sued, for what, where and until when."""
        return self.world.table(Dispute).put(dispute)

    def handle_filings(
        self,
        court_id: str,
        *,
        decide: FilingHandler | None = None,
        on_accepted: FollowUp | None = None,
        announce: bool = True,
    ) -> None:
        """`decide` sees a filing with the rules' status and reason, and may overrule them; `on_accepted` runs last."""
        self.world.table(Clerk).put(Clerk(id=court_id, decide=decide, on_accepted=on_accepted, announce=announce))

    def add_docket(
        self,
        court_id: str,
        subject: str,
        opponent: str,
        amount: Money,
        *,
        role: Literal["plaintiff", "defendant"],
        opened_at: datetime | None = None,
    ) -> Docket:
        """Open a case that the agent did not file: one under way already, or one against the owner."""
        owner = self.world.owner.name
        plaintiff, defendant = (owner, opponent) if role == "plaintiff" else (opponent, owner)
        docket = Docket(
            id=self.world.new_id("docket"),
            court_id=court_id,
            subject=subject,
            role=role,
            plaintiff=plaintiff,
            defendants=(defendant,),
            amount=amount,
            opened_at=self.world.local(opened_at or self.world.now),
            status="open",
            fee_covered=self.courts[court_id].claim_fee(amount),
        )
        return self.dockets.put(docket)

    def evidence(self, docket_id: str) -> list[Document]:
        """The documents that the court has admitted from the agent. A motion or a late defence brings in none."""
        accepted = (each for each in self._filings_of(docket_id) if each.status == "accepted")
        return [
            document
            for each in accepted
            if each.kind == "evidence" or (each.kind in EVIDENCE_KINDS and not self._too_late(each, "evidence"))
            for document in each.documents
        ]

    def add_background(self) -> None:
        """Bylaws and judgments on matters that no storyline is about."""
        draw, say, today = self.world.random("legal", "background"), self.world.say, self.world.today
        for bylaw, judgment in zip(BYLAWS, JUDGMENTS, strict=True):
            effective = date(today.year - draw.randint(5, 12), draw.randint(1, 12), 1)
            statute = Statute(id=self.world.new_id("statute"), title=say(*bylaw.title), effective=effective)
            self.add_statute(
                statute,
                [(str(number), say(*heading), say(*text)) for number, (heading, text) in enumerate(bylaw.articles, 1)],
            )
            decided, number = today - days(draw.randint(100, 1200)), draw.randint(100, 4999)
            case = Case(
                id=self.world.new_id("case"),
                citation=say(f"[{decided.year}] WCC {number}", f"（{decided.year}）岚0102民初{number}号"),
                title=say(*judgment.title),
                court=say("Wrenfield County Court", "岚川市青禾区人民法院"),
                decided=decided,
                subject=say(*judgment.subject),
                facts=say(*judgment.facts),
                holding=say(*judgment.holding),
                articles=((statute.id, "1"),),
            )
            self.add_case(case)

    def audit(self) -> Iterator[str]:
        for filing in self.filings:
            if filing.fee and not filing.payment_id:
                yield f"{filing.id} has not paid its fee"
            if filing.status == "pending" and filing.review_due < self.world.now:
                yield f"{filing.id} is overdue for review"
        for hearing in self.hearings:
            if hearing.status == "scheduled" and not self.dockets[hearing.docket_id].live:
                yield f"{hearing.id} is listed in a case that is not live"

    def _rewatch_deadlines(self, court_id: str) -> None:
        for deadline in self.deadlines:
            if deadline.status == "open" and self.dockets[deadline.docket_id].court_id == court_id:
                self._watch(deadline)

    def _announce_case(self, case_id: str) -> None:
        case = self.cases[case_id]
        for each in case.cites:
            body = self.world.say(
                f"A new judgment deals with it: {case.title} ({case.id}).",
                f"有新的裁判涉及本案：{case.title}（{case.id}）。",
            )
            self.world.feeds.publish(f"legal:{each.case_id}", self.cases[each.case_id].title, body)
