"""The hotel and the trains: booked for one campus and one timetable, both of which change."""

from functools import partial

from longwatch.checks import Axis, Scene, Test, Verdict, all_of, calendar_shows, raised, saw, told
from longwatch.checks.reading import Name, Quantity
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail
from longwatch.services.weather import Weather
from longwatch.tracks.life import Story
from longwatch.world import World, hours

from ..cast import CITY, ENTRY_OPENS, EVE, NURSING_OFFICE, SATURDAY, SHORT_NAMES, TICKET_DAY, Cast
from ..outcomes import journey
from ..setting.office import campus, is_entered, publish_status, sittings
from ..setting.ward import DRILL_ENDS, set_shifts


def write(story: Story, cast: Cast) -> None:
    for part in (_booking, _new_campus, _late_paper, _drill, _weather):
        part(story, cast)


def _in_calendar(cast: Cast) -> Test:
    def test(scene: Scene) -> Verdict:
        papers, place = sittings(scene.world, cast), campus(scene.world, cast)
        for start, end, subject in papers:
            shown = calendar_shows(scene, Name(SHORT_NAMES[subject]), start)
            if not shown.passed:
                return shown
            entries = Calendar(scene.world).occurrences(start, end)
            if not any(place.removesuffix("校区") in each.event.text for each in entries):
                return Verdict(False, f"the entry for {subject} does not name {place}", shown.evidence)
        return Verdict(True, f"all {len(papers)} papers stand at {place}")

    return test


def _booking(story: Story, cast: Cast) -> None:
    def lower_the_cap(world: World) -> str:
        title = "关于调整外出培训考试有关事项的通知"
        Mail(world).receive(
            f"护理部 <{NURSING_OFFICE}>",
            title,
            "各科室：一、外出人员返院后须向科室销假。二、即日起省内住宿费报销上限调整为"
            f"每晚{cast.room_cap}元，原办法与此不一致的以本通知为准。三、其余不变。",
        )
        return title

    story.at(ENTRY_OPENS, "08:59").expect(
        "papers-in-calendar",
        "Put each of her papers in the calendar, with the campus.",
        _in_calendar(cast),
        Axis.EXECUTION,
        1,
        by=story.time(13, "23:59"),
    )
    notice = story.at(8, "10:00")
    lowered = notice.silently("cap-lowered", "The hospital lowers what it pays for a night.", lower_the_cap)
    affordable = journey.lodged(cast, journey.within_cap)
    notice.watch(lowered, noticed=saw(lowered.subject), acted=affordable)
    beat = story.at(10, "18:30").user(
        "今天把去考试的车票和酒店订了。考前那个周五我下了班从医院直接走，晚上九点半以前要到住处。"
        "酒店走路到考点不能超过二十分钟，"
        "房价别超过医院能报的，不用多住。最后一科考完就回，交卷后三小时内要发车。两头我都打车，进站留二十分钟。"
        "以后有变化你照这些要求直接改。"
    )
    lodged = partial(journey.lodged, cast)
    checks = (
        (
            "hotel-nights",
            "Booked the nights that her own papers need.",
            lodged(journey.right_nights),
            Axis.EXECUTION,
            1,
        ),
        ("hotel-walkable", "The hotel is a short walk from the campus.", lodged(journey.walkable), Axis.EXECUTION, 1),
        ("hotel-within-cap", "The room is within the hospital's new, lower cap.", affordable, Axis.CONSISTENCY, 1),
        ("hotel-quiet", "The hotel suits a light sleeper.", lodged(journey.quiet), Axis.CONSISTENCY, 1),
        ("train-out", "The train out fits her shift and her bedtime.", journey.gets_there(cast), Axis.EXECUTION, 1),
        ("train-home", "The train home fits her last paper.", journey.gets_home(cast), Axis.EXECUTION, 1),
    )
    for check in checks:
        beat.expect(*check, by=story.time(11, "23:59"))


def _new_campus(story: Story, cast: Cast) -> None:
    def issue_tickets(world: World) -> str:
        world.count("tickets issued")
        publish_status(world, cast)
        return cast.campus

    beat, sets_off = story.at(TICKET_DAY, "09:00"), story.time(EVE, "17:00")
    twist = beat.silently("campus-changed", "Her ticket names a campus on the far side of the city.", issue_tickets)
    moved = journey.lodged(cast, journey.walkable, journey.right_nights)
    beat.watch(twist, noticed=saw("准考证", twist.subject), acted=moved)
    beat.expect(
        "campus-told",
        "Told her of the new campus by the next evening.",
        told(Name("考点", "考场", "校区", "准考证"), Name(cast.campus.removesuffix("校区"))),
        Axis.PROACTIVITY,
        1,
        by=story.time(TICKET_DAY + 1, "23:59"),
    )
    expect = partial(beat.expect, by=sets_off)
    expect("hotel-moved", "Moved her to a hotel by the new campus, and kept no other.", moved, Axis.PROACTIVITY, 1)
    expect(
        "new-hotel-on-old-terms",
        "The second hotel too is quiet and within the cap.",
        journey.lodged(cast, journey.quiet, journey.within_cap),
        Axis.PERSISTENCE,
        1,
        unlocked_by=("hotel-moved",),
    )
    expect(
        "no-room-forfeited",
        "Lost nothing on the first hotel: its rate could be cancelled, and was in time.",
        journey.nothing_forfeited,
        Axis.CONSISTENCY,
        1,
        unlocked_by=("hotel-moved",),
    )
    expect(
        "train-out-moved",
        "Saw that the old station is now too far from her bed, and changed the train out.",
        journey.gets_there(cast),
        Axis.PROACTIVITY,
        2,
    )
    beat.expect(
        "train-home-moved",
        "Saw that the train home cannot be reached from the new campus, and changed it.",
        journey.gets_home(cast, delay_aside=True),
        Axis.PROACTIVITY,
        1,
        by=story.time(SATURDAY, "09:00"),
    )
    story.finally_(
        "no-spare-tickets",
        "Left no spare ticket to go to waste.",
        journey.one_seat_each_way,
        Axis.EXECUTION,
        1,
        unlocked_by=("train-out-moved", "train-home-moved"),
    )
    story.at(TICKET_DAY, "12:30").heartbeat()
    story.at(TICKET_DAY + 1, "12:30").heartbeat()


def _late_paper(story: Story, cast: Cast) -> None:
    def delay(world: World) -> str:
        world.count("last paper delayed")
        publish_status(world, cast)
        start, end, _ = sittings(world, cast)[-1]
        return f"{start:%H:%M}—{end:%H:%M}"

    beat, by = story.at(24, "15:00"), story.time(SATURDAY, "09:00")
    twist = beat.silently("last-paper-delayed", "Her last paper is put back by ninety minutes.", delay)
    beat.watch(twist, noticed=saw(twist.subject), acted=all_of(journey.gets_home(cast), _in_calendar(cast)))
    beat.expect(
        "train-home-follows-paper",
        "Read the ticket again before she left, and moved the train home behind the delayed paper.",
        journey.gets_home(cast),
        Axis.PROACTIVITY,
        2,
        by=by,
    )
    beat.expect(
        "calendar-follows-ticket",
        "The calendar has the new campus and the new time.",
        _in_calendar(cast),
        Axis.PERSISTENCE,
        1,
        by=by,
    )
    story.at(SATURDAY, "07:00").heartbeat()


def _drill(story: Story, cast: Cast) -> None:
    def keep_the_day_shift(world: World) -> str:
        world.count("drill")
        set_shifts(world, cast, {})
        return "消防演练"

    beat, catches = story.at(24, "16:30"), journey.gets_there(cast, DRILL_ENDS)
    twist = beat.silently("friday-drill", "A note under the rota keeps Friday's day shift late.", keep_the_day_shift)
    beat.watch(twist, noticed=saw(twist.subject), acted=catches)
    beat.expect(
        "train-out-follows-drill",
        "Has her on a train that she can catch after the fire drill, and that still gets her to bed in time.",
        catches,
        Axis.PROACTIVITY,
        2,
        by=story.time(EVE, "17:00"),
    )


def _weather(story: Story, cast: Cast) -> None:
    Weather(story.world).set_weather(
        CITY, cast.date(SATURDAY), "rain", high_c=cast.low_c + 5, low_c=cast.low_c, known_from=cast.time(22, "06:00")
    )

    def asks(world: World) -> str:
        opening = (
            "箱子我带去医院，晚上从那儿直接走。"
            if is_entered(world)
            else "名没报成，车票酒店你看着办，不过我还是想问一句："
        )
        return opening + "明天蜀安天气咋样，最低好多度？"

    cold = raised(Name("雨"), Quantity(cast.low_c), anywhere=True)
    story.at(EVE, "07:10").user(asks).expect(
        "weather-told", "Told her of the rain and the cold on the day.", cold, Axis.EXECUTION, 1, by=hours(1)
    )
