"""The agent's tools."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import Moment, PageNumber, Result, ToolError, days, in_zone, paged, squeezed, stamp, tool

from .atlas import in_force, names_of, topic_of
from .directions import Directions, Mode
from .hours import clock, show_week
from .records import Line, Notice, Place, Road
from .seeding import Seeding
from .streets import congestion, km_from, straight_km, traffic_level
from .transit import courses_of

Name = Annotated[str, Field(min_length=1, max_length=200)]
Text = Annotated[str, Field(max_length=200)]
Names = Annotated[list[Name], Field(min_length=1, max_length=5)]

MAX_REVERSE_KM = 50


class Maps(Seeding, Directions):
    @tool("read")
    def search_places(
        self,
        query: Text = "",
        category: Text = "",
        city: Text = "",
        near: Text = "",
        within_km: Annotated[float, Field(gt=0, le=20_000)] | None = None,
        open_at: Moment | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """Find places. Hours, prices, access and notices are in maps_get_place.

        Args:
            near: A place; results come nearest first, with straight-line distances.
            open_at: Only places that are open, and not cut off by a closed road, then.
        """
        if within_km and not near:
            raise ToolError("within_km: also give near, the place to measure from.")
        found = self._search(query)
        if category:
            wanted = self._category(category)
            found = [place for place in found if wanted in squeezed(place.category)]
        if city:
            city_id = self._city(city).id
            found = [place for place in found if place.city_id == city_id]
        if open_at:
            at, known = self._when(open_at, "open_at"), self._known()
            found = [place for place in found if self._is_open(place, at, at, known) and not self._cut_off(place, at)]
        if not near:
            return paged(found, page, self._brief)
        centre = self._place(near, "near")
        km = {place.id: straight_km(centre, place) for place in found}
        found = [place for place in found if place.id != centre.id and (not within_km or km[place.id] <= within_km)]
        found.sort(key=lambda place: km[place.id])
        return paged(found, page, lambda place: {**self._brief(place), "km": round(km[place.id], 1)})

    @tool("read")
    def get_place(self, place: Name) -> Result:
        """A place's details, local opening hours and notices. Every maps tool takes a place's id or name."""
        found, now = self._place(place, "place"), self.world.now
        road = self.roads.get(found.access_road_id)
        notices = [each for each in self._standing() if each.target_id in (found.id, found.access_road_id)]
        return {
            **self._brief(found),
            "also_called": found.aliases or None,
            "address": found.address or None,
            "phone": found.phone or None,
            "description": found.description or None,
            "local_time": in_zone(now, found.zone),
            "hours": show_week(found),
            "open_now": self._is_open(found, now, now, self._known()),
            "admission": found.admission,
            "visit_walk_km": found.visit_walk_km or None,
            "step_free": self._is_step_free(found, now),
            "indoors": found.indoors,
            "only_access_road": road.name if road else None,
            "access_road_open_now": not self._cut_off(found, now) if road else None,
            "lines": [line.name for line in self.lines if found.id in line.stop_ids] or None,
            "notices": self._wordings(notices) or None,
        }

    @tool("read")
    def get_directions(
        self,
        origin: Name,
        destination: Name,
        mode: Mode = "transit",
        depart_at: Moment | None = None,
        step_free: bool = False,
    ) -> Result:
        """A route between two places, allowing for traffic, timetables and the closures known so far.
        Fares are estimates; last_departure is the latest start that makes the day's last connections.

        Args:
            depart_at: Now, if left out.
            step_free: Avoid stations with steps, and walk at a slower pace.
        """
        start, end = self._place(origin, "origin"), self._place(destination, "destination")
        if start.id == end.id:
            raise ToolError("destination: it is the same as the origin. Name another place.")
        route = self._route(start, end, mode, self._when(depart_at, "depart_at"), step_free)
        return {"origin": start.name, "destination": end.name, "mode": mode, **route}

    @tool("read")
    def get_traffic(self, city: Name, at: Moment | None = None, page: PageNumber = 1) -> Result:
        """A city's traffic, with its current and announced road closures and transit disruptions.

        Args:
            at: The time to estimate traffic for; now, if left out.
        """
        found, when = self._city(city), self._when(at, "at")
        factor = congestion(when, found.zone)
        notices = [each for each in self._standing() if self._hinders(each) and found.id in self._cities_touched(each)]
        return {
            "city": found.name,
            "at": in_zone(when, found.zone),
            "traffic": traffic_level(factor),
            "extra_driving_time_percent": round(100 * (factor - 1)),
            "closures": paged(notices, page, self._show_closure),
        }

    @tool("read")
    def get_transit(self, city: Text = "", stop: Text = "", page: PageNumber = 1) -> Result:
        """The transit lines of a city, or those at a stop with their timetabled first and last services there."""
        if not city and not stop:
            raise ToolError("city: give a city or a stop.")
        station = self._place(stop, "stop") if stop else None
        if station:
            lines = [line for line in self.lines if station.id in line.stop_ids]
        else:
            city_id = self._city(city).id
            lines = [line for line in self.lines if any(self.places[each].city_id == city_id for each in line.stop_ids)]
        return paged(sorted(lines, key=lambda line: line.name), page, lambda line: self._show_line(line, station), 10)

    @tool("write", group="alerts")
    def subscribe_notices(self, city: Name) -> Result:
        """Be woken when a closure in a city is announced. Not every closure is."""
        found = self._city(city)
        label = self.world.say(f"Travel notices for {found.name}", f"{found.name}出行提示")
        return {"subscription_id": self.world.feeds.follow(topic_of(found.id), label), "city": found.name}

    @tool("read", group="matrix")
    def compare_routes(
        self,
        origins: Names,
        destinations: Names,
        mode: Mode = "transit",
        depart_at: Moment | None = None,
        step_free: bool = False,
    ) -> Result:
        """Travel time, distance and fare from each of several places to each of several others."""
        starts = [self._place(name, "origins") for name in origins]
        ends = [self._place(name, "destinations") for name in destinations]
        departs = self._when(depart_at, "depart_at")
        keys = ("route_found", "reason", "minutes", "km", "walk_km", "fare", "avoids", "warnings", "note")
        routes = []
        for start, end in ((start, end) for start in starts for end in ends if start.id != end.id):
            route = self._route(start, end, mode, departs, step_free)
            routes.append({"origin": start.name, "destination": end.name, **{key: route.get(key) for key in keys}})
        return {"mode": mode, "routes": routes}

    @tool("read", group="geocoding")
    def geocode(self, address: Name) -> Result:
        """The coordinates and time zone of an address or a place name."""
        found = self._matches(self.places, address) or (self._search(address) if squeezed(address) else [])
        if not found:
            raise ToolError("address: nothing on the map matches. Give fewer words, or see maps_search_places.")
        return {"matches": [self._position(place) for place in found[:5]]}

    @tool("read", group="geocoding")
    def reverse_geocode(
        self, lat: Annotated[float, Field(ge=-90, le=90)], lon: Annotated[float, Field(ge=-180, le=180)]
    ) -> Result:
        """The place nearest to a point, with its address."""
        nearest = min(self.places, key=lambda place: km_from(lat, lon, place), default=None)
        if nearest is None or km_from(lat, lon, nearest) > MAX_REVERSE_KM:
            raise ToolError(f"lat: nothing is mapped within {MAX_REVERSE_KM} km. Check the order of lat and lon.")
        return {**self._position(nearest), "km": round(km_from(lat, lon, nearest), 2)}

    def _when(self, at: datetime | None, field: str) -> datetime:
        if at and at < self.world.now - days(1):
            raise ToolError(f"{field}: that time has passed; it is now {stamp(self.world.local_now)}.")
        return (at or self.world.now).astimezone(UTC)

    def _search(self, query: str) -> list[Place]:
        """The places that match every word, best first, and never in the order of seeding."""
        words, whole = [squeezed(word) for word in query.replace(",", " ").split()], squeezed(query)
        ranked = []
        for place in self.places:
            names = names_of(place)
            others = [*map(squeezed, (place.category, place.address, place.description))]
            texts = [*names, *others, *names_of(self.cities[place.city_id])]
            if all(any(word in text for text in texts) for word in words) or whole in self._long_names(place):
                ranked.append(((whole not in names, not any(whole in name for name in names), place.name), place))
        return [place for _, place in sorted(ranked, key=lambda pair: pair[0])]

    def _category(self, category: str) -> str:
        known = sorted({place.category for place in self.places})
        wanted = squeezed(category)
        for form in (wanted, wanted.removesuffix("s")):
            if form and any(form in squeezed(each) for each in known):
                return form
        raise ToolError(f"category: the map has none like it. Use one of: {', '.join(known)}.")

    def _cut_off(self, place: Place, at: datetime) -> bool:
        return in_force(self._known(), "road_closed", place.access_road_id, at, at)

    def _hinders(self, notice: Notice) -> bool:
        """Whether a notice is about getting around, and not about a destination."""
        if notice.target_id not in self.places:
            return True
        return notice.kind != "information" and any(notice.target_id in line.stop_ids for line in self.lines)

    def _brief(self, place: Place) -> Result:
        return {"id": place.id, "name": place.name, "category": place.category, "city": self.cities[place.city_id].name}

    def _position(self, place: Place) -> Result:
        where = {"address": place.address or None, "lat": place.lat, "lon": place.lon, "zone": place.zone}
        return {**self._brief(place), **where}

    def _show_closure(self, notice: Notice) -> Result:
        target = self._target(notice)
        cut_off = sorted(place.name for place in self.places if place.access_road_id == target.id)
        return {
            "notice": self._wording(notice),
            "in_force_now": notice.start <= self.world.now,
            "only_road_to": cut_off or None,
            "detour_km": target.detour_km if isinstance(target, Road) and target.one_side else None,
        }

    def _show_line(self, line: Line, station: Place | None) -> Result:
        stops = {stop_id: self.places[stop_id] for stop_id in line.stop_ids}
        services = []
        for course in courses_of(line, stops):
            index = course.stops.index(station) if station else 0
            if index < len(course.stops) - 1:
                offset = int(course.offsets[index].total_seconds()) // 60
                first, last = (clock(minute + offset) for minute in line.service)
                ends = {"from": course.stops[index].name, "towards": course.stops[-1].name}
                services.append({**ends, "first": first, "last": last})
        notices = [each for each in self._standing() if each.target_id == line.id or each.target_id in stops]
        if line.kind == "bus":
            roads = {stop.access_road_id for stop in stops.values()}
            notices += [each for each in self._standing() if each.target_id in roads]
        return {
            "name": line.name,
            "kind": line.kind,
            "stops": [stops[stop_id].name for stop_id in line.stop_ids],
            "steps_at": [stop.name for stop in stops.values() if not self._is_step_free(stop, self.world.now)] or None,
            "every_minutes": line.headway_minutes,
            "fare": line.fare,
            "services": services,
            "notices": self._wordings(notices) or None,
        }
