"""What a storyline says about the weather. Ordinary days are derived from the seed and never stored."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from longwatch.world import Record, record

Condition = Literal["clear", "cloudy", "fog", "light rain", "rain", "heavy rain", "thunderstorm", "snow", "typhoon"]
AlertKind = Literal["rainstorm", "thunderstorm", "typhoon", "wind", "heat", "cold", "snow", "fog", "flood", "pollution"]
Severity = Literal["blue", "yellow", "orange", "red"]


class Climate(NamedTuple):
    january_c: float = 5
    july_c: float = 28
    """The mean temperatures of those months."""
    daily_range_c: float = 8
    wet_days: float = 0.3
    """The share of days with rain or snow."""
    aqi: int = 50


@record
class City(Record):
    name: str
    aliases: tuple[str, ...]
    zone: str
    lat: float
    lon: float
    climate: Climate


@record
class DayWeather:
    condition: Condition
    high_c: float
    low_c: float
    rain_mm: float
    wet_hours: tuple[int, int]
    """The local hours between which any rain or snow falls."""
    wind_kmh: float
    aqi: int


@record
class SetDay(Record):
    city_id: str
    day: date
    weather: DayWeather
    known_from: datetime


@record
class Alert(Record):
    city_id: str
    kind: AlertKind
    severity: Severity
    start: datetime
    end: datetime
    text: str
    issued_at: datetime
    announce: bool


class TrackPoint(NamedTuple):
    at: datetime
    lat: float
    lon: float
    wind_kmh: float


@record
class Advisory(Record):
    """One issue of a typhoon's track. A later one for the same typhoon revises it."""

    typhoon: str
    aliases: tuple[str, ...]
    issued_at: datetime
    track: tuple[TrackPoint, ...]
    gale_radius_km: float
    text: str
