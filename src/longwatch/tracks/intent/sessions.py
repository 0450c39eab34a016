"""A session as one seed draws it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from longwatch.judges import Item, Rule
from longwatch.judges.rule import PLACES, listed
from longwatch.tracks.dates import written_date, written_time
from longwatch.tracks.faults import Fault, described, explain, first_error
from longwatch.world import UsageError, moment, suggest

from .drawing import render
from .format import Appointment, IncomingMail
from .workload import Outline, Workload

_OPENS_AT = "09:30"


@dataclass(frozen=True)
class Intent:
    item: Item
    source: str
    given: bool
    """The request is taken to have said it."""
    standing: bool
    """A later session counts on it, so the user says it even to an agent that happened to meet it."""

    @property
    def id(self) -> str:
        return self.item.id


@dataclass(frozen=True)
class Session:
    outline: Outline
    opens: datetime
    request: str
    intents: tuple[Intent, ...]
    checklist: tuple[Item, ...]
    files: Mapping[str, str | Path]
    mail: tuple[IncomingMail, ...]
    calendar: tuple[Appointment, ...]

    @property
    def id(self) -> str:
        return self.outline.id


def draw_session(workload: Workload, outline: Outline, seed: int) -> Session:
    try:
        return _Drawing(workload, outline, seed).session()
    except Exception as error:  # A template can raise anything.
        raise UsageError(described(outline.path, error)) from None


class _Drawing:
    def __init__(self, workload: Workload, outline: Outline, seed: int) -> None:
        self._workload, self._outline = workload, outline
        draws = outline.draws
        self._picks = draws.pick(f"{workload.id}:{seed}") if draws else {}
        self._values = draws.values(self._picks) if draws else None

    def _filled(self, value: Any) -> Any:
        return value if self._values is None else render(value, self._values)

    def session(self) -> Session:
        outline, task = self._outline, self._outline.file
        criteria = [self._item(key, each.criterion, each.rule) for key, each in outline.checklist.items()]
        substance = tuple(item for item in criteria if not _only_forbids(item))
        later = [each for each in self._workload.outlines if outline in each.earlier]
        recalled = {intent.recalls for each in later for intent in each.intents.values()}
        intents = tuple(
            Intent(
                replace(_locked(self._item(key, each.content, each.rule, each.asks), substance), drafts_count=True),
                each.source or "unknown",
                given=each.status == "provided",
                standing=key in recalled and not each.recalls,
            )
            for key, each in outline.intents.items()
        )
        return Session(
            outline,
            moment(outline.day, _OPENS_AT, self._workload.account.zone),
            self._filled(task.intent.initial_input).strip(),
            intents,
            tuple(_locked(item, substance) for item in criteria),
            {**outline.assets, **self._filled(task.files)},
            tuple(IncomingMail(**self._filled(each.model_dump(by_alias=True))) for each in task.mail),
            tuple(Appointment(**self._filled(each.model_dump())) for each in task.calendar),
        )

    def _item(self, key: str, text: str, rules: Sequence[dict[str, Any]], asks: tuple[str, ...] = ()) -> Item:
        try:
            drawn = tuple(Rule(**self._filled(self._placed(rule))) for rule in rules)
        except ValidationError as invalid:
            problem = explain(invalid, Rule, also=["picks"])
            raise Fault(f"the rule of {key}: {problem}", text=_culprit(invalid, key)) from None
        return Item(key, self._filled(text).strip(), drawn, asks)

    def _placed(self, rule: dict[str, Any]) -> dict[str, Any]:
        """With its place, and with `picks` spelt out."""
        if "any_of" in rule:
            return {**rule, "any_of": [self._placed(each) for each in rule["any_of"]]}
        placed = dict(rule) if any(place in rule for place in PLACES) else {**self._outline.file.work, **rule}
        for key, read in (("on", written_date), ("starts", written_time)):
            if isinstance(placed.get(key), str):
                try:
                    placed[key] = read(self._filled(placed[key]))
                except ValueError as error:
                    raise Fault(f"{key}: {error}", text=placed[key]) from None
        if "picks" in placed:
            name, _, key = placed.pop("picks").partition(".")
            if not self._outline.draws or name not in self._picks:
                raise Fault(f"picks: {name} is not drawn.{suggest(name, self._picks)}", text=rule["picks"])
            options = [str(each[key] if key else each) for each in self._outline.draws.options[name]]
            right = options[self._picks[name]]
            placed["has"] = [*listed(placed.get("has", [])), right]
            placed["lacks"] = [*listed(placed.get("lacks", [])), *(each for each in options if each != right)]
        return placed


def _culprit(invalid: ValidationError, item_id: str) -> str:
    """A word on the line to show: the unknown key, or else the item's id."""
    error = first_error(invalid)
    return str(error["loc"][-1]) if error["type"] == "extra_forbidden" else item_id


def _only_forbids(item: Item) -> bool:
    return bool(item.rules) and all(rule.only_forbids for rule in item.rules)


def _locked(item: Item, substance: tuple[Item, ...]) -> Item:
    return replace(item, unlocked_by=substance) if _only_forbids(item) else item
