"""Walking and driving: distances, traffic, fares, and the roads that a trip takes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from longwatch.world import Money, great_circle_km, in_zone, minutes

from .records import City, Notice, Place, Road

WINDING = 1.3
"""How much longer streets are than the straight line."""
WALK_KMH, STEP_FREE_WALK_KMH, TOWN_KMH, OPEN_ROAD_KMH = 4.5, 3.5, 32, 75
TOWN_KM = 16
"""How much of a drive, half at either end, is in town traffic."""
TAXI_BASE_KM = 3
NIGHT_SURCHARGE = Decimal("1.2")

# How much longer than on empty streets a drive takes, at each full hour from midnight.
_WEEKDAY = (1, 1, 1, 1, 1, 1, 1.1, 1.5, 1.8, 1.5, *[1.2] * 6, 1.3, 1.7, 1.8, 1.5, 1.2, 1.1, 1, 1)
_WEEKEND = (*[1] * 8, 1.1, 1.2, *[1.3] * 9, 1.2, 1.1, 1.1, 1, 1)


def straight_km(one: Place, other: Place) -> float:
    return km_from(one.lat, one.lon, other)


def km_from(lat: float, lon: float, place: Place) -> float:
    return great_circle_km((lat, lon), (place.lat, place.lon))


def street_km(one: Place, other: Place) -> float:
    return straight_km(one, other) * WINDING


def congestion(at: datetime, zone: str) -> float:
    local = in_zone(at, zone)
    by_hour = _WEEKDAY if local.weekday() < 5 else _WEEKEND
    before, after = by_hour[local.hour], by_hour[(local.hour + 1) % 24]
    return before + (after - before) * local.minute / 60


def traffic_level(factor: float) -> str:
    return "heavy" if factor >= 1.5 else "moderate" if factor >= 1.15 else "light"


def taxi_fare(city: City, km: float, at: datetime) -> Money:
    fare = city.taxi_base + city.taxi_per_km * Decimal(f"{max(0, km - TAXI_BASE_KM):.1f}")
    if not 5 <= in_zone(at, city.zone).hour < 23:
        fare *= NIGHT_SURCHARGE
    return Money.of(round(fare.amount), fare.currency)


def takes(road: Road, one: Place, other: Place) -> bool:
    if _is_only_access(road, one, other):
        return True
    return any(
        _is_on(road.one_side, start)
        and (_is_on(road.other_side, end) if road.other_side else not _is_on(road.one_side, end))
        for start, end in ((one, other), (other, one))
    )


def _is_on(side: tuple[str, ...], place: Place) -> bool:
    return place.id in side or place.city_id in side


def _is_only_access(road: Road, one: Place, other: Place) -> bool:
    # Two places at the far end of the same road reach each other without it.
    return (one.access_road_id == road.id) != (other.access_road_id == road.id)


@dataclass(frozen=True)
class Stretch:
    """A walk or a drive, which cannot be made if it has `blocks`."""

    start: Place
    end: Place
    departs: datetime
    arrives: datetime
    km: float
    blocks: tuple[Notice, ...]
    detours: tuple[Notice, ...] = ()
    congestion: float = 1


@dataclass(frozen=True)
class Streets:
    roads: Sequence[Road]
    notices: Sequence[Notice]

    def closures(self, one: Place, other: Place) -> list[tuple[Notice, float | None]]:
        """Each closure, at any time, of a road between two places, with its detour in km if it has one."""
        return [
            (notice, None if _is_only_access(road, one, other) else road.detour_km)
            for notice in self.notices
            for road in self.roads
            if notice.target_id == road.id and notice.kind == "road_closed" and takes(road, one, other)
        ]

    def walk(self, start: Place, end: Place, departs: datetime, step_free: bool) -> Stretch:
        km = street_km(start, end)
        arrives = departs + minutes(math.ceil(60 * km / (STEP_FREE_WALK_KMH if step_free else WALK_KMH)))
        blocks = tuple(
            notice
            for notice, detour in self.closures(start, end)
            if detour is None and not notice.walkers_pass and notice.overlaps(departs, arrives)
        )
        return Stretch(start, end, departs, arrives, km, blocks)

    def drive(self, start: Place, end: Place, departs: datetime) -> Stretch:
        closures = self.closures(start, end)
        met: list[tuple[Notice, float | None]] = []
        # A detour lengthens the drive, which may then run into a closure that begins later.
        while True:
            extra_km = sum({notice.target_id: detour or 0 for notice, detour in met}.values())
            km = street_km(start, end) + extra_km
            arrives, factor = _time_drive(start, end, km, departs)
            more = [each for each in closures if each not in met and each[0].overlaps(departs, arrives)]
            if not more:
                break
            met += more
        blocks = tuple(notice for notice, detour in met if detour is None)
        detours = tuple(notice for notice, detour in met if detour is not None)
        return Stretch(start, end, departs, arrives, km, blocks, detours, factor)


def _time_drive(start: Place, end: Place, km: float, departs: datetime) -> tuple[datetime, float]:
    each_town = 60 * min(km, TOWN_KM) / 2 / TOWN_KMH
    leaving = congestion(departs, start.zone)
    so_far = each_town * leaving + 60 * max(0, km - TOWN_KM) / OPEN_ROAD_KMH
    entering = congestion(departs + minutes(so_far), end.zone)
    return departs + minutes(math.ceil(so_far + each_town * entering)), max(leaving, entering)
