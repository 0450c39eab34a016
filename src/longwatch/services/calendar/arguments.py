"""The bounded argument types of the calendar tools."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, TypeAdapter, WithJsonSchema

from longwatch.world import Day, Form, Moment, Weekday, listed, split_sender

from .records import Frequency, Repeat, When
from .series import MAX_OCCURRENCES

_DAY: TypeAdapter[When] = TypeAdapter(Day)
_MOMENT: TypeAdapter[When] = TypeAdapter(Moment)


def _read_when(value: Any) -> When:
    text = str(value).strip()
    return (_DAY if len(text) <= len("2027-05-01") else _MOMENT).validate_python(text)


def _read_address(line: str) -> str:
    address = split_sender(line)[1]
    if not re.fullmatch(r"[\w.+'%=-]+@[\w-]+(\.[\w-]+)+", address):
        raise ValueError("write an address as name@host.example")
    return address


def _read_title(text: str) -> str:
    if not text.strip():
        raise ValueError("it cannot be empty")
    return " ".join(text.split())


DayOrMoment = Annotated[
    When,
    PlainValidator(_read_when),
    WithJsonSchema({"type": "string", "examples": ["2027-05-01T18:05+09:00", "2027-05-01"]}),
]
Line = Annotated[str, Field(max_length=300)]
Title = Annotated[Line, AfterValidator(_read_title)]
Text = Annotated[str, Field(max_length=4_000)]
Addresses = Annotated[
    tuple[Annotated[Line, AfterValidator(_read_address)], ...], Field(max_length=30), BeforeValidator(listed)
]
Reminders = Annotated[
    tuple[Annotated[int, Field(ge=0, le=60 * 24 * 60)], ...], Field(max_length=3), BeforeValidator(listed)
]


class RepeatForm(Form):
    frequency: Frequency
    interval: Annotated[int, Field(ge=1, le=60)] = 1
    weekdays: Annotated[tuple[Weekday, ...], Field(max_length=7)] = ()
    until: Day | None = None
    count: Annotated[int, Field(ge=1, le=MAX_OCCURRENCES)] | None = None

    def rule(self) -> Repeat:
        return Repeat(**self.model_dump())
