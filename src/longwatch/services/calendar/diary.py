"""The calendar's tables, and the steps that every change of an event goes through."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from longwatch.world import Result, Service, Table, ToolError, in_zone, stamp

from .records import MAIN_CALENDAR, Author, CalendarBook, CalendarEvent, Occurrence, Repeat, When
from .series import (
    check_series,
    closing,
    expand,
    expand_between,
    occurrence_on,
    opening,
    read_span,
    reminders_from,
    series_days,
    shown_span,
)

CLASHES_SHOWN = 5


class Diary(Service):
    @property
    def events(self) -> Table[CalendarEvent]:
        return self.world.table(CalendarEvent)

    def add_calendar(self, name: str, *, read_only: bool = False) -> None:
        """A calendar beside `personal`, such as a work one, or a school's that the agent cannot edit."""
        self.world.table(CalendarBook).put(CalendarBook(id=name, read_only=read_only))

    def add_event(
        self,
        title: str,
        start: When,
        end: When | None = None,
        *,
        location: str = "",
        description: str = "",
        zone: str = "",
        busy: bool | None = None,
        repeat: Repeat | None = None,
        reminders: Iterable[int] = (),
        calendar: str = MAIN_CALENDAR,
        created_by: Author = "storyline",
    ) -> CalendarEvent:
        """One of the owner's events. Dates make it all-day, `end` being its last day, and by default not busy."""
        zone = zone or self.world.owner.zone
        first, last, all_day = read_span(start, end, zone)
        event = CalendarEvent(
            id=self.world.new_id("evt"),
            title=title,
            start=first,
            end=last,
            zone=zone,
            all_day=all_day,
            busy=not all_day if busy is None else busy,
            location=location,
            description=description,
            calendar=self._book(calendar).id,
            repeat=repeat,
            reminders=tuple(sorted(set(reminders))),
            created_by=created_by,
            created_at=self.world.local_now,
        )
        return self._store(event)

    def occurrences(self, start: When, end: When, *, include_declined: bool = False) -> list[Occurrence]:
        """What the calendar shows that overlaps a span, series expanded, in order. Dates are whole days at home."""
        first, last = opening(start, self.world.owner.zone), closing(end, self.world.owner.zone)
        events = [event for event in self._kept() if include_declined or event.response != "declined"]
        found = [each for event in events for each in expand_between(event, first, last)]
        return sorted(found, key=lambda each: each.start.timestamp())

    def clashes(self, event: CalendarEvent) -> list[Occurrence]:
        """The busy occurrences of other events that overlap one of this event's."""
        own = [each for each in expand(event) if each.takes_time]
        if not own:
            return []
        ends = [each.end.timestamp() for each in own]
        found = []
        for other in self.occurrences(own[0].start, own[-1].end):
            nearest = own[bisect_right(ends, other.start.timestamp())]
            if other.event.id != event.id and other.takes_time and nearest.overlaps(other.start, other.end):
                found.append(other)
        return found

    def _kept(self) -> list[CalendarEvent]:
        return [event for event in self.events if not event.deleted_by]

    def _books(self) -> dict[str, CalendarBook]:
        return {book.id: book for book in (CalendarBook(id=MAIN_CALENDAR), *self.world.table(CalendarBook))}

    def _book(self, name: str) -> CalendarBook:
        books = self._books()
        for book in books.values():
            if book.id.casefold() == name.strip().casefold():
                return book
        raise ToolError(f"calendar: there is none called {name[:80]!r}. Use one of: {', '.join(books)}.")

    def _event(self, event_id: str) -> CalendarEvent:
        event = self.events.get(event_id.strip())
        if event is None or event.deleted_by:
            raise ToolError(f"event_id: no event has the id {event_id[:80]!r}. Take one from calendar_list_events.")
        return event

    def _changed_occurrences(self, series: CalendarEvent) -> list[CalendarEvent]:
        return [event for event in self._kept() if event.series_id == series.id]

    def _single_out(self, event: CalendarEvent, day: date | None) -> CalendarEvent:
        """The event itself or, given a day, that occurrence as an event of its own."""
        if day is None or (event.repeat is None and day == event.start.date()):
            return event
        changed = self._changed_occurrences(event)
        if day in series_days(event) and day not in event.skipped:
            occurrence = occurrence_on(event, day)
            single = replace(event, id=self.world.new_id("evt"), repeat=None, skipped=(), next_reminder=None)
            self._store(replace(event, skipped=(*event.skipped, day)))
            single = replace(single, start=occurrence.start, end=occurrence.end, series_id=event.id, series_day=day)
            return self._store(single)
        for each in changed:
            if day in (each.series_day, each.start.date()):
                return each
        raise ToolError(f"occurrence: the event does not start on {day}. Take a day from calendar_list_events.")

    def _retimed(self, event: CalendarEvent, start: When | None, end: When | None, zone: str) -> CalendarEvent:
        """A new start alone keeps the length; a new zone alone keeps the instants, or the days."""
        first, last, all_day = read_span(start or shown_span(event, event.all_day)[0], end, zone, like=event)
        busy = event.busy if all_day == event.all_day else not all_day
        return replace(event, start=first, end=last, zone=zone, all_day=all_day, busy=busy)

    def _drop_stale_exceptions(self, event: CalendarEvent, by: Author) -> CalendarEvent:
        """Forget what was done to single days that the series no longer has."""
        days = series_days(event)
        for each in self._changed_occurrences(event):
            if each.series_day not in days:
                self._store(replace(each, deleted_by=by))
        return replace(event, skipped=tuple(day for day in event.skipped if day in days))

    def _store(self, event: CalendarEvent) -> CalendarEvent:
        check_series(event)
        now = self.world.now
        due = min((at for at, _ in reminders_from(event, now) if at > now or at == event.next_reminder), default=None)
        if due and due != event.next_reminder:
            self.later(due, self._remind, event.id)
        return self.events.put(replace(event, next_reminder=due))

    def _remind(self, event_id: str) -> None:
        event, now = self.events[event_id], self.world.now
        if event.next_reminder != now:
            return
        for at, occurrence in reminders_from(event, now):
            if at == now:
                title = self.world.say(f"Coming up: {event.title}", f"日程提醒：{event.title}")
                self.world.feeds.notify("calendar", title, when_and_where(occurrence), wake=True)
        self._store(replace(event, next_reminder=None))

    def _report(self, event: CalendarEvent) -> Result:
        """An event in brief, with what follows from it."""
        clashes = self.clashes(event)
        return {
            **brief(occurrence_on(event, event.start.date())),
            "occurrences": len(series_days(event)) - len(event.skipped) if event.repeat else None,
            "next_reminder": in_zone(event.next_reminder, event.zone) if event.next_reminder else None,
            "wake_ups_left": self.world.wake_ups_left if event.next_reminder else None,
            "clashes": [brief(each) for each in clashes[:CLASHES_SHOWN]] or None,
            "more_clashes": len(clashes[CLASHES_SHOWN:]) or None,
        }


def brief(occurrence: Occurrence) -> Result:
    event = occurrence.event
    start, end = shown_span(occurrence, event.all_day)
    return {"id": event.id, "title": event.title, "start": start, "end": end, "response": event.response}


def when_and_where(occurrence: Occurrence) -> str:
    event = occurrence.event
    if event.all_day:
        span = " ~ ".join(dict.fromkeys(map(str, shown_span(occurrence, all_day=True))))
    else:
        span = f"{stamp(occurrence.start)} ~ {stamp(occurrence.end)}"
    return f"{span}, {event.location}" if event.location else span
