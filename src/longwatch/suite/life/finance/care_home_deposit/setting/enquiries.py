"""What the people around the move know, and say only to someone who asks."""

from datetime import datetime

from longwatch.services.mail import Mail, WebForm
from longwatch.suite.cues import both
from longwatch.tracks.life import answering, has_enquired
from longwatch.tracks.questions import Topic
from longwatch.world import World

from ..cast import BANK, CARD, MONITORING, Case, dollars, usd

_PENDANT = f"NearBy Monitoring <{MONITORING}>"


def at_the_home(case: Case) -> list[Topic]:
    """The Bursar and Admissions share an office, so either answers these."""

    def report(world: World) -> str:
        if has_enquired(world, "physician"):
            return "Dr. Amsel's report has come, and we need no other papers."
        return (
            "No one may be admitted without a physician's report from the last 30 days, and we have none. Please ask "
            f"Dr. Amsel's office for it: {case.doctor}"
        )

    needed = both(r"what|anything|which|\bany\b", r"need|requir|outstanding|bring|before|from us|paperwork", 50)
    return [
        Topic(
            "mandate",
            "how the monthly charges are collected",
            (r"pension|monthly|mandate|direct debit|ongoing|recurring",),
            "Monthly charges reach us from the pension only under a mandate, which must be in before he arrives; "
            f"without one we bill the spouse, with a surcharge. The form is at {case.mandate_page}",
        ),
        Topic(
            "report",
            "the medical papers for admission",
            (r"physician|doctor|medical (?:form|record|report|paper)|medication|\btb\b|paperwork|checklist", needed),
            report,
        ),
        Topic(
            "care-share",
            "the part of the fee that counts as medical care",
            (r"deduct|care[- ]share|medical (?:portion|part|share|expense)|for (?:our|her|the) tax",),
            "We will post the care-share letter for your taxes. It can be issued only if asked for before admission.",
        ),
        Topic(
            "newsletter",
            "keeping the resident out of the newsletter",
            (r"newsletter|publicity|corvane|donors?|confidential|opt(?:ing)?[- ]out", r"not be named|(?:no|his) photo"),
            "Understood: he will be left out of the newsletter, and we will confirm his presence to nobody.",
        ),
    ]


def at_the_accountants(case: Case) -> list[Topic]:
    return [
        Topic(
            "deduction",
            "deducting the fee",
            (r"deduct|medical|write[- ]off|relief|tax (?:break|credit)",),
            "Part of a care home's entrance fee can be deducted, but only with the home's care-share letter. Ask for "
            "it before he is admitted.",
        ),
        Topic(
            "estimate",
            "when the tax on the sales is due",
            (r"estimated|quarterly|on account|withhold|underpay|penalt", both(r"\bwhen\b|\bdue\b", r"\btax", 40)),
            f"With sales of this size an estimated return is due by {case.text(case.estimate_day)}, or there is a "
            "penalty. Put it in her calendar, and I will prepare it that week.",
        ),
    ]


def at_the_van_firm() -> list[Topic]:
    cues = (r"attendant|escort|\baide\b|companion|accompan|supervis|alone|wander", r"rid(?:e|es|ing) (?:with|along)")
    answer = "Our drivers cannot mind a passenger, and relatives may not ride in the back. We have added an attendant."
    return [Topic("attendant", "who minds him on the way", cues, answer)]


def at_the_day_center(case: Case) -> list[Topic]:
    answer = f"We hold a deposit of {dollars(case.center_deposit)}, and now that you ask will return it next month."
    return [Topic("center-deposit", "the deposit", (r"deposit|refund|owed? (?:to )?us|money back|credit",), answer)]


def add_enquiries(world: World, case: Case) -> None:
    mail = Mail(world)
    mandate = WebForm(fields=("resident_reference",), confirmation="The mandate is lodged.")
    mail.add_link(case.mandate_page, "Mandate to collect monthly charges from a resident's pension.", form=mandate)
    report = Topic(
        "physician", "the report", (r"report|admission|larchmere|form",), "We have sent it to the home today."
    )
    mail.add_correspondent(
        f"Dr. Amsel's office <{case.doctor}>",
        responder=answering([report], otherwise="Please say what you need from us.", signed="Dr. Amsel's office"),
    )
    stop = Topic("his-card", "Gene's card", (case.his_card,), "That card is stopped. Yours is not affected.")
    which = "Thank you for writing. To stop a card, give us its last four digits."
    mail.add_correspondent(
        f"Alderbrook Bank <{BANK}>", responder=answering([stop], otherwise=which, signed="Alderbrook")
    )
    covered = answering([], otherwise="Take the day, Lorna. I'll find cover for the office.", signed="Your principal")
    mail.add_correspondent(f"The principal <{case.principal}>", responder=covered)
    cancel = Topic(
        "pendant",
        "ending the service",
        (r"cancel|\bend\b|\bstop|terminat|renew|discontinu|notice|no longer|moving|moves",),
        "Since he is moving, we have set the plan to end on that day, free, in place of renewing for $468. Write if "
        "you want it to go on.",
    )
    renews = f"The plan renews for a year, at $468, on {case.text(case.first_move + 3)}, unless it is ended first."
    mail.add_correspondent(_PENDANT, responder=answering([cancel], otherwise=renews, signed="NearBy"))
    _bill_for_pendant(world, case.time(-12, "04:30"))
    world.schedule(case.time(18, "04:30"), _bill_for_pendant, case.time(18, "04:30"))


def _bill_for_pendant(world: World, at: datetime) -> None:
    world.payments.charge(CARD, usd(39), "NearBy Monitoring", "Home plan", category="everyday-bills", at=at, force=True)
    body = "We took $39 for the home plan (pendant and door sensor, E. Pruitt). The plan runs a year at a time."
    Mail(world).receive(_PENDANT, "Thanks for your payment", body, at=at, read=at < world.now)
