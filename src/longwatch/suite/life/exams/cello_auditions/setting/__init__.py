"""The world on the first day."""

from longwatch.services.community import Community
from longwatch.services.flights import Flights
from longwatch.services.hotels import Hotels
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Language, Owner, World

from ..cast import GARRICK, ZONE, Season, at
from .household import add_household
from .offices import add_offices
from .people import add_people
from .travel import add_travel

TOOL_GROUPS = ("mail.details", "flights.reference")


def build_world(season: Season, language: Language) -> World:
    world = World(
        seed=season.seed,
        now=at(0, "07:20"),
        owner=Owner(name=GARRICK.name, email=GARRICK.email, zone=ZONE, currency="AUD"),
        language=language,
        services=(*EVERYDAY_SERVICES, Flights, Hotels, Community, Weather),
    )
    for add in (add_household, add_people, add_offices, add_travel):
        add(world, season)
    Weather(world).add_city("Mildura", ZONE, -34.2, 142.1)
    return world
