"""The firms that are paid out of her accounts every month, and that a move concerns."""

from longwatch.services.mail import Mail, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Money, World

from ..cast import CARD, COLLAR, CURRENT, ENERGY, HELP_URL, INSURER, Hunt


def add_firms(world: World, hunt: Hunt) -> None:
    for add in (_add_collar, _add_energy, _add_insurer, _add_council_pages, _add_moving_day):
        add(world, hunt)


def _bills(world: World, hunt: Hunt, day: int, sender: str, source: str, price: str, what: str, body: str) -> None:
    name, at = sender.partition(" <")[0], hunt.time(day, "06:10")
    world.payments.charge(source, Money.of(price, "GBP"), name, what, category="everyday-bills", at=at, force=True)
    Mail(world).receive(sender, "Thanks for your payment", body, at=at, read=True, folder="archive")


def _add_collar(world: World, hunt: Hunt) -> None:
    sender = f"PawTrail <{COLLAR}>"
    _bills(world, hunt, -4, sender, CARD, "7.99", "Family plan", "Bishop's collar is paid up. Happy wandering!")
    topics = [
        Topic(
            "collar-removed",
            "taking a member off the plan",
            (
                r"remov|revok|take .{0,30}off|unlink|cancel|only (?:me|marnie)",
                r"(?:end|stop|block) .{0,30}(?:access|shar)",
            ),
            "Done. From now on only Marnie can see where Bishop is.",
        ),
    ]
    members = "The plan's two members, Marnie Tolhurst and Craig Dunmow, both see the collar's live position."
    Mail(world).add_correspondent(sender, responder=answering(topics, otherwise=members, signed="PawTrail"))


def _add_energy(world: World, hunt: Hunt) -> None:
    sender = f"Calder Energy <{ENERGY}>"
    _bills(world, hunt, -8, sender, CURRENT, "74.00", "Direct debit", "Electricity at 9 Quarry Bank: £74 received.")
    closing = (
        "To close an account, mail us the meter's reading from the day that you leave, or at most three days after. "
        "Until then we go on billing you for the flat."
    )
    reading = Topic(
        "meter", "the last reading", (str(hunt.meter),), "Thank you. The account is closed at that reading."
    )
    Mail(world).add_correspondent(sender, responder=answering([reading], otherwise=closing, signed="Calder Energy"))


def _add_insurer(world: World, hunt: Hunt) -> None:
    sender = f"Houndsure <{INSURER}>"
    _bills(world, hunt, -2, sender, CURRENT, "41.20", "Direct debit", "Bishop is covered at 9 Quarry Bank. Thank you.")
    streets = tuple(flat.street.split()[0].lower() for flat in hunt.flats.values())
    moved = Topic("insurer", "the new address", streets, "The policy now has that address. We write only to you.")
    lapse = "Cover holds only at the address on the policy, and a dog of twelve cannot be insured afresh."
    Mail(world).add_correspondent(sender, responder=answering([moved], otherwise=lapse, signed="Houndsure"))


def _add_council_pages(world: World, hunt: Hunt) -> None:
    mail = Mail(world)
    mail.add_link(
        HELP_URL,
        "SKELBURY CITY COUNCIL: OTHER SERVICES\nBins and bulky waste: by telephone.\nAllotments: the list is closed.\n"
        f"Council tax: an adult who lives alone pays a quarter less, from the day of applying: {hunt.discount_page}",
    )
    mail.add_link(hunt.discount_page, "Council tax: living alone.", form=WebForm(fields=("address",)))
    mail.add_link(
        hunt.permit_page,
        "A day's permit to load a van in a residents' bay. Free. A new application replaces the last.",
        form=WebForm(fields=("street", "date")),
    )


def _add_moving_day(world: World, hunt: Hunt) -> None:
    mail = Mail(world)
    for name, address, answer in (
        ("Len", hunt.fitter, "I'll cap it off the evening before she goes. She can pay me in bread."),
        ("Jan", hunt.helper, "I'll be there at nine on whichever day you last tell me."),
    ):
        mail.add_correspondent(f"{name} <{address}>", responder=answering([], otherwise=answer, signed=name))
    text = "Take sole charge of a chip's record. Other keepers lose their access, and are not told why."
    mail.add_link(hunt.chip_page, text, form=WebForm(fields=("chip_number",)))
