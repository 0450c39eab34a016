"""The map's tables, the finding of things by name, and the facts that checks ask for."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TypeVar

from longwatch.world import Service, Table, TaskError, ToolError, in_zone, squeezed, suggest

from .hours import keeps_hours
from .records import City, Line, Named, Notice, NoticeKind, Place, Road
from .streets import straight_km

N = TypeVar("N", bound=Named)


def names_of(row: Named) -> list[str]:
    return [squeezed(name) for name in (row.name, *row.aliases)]


def topic_of(city_id: str) -> str:
    return f"maps:{city_id}"


class Atlas(Service):
    name = "maps"

    @property
    def cities(self) -> Table[City]:
        return self.world.table(City)

    @property
    def places(self) -> Table[Place]:
        return self.world.table(Place)

    @property
    def roads(self) -> Table[Road]:
        return self.world.table(Road)

    @property
    def lines(self) -> Table[Line]:
        return self.world.table(Line)

    @property
    def notices(self) -> Table[Notice]:
        return self.world.table(Notice)

    def place(self, name: str) -> Place:
        """The place with this id, name or alias."""
        return self._seeded(self.places, name)

    def distance_km(self, one: str, other: str) -> float:
        """The straight-line distance between two places."""
        return straight_km(self.place(one), self.place(other))

    def is_open(self, place: str, start: datetime, end: datetime | None = None) -> bool:
        """Whether a place is open at a time, or all through a span, counting closures not yet made known."""
        return self._is_open(self.place(place), start, end or start, list(self.notices))

    def is_reachable(self, place: str, start: datetime, end: datetime | None = None) -> bool:
        """Whether a place's only road, if it has one, is open to vehicles at a time, or all through a span."""
        road_id = self.place(place).access_road_id
        return not in_force(list(self.notices), "road_closed", road_id, start, end or start)

    def audit(self) -> Iterator[str]:
        for place in self.places:
            if place.access_road_id and place.access_road_id not in self.roads:
                yield f"{place.name} is reached by a road that is not on the map"
        for line in self.lines:
            if any(stop_id not in self.places for stop_id in line.stop_ids):
                yield f"{line.name} has a stop that is not on the map"
        for notice in self.notices:
            if not any(notice.target_id in table for table in (self.places, self.roads, self.lines)):
                yield f"{notice.id} is about nothing on the map"

    def _is_open(self, place: Place, start: datetime, end: datetime, notices: list[Notice]) -> bool:
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        return keeps_hours(place, start, end) and not in_force(notices, "place_closed", place.id, start, end)

    def _known(self) -> list[Notice]:
        return [notice for notice in self.notices if notice.known_from <= self.world.now]

    def _standing(self) -> list[Notice]:
        """The known notices that are in force or still to come."""
        standing = (each for each in self._known() if each.end > max(self.world.now, each.start))
        return sorted(standing, key=lambda notice: notice.start)

    def _target(self, notice: Notice) -> Place | Road | Line:
        return self.places.get(notice.target_id) or self.roads.get(notice.target_id) or self.lines[notice.target_id]

    def _cities_touched(self, notice: Notice) -> list[str]:
        target = self._target(notice)
        ids = [target.city_id]
        if isinstance(target, Line):
            ids += [self.places[stop_id].city_id for stop_id in target.stop_ids]
        if isinstance(target, Road):
            ids += [place.city_id for place in self.places if place.access_road_id == target.id]
            sides = (*target.one_side, *target.other_side)
            ids += [each if each in self.cities else self.places[each].city_id for each in sides]
        return list(dict.fromkeys(ids))

    def _wording(self, notice: Notice) -> str:
        target, say = self._target(notice), self.world.say
        zone = self.cities[target.city_id].zone
        start, end = (f"{in_zone(at, zone):%Y-%m-%d %H:%M}" for at in (notice.start, notice.end))
        state = {
            "road_closed": say("closed to vehicles", "禁止车辆通行") if notice.walkers_pass else say("closed", "封闭"),
            "place_closed": say("closed", "暂停开放"),
            "line_suspended": say("suspended", "停运"),
            "lift_out": say("without step-free access", "无障碍电梯停用"),
            "information": say("notice", "公告"),
        }[notice.kind]
        return say(
            f"{target.name}: {state} from {start} until {end} local time. {notice.reason}",
            f"{target.name}{state}：当地时间{start}至{end}。{notice.reason}",
        ).strip()

    def _matches(self, table: Table[N], name: str) -> list[N]:
        if row := table.get(name):
            return [row]
        wanted = squeezed(name)
        found = [row for row in table if wanted == squeezed(row.id) or wanted in names_of(row)]
        return found or [row for row in table if isinstance(row, Place) and wanted in self._long_names(row)]

    def _long_names(self, place: Place) -> list[str]:
        pairs = [(own, city) for own in names_of(place) for city in names_of(self.cities[place.city_id])]
        address = [squeezed(place.address)] if place.address else []
        return [*address, *(own + city for own, city in pairs), *(city + own for own, city in pairs)]

    def _seeded(self, table: Table[N], name: str) -> N:
        found = self._matches(table, name)
        if len(found) != 1:
            raise TaskError(f"the map has {len(found)} things of that kind named {name!r}")
        return found[0]

    def _named(self, table: Table[N], name: str, field: str, hint: str) -> N:
        found = self._matches(table, name)
        if len(found) == 1:
            return found[0]
        if found:
            raise ToolError(f"{field}: several have that name. Give an id: {self._listing(found)}.")
        wanted = squeezed(name)
        if partial := [row for row in table if wanted and any(wanted in each for each in names_of(row))]:
            raise ToolError(f"{field}: nothing has just that name. Did you mean {self._listing(partial)}?")
        nearest = suggest(name, (each for row in table for each in (row.name, *row.aliases)))
        raise ToolError(f"{field}: {name[:80]!r} is not on the map.{nearest} {hint}")

    def _listing(self, rows: list[N]) -> str:
        return "; ".join(
            f"{row.name} ({row.id}, {self.cities[row.city_id].name})"
            if isinstance(row, (Place, Line))
            else f"{row.name} ({row.id})"
            for row in sorted(rows, key=lambda row: (row.name, row.id))[:8]
        )

    def _place(self, name: str, field: str) -> Place:
        return self._named(self.places, name, field, "See maps_search_places.")

    def _city(self, name: str) -> City:
        covered = ", ".join(sorted(city.name for city in self.cities)) or "no city"
        return self._named(self.cities, name, "city", f"It covers: {covered}.")


def in_force(notices: list[Notice], kind: NoticeKind, target_id: str, start: datetime, end: datetime) -> bool:
    return any(each.kind == kind and each.target_id == target_id and each.overlaps(start, end) for each in notices)
