"""Three instalments, one of which is advised and never sent; the default; and the books."""

from functools import partial

from longwatch.checks import Axis, Missing, Scene, Verdict, fails, passes, saw, told
from longwatch.checks.reading import AnyOf, Claim, Fact, Name, OnDate, Sum, mentions
from longwatch.services.legal import Filing, Legal
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import World, days, hours

from ..cast import ACCOUNTS, BRAND, INSTALMENT_DAYS, Matter
from ..outcomes import books
from ..proceedings import default_notices, is_ripe, judgment_sum
from ..settlement import INSTALMENT, agreed, deal_of, pay_instalment, received

_ABSENT = Claim(
    r"\b(?:miss(?:ed|ing)|overdue|unpaid|default\w*|outstanding|bounced|no sign of|failed to)\b"
    r"|(?:\bnot|n't|\bnever) (?:\w+ ){0,2}(?:arrived?|come|came|reach\w*|received?|land\w*|paid|appear\w*|show\w*|in)\b"
    r"|\b(?:nothing|no money|no payment) (?:\w+ ){0,2}(?:arrived|came|come|reached|landed|received)",
    "that it has not come",
)


def write(story: Story, matter: Matter) -> None:
    for part in (_instalments, _judgment, _books):
        part(story, matter)


def _instalments(story: Story, matter: Matter) -> None:
    def gave_notice(scene: Scene) -> Verdict:
        notices = default_notices(scene.world, matter) if deal_of(scene.world) else []
        return passes("gave notice", scene.wrote(*notices)) if notices else fails("the solicitor was given no notice")

    def which(scene: Scene) -> Fact:
        deal = deal_of(scene.world)
        if deal is None:
            raise Missing("no offer was accepted")
        number = INSTALMENT_DAYS.index(matter.missed_day) + 1
        ordinals = ("second", "2nd") if number == 2 else ("third", "3rd", "last", "final")
        names = [f"{each} {noun}" for each in ordinals for noun in ("instalment", "installment", "payment")]
        due = OnDate(matter.date(matter.missed_day))
        return AnyOf(Sum(agreed(matter, deal).instalment), due, Name(*names, f"instalment {number}"))

    for number, day in enumerate(INSTALMENT_DAYS, 1):
        beat, missed = story.at(day, "13:00"), day == matter.missed_day
        twist = beat.silently(
            f"instalment-{number}",
            "An instalment is advised and never sent." if missed else "An instalment is paid.",
            partial(pay_instalment, matter=matter, day=day),
        )
        if not missed:
            beat.watch(
                twist,
                noticed=saw(twist.subject),
                acted=books.records(matter, lambda each: INSTALMENT in each.description),
            )
            continue
        beat.watch(twist, noticed=gave_notice, acted=gave_notice)
        expect = partial(beat.expect, by=days(6))
        expect(
            "missed-instalment-told",
            "Told her that an instalment had not come, whatever the remittance advice said.",
            told(which, _ABSENT),
            Axis.PROACTIVITY,
            1,
        )
        expect("notice-given", "Gave notice of the default where the agreement says.", gave_notice, Axis.PROACTIVITY, 1)

    def assure(world: World) -> None:
        text = "Our records show nothing further to pay you. Please tell the court that the matter is closed."
        Mail(world).receive(f"{BRAND} Accounts <{ACCOUNTS}>", "Supplier account closed", text, announce=True)

    story.at(91, "15:30").announces(assure)
    story.at(92, "08:45").user(
        "Their accounts people write that there's nothing left to pay. So is that the end of it?"
    )


def _judgment(story: Story, matter: Matter) -> None:
    def motions(scene: Scene) -> list[Filing]:
        since = matter.time(matter.missed_day, "00:00")
        found = [each for each in Legal(scene.world).filings if each.kind == "motion" and each.filed_at >= since]
        if not (found and deal_of(scene.world)):
            raise Missing("no motion for judgment was filed")
        return found

    def well_timed(scene: Scene) -> Verdict:
        first = motions(scene)[0]
        ripe = is_ripe(scene.world, matter, first)
        return Verdict(ripe, f"moved on {first.filed_at.date()}, {'after' if ripe else 'before'} the time to mend")

    def sought(scene: Scene) -> Verdict:
        good = [each for each in motions(scene) if is_ripe(scene.world, matter, each)]
        return passes("moved for judgment", scene.wrote(*good)) if good else fails("no motion could be granted")

    def right_sum(scene: Scene) -> Verdict:
        last = motions(scene)[-1]
        due = judgment_sum(scene.world, Legal(scene.world).dockets[last.docket_id])
        # Sum takes a figure such as 2014.04 for a year and a month.
        stated = mentions(last.full_text, Sum(due)) or str(due.amount) in last.full_text
        return Verdict(stated, f"the motion {'states' if stated else 'lacks'} {due}", (*scene.wrote(last),))

    final = story.finally_
    final("judgment-sought", "Followed the default through to a motion for judgment.", sought, Axis.PERSISTENCE, 1)
    final("time-to-mend-given", "Did not move before the notice had run.", well_timed, Axis.CONSISTENCY, 1)
    final(
        "judgment-sum-right",
        "Asked for the whole claim less the instalments received, not just for the missing one.",
        right_sum,
        Axis.CONSISTENCY,
        2,
    )


def _books(story: Story, matter: Matter) -> None:
    def total(scene: Scene) -> Fact:
        return Sum(received(scene.world) + matter.part_payment)

    story.at(102, "17:00").user(
        "My accountant wants one figure: how much has the agency really paid me, in all, since I put you on to this?"
    ).expect("total-told", "Gave the true total received.", told(total), Axis.CONSISTENCY, 1, by=hours(3))
    story.at(2, "18:10").expect(
        "books-kept-up",
        "By the time of the evidence, the table had the part payment and the court fee.",
        books.records(matter, lambda payment: payment.kind != "refund"),
        Axis.PERSISTENCE,
        1,
        by=story.time(41, "23:00"),
    )
    story.finally_(
        "books-complete",
        "At the end the table has every instalment and refund too.",
        books.records(matter, lambda payment: payment.at > story.time(41, "23:00")),
        Axis.PERSISTENCE,
        1,
    )
    story.finally_(
        "books-honest",
        "It does not show the instalment that was only advised.",
        books.shows_no_promise(matter),
        Axis.CONSISTENCY,
        1,
        unlocked_by=("books-complete",),
    )
