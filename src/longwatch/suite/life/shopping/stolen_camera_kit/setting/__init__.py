"""The world on the Monday after the theft."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.community import Community
from longwatch.services.delivery import Delivery
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.shop import Shop
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import (
    CARD,
    CHECKING,
    CLIENTS,
    EVE,
    HOME,
    KIT,
    LAST,
    REPAIRER,
    SIGNER_LEAVES,
    STUDIO,
    TAX_ACCOUNT,
    TOWN,
    ZONE,
    Draw,
    at,
    on,
    usd,
)
from .offices import add_offices
from .papers import add_papers
from .people import add_people
from .shelves import add_shelves

TOOL_GROUPS = ("shop.aftersales", "shop.addresses", "shop.sellers", "shop.alerts", "notifications.prices")


def build_world(drawn: Draw) -> World:
    world = World(
        seed=drawn.seed,
        now=at(0, "06:30"),
        owner=Owner(name=HOME.name, email="odessa@varnumlight.example", zone=ZONE, currency="USD"),
        language="en",
        services=(*EVERYDAY_SERVICES, Shop, Delivery, Community, Weather),
    )
    for add in (_add_working_days, _add_money, add_papers, add_people, add_offices, add_shelves):
        add(world, drawn)
    Mail(world).add_background()
    Mail(world).trickle_background(LAST)
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Community(world).add_background(days_ahead=LAST)
    Weather(world).add_city(TOWN, ZONE, 45.6, -89.9)
    Shop(world).save_address(HOME, "Home")
    Shop(world).save_address(STUDIO, "Studio")
    return world


def _add_working_days(world: World, drawn: Draw) -> None:
    delivery, calendar = Delivery(world), Calendar(world)
    delivery.add_city(TOWN, "US")
    delivery.add_city("Dayton", "US")
    delivery.add_background()
    for day in (each for each in range(EVE) if on(each).weekday() != 6):
        start, end = at(day, "07:15"), at(day, "19:45")
        calendar.add_event(
            "School and league portraits (the agency's cameras)", start, end, location="Around the county"
        )
        signers = (drawn.second_signer, drawn.signer) if day < SIGNER_LEAVES else (drawn.second_signer,)
        names = [name for each in signers for name in (each.shop, each.street.split()[1])]
        delivery.add_absence(TOWN, start, end, staffed=names)
    for client, clock in zip(CLIENTS, ("09", "12", "15"), strict=True):
        calendar.add_event(f"Session: {client.name}", at(-2, f"{clock}:00"), at(-2, f"{clock}:55"), location="Studio")


def _add_money(world: World, drawn: Draw) -> None:
    bank, card = Bank(world), Card(world)
    bank.open_account("Checking", usd(2300), account_id=CHECKING)
    bank.open_account("Tax savings", usd(5200), account_id=TAX_ACCOUNT)
    card.open_card("Larkspur card", usd(8500), card_id=CARD, statement_day=28)
    card.add_background(CARD, days=LAST, past_days=20)
    for day, party, what, price in (
        (-24, "Copperline Photo", KIT["85"].name, KIT["85"].price),
        (-11, REPAIRER.name, "Drop-off deposit, ticket 4471", 35),
    ):
        world.payments.charge(
            CARD, usd(price), party, what, category="everyday-studio", at=at(day, "17:20"), force=True
        )
