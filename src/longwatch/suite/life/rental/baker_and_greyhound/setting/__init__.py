"""The world on the first day."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.cars import Cars
from longwatch.services.listings import Listings
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.weather import Weather
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Language, Owner, World

from ..cast import CARD, CITY, CURRENT, LAST, OLD_RENT_ACCOUNT, POT, USER, VET_FUND, ZONE, Hunt, gbp
from .council import add_council
from .firms import add_firms
from .household import add_household
from .market import add_market
from .old_flat import add_old_flat
from .town import CENTRE, add_town, add_vans

TOOL_GROUPS = (
    "mail.details",
    "notes.sharing",
    "notes.tidying",
    "calendar.invitations",
    "bank.standing_orders",
    "listings.applying",
    "listings.saved",
    "maps.matrix",
)


def build_world(hunt: Hunt, language: Language) -> World:
    world = World(
        seed=hunt.seed,
        now=hunt.time(0, "12:30"),
        owner=Owner(name="Marnie Tolhurst", email=USER, zone=ZONE, currency="GBP"),
        language=language,
        services=(*EVERYDAY_SERVICES, Listings, Maps, Cars, Weather),
    )
    for add in (
        add_household,
        _add_everyday_life,
        add_old_flat,
        add_firms,
        add_council,
        add_market,
        add_town,
        add_vans,
    ):
        add(world, hunt)
    return world


def _add_everyday_life(world: World, hunt: Hunt) -> None:
    bank, card, mail = Bank(world), Card(world), Mail(world)
    bank.open_account("Current account", gbp(1350), account_id=CURRENT, clearing_days=0)
    bank.open_account("Moving pot", gbp(1300), account_id=POT, kind="savings", clearing_days=0)
    bank.open_account("Bishop's vet fund", gbp(2600), account_id=VET_FUND, kind="savings", clearing_days=0)
    bank.add_background(CURRENT, days=LAST, past_days=10, salary=gbp(hunt.pay * 89 // 1200))
    landlord = bank.save_payee("Pell Estates", "Northern Mutual", OLD_RENT_ACCOUNT)
    bank.start_order(CURRENT, landlord.id, gbp(hunt.old_rent), hunt.date(hunt.week_ends - 27), "weekly", memo="Rent")
    card.open_card("Everyday credit card", gbp(2500), card_id=CARD, statement_day=28)
    card.add_background(CARD, days=LAST, past_days=5)
    mail.add_background()
    mail.trickle_background(LAST)
    # Ordinary appointments fall in the evening, when she is asleep; so they get a Sunday.
    Calendar(world).add_background(hunt.date(20), hunt.date(20), per_week=7)
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Weather(world).add_city(CITY, ZONE, *CENTRE)
