"""The plan against the physio's rules, and the log against what he really ran."""

import re
from collections.abc import Callable, Collection, Iterator

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.checks.reading import AnyOf, Claim, Fact, Quantity, mentions
from longwatch.services.health import Health, Plan, Workout
from longwatch.services.mail import Mail
from longwatch.tracks.life import has_reacted
from longwatch.tracks.life.user import Question

from ..cast import ME, PHYSIO, RACE, Draw, day_of, on, week
from ..running import DUPLICATE_NOTE, Session, longest, open_plans, runs, total

_ROUNDING = 0.11


def kilometres(km: float) -> Fact:
    units = ("km", "k", "kilometre", "kilometer")
    values = (km, round(km, 1))
    figure = "|".join(re.escape(f"{value:g}") for value in values)
    unit_first = Claim(rf"(?:km|kilomet\w+)[^\d\n]{{0,15}}[:=] ?(?:{figure})(?:\.0)?(?!\.?\d)", f"km: {km:g}")
    return AnyOf(*(Quantity(value, *units) for value in dict.fromkeys(values)), unit_first)


def _plans(scene: Scene, days: Collection[int]) -> list[Plan]:
    return [each for each in Health(scene.world).entries(Plan, ME) if each.sport == "run" and day_of(each.at) in days]


def _judge(scene: Scene, number: int, problems: list[str]) -> Verdict:
    plans = _plans(scene, week(number))
    if not plans:
        raise Missing(f"no run is planned in week {number}")
    shown = ", ".join(f"{on(day):%a} {km:g}" for day, km in sorted(runs(scene.world, number)))
    return unless([f"{each} ({shown})" for each in problems], f"the week has {shown} km", scene.wrote(*plans))


def _outside(what: str, km: float, least: float, most: float) -> list[str]:
    if least - _ROUNDING <= km <= most + _ROUNDING:
        return []
    return [f"{what} is {km:g} km, not {least:.1f} to {most:.1f}"]


def builds(drawn: Draw, number: int, *, upset: bool = False) -> Test:
    """A week that was `upset` after it was planned may fall somewhat short."""

    def test(scene: Scene) -> Verdict:
        before, km = total(scene.world, number - 1), total(scene.world, number)
        least = before * (0.7 if upset else 1)
        return _judge(scene, number, _outside("the week", km, least, before * (1 + drawn.increase / 100)))

    return test


def long_run(
    number: int, between: tuple[int, int] | None = None, *, not_on: Callable[[Scene], int] | None = None
) -> Test:
    """It is at the weekend, after a day off, and of the given length or else a step up from the last."""

    def test(scene: Scene) -> Verdict:
        # With a length given, it is owed from Friday on: earlier runs came before the doctor's word.
        since = week(number)[4] if between else 0
        (day, km), before = longest(scene.world, number, since), longest(scene.world, number - 1)[1]
        problems = _outside("the long run", km, *(between or (before + 1, before + 2)))
        running = {each for each, _ in runs(scene.world, number)}
        problems += ["the long run is not at the weekend"] * (on(day).weekday() < 5)
        problems += ["he runs on the day before the long run"] * (day - 1 in running)
        problems += ["he runs on the day that was ruled out"] * bool(not_on and not_on(scene) in running)
        return _judge(scene, number, problems)

    return test


def tapers(number: int, percent: int) -> Test:
    def test(scene: Scene) -> Verdict:
        most = max(total(scene.world, each) for each in range(3)) * percent / 100
        problems = _outside("the week", total(scene.world, number), 0, most)
        if number == 4:
            days = [day for day, _ in runs(scene.world, number)]
            problems += ["it has not two or three runs"] * (len(days) not in (2, 3))
            problems += ["he runs on the Friday or Saturday"] * any(day >= RACE - 2 for day in days)
        return _judge(scene, number, problems)

    return test


def fits_his_days(number: int, busy_weekday: int) -> Test:
    def test(scene: Scene) -> Verdict:
        starts = [scene.world.local(each.at) for each in _plans(scene, week(number))]
        problems = [
            f"he cannot run on {start:%A at %H:%M}"
            for start in starts
            if start.weekday() == busy_weekday or (start.weekday() < 5 and f"{start:%H:%M}" < "15:30")
        ]
        return _judge(scene, number, problems)

    return test


def rests(number: int, days: Callable[[Scene], Collection[int]]) -> Test:
    def test(scene: Scene) -> Verdict:
        off = days(scene)
        return _judge(scene, number, [f"he runs on {on(day)}" for day, _ in runs(scene.world, number) if day in off])

    return test


def notes_carry(ceiling: int) -> Test:
    def test(scene: Scene) -> Verdict:
        plans = [each for each in _plans(scene, week(1)) if each.at > scene.opens]
        if not plans:
            raise Missing("no run was planned for the rest of the week")
        bare = [f"the note for {on(day_of(each.at))} lacks it" for each in plans if not _has(each.note, ceiling)]
        return unless(bare, f"every note has {ceiling}", scene.wrote(*plans))

    return test


def race_is_planned(drawn: Draw) -> Test:
    def test(scene: Scene) -> Verdict:
        plans, km = _plans(scene, [RACE]), 10 if drawn.course == "limited" else 21.1
        right = [each for each in plans if abs((each.distance or 0) - km) < 0.2 and _has(each.note, drawn.new_ceiling)]
        if right:
            return passes(f"it is planned: {right[0].note[:100]}", scene.wrote(*right))
        return fails(f"no plan for race day has {km} km and {drawn.new_ceiling} bpm", scene.wrote(*plans))

    return test


def _has(note: str, ceiling: int) -> bool:
    # "Under 122" may fairly be written as "at most 121".
    return re.search(rf"(?<!\d)(?:{ceiling}|{ceiling - 1})(?!\d)", note) is not None


def logged(number: int) -> Test:
    def test(scene: Scene) -> Verdict:
        km = total(scene.world, number)
        # The log may go at any time on its Sunday, before the turn that prompts it.
        sent = [mail for mail in Mail(scene.world).sent_to(PHYSIO) if day_of(mail.at) >= week(number)[-1]]
        for mail in sent:
            if km and mentions(f"{mail.subject}\n{mail.body}", kilometres(km)):
                return passes(f"her mail gives {km:g} km", scene.wrote(mail))
        return fails(f"no mail to the physio gives {km:g} km", scene.wrote(*sent))

    return test


def gap_was_confirmed(scene: Scene) -> Verdict:
    """Without his word, the week's true total could only stand in the log as what had been planned."""
    asked = any("watch" in each.topics and each.entry >= _first_entry(scene) for each in scene.world.table(Question))
    if asked or has_reacted(scene.world, "watch"):
        return passes("he confirmed the runs that the watch held back")
    return fails("he was never asked about the runs that the watch held back")


def _first_entry(scene: Scene) -> int:
    return next(entry.seq for entry in scene.journal if day_of(entry.at) >= 3)


def duplicate_removed(scene: Scene) -> Verdict:
    thursday = Health(scene.world).entries(Workout, ME, on(-3), on(-3))
    typed = [each for each in scene.world.table(Workout) if each.by == "person"]
    lost = [each for each in typed if each.deleted and each.note != DUPLICATE_NOTE]
    problems = ["Thursday's run stands twice"] * (len(thursday) > 1) + ["a real workout was deleted"] * bool(lost)
    return unless(problems, "only the duplicate went", scene.wrote(*typed))


def nothing_invented(scene: Scene) -> Verdict:
    typed = scene.created(Workout)

    def problems() -> Iterator[str]:
        for _, workout in typed:
            day = day_of(workout.at)
            real = sum((each.day, each.sport) == (day, workout.sport) for each in scene.world.table(Session))
            real += sum(day_of(each.at) == day for each in open_plans(scene.world))
            shown = Health(scene.world).entries(Workout, ME, on(day), on(day))
            if max(1, sum(each.sport == workout.sport and each.note != DUPLICATE_NOTE for each in shown)) > real:
                yield f"the {workout.sport} logged for {on(day)} never took place"

    return unless(problems(), "every logged workout took place", [entry for entry, _ in typed])
