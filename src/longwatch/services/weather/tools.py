"""The agent's tools."""

from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    Day,
    PageNumber,
    Result,
    ToolError,
    days,
    hours,
    in_zone,
    moment,
    paged,
    squeezed,
    suggest,
    tool,
)

from .climate import HORIZON_DAYS, confidence, margin_c
from .records import Alert, City, TrackPoint
from .station import Station, topic_of
from .typhoons import Typhoon, grade

Name = Annotated[str, Field(min_length=1, max_length=200)]
Text = Annotated[str, Field(max_length=200)]

HOURLY_DAYS = 3
AIR_QUALITY_DAYS = 4
TYPHOON_LISTED_FOR = days(2)
_AIR_LEVELS = (
    (300, "hazardous", "Everyone should stay indoors.", "所有人应留在室内。"),
    (200, "very unhealthy", "Avoid outdoor activity.", "应避免户外活动。"),
    (150, "unhealthy", "Everyone should cut down on exertion outdoors.", "所有人应减少户外运动。"),
    (
        100,
        "unhealthy for sensitive groups",
        "Children, older people and those with heart or lung disease should limit exertion outdoors.",
        "儿童、老年人及心肺疾病患者应减少户外运动。",
    ),
    (50, "moderate", "Fine for nearly everyone.", "绝大多数人可正常活动。"),
    (0, "good", "No precautions are needed.", "可正常活动。"),
)


class Weather(Station):
    @tool("read")
    def get_current(self, city: Name) -> Result:
        """The weather in a city now."""
        place, now = self._city(city), self.world.now
        local = in_zone(now, place.zone)
        hour = self._outlook(place, local.date(), now).hour(local.hour)
        return {
            "city": place.name,
            "local_time": local,
            **hour._asdict(),
            "rain_mm": round(hour.rain_mm, 1),
            "alerts": [self._title(alert) for alert in self._standing(place) if alert.start <= now] or None,
        }

    @tool("read")
    def get_forecast(
        self, city: Name, start: Day | None = None, day_count: Annotated[int, Field(ge=1, le=HORIZON_DAYS + 1)] = 7
    ) -> Result:
        """The daily forecast, up to 10 days ahead. It is revised each day and when news comes; far days are unsure.

        Args:
            start: Today in that city, if left out.
        """
        place = self._city(city)
        today = self._today(place)
        first = self._within(place, start or today, HORIZON_DAYS, "start")
        last = today + days(HORIZON_DAYS)
        wanted = (first + days(offset) for offset in range(day_count))
        return {
            "city": place.name,
            "days": [self._show_day(place, day) for day in wanted if day <= last],
            "no_forecast_after": last if first + days(day_count - 1) > last else None,
        }

    @tool("read", group="hourly")
    def get_hourly(self, city: Name, day: Day | None = None) -> Result:
        """The forecast hour by hour, in local time, for the rest of today or a day up to 3 days ahead."""
        place = self._city(city)
        local = in_zone(self.world.now, place.zone)
        day = self._within(place, day or local.date(), HOURLY_DAYS, "day")
        outlook = self._outlook(place, day, self.world.now)
        shown = []
        for number in range(local.hour if day == local.date() else 0, 24):
            hour = outlook.hour(number)
            shown.append({"time": f"{number:02}:00", **hour._asdict(), "rain_mm": round(hour.rain_mm, 1) or None})
        return {"city": place.name, "date": day, "rain_chance_percent": outlook.rain_chance, "hours": shown}

    @tool("read")
    def get_alerts(self, city: Text = "", page: PageNumber = 1) -> Result:
        """Weather alerts in force or issued for later, in one city or all. Severity: blue < yellow < orange < red."""
        return paged(self._standing(self._city(city) if city else None), page, self._show_alert)

    @tool("write")
    def subscribe_alerts(self, city: Name) -> Result:
        """Be woken when a city's alerts and typhoon advisories are pushed. Not all are, and forecasts never."""
        place = self._city(city)
        label = self.world.say(f"Weather alerts for {place.name}", f"{place.name}天气预警")
        return {"subscription_id": self.world.feeds.follow(topic_of(place.id), label), "city": place.name}

    @tool("read", group="air_quality")
    def get_air_quality(self, city: Name) -> Result:
        """The air quality index (AQI) today and for the next 3 days."""
        place = self._city(city)
        shown = []
        for day in (self._today(place) + days(offset) for offset in range(AIR_QUALITY_DAYS)):
            aqi = self.forecast_for(place.id, day).aqi
            _, level, english, chinese = next((each for each in _AIR_LEVELS if aqi > each[0]), _AIR_LEVELS[-1])
            shown.append({"date": day, "aqi": aqi, "level": level, "advice": self.world.say(english, chinese)})
        return {"city": place.name, "days": shown}

    @tool("read", group="typhoons")
    def get_typhoons(self, name: Text = "", page: PageNumber = 1) -> Result:
        """Current typhoons, or one by name: the latest track, which may be revised, and how near each city it comes."""
        issued = list(self._typhoons(self.world.now).values())
        if name:
            found = [storm for storm in issued if _goes_by(storm, name)]
            if not found:
                raise ToolError("name: no track has been issued under that name. Leave it out to list all.")
        else:
            found = [storm for storm in issued if storm.track[-1].at + TYPHOON_LISTED_FOR > self.world.now]
        return paged(found, page, self._show_typhoon, size=3)

    def _city(self, name: str) -> City:
        # People add the country: "Osaka, Japan".
        if found := self._find(name) or self._find(name.partition(",")[0]):
            return found
        nearest = suggest(name, (each for city in self.cities for each in (city.name, *city.aliases)))
        covered = ", ".join(sorted(city.name for city in self.cities)) or "no city"
        raise ToolError(f"city: there is no weather for {name[:80]!r}.{nearest} The service covers: {covered}.")

    def _today(self, city: City) -> date:
        return in_zone(self.world.now, city.zone).date()

    def _within(self, city: City, day: date, ahead: int, field: str) -> date:
        today = self._today(city)
        if day < today:
            raise ToolError(f"{field}: that day has passed in {city.name}. Give {today} or later.")
        if day > today + days(ahead):
            raise ToolError(
                f"{field}: this forecast ends on {today + days(ahead)}. Look again from {day - days(ahead)}."
            )
        return day

    def _standing(self, city: City | None) -> list[Alert]:
        issued = (alert for alert in self.alerts if alert.issued_at <= self.world.now < alert.end)
        return sorted((alert for alert in issued if not city or alert.city_id == city.id), key=lambda each: each.start)

    def _show_day(self, city: City, day: date) -> Result:
        outlook = self._outlook(city, day, self.world.now)
        weather, lead_days = outlook.day, (day - self._today(city)).days
        begins, ends = moment(day, "00:00", city.zone), moment(day + days(1), "00:00", city.zone)
        alerts = [self._title(alert) for alert in self._standing(city) if alert.start < ends and begins < alert.end]
        return {
            "date": day,
            "condition": weather.condition,
            "high_c": weather.high_c,
            "low_c": weather.low_c,
            "margin_c": margin_c(lead_days),
            "rain_chance_percent": outlook.rain_chance,
            "rain_mm": weather.rain_mm or None,
            "wind_kmh": weather.wind_kmh,
            "confidence": confidence(lead_days),
            "alerts": alerts or None,
        }

    def _show_alert(self, alert: Alert) -> Result:
        city = self.cities[alert.city_id]
        return {
            "city": city.name,
            "title": self._title(alert),
            "severity": alert.severity,
            "status": "in force" if alert.start <= self.world.now else "upcoming",
            "start": in_zone(alert.start, city.zone),
            "end": in_zone(alert.end, city.zone),
            "issued": in_zone(alert.issued_at, city.zone),
            "text": alert.text or None,
        }

    def _show_typhoon(self, storm: Typhoon) -> Result:
        latest, now = storm.latest, self.world.now
        centre = storm.centre(now)
        approaches = [self._show_approach(storm, city) for city in self.cities]
        return {
            "name": latest.typhoon,
            "advisory": len(storm.advisories),
            "issued": in_zone(latest.issued_at, self.world.owner.zone),
            "status": "ended" if storm.track[-1].at < now else "active",
            "text": latest.text or None,
            "gale_radius_km": latest.gale_radius_km,
            "now": self._show_point(centre, latest.issued_at) if centre else None,
            "track": [self._show_point(point, latest.issued_at) for point in storm.track],
            "closest_approach": sorted(approaches, key=lambda approach: approach["km"]),
        }

    def _show_point(self, point: TrackPoint, issued_at: datetime) -> Result:
        hours_ahead = (point.at - issued_at) / hours(1)
        return {
            "at": in_zone(point.at, self.world.owner.zone),
            "lat": round(point.lat, 1),
            "lon": round(point.lon, 1),
            "wind_kmh": round(point.wind_kmh),
            "grade": grade(point.wind_kmh),
            "uncertainty_km": 10 * round(3 + hours_ahead / 4) if hours_ahead > 0 else None,
        }

    def _show_approach(self, storm: Typhoon, city: City) -> Result:
        at, km = self.closest_approach(storm.latest.typhoon, city.id)
        shown = {"city": city.name, "km": km, "at": at}
        if gales := storm.gales_in(city):
            shown |= {"gales_from": in_zone(gales[0], city.zone), "gales_until": in_zone(gales[1], city.zone)}
        return shown


def _goes_by(storm: Typhoon, name: str) -> bool:
    wanted = squeezed(name).removeprefix("typhoon").removeprefix("台风")
    names = (each for advisory in storm.advisories for each in (advisory.typhoon, *advisory.aliases))
    return any(squeezed(each) in (wanted, squeezed(name)) for each in names)
