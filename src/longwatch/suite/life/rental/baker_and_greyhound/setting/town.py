"""The map, the buses and the van hire firms."""

from datetime import date

from longwatch.services.cars import Branch, Cars, Company, Licence, Offer
from longwatch.services.maps import Maps
from longwatch.world import Money, World

from ..cast import BAKERY, CITY, ZONE, Hunt, gbp
from ..outcomes.moving import VANS

CENTRE = (53.2, -1.1)
_KM_A_DEGREE = (111.2, 66.6)


def add_town(world: World, hunt: Hunt) -> None:
    maps = Maps(world)
    maps.add_city(CITY, ZONE)

    def place(name: str, category: str, north: float, east: float, address: str = "", *aliases: str) -> None:
        lat, lon = CENTRE[0] + north / _KM_A_DEGREE[0], CENTRE[1] + east / _KM_A_DEGREE[1]
        maps.add_place(name, CITY, category, round(lat, 5), round(lon, 5), address=address, aliases=aliases)

    place(BAKERY, "bakery", 0, 0, f"3 Oven Yard, {CITY}", "3 Oven Yard", "Crake's")
    place("9 Quarry Bank", "home", 0.6, 0.5, f"9 Quarry Bank, {CITY}", "Quarry Bank")
    place("Market Cross", "bus stop", 0.1, 0.1)
    for flat in hunt.flats.values():
        full = f"{flat.address}, {CITY}"
        place(flat.address, "home", flat.north, flat.east, full, flat.street, full)
    routes = (("Highmoor", 4.9, 0, "4", True), ("Eastholme", 0, 4.9, "7", True), ("Southam Green", -4.9, 0, "9", False))
    for name, north, east, number, by_night in routes:
        place(f"{name} Parade", "bus stop", north, east)
        stops = (f"{name} Parade", "Market Cross")
        maps.add_line(f"Bus {number}", stops, kind="bus", first="05:40", headway_minutes=15, fare=gbp(2))
        if by_night:
            maps.add_line(f"N{number}", stops, kind="bus", first="02:50", last="04:50", headway_minutes=30, fare=gbp(2))
    maps.add_road("Castle Hill", CITY)
    maps.add_background()


def add_vans(world: World, hunt: Hunt) -> None:
    cars = Cars(world)
    firms = (
        ("hodder", "Hodder Van Hire", 21, hunt.young_driver_fee),
        ("quay", "Quayside Rentals", 21, 12),
        ("stanway", "Stanway Self Drive", 25, 0),
    )
    for key, name, min_age, young in firms:
        cars.add_company(
            Company(
                id=key,
                name=name,
                email=f"hire@{key}-vans.example",
                fuel_price=Money.of("1.52", "GBP"),
                power_price=Money.of("0.60", "GBP"),
                min_age=min_age,
                young_driver_daily=gbp(young) if young else None,
            )
        )
        cars.add_branch(Branch(id=f"{key}-skelbury", company_id=key, name=name, city=CITY, zone=ZONE))
    for key, van in VANS.items():
        cars.add_offer(
            Offer(
                id=key,
                branch_id=f"{key.partition('-')[0]}-skelbury",
                model=van.model,
                daily=gbp(van.daily),
                deposit=gbp(250),
                seats=3,
                gearbox="automatic" if van.automatic else "manual",
                notes=f"Load space: {van.space} cubic metres.",
            )
        )
    cars.add_background("stanway-skelbury")
    cars.set_licence(
        Licence(
            id="kit",
            name="Kit Tolhurst",
            born=date(2004, 2, 11),
            country="GB",
            issued=date(2023, 3, 20),
            expires=date(2033, 3, 19),
            automatic_only=True,
        )
    )
