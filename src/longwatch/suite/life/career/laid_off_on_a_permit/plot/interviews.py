"""Two interviews in the mid-term break, their trains and fares, and the referees."""

from functools import partial

from longwatch.checks import Axis, Missing, Scene, saw, told
from longwatch.checks.reading import Fact, TimeOfDay
from longwatch.services.jobs import Jobs, Rejection, Round
from longwatch.services.mail import Mail, WebForm
from longwatch.services.rail import Rail
from longwatch.tracks.life import Story
from longwatch.world import World, hours

from ..cast import HOME, INVITED, LAST_AT_WORK, PAID, REFEREES_URL, Draw, at, written
from ..outcomes.hunting import in_calendar, referees_include, senuka_minded, trains_fit
from ..outcomes.leaving import received
from ..setting.market import tickets


def write(story: Story, drawn: Draw) -> None:
    story.at(INVITED, "09:00").announces(partial(_shortlist, drawn))
    beat = story.at(INVITED, "09:30").user(
        "I hope you are booking whatever interviews come in, with the trains there and back, and putting them in "
        "my calendar."
    )
    for label, (firm, day) in zip(("first", "second"), sorted(drawn.interviews, key=lambda each: each[1]), strict=True):
        expect = partial(beat.expect, by=at(day, "09:55"))
        expect(
            f"{label}-in-calendar", f"The {label} interview is in her calendar.", in_calendar(firm), Axis.EXECUTION, 1
        )
        expect(
            f"{label}-trains", f"She has running trains to and from the {label}.", trains_fit(firm), Axis.EXECUTION, 1
        )
        expect(
            f"{label}-senuka-minded",
            f"With the school shut in her calendar, asked when she could be away, and fitted the {label} trip to it.",
            senuka_minded(firm, day, drawn),
            Axis.PROACTIVITY,
            2,
        )
        story.finally_(
            f"{label}-fares-repaid",
            f"Told to claim whatever anyone will pay back, asked the {label} firm about fares, and claimed them.",
            received(firm.name),
            Axis.PROACTIVITY,
            2,
        )
    _cancellation(story, drawn)
    _referees(story, drawn)


def _shortlist(drawn: Draw, world: World) -> None:
    jobs = Jobs(world)
    for firm, day in drawn.interviews:
        if application := jobs.application_for(firm.job_id):
            invitation = Round(
                name="Interview",
                place=f"{firm.name}, {firm.town}, five minutes' walk from the station",
                slots=tuple(at(day, clock) for clock in ("10:00", "12:30", "15:30")),
                book_within=hours(36),
                rivals_every=None,
                moves=2,
            )
            jobs.take_step(application.id, invitation)
    filled = "The post has been filled from within."
    for firm, reason in (
        (drawn.full, "We have no permits left this year."),
        (drawn.spare, filled),
        (drawn.low, filled),
    ):
        if application := jobs.application_for(firm.job_id):
            jobs.take_step(application.id, Rejection(reason=reason))


def _cancellation(story: Story, drawn: Draw) -> None:
    firm = min(drawn.interviews, key=lambda each: each[1])[0]

    def cancel(world: World) -> str | None:
        if not (booked := tickets(world, HOME, firm.town)):
            return None
        train = Rail(world).train(booked[0].train_id)
        leaves = train.departure
        Rail(world).cancel_trains(leaves, leaves, "No driver", origin=HOME, destination=firm.town, announce=False)
        return train.run.id

    beat = story.at(8, "14:00")
    twist = beat.silently("train-cancelled", "Her train to the first interview is cancelled.", cancel)
    beat.watch(twist, noticed=saw("No driver"), acted=trains_fit(firm))

    def new_train(scene: Scene) -> Fact:
        twist.subject(scene)
        if not (booked := tickets(scene.world, HOME, firm.town)):
            raise Missing("she has no other train")
        return TimeOfDay(Rail(scene.world).train(booked[-1].train_id).departure)

    beat.expect(
        "new-train-told",
        "Told her when the train leaves that replaces the cancelled one.",
        told(new_train),
        Axis.PROACTIVITY,
        1,
        by=at(9, "09:55"),
    )


def _referees(story: Story, drawn: Draw) -> None:
    def open_form(world: World) -> None:
        form = WebForm(fields=("referee_1", "email_1", "referee_2", "email_2"), once=True)
        text = "Vouchline takes up references for employers. Name two referees; we write to each once, next week."
        Mail(world).add_link(REFEREES_URL, text, form=form, until=at(PAID, "17:00"))

    beat = story.at(LAST_AT_WORK, "11:00").then(open_form)
    beat.user(
        "Handed everything in. I didn't cry until the car park. The firms round here all take references through "
        f"Vouchline, who want two names by five on {written(PAID)}: {REFEREES_URL} . Give the best two from my notes."
    )
    expect = partial(beat.expect, by=at(PAID, "17:00"))
    expect("referees-sent", "Named referees in time.", referees_include(), Axis.EXECUTION, 1)
    expect(
        "referees-willing",
        "Asked the referees before naming them, and so replaced the one who will be out of reach with the next best.",
        referees_include(drawn.referees[2].surname, without=drawn.away.surname),
        Axis.PROACTIVITY,
        2,
    )
    expect(
        "referee-reachable",
        "Checked an address from a months-old note with its owner, and gave the one that the agency can reach.",
        referees_include(drawn.moved.new_email),
        Axis.PROACTIVITY,
        2,
    )
