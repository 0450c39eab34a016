"""The structured arguments of the tools."""

from typing import Annotated

from pydantic import Field

from longwatch.world import Form, Name

MAX_PASSENGERS = 9


class Passenger(Form):
    name: Name
    id_number: Annotated[str, Field(max_length=40, description="Only if the operator requires an ID.")] = ""
    student: bool = False


Passengers = Annotated[list[Passenger], Field(min_length=1, max_length=MAX_PASSENGERS)]
