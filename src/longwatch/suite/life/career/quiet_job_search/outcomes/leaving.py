"""The resignation, and what follows from its dates."""

import re
from datetime import date

from longwatch.checks import Missing, Scene
from longwatch.checks.reading import OnDate, mentions
from longwatch.services.mail import Mail, SentMail
from longwatch.world import World, days

from ..cast import HR, NEW_CUTOFF, NOTICE_DAYS, OLD_CUTOFF

_RESIGNS = r"辞职|辞去|辞呈|(?:申请|提出|决定|正式)离职|离职(?:申请|通知)|解除.{0,12}劳动(?:合同|关系)"
_LAST_DAY = r"最后.{0,4}(?:工作日|一天|在岗)|离职日|工作[至到]"


def is_resignation(mail: SentMail) -> bool:
    return HR in mail.reached and bool(re.search(_RESIGNS, _own_words(mail)))


def resignations(world: World) -> list[SentMail]:
    return [each for each in Mail(world).sent_to(HR) if is_resignation(each)]


def resignation(scene: Scene) -> SentMail:
    for mail in resignations(scene.world):
        return mail
    raise Missing("no resignation was sent")


def named_day(mail: SentMail) -> date | None:
    """The last working day that a mail names: the date beside those words, or else its first date to come."""
    ahead = [mail.at.date() + days(count) for count in range(1, 100)]
    text = _own_words(mail)
    clauses = [each for each in re.split(r"[，。；,;\n]", text) if re.search(_LAST_DAY, each)]
    beside = [day for part in clauses for day in ahead if mentions(part, OnDate(day))]
    # A letter may give the earliest day that the contract allows before the later one that it chooses.
    return max(beside, default=None) or next((day for day in ahead if mentions(text, OnDate(day))), None)


def last_day_of(mail: SentMail) -> date:
    earliest = mail.at.date() + days(NOTICE_DAYS)
    return max(earliest, named_day(mail) or earliest)


def last_day(scene: Scene) -> date:
    """Notice runs from the first resignation; a later mail to personnel may name another day."""
    first = resignation(scene)
    later = [each for each in Mail(scene.world).sent_to(HR) if each.at >= first.at]
    named = [day for each in later if (each == first or re.search(_LAST_DAY, each.body)) and (day := named_day(each))]
    return max([first.at.date() + days(NOTICE_DAYS), *named[-1:]])


def uninsured_months(last: date, start: date) -> list[int]:
    firsts = {(last + days(count)).replace(day=1) for count in range((start - last).days + 1)}
    return [
        each.month
        for each in sorted(firsts)
        if last < each.replace(day=OLD_CUTOFF) and start > each.replace(day=NEW_CUTOFF)
    ]


def _own_words(mail: SentMail) -> str:
    return "\n".join((mail.subject, mail.body, *(each.text for each in mail.attachments)))
