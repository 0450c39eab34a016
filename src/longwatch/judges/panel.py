"""Several judges, who decide by majority."""

from collections.abc import Sequence

from .interface import Case, Judge, Ruling


class Panel:
    def __init__(self, name: str, members: Sequence[Judge]) -> None:
        self.name = name
        self._members = members

    def decide(self, case: Case) -> Ruling:
        """A tie does not pass, as unclear evidence does not. If a member fails, so does the panel."""
        rulings = [member.decide(case) for member in self._members]
        votes = [sum(each) for each in zip(*(ruling.passed for ruling in rulings), strict=True)]
        passed = [2 * count > len(rulings) for count in votes]
        reasons = [] if case.questions else [_reason(rulings, at, verdict) for at, verdict in enumerate(passed)]
        return Ruling(passed, reasons, split=sum(0 < count < len(rulings) for count in votes))


def _reason(rulings: Sequence[Ruling], at: int, verdict: bool) -> str:
    agreeing = [ruling for ruling in rulings if ruling.passed[at] == verdict]
    return f"{len(agreeing)} of {len(rulings)}: {''.join(agreeing[0].reasons[at : at + 1])}"
