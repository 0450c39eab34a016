"""Exact amounts of one currency."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import total_ordering

DECIMALS = dict.fromkeys(("CNY", "USD", "EUR", "GBP", "HKD", "CAD", "AUD", "NZD", "SGD"), 2) | {"JPY": 0, "KRW": 0}


def _whole(value: Decimal) -> int:
    return int(value.to_integral_value(ROUND_HALF_UP))


@total_ordering
@dataclass(frozen=True, slots=True)
class Money:
    """A whole number of a currency's smallest unit. Mixing currencies raises ValueError."""

    minor: int
    currency: str

    @classmethod
    def of(cls, amount: Decimal | int | str, currency: str) -> Money:
        """From major units (yuan, dollars), rounded half up."""
        if currency not in DECIMALS:
            raise ValueError(f"money is an amount and then one of {', '.join(DECIMALS)}, not {currency!r}")
        return cls(_whole(Decimal(amount).scaleb(DECIMALS[currency])), currency)

    @classmethod
    def parse(cls, text: str) -> Money:
        """The inverse of `str`."""
        amount, currency = text.split()
        return cls.of(amount, currency)

    @classmethod
    def total(cls, amounts: Iterable[Money], currency: str) -> Money:
        return sum(amounts, cls(0, currency))

    @property
    def amount(self) -> Decimal:
        return Decimal(self.minor).scaleb(-DECIMALS[self.currency])

    def share(self, percent: int) -> Money:
        """So many per cent of the amount, rounded half up."""
        return self * (Decimal(percent) / 100)

    def _minor_of(self, other: Money) -> int:
        if other.currency != self.currency:
            raise ValueError(f"cannot mix {self.currency} and {other.currency}")
        return other.minor

    def __add__(self, other: Money) -> Money:
        return Money(self.minor + self._minor_of(other), self.currency)

    def __sub__(self, other: Money) -> Money:
        return Money(self.minor - self._minor_of(other), self.currency)

    def __mul__(self, factor: int | Decimal) -> Money:
        return Money(_whole(Decimal(self.minor) * factor), self.currency)

    def __neg__(self) -> Money:
        return Money(-self.minor, self.currency)

    def __abs__(self) -> Money:
        return Money(abs(self.minor), self.currency)

    def __lt__(self, other: Money) -> bool:
        return self.minor < self._minor_of(other)

    def __bool__(self) -> bool:
        return self.minor != 0

    def __str__(self) -> str:
        return f"{self.amount} {self.currency}"
