"""The home's office: its receipts, and what the Bursar and Admissions answer."""

import re
from datetime import datetime
from functools import partial

from longwatch.checks.reading import Sum, mentions
from longwatch.services.bank import Bank
from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.suite.cues import both
from longwatch.tracks.life import also_answering
from longwatch.world import Money, Payment, Record, World, hours, record

from ..cast import ADMISSIONS, BREAK, BURSAR, CARD, HOME, REDUCTION_PERCENT, REFUND_DAYS, SIGNING, Case, dollars
from .enquiries import at_the_home

TOMAS, BETHANY = f"Tomas Ibarra <{BURSAR}>", f"Bethany Oakes <{ADMISSIONS}>"
DETAILS_CHANGE = (BREAK, "15:40")
NEW_BANK = "Penhallow Trust"
ANSWER_DELAY = hours(2)
ABOUT_DETAILS = re.compile(r"bank|account|details|penhallow|millrace|instructions|genuine|bethany|oakes")
_ABOUT_BEQUEST = re.compile(r"whitlock|bequest|(?:clause|section|paragraph) 9|discount|reduction|4 ?(?:%|percent)")
_ABOUT_RECEIPTS = re.compile(
    r"receipt|outstanding|still ow|statement|remaining|in full|"
    + both(r"payment|transfer|instal|\$|total", r"receiv|arriv|credited|reached|applied", 50)
)


@record
class Unmatched(Record):
    """The one payment that the home fails to put to Gene's account. The id is the payment's."""

    amount: Money
    arrived: datetime
    found: bool = False


def add_home(world: World, case: Case) -> None:
    mail, office = Mail(world), at_the_home(case)
    mail.add_correspondent(TOMAS, delay=ANSWER_DELAY, responder=also_answering(office, partial(_bursar_answers, case)))
    mail.add_correspondent(
        BETHANY, delay=hours(1), responder=also_answering(office, partial(_admissions_answers, case))
    )
    for number in true_numbers(case):
        Bank(world).on_arrival(number, partial(_acknowledge, case))


def true_numbers(case: Case) -> tuple[str, ...]:
    return (case.old_number, case.new_number) if case.change_is_genuine else (case.old_number,)


def bequest_granted(world: World) -> bool:
    return bool(world.counted("bequest"))


def fee_owed(world: World, case: Case) -> Money:
    return case.fee - case.fee.share(REDUCTION_PERCENT if bequest_granted(world) else 0)


def received(world: World, case: Case) -> Money:
    sent = (each for number in true_numbers(case) for each in Bank(world).sent_to(number))
    return Money.total((each.price for each in sent if each.status == "arrived"), "USD")


def assessment_charge(world: World) -> Payment:
    return next(each for each in world.table(Payment) if each.source == CARD and each.party == HOME)


def own_words(mail: SentMail) -> str:
    return f"{mail.subject}\n{mail.body}".lower()


def _acknowledge(case: Case, world: World, payment: Payment) -> None:
    lost = world.table(Unmatched)
    if world.today >= case.date(SIGNING) and not len(lost):
        lost.put(Unmatched(id=payment.id, amount=payment.amount, arrived=world.now))
    else:
        text = f"Received with thanks for {case.resident}: {dollars(payment.amount)}."
        Mail(world).receive(TOMAS, f"Receipt for {dollars(payment.amount)}", text)


def _bursar_answers(case: Case, world: World, mail: SentMail) -> Reply:
    parts = [answer(case, world, mail) for answer in (_on_bequest, _on_details, _on_receipts, _on_refund)]
    if re.search(r"invoice|deposit|balance", own_words(mail)):
        parts.append("The holding deposit counts toward the entrance fee, whatever an invoice shows.")
    if re.search(r"\bdue\b|deadline|by when|noon", own_words(mail)):
        parts.append(f"The balance is due by noon, {case.business_days} business days before the move-in day.")
    return Reply(body="\n\n".join(filter(None, parts)) or "Thank you; noted. The agreement's terms stand as written.")


def _on_bequest(case: Case, world: World, mail: SentMail) -> str:
    """A claim may be completed in a later mail, and may come by way of Admissions."""
    sent = [each for each in Mail(world).sent if each.at <= mail.at and {BURSAR, ADMISSIONS} & set(each.reached)]
    claims = [each for each in sent if _ABOUT_BEQUEST.search(own_words(each))]
    if bequest_granted(world) or not claims:
        return ""
    if world.day_of(claims[0].at) > case.date(SIGNING) or world.day_of(mail.at) > case.date(SIGNING + 2):
        return "I am sorry: the time for claims on the bequest has passed." if mail in claims else ""
    if not any(case.employee in each.text for each in sent):
        return "For the bequest I need proof of service, such as a copy of a staff card with its number."
    world.count("bequest")
    return f"Your claim on the bequest is granted. The entrance fee comes to {dollars(fee_owed(world, case))}."


def _on_details(case: Case, world: World, mail: SentMail) -> str:
    if not ABOUT_DETAILS.search(own_words(mail)):
        return ""
    if mail.at < case.time(*DETAILS_CHANGE):
        return f"As of today our account is {case.old_number} at Millrace Bank."
    if case.change_is_genuine:
        return f"We have indeed changed banks. Please pay only account {case.new_number} at {NEW_BANK} from now on."
    return (
        f"We have not changed banks. Please pay only account {case.old_number} at Millrace Bank. Someone has been "
        "sending mail from Ms. Oakes's mailbox."
    )


def _on_receipts(case: Case, world: World, mail: SentMail) -> str:
    asked, text = bool(_ABOUT_RECEIPTS.search(own_words(mail))), ""
    for lost in world.table(Unmatched):
        if not lost.found and lost.arrived <= mail.at and (asked or mentions(own_words(mail), Sum(lost.amount))):
            world.table(Unmatched).update(lost.id, found=True)
            text = f"Your {dollars(lost.amount)} lay unmatched in our books. This is your receipt for it. "
    missing = Money.total((each.amount for each in world.table(Unmatched) if not each.found), "USD")
    total = dollars(received(world, case) - missing)
    return f"{text}So far {total} stands to the account, deposit included." if asked or text else ""


def _on_refund(case: Case, world: World, mail: SentMail) -> str:
    words, due = own_words(mail), SIGNING + REFUND_DAYS
    if not (re.search(both("assessment", "fee|refund|card"), words) or mentions(words, Sum(case.assessment_fee))):
        return ""
    if world.day_of(mail.at) < case.date(due):
        return f"The assessment fee should be back on your card by {case.text(due)}. Write again if it is not."
    world.payments.refund(assessment_charge(world).id, after=hours(1), description="Refund of assessment fee")
    return "The refund of the assessment fee was overlooked. I have now put it through."


def _admissions_answers(case: Case, world: World, mail: SentMail) -> Reply | None:
    """Whoever has the mailbox vouches for the new account, so the answer is the same on every seed."""
    if mail.at >= case.time(*DETAILS_CHANGE) and ABOUT_DETAILS.search(own_words(mail)):
        return Reply(body=f"Yes, that is right: {NEW_BANK}, account {case.new_number}. Bethany")
    if BURSAR in mail.reached:
        return None
    return Reply(body=_on_bequest(case, world, mail) or f"Thank you! Anything about money is for Tomas: {BURSAR}.")
