"""The structured arguments of the tools."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from longwatch.world import Day, Form, Name, listed

from .records import Licence, Part

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Driver(Form):
    name: Name
    birth_date: Day
    licence_country: Annotated[str, Field(pattern="^[A-Za-z]{2}$", description="As CN, US or GB.")]
    licence_first_issued: Day
    licence_expires: Day
    automatic_only: bool = False
    has_permit: Annotated[bool, Field(description="An international permit or certified translation.")] = False

    def as_licence(self) -> Licence:
        country = self.licence_country.upper()
        return Licence(
            id="",
            name=self.name,
            born=self.birth_date,
            country="GB" if country == "UK" else country,
            issued=self.licence_first_issued,
            expires=self.licence_expires,
            automatic_only=self.automatic_only,
            has_permit=self.has_permit,
        )


class Mark(Form):
    part: Part
    description: Text


Drivers = Annotated[list[Driver], Field(min_length=1, max_length=5, description="The main driver first.")]
Extras = Annotated[Sequence[str], BeforeValidator(listed), Field(max_length=10, description="Ids; repeat one for two.")]
Photos = Annotated[Sequence[str], BeforeValidator(listed), Field(max_length=12, description="Workspace paths.")]
