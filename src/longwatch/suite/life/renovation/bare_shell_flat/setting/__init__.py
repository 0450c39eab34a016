"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.delivery import Delivery
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.reviews import Reviews
from longwatch.services.shop import Shop
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import (
    CITY,
    FLAT,
    FOREMAN,
    FOREMAN_NUMBER,
    FUND_ACCOUNT,
    LAST,
    WAGES_ACCOUNT,
    WORKS_ACCOUNT,
    ZONE,
    Job,
    at,
    on,
    yuan,
)
from .contacts import add_contacts
from .estate import add_estate
from .market import add_market
from .papers import add_papers

TOOL_GROUPS = ("mail.details", "shop.aftersales", "shop.sellers", "notes.comments", "notes.history")


def build_world(job: Job) -> World:
    world = World(
        seed=job.seed,
        now=at(0, "08:30"),
        owner=Owner(name=FLAT.name, email="quzhenduo@youxiang.example", zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Shop, Delivery, Reviews, Weather),
    )
    _add_everyday_life(world)
    for add in (add_papers, add_estate, add_contacts, add_market):
        add(world, job)
    return world


def _add_everyday_life(world: World) -> None:
    bank, mail, delivery, calendar = Bank(world), Mail(world), Delivery(world), Calendar(world)
    bank.open_account("装修专户", yuan(108_000), account_id=WORKS_ACCOUNT, clearing_days=0)
    bank.open_account("公积金提取卡", yuan(0), account_id=FUND_ACCOUNT, clearing_days=0)
    bank.open_account("工资卡", yuan(9_400), account_id=WAGES_ACCOUNT, clearing_days=0)
    bank.add_background(WAGES_ACCOUNT, days=LAST, past_days=14, salary=yuan(8_350))
    bank.save_payee(FOREMAN.name, "湘麓农商银行", FOREMAN_NUMBER)
    Card(world).open_card("信用卡", yuan(20_000), autopay_from=WAGES_ACCOUNT)
    mail.add_background()
    mail.trickle_background(LAST)
    calendar.add_event("清明回老家，两家人吃饭商量事", at(28, "09:00"), at(29, "18:00"), location="宁乡")
    calendar.add_event("市中学生田径赛带队", at(54, "07:30"), at(54, "18:00"), location="市体校")
    calendar.add_background(on(0), on(LAST), per_week=0.7)
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Weather(world).add_city(CITY, ZONE, 28.23, 112.94)
    delivery.add_city(CITY, "CN")
    delivery.add_background()
    Shop(world).add_background(CITY)
    Shop(world).save_address(FLAT, "新房工地")
    Reviews(world).add_background(CITY, ("岳麓区", "开福区"))
