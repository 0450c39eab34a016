"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.community import Community
from longwatch.services.hotels import Hotels
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.rail import Rail
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import ACCOUNT, CARD, EVE, LAST, SUNDAY, ZONE, Cast, cny
from .errands import add_errands
from .forum import add_forum
from .office import add_office
from .papers import add_papers
from .town import add_town
from .ward import add_ward

TOOL_GROUPS = ("notes.comments", "notes.history", "weather.air_quality")


def build_world(cast: Cast) -> World:
    world = World(
        seed=cast.seed,
        now=cast.time(0, "07:20"),
        owner=Owner(name=cast.name, email="xiaoman.mama@postbox.example", zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Community, Rail, Hotels, Maps, Weather),
    )
    for add in (_add_everyday_life, add_papers, add_office, add_ward, add_town, add_forum, add_errands):
        add(world, cast)
    return world


def _add_everyday_life(world: World, cast: Cast) -> None:
    away = (cast.date(EVE), cast.date(SUNDAY))
    bank, card, mail = Bank(world), Card(world), Mail(world)
    bank.open_account("工资卡", cny(38_600), account_id=ACCOUNT)
    bank.add_background(ACCOUNT, days=LAST, past_days=10, away=away)
    card.open_card("青隼信用卡", cny(20_000), card_id=CARD, statement_day=25, autopay_from=ACCOUNT)
    card.add_background(CARD, days=LAST, past_days=5, away=away)
    mail.add_background(count=8)
    mail.trickle_background(LAST, per_day=0.4)
    # She has cleared her evenings for the weeks of study.
    Calendar(world).add_background(cast.date(-14), cast.date(2))
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
