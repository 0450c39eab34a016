"""Cities, carriers, and what is shown and told about a parcel."""

from dataclasses import replace
from datetime import date, datetime

from longwatch.world import Address, Parcels, Result, Service, Table, ToolError, as_code, in_zone, squeezed

from .records import Absence, Carrier, City, Parcel, Scan


class Network(Service, Parcels):
    @property
    def parcels(self) -> Table[Parcel]:
        return self.world.table(Parcel)

    @property
    def carriers(self) -> Table[Carrier]:
        return self.world.table(Carrier)

    @property
    def cities(self) -> Table[City]:
        return self.world.table(City)

    def served_city(self, name: str, field: str) -> str:
        if city := self._city(name):
            return city.id
        known = ", ".join([each.id for each in self.cities][:40]) or "none"
        raise ToolError(f"{field}: no carrier serves a city of that name. Cities: {known}.")

    def progress(self, parcel_id: str) -> Result:
        parcel = self.parcels[parcel_id]
        expected = not parcel.ended_at and parcel.status not in ("held", "in_locker", "returning")
        return {
            "parcel_id": parcel.id,
            "status": parcel.status,
            "pickup_at": parcel.pickup_at if parcel.status == "awaiting_pickup" else None,
            "expected": f"{parcel.due} {parcel.window}" if expected else None,
            "overdue": True if expected and self._today(parcel) > parcel.due else None,
            "last_scan": parcel.scans[-1],
        }

    def _city(self, name: str) -> City | None:
        wanted = squeezed(name).removesuffix("市")
        for city in self.cities:
            if wanted in (squeezed(each).removesuffix("市") for each in (city.id, *city.aliases)):
                return city
        return None

    def _zone(self, address: Address) -> str:
        """A sender's warehouse may lie in a city that is not listed."""
        city = self._city(address.city)
        return city.zone if city else self.world.owner.zone

    def _now_at(self, address: Address) -> datetime:
        return in_zone(self.world.now, self._zone(address))

    def _today(self, parcel: Parcel) -> date:
        return self._now_at(parcel.consignment.destination).date()

    def _nobody_in(self, address: Address) -> bool:
        return any(
            each.start <= self.world.now < each.end
            and self._city(each.city) == self._city(address.city)
            and not any(squeezed(part) in squeezed(address.street) for part in each.staffed)
            for each in self.world.table(Absence)
        )

    def _named(self, parcel_id: str) -> Parcel:
        found = next((each for each in self.parcels if as_code(each.id) == as_code(parcel_id)), None)
        return found or self.parcels.need(parcel_id, "parcel_id", "See delivery_list_parcels.")

    def _scanned(self, parcel: Parcel, text: str, where: Address | None = None) -> Parcel:
        where = where or parcel.consignment.destination
        return replace(parcel, scans=(*parcel.scans, Scan(at=self._now_at(where), place=where.city, text=text)))

    def _label(self, parcel: Parcel) -> str:
        contents = parcel.consignment.contents
        return self.world.say(f"Parcel {parcel.id} ({contents})", f"快件 {parcel.id}（{contents}）")

    def _tell(self, parcel: Parcel, text: str = "", *, mail: bool = True) -> None:
        """Publish a text, or else the latest scan."""
        text = text or parcel.scans[-1].text
        self.world.feeds.publish(f"delivery:{parcel.id}", self._label(parcel), text)
        if mail:
            self._mail(parcel, text)

    def _mail(self, parcel: Parcel, text: str) -> None:
        carrier = self.carriers[parcel.carrier_id]
        self.world.post.deliver(f"{carrier.name} <{carrier.email}>", self._label(parcel), text)
