"""The world on the first day."""

from longwatch.services.bank import Bank
from longwatch.services.card import Card
from longwatch.services.flights import Flights
from longwatch.services.hotels import Hotels
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.visa import Visa
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Language, Owner, World

from ..cast import CITY, CITY_ZONE, GRANT_CARD, LAST, NUALA, OWN_CARD, ZONE, Gathering, eur
from .charity import add_charity
from .city import add_hotels, add_restaurant
from .colleagues import add_colleagues
from .funder import add_funder
from .journeys import add_consulate, add_flights

TOOL_GROUPS = ("mail.details", "notes.comments", "calendar.invitations", "flights.reference", "visa.appointments")


def build_world(trip: Gathering, language: Language) -> World:
    world = World(
        seed=trip.seed,
        now=trip.time(0, "09:10"),
        owner=Owner(name=NUALA.name, email=NUALA.email, zone=ZONE, currency="EUR"),
        language=language,
        services=(*EVERYDAY_SERVICES, Flights, Hotels, Visa, Weather),
    )
    _add_everyday_life(world)
    for add in (add_charity, add_colleagues, add_funder, add_flights, add_consulate, add_hotels, add_restaurant):
        add(world, trip)
    return world


def _add_everyday_life(world: World) -> None:
    card, mail = Card(world), Mail(world)
    Bank(world).open_account("Nuala's current account", eur(1840))
    card.open_card("Reedbed Relay grant card", eur(9000), card_id=GRANT_CARD)
    card.open_card("Nuala's own card", eur(4000), card_id=OWN_CARD)
    card.add_background(OWN_CARD, days=LAST, past_days=5)
    mail.add_background()
    mail.trickle_background(LAST)
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Weather(world).add_city(CITY, CITY_ZONE, 46.05, 14.51)
