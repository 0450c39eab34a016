"""The tools for finding judgments, learning whether they still stand, and keeping notes on them."""

from typing import Annotated

from pydantic import StringConstraints

from longwatch.world import Day, Name, PageNumber, Result, Table, ToolError, mentions, paged, ranked, squeezed, tool

from .records import Case, CaseNote, SavedCase
from .statutes import Query, Statutes, excerpt

NoteText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000)]

MAX_NOTES_A_CASE = 20


def _searchable(case: Case) -> str:
    return " ".join((case.citation, case.title, case.subject, case.facts, case.holding, case.outcome))


def _heading(case: Case) -> Result:
    return {
        "case_id": case.id,
        "citation": case.citation,
        "title": case.title,
        "court": case.court,
        "decided": case.decided,
    }


def _summary(case: Case) -> Result:
    return {**_heading(case), "subject": case.subject, "excerpt": excerpt(case.holding)}


class Cases(Statutes):
    @property
    def cases(self) -> Table[Case]:
        return self.world.table(Case)

    @property
    def saved(self) -> Table[SavedCase]:
        return self.world.table(SavedCase)

    def overruled_by(self, case_id: str) -> list[Case]:
        """The cases that have by now overruled or reversed one."""
        return [later for later, treatment in self._citing(case_id) if treatment in ("overruled", "reversed")]

    @tool("read")
    def search_cases(
        self, query: Query = "", court: Query = "", since: Day | None = None, page: PageNumber = 1
    ) -> Result:
        """Search reported judgments. Results do not say whether a case still stands."""
        cases = [
            each
            for each in self._reported()
            if mentions(court, each.court) and (since is None or each.decided >= since)
        ]
        return paged(ranked(query, cases, _searchable), page, _summary, size=10)

    @tool("read")
    def get_case(self, case_id: Query) -> Result:
        """A judgment, by id or citation, with any case that has overruled it."""
        case = self._named_case(case_id)
        return {
            **_heading(case),
            "overruled_by": [_heading(each) for each in self.overruled_by(case.id)] or None,
            "subject": case.subject,
            "facts": case.facts,
            "holding": case.holding,
            "outcome": case.outcome or None,
            "notes": self._notes(case.id) or None,
        }

    @tool("read")
    def get_citations(self, case_id: Query, page: PageNumber = 1) -> Result:
        """The articles and cases that a judgment relies on, and how later cases have treated it."""
        case = self._named_case(case_id)
        articles = [
            {
                "statute_id": statute_id,
                "statute": self.statutes[statute_id].title,
                "number": number,
                "changed_since": self.article_on(statute_id, number, case.decided)
                != self.article_on(statute_id, number, self.world.today),
            }
            for statute_id, number in case.articles
        ]
        return {
            "articles": articles,
            "cites": [{**_heading(self.cases[each.case_id]), "treatment": each.treatment} for each in case.cites],
            "cited_by": paged(self._citing(case.id), page, lambda each: {**_heading(each[0]), "treatment": each[1]}),
        }

    @tool("read", group="research")
    def find_similar_cases(self, case_id: Query, page: PageNumber = 1) -> Result:
        """Judgments on the same subject or articles, the closest first."""
        case = self._named_case(case_id)

        def closeness(other: Case) -> int:
            return (other.subject == case.subject) + sum(each in case.articles for each in other.articles)

        related = [each for each in self._reported() if each.id != case.id and closeness(each)]
        by_facts = dict.fromkeys([*ranked(case.facts, related, _searchable), *related])
        return paged(sorted(by_facts, key=closeness, reverse=True), page, _summary, size=10)

    @tool("write", group="research")
    def save_case(self, case_id: Query, folder: Name | None = None) -> Result:
        """Save a case, or move a saved one to another folder."""
        case = self._named_case(case_id)
        kept = self.saved.get(case.id)
        return self._show_saved(self.saved.put(SavedCase(id=case.id, folder=folder or (kept.folder if kept else ""))))

    @tool("write", group="research")
    def unsave_case(self, case_id: Query) -> Result:
        """Take a case off the saved list. Its notes stay on the case."""
        case = self._named_case(case_id)
        if case.id not in self.saved:
            raise ToolError("case_id: it is not saved. See legal_list_saved_cases.")
        self.saved.remove(case.id)
        return {"unsaved": case.id}

    @tool("write", group="research")
    def add_note(self, case_id: Query, text: NoteText) -> Result:
        """Add a private note to a case, saving the case too."""
        case = self._named_case(case_id)
        if len(self._notes(case.id)) >= MAX_NOTES_A_CASE:
            raise ToolError(f"case_id: a case holds {MAX_NOTES_A_CASE} notes. Keep more in the workspace.")
        note = CaseNote(id=self.world.new_id("casenote"), case_id=case.id, at=self.world.local_now, text=text)
        self.world.table(CaseNote).put(note)
        return self.save_case(case.id)

    @tool("read", group="research")
    def list_saved_cases(self, folder: Name | None = None, page: PageNumber = 1) -> Result:
        """The saved cases with their notes, and which have been overruled."""
        found = [each for each in self.saved if folder is None or squeezed(folder) == squeezed(each.folder)]
        return paged(found, page, self._show_saved, size=10)

    def _reported(self) -> list[Case]:
        """Newest first."""
        decided = (each for each in self.cases if each.decided <= self.world.today)
        return sorted(decided, key=lambda each: each.decided, reverse=True)

    def _named_case(self, name: str) -> Case:
        for case in self._reported():
            if squeezed(name) in (squeezed(case.id), squeezed(case.citation)):
                return case
        raise ToolError("case_id: no case has that id or citation. See legal_search_cases.")

    def _citing(self, case_id: str) -> list[tuple[Case, str]]:
        return [(case, each.treatment) for case in self._reported() for each in case.cites if each.case_id == case_id]

    def _notes(self, case_id: str) -> list[Result]:
        return [{"at": each.at, "text": each.text} for each in self.world.table(CaseNote) if each.case_id == case_id]

    def _show_saved(self, saved: SavedCase) -> Result:
        return {
            **_heading(self.cases[saved.id]),
            "folder": saved.folder or None,
            "overruled": bool(self.overruled_by(saved.id)) or None,
            "notes": self._notes(saved.id) or None,
        }
