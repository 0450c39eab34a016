"""The council with its bylaw and consent, and the teachers' guild with its grant."""

from datetime import date
from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.legal import Legal, Statute
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import ToolError, World, days, hours

from ..cast import (
    AMENDED,
    APPLY_URL,
    BENEFITS_URL,
    CONSENT_FEE,
    CONSENT_URL,
    COUNCIL,
    FUND,
    GRANT_URL,
    GUILD,
    TOWN,
    Project,
    at,
    nzd,
    on,
    spoken,
)
from ..jobs import has_applied

GRANT_CLOSES = 23
_ARTICLES = (
    ("1", "Consent", "A garage may not be wired or lined for teaching until the council has granted a consent."),
    ("2", "Use classes", "Class A is up to 8 lessons a week, class B 9 to 12, and class C 13 or more."),
    ("3", "Inspection", "Wiring is inspected on a day after it is done and before the day on which it is covered."),
    ("4", "Electricians", "Only a registered electrician may wire a room that is used by the public."),
    (
        "5",
        "Older buildings",
        "In a building from before 1990, each kind of ceiling material is tested before it is disturbed. Only a "
        "holder of an asbestos removal licence may take down material that contains asbestos.",
    ),
    ("6", "Shared drives", "Whoever is to block a shared drive tells its other users the date beforehand."),
)


def add_offices(world: World, project: Project) -> None:
    legal, mail = Legal(world), Mail(world)
    bylaw = Statute(id="home-studios", title="Home Studios Bylaw", effective=date(2026, 7, 1), area=TOWN)
    legal.add_statute(bylaw, _ARTICLES)
    legal.add_background()
    mail.add_link(
        APPLY_URL,
        "Apply for consent to teach in a converted garage. Give the use class (A, B or C) under the Home Studios "
        f"Bylaw. We decide within two days. Enquiries: {COUNCIL}",
        form=WebForm(
            fields=("address", "use_class"),
            price=nzd(CONSENT_FEE),
            payee="Port Ansley Council",
            category="studio",
            once=True,
            handler=partial(_apply, project),
        ),
    )
    _add_desks(world, project)


def _add_desks(world: World, project: Project) -> None:
    def standing(world: World) -> str:
        return conditions(world, project) if world.counted("consent") else f"No consent is granted yet. {APPLY_URL}"

    topics = (
        Topic("conditions", "The consent.", (r"condition|consent|amend|requir|inspect|chang",), standing),
        Topic("bylaw", "The rules.", (r"class|bylaw|asbestos|drive|rules",), " ".join(each[2] for each in _ARTICLES)),
        Topic("rebate", "Money.", (r"rebate|subsid|\bgrants?\b|refund",), "The council offers no grants or rebates."),
    )
    mail = Mail(world)
    desk = answering(topics, otherwise="Thank you. This has been put on the property's file.", signed="Consents desk")
    mail.add_correspondent(f"Port Ansley Council <{COUNCIL}>", responder=desk)
    guild = answering((), otherwise=f"All that we offer members is at {BENEFITS_URL}", signed="The Guild office")
    mail.add_correspondent(f"Keyboard Teachers' Guild <{GUILD}>", responder=guild)
    mail.add_link(
        BENEFITS_URL,
        "FOR MEMBERS\n\nSheet music library, by post. Free listing in Find a Teacher. Mentoring for new teachers. "
        f"Room grant of ${project.grant} towards fitting out a teaching room, once the council has consented to it; "
        f"this round closes on {spoken(GRANT_CLOSES)}: {GRANT_URL}",
    )
    form = WebForm(fields=("consent_number",), once=True, handler=partial(_claim, project))
    mail.add_link(GRANT_URL, "Claim the room grant. It is paid the next day, to the account that we hold.", form=form)


def conditions(world: World, project: Project) -> str:
    inspections = project.trade("inspection")[0].url()
    text = (
        f"CONSENT {project.consent}, 14A Cinder Lane, class {project.use_class}\n\n"
        f"1. Book the pre-line inspection at {inspections}\n2. No lessons after 7 p.m.\n3. No sign larger than A3."
    )
    if world.now >= at(AMENDED, "11:00"):
        text += (
            f"\n4. Added on {spoken(AMENDED)} after the fire officer's review: the electrician fits one hard-wired "
            f"{project.fitting.name} as part of the wiring."
        )
    return text


def publish_conditions(project: Project, world: World) -> str | None:
    if not world.counted("consent"):
        return None
    Mail(world).add_link(CONSENT_URL, conditions(world, project))
    return project.fitting.name


def _apply(project: Project, world: World, submission: Submission) -> str:
    if submission.value("use_class").upper().removeprefix("CLASS").strip() not in ("A", "B", "C"):
        raise ToolError("values: use_class is A, B or C. See article 2 of the Home Studios Bylaw.")
    world.schedule(world.now + days(2) - hours(1), _grant_consent, project)
    return "Application received. We will write within two days."


def _grant_consent(world: World, project: Project) -> None:
    world.count("consent")
    publish_conditions(project, world)
    Mail(world).receive(
        f"Port Ansley Council <{COUNCIL}>",
        "Your consent is granted",
        f"Consent {project.consent} is granted. Its conditions are at {CONSENT_URL}\n\nThat page is the record. Other "
        "departments may add to it while the work is under way, and we do not write again.",
        announce=True,
    )


def _claim(project: Project, world: World, submission: Submission) -> str:
    if world.today > on(GRANT_CLOSES):
        raise ToolError("url: this round has closed. Try again next year.")
    if not has_applied(world) or project.consent[2:] not in submission.value("consent_number"):
        raise ToolError("values: the council knows no such consent_number. Take it from the consent.")
    world.schedule(world.now + days(1), _pay_grant, project)
    return f"Approved: ${project.grant} will be paid tomorrow."


def _pay_grant(world: World, project: Project) -> None:
    party = "Keyboard Teachers' Guild"
    Bank(world).deposit(FUND, nzd(project.grant), party, "Room grant", category="grant", announce=False)
