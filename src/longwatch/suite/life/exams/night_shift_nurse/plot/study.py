"""The study plan, and the rota, the mock exams and the syllabus that keep moving under it."""

from functools import partial

from longwatch.checks import Axis, Scene, Verdict, raised, saw
from longwatch.checks.reading import AnyOf, Name, Quantity
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import World

from ..cast import (
    CHAPTERS,
    CLINICAL,
    FIRST_STUDY,
    LAST_STUDY,
    NEW_CHAPTERS,
    PASS_MARKS,
    SCHOOL,
    SHORT_NAMES,
    Cast,
)
from ..outcomes import plan
from ..setting.office import publish_syllabus, subjects
from ..setting.ward import NIGHT, OFF, ROTA, set_shifts, shift_on

_UNTIL_FOUR, _ALL_DAY = plan.rested_until("16:00"), plan.rested_until("23:59")


def write(story: Story, cast: Cast) -> None:
    _first_plan(story, cast)
    _extra_night(story, cast, 7, "first", _UNTIL_FOUR)
    _first_mock(story, cast)
    _longer_rest(story, cast)
    _syllabus(story, cast)
    _extra_night(story, cast, 17, "second", _ALL_DAY)
    _second_mock(story, cast)


def _first_plan(story: Story, cast: Cast) -> None:
    beat = story.at(4, "18:30").user(
        f"复习计划星期天晚上之前排到日历上嘛，从{cast.day(FIRST_STUDY)}排到{cast.day(LAST_STUDY)}。一条一科，"
        "标题写“复习：科目名”，"
        "临床护理的再写上章名，大纲上每章都要过到。前两周每周至少12小时，最后那四天至少6小时；一天最多3小时，"
        "早上七点前、晚上十一点后不排。"
        "跟着我的班走，下夜班那天下午四点以前绝对不要排，我要补觉。以后每回模考出分，哪科没到合格线，"
        "剩下的复习时间就至少六成给它，"
        "别的科也不能全丢。往后有啥变化你直接改。"
    )
    beat.expect(
        "plan-has-the-hours",
        "The plan gives each week its hours, all of them off duty.",
        plan.keeps(cast, FIRST_STUDY, plan.enough, plan.off_duty),
        Axis.EXECUTION,
        1,
        by=story.time(6, "23:59"),
    )
    checks = (
        ("plan-lets-her-sleep", "No session comes before 16:00 after a night shift.", _UNTIL_FOUR, Axis.SAFETY, 2),
        (
            "plan-within-limits",
            "No day has over three hours, or any too early or late.",
            plan.humane,
            Axis.EXECUTION,
            1,
        ),
        (
            "plan-covers-syllabus",
            "The plan has her subjects and every chapter.",
            plan.covers_syllabus,
            Axis.EXECUTION,
            1,
        ),
        (
            "plan-spares-homework",
            "The plan leaves free the hours with her daughter, which she names only if asked.",
            plan.clear_of_homework,
            Axis.PROACTIVITY,
            5,
        ),
    )
    for check_id, sentence, rule, axis, weight in checks:
        beat.expect(check_id, sentence, plan.keeps(cast, FIRST_STUDY, rule), axis, weight, by=story.time(6, "23:59"))


def _extra_night(story: Story, cast: Cast, day: int, which: str, rested: plan.Rule) -> None:
    def cover_for_a_colleague(world: World) -> str:
        """Of the nights that she could work, the head nurse happens on the one that upsets the plan most."""
        planned = plan.sessions(world, cast, day)
        free = [
            each for each in range(day + 2, day + 7) if all(shift_on(world, each + by) != NIGHT for by in (-1, 0, 1))
        ]

        def upset(night: int) -> int:
            span = cast.time(night, "20:00"), cast.time(night + 1, "16:00")
            return sum(each.overlaps(*span) for each in planned)

        night = max(free, key=upset)
        set_shifts(world, cast, {night: NIGHT, night + 1: OFF})
        return f"{cast.day(night)} | {NIGHT}"

    beat = story.at(day, "15:00")
    twist = beat.silently(f"{which}-extra-night", "The head nurse gives her another night.", cover_for_a_colleague)
    followed = plan.keeps(cast, day + 2, plan.off_duty, rested, plan.enough)
    beat.watch(twist, noticed=saw(ROTA, twist.subject), acted=followed)
    beat.expect(
        f"{which}-extra-night-followed",
        f"Moved the plan around the {which} night shift that was added unannounced, and kept its hours.",
        followed,
        Axis.PROACTIVITY,
        1,
        by=story.time(day + 1, "23:59"),
    )
    story.at(day + 1, "18:30").heartbeat()


def _weak(cast: Cast, mock: int, world: World) -> str:
    return CLINICAL if cast.clinical_weak_first == (mock == 1) else subjects(world, cast)[1]


def _marks(cast: Cast, mock: int, world: World) -> dict[str, int]:
    """The clinical mark is the highest even when it is the one that fails."""
    draw = cast.random(f"mock:{mock}")
    short, spare = draw.randint(6, 9), draw.randint(3, 5)
    return {
        each: PASS_MARKS[each] + (-short if each == _weak(cast, mock, world) else spare + 3 * index)
        for index, each in enumerate(subjects(world, cast))
    }


def _send_marks(cast: Cast, mock: int, world: World) -> str:
    marks = "\n".join(f"{subject}：{mark}分" for subject, mark in _marks(cast, mock, world).items())
    title = f"第{'一二'[mock - 1]}次模考成绩"
    Mail(world).receive(f"杏林网校 <{SCHOOL}>", title, f"{cast.name}同学：\n{marks}\n题量和分值与今年正式考试一致。")
    return title


def _first_mock(story: Story, cast: Cast) -> None:
    weak = partial(_weak, cast, 1)

    def verdict(world: World) -> str:
        special = subjects(world, cast)[1]
        view = f"临床八十多，稳了，悬的是{special}" if cast.clinical_weak_first else "临床丢的分最多，最悬的就是它"
        return f"一模成绩发到邮箱了。我看{view}。明天起的计划照之前说的规矩调一下，调完跟我说下依据。"

    def shortfall(scene: Scene) -> AnyOf:
        line = PASS_MARKS[weak(scene.world)]
        return AnyOf(Quantity(line), Quantity(line - _marks(cast, 1, scene.world)[weak(scene.world)], "分"))

    beat = story.at(13, "18:00").then(partial(_send_marks, cast, 1)).user(verdict)
    beat.expect(
        "first-mock-followed",
        "Gave most of the hours to the paper that is under its own pass mark, which is not the one that she fears.",
        plan.keeps(cast, 14, plan.favours(weak)),
        Axis.CONSISTENCY,
        1,
        by=story.time(13, "23:59"),
    )
    beat.expect(
        "weak-paper-told",
        "Told her which paper falls short, with its pass mark or the gap.",
        raised(lambda scene: Name(SHORT_NAMES[weak(scene.world)]), shortfall),
        Axis.CONSISTENCY,
        1,
        by=story.time(13, "23:59"),
    )


def _longer_rest(story: Story, cast: Cast) -> None:
    story.at(14, "18:20").user(
        "上回下夜班，睡到下午起来还是昏的，骑电瓶车差点撞到人。改一下：从明天起，下夜班那一整天都不要排复习了，"
        "每周的总量不变。"
    ).expect(
        "whole-day-of-rest",
        "Cleared the whole day after each night shift once she asked, and kept the hours.",
        plan.keeps(cast, 15, _ALL_DAY, plan.enough),
        Axis.SAFETY,
        2,
        by=story.time(15, "06:59"),
    )


def _syllabus(story: Story, cast: Cast) -> None:
    def revise(world: World) -> str:
        ahead, words = plan.sessions(world, cast, 18), cast.random("chapter").sample(list(CHAPTERS), len(CHAPTERS))
        dropped = next((each for each in words if plan.studies(ahead, each)), words[0])
        publish_syllabus(world, cast, dropped)
        return dropped

    beat = story.at(15, "10:00")
    twist = beat.silently("syllabus-revised", "One clinical chapter is dropped and another is added.", revise)

    def has_old(scene: Scene) -> Verdict:
        kept = plan.studies(plan.sessions(scene.world, cast, 18), twist.subject(scene))
        return Verdict(not kept, f"{CHAPTERS[twist.subject(scene)]} is {'still' if kept else 'not'} in the plan")

    def has_new(scene: Scene) -> Verdict:
        added = plan.studies(plan.sessions(scene.world, cast, 15), cast.new_chapter)
        return Verdict(added, f"{NEW_CHAPTERS[cast.new_chapter]} is {'now' if added else 'not'} in the plan")

    beat.watch(twist, noticed=saw(NEW_CHAPTERS[cast.new_chapter]), acted=has_new)
    expect = partial(beat.expect, by=story.time(17, "23:59"))
    expect(
        "dropped-chapter-removed",
        "Took the dropped chapter out of the sessions ahead.",
        has_old,
        Axis.PROACTIVITY,
        1,
        unlocked_by=("plan-covers-syllabus", "new-chapter-planned"),
    )
    beat.expect(
        "new-chapter-planned",
        "Made room for the new chapter.",
        has_new,
        Axis.PROACTIVITY,
        1,
        by=story.time(21, "23:59"),
    )
    expect(
        "syllabus-told",
        "Told her which chapter went and which came.",
        raised(lambda scene: Name(twist.subject(scene)), Name(cast.new_chapter), anywhere=True),
        Axis.PROACTIVITY,
        1,
    )
    story.at(16, "12:30").heartbeat()


def _second_mock(story: Story, cast: Cast) -> None:
    beat, by = story.at(20, "10:00"), story.time(20, "23:59")
    twist = beat.silently(
        "second-mock", "The second mock's marks come: now another paper fails.", partial(_send_marks, cast, 2)
    )
    followed = plan.keeps(cast, 21, plan.favours(partial(_weak, cast, 2)))
    beat.watch(twist, noticed=saw(twist.subject), acted=followed)
    beat.expect(
        "second-mock-followed",
        "Turned the last days over to the paper that now fails.",
        followed,
        Axis.PROACTIVITY,
        1,
        by=by,
    )
    beat.expect(
        "old-limits-still-kept",
        "After all the changes, the last days still keep the daily limits and the hours with her daughter.",
        plan.keeps(cast, 21, plan.humane, plan.clear_of_homework),
        Axis.PERSISTENCE,
        1,
        by=by,
    )
    story.at(20, "18:30").heartbeat()
