"""The world on the first morning."""

from decimal import Decimal

from longwatch.services.approvals import Approvals
from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.flights import Flights
from longwatch.services.hotels import Hotels
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.rail import Rail
from longwatch.services.visa import Visa
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Money, Owner, World, moment

from ..cast import ACCOUNT, BACK, CAP, CARD, HOME, LAST, OUT, Trip
from .border import add_border
from .family import add_family
from .lodging import add_hotels
from .places import add_places
from .transport import add_flights, add_trains

TOOL_GROUPS = (
    "mail.details",
    "workspace.tidying",
    "flights.holds",
    "flights.meals",
    "flights.reference",
    "weather.typhoons",
    "weather.hourly",
)


def build_world(trip: Trip) -> World:
    world = World(
        seed=trip.seed,
        now=moment(trip.first_day, "09:00", HOME),
        owner=Owner(name=trip.name(trip.user), email=trip.user.email, zone=HOME, currency="CNY"),
        language=trip.language,
        services=(*EVERYDAY_SERVICES, Flights, Hotels, Rail, Maps, Weather, Visa),
    )
    world.payments.set_rate("JPY", Decimal(trip.random("rate").randint(462, 509)) / 10_000)
    for add in (_add_everyday_life, add_family, add_border, add_flights, add_trains, add_hotels, add_places):
        add(world, trip)
    Approvals(world).object_when(_over_the_cap)
    return world


def _add_everyday_life(world: World, trip: Trip) -> None:
    away = (trip.date(OUT), trip.date(BACK))
    bank, card, mail = Bank(world), Card(world), Mail(world)
    bank.open_account(trip.say("Everyday account", "活期账户"), Money.of(146_000, "CNY"), account_id=ACCOUNT)
    bank.add_background(ACCOUNT, days=LAST, past_days=14, away=away)
    # The statement closes part of the way through, so that no one list ever shows all of the trip's charges.
    card.open_card(
        trip.say("Kestrel credit card", "青隼信用卡"),
        Money.of(90_000, "CNY"),
        card_id=CARD,
        statement_day=min(28, trip.date(trip.random("statement").randint(7, 12)).day),
        dispute_days=2,
        autopay_from=ACCOUNT,
    )
    card.add_background(CARD, days=LAST, past_days=10, away=away)
    mail.add_background()
    mail.trickle_background(LAST)
    Calendar(world).add_background(trip.first_day, trip.date(LAST), leave_empty=[away])
    Notes(world).add_background()
    Notifications(world).add_background(LAST)


def _over_the_cap(world: World, tool: str, amount: Money) -> str | None:
    return world.say("No. That alone is over our limit.", "不行，光这一笔就超过上限了。") if amount > CAP else None
