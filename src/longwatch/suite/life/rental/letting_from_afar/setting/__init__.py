"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.delivery import Delivery
from longwatch.services.legal import Legal
from longwatch.services.listings import Listings
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.reviews import Reviews
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import ACCOUNT, CITY, LAST, OWNER, SISTER, ZONE, Letting, at, on, yuan
from .lease import add_lease_office
from .market import add_market
from .offices import add_offices
from .papers import add_papers
from .people import add_people
from .trades import add_trades

TOOL_GROUPS = ("mail.details", "listings.posting", "delivery.sending")


def build_world(letting: Letting) -> World:
    world = World(
        seed=letting.seed,
        now=at(0, "07:30"),
        owner=Owner(name=OWNER, email="zhiyuan.wen@youxiang.example", zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Listings, Reviews, Delivery, Legal, Weather),
    )
    _add_everyday_life(world)
    for add in (add_papers, add_people, add_offices, add_trades, add_market, add_lease_office):
        add(world, letting)
    return world


def _add_everyday_life(world: World) -> None:
    bank, mail, delivery = Bank(world), Mail(world), Delivery(world)
    bank.open_account("储蓄卡", yuan(64_000), account_id=ACCOUNT, clearing_days=0)
    bank.add_background(ACCOUNT, days=LAST, past_days=28)
    bank.save_payee(SISTER.name, "澄川银行", SISTER.account, added=at(-700, "12:00"))
    world.payments.charge(ACCOUNT, yuan(1888), SISTER.name, "贺乔迁", category="everyday-gift", at=at(-17, "21:10"))
    mail.add_background()
    mail.trickle_background(LAST)
    Calendar(world).add_background(on(0), on(LAST))
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Weather(world).add_city(CITY, ZONE, 30.59, 114.31)
    Weather(world).add_city("瓜州", ZONE, 40.52, 95.78)
    for city in (CITY, "成都", "瓜州"):
        delivery.add_city(city, "CN")
    delivery.add_background()
