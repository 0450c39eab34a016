"""The world on the first morning."""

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
from longwatch.world import Address, Owner, World

from ..cast import ACCOUNT, AUNTS_ESTATE, CARD, CITY, FLAT, LAST, LEAVES, RETURNS, ZONE, Family, at, on, yuan
from .relatives import add_relatives
from .shelves import add_shelves
from .subsidy import add_subsidy
from .the_building import add_the_building

TOOL_GROUPS = (
    "mail.details",
    "shop.preorders",
    "shop.aftersales",
    "shop.invoices",
    "shop.addresses",
    "shop.sellers",
    "shop.alerts",
)
_HOME = Address(name="陈屿", city="深圳", street="南山区桂庙新村18栋603", phone="18675520931")


def build_world(family: Family) -> World:
    world = World(
        seed=family.seed,
        now=at(0, "09:00"),
        owner=Owner(name=_HOME.name, email="chenyu@youxiang.example", zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Shop, Delivery, Community, Weather),
    )
    for add in (_add_couriers, _add_everyday_life, add_relatives, add_shelves, add_subsidy, add_the_building):
        add(world, family)
    return world


def _add_couriers(world: World, family: Family) -> None:
    delivery = Delivery(world)
    for city in (_HOME.city, CITY):
        delivery.add_city(city, "CN")
    delivery.add_background(_HOME, over_days=LAST - 5, count=2)
    comes, goes = family.slot.span
    delivery.add_absence(CITY, at(LEAVES, "08:00"), comes, staffed=(AUNTS_ESTATE,))
    delivery.add_absence(CITY, goes, at(RETURNS, "08:00"), staffed=(AUNTS_ESTATE,))


def _add_everyday_life(world: World, family: Family) -> None:
    bank, card, mail, shop = Bank(world), Card(world), Mail(world), Shop(world)
    bank.open_account("储蓄卡", yuan(52_000), account_id=ACCOUNT)
    bank.add_background(ACCOUNT, days=LAST, past_days=10)
    card.open_card("青隼信用卡", yuan(30_000), card_id=CARD, autopay_from=ACCOUNT)
    card.add_background(CARD, days=LAST, past_days=7)
    mail.add_background()
    mail.trickle_background(LAST)
    Calendar(world).add_background(on(0), on(LAST), leave_empty=[(on(RETURNS), on(RETURNS + 2))])
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Community(world).add_background(days_ahead=LAST)
    Weather(world).add_city(CITY, ZONE, 26.89, 112.57)
    shop.add_background(_HOME.city)
    shop.save_address(_HOME, "自己")
    shop.save_address(FLAT, "奶奶家")
