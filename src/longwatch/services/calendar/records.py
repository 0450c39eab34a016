"""What the calendar stores. An event's times are in its own zone."""

from datetime import date, datetime, timedelta
from typing import Literal

from longwatch.world import Record, Weekday, record

MAIN_CALENDAR = "personal"

Author = Literal["storyline", "agent"]
Answer = Literal["accepted", "declined", "tentative"]
Response = Literal["pending", "accepted", "declined", "tentative"]
Frequency = Literal["daily", "weekly", "monthly"]
When = datetime | date
"""An instant, or a whole day."""


@record
class CalendarBook(Record):
    """One of the owner's calendars. The id is its name."""

    read_only: bool = False


@record
class Repeat:
    """A series ends at `until` or after `count` occurrences, whichever comes first."""

    frequency: Frequency
    interval: int = 1
    weekdays: tuple[Weekday, ...] = ()
    until: date | None = None
    count: int | None = None


@record
class Guest:
    address: str
    asked_at: datetime
    response: Response = "pending"
    note: str = ""


@record
class CalendarEvent(Record):
    """An event or a series. To see what the calendar shows, use `Calendar.occurrences`."""

    title: str
    start: datetime
    end: datetime
    """Exclusive: an all-day event ends at the midnight after its last day."""
    zone: str
    all_day: bool = False
    busy: bool = True
    """Whether it takes up the owner's time, and so can clash."""
    location: str = ""
    description: str = ""
    calendar: str = MAIN_CALENDAR
    repeat: Repeat | None = None
    skipped: tuple[date, ...] = ()
    """Days of the series that were removed, or changed and so became events of their own."""
    series_id: str = ""
    series_day: date | None = None
    """For a changed occurrence, the series and the day that it stands in for."""
    reminders: tuple[int, ...] = ()
    """Minutes before the start."""
    next_reminder: datetime | None = None
    organiser: str = ""
    """`Name <address>`, if the event is someone else's."""
    response: Response | None = None
    """The owner's, to someone else's event."""
    guests: tuple[Guest, ...] = ()
    created_by: Author
    created_at: datetime
    edited_by_agent: bool = False
    deleted_by: Author | None = None

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.title, self.location, self.description)))


@record
class Occurrence:
    event: CalendarEvent
    start: datetime
    end: datetime

    @property
    def takes_time(self) -> bool:
        return self.event.busy and self.event.response != "declined"

    def overlaps(self, start: datetime, end: datetime) -> bool:
        # Times of one zone compare by the wall clock, which is wrong in the hour that daylight saving repeats.
        return self.start.timestamp() < end.timestamp() and start.timestamp() < self.end.timestamp()


@record
class Invitee(Record):
    """Someone who answers invitations. The id is the address."""

    name: str
    delay: timedelta
    answer: Answer
    note: str
    busy: tuple[tuple[datetime, datetime], ...]
    """They decline whatever overlaps one of these spans."""


@record
class CalendarMessage(Record):
    """What the agent's use of the calendar told other people, kept whatever becomes of the event."""

    at: datetime
    kind: Literal["invited", "changed", "cancelled", "accepted", "declined", "tentative"]
    event_id: str
    to: tuple[str, ...]
    text: str
