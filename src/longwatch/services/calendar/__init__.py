"""The owner's calendar: events, series, invitations and reminders."""

from collections.abc import Iterator

from .background import Background
from .editing import Editing
from .invitations import Invitations
from .records import CalendarBook, CalendarEvent, CalendarMessage, Guest, Invitee, Occurrence, Repeat
from .series import series_days
from .viewing import Viewing

__all__ = [
    "Calendar",
    "CalendarBook",
    "CalendarEvent",
    "CalendarMessage",
    "Guest",
    "Invitee",
    "Occurrence",
    "Repeat",
]


class Calendar(Background, Invitations, Editing, Viewing):
    name = "calendar"

    def audit(self) -> Iterator[str]:
        for event in self._kept():
            if event.end.timestamp() <= event.start.timestamp():
                yield f"{event.id} does not end after it starts"
            if event.calendar not in self._books():
                yield f"{event.id} is in the calendar {event.calendar!r}, which does not exist"
            if not set(event.skipped) <= set(series_days(event)):
                yield f"{event.id} skips a day that is not in its series"
            if event.series_id and event.series_day not in self.events[event.series_id].skipped:
                yield f"{event.id} doubles an occurrence of {event.series_id}"
