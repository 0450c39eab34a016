"""Tools that look at the calendar."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    WEEKDAYS,
    Clock,
    Day,
    PageNumber,
    Result,
    ToolError,
    days,
    in_zone,
    mentions,
    moment,
    paged,
    tool,
)

from .arguments import DayOrMoment, Title
from .diary import Diary, brief
from .records import MAIN_CALENDAR, CalendarEvent, Occurrence
from .series import closing, expand, occurrence_on, opening

USUAL_SPAN = days(14)
MAX_FREE_TIME_SPAN = days(92)
LISTED_CHARACTERS = 200


class Viewing(Diary):
    @tool("read")
    def list_events(
        self,
        start: DayOrMoment | None = None,
        end: DayOrMoment | None = None,
        calendar: str = "",
        page: PageNumber = 1,
    ) -> Result:
        """List what is on in a span, in order, with clashes.

        Args:
            start: By default today.
            end: By default two weeks later. A date includes that day.
        """
        zone, book = self.world.owner.zone, self._book(calendar).id if calendar else ""
        first = opening(start or self.world.today, zone)
        last = closing(end, zone) if end else first + USUAL_SPAN
        if last <= first:
            raise ToolError("end: it must come after start, which is today unless you give it.")
        found = self.occurrences(first, last, include_declined=True)
        shown = [each for each in found if book in ("", each.event.calendar)]
        return {"from": first, "until": last, **paged(shown, page, self._listed)}

    @tool("read")
    def search_events(self, query: Title, page: PageNumber = 1) -> Result:
        """Find events, past or future, that have all these words in their text or people. A series is shown once."""
        found = [self._nearest(event) for event in self._kept() if _mentions(event, query)]
        in_order = sorted(filter(None, found), key=lambda each: each.start.timestamp())
        return paged(in_order, page, self._listed)

    @tool("read")
    def get_event(self, event_id: str) -> Result:
        """Show an event in full, with its series, guests and clashes."""
        event = self._event(event_id)
        changed = self._changed_occurrences(event)
        replaced = [each.series_day for each in changed]
        return {
            **self._report(event),
            "timezone": event.zone,
            "calendar": event.calendar,
            "busy": event.busy,
            "location": event.location or None,
            "description": event.description or None,
            "repeat": event.repeat,
            "removed_occurrences": sorted(day for day in event.skipped if day not in replaced) or None,
            "changed_occurrences": [brief(occurrence_on(each, each.start.date())) for each in changed] or None,
            "series_id": event.series_id or None,
            "reminders": event.reminders or None,
            "organiser": event.organiser or None,
            "guests": [
                {"address": guest.address, "response": guest.response, "note": guest.note or None}
                for guest in event.guests
            ]
            or None,
        }

    @tool("read", group="planning")
    def find_free_time(
        self,
        first_day: Day,
        last_day: Day,
        minutes: Annotated[int, Field(ge=5, le=24 * 60)] = 60,
        earliest: Clock = "09:00",
        latest: Clock = "21:00",
        page: PageNumber = 1,
    ) -> Result:
        """List the gaps of at least so many minutes that are still to come, within these hours at the user's home."""
        if not days(0) <= last_day - first_day <= MAX_FREE_TIME_SPAN:
            raise ToolError(f"last_day: give a day from first_day to {MAX_FREE_TIME_SPAN.days} days after it.")
        if latest <= earliest:
            raise ToolError("latest: give a time after earliest.")
        zone = self.world.owner.zone
        taken = [each for each in self.occurrences(first_day, last_day) if each.takes_time]
        gaps: list[Result] = []
        for offset in range((last_day - first_day).days + 1):
            opens, closes = (moment(first_day + days(offset), at, zone).astimezone(UTC) for at in (earliest, latest))
            gaps += (
                {"start": in_zone(start, zone), "end": in_zone(end, zone)}
                for start, end in _gaps(max(opens, self.world.now), closes, taken)
                if (end - start).total_seconds() >= minutes * 60
            )
        return paged(gaps, page, dict)

    @tool("read", group="calendars")
    def list_calendars(self) -> Result:
        """List the user's calendars."""
        homes = [event.calendar for event in self._kept()]
        return {
            "calendars": [
                {"name": book.id, "read_only": book.read_only, "events": homes.count(book.id)}
                for book in self._books().values()
            ]
        }

    def _nearest(self, event: CalendarEvent) -> Occurrence | None:
        """The next occurrence, or else the last."""
        latest = None
        for latest in expand(event):
            if latest.end > self.world.now:
                break
        return latest

    def _listed(self, occurrence: Occurrence) -> Result:
        event = occurrence.event
        others = self.occurrences(occurrence.start, occurrence.end) if occurrence.takes_time else []
        clashes = dict.fromkeys(each.event.id for each in others if each.takes_time and each.event.id != event.id)
        cut = "…" if len(event.description) > LISTED_CHARACTERS else ""
        return {
            **brief(occurrence),
            "weekday": WEEKDAYS[occurrence.start.weekday()],
            "location": event.location or None,
            "description": event.description[:LISTED_CHARACTERS] + cut or None,
            "calendar": None if event.calendar == MAIN_CALENDAR else event.calendar,
            "repeats": event.repeat.frequency if event.repeat else None,
            "organiser": event.organiser or None,
            "clashes_with": list(clashes) or None,
        }


def _mentions(event: CalendarEvent, query: str) -> bool:
    return mentions(query, event.text, event.organiser, *(guest.address for guest in event.guests))


def _gaps(start: datetime, end: datetime, taken: list[Occurrence]) -> Iterator[tuple[datetime, datetime]]:
    """What is left of a span in UTC, given busy occurrences in order of their starts."""
    for each in taken:
        if each.overlaps(start, end):
            if each.start > start:
                yield start, each.start.astimezone(UTC)
            start = each.end.astimezone(UTC)
    if start < end:
        yield start, end
