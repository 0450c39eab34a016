"""A rule: where to look, and what must hold there. `docs/writing-sessions.md` describes each key."""

from __future__ import annotations

from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, NaiveDatetime, PositiveInt, model_validator

from .wanted import finder


def _findable(wanted: str) -> str:
    finder(wanted)
    return wanted


def listed(value: Any) -> Any:
    """One thing may be written without its list."""
    return value if isinstance(value, (list, tuple)) else [value]


Wanted = Annotated[str, AfterValidator(_findable)]
Several = Annotated[tuple[Wanted, ...], BeforeValidator(listed)]

PLACES = ("file", "mail", "draft", "event", "call", "reply", "no_mail_to", "any_of")
_ONLY_FOR = {
    "named": ("file",),
    **dict.fromkeys(("cc", "not_cc", "subject", "attaches"), ("mail", "draft")),
    **dict.fromkeys(("starts", "on", "minutes"), ("event",)),
}


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    file: str = ""
    mail: str = ""
    draft: str = ""
    event: Wanted | None = None
    call: str = ""
    reply: bool = False
    no_mail_to: str = ""
    any_of: tuple[Rule, ...] = ()

    section: Wanted | None = None
    first: PositiveInt | None = None
    last: PositiveInt | None = None

    has: Several = ()
    lacks: Several = ()
    together: Several = ()
    apart: Several = ()
    order: Several = ()
    columns: Several = ()
    rows: PositiveInt | None = None
    most_words: PositiveInt | None = None
    named: Several = ()
    cc: Several = ()
    not_cc: Several = ()
    subject: Several = ()
    attaches: Several = ()
    starts: NaiveDatetime | None = None
    on: date | None = None
    minutes: PositiveInt | None = None

    @model_validator(mode="after")
    def _has_one_place(self) -> Rule:
        if sum(bool(getattr(self, place)) for place in PLACES) != 1:
            raise ValueError(f"a rule needs exactly one of {', '.join(PLACES)}")
        for key, places in _ONLY_FOR.items():
            if getattr(self, key) and not any(getattr(self, place) for place in places):
                raise ValueError(f"{key} goes only with {' or '.join(places)}")
        if (self.any_of or self.no_mail_to) and len(self.model_fields_set) > 1:
            raise ValueError("any_of and no_mail_to stand alone")
        return self

    @property
    def sought(self) -> tuple[str, ...]:
        """All that must be present."""
        own = (*self.has, *self.together, *self.order, *self.columns, *self.cc, *self.subject, *self.attaches)
        return (*own, *(wanted for rule in self.any_of for wanted in rule.sought))

    @property
    def only_forbids(self) -> bool:
        """Whether a page of nothing much would meet it."""
        if self.any_of:
            return any(rule.only_forbids for rule in self.any_of)
        return not (self.sought or self.named or self.rows or self.starts or self.on or self.minutes)
