"""The world on the first morning."""

from decimal import Decimal

from longwatch.services.bank import Bank
from longwatch.services.brokerage import Brokerage
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.community import Community
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import CARD, CENTER_DAY, CHECKING, COLLEGE, HOME, LAST, MORTGAGE_DAY, PAYDAY, SAVINGS, ZONE, Case, usd
from .enquiries import add_enquiries
from .forum import add_forum
from .holdings import add_holdings
from .home import add_home
from .papers import add_papers
from .people import add_people

TOOL_GROUPS = (
    "mail.details",
    "bank.details",
    "bank.standing_orders",
    "brokerage.records",
    "brokerage.risk",
    "brokerage.following",
)
MORTGAGE, DAY_CENTER = "Mortgage", "Day program, month ahead"


def build_world(case: Case) -> World:
    world = World(
        seed=case.seed,
        now=case.time(0, "07:00"),
        owner=Owner(name="Lorna Pruitt", email="lorna.pruitt@letterbox.example", zone=ZONE, currency="USD"),
        language="en",
        services=(*EVERYDAY_SERVICES, Brokerage, Community, Weather),
    )
    for add in (
        _add_accounts,
        _add_everyday_life,
        add_holdings,
        add_papers,
        add_home,
        add_people,
        add_enquiries,
        add_forum,
    ):
        add(world, case)
    return world


def _add_accounts(world: World, case: Case) -> None:
    bank, card = Bank(world), Card(world)
    bank.open_account("Joint checking", usd(5_600), account_id=CHECKING, daily_limit=usd(30_000), express_fee=usd(30))
    for account_id, name, balance in (
        (SAVINGS, "Joint savings", case.cushion + case.deposit + usd(9_340)),
        (COLLEGE, "Maisie's college (custodial)", usd(23_870)),
    ):
        bank.open_account(
            name,
            balance,
            account_id=account_id,
            kind="savings",
            interest_rate=Decimal("0.012"),
            daily_limit=usd(1_000),
            express_fee=usd(30),
        )
    bank.add_background(CHECKING, days=LAST, past_days=14, salary=usd(0))
    for name, number, amount, day, memo in (
        ("Tamarack Home Loans", "3300184472", 1_465, MORTGAGE_DAY, MORTGAGE),
        ("Sunporch Adult Days", "5120937710", 1_180, CENTER_DAY, DAY_CENTER),
    ):
        payee = bank.save_payee(name, "Alderbrook Bank", number, added=case.time(-300, "12:00"))
        bank.start_order(CHECKING, payee.id, usd(amount), case.date(day), memo=memo)
    world.schedule(case.time(PAYDAY, "05:30"), _pay_salary)
    card.open_card(
        "Kestrel credit card",
        usd(6_000),
        card_id=CARD,
        owed=usd(1_240),
        statement_day=case.date(4).day,
        autopay_from=CHECKING,
    )
    card.add_background(CARD, days=LAST, past_days=14)
    world.payments.charge(CARD, case.assessment_fee, HOME, "Assessment fee", at=case.time(-5, "15:20"))


def _pay_salary(world: World) -> None:
    Bank(world).deposit(CHECKING, usd(4_120), "Marlow County Public Schools", "Salary", announce=False)


def _add_everyday_life(world: World, case: Case) -> None:
    mail, calendar = Mail(world), Calendar(world)
    mail.add_background()
    mail.trickle_background(LAST)
    calendar.add_event("Payday", case.date(PAYDAY))
    calendar.add_event(
        f"Gene moves to {HOME}", case.time(case.first_move, "10:00"), case.time(case.first_move, "13:00")
    )
    calendar.add_background(case.first_day, case.date(LAST))
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Weather(world).add_city("Marlow", ZONE, 40.3, -77.9)
