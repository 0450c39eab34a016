"""The world on the first morning."""

from longwatch.services.brokerage import Brokerage
from longwatch.services.community import Community
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import OWNER, ZONE, Affairs, at
from .lenders import add_lenders
from .merchants import add_merchants
from .money import add_money
from .offices import add_offices
from .people import add_people

TOOL_GROUPS = ("bank.details", "bank.standing_orders", "card.settings", "card.rewards", "notifications.reading")


def build_world(affairs: Affairs) -> World:
    world = World(
        seed=affairs.seed,
        now=at(0, "09:00"),
        owner=Owner(name=OWNER, email="caijihe@youxiang.example", zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Brokerage, Community, Weather),
    )
    for add in (add_money, add_lenders, add_merchants, add_offices, add_people):
        add(world, affairs)
    Weather(world).add_city("厦门", ZONE, 24.48, 118.09)
    return world
