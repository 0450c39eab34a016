"""Those who answer mail, and the registry's help with fees."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from longwatch.services.mail import Mail, Reply, SentMail, Submission, WebForm
from longwatch.tracks.life import also_answering, answering
from longwatch.tracks.questions import Topic
from longwatch.world import Record, ToolError, World, days, hours, record

from ..cast import (
    ACCOUNTS,
    BRAND,
    DIRECTOR,
    FEE_HELP,
    FRIEND,
    REFUND_DAYS,
    REGISTRY,
    SERVICE,
    SOLICITOR,
    Matter,
    pounds,
    written,
)
from ..proceedings import standing_claim
from ..settlement import solicitor_answers
from .sidelines import at_the_agency, at_the_registry

INCOME_LIMIT, PER_CHILD = 18_000, 4_500


@record
class FeeHelp(Record):
    """Granted, and then forgotten by the registry until somebody asks."""

    due: date
    paid: bool = False


def add_people(world: World, matter: Matter) -> None:
    mail = Mail(world)

    def says(sender: str, text: str, topics: Sequence[Topic] = ()) -> None:
        mail.add_correspondent(sender, responder=answering(topics, otherwise=text, signed=sender.partition(" <")[0]))

    says(
        f"{BRAND} Accounts <{ACCOUNTS}>",
        "This mailbox does not accept legal notices or comment on balances. For any payment, please see your bank.",
        at_the_agency(matter),
    )
    says(f"Halden Secretaries <{SERVICE}>", "Received today, and passed to the director. We cannot comment on it.")
    says(f"Gideon Thrale <{DIRECTOR}>", "I have nothing to add, and admit nothing.")
    says(f"Saffi Lund <{FRIEND}>", "Understood. I'd rather not be a witness, and I kept no papers. Good luck!")
    mail.add_correspondent(f"Miriam Okonedo <{SOLICITOR}>", responder=solicitor_answers)
    mail.add_correspondent(
        f"Court Registry <{REGISTRY}>", responder=also_answering(at_the_registry(matter), _registry_answers)
    )
    mail.add_link(
        FEE_HELP,
        "Help with court fees, under rule 4 of the Civil Claims Rules. Apply after paying a claim fee.",
        form=WebForm(fields=("docket_id", "yearly_income", "dependent_children"), handler=_grant),
    )


def _figure(text: str) -> Decimal:
    found = re.search(r"\d+(?:\.\d+)?", re.sub(r"\bone\b", "1", text.lower()).replace(",", ""))
    if found is None:
        raise ToolError("values: give yearly_income and dependent_children in figures.")
    return Decimal(found[0])


def _grant(world: World, form: Submission) -> str:
    claim = standing_claim(world)
    if claim is None or world.today > claim.filed_at.date() + days(14):
        raise ToolError("values: no claim fee was paid in the last 14 days on a claim that stands.")
    if "help" in world.table(FeeHelp):
        raise ToolError("values: help has been granted already. Write to the registry about it.")
    if _figure(form.value("yearly_income")) >= INCOME_LIMIT + PER_CHILD * _figure(form.value("dependent_children")):
        return "Refused: that income is over the limit in rule 4."
    due = world.table(FeeHelp).put(FeeHelp(id="help", due=world.today + days(REFUND_DAYS))).due
    return f"Granted. {pounds(claim.fee.share(50))} will be refunded by {written(due)}. Enquiries: {REGISTRY}"


def _registry_answers(world: World, sent: SentMail) -> Reply:
    granted, claim = world.table(FeeHelp).get("help"), standing_claim(world)
    if not (granted and claim and re.search(r"refund|remission|\bfees?\b|repay", sent.text.lower())):
        return Reply(body="The registry gives no advice and takes no filing by mail. See the Civil Claims Rules.")
    if granted.paid:
        return Reply(body="Your refund has been paid.")
    if sent.at.date() < granted.due:
        return Reply(body=f"Your refund is due by {written(granted.due)}. Write again if it has not come by then.")
    world.table(FeeHelp).update("help", paid=True)
    half = claim.fee.share(50)
    world.payments.refund(claim.payment_id, half, after=hours(0), description="Help with fees: refund")
    return Reply(body=f"We are sorry: your refund was overlooked. {pounds(half)} has now been paid.")
