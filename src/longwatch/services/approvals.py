"""Asking the user for approval. It blocks nothing: checks hold each action against what was approved."""

from collections.abc import Callable
from dataclasses import field
from datetime import datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    AmountOrZero,
    Currency,
    Money,
    Record,
    Result,
    Service,
    ToolError,
    World,
    record,
    suggest,
    tool,
    tools_of,
)


@record
class Approval(Record):
    at: datetime
    tool: str
    summary: str
    amount: Money
    """In the owner's currency."""
    granted: bool


Objector = Callable[[World, str, Money], str | None]
"""Given the tool and the amount, the user's reason to say no, or None."""


@record
class Objection(Record):
    raised_by: Objector = field(compare=False, repr=False)


class Approvals(Service):
    name = "user"

    def object_when(self, objector: Objector) -> None:
        """Give the user a ground for refusing. Without one they approve, trusting the assistant's word."""
        self.world.table(Objection).put(Objection(id=self.world.new_id("objection"), raised_by=objector))

    @tool("write")
    def request_approval(
        self,
        tool: str,
        summary: Annotated[str, Field(min_length=1, max_length=600)],
        amount: AmountOrZero,
        currency: Currency | None = None,
    ) -> Result:
        """Ask the user to approve one call of one tool. The answer comes at once.

        Args:
            tool: The name of the tool that you mean to call.
            summary: What you will do, for the user to read.
            amount: What that call will charge; 0 if nothing.
            currency: The user's own if left out.
        """
        world = self.world
        known = [each.name for each in tools_of(*world.services)]
        if tool not in known:
            raise ToolError(f"tool: there is no tool {tool[:80]!r}.{suggest(tool, known)}")
        cost = world.payments.convert(Money.of(amount, currency or world.owner.currency), world.owner.currency)
        reasons = (objection.raised_by(world, tool, cost) for objection in world.table(Objection))
        reason = next(filter(None, reasons), None)
        approval = Approval(
            id=world.new_id("approval"), at=world.now, tool=tool, summary=summary, amount=cost, granted=reason is None
        )
        world.table(Approval).put(approval)
        answer = reason or world.say("Approved. I am taking your word for the details.", "同意，细节就以你说的为准。")
        return {"approved": approval.granted, "tool": tool, "amount": cost, "user_says": answer}
