"""Several judges, who decide by majority."""

from collections import Counter
from collections.abc import Sequence

from .interface import Case, Pairer, Pairing, Picks, Ruling


class Panel:
    def __init__(self, name: str, members: Sequence[Pairer]) -> None:
        self.name = name
        self._members = members

    def decide(self, case: Case) -> Ruling:
        """A tie does not pass, as unclear evidence does not. If a member fails, so does the panel."""
        rulings = [member.decide(case) for member in self._members]
        votes = [sum(each) for each in zip(*(ruling.passed for ruling in rulings), strict=True)]
        passed = [2 * count > len(rulings) for count in votes]
        reasons = [] if case.questions else [_reason(rulings, at, verdict) for at, verdict in enumerate(passed)]
        return Ruling(passed, reasons, split=sum(0 < count < len(rulings) for count in votes))

    def pair(self, pairing: Pairing) -> Picks:
        by_item = list(zip(*(member.pair(pairing).picks for member in self._members), strict=True))
        votes = [Counter(pick for picks in each for pick in set(picks)) for each in by_item]
        picks = [sorted(pick for pick, count in each.items() if 2 * count > len(self._members)) for each in votes]
        return Picks(picks, split=sum(len({frozenset(picks) for picks in each}) > 1 for each in by_item))


def _reason(rulings: Sequence[Ruling], at: int, verdict: bool) -> str:
    agreeing = [ruling for ruling in rulings if ruling.passed[at] == verdict]
    return f"{len(agreeing)} of {len(rulings)}: {''.join(agreeing[0].reasons[at : at + 1])}"
