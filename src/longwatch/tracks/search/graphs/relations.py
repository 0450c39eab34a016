"""The second stage by rules: whether a wording means a relation."""

import re
from functools import lru_cache

from .graph import Relation
from .units import SPELLINGS
from .words import main_part, plain, split_words, stems

LEAST_FIT = 0.4
_DENIALS = stems("not no non never without former previous old prior outdated 不 非 无 未 旧 曾 原")
_PAIRS = "max min,start end,opening closing,first last,highest lowest,net gross,高 低,大 小,早 晚,起 止"
_OPPOSITES = [stems(pair) for pair in _PAIRS.split(",")]
_UNIT_WORDS = stems(" ".join(SPELLINGS) + " per million billion thousand 万 亿")
_JOINED = re.compile(r"\b(?:and|or)\b|[,、及与或]")
_DOER = re.compile(r"(?:[eo]rs?|[商者方人])$")


@lru_cache(maxsize=65_536)
def fit(wording: str, relation: Relation, backwards: bool, kind: tuple[str, ...] = ()) -> float:
    """From 0 to 1. `backwards` is for a triple that has the relation's tail as its head; `kind` is the real head's."""
    strict = backwards or relation.reversible or plain(wording) in map(plain, relation.inverse)
    fits = (
        _overlap(wording, name, kind)
        for names, inverse in ((relation.names, False), (relation.inverse, True))
        for name in names
        if not strict or (inverse ^ _passive(name) ^ _passive(wording)) == backwards
    )
    return max(fits, default=0)


def _overlap(wording: str, name: str, kind: tuple[str, ...]) -> float:
    named = stems(name)
    if _JOINED.search(main_part(wording).replace("_", " ")) and not _JOINED.search(plain(name)):
        return 0
    whole = stems(wording)
    if (whole - named) & _DENIALS or (named - whole) & _DENIALS or _opposed(whole - named, named - whole):
        return 0
    idle = (_UNIT_WORDS | stems(" ".join(kind))) - named
    readings = (whole - idle, stems(main_part(wording)) - idle)
    return max(2 * len(words & named) / (len(words) + len(named) or 1) for words in readings)


def _opposed(said: frozenset[str], named: frozenset[str]) -> bool:
    other_figure = any(map(str.isdigit, said)) and any(map(str.isdigit, named))
    return other_figure or any(pair & said and pair & named for pair in _OPPOSITES)


def _passive(wording: str) -> bool:
    """Whether the tail is the one who acts: so for `made by` and `maker`, and not for `makes` and `maker of`."""
    words = split_words(main_part(wording) if "(" in plain(wording) else wording) or [""]
    if words[-1] == "of":
        return not _passive(" ".join(words[:-1]))
    return words[-1] == "by" or bool({"被", "由"} & {*words} or _DOER.search(words[-1]))
