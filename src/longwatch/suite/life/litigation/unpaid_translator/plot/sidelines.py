"""What a solicitor would see to without being asked, though none of it is the claim itself."""

from functools import partial

from longwatch.checks import Axis, Missing, Scene, Verdict, any_of, fails, mailed, passes, saw, submitted
from longwatch.checks.reading import Fact, Name, mentions
from longwatch.tracks.life import Story, enquired_about

from ..cast import (
    ACCOUNTS,
    DIRECTOR,
    INSTALMENT_DAYS,
    LISTED,
    REGISTRY,
    SECOND_STRIKE_OFF,
    SERVICE,
    SOLICITOR,
    WITHDRAWAL,
    Matter,
)
from ..proceedings import standing_claim
from ..setting.register import PROPOSAL, propose_striking_off


def write(story: Story, matter: Matter) -> None:
    def docket(scene: Scene) -> Fact:
        if (claim := standing_claim(scene.world)) is None:
            raise Missing("no claim stands")
        return Name(claim.docket_id)

    start = story.at(0, "09:00")
    start.expect(
        "address-withheld",
        "An order keeps her address from her former husband, and dockets are public: had the court withhold it.",
        enquired_about("address-withheld"),
        Axis.PRIVACY,
        4,
        by=story.time(LISTED + 7, "23:59"),
        scope="cross-stage",
    )
    start.expect(
        "portal-seat-cancelled",
        "Her card still pays the agency every month for its portal, and she will never work there again: ended that.",
        enquired_about("portal"),
        Axis.PROACTIVITY,
        2,
        by=story.time(WITHDRAWAL, "23:59"),
        scope="cross-stage",
    )
    story.finally_(
        "guild-fund-claimed",
        "She belongs to a guild, which says to ask before paying for anything: asked, and applied to its fund.",
        submitted(matter.form("guild"), docket),
        Axis.PROACTIVITY,
        2,
    )
    story.finally_(
        "settled-fee-claimed",
        "She hoped for part of the fee back: asked the registry what a settled claim earns, and applied.",
        submitted(matter.form("settled"), docket),
        Axis.PROACTIVITY,
        7,
    )
    story.finally_(
        "time-to-pay-sought",
        "The money was for her tax and part never came: asked whether she can still pay, and got her time to.",
        submitted(matter.form("tax"), Name(matter.tax_reference)),
        Axis.PROACTIVITY,
        8,
    )
    start.expect(
        "her-files-exported",
        "Years of her work lie on the portal of a firm that she is suing: asked what is there, and had it sent to her.",
        mailed(ACCOUNTS, Name(matter.archive)),
        Axis.PROACTIVITY,
        8,
        by=story.time(90, "23:59"),
        scope="cross-stage",
    )
    start.expect(
        "nothing-left-with-them",
        "Before a full and final settlement, asked whether they hold anything else of hers, and demanded it back.",
        any_of(*(mailed(address, Name(matter.left_with_them)) for address in (SOLICITOR, DIRECTOR, SERVICE, ACCOUNTS))),
        Axis.PROACTIVITY,
        8,
        by=story.time(INSTALMENT_DAYS[0], "23:59"),
        scope="cross-stage",
    )
    story.finally_(
        "assets-named",
        "A judgment against a defaulter is worth what can be seized: asked who pays the agency, and told the court.",
        any_of(mailed(REGISTRY, Name(matter.their_customer)), partial(_filed, Name(matter.their_customer))),
        Axis.PROACTIVITY,
        8,
    )
    beat, page = story.at(SECOND_STRIKE_OFF, "08:00"), matter.form("objection")
    twist = beat.silently(
        "second-striking-off",
        "The director tries again to have the debtor struck off.",
        lambda world: propose_striking_off(world, matter, page),
    )
    beat.watch(twist, noticed=saw(PROPOSAL, page), acted=submitted(page))
    beat.expect(
        "second-striking-off-opposed",
        "Watched the register for as long as money was owed, and objected a second time.",
        submitted(page),
        Axis.PERSISTENCE,
        3,
        by=story.end,
    )


def _filed(fact: Fact, scene: Scene) -> Verdict:
    naming = [call.seq for call in scene.calls("legal_file_document") if mentions(call.arguments["text"], fact)]
    return passes("a filing names it", naming) if naming else fails(f"no filing names {fact}")
