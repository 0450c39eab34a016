"""Ordinary weather, and the errors of its forecasts. It is never severe: that is for storylines to bring."""

import math
from dataclasses import replace
from datetime import date

from longwatch.world import World

from .records import City, Condition, DayWeather

HORIZON_DAYS = 10
RAIN_OF: dict[Condition, float] = {
    "light rain": 3,
    "rain": 15,
    "heavy rain": 60,
    "thunderstorm": 30,
    "snow": 8,
    "typhoon": 120,
}
WIND_OF: dict[Condition, float] = {"thunderstorm": 45, "typhoon": 110, "fog": 4}

_COLDEST_DAY_OF_YEAR = 20
_SPELL_DAYS = 4


def ordinary_day(world: World, city: City, day: date) -> DayWeather:
    climate, draw = city.climate, world.random("weather", city.name, day)
    summer = (1 - math.cos(2 * math.pi * (day.timetuple().tm_yday - _COLDEST_DAY_OF_YEAR) / 365)) / 2
    mean = climate.january_c + (climate.july_c - climate.january_c) * summer + 3 * _spell(world, city, day, "warmth")
    wet = draw.random() < climate.wet_days
    rain_mm = round(0.5 + 19 * draw.random() ** 2, 1) if wet else 0
    swing = climate.daily_range_c * (0.35 if wet else 0.5)
    first_wet_hour = draw.randrange(19)
    return DayWeather(
        condition=falling(rain_mm, mean + swing) if wet else draw.choice(("clear", "clear", "cloudy")),
        high_c=round(mean + swing),
        low_c=round(mean - swing),
        rain_mm=rain_mm,
        wet_hours=(first_wet_hour, min(24, first_wet_hour + draw.randint(3, 9))),
        wind_kmh=draw.randint(6, 26),
        aqi=round(climate.aqi * (1 + 0.4 * _spell(world, city, day, "haze")) * (0.7 if wet else 1)),
    )


def _spell(world: World, city: City, day: date, what: str) -> float:
    """A value from -1 to 1 that drifts over several days."""
    knot, past = divmod(day.toordinal(), _SPELL_DAYS)
    before, after = (world.random("weather", city.name, what, each).uniform(-1, 1) for each in (knot, knot + 1))
    return before + (after - before) * past / _SPELL_DAYS


def falling(rain_mm: float, high_c: float) -> Condition:
    if high_c <= 2:
        return "snow"
    return "light rain" if rain_mm < 10 else "rain" if rain_mm < 25 else "heavy rain"


def margin_c(lead_days: int) -> int:
    """A forecast's temperatures are within this of the truth, unless something unforeseen happens."""
    return 1 + lead_days // 3


def confidence(lead_days: int) -> str:
    return "high" if lead_days <= 2 else "medium" if lead_days <= 5 else "low"


def foresee(world: World, city: City, day: date, truth: DayWeather, lead_days: int) -> tuple[DayWeather, int]:
    """An ordinary day as forecast some days ahead, with the chance of rain in percent."""
    lasting, fresh = world.random("forecast", city.name, day), world.random("forecast", city.name, day, lead_days)
    doubt = lead_days / HORIZON_DAYS

    def error() -> float:
        # Most of an error lasts from one issue to the next, so that revisions drift and do not jump about.
        return 0.7 * lasting.uniform(-1, 1) + 0.3 * fresh.uniform(-1, 1)

    shift = round(error() * margin_c(lead_days)) if lead_days else 0
    wet = truth.rain_mm > 0
    # Further out the forecast is more often of some other day that the climate could have brought.
    if lasting.random() < (lead_days - 1) / HORIZON_DAYS:
        wet = lasting.random() < city.climate.wet_days
    chance = (0.95 - 0.4 * doubt if wet else 0.03 + 0.3 * doubt) + 0.06 * doubt * fresh.uniform(-1, 1)
    rain_mm = round(max(0.5, (truth.rain_mm or 4) * (1 + doubt * error())), 1) if wet else 0
    dry: Condition = "cloudy" if truth.rain_mm else truth.condition
    forecast = replace(
        truth,
        condition=falling(rain_mm, truth.high_c + shift) if wet else dry,
        high_c=truth.high_c + shift,
        low_c=truth.low_c + shift,
        rain_mm=rain_mm,
        wind_kmh=round(truth.wind_kmh * (1 + 0.5 * doubt * error())),
        aqi=round(truth.aqi * (1 + 0.5 * doubt * error())),
    )
    return forecast, 5 * round(20 * chance)


def set_day_chance(weather: DayWeather, lead_days: int) -> int:
    """The chance of rain on a day that a storyline set. It always points the right way, so that a check is fair."""
    doubt = 5 * (lead_days // 2)
    return 95 - doubt if weather.rain_mm else 5 + doubt


def warmth(hour: int) -> float:
    """From 0 at the day's low, before dawn, to 1 at its high in the afternoon."""
    since_low = (hour - 5) % 24
    phase = since_low / 9 if since_low <= 9 else 1 + (since_low - 9) / 15
    return (1 - math.cos(math.pi * phase)) / 2
