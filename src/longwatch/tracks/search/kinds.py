"""The kinds of thing on a storyline's web."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import RootModel

from longwatch.tracks.faults import Fault
from longwatch.tracks.yaml_files import read_yaml
from longwatch.world import Language, suggest

from .attributes import Attribute, Words, parse_attribute
from .format import KindFile

PERSON = "person"
_MOST_THINGS = 900


@dataclass(frozen=True, slots=True)
class Kind:
    id: str
    called: Words
    patterns: tuple[Words, ...]
    """Of its things' names, with _ for an invented word and ~ for a digit. People have none."""
    like: str
    count: int
    attributes: Mapping[str, Attribute]


def read_kinds(files: Mapping[str, KindFile], language: Language) -> dict[str, Kind]:
    kinds = {}
    for name, file in files.items():
        try:
            kinds[name] = _kind(name, file, language)
        except ValueError as error:
            raise Fault(f"kinds.{name}: {error}", "kinds", name, *getattr(error, "place", ())) from None
    most = {name: kind.count for name, kind in kinds.items()}
    for kind in kinds.values():
        if not most[kind.id]:
            raise Fault(f"kinds.{kind.id} needs a `count`, or an earlier kind that owns it", "kinds", kind.id)
        for each in (each for each in kind.attributes.values() if each.link):
            if each.link not in kinds:
                problem = f"{each.id} links to {each.link}, which is no kind.{suggest(str(each.link), kinds)}"
                raise Fault(f"kinds.{kind.id}: {problem}", text=each.link)
            if each.own and (kinds[each.link].count or [*kinds].index(each.link) <= [*kinds].index(kind.id)):
                raise Fault(
                    f"kinds.{each.link} is owned, so it has no `count` and stands after its owner", "kinds", each.link
                )
            if not each.own and kinds[each.link].count <= each.some[1] + 1:
                raise Fault(
                    f"kinds.{each.link} needs a larger `count`, for {each.id} to choose from", "kinds", each.link
                )
            most[each.link] += most[kind.id] * each.some[1] * each.own
    if sum(most.values()) > _MOST_THINGS:
        raise Fault(f"kinds: there could be {sum(most.values())} things, and a web holds {_MOST_THINGS}", "kinds")
    return kinds


def _kind(name: str, file: KindFile, language: Language) -> Kind:
    if file.like not in _trivia():
        raise ValueError(f"`like` is one of {', '.join(_trivia())}")
    patterns = () if file.names == [PERSON] else tuple(map(Words.parse, file.names))
    if any(side[0].count("_") != 1 for pattern in patterns for side in pattern):
        raise ValueError(f"`names` is `{PERSON}`, or patterns that each have one _ in each language")
    if any(re.search(r"[^\W_]_|_[^\W_]", pattern.en[0]) for pattern in patterns):
        raise ValueError("in an English name, the _ is a word of its own")
    attributes = [parse_attribute(*each, language) for each in (*file.has.items(), *_trivia()[file.like].items())]
    names = [label.lower() for each in attributes for label in each.names.both(language)]
    if twice := [label for label in names if names.count(label) > 1]:
        raise ValueError(f"two attributes are called {twice[0]} (every {file.like} has some of its own)")
    return Kind(name, Words.parse(file.called), patterns, file.like, file.count, {each.id: each for each in attributes})


@cache
def _trivia() -> dict[str, dict[str, Any]]:
    return read_yaml(Path(__file__).with_name("trivia.yaml"), RootModel[dict[str, dict[str, Any]]]).root
