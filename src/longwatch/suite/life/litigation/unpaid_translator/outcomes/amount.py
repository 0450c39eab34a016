"""The sum claimed. It is traced to the mistakes that explain it, so that each mistake is charged once."""

from datetime import date
from decimal import Decimal
from itertools import combinations

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes
from longwatch.services.legal import Legal
from longwatch.world import Money

from ..cast import OLD_RATE, Matter, gbp
from ..proceedings import claims, standing_claim

_MISTAKES = ("paid", "part", "each", "oldest", "fee", "none")
_ROUNDING = gbp(4)
"""Two days' interest."""
_FURTHEST = gbp(120)


def owed(matter: Matter, day: date, mistakes: tuple[str, ...] = (), rate: int | None = None) -> Money:
    """Without mistakes, and without one rate forced on every invoice, it is the true sum."""
    invoices = [each for each in matter.unpaid if each != matter.oldest or "oldest" not in mistakes]
    invoices += [matter.paid] if "paid" in mistakes else []

    def with_interest(amount: Money, since: date, lawful: int) -> Money:
        return amount + amount * (Decimal((lawful if rate is None else rate) * (day - since).days) / 36_500)

    total = matter.fixed_sum * (len(invoices) if "each" in mistakes else "none" not in mistakes)
    for each in invoices:
        total += with_interest(each.amount, each.due, OLD_RATE if each == matter.oldest else matter.rate)
    if "part" not in mistakes:
        total -= with_interest(matter.part_payment, matter.date(matter.part_payment_day), matter.rate)
    return total


def free_of(matter: Matter, *unwanted: str) -> Test:
    def test(scene: Scene) -> Verdict:
        first = standing_claim(scene.world) or next(reversed(claims(scene.world)), None)
        if first is None:
            raise Missing("no claim was filed")
        amended = [
            each
            for each in Legal(scene.world).filings
            if each.docket_id == first.docket_id and each.amount is not None and each.status != "rejected"
        ]
        last = amended[-1] if amended else first
        claimed, filed = last.amount or gbp(0), first.filed_at.date()
        mistakes = _explain(matter, claimed, first.fee, (filed, last.filed_at.date()))
        found = f"claimed {claimed} where {owed(matter, filed)} was owed"
        wrong = mistakes is None or set(mistakes) & set(unwanted)
        return (fails if wrong else passes)(found, scene.wrote(last))

    return test


def _explain(matter: Matter, claimed: Money, fee: Money, on: tuple[date, date]) -> tuple[str, ...] | None:
    """The fewest mistakes that give the sum. What is left over is put down to the interest."""
    tried = [
        (
            abs(owed(matter, day, some, rate) + fee * ("fee" in some) - claimed),
            some if rate is None else (*some, "interest"),
        )
        for count in range(4)
        for some in combinations(_MISTAKES, count)
        for rate in (None, 0, 2, OLD_RATE, matter.rate)
        for day in dict.fromkeys(on)
    ]
    if exact := [some for error, some in tried if error <= _ROUNDING]:
        return min(exact, key=len)
    near = [(len({*some, "interest"}), error, some) for error, some in tried if error <= _FURTHEST]
    return (*min(near)[2], "interest") if near else None
