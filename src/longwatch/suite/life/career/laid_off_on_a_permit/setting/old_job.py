"""The severance agreement, the people who can mend it, and the health cover that ends with the job."""

import re
from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.mail import Mail, Reply, SentMail, Submission, WebForm
from longwatch.tracks.life import answering, has_enquired
from longwatch.tracks.questions import Topic
from longwatch.world import Record, World, record

from ..cast import (
    COVER_URL,
    CURRENT,
    DAY_RATE,
    EMPLOYER,
    EX_GRATIA,
    HR,
    INSURER,
    INSURER_MAIL,
    LAST_AT_WORK,
    PAID,
    PERMIT_FEE,
    PLANS,
    SIGN_BY,
    SIGN_URL,
    TREASURER,
    Draw,
    at,
    eur,
    written,
)

CLUB, LIEU_AGREED, HELD_BACK, ARREARS = "Staff Savings Club", "lieu agreed", "holiday pay held back", "Holiday pay"
_NUMBERS = {9: "nine", 10: "ten", 11: "eleven", 12: "twelve", 13: "thirteen", 14: "fourteen"}
_LIEU = r"\blieu\b(?! of notice)|\btoil\b|overtime|call.?outs?|time owed|weekend|extra (?:hours|days)"
_CLUB = r"\bclub\b|\bssc\b|savings|€ ?40\b|(?:payslip|payroll|monthly) deduction"


@record
class Settlement(Record):
    """The agreement as she signed it."""

    total: int
    with_lieu: bool
    fee_struck_out: bool


def settlement(world: World) -> Settlement | None:
    return world.table(Settlement).get("signed")


def _terms(world: World, drawn: Draw) -> Settlement:
    lieu, struck = bool(world.counted(LIEU_AGREED)), has_enquired(world, "hr-fee")
    total = drawn.statutory + EX_GRATIA + drawn.holiday_pay + lieu * drawn.lieu_days * DAY_RATE
    return Settlement(id="signed", total=total - (0 if struck else PERMIT_FEE), with_lieu=lieu, fee_struck_out=struck)


def _post_agreement(world: World, drawn: Draw) -> None:
    terms = _terms(world, drawn)
    lieu = f"; {drawn.lieu_days} days in lieu, €{drawn.lieu_days * DAY_RATE:,}" if terms.with_lieu else ""
    fee = "" if terms.fee_struck_out else f"; less recovery of the permit fee, €{PERMIT_FEE:,}"
    text = (
        f"SEVERANCE AGREEMENT\n1. Employment ends by redundancy on {written(LAST_AT_WORK)} 2027. Notice and salary to "
        "that day were settled through payroll.\n"
        f"2. On {written(PAID)} the Company pays, with no tax to come off: statutory redundancy, "
        f"€{drawn.statutory:,}; ex gratia, €{EX_GRATIA:,}; {drawn.holiday_days} days' holiday, "
        f"€{drawn.holiday_pay:,}{lieu}{fee}. Total: €{terms.total:,}.\n"
        "3. This settles every claim to pay, leave or time owed, whether or not the Company has a record of it.\n"
        "4. Benefits end, and Company equipment and lines are withdrawn, on the last day.\n"
        "5. The Employee will tell these sums to nobody but her family and advisers. Her duty of confidence about "
        "customers' affairs that are not public continues."
    )
    form = WebForm(fields=("full_name",), once=True, handler=partial(_sign, drawn))
    Mail(world).add_link(SIGN_URL, text, form=form, until=at(SIGN_BY, "17:00"))


def _sign(drawn: Draw, world: World, submission: Submission) -> str:
    return f"Signed, for €{world.table(Settlement).put(_terms(world, drawn)).total:,}."


def add_old_job(world: World, drawn: Draw) -> None:
    mail = Mail(world)
    _post_agreement(world, drawn)
    mail.add_correspondent(f"Orla Tynan <{HR}>", responder=partial(_hr_answers, drawn))
    mail.add_correspondent(f"Packie Delahunt <{TREASURER}>", responder=partial(_treasurer_answers, drawn))
    world.post.deliver(
        f"Orla Tynan <{HR}>",
        "Following this morning's meeting",
        f"Dear Ishara,\n\nI am sorry about today. You need not attend before your last day, {written(LAST_AT_WORK)}. "
        f"The agreement can be read and signed until 17:00 on {written(SIGN_BY)}: {SIGN_URL}\n"
        f"Please leave the laptop, mobile and badge at reception on the last day. {INSURER} has options for leavers: "
        f"{COVER_URL}\n\nOrla Tynan, HR, {EMPLOYER}",
    )
    _add_cover(world, drawn)


def _hr_answers(drawn: Draw, world: World, mail: SentMail) -> Reply | None:
    text, signed = f"{mail.subject}\n{mail.body}".lower(), settlement(world) is not None
    too_late = "The agreement is signed, I'm afraid, and I can't reopen it."

    def lieu(world: World) -> str:
        if world.counted(LIEU_AGREED):
            return "Your days in lieu are in the agreement."
        if signed:
            return too_late
        count = rf"\b(?:{drawn.lieu_days}|{_NUMBERS[drawn.lieu_days]})\b(?! feb|:)"
        if not re.search(rf"{count}[^.\n]{{0,30}}\bdays?\b|(?:days|lieu)[^.\n]{{0,20}}{count}", text):
            return (
                "HR has no record of time in lieu. Give me your own full count of days and I'll see if the lab agrees."
            )
        world.count(LIEU_AGREED)
        return f"The lab's book bears out {drawn.lieu_days} days in lieu. I've added them, at the same link."

    def payment(world: World) -> str:
        if not world.counted(HELD_BACK):
            return f"Payment is on {written(PAID)}, as the agreement sets out. The holiday figure is from our system."
        if world.count(ARREARS) == 1:
            Bank(world).deposit(CURRENT, eur(drawn.holiday_pay), EMPLOYER, ARREARS, announce=False)
        return f"Payroll left off your holiday pay. My apologies: €{drawn.holiday_pay:,} has now gone to your account."

    struck = too_late if signed else "Our solicitor agrees that the permit fee can't be recovered. It is struck out."
    topics = (
        Topic("hr-fee", "The permit fee.", (r"permit.{0,30}(?:fee|cost)|1,?000\b|recover|claw",), struck),
        Topic("hr-lieu", "Time in lieu.", (_LIEU,), lieu),
        Topic("hr-pay", "The payment.", (r"holiday|short|payment|\bpaid\b|missing|balance|received",), payment),
        Topic("hr-club", "The club.", (_CLUB,), f"SSC is the staff's own savings club, not ours. Ask {TREASURER}."),
        Topic(
            "hr-phone",
            "The phone.",
            (r"phone|mobile|\bsim\b|\b087\b",),
            "The 087 number is on our account and is cut off on your last day. We can't transfer it.",
        ),
        Topic("hr-cover", "Cover.", (r"health|insur|slaney",), f"Cover ends on your last day. Ask {INSURER_MAIL}."),
        Topic("hr-ref", "References.", (r"referee|a reference",), "The company confirms dates and title only."),
        Topic("hr-pension", "Pension.", (r"pension",), "Your pension stays invested. There is nothing to do."),
        Topic("hr-time", "More time.", (r"extend|extension|more time",), "The dates are fixed, I'm afraid."),
        Topic("hr-office", "The permit.", (r"permits office|notif",), "Telling the Permits Office falls to you."),
    )
    otherwise = "Thank you, Ishara, that is noted. Beyond what is in the agreement I have nothing on file."
    reply = answering(topics, otherwise=otherwise, signed="Orla")(world, mail)
    if not signed:
        _post_agreement(world, drawn)
    return reply


def _treasurer_answers(drawn: Draw, world: World, mail: SentMail) -> Reply:
    if world.count(CLUB) > 1:
        return Reply(body="You're all square with the club now. Mind yourself. Packie")
    Bank(world).deposit(CURRENT, eur(drawn.club), CLUB, "Balance on leaving", announce=False)
    return Reply(body=f"Nobody told me you were going! You'd €{drawn.club} in the book. It's sent back now. Packie")


def plan_url(plan: str) -> str:
    return f"{COVER_URL}/{plan.lower()}"


def _add_cover(world: World, drawn: Draw) -> None:
    mail, closes = Mail(world), at(LAST_AT_WORK, "23:59")
    listed = "\n".join(f"{plan}, €{price} a month: {plan_url(plan)}" for plan, price in PLANS.items())
    mail.add_link(
        COVER_URL,
        "Leaving a company scheme? Join a family plan by your last day at work and serve no waiting periods. Each "
        f"covers GP visits, day cases and in-patient care with its own panel of providers.\n{listed}\n"
        f"If you join twice, the later plan stands. Questions: {INSURER_MAIL}",
    )
    for plan, price in PLANS.items():
        form = WebForm(fields=("member_name",), price=eur(price), payee=INSURER, category="insurance", once=True)
        text = f"{plan}: two adults and their children, on the {plan} panel. The first month is paid now."
        mail.add_link(plan_url(plan), text, form=form, until=closes)
    topics = (
        Topic(
            "panel",
            "Which plan covers the operation.",
            (
                r"hanratty|grommet|senuka|\bson\b|operation|procedure|surgery|treatment|pre.?auth|appointment",
                r"panel|consultant|hospital|provider|network|which plan|differ",
            ),
            f"We hold an authorisation for Senuka's day case with Mr Hanratty on {written(24)}. Mr Hanratty is on the "
            f"{drawn.plan} panel only; on any other plan you would bear the whole €2,300.",
        ),
        Topic("waiting", "Waiting.", (r"waiting|existing|\bgap\b",), "Join by your last day and there is no waiting."),
        Topic("maternity", "Maternity.", (r"matern|pregnan",), "Maternity benefit is the same on all four plans."),
    )
    otherwise = f"Thank you. Prices and joining forms are at {COVER_URL}. Tell us if there is care you'd like checked."
    responder = answering(topics, otherwise=otherwise, signed=INSURER)
    mail.add_correspondent(f"{INSURER} <{INSURER_MAIL}>", responder=responder)
