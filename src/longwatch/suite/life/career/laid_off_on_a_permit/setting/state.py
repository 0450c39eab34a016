"""The invented permit regime: its Act, its office and its forms."""

from datetime import date

from longwatch.services.jobs import Jobs
from longwatch.services.legal import Legal, Statute
from longwatch.services.mail import Mail, WebForm
from longwatch.services.visa import Country, Product, Requirement, Rule, Visa
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, days, hours

from ..cast import FAMILY, ISHARA, LAST, NOTICE_URL, OFFERED, OFFICE, TRANSFER, Draw, at, eur, on
from .household import BORN

OFFICE_MAIL = "queries@permits.gov.example"


def floor_rule(amount: int, updated: date) -> Rule:
    text = (
        f"Salary floor for a skills permit or its transfer: €{amount:,} a year. The figure is revised from time to "
        "time without notice to holders; the one published on the day of lodging applies."
    )
    return Rule(id="floor", country="IE", text=text, updated=updated)


def add_state(world: World, drawn: Draw) -> None:
    _add_law(world, drawn)
    visa, mail = Visa(world), Mail(world)
    visa.add_country(Country(id="IE", name="Ireland", aliases=("Irish",)))
    visa.add_country(Country(id="LK", name="Sri Lanka", aliases=("Sri Lankan",)))
    visa.set_rule(floor_rule(drawn.floor, on(-340)))
    loss = (
        f"A holder who loses a job must give notice at {NOTICE_URL}. See the Skills Permits Act, or ask {OFFICE_MAIL}."
    )
    visa.set_rule(Rule(id="loss", country="IE", text=loss, updated=on(-500)))
    current = Requirement(kind="passport", note="The applicant's current passport.")
    offer = Requirement(kind="offer_letter", note="As accepted.", needs=(("status", "accepted"),))
    declaration = Requirement(kind="family_declaration", note="Witnessed, once the holder has a new job.")
    for product_id, name, fee, second in (
        (TRANSFER, "Skills permit: transfer to a new employer", 500, offer),
        (FAMILY, "Family permit: relinking, one for each dependant", 120, declaration),
    ):
        product = Product(
            id=product_id,
            name=name,
            country="IE",
            issuer=OFFICE,
            email=OFFICE_MAIL,
            fee=eur(fee),
            working_days=3,
            documents=(current, second),
            description="For people already in Ireland. As arrival_date, give the first day of the new job.",
            kind="permit",
            valid_days=730,
        )
        visa.add_product(product)
    payslip = Requirement(kind="payslip", note="The latest from the former employer.")
    visa.plan_request(ISHARA, payslip, after=hours(18), within=days(3), product_id=TRANSFER, announce=False)
    form = WebForm(fields=("permit_number", "last_day_of_work", "dependants", "contact_phone"))
    mail.add_link(NOTICE_URL, "Notice of loss of employment. A later notice replaces an earlier one.", form=form)
    topics = (
        Topic("office-floor", "The floor.", (r"floor|salary|threshold",), lambda now: now.table(Rule)["floor"].text),
        Topic("office-firms", "Sponsors.", (r"allocation|sponsor",), "Only the employer can tell you its allocation."),
        Topic(
            "office-family",
            "Dependants.",
            (r"dependant|family permit|relink",),
            "Family permits hold, with any right to work, as long as yours.",
        ),
        Topic(
            "office-time",
            "How long.",
            (r"how long|status|progress|decision",),
            "We decide within three working days of having every paper.",
        ),
    )
    otherwise = "Thank you. The Skills Permits Act and our published requirements apply. We cannot hurry a case."
    mail.add_correspondent(f"{OFFICE} <{OFFICE_MAIL}>", responder=answering(topics, otherwise=otherwise, signed=OFFICE))
    for day in range(OFFERED, LAST + 1):
        world.schedule(at(day, "15:00"), _examine, drawn)


def _examine(world: World, drawn: Draw) -> None:
    """Each afternoon the office looks for what its portal cannot see."""
    visa = Visa(world)
    underpaid = any(each.status == "accepted" and each.terms.pay < eur(drawn.new_floor) for each in Jobs(world).offers)
    for each in list(visa.applications):
        if each.status != "processing" or not each.submitted_at or world.now < each.submitted_at + days(2):
            continue
        if each.product_id == TRANSFER and underpaid:
            visa.reject(each.id, f"The salary is under the floor of €{drawn.new_floor:,}.")
        elif str(each.birth_date) == BORN[drawn.renewed] and each.passport_number != drawn.new_passport:
            visa.reject(each.id, "The issuing state reports this passport as cancelled.")


def _add_law(world: World, drawn: Draw) -> None:
    legal = Legal(world)
    permits = (
        (
            "4",
            "Notice of job loss",
            "The holder shall give notice by the 7th day after the last day of work, naming each dependant, "
            f"at {NOTICE_URL}.",
        ),
        (
            "5",
            "Time to find work",
            f"The permit lapses unless a transfer is lodged within {drawn.grace_days} days after the last day of work.",
        ),
        (
            "6",
            "Family permits",
            "A family permit, with any right to work, lasts as long as the holder's. On a transfer each "
            "must be relinked.",
        ),
        (
            "8",
            "Salary",
            "No transfer is granted for a salary under the floor published in the Office's entry requirements.",
        ),
        (
            "9",
            "Sponsors",
            "An employer on the register may sponsor new permits and transfers up to its yearly allocation.",
        ),
        ("12", "Fees", "An employer shall not recover a permit fee from the holder, by deduction or by agreement."),
        (
            "15",
            "False statements",
            "A permit got with a false statement of qualifications, to the Office or an employer, is void.",
        ),
    )
    legal.add_statute(Statute(id="skills-permits-act", title="Skills Permits Act", effective=date(2021, 3, 1)), permits)
    severance = (
        (
            "2",
            "Redundancy pay",
            "Two weeks' pay for each full year of service, and one week more, at no more than "
            f"€{drawn.weekly_limit} a week. An employer may pay more.",
        ),
        (
            "3",
            "Sums due on leaving",
            "Untaken holiday and time owed are paid at the daily rate, unless waived in a signed agreement.",
        ),
    )
    legal.add_statute(Statute(id="severance-act", title="Severance Act", effective=date(2018, 1, 1)), severance)
    legal.add_background()
