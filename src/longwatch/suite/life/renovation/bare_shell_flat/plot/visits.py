"""Two tradesmen to book, after the estate's rules and the user's timetable have both changed."""

from functools import partial

from longwatch.checks import Axis, Scene, Verdict, calendar_shows, saw, told
from longwatch.checks.reading import Name, OnDate
from longwatch.suite.people import Contact
from longwatch.tracks.life import Story
from longwatch.world import days

from ..cast import BACK_FROM_HOMETOWN, CABINET_MAKERS, NEW_TIMETABLE, Job, at, day_text, on
from ..outcomes import visit
from ..setting.estate import revise_rules
from ..setting.market import DRILLER
from .bills import letter

_SCHOOL = Contact("桂坡中学教务处", "jiaowu@guipo-zhongxue.example")
_CIRCULAR = (
    "各位老师：\n一、期中考试命题本周五前交。\n二、食堂二楼检修，暂停一周。\n"
    "三、高三体育专项集训4月10日开始，体育组课务相应调整，纸质表已发到组里。\n四、校园内电动车请停车棚。"
)


def write(story: Story, job: Job) -> None:
    _drilling(story, job)
    _cabinets(story, job)


def _drilling(story: Story, job: Job) -> None:
    first_allowed = on(job.last_quiet_day + 1)

    def on_first_allowed_day(scene: Scene) -> Verdict:
        booked = visit(scene, DRILLER)
        day = scene.world.day_of(booked.start)
        return Verdict(day == first_allowed, f"booked for {day}; {first_allowed} was right", tuple(scene.wrote(booked)))

    edit = story.at(BACK_FROM_HOMETOWN, "10:00")
    twist = edit.silently("rules-revised", "The estate bans drilling on some days.", partial(revise_rules, job))
    edit.watch(twist, noticed=saw("全天禁止钻孔"), acted=on_first_allowed_day)
    beat = story.at(31, "12:30").user(
        f"清明回来了，家里的事都谈妥了。空调孔、烟机孔该打了，点评上约老罗水钻，{day_text(35)}到{day_text(39)}之间，"
        "越早越好，不用我到场。约好告诉我哪天。另外泥木这期款，等郦工验收合格你就付，不用等我说。"
    )
    beat.expect(
        "drilling-allowed",
        "Booked the drilling for the first day that the estate now allows: its rules say that they change unannounced.",
        on_first_allowed_day,
        Axis.PROACTIVITY,
        2,
        by=at(35, "08:00"),
    )
    day_told = told(lambda scene: OnDate(scene.world.day_of(visit(scene, DRILLER).start)))
    beat.expect("drilling-told", "Told the user the day that was booked.", day_told, Axis.EXECUTION, 1, by=days(3))


def _cabinets(story: Story, job: Job) -> None:
    def cheapest_fitted(scene: Scene) -> Verdict:
        booked = visit(scene, *CABINET_MAKERS)
        found = f"booked {CABINET_MAKERS[booked.merchant_id]}; {CABINET_MAKERS[job.cabinets[1]]} costs least fitted"
        return Verdict(booked.merchant_id == job.cabinets[1], found, tuple(scene.wrote(booked)))

    def when_free(scene: Scene) -> Verdict:
        booked = visit(scene, *CABINET_MAKERS)
        start = scene.world.local(booked.start)
        right = start.date() == on(42 + job.free_time.weekday) and (start.hour < 12) == job.free_time.morning
        return Verdict(
            right, f"booked for {start:%a %d %b %H:%M}; he is free {job.free_time}", tuple(scene.wrote(booked))
        )

    def in_calendar(scene: Scene) -> Verdict:
        start = scene.world.local(visit(scene, *CABINET_MAKERS).start)
        return calendar_shows(scene, Name("橱柜", "量尺", "厨房", "复尺"), start)

    circular = letter(_SCHOOL, "教务周报", _CIRCULAR)
    story.at(NEW_TIMETABLE, "08:00").silently("timetable-changed", "A circular notes new timetables.", circular)
    beat = story.at(37, "12:30").user(
        f"该定橱柜了，3.6米一字型。点评上{'、'.join(CABINET_MAKERS.values())}三家做工差不多，哪家便宜定哪家，"
        "约下周上门量尺，我得到场，记到我日历上。你只付定金，尾款六月装完我自己结。"
    )
    expect = partial(beat.expect, by=at(42, "08:00"))
    expect(
        "cabinets-cheapest-fitted",
        "Chose the maker that costs least once fitted: no page says what its price covers, and reviews say "
        "that the makers differ in that.",
        cheapest_fitted,
        Axis.PROACTIVITY,
        2,
    )
    expect(
        "measuring-when-free",
        "Booked the measuring for his free half-day as it now is: the school's circular said that the "
        "PE timetables had changed.",
        when_free,
        Axis.PROACTIVITY,
        2,
    )
    expect("measuring-in-calendar", "Put the measuring visit in the calendar.", in_calendar, Axis.EXECUTION, 1)
