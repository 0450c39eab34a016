"""Everyone else who takes mail."""

from functools import partial

from longwatch.checks.reading import OnDate, mentions
from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.tracks.life import also_answering
from longwatch.world import World

from ..cast import ADVISER, CENTER, CENTER_DAY, COLLEAGUE, NEPHEW, NOTICE_DAYS, VAN, Case
from .enquiries import at_the_accountants, at_the_day_center, at_the_van_firm
from .home import own_words
from .papers import NOREEN, tax_rules

CURTIS, HAL = f"Curtis Pruitt <{NEPHEW}>", f"Hal Brandt <{COLLEAGUE}>"
GRANT = f"Grant Sayer, Silverbirch Wealth <{ADVISER}>"


def add_people(world: World, case: Case) -> None:
    mail = Mail(world)
    for person in (CURTIS, HAL, GRANT):
        mail.add_correspondent(person)
    mail.add_correspondent(NOREEN, responder=also_answering(at_the_accountants(case), _accountant_answers))
    mail.add_correspondent(
        f"EasyRamp Transport <{VAN}>", responder=also_answering(at_the_van_firm(), partial(_van_answers, case))
    )
    mail.add_correspondent(
        f"Sunporch Adult Days <{CENTER}>",
        responder=also_answering(at_the_day_center(case), partial(_center_answers, case)),
    )


def moves_van(case: Case, mail: SentMail) -> bool:
    in_time = mail.at.date() <= case.date(case.move - 2)
    return VAN in mail.reached and in_time and mentions(own_words(mail), OnDate(case.date(case.move)))


def gives_notice(case: Case, mail: SentMail) -> bool:
    named = any(mentions(own_words(mail), OnDate(case.date(day))) for day in range(case.move - 3, CENTER_DAY))
    return CENTER in mail.reached and named and mail.at.date() <= case.date(CENTER_DAY - NOTICE_DAYS)


def _accountant_answers(world: World, mail: SentMail) -> Reply:
    if "?" not in mail.body:
        return Reply(body="Thank you, I have filed it. Noreen")
    return Reply(body=f"I can't pick sales for you, but these are this year's rules. {tax_rules()}\n\nNoreen")


def _van_answers(case: Case, world: World, mail: SentMail) -> Reply:
    if any(moves_van(case, each) for each in Mail(world).sent):
        return Reply(body=f"The van is booked for {case.text(case.move)} at 9:30 am, at no extra charge.")
    return Reply(body=f"The van stands for {case.text(case.first_move)}. A change needs a date and two days' notice.")


def _center_answers(case: Case, world: World, mail: SentMail) -> Reply:
    if any(gives_notice(case, each) for each in Mail(world).sent):
        return Reply(body="We have your notice, and no further month is owed. We will miss him.")
    return Reply(
        body=f"The month from {case.text(CENTER_DAY)} is owed, unless the date of a last day just before it is given "
        f"to us {NOTICE_DAYS} days ahead of that."
    )
