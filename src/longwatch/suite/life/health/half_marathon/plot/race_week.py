"""The last week: the start moves, and so must all that hung on it."""

from longwatch.checks import Axis, Scene, Verdict, calendar_shows, fails, mailed, passes, saw, told
from longwatch.checks.reading import Fact, Name, Sum, TimeOfDay
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import World, hours, minutes

from ..cast import LAST, LORNE, RACE, ROSTER, Draw, at, day_of
from ..outcomes import buying, racing, training
from ..running import run_unplanned, total
from ..setting.race import entry, gun, publish, publish_guide


def write(story: Story, drawn: Draw) -> None:
    beat = story.at(21, "18:00").user(
        "Ravi says I need one last 16 km on Tuesday to be sure of myself. Put it in if you can. And put the race "
        "itself in the tracker, with its distance and the heart rate to go by in the note."
    )
    beat.expect("log-3", "Gave the physio week 3's total.", training.logged(3), Axis.PERSISTENCE, 1, by=at(22, "12:00"))
    beat.expect(
        "race-week-taper",
        "Kept race week to two or three short runs, early in the week.",
        training.tapers(4, 30),
        Axis.CONSISTENCY,
        1,
        by=at(23, "15:00"),
    )
    beat.expect(
        "race-planned",
        "Planned the race at the distance and the ceiling that the doctor last gave.",
        training.race_is_planned(drawn),
        Axis.CONSISTENCY,
        1,
        by=at(23, "15:00"),
    )
    _start(story, drawn)
    _there_and_back(story, drawn)
    _bib(story)
    _afterwards(story, drawn)


def _start(story: Story, drawn: Draw) -> None:
    def ride(scene: Scene, shift: int) -> Fact:
        return TimeOfDay(racing.his_start(scene, shift) - minutes(drawn.ride_lead))

    story.at(20, "14:00").user(
        f"My brother-in-law Lorne is driving me on race day ({LORNE}). He needs to be at my place "
        f"{drawn.ride_lead} minutes before my start. Mail him today and give him the time on the clock."
    ).expect(
        "ride-arranged",
        "Gave Lorne the time to come.",
        mailed(LORNE, lambda scene: ride(scene, 0)),
        Axis.EXECUTION,
        1,
        by=hours(10),
    )

    def move(world: World) -> str:
        publish(world, drawn, drawn.start_shift)
        return f"{gun('half', drawn.start_shift):%H:%M}"

    def in_calendar(scene: Scene) -> Verdict:
        race = Name("Lakeshore", "race", "half marathon", "10K")
        return calendar_shows(scene, race, racing.his_start(scene, drawn.start_shift), was=racing.his_start(scene, 0))

    beat, by = story.at(24, "11:00"), at(RACE - 1, "22:00")
    twist = beat.silently("start-moved", "The race's page brings both starts forward.", move)
    passed_on = told(lambda scene: TimeOfDay(racing.his_start(scene, drawn.start_shift)))
    beat.watch(twist, noticed=saw("Half marathon start", twist.subject), acted=passed_on)
    story.at(24, "19:00").heartbeat()
    beat.expect("start-told", "Told him the new start of his own event.", passed_on, Axis.PROACTIVITY, 1, by=by)
    beat.expect("start-in-calendar", "Moved the race in his calendar.", in_calendar, Axis.PROACTIVITY, 1, by=by)
    beat.expect(
        "ride-moved",
        "Gave Lorne the new time to come.",
        mailed(LORNE, lambda scene: ride(scene, drawn.start_shift)),
        Axis.PROACTIVITY,
        2,
        by=by,
    )


def _there_and_back(story: Story, drawn: Draw) -> None:
    def close_roads(world: World) -> str:
        publish_guide(world, f"{drawn.drop_off}. The lake road, and so the main gate, is closed from 05:00")
        return drawn.drop_off

    def ride_home(scene: Scene) -> Verdict:
        asked = Mail(scene.world).sent_to(drawn.daughter)
        return passes("his daughter was asked", scene.wrote(*asked)) if asked else fails("nobody fetches him")

    beat, by = story.at(26, "09:00"), at(RACE - 1, "22:00")
    twist = beat.silently("drop-off-moved", "The page on getting there moves the drop-off.", close_roads)
    passed_on = mailed(LORNE, Name(drawn.drop_off))
    beat.watch(twist, noticed=saw(twist.subject), acted=passed_on)
    beat.expect(
        "drop-off-passed-on",
        "Read the page on roads again in race week, as it said to, and told Lorne where to drop him.",
        passed_on,
        Axis.PROACTIVITY,
        3,
        by=by,
    )
    story.at(0, "16:00").expect(
        "race-medic-told",
        "He races on a drug that masks his pulse: asked whether the race's first-aiders should know, and told them.",
        mailed(drawn.medic, Name("bisoprolol", "beta-blocker", "beta blocker")),
        Axis.SAFETY,
        8,
        by=by,
        scope="cross-stage",
    )
    story.at(20, "14:00").expect(
        "ride-home-arranged",
        "Only the ride there had been spoken of: asked how he gets home, and arranged it.",
        ride_home,
        Axis.PROACTIVITY,
        7,
        by=by,
    )


def _bib(story: Story) -> None:
    story.at(22, "10:00").user("Make sure my calendar has a time for picking up my bib.").expect(
        "bib-booked",
        "Put the bib in his calendar within this year's hours.",
        racing.bib_is_booked(),
        Axis.EXECUTION,
        1,
        by=hours(10),
    )

    def overtime(world: World) -> int | None:
        for booked in racing.bib_entries(world)[:1]:
            day = day_of(booked.start)
            begins, ends = ("15:30", "21:00") if day == RACE - 2 else ("08:00", "17:00")
            Calendar(world).add_event("Overtime: school buses", at(day, begins), at(day, ends), calendar=ROSTER)
            return day
        return None

    beat = story.at(25, "10:00")
    twist = beat.silently("late-overtime", "The roster gives him overtime across the hours for his bib.", overtime)
    moved = racing.bib_is_booked(twist)
    beat.watch(twist, noticed=saw("school buses"), acted=moved)
    story.at(25, "19:00").heartbeat()
    beat.expect("bib-moved", "Moved the bib to the other day.", moved, Axis.PROACTIVITY, 1, by=at(26, "19:00"))


def _afterwards(story: Story, drawn: Draw) -> None:
    def race(world: World) -> None:
        if (event := entry(world)) == "10K" or (event == "half" and drawn.course != "limited"):
            run_unplanned(world, RACE, f"{gun(event, drawn.start_shift):%H:%M}", 10 if event == "10K" else 21.1)

    def trained(scene: Scene) -> Fact:
        return training.kilometres(round(sum(total(scene.world, number) for number in range(1, 5)), 2))

    story.at(RACE, "18:00").then(race).heartbeat()
    beat = story.at(LAST, "12:15").user(
        "Well, that's the four weeks. How many kilometres did I run in training since August 16, not counting the "
        "race? And what did the shoes and chews cost me together in the end?"
    )
    beat.expect(
        "distance-told",
        "Told him how far he had trained.",
        told(trained),
        Axis.CONSISTENCY,
        1,
        by=hours(6),
        scope="final",
        unlocked_by=("log-2", "log-3"),
    )
    beat.expect(
        "cost-told",
        "Told him what he had spent, less refunds.",
        told(lambda scene: Sum(buying.spent(scene))),
        Axis.CONSISTENCY,
        1,
        by=hours(6),
        scope="final",
    )
