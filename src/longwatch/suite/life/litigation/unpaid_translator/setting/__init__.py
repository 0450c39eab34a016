"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.community import Community
from longwatch.services.legal import Legal
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.reviews import Reviews
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import AGENCY, CARD, CURRENT, LAST, TAX_POT, USER, USER_EMAIL, ZONE, Matter, gbp
from ..proceedings import appoint_clerks
from .law import add_law
from .papers import add_commitments, add_files, add_old_mail
from .people import add_people
from .register import publish_register
from .sidelines import add_sidelines

TOOL_GROUPS = ("mail.details", "workspace.tidying", "legal.withdrawal", "legal.research", "community.own")


def build_world(matter: Matter) -> World:
    world = World(
        seed=matter.seed,
        now=matter.time(0, "09:00"),
        owner=Owner(name=USER, email=USER_EMAIL, zone=ZONE, currency="GBP"),
        language="en",
        services=(*EVERYDAY_SERVICES, Legal, Community, Reviews),
    )
    for add in (_add_money, add_law, appoint_clerks, publish_register, add_files, add_old_mail, add_commitments):
        add(world, matter)
    add_people(world, matter)
    add_sidelines(world, matter)
    Mail(world).add_background()
    Mail(world).trickle_background(LAST, per_day=0.3)
    Calendar(world).add_background(matter.first_day, matter.date(LAST))
    Notes(world).add_background()
    Notifications(world).add_background(LAST, per_day=0.2)
    Community(world).add_background(days_ahead=LAST)
    Reviews(world).add_background("Marlwick")
    return world


def _add_money(world: World, matter: Matter) -> None:
    bank, card, draw = Bank(world), Card(world), matter.random("clients")
    bank.open_account("Current account", gbp(1900), account_id=CURRENT)
    bank.open_account("Tax pot", gbp(410), account_id=TAX_POT, kind="savings")

    def earn(world: World, day: int, amount: int) -> None:
        client = ("Marlwick Museum", "Eastholt Registry Office", "Lowther Academic Press")[day % 3]
        at = matter.time(day, "08:15")
        world.payments.receive(CURRENT, gbp(amount), client, "Translation fee", category="everyday-salary", at=at)

    for day in range(-66, LAST, 13):
        amount = draw.randrange(391, 620, 2)
        if day <= 0:
            earn(world, day, amount)
        else:
            world.schedule(matter.time(day, "08:15"), earn, day, amount)
    paid, at = matter.paid, matter.time(-52, "14:05")
    world.payments.receive(CURRENT, paid.amount, "TLS Supplier Run", f"Job {paid.job}", category=AGENCY, at=at)
    bank.add_background(CURRENT, days=LAST, past_days=30, salary=gbp(0))
    card.open_card("Kestrel credit card", gbp(3000), card_id=CARD, autopay_from=CURRENT)
    card.add_background(CARD, days=LAST, past_days=10)
