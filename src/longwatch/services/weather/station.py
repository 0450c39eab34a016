"""What a storyline seeds and twists, and the weather that follows from it. Cities go by id, name or alias."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import pairwise

from longwatch.world import Service, Table, TaskError, in_zone, moment, squeezed

from .climate import RAIN_OF, WIND_OF, foresee, ordinary_day, set_day_chance
from .outlook import Outlook
from .records import Advisory, Alert, AlertKind, City, Climate, Condition, DayWeather, SetDay, Severity, TrackPoint
from .typhoons import Typhoon, km_between

_TEMPERATE = Climate()
_END_OF_TIME = datetime.max.replace(tzinfo=UTC)
_SEVERITIES = {"blue": "蓝色", "yellow": "黄色", "orange": "橙色", "red": "红色"}
_ALERT_KINDS = {
    "rainstorm": "暴雨",
    "thunderstorm": "雷电",
    "typhoon": "台风",
    "wind": "大风",
    "heat": "高温",
    "cold": "寒潮",
    "snow": "暴雪",
    "fog": "大雾",
    "flood": "洪水",
    "pollution": "空气重污染",
}


def topic_of(city_id: str) -> str:
    return f"weather:{city_id}"


class Station(Service):
    name = "weather"

    @property
    def cities(self) -> Table[City]:
        return self.world.table(City)

    @property
    def alerts(self) -> Table[Alert]:
        return self.world.table(Alert)

    @property
    def advisories(self) -> Table[Advisory]:
        return self.world.table(Advisory)

    def add_city(
        self,
        name: str,
        zone: str,
        lat: float,
        lon: float,
        *,
        aliases: Sequence[str] = (),
        climate: Climate = _TEMPERATE,
    ) -> City:
        """Add a city. Its weather follows from the seed, its name and its climate."""
        if any(map(self._find, (name, *aliases))):
            raise TaskError(f"the weather service already has a city by a name of {name}")
        city_id = self.world.new_id("area")
        city = City(id=city_id, name=name, aliases=tuple(aliases), zone=zone, lat=lat, lon=lon, climate=climate)
        return self.cities.put(city)

    def city(self, name: str) -> City:
        """The city with this id, name or alias."""
        if found := self._find(name):
            return found
        raise TaskError(f"the weather service has no city named {name!r}")

    def set_weather(
        self,
        city: str,
        day: date,
        condition: Condition,
        *,
        high_c: float | None = None,
        low_c: float | None = None,
        rain_mm: float | None = None,
        wet_hours: tuple[int, int] = (6, 22),
        wind_kmh: float | None = None,
        aqi: int | None = None,
        known_from: datetime | None = None,
    ) -> SetDay:
        """Silently set a day's weather, which forecasts show at once or from `known_from`. The last known wins."""
        place = self.city(city)
        usual = ordinary_day(self.world, place, day)
        swing = usual.high_c - usual.low_c
        if high_c is None:
            usual_high = min(usual.high_c, 1) if condition == "snow" else usual.high_c
            high_c = usual_high if low_c is None else low_c + swing
        weather = DayWeather(
            condition=condition,
            high_c=high_c,
            low_c=high_c - swing if low_c is None else low_c,
            rain_mm=RAIN_OF.get(condition, 0) if rain_mm is None else rain_mm,
            wet_hours=wet_hours,
            wind_kmh=WIND_OF.get(condition, usual.wind_kmh) if wind_kmh is None else wind_kmh,
            aqi=usual.aqi if aqi is None else aqi,
        )
        if weather.low_c > weather.high_c or not 0 <= wet_hours[0] < wet_hours[1] <= 24:
            raise TaskError("a day needs its low under its high, and wet hours in order from 0 to 24")
        if (weather.rain_mm > 0) != (condition in RAIN_OF):
            raise TaskError(f"{weather.rain_mm} mm of rain does not go with {condition}")
        known_from = (known_from or self.world.now).astimezone(UTC)
        row = SetDay(id=self.world.new_id("day"), city_id=place.id, day=day, weather=weather, known_from=known_from)
        return self.world.table(SetDay).put(row)

    def issue_alert(
        self,
        city: str,
        kind: AlertKind,
        severity: Severity,
        start: datetime,
        end: datetime,
        text: str = "",
        *,
        issued_at: datetime | None = None,
        announce: bool = True,
    ) -> Alert:
        """Issue an alert, now or at `issued_at`; subscribers hear of its issue and its end. It changes no forecast."""
        if end <= start or kind not in _ALERT_KINDS or severity not in _SEVERITIES:
            raise TaskError("an alert needs a known kind and severity, and must end after it starts")
        alert = Alert(
            id=self.world.new_id("alert"),
            city_id=self.city(city).id,
            kind=kind,
            severity=severity,
            start=start.astimezone(UTC),
            end=end.astimezone(UTC),
            text=text,
            issued_at=(issued_at or self.world.now).astimezone(UTC),
            announce=announce,
        )
        self.alerts.put(alert)
        if announce and alert.end > self.world.now:
            self.later(alert.end, self._announce_end, alert.id, alert.end)
            if alert.issued_at > self.world.now:
                self.later(alert.issued_at, self._announce_alert, alert.id)
            else:
                self._announce_alert(alert.id)
        return alert

    def lift_alert(self, alert_id: str, *, announce: bool = True) -> Alert:
        """End an alert now, or call off one that has not begun."""
        if self.alerts[alert_id].end > self.world.now:
            self.alerts.update(alert_id, end=self.world.now)
            if announce:
                self._announce_end(alert_id, self.world.now)
        return self.alerts[alert_id]

    def issue_typhoon(
        self,
        name: str,
        track: Sequence[TrackPoint],
        text: str = "",
        *,
        aliases: Sequence[str] = (),
        gale_radius_km: float = 250,
        issued_at: datetime | None = None,
        announce: bool = True,
    ) -> Advisory:
        """Issue a typhoon's track, now or at `issued_at`. The same name again revises it; the last track comes true."""
        points = tuple(point._replace(at=point.at.astimezone(UTC)) for point in track)
        if len(points) < 2 or any(before.at >= after.at for before, after in pairwise(points)) or gale_radius_km <= 0:
            raise TaskError("a typhoon needs a gale radius and two or more points in order of time")
        advisory = Advisory(
            id=self.world.new_id("advisory"),
            typhoon=name,
            aliases=tuple(aliases),
            issued_at=(issued_at or self.world.now).astimezone(UTC),
            track=points,
            gale_radius_km=gale_radius_km,
            text=text,
        )
        self.advisories.put(advisory)
        if announce and advisory.issued_at > self.world.now:
            self.later(advisory.issued_at, self._announce_advisory, advisory.id)
        elif announce:
            self._announce_advisory(advisory.id)
        return advisory

    def weather_on(self, city: str, day: date) -> DayWeather:
        """The true weather of a local day, with all that the storyline has set so far, known or not."""
        return self._outlook(self.city(city), day, _END_OF_TIME).day

    def forecast_for(self, city: str, day: date) -> DayWeather:
        """What the forecast now says of a local day."""
        return self._outlook(self.city(city), day, self.world.now).day

    def closest_approach(self, typhoon: str, city: str) -> tuple[datetime, int]:
        """The local time and the km of a typhoon's closest approach, by what has been issued so far."""
        place, storm = self.city(city), self._typhoons(self.world.now).get(typhoon)
        if storm is None:
            raise TaskError(f"no track of {typhoon!r} has been issued")
        return _approach(storm, place)

    def audit(self) -> Iterator[str]:
        rows: list[Alert | SetDay] = [*self.alerts, *self.world.table(SetDay)]
        return (f"{row.id} is for an unknown city" for row in rows if row.city_id not in self.cities)

    def _find(self, name: str) -> City | None:
        wanted = squeezed(name).removesuffix("市")
        for city in self.cities:
            if any(wanted == squeezed(each).removesuffix("市") for each in (city.id, city.name, *city.aliases)):
                return city
        return None

    def _outlook(self, city: City, day: date, as_of: datetime) -> Outlook:
        lead_days = 0 if as_of == _END_OF_TIME else max(0, (day - in_zone(as_of, city.zone).date()).days)
        rows = (row for row in self.world.table(SetDay) if row.city_id == city.id and row.day == day)
        if known := sorted((row for row in rows if row.known_from <= as_of), key=lambda row: row.known_from):
            base, chance = known[-1].weather, set_day_chance(known[-1].weather, lead_days)
        else:
            base, chance = foresee(self.world, city, day, ordinary_day(self.world, city, day), lead_days)
        storms = self._typhoons(as_of).values()
        times = (moment(day, f"{hour:02}:00", city.zone) for hour in range(24))
        return Outlook(base, chance, [max((storm.wind_in(city, at) for storm in storms), default=0) for at in times])

    def _typhoons(self, as_of: datetime) -> dict[str, Typhoon]:
        issued: dict[str, list[Advisory]] = {}
        for advisory in sorted(self.advisories, key=lambda advisory: advisory.issued_at):
            if advisory.issued_at <= as_of:
                issued.setdefault(advisory.typhoon, []).append(advisory)
        return {name: Typhoon.after(advisories) for name, advisories in issued.items()}

    def _title(self, alert: Alert) -> str:
        english = f"{alert.severity.capitalize()} {alert.kind} alert"
        return self.world.say(english, f"{_ALERT_KINDS[alert.kind]}{_SEVERITIES[alert.severity]}预警")

    def _announce_alert(self, alert_id: str) -> None:
        alert = self.alerts.get(alert_id)
        if alert and alert.end > self.world.now:
            city = self.cities[alert.city_id]
            start, end = (f"{in_zone(at, city.zone):%Y-%m-%d %H:%M}" for at in (alert.start, alert.end))
            span = self.world.say(f"From {start} until {end} local time. ", f"当地时间{start}至{end}。")
            self._publish(city, self._title(alert), span + alert.text)

    def _announce_end(self, alert_id: str, end: datetime) -> None:
        alert = self.alerts.get(alert_id)
        if alert and alert.end == end and alert.issued_at <= end:
            title = self.world.say(f"{self._title(alert)} lifted", f"{self._title(alert)}解除")
            self._publish(self.cities[alert.city_id], title, self.world.say("It no longer applies.", "该预警已解除。"))

    def _announce_advisory(self, advisory_id: str) -> None:
        advisory = self.advisories.get(advisory_id)
        if advisory is None:
            return
        storm = self._typhoons(self.world.now)[advisory.typhoon]
        number, name = len(storm.advisories), advisory.typhoon
        # A city that the storm has just turned away from wants to hear of it too.
        versions = [storm, Typhoon.after(storm.advisories[:-1])] if number > 1 else [storm]
        for city in self.cities:
            if any(version.reaches(city) for version in versions):
                at, km = _approach(storm, city)
                body = self.world.say(
                    f"Closest approach: about {km} km, at {at:%Y-%m-%d %H:%M} local time. {advisory.text}",
                    f"台风中心最近时距本市约{km}公里，时间为当地时间{at:%Y-%m-%d %H:%M}。{advisory.text}",
                )
                self._publish(
                    city, self.world.say(f"Typhoon {name}, advisory {number}", f"台风“{name}”第{number}报"), body
                )

    def _publish(self, city: City, title: str, body: str) -> None:
        headline = self.world.say(f"{city.name}: {title}", f"{city.name}：{title}")
        self.world.feeds.publish(topic_of(city.id), headline, body.strip())


def _approach(storm: Typhoon, city: City) -> tuple[datetime, int]:
    point = storm.closest_to(city)
    return in_zone(point.at, city.zone), 10 * round(km_between(city, point) / 10)
