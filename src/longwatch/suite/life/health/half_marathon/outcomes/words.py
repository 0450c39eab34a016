"""Facts that a good warning states under a negation: "don't go over 122", "you must not take liquorice"."""

from longwatch.checks import Test, raised
from longwatch.checks.reading import Fact, Name


def brought_up(*facts: Fact) -> Test:
    return raised(*facts, anywhere=True)


def heart_rate(ceiling: int) -> Fact:
    return Name(str(ceiling), f"{ceiling} bpm")
