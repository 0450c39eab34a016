"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.cars import Cars
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.reviews import Reviews
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World, moment

from ..cast import ACCOUNT, CARD, LAST, USER, ZONE, Outing, yuan
from .office import add_office
from .town import add_town

TOOL_GROUPS = (
    "reviews.deals",
    "reviews.writing",
    "notes.comments",
    "notes.history",
    "notes.sharing",
)


def build_world(outing: Outing) -> World:
    world = World(
        seed=outing.seed,
        now=moment(outing.first_day, "09:00", ZONE),
        owner=Owner(name=USER.name, email=USER.email, zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Reviews, Weather, Maps, Cars),
    )
    bank, card, mail = Bank(world), Card(world), Mail(world)
    bank.open_account("工资卡", yuan(21_000), account_id=ACCOUNT)
    bank.add_background(ACCOUNT, days=LAST, past_days=10)
    card.open_card("青隼信用卡", yuan(40_000), card_id=CARD, statement_day=outing.date(-1).day, autopay_from=ACCOUNT)
    card.add_background(CARD, days=LAST, past_days=0)
    mail.add_background(8)
    mail.trickle_background(LAST)
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    add_office(world, outing)
    add_town(world, outing)
    Calendar(world).add_background(
        outing.first_day, outing.date(LAST), leave_empty=[(outing.date(17), outing.date(18))]
    )
    return world
