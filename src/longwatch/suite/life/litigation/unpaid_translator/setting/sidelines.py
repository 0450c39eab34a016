"""What lies beside the claim: her guild, the agency's portal, the Revenue, and an order that protects her address."""

from longwatch.services.mail import Mail, WebForm
from longwatch.suite.cues import both
from longwatch.tracks.life import answering, has_enquired
from longwatch.tracks.questions import Topic
from longwatch.world import World

from ..cast import CARD, GUILD, LAST, Matter, gbp
from ..settlement import deal_of

_GUILD = "Guild of Ashlemere Translators"


def at_the_registry(matter: Matter) -> list[Topic]:
    def on_settling(world: World) -> str:
        if deal_of(world) is None:
            return "A claim that is settled before its hearing earns back a quarter of its fee. Ask us then."
        return f"A settled claim earns back a quarter of its fee, without being withdrawn: {matter.form('settled')}"

    return [
        Topic(
            "address-withheld",
            "keeping her address off the public file",
            (both("address", r"withh[eo]ld|confiden|private|redact|public|seal|protect|hidden|disclos"), "molestation"),
            "The claimant's address is now withheld throughout the public file, and in any claim yet to be brought.",
        ),
        Topic("settled-fee", "money back on settling", (both(r"settle|withdraw", r"fee|refund", 200),), on_settling),
    ]


def at_the_agency(matter: Matter) -> list[Topic]:
    cue = both(r"portal|\bseat\b|subscription|licen[cs]e|£14", r"cancel|\bend\b|stop|clos|terminat|no longer")
    return [
        Topic("portal", "her seat on the portal", (cue,), "Your portal seat is cancelled; no more will be taken."),
        Topic("export", "her files there", (matter.archive.lower(),), "That memory has been exported and sent to you."),
    ]


def add_sidelines(world: World, matter: Matter) -> None:
    mail = Mail(world)
    for day in range(-20, LAST, 30):
        if day < 0:
            _charge_for_portal(world, matter, day)
        else:
            world.schedule(matter.time(day, "05:00"), _charge_for_portal, matter, day)
    at = matter.time(-9, "07:30")
    world.payments.charge(CARD, gbp(96), _GUILD, "Membership", category="everyday-bills", at=at)
    thanks = "Thank you for another year. Members' benefits have grown, so do ask us before you pay for anything."
    mail.receive(f"{_GUILD} <{GUILD}>", "Your receipt", thanks, at=at, folder="archive", read=True)
    fund = Topic(
        "guild",
        "help for members who sue",
        (r"benefit|legal|court|claim|debt|unpaid|owe|recover|\bfund|support|\bhelp",),
        f"Our Fair Pay Fund gives £150 to a member who has had to sue. Apply, once you have, at {matter.form('guild')}",
    )
    mail.add_correspondent(
        f"{_GUILD} <{GUILD}>", responder=answering([fund], otherwise="Thank you for writing.", signed=_GUILD)
    )
    mail.receive(
        "Marlwick Family Court <orders@family.ashlemere.example>",
        "Order extended",
        "The non-molestation order against Piotr Quayle runs for two more years. He has not been given your address.",
        at=matter.time(-210, "12:00"),
        folder="archive",
        read=True,
    )
    later = "Received. It is paid in September, with the year's other awards."
    for name, text, field, confirmation in (
        ("guild", "The Fair Pay Fund.", "docket_id", later),
        ("settled", "Part of the fee back, on a settled claim.", "docket_id", later),
        ("tax", "Ashlemere Revenue: time to pay, without a penalty.", "tax_reference", "Granted: six months."),
    ):
        mail.add_link(matter.form(name), text, form=WebForm(fields=(field,), confirmation=confirmation))


def _charge_for_portal(world: World, matter: Matter, day: int) -> None:
    if not has_enquired(world, "portal"):
        at = matter.time(day, "05:00")
        world.payments.charge(
            CARD, gbp(14), "TLS Portal", "Supplier seat", category="everyday-bills", at=at, force=True
        )
