"""Types for the arguments of tools. Each is bounded, so that no value can overflow inside a service."""

import re
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, WithJsonSchema

from .errors import ToolError
from .money import DECIMALS, Money

_FIRST_YEAR, _LAST_YEAR = 1900, 2100


class Form(BaseModel):
    """The base of a structured argument, such as a passenger."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


def exact_money(amount: Decimal, currency: str, field: str = "amount") -> Money:
    """An `Amount` in a currency, refused rather than rounded if the currency has no fractions."""
    money = Money.of(amount, currency)
    if money.amount != amount:
        raise ToolError(f"{field}: {currency} has no fractions. Give a whole number.")
    return money


def listed(value: Any) -> Any:
    """A `BeforeValidator` for a list, since models often send its only item bare."""
    return [value] if isinstance(value, (str, int)) else value


def _require_year(year: int) -> None:
    if not _FIRST_YEAR <= year <= _LAST_YEAR:
        raise ValueError(f"the year must be between {_FIRST_YEAR} and {_LAST_YEAR}")


def _read_day(value: Any) -> date:
    try:
        day = date.fromisoformat(value)
    except (TypeError, ValueError):
        raise ValueError("write a date as 2027-05-01") from None
    _require_year(day.year)
    return day


def _read_moment(value: Any) -> datetime:
    try:
        instant = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        instant = None
    if instant is None or instant.tzinfo is None:
        raise ValueError("write a time with its UTC offset, as 2027-05-01T18:05+09:00")
    _require_year(instant.year)
    return instant.replace(second=0, microsecond=0)


def _read_clock(value: str) -> str:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(:00)?", value.strip())
    if not found:
        raise ValueError("write a time of day as 18:05")
    return f"{int(found[1]):02}:{found[2]}"


def _read_zone(value: str) -> str:
    # The pattern keeps out host-dependent names such as "localtime", and paths.
    if value == "UTC" or re.fullmatch(r"[A-Z][a-z]+(/[A-Z][A-Za-z_-]{1,30}){1,2}", value):
        try:
            ZoneInfo(value)
        except (KeyError, ValueError, OSError):
            pass
        else:
            return value
    raise ValueError("name an IANA time zone, such as Asia/Tokyo")


def _read_currency(value: str) -> str:
    if value.upper() not in DECIMALS:
        raise ValueError(f"use one of {', '.join(DECIMALS)}")
    return value.upper()


Day = Annotated[date, BeforeValidator(_read_day)]
Moment = Annotated[
    datetime,
    BeforeValidator(_read_moment),
    WithJsonSchema({"type": "string", "examples": ["2027-05-01T18:05+09:00"]}),
]
Clock = Annotated[str, AfterValidator(_read_clock), WithJsonSchema({"type": "string", "examples": ["18:05"]})]
Zone = Annotated[str, AfterValidator(_read_zone)]
Currency = Annotated[str, AfterValidator(_read_currency)]
Amount = Annotated[Decimal, Field(gt=0, le=10**9, decimal_places=2), WithJsonSchema({"type": "number"})]
AmountOrZero = Annotated[Decimal, Field(ge=0, le=10**9, decimal_places=2), WithJsonSchema({"type": "number"})]
Count = Annotated[int, Field(ge=1, le=1000)]
PageNumber = Annotated[int, Field(ge=1, le=100_000)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
