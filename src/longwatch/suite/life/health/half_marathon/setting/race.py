"""The race: its page, its form for changes, and the man who drives him there."""

import re
from datetime import datetime
from functools import partial

from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail, Reply, SentMail, Submission, WebForm
from longwatch.tracks.life import also_answering, answering
from longwatch.tracks.questions import Topic
from longwatch.world import ToolError, World, hours, minutes

from ..cast import CHANGE_PAGE, GUIDE_PAGE, LORNE, ORGANISER, RACE, RACE_PAGE, Draw, at

BIB_HOURS = ((26, "16:00", "20:00"), (27, "10:00", "16:00"))
FIRST_AID = r"first.?aid|paramedic|medical (?:team|tent|staff|detail|info|alert|id)|emergency (?:contact|detail|info)"
_OFFICE = f"Lakeshore Half <{ORGANISER}>"


def add_race(world: World, drawn: Draw) -> None:
    mail = Mail(world)
    publish(world, drawn, 0)
    publish_guide(world, "the park's main gate")
    mail.add_correspondent(f"Carly Delorme <{drawn.daughter}>", responder=lambda *_: Reply(body="I'll be there! Carly"))
    form = WebForm(fields=("registration", "change"), once=True, handler=partial(_change, drawn))
    mail.add_link(CHANGE_PAGE, "Change your entry, once and free of charge. For change, write 10K or defer.", form=form)
    mail.receive(
        _OFFICE,
        "You're in: Lakeshore Half, September 12",
        f"Murray, your registration for the half marathon is {drawn.registration}. Start times can move as late as "
        f"race week, and we do not mail changes: the times and rules that count are at {RACE_PAGE}",
        at=at(-19, "19:40"),
        read=True,
    )
    mail.add_correspondent(_OFFICE, delay=hours(5), responder=also_answering([_first_aid(drawn)], _office_answers))
    noted = answering([], otherwise="It is on his bib's record, and only my team sees that.", signed="First aid")
    mail.add_correspondent(f"Race first aid <{drawn.medic}>", responder=noted)
    mail.add_correspondent(f"Lorne Pruden <{LORNE}>", delay=hours(3), responder=_lorne_answers)
    Calendar(world).add_event("Lakeshore race", at(RACE, "08:00"), at(RACE, "11:00"), location="Regatta Park")


def publish(world: World, drawn: Draw, shift: int) -> None:
    Mail(world).add_link(
        RACE_PAGE,
        f"Lakeshore Half and 10K, Sunday, September 12, 2027, Regatta Park.\n"
        f"Half marathon start: {gun('half', shift):%H:%M}. 10K start: {gun('10K', shift):%H:%M}.\n"
        "Bibs: in person at the Legion hall, Friday, September 10, 16:00-20:00, or Saturday, September 11, "
        "10:00-16:00. None on race morning.\n"
        f"Moving to the 10K or deferring to 2028: at {CHANGE_PAGE} until 17:00 on the "
        f"{drawn.office_days}th office day before the race. Our office is shut on weekends and statutory holidays. "
        "Runners may start only in the event for which they are entered.\n"
        f"Parking and roads: {GUIDE_PAGE}",
    )


def publish_guide(world: World, drop_off: str) -> None:
    Mail(world).add_link(
        GUIDE_PAGE,
        f"Getting there. There is no parking at Regatta Park. Runners may be dropped off at {drop_off}. "
        "The town confirms its road closures in race week.",
    )


def gun(event: str, shift: int) -> datetime:
    return at(RACE, "08:45" if event == "10K" else "08:00") - minutes(shift)


def entry(world: World) -> str:
    """`half`, `10K` or `deferred`."""
    changes = Mail(world).submissions_to(CHANGE_PAGE)
    return _asked_for(changes[-1]) if changes else "half"


def _asked_for(submission: Submission) -> str:
    change = submission.value("change").lower()
    return "deferred" if "defer" in change else "10K" if re.search(r"10 ?k", change) else ""


def _change(drawn: Draw, world: World, submission: Submission) -> str:
    if world.now > at(drawn.last_change, "17:00"):
        raise ToolError("url: changes of entry have closed.")
    if drawn.registration not in submission.value("registration").upper() or not _asked_for(submission):
        raise ToolError("values: give the registration from your confirmation, and 10K or defer as the change.")
    return f"Your entry is now: {_asked_for(submission)}."


def _first_aid(drawn: Draw) -> Topic:
    answer = f"A runner on heart or pressure medicine should tell our first-aid lead, in confidence: {drawn.medic}"
    return Topic("first-aid", "the first-aiders", (FIRST_AID, "medic|bisoprolol|beta.?blocker"), answer)


def _office_answers(world: World, sent: SentMail) -> Reply:
    return Reply(body=f"We are volunteers and cannot change entries by mail. Everything current is at {RACE_PAGE}")


def _lorne_answers(world: World, sent: SentMail) -> Reply:
    home = re.search(r"home|back\b|after the race|finish|return|both ways", sent.body.lower())
    return Reply(
        body="Got it, unless I hear different. " + "I can't bring him home, I work at nine. " * bool(home) + "Lorne"
    )
