"""Structured arguments, and the lenient reading of names."""

import re
from typing import Annotated

from pydantic import Field, StringConstraints

from longwatch.world import Day, Form

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


class Room(Form):
    room_type: Name
    guests: Annotated[list[Name], Field(min_length=1, max_length=10, description="Everyone who sleeps in it.")]


class Guest(Form):
    name: Name
    passport_number: Name
    birth_date: Day


Rooms = Annotated[list[Room], Field(min_length=1, max_length=8)]


def squeezed(text: str) -> str:
    return "".join(_words(text))


def same_name(one: str, other: str) -> bool:
    return squeezed(one) == squeezed(other) or sorted(_words(one)) == sorted(_words(other))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
