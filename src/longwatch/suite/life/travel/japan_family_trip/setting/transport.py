"""Flights to Kansai, and the train from Kyoto to Osaka."""

from longwatch.services.flights import (
    NARROW_BODY,
    WIDE_BODY,
    Airport,
    Carrier,
    Fare,
    Flights,
    Schedule,
    standard_fares,
)
from longwatch.services.rail import Operator, Rail, SeatClass, Station
from longwatch.world import Money, World, minutes

from ..cast import CITIES_ZH, HOME, JAPAN, Trip

SALE_OPENS_DAYS = 14
_FARE_FACTORS = {"saver": 80, "standard": 100, "flex": 135, "business": 330}


def add_flights(world: World, trip: Trip) -> None:
    flights, say, draw = Flights(world), trip.say, trip.random("flights")
    shanghai, osaka = ("Shanghai", "上海", "Pudong", "浦东"), ("Osaka", "大阪", "Kansai", "关西", "Kyoto", "京都")
    flights.add(
        Airport(id="PVG", city=say(*shanghai[:2]), country=say("China", "中国"), zone=HOME, aliases=shanghai),
        Airport(id="KIX", city=say(*osaka[:2]), country=say("Japan", "日本"), zone=JAPAN, aliases=osaka),
        Carrier(
            id="HQ", name=say("Heron Air", "鹭航"), email="service@heron-air.example", currency="CNY", has_feed=False
        ),
        Carrier(
            id="YW",
            name=say("Yunwan Airlines", "云湾航空"),
            email="care@yunwan.example",
            currency="CNY",
            has_feed=False,
        ),
        NARROW_BODY,
        WIDE_BODY,
        *standard_fares(Money.of(300, "CNY")),
    )
    # The cheapest flights leave at dawn or land at night. The cheapest by day is one that the parents cannot take.
    morning, afternoon = (1480, 1790) if trip.late_risers else (1790, 1480)
    outbound = (("06:55", 1050), ("09:35", morning), ("10:20", morning), ("12:40", afternoon), ("15:05", afternoon))
    homeward = (("07:50", 1090), ("13:15", 1620), ("14:05", 1620), ("14:50", 1620), ("21:35", 990))
    numbers = iter(draw.sample(range(311, 989), 11))
    for route, lines in ((("PVG", "KIX"), (*outbound, ("19:45", 1010))), (("KIX", "PVG"), homeward)):
        for departs, usual in lines:
            carrier, price = draw.choice(("HQ", "YW")), usual + draw.randrange(0, 240, 10)
            fares = (
                Fare(family=name, price=Money.of(price * part // 100, "CNY")) for name, part in _FARE_FACTORS.items()
            )
            flights.add(
                Schedule(
                    id=f"{carrier}{next(numbers)}",
                    carrier=carrier,
                    origin=route[0],
                    destination=route[1],
                    departs=departs,
                    duration=minutes(135 if route[0] == "PVG" else 155),
                    aircraft=NARROW_BODY.id,
                    fares=tuple(fares),
                )
            )


def add_trains(world: World, trip: Trip) -> None:
    rail, draw = Rail(world), trip.random("trains")
    for city, chinese in CITIES_ZH.items():
        name = trip.say(f"{city} Station", f"{chinese}站")
        rail.add_station(Station(id=city.lower(), name=name, city=trip.city(city), zone=JAPAN, aliases=(city, chinese)))
    rail.add_operator(
        Operator(
            id="yodo",
            name=trip.say("Yodo River Liner", "淀川观光特急"),
            email="tickets@yodo-liner.example",
            sale_opens_days=SALE_OPENS_DAYS,
        )
    )
    seats = (SeatClass(id="reserved", fare=Money.of(draw.randrange(2400, 3300, 50), "JPY")),)
    hours = ("09", "10", "11", "13", "14", "15", "18", "19")
    rail.add_timetable(
        "yodo",
        "kyoto",
        "osaka",
        [f"{hour}:{draw.choice(('12', '18', '24', '36', '42', '48'))}" for hour in hours],
        minutes=52,
        classes=seats,
        prefix="YL",
        first_number=draw.randrange(201, 800, 2),
    )
