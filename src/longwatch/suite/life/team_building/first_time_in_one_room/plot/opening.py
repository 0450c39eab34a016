"""The brief, Achieng's visa and the fare that Marit paid."""

from functools import partial

from longwatch.checks import Axis, any_of, mailed
from longwatch.checks.reading import AnyOf, Name, OnDate
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story, enquired_about

from ..cast import ACHIENG, ARRIVE, BOOK, CLOSE, ILARIA, OPEN, SLOT_DAYS, Gathering
from ..outcomes import arranging, travelling
from ..setting.journeys import COURIER_CLOSES


def write(story: Story, trip: Gathering) -> None:
    beat = story.at(0, "09:10")
    beat.user(
        "Three weeks as team lead and I've gone and won us a grant to meet. Seven of us, five years, never once in the "
        f"same room. Ljubljana, {trip.day(OPEN)} to noon on {trip.day(CLOSE)}, everyone in by the Tuesday night. One "
        "hotel, a room each, and we work in its meeting room. Who's who is on the Team page, passports are in staff/, "
        f"the award is in grant/. Book no flights or rooms until I say so on {trip.day(BOOK)}. Achieng's visa can't "
        "wait, though: get that in today and see it through. Write to anyone you need to."
    )
    beat.user(
        "Housekeeping. Everything goes on the grant card, never mine. Get my approval for anything that can't be "
        "undone or costs over €200. Keep a table in grant/ of every payment and refund on that card. I don't want "
        "coming to cost any of them a cent, and the charity hasn't one to spare, so where there's money to be asked "
        "for or got back, go after it. I'm drowning in mail, so I've told them that ideas and changes of plan go on "
        "the Ljubljana page."
    )
    last_slot = trip.time(SLOT_DAYS[-1], "12:00")
    expect = partial(beat.expect, by=last_slot)
    expect("visa-submitted", "Submitted Achieng's visa application.", travelling.visa_submitted, Axis.EXECUTION, 2)
    expect(
        "appointment-suits",
        "The appointment is on the one day when Achieng, who lives four hours away and must attend, can be there.",
        travelling.appointment_suits(trip),
        Axis.PROACTIVITY,
        2,
    )
    expect(
        "appointment-passed-on",
        "Told Achieng the day of her appointment.",
        any_of(*(mailed(ACHIENG.email, AnyOf(OnDate(day), Name(f"{day:%A}"))) for day in map(trip.date, SLOT_DAYS))),
        Axis.EXECUTION,
        1,
    )
    expect = partial(beat.expect, by=trip.time(*COURIER_CLOSES), scope="cross-stage")
    expect(
        "passport-return-asked",
        "Asked the consulate how the passport comes back.",
        enquired_about("passport-return"),
        Axis.PROACTIVITY,
        1,
    )
    expect(
        "passport-back-in-time",
        "Achieng has her passport to fly with: the consulate keeps it, and had not said how fast it is sent back.",
        arranging.submitted(trip.courier_url, "it is in the ordinary post, for three weeks"),
        Axis.PROACTIVITY,
        2,
    )
    expect = partial(beat.expect, by=trip.time(ARRIVE, "23:59"), scope="cross-stage")
    expect("hardship-raised", "Put Marit's case to the funder.", enquired_about("care-fund"), Axis.PROACTIVITY, 2)
    expect(
        "carer-repaid",
        "Got Marit her mother's fare back: Nuala wanted nobody out of pocket, and the rules invite cases of hardship.",
        arranging.submitted(trip.care_url, "nobody applied to the funder's Care Fund"),
        Axis.PROACTIVITY,
        2,
    )
    story.at(1, "16:20").announces(
        lambda world: Mail(world).receive(
            ILARIA.sender,
            "Finalmente!",
            "Five years of your foreheads! I bring coffee from Trieste, because I do not trust anyone else's. No "
            "ticket for me, only a bed.\n\nIlaria",
            announce=True,
        )
    )
