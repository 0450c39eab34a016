"""What things of one kind can have, as a storyline's file writes it. `docs/writing-searches.md` has the forms."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from longwatch.tracks.dates import written_date
from longwatch.tracks.faults import Fault
from longwatch.world import Language, suggest

from .graphs import Relation
from .graphs.units import UNITS, Unit

_NUMBER = r"-?\d+(?:\.\d+)?"
_RANGE = re.compile(rf"({_NUMBER})\.\.({_NUMBER})(?: by ({_NUMBER}))?(?: (\w+))?")
_DATE = r"\d{4}\D\d\d?\D\d\d?日?|\w+ \w+,? \d{4}"
_PERIOD = re.compile(rf"({_DATE}) ?\.\. ?({_DATE})")
_KEYS = ("of", "link", "own", "some", "also", "back")


class Words(NamedTuple):
    """Something's names in each language, the usual one first."""

    en: tuple[str, ...]
    zh: tuple[str, ...]

    @classmethod
    def parse(cls, text: object) -> Words:
        """From `price/cost | 售价/价格`, with the languages in either order. What has no Chinese serves for both."""
        sides = [tuple(name.strip() for name in side.split("/")) for side in str(text).split("|")]
        if not isinstance(text, (str, int)) or len(sides) > 2 or not all(map(all, sides)):
            raise ValueError(f"{text!r} is not of the form name/other name | 名称/别名")
        if re.search(r"\. |[;。、]", str(text)):
            raise ValueError(f"{text!r} holds a mark that pages use to end a sentence or to part a list")
        en, zh = sorted((sides[0], sides[-1]), key=_is_chinese)
        if en != zh and _is_chinese(en) == _is_chinese(zh):
            raise ValueError(f"{text!r} needs English on one side of the | and Chinese on the other")
        return cls(en, zh)

    def of(self, language: Language) -> tuple[str, ...]:
        return self.zh if language == "zh" else self.en

    def both(self, first: Language) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.of(first), *self.en, *self.zh)))


def _is_chinese(names: tuple[str, ...]) -> bool:
    return bool(re.search("[\u4e00-\u9fff]", names[0]))


@dataclass(frozen=True, slots=True)
class Attribute:
    id: str
    """Its first name in the storyline's language."""
    names: Words
    grid: tuple[Decimal, Decimal, Decimal] | None = None
    """The least, the most and the step."""
    unit: Unit | None = None
    period: tuple[date, date] | None = None
    code: str | None = None
    choices: tuple[Words, ...] = ()
    link: str | None = None
    own: bool = False
    """What it links to is made for this thing alone."""
    some: tuple[int, int] = (1, 1)
    also: tuple[str, ...] = ()
    back: tuple[str, ...] = ()

    @property
    def is_ordered(self) -> bool:
        return bool(self.grid or self.period)

    @property
    def is_bilingual(self) -> bool:
        return self.names.en != self.names.zh

    def relation(self, kind: str, language: Language) -> Relation:
        names = (*self.names.both(language), *self.also)
        return Relation(f"{kind}: {self.id}", names, self.back, reversible=self.link == kind)


def parse_attribute(key: str, value: Any, language: Language) -> Attribute:
    names = Words.parse(key)
    bare = Attribute(names.of(language)[0], names)
    try:
        if isinstance(value, (list, dict)):
            return _of_several(bare, {"of": value} if isinstance(value, list) else value, language)
        return _of_figures(bare, str(value))
    except ValueError as error:
        raise Fault(f"{bare.id}: {error}", "has", key) from None


def _of_figures(bare: Attribute, text: str) -> Attribute:
    if period := _PERIOD.fullmatch(text):
        first, last = map(written_date, period.groups())
        if first >= last:
            raise ValueError("the earlier date goes first")
        return replace(bare, period=(first, last))
    if text.startswith("code ") and text.count("~") >= 3:
        return replace(bare, code=text.removeprefix("code "))
    if not (found := _RANGE.fullmatch(text)):
        raise ValueError(f"{text!r} is not a range such as `10..90 by 5 kg`, two dates, or a code such as `code A~~~`")
    least, most, step = (Decimal(each or 1) for each in found.groups()[:3])
    if not 0 < step <= most - least:
        raise ValueError("a range goes upwards, by a step that fits into it")
    if found[4] and found[4] not in UNITS:
        raise ValueError(f"there is no unit {found[4]}.{suggest(found[4], UNITS) or ' Leave it out for a count.'}")
    return replace(bare, grid=(least, most, step), unit=UNITS.get(found[4]))


def _of_several(bare: Attribute, fields: dict[str, Any], language: Language) -> Attribute:
    if strays := [str(key) for key in fields if key not in _KEYS]:
        raise ValueError(f"there is no key {strays[0]}.{suggest(strays[0], _KEYS)}")
    if not (some := re.fullmatch(r"([1-9])(?:\.\.([1-9]))?", str(fields.get("some", 1)))):
        raise ValueError("`some` is a number from 1 to 9, or a range such as 1..3")
    least, most = sorted((int(some[1]), int(some[2] or some[1])))
    links = [str(fields[key]) for key in ("link", "own") if key in fields]
    if len(links) + ("of" in fields) != 1 or not isinstance(fields.get("of", []), list):
        raise ValueError("give one of `of` (a list), `link` and `own`")
    choices = tuple(map(Words.parse, fields.get("of", ())))
    if not links and len(set(choices)) <= most:
        raise ValueError("it needs more choices than a thing can have")
    also, back = (Words.parse(fields[key]).both(language) if key in fields else () for key in ("also", "back"))
    link = links[0] if links else None
    return replace(bare, choices=choices, link=link, own="own" in fields, some=(least, most), also=also, back=back)
