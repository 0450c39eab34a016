"""A day in a city, with its hours: the weather that it would have had, and any typhoon on top."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .climate import RAIN_OF, falling, warmth
from .records import Condition, DayWeather
from .typhoons import GALE_KMH, rain_per_hour


class Hour(NamedTuple):
    condition: Condition
    temperature_c: int
    rain_mm: float
    wind_kmh: int


@dataclass(frozen=True)
class Outlook:
    base: DayWeather
    base_chance: int
    storm_winds: Sequence[float]
    """What typhoons bring at each local hour."""

    def hour(self, hour: int) -> Hour:
        base, storm = self.base, self.storm_winds[hour]
        first, last = base.wet_hours
        rain_mm = base.rain_mm / (last - first) if first <= hour < last else 0
        condition = "cloudy" if base.condition in RAIN_OF and not rain_mm else base.condition
        if storm_rain := rain_per_hour(storm):
            rain_mm += storm_rain
            condition = "typhoon" if storm >= GALE_KMH else falling(6 * rain_mm, base.high_c)
        temperature = base.low_c + (base.high_c - base.low_c) * warmth(hour)
        wind = max(storm, base.wind_kmh * (0.6 + 0.4 * warmth(hour)))
        return Hour(condition, round(temperature), rain_mm, round(wind))

    @property
    def day(self) -> DayWeather:
        base, peak = self.base, max(self.storm_winds)
        wind_kmh = round(max(base.wind_kmh, peak))
        if not rain_per_hour(peak):
            return replace(base, wind_kmh=wind_kmh)
        rains = [self.hour(hour).rain_mm for hour in range(24)]
        wet = [hour for hour, rain_mm in enumerate(rains) if rain_mm]
        gale = peak >= GALE_KMH or base.condition == "typhoon"
        return replace(
            base,
            condition="typhoon" if gale else falling(sum(rains), base.high_c),
            rain_mm=max(0.1, round(sum(rains), 1)),
            wet_hours=(wet[0], wet[-1] + 1),
            wind_kmh=wind_kmh,
        )

    @property
    def rain_chance(self) -> int:
        peak = max(self.storm_winds)
        return max(self.base_chance, 90 if peak >= GALE_KMH else 70 if rain_per_hour(peak) else 0)
