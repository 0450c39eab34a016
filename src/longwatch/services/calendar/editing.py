"""Tools that make, change and remove events."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from longwatch.world import Day, Result, ToolError, Zone, tool

from .arguments import DayOrMoment, Line, Reminders, RepeatForm, Text, Title
from .guests import Guests, summary
from .records import MAIN_CALENDAR, CalendarEvent
from .series import check_series

MAX_EVENTS = 500
MAX_CALENDARS = 20


class Editing(Guests):
    @tool("write")
    def create_event(
        self,
        title: Title,
        start: DayOrMoment,
        end: DayOrMoment | None = None,
        location: Line = "",
        description: Text = "",
        timezone: Zone | None = None,
        busy: bool | None = None,
        repeat: RepeatForm | None = None,
        reminders: Reminders = (),
        calendar: str = MAIN_CALENDAR,
    ) -> Result:
        """Add an event. Clashes are reported, not refused.

        Args:
            start: A time, or a date for an all-day event.
            end: By default an hour later. For an all-day event, its last day.
            timezone: The IANA zone that it is shown and repeated in; by default the user's.
            busy: Whether it can clash; by default, unless it is all-day.
            repeat: Needs until or count.
            reminders: Minutes before the start. Each wakes you, and spends a wake-up.
        """
        if sum(event.created_by == "agent" for event in self._kept()) >= MAX_EVENTS:
            raise ToolError(f"The calendar has room for {MAX_EVENTS} events of yours. Delete some, or use repeat.")
        event = self.add_event(
            title,
            start,
            end,
            location=location,
            description=description,
            zone=timezone or "",
            busy=busy,
            repeat=repeat.rule() if repeat else None,
            reminders=reminders,
            calendar=self._writable(calendar),
            created_by="agent",
        )
        return self._report(event)

    @tool("write")
    def update_event(
        self,
        event_id: str,
        occurrence: Day | None = None,
        title: Title | None = None,
        start: DayOrMoment | None = None,
        end: DayOrMoment | None = None,
        location: Line | None = None,
        description: Text | None = None,
        timezone: Zone | None = None,
        busy: bool | None = None,
        repeat: RepeatForm | None = None,
        reminders: Reminders | None = None,
        calendar: str | None = None,
    ) -> Result:
        """Change the given parts of an event or a whole series. A new start alone keeps the length. Guests are told.

        Args:
            occurrence: The day of one occurrence, to change that alone; it gets an id of its own.
        """
        shared = _given(
            title=title,
            location=location,
            description=description,
            repeat=repeat.rule() if repeat else None,
            calendar=None if calendar is None else self._writable(calendar),
        )
        private = _given(busy=busy, reminders=None if reminders is None else tuple(sorted(set(reminders))))
        before = self._single_out(self._event(event_id), occurrence)
        if shared or start or end or timezone:
            self._require_own(before, "Only its reminders and busy can be changed here.")
        elif not private:
            raise ToolError("event_id: nothing was given to change. Add a new title, start or other part.")
        if repeat and before.series_id:
            raise ToolError("repeat: one occurrence cannot repeat. Change the whole series instead.")
        event = replace(self._retimed(before, start, end, timezone or before.zone), **shared, **private)
        check_series(event)
        event = self._drop_stale_exceptions(replace(event, edited_by_agent=True), "agent")
        dropped = [day for day in before.skipped if day not in event.skipped]
        return {
            **self._report(self._store(self._tell_guests(before, event))),
            "exceptions_dropped": dropped or None,
            "changed_occurrences_left_alone": [each.id for each in self._changed_occurrences(event)] or None,
        }

    @tool("write")
    def delete_event(self, event_id: str, occurrence: Day | None = None) -> Result:
        """Remove an event or a whole series. Guests are told.

        Args:
            occurrence: The day of one occurrence, to remove that alone.
        """
        named = self._event(event_id)
        self._require_own(named, "If it is an invitation, decline it with calendar_respond.")
        event = self._single_out(named, occurrence)
        for each in (event, *self._changed_occurrences(event)):
            self._store(replace(each, deleted_by="agent"))
            self._tell("cancelled", each, (guest.address for guest in each.guests))
        return {"deleted": named.id, "occurrence": occurrence}

    @tool("write", group="calendars")
    def create_calendar(self, name: Annotated[Title, Field(max_length=60)]) -> Result:
        """Add a calendar, to keep some events apart."""
        books = self._books()
        if name.casefold() in (each.casefold() for each in books):
            raise ToolError("name: a calendar already has it. Use that one, or choose another name.")
        if len(books) >= MAX_CALENDARS:
            raise ToolError(f"name: there is room for {MAX_CALENDARS} calendars. Use one of those.")
        self.add_calendar(name)
        return {"calendar": name}

    def _writable(self, calendar: str) -> str:
        book = self._book(calendar)
        if book.read_only:
            raise ToolError(f"calendar: {book.id} is read-only. Use {MAIN_CALENDAR}.")
        return book.id

    def _require_own(self, event: CalendarEvent, hint: str) -> None:
        if event.organiser:
            raise ToolError(f"event_id: the event belongs to {event.organiser}. {hint}")
        if self._book(event.calendar).read_only:
            raise ToolError(f"event_id: the calendar {event.calendar} is read-only. {hint}")

    def _tell_guests(self, before: CalendarEvent, event: CalendarEvent) -> CalendarEvent:
        """Pass a change on. A new time voids the answers that were given."""
        addresses = [guest.address for guest in event.guests]
        moved = (before.start, before.end, before.repeat) != (event.start, event.end, event.repeat)
        if moved or summary(before) != summary(event):
            self._tell("changed", event, addresses)
        return replace(event, guests=self._ask(event, addresses)) if moved else event


def _given(**parts: Any) -> dict[str, Any]:
    return {part: value for part, value in parts.items() if value is not None}
