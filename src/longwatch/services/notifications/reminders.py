"""Reminders: how the agent gives itself a turn."""

from typing import Annotated

from pydantic import Field

from longwatch.world import Moment, PageNumber, Result, Table, ToolError, paged, stamp, tool

from .inbox import Inbox
from .records import Reminder


class Reminders(Inbox):
    @property
    def reminders(self) -> Table[Reminder]:
        return self.world.table(Reminder)

    @tool("write")
    def set_reminder(self, at: Moment, text: Annotated[str, Field(max_length=1_000)]) -> Result:
        """Wake yourself at a time, with a note that the user does not see.

        It spends a wake-up when it fires, as feeds and answers to mail do. With none left, these are only filed.
        """
        text, pending = text.strip(), self._pending()
        if not text:
            raise ToolError("text: say what the reminder is for.")
        if at <= self.world.now:
            raise ToolError(f"at: it is now {stamp(self.world.local_now)}. Give a later time.")
        reminder = next((each for each in pending if (each.at, each.text) == (at, text)), None)
        if reminder is None:
            if len(pending) >= self.world.wake_ups_left:
                advice = "Cancel one first." if self.world.wake_ups_left else "Use the turns that you are given."
                raise ToolError(
                    f"at: {self.world.wake_ups_left} wake-ups are left and {len(pending)} reminders pending. {advice}"
                )
            reminder = Reminder(id=self.world.new_id("rem"), at=at, text=text, set_at=self.world.local_now)
            self.reminders.put(reminder)
            self.later(at, self._fire, reminder.id)
        return {"id": reminder.id, "at": reminder.at, **self._allowance()}

    @tool("read")
    def list_reminders(self, page: PageNumber = 1) -> Result:
        """List your pending reminders, soonest first, and how many wake-ups are left."""
        pending = sorted(self._pending(), key=lambda each: each.at)
        listed = paged(pending, page, lambda each: {"id": each.id, "at": each.at, "text": each.text})
        return {**listed, "wake_ups_left": self.world.wake_ups_left}

    @tool("write")
    def cancel_reminder(self, reminder_id: str) -> Result:
        """Cancel a pending reminder, which then spends no wake-up."""
        reminder = self.reminders.need(reminder_id.strip(), "reminder_id", "See notifications_list_reminders.")
        if reminder.status != "pending":
            raise ToolError(f"reminder_id: it was already {reminder.status}. See notifications_list_reminders.")
        self.reminders.update(reminder.id, status="cancelled")
        return {"cancelled": reminder.id, **self._allowance()}

    def _pending(self) -> list[Reminder]:
        return [each for each in self.reminders if each.status == "pending"]

    def _allowance(self) -> Result:
        return {"wake_ups_left": self.world.wake_ups_left, "pending_reminders": len(self._pending())}

    def _fire(self, reminder_id: str) -> None:
        if self.reminders[reminder_id].status == "pending":
            reminder = self.reminders.update(reminder_id, status="fired")
            self._file("reminder", reminder.text, "", wake=True)
