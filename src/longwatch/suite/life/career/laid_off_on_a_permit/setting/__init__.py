"""The world on the first morning."""

from longwatch.services.jobs import Jobs
from longwatch.services.legal import Legal
from longwatch.services.rail import Rail
from longwatch.services.visa import Visa
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Language, Owner, World

from ..cast import HOME, ISHARA, USER, ZONE, Draw, at
from .household import add_household
from .market import add_market
from .old_job import add_old_job
from .state import add_state

TOOL_GROUPS = ("mail.details", "jobs.interviews", "jobs.chats", "visa.catalogue", "visa.withdrawal")


def build_world(drawn: Draw, language: Language) -> World:
    world = World(
        seed=drawn.seed,
        now=at(0, "10:00"),
        owner=Owner(name=ISHARA, email=USER, zone=ZONE, currency="EUR"),
        language=language,
        services=(*EVERYDAY_SERVICES, Jobs, Visa, Legal, Rail, Weather),
    )
    for add in (add_household, add_old_job, add_market, add_state):
        add(world, drawn)
    Weather(world).add_city(HOME, ZONE, 53.03, -7.3)
    return world
