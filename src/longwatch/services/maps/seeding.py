"""What a storyline puts on the map, and its twists. Things are named by id, name or alias."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime

from longwatch.world import Money, TaskError, Weekday, squeezed

from .atlas import Atlas, topic_of
from .background import EVERYDAY_PLACES
from .hours import ALWAYS, read_span, read_week
from .records import City, Line, LineKind, Notice, NoticeKind, Place, Road

_SPEEDS_KMH = {"metro": 35, "train": 60, "tram": 18, "bus": 20, "ferry": 20}
_TAXI_TARIFFS = {
    "CNY": ("14", "2.7"),
    "JPY": ("900", "400"),
    "KRW": ("5800", "760"),
    "HKD": ("38", "10"),
    "SGD": ("6", "0.7"),
}
_OTHER_TAXI_TARIFF = ("9", "2.1")


class Seeding(Atlas):
    def add_city(
        self,
        name: str,
        zone: str,
        *,
        aliases: Sequence[str] = (),
        currency: str = "",
        taxi: tuple[Money, Money] | None = None,
        land: str = "",
    ) -> City:
        """Add a city. `taxi` is the base fare and the price of a km; give an island a `land` of its own."""
        currency = currency or self.world.owner.currency
        base, per_km = taxi or (Money.of(each, currency) for each in _TAXI_TARIFFS.get(currency, _OTHER_TAXI_TARIFF))
        city = City(
            id=self.world.new_id("city"),
            name=name,
            aliases=tuple(aliases),
            zone=zone,
            land=land or zone,
            taxi_base=base,
            taxi_per_km=per_km,
        )
        return self.cities.put(city)

    def add_place(
        self,
        name: str,
        city: str,
        category: str,
        lat: float,
        lon: float,
        *,
        aliases: Sequence[str] = (),
        address: str = "",
        phone: str = "",
        description: str = "",
        hours: str = ALWAYS,
        hours_on: Mapping[Weekday, str] | None = None,
        closed_on: Collection[Weekday] = (),
        admission: Money | None = None,
        visit_walk_km: float = 0,
        step_free: bool = True,
        indoors: bool = True,
        access_road: str = "",
    ) -> Place:
        """Add a place, in its city's zone. Write hours as "11:00-14:00, 17:00-01:00"."""
        if abs(lat) > 90 or abs(lon) > 180:
            raise TaskError(f"{name} lies off the globe: give the latitude first")
        home = self._seeded(self.cities, city)
        place = Place(
            id=self.world.new_id("place"),
            name=name,
            aliases=tuple(aliases),
            city_id=home.id,
            category=category,
            lat=lat,
            lon=lon,
            zone=home.zone,
            address=address,
            phone=phone,
            description=description,
            week=read_week(hours, hours_on or {}, closed_on),
            admission=admission,
            visit_walk_km=visit_walk_km,
            step_free=step_free,
            indoors=indoors,
            access_road_id=self._seeded(self.roads, access_road).id if access_road else "",
        )
        return self.places.put(place)

    def add_road(
        self,
        name: str,
        city: str,
        *,
        aliases: Sequence[str] = (),
        one_side: Sequence[str] = (),
        other_side: Sequence[str] = (),
        detour_km: float | None = 6,
    ) -> Road:
        """Add a road, taken between the places or cities of its sides (no other side: everywhere else)."""
        road = Road(
            id=self.world.new_id("road"),
            name=name,
            aliases=tuple(aliases),
            city_id=self._seeded(self.cities, city).id,
            one_side=tuple(map(self._city_or_place_id, one_side)),
            other_side=tuple(map(self._city_or_place_id, other_side)),
            detour_km=detour_km,
        )
        return self.roads.put(road)

    def add_line(
        self,
        name: str,
        stops: Sequence[str],
        *,
        aliases: Sequence[str] = (),
        kind: LineKind = "metro",
        first: str = "05:30",
        last: str = "23:00",
        headway_minutes: int = 6,
        fare: Money | None = None,
        speed_kmh: float | None = None,
    ) -> Line:
        """Add a line that runs both ways, leaving either end from `first` to `last`. Its stops are places."""
        places = [self.place(stop) for stop in stops]
        if len(places) < 2 or headway_minutes < 1:
            raise TaskError(f"{name} needs two stops and a headway of a minute or more")
        line = Line(
            id=self.world.new_id("line"),
            name=name,
            aliases=tuple(aliases),
            city_id=places[0].city_id,
            kind=kind,
            stop_ids=tuple(place.id for place in places),
            service=read_span(f"{first}-{last}"),
            headway_minutes=headway_minutes,
            speed_kmh=speed_kmh or _SPEEDS_KMH[kind],
            fare=fare,
        )
        return self.lines.put(line)

    def add_background(self, per_city: int = 8) -> None:
        """Scatter everyday shops and services around the places that are already on the map."""
        taken = {squeezed(name) for place in self.places for name in (place.name, *place.aliases)}
        for city in self.cities:
            anchors = [place for place in self.places if place.city_id == city.id]
            if not anchors:
                continue
            draw = self.world.random("maps", "background", city.name)
            free = [each for each in EVERYDAY_PLACES if taken.isdisjoint(map(squeezed, each.names))]
            for everyday in draw.sample(free, min(per_city, len(free))):
                anchor, name = draw.choice(anchors), self.world.say(*everyday.names)
                self.add_place(
                    name,
                    city.id,
                    self.world.say(*everyday.category),
                    round(anchor.lat + draw.uniform(-0.004, 0.004), 5),
                    round(anchor.lon + draw.uniform(-0.004, 0.004), 5),
                    aliases=[other for other in everyday.names if other != name],
                    address=self.world.say(f"Near {anchor.name}, {city.name}", f"{city.name}{anchor.name}附近"),
                    description=self.world.say(*everyday.description),
                    hours=everyday.hours,
                    closed_on=everyday.closed_on,
                    step_free=draw.random() < 0.7,
                    access_road=anchor.access_road_id,
                )

    def close_road(
        self,
        road: str,
        start: datetime,
        end: datetime,
        reason: str = "",
        *,
        walkers_pass: bool = False,
        known_from: datetime | None = None,
        announce: bool = False,
    ) -> Notice:
        """Close a road. Like every notice, it shows in the tools at once, or from `known_from`."""
        road_id = self._seeded(self.roads, road).id
        return self._post("road_closed", road_id, start, end, reason, known_from, announce, walkers_pass)

    def close_place(
        self,
        place: str,
        start: datetime,
        end: datetime,
        reason: str = "",
        *,
        known_from: datetime | None = None,
        announce: bool = False,
    ) -> Notice:
        """Close a place. Trains pass through a closed station."""
        return self._post("place_closed", self.place(place).id, start, end, reason, known_from, announce)

    def suspend_line(
        self,
        line: str,
        start: datetime,
        end: datetime,
        reason: str = "",
        *,
        known_from: datetime | None = None,
        announce: bool = False,
    ) -> Notice:
        """Stop a whole line."""
        return self._post("line_suspended", self._seeded(self.lines, line).id, start, end, reason, known_from, announce)

    def stop_lift(
        self,
        place: str,
        start: datetime,
        end: datetime,
        reason: str = "",
        *,
        known_from: datetime | None = None,
        announce: bool = False,
    ) -> Notice:
        """Take away the step-free access of a station or another place."""
        return self._post("lift_out", self.place(place).id, start, end, reason, known_from, announce)

    def post_notice(
        self,
        place: str,
        start: datetime,
        end: datetime,
        text: str,
        *,
        known_from: datetime | None = None,
        announce: bool = False,
    ) -> Notice:
        """Put up a notice that closes nothing, such as "Entry by reservation only"."""
        return self._post("information", self.place(place).id, start, end, text, known_from, announce)

    def move_end(self, notice_id: str, end: datetime, *, announce: bool = False) -> Notice:
        """Extend a notice or cut it short. An end before its start calls it off."""
        notice = self.notices.update(notice_id, end=max(end.astimezone(UTC), self.notices[notice_id].start))
        if announce and notice.known_from <= self.world.now:
            name = self._target(notice).name
            over = self.world.say(f"{name}: the notice no longer applies.", f"{name}：此前的公告已解除。")
            self._publish(notice, self._wording(notice) if notice in self._standing() else over)
        return notice

    def _post(
        self,
        kind: NoticeKind,
        target_id: str,
        start: datetime,
        end: datetime,
        reason: str,
        known_from: datetime | None,
        announce: bool,
        walkers_pass: bool = False,
    ) -> Notice:
        if end <= start:
            raise TaskError("a notice must end after it starts")
        notice = Notice(
            id=self.world.new_id("notice"),
            kind=kind,
            target_id=target_id,
            start=start.astimezone(UTC),
            end=end.astimezone(UTC),
            reason=reason,
            known_from=(known_from or self.world.now).astimezone(UTC),
            walkers_pass=walkers_pass,
        )
        self.notices.put(notice)
        if announce and notice.known_from > self.world.now:
            self.later(notice.known_from, self._announce, notice.id)
        elif announce:
            self._announce(notice.id)
        return notice

    def _announce(self, notice_id: str) -> None:
        notice = self.notices.get(notice_id)
        if notice and notice in self._standing():
            self._publish(notice, self._wording(notice))

    def _publish(self, notice: Notice, text: str) -> None:
        name = self._target(notice).name
        for city_id in self._cities_touched(notice):
            self.world.feeds.publish(
                topic_of(city_id), self.world.say(f"Travel notice: {name}", f"出行提示：{name}"), text
            )

    def _city_or_place_id(self, name: str) -> str:
        return self._seeded(self.cities, name).id if self._matches(self.cities, name) else self.place(name).id
