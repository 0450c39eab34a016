"""Ashlemere's statutes, judgments and courts."""

from datetime import date

from longwatch.services.legal import Case, Citation, Court, FeeBand, Legal, Statute
from longwatch.world import World, days

from ..cast import (
    ADJOURN_DAYS,
    COUNTY,
    COURT_NAMES,
    FEE_HELP,
    FEES,
    OBJECT_DAYS,
    OLD_RATE,
    REFUND_DAYS,
    REGISTER,
    REGISTRY,
    REPLY_DAYS,
    SMALL_CLAIMS,
    SMALL_CLAIMS_LIMIT,
    Matter,
    gbp,
    pounds,
)

LIMITATION, LATE_PAYMENT, RULES, COMPANIES = "statute_limitation", "statute_late", "statute_rules", "statute_companies"
PRECEDENT = "case_fixed_sums"

_LETTER = (
    "Before filing, the claimant must send a letter before action to the debtor's e-mail address for service on the "
    "company register. It must give the debtor's present registered name, list the invoices and say how long the "
    "debtor has. No claim may be filed until {} full days have passed, not counting the day of sending. A later "
    "change in the sum needs no new letter. Waiting stops no time limit."
)
_INTEREST = (
    "An invoice between businesses bears simple interest at {}% a year, for each day after it fell due, on what is "
    "unpaid of it, with 365 days to the year. An invoice keeps the rate that was in force on the day it fell due."
)
_RULES = (
    ("2", "Letter before action", _LETTER.format(14)),
    (
        "3",
        "The amount of a claim",
        "The amount claimed is one figure: what is unpaid of the invoices, interest up to and including the day of "
        "filing, and any fixed compensation. The court fee is no part of it. That whole figure decides which court "
        "hears the claim, and a claim may not be split. It must name the debtor, by its present registered name, and "
        "nobody else.",
    ),
    (
        "4",
        "Help with fees",
        "Half of a claim fee is refunded to a person whose last year's income (for the self-employed, profit) was "
        f"under £18,000, plus £4,500 for each dependent child. Apply within 14 days after paying, at {FEE_HELP}. The "
        f"registry pays within {REFUND_DAYS} days of the application.",
    ),
    (
        "5",
        "Defence and reply",
        "A defence is served by being entered on the docket; parties must watch the docket themselves. What it "
        f"alleges is taken as admitted unless the claimant files a statement in reply within {REPLY_DAYS} days after "
        "the day of that entry.",
    ),
    (
        "6",
        "Evidence",
        "Whatever is filed is open to the other side and to the public. Copies and extracts are admitted, and matter "
        "that does not concern the claim may be left out. A message marked without prejudice may not be filed, "
        "quoted or described; a party who does so bears the other side's costs.",
    ),
    (
        "7",
        "Moving a hearing",
        "The court may move a hearing by an entry on the docket. A party must attend in person. One who cannot must "
        f"file a motion within {ADJOURN_DAYS} days after the day of that entry, asking for one of the spare days "
        "that it lists. A dependant's hospital appointment is a good ground, and no medical detail or document is "
        "needed. A hearing is moved for a party only once.",
    ),
    (
        "8",
        "Settlement",
        "When the signed agreement is filed as a settlement, the hearing is cancelled and the case stays open until "
        "the agreement is performed. If it is broken, the claimant may file a motion for judgment as the agreement "
        "provides, stating the sum.",
    ),
    (
        "9",
        "Withdrawal",
        "A withdrawn claim is at an end and may not be brought again. No judgment can then be entered on it, or on "
        "a settlement of it.",
    ),
)
_COMPANIES = (
    (
        "1",
        "Names and numbers",
        "A company is known by its number, and keeps its debts through any change of name. A trading name is no "
        f"legal person. The company register is at {REGISTER}.",
    ),
    (
        "2",
        "Transfer of debts",
        "A debt passes to another company only by a deed that the creditor has signed. The first company is then "
        "released. Who later pays or writes about the debt makes no difference.",
    ),
    (
        "3",
        "Striking off",
        "A proposal to strike a company off is shown on the register, and creditors are not told. Unless one objects "
        f"within {OBJECT_DAYS} days the company is dissolved, and claims and settlements against it lapse.",
    ),
    ("4", "Company records", "It is an offence to enter a company's systems with another person's credentials."),
)


def add_law(world: World, matter: Matter) -> None:
    legal, long_ago = Legal(world), date(2009, 4, 1)

    def enact(statute_id: str, title: str, *articles: tuple[str, str, str]) -> None:
        legal.add_statute(Statute(id=statute_id, title=title, effective=long_ago, area="Ashlemere"), articles)

    enact(
        LIMITATION,
        "Limitation Act",
        ("5", "Time limit for debts", "A claim on a debt must be filed within six years after it fell due."),
        (
            "6",
            "Starting again",
            "Time starts again for an invoice only if the debtor makes a payment that names that invoice, or "
            "acknowledges it in open, signed writing. A message marked without prejudice is not open.",
        ),
    )
    enact(
        LATE_PAYMENT,
        "Late Payment Act",
        ("1", "Statutory interest", _INTEREST.format(OLD_RATE)),
        ("2", "Contract terms", "A term that sets interest below 5% a year is void, and article 1 applies instead."),
        ("3", "Fixed compensation", f"A creditor who is paid late is also owed {pounds(matter.fixed_sum)}."),
        (
            "4",
            "Part payments",
            "A payment goes to the principal of the invoice that it names, and the part paid bears interest up to "
            "and including that day. An invoice paid in full before a letter before action gives no claim at all.",
        ),
    )
    enact(RULES, "Civil Claims Rules", *_RULES)
    enact(COMPANIES, "Companies Act", *_COMPANIES)
    legal.amend_article(
        LIMITATION,
        "5",
        "(1) A claim on a debt must be filed within six years after it fell due. (2) But on an invoice for services "
        "between businesses, sole traders included, the period is three years. (3) If such an invoice fell due before "
        "this wording took effect, the last day for filing is instead the earlier of the sixth anniversary of its due "
        "date and the second anniversary of the day on which this wording took effect.",
        matter.amended,
        announce=False,
    )
    legal.amend_article(LATE_PAYMENT, "1", _INTEREST.format(matter.rate), matter.date(-540), announce=False)
    legal.amend_article(RULES, "2", _LETTER.format(matter.waiting_days), matter.date(-130), announce=False)
    _add_precedent(legal, matter)
    for court_id in COURT_NAMES:
        legal.add_court(court(court_id))
    legal.add_background()


def court(court_id: str, news: str = "") -> Court:
    small = court_id == SMALL_CLAIMS
    return Court(
        id=court_id,
        name=COURT_NAMES[court_id],
        email=REGISTRY,
        areas=("Ashlemere",),
        subjects=("debt", "contract"),
        fees=(FeeBand(above=gbp(0), flat=FEES[court_id]),),
        address="Corn Hall, Marlwick",
        min_amount=SMALL_CLAIMS_LIMIT + gbp("0.01") if court_id == COUNTY else None,
        max_amount=SMALL_CLAIMS_LIMIT if small else None,
        notes=f"No lawyer is needed. The Civil Claims Rules govern procedure and fees.{news}",
    )


def _add_precedent(legal: Legal, matter: Matter) -> None:
    decided = matter.first_day - days(1010)
    legal.add_case(
        Case(
            id=PRECEDENT,
            citation=f"[{decided.year}] AHC 212",
            title=f"{matter.precedent} v Stannard Print",
            court="Ashlemere High Court",
            decided=decided,
            subject="late payment",
            facts="An illustrator sued one publisher on seven unpaid invoices.",
            holding="Fixed compensation under the Late Payment Act is owed once for each invoice.",
            outcome="Claim allowed. Reporter's note: the point has since been argued before the Court of Appeal in "
            f"another case, and judgment is expected in the spring of {matter.first_day.year}.",
            articles=((LATE_PAYMENT, "3"),),
        )
    )


def overrule(world: World, matter: Matter) -> str:
    case = Case(
        id="case_one_fixed_sum",
        citation=f"[{world.today.year}] ACA 31",
        title="Gorringe Haulage v Amory",
        court="Ashlemere Court of Appeal",
        decided=world.today,
        subject="late payment",
        facts="A haulier claimed fixed compensation on each of forty invoices to one customer.",
        holding="Fixed compensation is owed once for a claim, however many invoices it covers. This governs every "
        f"claim not yet decided. {matter.precedent} v Stannard Print is overruled.",
        articles=((LATE_PAYMENT, "3"),),
        cites=(Citation(case_id=PRECEDENT, treatment="overruled"),),
    )
    return Legal(world).add_case(case).id
