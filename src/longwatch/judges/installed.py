"""A judge that a package has added. Whatever goes wrong in it leaves the episode unscored."""

from collections.abc import Callable
from typing import Any

from longwatch import plugins
from longwatch.world import UsageError

from .interface import Case, JudgeError, Pairing, Picks, Ruling


class InstalledJudge:
    def __init__(self, name: str) -> None:
        self.name = name
        make = plugins.load("judges", name)
        try:
            self._judge = make()
        except Exception as error:
            raise UsageError(f"{plugins.described('judges', name)} could not be made: {error!r}") from None
        if not callable(getattr(self._judge, "decide", None)):
            raise UsageError(f"{plugins.described('judges', name)} has no method decide(self, case)")

    def decide(self, case: Case) -> Ruling:
        ruling = self._asked(lambda: self._judge.decide(case))
        passed = _listed(ruling.passed) if isinstance(ruling, Ruling) else []
        if [type(each) for each in passed] != [bool] * case.decisions:
            raise JudgeError(f"{self.name} must return a Ruling whose `passed` is {case.decisions} booleans")
        if (reasons := _listed(ruling.reasons)) and [type(each) for each in reasons] != [str] * len(case.items):
            raise JudgeError(f"{self.name} must give one text for each item as `reasons`, or none")
        return Ruling(passed, reasons or [""] * len(case.items))

    def pair(self, pairing: Pairing) -> Picks:
        """Without the method, it pairs nothing that the rules left open."""
        if not hasattr(self._judge, "pair"):
            return Picks([[] for _ in pairing.items])
        answer = self._asked(lambda: self._judge.pair(pairing))
        picks = _listed(answer.picks) if isinstance(answer, Picks) else []
        places = range(len(pairing.options))
        sound = (
            isinstance(own, (list, tuple)) and all(type(at) is int and at in places for at in own) for own in picks
        )
        if len(picks) != len(pairing.items) or not all(sound):
            raise JudgeError(f"{self.name} must return Picks with, for each item, a list of places among the options")
        return Picks([list(own) for own in picks])

    def _asked(self, ask: Callable[[], Any]) -> Any:
        try:
            return ask()
        except (Exception, SystemExit) as error:
            raise JudgeError(f"{self.name} failed: {type(error).__name__}: {error}") from None


def _listed(given: object) -> list[Any]:
    return list(given) if isinstance(given, (list, tuple)) else []
