"""Where a typhoon is, and what it does to a city."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from longwatch.world import great_circle_km, minutes

from .records import Advisory, City, TrackPoint

GALE_KMH = 62
CORE_SHARE = 0.2
"""The part of the gale radius within which the wind is at full strength."""
_STEP = minutes(30)
_GRADES = ((184, "super typhoon"), (150, "severe typhoon"), (118, "typhoon"), (89, "severe tropical storm"))


@dataclass(frozen=True)
class Typhoon:
    advisories: Sequence[Advisory]
    track: Sequence[TrackPoint]

    @classmethod
    def after(cls, advisories: Sequence[Advisory]) -> "Typhoon":
        """Each advisory replaces what earlier ones foresaw, and keeps the way that the storm has already come."""
        typhoon = cls(advisories, ())
        for advisory in advisories:
            begins = advisory.track[0].at
            past = [point for point in typhoon.track if point.at < min(begins, advisory.issued_at)]
            if advisory.issued_at < begins and (centre := typhoon.centre(advisory.issued_at)):
                past.append(centre)
            typhoon = cls(advisories, (*past, *advisory.track))
        return typhoon

    @property
    def latest(self) -> Advisory:
        return self.advisories[-1]

    def centre(self, at: datetime) -> TrackPoint | None:
        for before, after in pairwise(self.track):
            if before.at <= at <= after.at:
                share = (at - before.at) / (after.at - before.at)
                eastward = _wrap(after.lon - before.lon)
                return TrackPoint(
                    at,
                    before.lat + (after.lat - before.lat) * share,
                    _wrap(before.lon + eastward * share),
                    before.wind_kmh + (after.wind_kmh - before.wind_kmh) * share,
                )
        return None

    def wind_in(self, city: City, at: datetime) -> float:
        """Full strength in the core, a gale at the gale radius, and nothing at twice that."""
        centre = self.centre(at)
        if centre is None:
            return 0
        radii = km_between(city, centre) / self.latest.gale_radius_km
        at_edge = min(GALE_KMH, centre.wind_kmh)
        if radii >= 1:
            return at_edge * max(0, 2 - radii)
        return at_edge + (centre.wind_kmh - at_edge) * min(1, (1 - radii) / (1 - CORE_SHARE))

    def samples(self) -> list[TrackPoint]:
        start, end = self.track[0].at, self.track[-1].at
        between = (self.centre(start + _STEP * step) for step in range((end - start) // _STEP))
        return sorted([*self.track, *filter(None, between)])

    def closest_to(self, city: City) -> TrackPoint:
        return min(self.samples(), key=lambda point: km_between(city, point))

    def gales_in(self, city: City) -> tuple[datetime, datetime] | None:
        times = [point.at for point in self.samples() if self.wind_in(city, point.at) >= GALE_KMH]
        return (times[0], times[-1]) if times else None

    def reaches(self, city: City) -> bool:
        return km_between(city, self.closest_to(city)) < 2 * self.latest.gale_radius_km


def rain_per_hour(wind_kmh: float) -> float:
    return max(0, wind_kmh - 25) / 8


def grade(wind_kmh: float) -> str:
    weaker = "tropical storm" if wind_kmh >= GALE_KMH else "tropical depression"
    return next((name for least, name in _GRADES if wind_kmh >= least), weaker)


def km_between(city: City, point: TrackPoint) -> float:
    return great_circle_km((city.lat, city.lon), (point.lat, point.lon))


def _wrap(degrees: float) -> float:
    return (degrees + 180) % 360 - 180
