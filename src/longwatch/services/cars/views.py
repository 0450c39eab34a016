"""How the catalogue is shown."""

from collections.abc import Sequence

from longwatch.world import Result

from .records import Branch, Line, Offer, Plan
from .rules import hours_of


def show_branch(branch: Branch) -> Result:
    return {
        "branch_id": branch.id,
        "name": branch.name,
        "city": branch.city,
        "address": branch.address or None,
        "hours": hours_of(branch),
        "key_drop": branch.key_drop,
    }


def show_car(offer: Offer) -> Result:
    shown = ("model", "seats", "bags", "gearbox", "energy", "range_km", "daily", "deposit")
    return {"offer_id": offer.id, **{key: getattr(offer, key) for key in shown}}


def show_plan(plan: Plan) -> Result:
    return {
        "plan_id": plan.id,
        "name": plan.name,
        "daily": plan.daily,
        "excess": plan.excess,
        "exclusions": plan.exclusions,
    }


def show_lines(lines: Sequence[Line]) -> list[Result]:
    return [{"item": each.item, "amount": each.amount} for each in lines]
