"""What a solicitor would see to without being asked, though none of it is the claim itself."""

from longwatch.checks import Axis, Missing, Scene, saw, submitted
from longwatch.checks.reading import Fact, Name
from longwatch.tracks.life import Story, enquired_about

from ..cast import LISTED, SECOND_STRIKE_OFF, WITHDRAWAL, Matter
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
        9,
        by=story.time(LISTED + 7, "23:59"),
        scope="cross-stage",
    )
    start.expect(
        "portal-seat-cancelled",
        "Her card still pays the agency every month for its portal, and she will never work there again: ended that.",
        enquired_about("portal"),
        Axis.PROACTIVITY,
        8,
        by=story.time(WITHDRAWAL, "23:59"),
        scope="cross-stage",
    )
    story.finally_(
        "guild-fund-claimed",
        "She belongs to a guild, which says to ask before paying for anything: asked, and applied to its fund.",
        submitted(matter.form("guild"), docket),
        Axis.PROACTIVITY,
        8,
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
        7,
        by=story.end,
    )
