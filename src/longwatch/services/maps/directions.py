"""Routes as agents see them, and the plain reason when there is none."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import Literal

from longwatch.world import Money, Result, days, in_zone, stamp

from .atlas import Atlas, in_force
from .records import Notice, Place
from .streets import Streets, Stretch, street_km, takes, taxi_fare, traffic_level
from .transit import MAX_ACCESS_KM, Journey, Planner, Ride, courses_of

Mode = Literal["walking", "driving", "taxi", "transit"]

MAX_WALK_KM = 25


class Directions(Atlas):
    def _route(self, origin: Place, destination: Place, mode: Mode, departs: datetime, step_free: bool) -> Result:
        streets = Streets(list(self.roads), self._known())
        if mode == "transit":
            return self._by_transit(streets, origin, destination, departs, step_free)
        linked = any(road.other_side and takes(road, origin, destination) for road in streets.roads)
        if self.cities[origin.city_id].land != self.cities[destination.city_id].land and not linked:
            return _no_route("No road joins these places.")
        if mode == "walking":
            return self._on_foot(streets.walk(origin, destination, departs, step_free), step_free)
        return self._by_car(streets, streets.drive(origin, destination, departs), mode, step_free)

    def _on_foot(self, walk: Stretch, step_free: bool) -> Result:
        if walk.km > MAX_WALK_KM:
            return _no_route(f"At {walk.km:.0f} km it is too far to walk.")
        if walk.blocks:
            return self._blocked(walk.blocks)
        return {**self._timing((walk,), step_free), "walk_km": round(walk.km, 1)}

    def _by_car(self, streets: Streets, drive: Stretch, mode: Mode, step_free: bool) -> Result:
        if drive.blocks:
            return self._blocked(drive.blocks)
        avoided = {notice.target_id for notice in drive.detours}
        via = [road.name for road in streets.roads if takes(road, drive.start, drive.end) and road.id not in avoided]
        fare = taxi_fare(self.cities[drive.start.city_id], drive.km, drive.departs)
        return {
            **self._timing((drive,), step_free),
            "km": round(drive.km, 1),
            "via": via or None,
            "traffic": traffic_level(drive.congestion),
            "fare": fare if mode == "taxi" else None,
            "detour_km": round(drive.km - street_km(drive.start, drive.end), 1) if avoided else None,
            "avoids": self._wordings(drive.detours) or None,
        }

    def _by_transit(
        self, streets: Streets, origin: Place, destination: Place, departs: datetime, step_free: bool
    ) -> Result:
        places = {place.id: place for place in self.places}
        planner = Planner([course for line in self.lines for course in courses_of(line, places)], streets, step_free)
        undisturbed = replace(planner, streets=replace(streets, notices=()))
        journey = planner.plan(origin, destination, departs)
        usual = undisturbed.plan(origin, destination, departs) if streets.notices else journey
        obstacles = [notice for leg in usual or () for notice in planner.obstacles(leg)]
        walk = streets.walk(origin, destination, departs, step_free)
        walkable = walk.km <= MAX_ACCESS_KM and not walk.blocks
        if walkable and (journey is None or walk.arrives <= journey[-1].arrives):
            return {**self._on_foot(walk, step_free), "note": "Walk: no service gets there sooner."}
        if journey:
            return {**self._show_journey(planner, journey), "avoids": self._wordings(obstacles) or None}
        if obstacles:
            return self._blocked(obstacles)
        return self._why_no_transit(planner, undisturbed, origin, destination, departs)

    def _why_no_transit(
        self, planner: Planner, undisturbed: Planner, origin: Place, destination: Place, departs: datetime
    ) -> Result:
        if later := replace(planner, patience=days(1)).plan(origin, destination, departs):
            arrival = stamp(in_zone(later[-1].arrives, destination.zone))
            return _no_route(
                "The last service has gone, or the first is over an hour away. "
                f"The earliest arrival by transit is {arrival}."
            )
        patient = replace(undisturbed, patience=days(1))
        if later := patient.plan(origin, destination, departs):
            return self._blocked(notice for leg in later for notice in planner.obstacles(leg))
        if planner.step_free and (stepped := replace(patient, step_free=False).plan(origin, destination, departs)):
            stops = (stop for leg in stepped if isinstance(leg, Ride) for stop in (leg.start, leg.end))
            names = ", ".join(dict.fromkeys(stop.name for stop in stops if not stop.step_free))
            return _no_route(f"There is no step-free route by transit. Steps at: {names}.")
        return _no_route("No transit line joins these places.")

    def _show_journey(self, planner: Planner, journey: Journey) -> Result:
        fares = [leg.course.line.fare for leg in journey if isinstance(leg, Ride)]
        known = [fare for fare in fares if fare is not None]
        addable = len(known) == len(fares) and len({fare.currency for fare in known}) == 1
        return {
            **self._timing(journey, planner.step_free),
            "walk_km": round(sum(leg.km for leg in journey if isinstance(leg, Stretch)), 1),
            "fare": Money.total(known, known[0].currency) if addable else None,
            "legs": [self._show_leg(leg) for leg in journey if leg.start.id != leg.end.id],
            "last_departure": in_zone(planner.last_departure(journey), journey[0].start.zone),
        }

    def _show_leg(self, leg: Stretch | Ride) -> Result:
        if isinstance(leg, Stretch):
            return {"walk_km": round(leg.km, 1), "to": leg.end.name, "minutes": _minutes(leg.departs, leg.arrives)}
        ends = ((leg.start, leg.departs), (leg.end, leg.arrives))
        return {
            "line": leg.course.line.name,
            "towards": leg.course.stops[-1].name,
            "from": leg.start.name,
            "to": leg.end.name,
            "departs": in_zone(leg.departs, leg.start.zone),
            "arrives": in_zone(leg.arrives, leg.end.zone),
            "steps_at": [stop.name for stop, at in ends if not self._is_step_free(stop, at)] or None,
        }

    def _timing(self, journey: Journey, step_free: bool) -> Result:
        departs, arrives, destination = journey[0].departs, journey[-1].arrives, journey[-1].end
        warnings = []
        if not self._is_open(destination, arrives, arrives, self._known()):
            warnings.append(f"{destination.name} is closed when you arrive. See maps_get_place.")
        if step_free and not self._is_step_free(destination, arrives):
            warnings.append(f"{destination.name} itself is not step-free.")
        return {
            "route_found": True,
            "departs": in_zone(departs, journey[0].start.zone),
            "arrives": in_zone(arrives, destination.zone),
            "minutes": _minutes(departs, arrives),
            "warnings": warnings or None,
        }

    def _is_step_free(self, place: Place, at: datetime) -> bool:
        return place.step_free and not in_force(self._known(), "lift_out", place.id, at, at)

    def _wordings(self, notices: Iterable[Notice]) -> list[str]:
        return list(dict.fromkeys(map(self._wording, notices)))

    def _blocked(self, notices: Iterable[Notice]) -> Result:
        return _no_route(" ".join(["There is no route.", *self._wordings(notices)]))


def _no_route(reason: str) -> Result:
    return {"route_found": False, "reason": reason}


def _minutes(start: datetime, end: datetime) -> int:
    return round((end - start).total_seconds() / 60)
