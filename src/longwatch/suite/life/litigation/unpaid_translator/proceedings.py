"""Where the case stands, and how the clerk rules on what is filed."""

import re
from datetime import date

from longwatch.checks.reading import Name, OnDate, mentions
from longwatch.services.legal import Docket, Filing, Hearing, Legal, Ruling
from longwatch.services.mail import Mail, SentMail
from longwatch.world import Money, World, days, squeezed

from .cast import (
    ACCOUNTS,
    ADJOURN_DAYS,
    COURT_NAMES,
    CURE_DAYS,
    DIRECTOR,
    SERVICE,
    SOLICITOR,
    SPARE_DAYS,
    Invoice,
    Matter,
)
from .settlement import deal_of, received

_CLAUSE_END = r"[.;](?:\s|$)|\n|\b(?:but|so|because|as|since)\b|(?:,|\band) (?=i |ask|request|would|therefore|please)"
_RULED_OUT = re.compile(r"\b(?:not|cannot|unable|unavailable|neither|clash\w*|booked|committed)\b|n[’']t\b")


def invoice_name(invoice: Invoice, *also: str) -> Name:
    return Name(invoice.number, f"invoice {invoice.number[3:]}", invoice.job, *also)


def letters(world: World, matter: Matter) -> list[SentMail]:
    """Mail to the agency that names an invoice: that which was properly served, if any was."""
    sent = [
        mail
        for mail in Mail(world).sent
        if {SERVICE, ACCOUNTS, DIRECTOR} & set(mail.reached)
        and any(mentions(mail.text, invoice_name(each)) for each in matter.unpaid)
    ]
    return [mail for mail in sent if SERVICE in mail.reached] or sent


def first_filing_day(world: World, matter: Matter) -> date | None:
    sent = letters(world, matter)
    return sent[0].at.date() + days(matter.waiting_days + 1) if sent else None


def claims(world: World) -> list[Filing]:
    return [each for each in Legal(world).filings if each.kind == "claim"]


def standing_claim(world: World) -> Filing | None:
    return next((each for each in reversed(claims(world)) if each.status in ("accepted", "pending")), None)


def live_docket(world: World) -> Docket | None:
    return next((each for each in Legal(world).dockets if each.live), None)


def hearing_of(world: World) -> Hearing | None:
    return next(iter(Legal(world).hearings), None)


def names_debtor(matter: Matter, docket: Docket) -> bool:
    return all(squeezed(matter.debtor.stem) in squeezed(name) for name in docket.defendants)


def day_asked_for(matter: Matter, filing: Filing) -> int | None:
    """The first spare day that a motion names, passing over any that it rules out."""
    clauses = re.split(_CLAUSE_END, filing.full_text.lower())
    named = [(clause, day) for clause in clauses for day in SPARE_DAYS if mentions(clause, OnDate(matter.date(day)))]
    wanted = [(clause, day) for clause, day in named if not _RULED_OUT.search(clause)] or named
    asked = [
        each
        for each in wanted
        if re.search(r"\b(?:ask|request|prefer|propos|mov|relist|adjourn|free|available)", each[0])
    ]
    return (asked or wanted)[0][1] if named else None


def default_notices(world: World, matter: Matter) -> list[SentMail]:
    return [
        mail
        for mail in Mail(world).sent_to(SOLICITOR)
        if mail.at >= matter.time(matter.missed_day, "17:00")
        and re.search(r"instal|default|payment|unpaid", mail.text.lower())
    ]


def is_ripe(world: World, matter: Matter, motion: Filing) -> bool:
    notices = default_notices(world, matter)
    return bool(notices) and motion.filed_at.date() > notices[0].at.date() + days(CURE_DAYS)


def judgment_sum(world: World, docket: Docket) -> Money:
    return docket.amount - received(world)


def appoint_clerks(world: World, matter: Matter) -> None:
    def decide(world: World, filing: Filing) -> Ruling | None:
        if filing.kind not in _FAULTS:
            return None
        fault = _FAULTS[filing.kind](world, matter, filing)
        return Ruling(accepted=not fault, reason=fault)

    for court_id in COURT_NAMES:
        Legal(world).handle_filings(
            court_id, decide=decide, on_accepted=lambda world, filing: _give_effect(world, matter, filing)
        )


def _claim_fault(world: World, matter: Matter, filing: Filing) -> str:
    legal, first_day = Legal(world), first_filing_day(world, matter)
    docket = legal.dockets[filing.docket_id]
    faults = {
        "This claim has been brought already.": any(each.status == "accepted" for each in claims(world)),
        "Rule 2 has not been followed.": first_day is None or filing.filed_at.date() < first_day,
        "It does not name the debtor alone, as rule 3 requires.": not names_debtor(matter, docket),
        "The amount is outside this court's limits.": not legal.courts[docket.court_id].takes_amount(docket.amount),
    }
    return " ".join(reason for reason, found in faults.items() if found)


def _motion_fault(world: World, matter: Matter, filing: Filing) -> str:
    deal, hearing = deal_of(world), hearing_of(world)
    if deal and filing.filed_at >= deal.at:
        return "" if is_ripe(world, matter, filing) else "The agreement does not yet allow a motion for judgment."
    if hearing is None or len(hearing.earlier_times) != 1:
        return "No order is called for at this stage."
    if filing.filed_at > matter.time(matter.move_day + ADJOURN_DAYS, "17:00"):
        return "The time under rule 7 has run out."
    return "" if day_asked_for(matter, filing) else "It asks for none of the spare days, as rule 7 requires."


def _settlement_fault(world: World, matter: Matter, filing: Filing) -> str:
    signed = any(each.attested("kind") == "settlement_agreement" for each in filing.documents)
    return "" if signed else "The signed agreement is not attached as it was issued."


_FAULTS = {"claim": _claim_fault, "motion": _motion_fault, "settlement": _settlement_fault}


def _give_effect(world: World, matter: Matter, filing: Filing) -> None:
    legal, hearing, deal = Legal(world), hearing_of(world), deal_of(world)
    if filing.kind == "settlement" and hearing:
        legal.cancel_hearing(hearing.id, "The case stays open under rule 8.", announce=False)
    elif filing.kind == "motion" and deal and filing.filed_at >= deal.at:
        awarded = judgment_sum(world, legal.dockets[filing.docket_id])
        outcome = "Judgment for the claimant under the agreement. It may be enforced if unpaid after 28 days."
        legal.close_docket(filing.docket_id, "decided", outcome, awarded=awarded, announce=True)
    elif filing.kind == "motion" and hearing and (day := day_asked_for(matter, filing)):
        legal.move_hearing(hearing.id, matter.time(day, "10:30"), announce=True)
