"""What a seed draws for a session, and the templates that use it."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from itertools import product
from random import Random
from typing import TYPE_CHECKING, Any

from longwatch.tracks.dates import written_date
from longwatch.tracks.faults import Fault
from longwatch.world import suggest
from longwatch.world.clock import MONTHS

if TYPE_CHECKING:
    from jinja2 import Environment, Template

Picks = Mapping[str, int]
"""For each name that is drawn, which of its options."""

MOST_READINGS = 5_000


def _figure(value: float, places: int = 0) -> str:
    """Rounded as people round, with thousands marked."""
    return f"{Decimal(str(round(value, 9))).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP):,}"


def _spoken(day: str) -> str:
    """Not strftime, whose names follow the host's locale."""
    parsed = written_date(day)
    return f"{parsed.day} {MONTHS[parsed.month - 1]}"


_FILTERS: dict[str, Any] = {
    "n": _figure,
    "ceil": lambda value: math.ceil(round(value, 9)),
    "day": _spoken,
    "ri": lambda day: "{0.month}月{0.day}日".format(written_date(day)),
    "plus": lambda day, count: str(written_date(day) + timedelta(count)),
}


def _tidy(value: Any) -> Any:
    return f"{round(value, 6):f}".rstrip("0").rstrip(".") if isinstance(value, float) else value


@cache
def _environment() -> Environment:
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    made = ImmutableSandboxedEnvironment(undefined=StrictUndefined, keep_trailing_newline=True, finalize=_tidy)
    made.filters |= _FILTERS
    del made.filters["random"], made.globals["lipsum"]
    return made


@cache
def _compiled(text: str) -> tuple[Template, frozenset[str]]:
    from jinja2 import nodes

    tree = _environment().parse(text)
    return _environment().from_string(tree), frozenset(name.name for name in tree.find_all(nodes.Name))


@cache
def _expression(text: str) -> Any:
    return _environment().compile_expression(text, undefined_to_none=False)


def _is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


class Draws:
    """The names that a session's texts may use: its own, and those of the sessions that it depends on."""

    def __init__(self, owner: str, draws: Mapping[str, Sequence[Any]], let: Mapping[str, str], earlier: list[Draws]):
        self._groups: dict[tuple[str, ...], str] = {key: by for each in earlier for key, by in each._groups.items()}
        self.options: dict[str, Sequence[Any]] = {key: of for each in earlier for key, of in each.options.items()}
        self._let: dict[str, str] = {key: text for each in earlier for key, text in each._let.items()}
        for key, options in draws.items():
            names = tuple(name.strip() for name in key.split(","))
            if len(names) > len(options):
                raise Fault(f"draws: {key} needs {len(names)} options or more", "draws", key)
            self._require_new(names)
            self._groups[names] = owner
            self.options |= dict.fromkeys(names, options)
        self._require_new(let)
        self._let |= let
        self._readings: dict[str, list[tuple[str, Picks]]] = {}

    def _require_new(self, names: Collection[str]) -> None:
        for name in names:
            if not name.isidentifier() or name in self.options or name in self._let:
                raise Fault(
                    f"{name!r} cannot be drawn: it is taken, here or earlier, or is not a plain name", text=name
                )

    def pick(self, key: str) -> Picks:
        """Names that share their options never draw the same one."""
        picks: dict[str, int] = {}
        for names, owner in self._groups.items():
            chosen = Random(f"{key}:{owner}:{names[0]}").sample(range(len(self.options[names[0]])), len(names))
            picks |= zip(names, chosen, strict=True)
        return picks

    def names_in(self, text: str) -> set[str]:
        """The draws that a text depends on."""
        used = set(_compiled(text)[1]) if _is_template(text) else set()
        for name, expression in reversed(self._let.items()):
            if name in used:
                used |= _compiled(f"{{{{ {expression} }}}}")[1]
        return used & self.options.keys()

    def values(self, picks: Picks) -> dict[str, Any]:
        """A draw that is not among the picks takes its first option."""
        values = {name: options[picks.get(name, 0)] for name, options in self.options.items()}
        for name, expression in self._let.items():
            with _blamed(expression, values):
                values[name] = _expression(expression)(values)
        return values

    def readings(self, text: str) -> list[tuple[str, Picks]]:
        """Every way in which a text can come out, each with the picks that give it."""
        if text not in self._readings:
            self._readings[text] = [(render(text, self.values(picks)), picks) for picks in self._possible(text)]
        return self._readings[text]

    def _possible(self, text: str) -> Iterator[Picks]:
        names = sorted(self.names_in(text))
        if math.prod(len(self.options[name]) for name in names) > MOST_READINGS:
            raise ValueError(f"one text can come out in over {MOST_READINGS:,} ways, by {', '.join(names)}")
        for chosen in product(*(range(len(self.options[name])) for name in names)):
            yield dict(zip(names, chosen, strict=True))


def render(value: Any, values: Mapping[str, Any]) -> Any:
    """Every text in it, filled in."""
    if isinstance(value, dict):
        return {key: render(each, values) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [render(each, values) for each in value]
    if not (isinstance(value, str) and _is_template(value)):
        return value
    with _blamed(value, values):
        return _compiled(value)[0].render(values)


@contextmanager
def _blamed(text: str, values: Mapping[str, Any]) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # A template can raise anything.
        unknown = re.fullmatch(r"'(\w+)' is undefined", str(error))
        hint = suggest(unknown[1], values) if unknown else ""
        raise Fault(f"{error}{'.' * bool(hint)}{hint}", text=text) from None
