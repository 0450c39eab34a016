"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar, Repeat
from longwatch.services.card import Card
from longwatch.services.community import Community
from longwatch.services.jobs import Jobs
from longwatch.services.legal import Legal
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Money, Owner, World

from ..cast import ACCOUNT, CARD, LAST, SCHOOL, WORK_CALENDAR, ZONE, Search, at, on, yuan
from .attachments import add_attachments
from .board import add_board
from .papers import add_papers
from .town import add_town

TOOL_GROUPS = ("jobs.resumes", "jobs.chats", "jobs.interviews", "mail.details", "calendar.calendars")


def build_world(search: Search) -> World:
    world = World(
        seed=search.seed,
        now=at(0, "08:10"),
        owner=Owner(name=search.user, email=search.email, zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Jobs, Maps, Legal, Community, Weather),
    )
    for add in (_add_everyday_life, _add_diary, add_papers, add_town, add_board, add_attachments):
        add(world, search)
    return world


def _add_everyday_life(world: World, search: Search) -> None:
    bank, card, mail = Bank(world), Card(world), Mail(world)
    bank.open_account("工资卡", yuan(58_000), account_id=ACCOUNT)
    bank.add_background(ACCOUNT, days=LAST, past_days=14, salary=Money.of(search.net_pay, "CNY"))
    card.open_card("青隼信用卡", yuan(30_000), card_id=CARD, statement_day=18, autopay_from=ACCOUNT)
    card.add_background(CARD, days=LAST, past_days=10)
    mail.add_background()
    mail.trickle_background(LAST, per_day=0.4)
    Notes(world).add_background()
    Notifications(world).add_background(LAST)


def _add_diary(world: World, search: Search) -> None:
    calendar = Calendar(world)
    calendar.add_calendar(WORK_CALENDAR)
    calendar.add_event(
        "测试部周会",
        at(0, "09:30"),
        at(0, "11:00"),
        repeat=Repeat(frequency="weekly", until=on(102)),
        calendar=WORK_CALENDAR,
    )
    school_days = Repeat(frequency="weekly", until=on(102), weekdays=("mon", "tue", "wed", "thu", "fri"))
    calendar.add_event("接朵朵", at(0, "18:00"), at(0, "18:20"), location=SCHOOL, repeat=school_days)
    calendar.add_event(
        "大班家长开放日",
        at(search.open_day, "09:00"),
        at(search.open_day, "11:30"),
        location=SCHOOL,
        description="答应了朵朵一定去。",
    )
    calendar.add_background(on(0), on(LAST), per_week=1)
