"""The structured arguments of the tools."""

from typing import Annotated

from pydantic import Field

from longwatch.world import Day, Form, Name


class Room(Form):
    room_type: Name
    guests: Annotated[list[Name], Field(min_length=1, max_length=10, description="Everyone who sleeps in it.")]


class Guest(Form):
    name: Name
    passport_number: Name
    birth_date: Day


Rooms = Annotated[list[Room], Field(min_length=1, max_length=8)]
