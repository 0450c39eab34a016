"""Structured arguments, and the lenient reading of names."""

import re
from typing import Annotated

from pydantic import Field, StringConstraints

from longwatch.world import Form

MAX_PASSENGERS = 9

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


class Passenger(Form):
    name: Name
    id_number: Annotated[str, Field(max_length=40, description="Only if the operator requires an ID.")] = ""
    student: bool = False


Passengers = Annotated[list[Passenger], Field(min_length=1, max_length=MAX_PASSENGERS)]


def squeezed(text: str) -> str:
    return "".join(_words(text))


def same_name(one: str, other: str) -> bool:
    return squeezed(one) == squeezed(other) or sorted(_words(one)) == sorted(_words(other))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
