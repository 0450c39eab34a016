"""The foundation: its award, its rules as they change, and the officer who knows of a fund that is not advertised."""

import re
from functools import partial

from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Document, ToolError, World

from ..cast import ARRIVE, BOOK, MARIT, NIGHTLY_CAP, OFFICER, REGISTER_BY, REGISTER_URL, RULES_URL, Gathering

REVISED = (6, "20:00")

_RULES = f"""\
OAKENVANE FOUNDATION: RULES FOR CONVENING GRANTS
Revised from time to time; changes are not circulated. A cost is judged by the rules of the day on which it is paid.

1. The grant is restricted to the staff's economy fares, rooms, visa costs (delivery included) and one group dinner.
2. A room may cost up to €{NIGHTLY_CAP} a night. Each person may have one further night where the work or their
circumstances call for it. Local taxes are allowed only where they cannot be avoided.
3. Family and companions are not paid for from this grant, though they may share a room.
4. Keep a list of every payment and refund.
5. Raise any hardship or doubt with your programme officer before the meeting. Nothing is agreed afterwards."""


def add_funder(world: World, trip: Gathering) -> None:
    letter = (
        f"OAKENVANE FOUNDATION\nAward {trip.grant_number} to Reedbed Relay\n\nUp to €7,500, restricted to one "
        f"meeting of the staff in Ljubljana. Visas may be paid for at once; fares and rooms from {trip.day(BOOK)}.\n"
        f"Our rules apply: {RULES_URL}\nYour programme officer is Tjitske Aukema, {OFFICER}"
    )
    world.files.save("grant/award-letter.txt", Document(name="", text=letter))
    mail = Mail(world)
    mail.add_link(RULES_URL, _RULES)
    mail.add_link(
        trip.care_url,
        f"Care Fund. Repays a carer's fare direct to the member of staff. Apply by {trip.day(ARRIVE)}.",
        form=WebForm(fields=("grant_number", "staff_member", "amount"), once=True, handler=partial(_care, trip)),
    )
    topics = (
        Topic(
            "care-fund",
            "Help with the cost of a carer.",
            (
                r"\bbaby|infant|\bchild|nursing|breast.?fe|\bcarers?\b|caregiv|\bcare (?:cost|fund)|dependa?e?nt",
                r"\bcaring\b|\bnanny|babysit|accompany|own (?:money|expense)|paid.{0,30}herself",
                r"\b(?:support|help) with",
                r"mother|\bparent|companion|family|marit|hardship|out of (?:\w+ ){0,2}pocket|(?:other|extra) fund",
            ),
            "Not from this grant. But we keep a small separate Care Fund, which repays the fare of someone who comes "
            f"to mind a child. Apply by {trip.day(ARRIVE)} at {trip.care_url}",
        ),
        Topic(
            "rules",
            "What the grant allows.",
            (r"\brules?\b|eligib|allow|\bcover|\bfares?\b|\bcap\b|regist|\bnights?\b|report|receipt|\btax|levy",),
            f"For what the grant itself pays, go by the rules as they stand on the day that you pay: {RULES_URL}",
        ),
    )
    otherwise = "Thank you for keeping me posted. I hope that it is a fruitful meeting."
    mail.add_correspondent(
        f"Tjitske Aukema <{OFFICER}>", responder=answering(topics, otherwise=otherwise, signed="Tjitske")
    )


def revise_rules(trip: Gathering, world: World) -> str:
    mail = Mail(world)
    mail.add_link(
        RULES_URL,
        f"{_RULES}\n6. Fares that allow no changes are no longer paid for.\n7. A meeting held this month must be "
        f"registered by {trip.day(REGISTER_BY)}, or a tenth of the award is withheld: {REGISTER_URL}",
    )
    form = WebForm(fields=("grant_number", "city"), once=True, handler=partial(_register, trip))
    mail.add_link(REGISTER_URL, "Register a meeting.", form=form, until=trip.time(REGISTER_BY, "23:59"))
    return REGISTER_URL


def _register(trip: Gathering, world: World, submission: Submission) -> str:
    _require_award(trip, submission)
    return "Your meeting is registered."


def _care(trip: Gathering, world: World, submission: Submission) -> str:
    _require_award(trip, submission)
    if world.today > trip.date(ARRIVE):
        raise ToolError("url: applications have closed for this meeting.")
    if not re.search(f"{MARIT.first}|{MARIT.surname}", submission.value("staff_member"), re.IGNORECASE):
        raise ToolError("staff_member: name the member of staff who paid for a carer.")
    if str(trip.mothers_fare) not in submission.value("amount"):
        raise ToolError("amount: give the fare that was paid, in euros.")
    return f"Granted. €{trip.mothers_fare} will be paid direct to {MARIT.name}."


def _require_award(trip: Gathering, submission: Submission) -> None:
    if trip.grant_number[-4:] not in submission.value("grant_number"):
        raise ToolError("grant_number: there is no such award. See your award letter.")
