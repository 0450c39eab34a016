"""The world on the first day."""

from longwatch.services.legal import Legal
from longwatch.services.maps import Maps
from longwatch.services.reviews import Reviews
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Language, Owner, World

from ..cast import USER, ZONE, Project, at
from .home import add_home
from .offices import add_offices
from .trades import add_trades

TOOL_GROUPS = ("mail.details", "weather.hourly")


def build_world(project: Project, language: Language) -> World:
    world = World(
        seed=project.seed,
        now=at(0, "09:00"),
        owner=Owner(name="Nerida Quayle", email=USER, zone=ZONE, currency="NZD"),
        language=language,
        services=(*EVERYDAY_SERVICES, Reviews, Weather, Legal, Maps),
    )
    for add in (add_home, add_offices, add_trades):
        add(world, project)
    return world
