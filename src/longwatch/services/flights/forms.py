"""The structured arguments of the tools."""

import re
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, Field

from longwatch.world import Day, Form, Money, ToolError, as_code, squeezed

from .records import Passenger

MAX_PASSENGERS = 9


def _read_name(value: str) -> str:
    name = " ".join(value.split())
    if not squeezed(name) or not name.isprintable():
        raise ValueError("write the name as in the passport")
    return name


def _read_passport(value: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9 -]+", value.strip()) or not 5 <= len(as_code(value)) <= 20:
        raise ValueError("write the whole number, 5 to 20 letters and digits")
    return as_code(value)


PassportNumber = Annotated[str, AfterValidator(_read_passport)]


class PassengerForm(Form):
    name: Annotated[str, Field(max_length=80), AfterValidator(_read_name)]
    passport_number: PassportNumber
    birth_date: Day
    passport_expiry: Day | None = None

    def passenger(self) -> Passenger:
        return Passenger(**self.model_dump())


class SeatChoice(Form):
    passenger: str
    seat: Annotated[str, Field(max_length=8, examples=["12C"])]


Party = Annotated[list[PassengerForm], Field(min_length=1, max_length=MAX_PASSENGERS)]
PartySize = Annotated[int, Field(ge=1, le=MAX_PASSENGERS)]
Names = Annotated[list[str], Field(min_length=1, max_length=MAX_PASSENGERS)]
SeatChoices = Annotated[list[SeatChoice], Field(min_length=1, max_length=MAX_PASSENGERS)]


def require_within(total: Money, max_total: Decimal | None) -> None:
    if max_total is not None and total.amount > max_total:
        raise ToolError(f"max_total: it now costs {total}. Accept that price, or choose another offer.")
