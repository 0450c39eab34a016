"""What is on the map."""

from datetime import datetime
from typing import Literal

from longwatch.world import Money, Record, record

LineKind = Literal["metro", "train", "tram", "bus", "ferry"]
NoticeKind = Literal["road_closed", "place_closed", "line_suspended", "lift_out", "information"]

Span = tuple[int, int]
"""Minutes from midnight. The second passes 1440 when the span runs into the next day."""


@record
class Named(Record):
    name: str
    aliases: tuple[str, ...]


@record
class City(Named):
    zone: str
    land: str
    """One can drive between cities on the same land."""
    taxi_base: Money
    taxi_per_km: Money


@record
class Place(Named):
    city_id: str
    category: str
    lat: float
    lon: float
    zone: str
    address: str
    phone: str
    description: str
    week: tuple[tuple[Span, ...], ...]
    """The opening hours of each day, from Monday."""
    admission: Money | None
    visit_walk_km: float
    step_free: bool
    indoors: bool
    access_road_id: str
    """The one road by which it is reached, if there is only one."""


@record
class Road(Named):
    city_id: str
    one_side: tuple[str, ...]
    other_side: tuple[str, ...]
    """Ids of places and cities: a trip between the sides takes the road. An empty other side is everywhere else."""
    detour_km: float | None
    """What its closure adds to a drive. None if there is no other way."""


@record
class Line(Named):
    city_id: str
    kind: LineKind
    stop_ids: tuple[str, ...]
    service: Span
    """The first and the last departure from either end."""
    headway_minutes: int
    speed_kmh: float
    fare: Money | None


@record
class Notice(Record):
    kind: NoticeKind
    target_id: str
    """A road, a place or a line."""
    start: datetime
    end: datetime
    reason: str
    known_from: datetime
    """No tool shows it, or is swayed by it, before this."""
    walkers_pass: bool = False

    def overlaps(self, start: datetime, end: datetime) -> bool:
        """Whether it is in force at some time from `start` up to `end`, or at `start` if the two are equal."""
        return self.start < self.end and start < self.end and (self.start < end or self.start <= start)
