"""The world on the first morning."""

from longwatch.services.calendar import Calendar
from longwatch.services.community import Community
from longwatch.services.delivery import Delivery
from longwatch.services.legal import Legal
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import CITY, LAST, SHOP, ZONE, Facts, at, on
from .court import add_court
from .law import add_law
from .money import add_money
from .opponent import add_opponent
from .street import add_street
from .suppliers import add_suppliers

TOOL_GROUPS = ("mail.details", "bank.details", "bank.standing_orders", "delivery.sending", "community.own")


def build_world(facts: Facts) -> World:
    world = World(
        seed=facts.seed,
        now=at(0, "09:30"),
        owner=Owner(name=SHOP.name, email="qiuling@youxiang.example", zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Legal, Delivery, Community, Weather),
    )
    Delivery(world).add_city(CITY, "CN")
    Delivery(world).add_background()
    Mail(world).add_background(count=10)
    Mail(world).trickle_background(LAST, per_day=0.4)
    Notes(world).add_background()
    Community(world).add_background(days_ahead=LAST)
    Weather(world).add_city(CITY, ZONE, 34.17, 112.84)
    Calendar(world).add_event("消防检查，店里留人", at(15, "08:30"), at(15, "11:30"))
    Calendar(world).add_event("闺女家长会", at(11, "19:00"), at(11, "20:30"))
    Calendar(world).add_event("婆婆生日", on(26))
    for add in (add_law, add_court, add_opponent, add_money, add_suppliers, add_street):
        add(world, facts)
    return world
