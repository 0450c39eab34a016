"""Road policies, and where and at what cost a car can be filled or charged."""

from datetime import datetime
from itertools import pairwise
from math import ceil
from typing import Annotated

from pydantic import BeforeValidator, Field

from longwatch.world import Day, Moment, Name, PageNumber, Result, Table, ToolError, listed, paged, squeezed, tool

from .records import Energy, EnergyStop, Offer, Outage, RoadPolicy
from .rules import Rules

USABLE_PERCENT = 80
MINUTES_A_STOP = {"fuel": 10, "electric": 40}


class Roads(Rules):
    @property
    def stops(self) -> Table[EnergyStop]:
        return self.world.table(EnergyStop)

    @property
    def policies(self) -> Table[RoadPolicy]:
        return self.world.table(RoadPolicy)

    @tool("read", group="roads")
    def list_road_policies(self, place: Name | None = None, date: Day | None = None, page: PageNumber = 1) -> Result:
        """Tolls, restrictions and closures for a city, region or route: on a date, or all current and coming."""

        def applies(policy: RoadPolicy) -> bool:
            begun = date is None or policy.first_day is None or policy.first_day <= date
            return begun and (policy.last_day is None or (date or self.world.today) <= policy.last_day)

        current = [each for each in self.policies if applies(each)]
        found = [each for each in current if not place or any(_overlap(place, name) for name in each.places)]
        elsewhere = None if found else sorted({name for each in current for name in each.places})
        return {**paged(found, page, lambda each: each, size=10), "places_with_policies": elsewhere}

    @tool("read", group="roads")
    def list_energy_stops(
        self, route: Name | None = None, energy: Energy | None = None, page: PageNumber = 1
    ) -> Result:
        """Filling and charging stations along routes, with prices a litre or kWh, and known outages."""
        name = self._route(route) if route else None
        found = [each for each in self.stops if name in (None, each.route) and energy in (None, each.energy)]
        return paged(sorted(found, key=lambda each: (each.route, each.km)), page, self._stop)

    @tool("read", group="roads")
    def compare_energy(
        self,
        offer_ids: Annotated[list[str], BeforeValidator(listed), Field(min_length=1, max_length=6)],
        distance_km: Annotated[int, Field(ge=1, le=30_000)],
        route: Name | None = None,
        at: Moment | None = None,
    ) -> Result:
        """Estimate cars' energy cost and stops for a drive, starting full and using 80% of the range.

        Args:
            route: Also check the gaps between its working stops, from its km 0 on.
            at: When; leave out for now.
        """
        name = self._route(route) if route else None
        offers = [self._offer(each, "offer_ids") for each in offer_ids]
        return {"items": [self._estimate(each, distance_km, name, at or self.world.now) for each in offers]}

    @tool("write", group="roads")
    def follow_roads(self) -> Result:
        """Be woken by announced road policies and outages. Not all are announced."""
        label = self.world.say("Road and charging notices", "路况与补能通知")
        return {"subscription_id": self.world.feeds.follow("cars:roads", label)}

    def _route(self, route: str) -> str:
        known = list(dict.fromkeys(each.route for each in self.stops))
        found = [each for each in known if squeezed(each) == squeezed(route)]
        found = found or [each for each in known if squeezed(route) in squeezed(each)]
        if len(found) != 1:
            raise ToolError(f"route: choose one of {', '.join(known) or 'none'}.")
        return found[0]

    def _known_outages(self, stop: EnergyStop) -> list[Outage]:
        now = self.world.now
        own = (each for each in self.world.table(Outage) if each.stop_id == stop.id and now < each.end)
        return [each for each in own if each.announced or each.start <= now]

    def _working(self, stop: EnergyStop, at: datetime) -> bool:
        """As far as is known: a silent outage has no known end."""
        return not any(each.start <= at and (at < each.end or not each.announced) for each in self._known_outages(stop))

    def _stop(self, stop: EnergyStop) -> Result:
        return {
            **{key: getattr(stop, key) for key in ("name", "route", "km", "energy", "price", "kilowatts")},
            "notes": stop.notes or None,
            "working_now": self._working(stop, self.world.now),
            "outages": [
                {"from": each.start, "until": each.end if each.announced else "unknown", "reason": each.reason}
                for each in self._known_outages(stop)
            ]
            or None,
        }

    def _estimate(self, offer: Offer, distance_km: int, route: str | None, at: datetime) -> Result:
        reach, used = offer.range_km * USABLE_PERCENT // 100, offer.use_per_100km * distance_km / 100
        stops = ceil(distance_km / reach) - 1
        shown: Result = {
            "offer_id": offer.id,
            "model": offer.model,
            "litres" if offer.energy == "fuel" else "kwh": round(float(used), 1),
            "energy_cost": self._energy_price(offer) * used,
            "usable_range_km": reach,
            "fewest_stops": stops,
            "minutes_stopped": stops * MINUTES_A_STOP[offer.energy],
        }
        if route:
            along = (each for each in self.stops if (each.route, each.energy) == (route, offer.energy))
            marks = sorted(
                [0, distance_km, *(each.km for each in along if each.km < distance_km and self._working(each, at))]
            )
            gap = max(later - earlier for earlier, later in pairwise(marks))
            shown |= {"longest_gap_km": gap, "within_range": gap <= reach}
        return shown


def _overlap(one: str, other: str) -> bool:
    return squeezed(one) in squeezed(other) or squeezed(other) in squeezed(one)
