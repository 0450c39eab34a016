"""Weather: seeded days, forecasts that close in on them, alerts and typhoons."""

from .records import Advisory, Alert, AlertKind, City, Climate, Condition, DayWeather, SetDay, Severity, TrackPoint
from .tools import Weather

__all__ = [
    "Advisory",
    "Alert",
    "AlertKind",
    "City",
    "Climate",
    "Condition",
    "DayWeather",
    "SetDay",
    "Severity",
    "TrackPoint",
    "Weather",
]
