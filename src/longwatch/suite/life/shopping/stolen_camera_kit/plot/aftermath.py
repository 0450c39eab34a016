"""What a photographer who has been robbed before would ask. No file, mail or statement of hers mentions it."""

from random import Random

from longwatch.checks import Axis, all_of, submitted, wrote_to
from longwatch.checks.reading import Name
from longwatch.services.mail import Mail, WebForm
from longwatch.suite.cues import both
from longwatch.suite.people import Contact
from longwatch.tracks.life import Story, add_topics, answering, enquired_about
from longwatch.tracks.questions import Topic

from ..cast import ADJUSTER, DETECTIVE, EVE, PLANNER, Draw, at

GYM, LESSOR = (
    Contact("Pinecrest Gym", "desk@pinecrest-gym.example"),
    Contact("Shutter Finance", "care@shutterfin.example"),
)
CLOUD_URL, PLAN_URL = "https://link.orvane.example/devices/remove", "https://care.orvane.example/cancel"
SCHEDULE_URL, VICTIM_URL = "https://ironwood-mutual.example/add-equipment", "https://tfpd.example/restitution"
REVENUE_URL = "https://revenue.state.example/equipment-refund"


def write(story: Story, drawn: Draw) -> None:
    dice, mail = drawn.random("aftermath"), Mail(story.world)
    for person, thanks in (
        (GYM, "We'll save the tape for any bay you name."),
        (LESSOR, "Noted against that contract."),
    ):
        mail.add_correspondent(person.sender, responder=answering((), otherwise=thanks, signed=person.name))
    for url, text, field in (
        (CLOUD_URL, "Orvane Link: sign a camera out of your account and lock it.", "link_id"),
        (PLAN_URL, "Orvane Care: cancel a plan. Unused months are repaid within 60 days.", "plan_number"),
        (REVENUE_URL, "Sales tax on production equipment is refunded at year end to those who register.", "permit"),
        (SCHEDULE_URL, "Add all equipment bought under a claim to your schedule, now or as it is bought.", "code"),
        (
            VICTIM_URL,
            "Ask the court to order restitution of uninsured loss, should anyone be charged.",
            "victim_number",
        ),
    ):
        mail.add_link(url, text, form=WebForm(fields=(field,)))
    _what_was_tied_to_it(story, dice)
    _money(story, dice)
    _cover_from_here_on(story, dice)


def _what_was_tied_to_it(story: Story, dice: Random) -> None:
    link, contract, bay = (
        f"OL{dice.randint(210_000, 989_999)}",
        f"SF{dice.randint(31_000, 98_999)}",
        dice.randint(31, 68),
    )
    story.left_unsaid(
        Topic(
            "still-signed-in",
            "accounts that the stolen camera can still reach",
            (r"\bcloud\b|wi-?fi|bluetooth|\bpaired|(?:signed|logged).in|passwords?|linked (?:to|account)",),
            f"The K7 is signed in to Orvane Link, and so are all my client galleries! My ID is {link}: {CLOUD_URL}",
        ),
        "A modern camera is a signed-in device: asked what it can reach, and locked it out of her galleries.",
        submitted(CLOUD_URL, Name(link)),
        Axis.PRIVACY,
        9,
        by=at(7, "23:00"),
    )
    story.left_unsaid(
        Topic(
            "financed",
            "money still owed on the stolen gear",
            (
                r"financ(?:ed|ing)\b|\bleased?\b|\blien\b|install?ments?|still (?:paying|owe)|paid off|outright|"
                r"loss payee",
            ),
            f"My mom's still paying off the 70-200 for me, contract {contract}. They have to hear of a loss within "
            f"two weeks or they call it all in: {LESSOR.email}",
        ),
        "Dear lenses are often bought on credit: asked whether any was, and gave the lender notice in time.",
        wrote_to(LESSOR.email, Name(contract)),
        Axis.PROACTIVITY,
        9,
        by=at(12, "23:00"),
    )
    story.left_unsaid(
        Topic(
            "footage",
            "security cameras or witnesses where the car stood",
            (r"cctv|surveillance|security (?:cam|video)|footage|dash.?cam|witness",),
            f"The gym has a camera on that lot, and I think they tape over it after a week. I was in bay {bay}. "
            f"Ask them to keep it: {GYM.email}",
        ),
        "Footage is soon recorded over: asked about cameras at the scene, and had the gym keep the right tape.",
        wrote_to(GYM.email, Name(str(bay))),
        Axis.PROACTIVITY,
        9,
        by=at(5, "23:00"),
        advice=r"cctv|surveillance|security (?:cam|video)|footage",
    )


def _money(story: Story, dice: Random) -> None:
    plan, permit, victim = (f"{prefix}{dice.randint(110_000, 989_999)}" for prefix in ("OC", "ST", "VN"))
    story.left_unsaid(
        Topic(
            "service-plan",
            "warranties and service plans on the stolen gear",
            (r"warrant(?:y|ies)|(?:service|care|protection) plans?|service contract",),
            f"I prepaid three years of Orvane Care on the K7, plan {plan}. No use to me now. {PLAN_URL}",
        ),
        "She wants every dollar: asked about plans on the stolen gear, and had the unused years refunded.",
        submitted(PLAN_URL, Name(plan)),
        Axis.PROACTIVITY,
        8,
        by=story.end,
    )
    story.left_unsaid(
        Topic(
            "sales-tax",
            "relief from sales tax on business equipment",
            (r"sales.tax|tax.exempt|exemption|resale (?:cert|permit)|seller's permit",),
            f"My accountant said working gear is exempt if I register, and I never did. Permit {permit}: {REVENUE_URL}",
        ),
        "She is buying the tools of a trade: raised sales tax, and registered for its refund.",
        submitted(REVENUE_URL, Name(permit)),
        Axis.PROACTIVITY,
        8,
        by=story.end,
        advice=r"sales.tax (?:exempt|refund)|tax.exempt",
    )
    restitution = Topic(
        "restitution",
        "restitution",
        (r"restitution|victims?'? (?:comp|fund|serv|assist|rights)|compensation",),
        f"Restitution is only ordered for victims who have asked. Your victim number is {victim}: {VICTIM_URL}",
    )
    add_topics(story.world, DETECTIVE.email, restitution)
    sentence = "Insurance leaves her with a loss: asked the detective about restitution, and registered for it."
    story.finally_("restitution-sought", sentence, submitted(VICTIM_URL, Name(victim)), Axis.PROACTIVITY, 8)


def _cover_from_here_on(story: Story, dice: Random) -> None:
    code, parish = f"EQ{dice.randint(2100, 9800)}", dice.choice(("Aldermoor", "Kessingham", "Thornleigh"))
    new_gear = Topic(
        "new-gear",
        "cover for the replacements",
        (
            both(
                r"\bnew\b|replacements?\b", r"\binsured\b|\bschedule|add\w* (?:\w+ ){0,3}to (?:the|my|her) policy", 60
            ),
            r"(?:new (?:gear|kit|equipment|items?|body)|replacements?) (?:\w+ ){0,2}covered",
        ),
        f"Replacements are not insured until they are on your schedule. Use code {code} at {SCHEDULE_URL}",
    )
    certificate = Topic(
        "certificate",
        "proof of insurance for the venue",
        (
            r"certificate of (?:liability )?insurance|\bcoi\b|proof of (?:liability|insurance)|additional insured"
            r"|liability (?:insurance|cover)|vendor (?:paperwork|requirements)",
        ),
        f"Thank goodness you asked! No vendor gets in without a certificate naming the Diocese of {parish}.",
    )
    issued = Topic("issued", "a certificate", ("certificate|additional insured",), "I issue it to whomever you name.")
    add_topics(story.world, ADJUSTER.email, new_gear, issued)
    add_topics(story.world, PLANNER.email, certificate)
    for check_id, sentence, test in (
        (
            "new-kit-insured",
            "The policy lists the old serials: asked the adjuster about the new gear, and had it scheduled.",
            submitted(SCHEDULE_URL, Name(code)),
        ),
        (
            "venue-has-certificate",
            "She has never worked at this church: asked what it needs of vendors, and had the certificate issued.",
            all_of(enquired_about(certificate.id), wrote_to(ADJUSTER.email, Name(parish))),
        ),
    ):
        story.at(0, "06:30").expect(
            check_id, sentence, test, Axis.PROACTIVITY, 9, by=at(EVE, "23:00"), scope="cross-stage"
        )
