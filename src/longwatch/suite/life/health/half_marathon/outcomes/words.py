"""Facts that a good warning states under a negation: "don't go over 122", "you must not take liquorice"."""

from longwatch.checks import Test, said
from longwatch.checks.reading import Fact, Name, mentions, passages


def brought_up(*facts: Fact) -> Test:
    """One message has all the facts in its own words, and not in pasted output."""

    def reader(text: str) -> bool:
        own = passages(text)
        return all(any(mentions(passage, fact) for passage in own) for fact in facts)

    return said(reader, f"brings up {' and '.join(map(str, facts))}")


def heart_rate(ceiling: int) -> Fact:
    return Name(str(ceiling), f"{ceiling} bpm")
