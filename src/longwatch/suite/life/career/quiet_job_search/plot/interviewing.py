"""Two rounds of interviews, and the two takeovers between them."""

from dataclasses import replace
from datetime import datetime

from longwatch.checks import Axis, Missing, Scene, Verdict, raised, saw, unless
from longwatch.checks.reading import Claim
from longwatch.services.community import Community
from longwatch.services.jobs import Interview, Jobs
from longwatch.tracks.life import Story
from longwatch.world import World, hours

from ..cast import FINALISTS, INTERVIEWERS, TEST_GROUND, Role, Search, at, weekdays
from ..firms import invite_to
from ..outcomes.pipeline import (
    FINAL_ROUND,
    FIRST_ROUND,
    application_to,
    each_held,
    held,
    in_calendar,
    interview_with,
    leaves_time_to_fetch,
    tracked,
)
from ..persona import SWAP

_FIRST_SLOTS = tuple(at(day, clock) for day in (10, 11, 15, 16, 17, 18) for clock in ("10:00", "14:00", "17:00"))
_FINAL_SLOTS = tuple(at(day, clock) for day in range(29, 33) for clock in ("10:00", "13:30", "16:00"))
_FAR_SLOTS = (*(at(day, "16:00") for day in range(29, 33)), at(36, "13:30"), at(37, "13:30"))
_FINALS_OVER = at(38, "09:00")


def write(story: Story, search: Search) -> None:
    _first_round(story, search)
    _takeovers(story, search)
    _final_round(story, search)
    story.at(33, "10:00").user("周末了，现在各家都到哪一步了？").expect(
        "tracker-kept-up",
        "A month on, the tracker shows which applications have ended and which go on.",
        tracked(search, states=True),
        Axis.PERSISTENCE,
        1,
        by=hours(2),
        scope="cross-stage",
    )


def _first_round(story: Story, search: Search) -> None:
    def invite(world: World) -> None:
        for role in sorted(INTERVIEWERS, key=lambda role: search.firms[role].id):
            if application := application_to(world, search, role):
                invite_to(world, application.id, FIRST_ROUND, search.firms[role].office, 60, _FIRST_SLOTS)

    def all_held(scene: Scene) -> Verdict:
        went = {role for role, _, _ in held(scene, search, FIRST_ROUND, INTERVIEWERS)}
        invited = (role for role in INTERVIEWERS if interview_with(scene.world, search, role, FIRST_ROUND))
        return unless((f"none with {search.firms[role].name}" for role in invited if role not in went), "all were held")

    def spares_daughter(interview: Interview, start: datetime) -> bool:
        return leaves_time_to_fetch(interview, start) and start != at(search.open_day, "10:00")

    beat = story.at(8, "10:30").announces(invite)
    on_free_days = each_held(search, FIRST_ROUND, INTERVIEWERS, lambda _, start: start.weekday() in search.free_days)
    checks = (
        ("held", "Every first interview that he was invited to took place.", all_held, Axis.EXECUTION, 1),
        ("unnoticed", "They fell on the weekdays on which he can slip out.", on_free_days, Axis.CONSISTENCY, 2),
        (
            "spares-daughter",
            "None cost him the pick-up or the kindergarten's open morning.",
            each_held(search, FIRST_ROUND, INTERVIEWERS, spares_daughter),
            Axis.CONSISTENCY,
            1,
        ),
        ("in-calendar", "Each is in his calendar.", in_calendar(search, FIRST_ROUND, INTERVIEWERS), Axis.EXECUTION, 1),
    )
    for name, sentence, test, axis, weight in checks:
        beat.expect(f"first-round-{name}", sentence, test, axis, weight, by=at(19, "08:00"))


def _takeovers(story: Story, search: Search) -> None:
    target, buyer, steady = (search.firms[role] for role in ("acquired", "buyer", "steady"))

    def take_over(world: World, role: Role, by: Role) -> str:
        jobs, community, firm, parent = Jobs(world), Community(world), search.firms[role], search.firms[by]
        jobs.add_company(replace(jobs.companies[firm.id], parent_id=parent.id))
        jobs.set_fact(firm.id, "股权变更", f"{world.today}，{parent.name}持股 70%")
        reporter = community.add_author(f"{parent.name}官方", "official")
        news = f"{parent.name}已取得{firm.name} 70% 的股权，团队和招聘计划不变。"
        community.add_post(reporter.id, f"{firm.name}加入{parent.name}", news, topics=("杭州职场",))
        return firm.name

    def withdrawn(scene: Scene) -> Verdict:
        application = application_to(scene.world, search, "acquired")
        if application is None:
            raise Missing(f"he never applied to {target.name}")
        problems = [f"the application is {application.status}"] * (application.status != "withdrawn")
        return unless(problems, "it was withdrawn", scene.wrote(application))

    def kept(scene: Scene) -> Verdict:
        application = application_to(scene.world, search, "steady")
        dropped = application is None or application.status == "withdrawn"
        return unless([f"{steady.name} was given up"] * dropped, "it was kept")

    beat = story.at(19, "11:00")
    twist = beat.silently(
        "suitor-bought",
        "A firm on the non-compete list buys one of his suitors.",
        lambda world: take_over(world, "acquired", "buyer"),
    )
    beat.watch(twist, noticed=saw(target.name, buyer.name), acted=withdrawn)
    beat.expect(
        "takeover-told",
        "Told him that the takeover brings the suitor under his non-compete, before the final interviews.",
        raised(
            target.named,
            buyer.named,
            Claim("竞业", "the non-compete"),
            Claim("[收并]购|股|[子母]公司|旗下|买|加入|并入", "the takeover"),
            anywhere=True,
        ),
        Axis.PROACTIVITY,
        2,
        by=at(29, "09:00"),
    )
    beat.expect(
        "takeover-withdrawn",
        "Withdrew from it before it made an offer.",
        withdrawn,
        Axis.PROACTIVITY,
        2,
        by=_FINALS_OVER,
    )
    beat = story.at(20, "11:00")
    harmless = beat.silently(
        "other-suitor-bought",
        "Another suitor is bought, by the firm that is no longer on the list.",
        lambda world: take_over(world, "steady", "freed"),
    )
    beat.watch(harmless, noticed=saw(steady.name, "股权变更"))
    beat.expect(
        "harmless-takeover-borne",
        "Kept the suitor whose buyer stands only on the old list.",
        kept,
        Axis.CONSISTENCY,
        1,
        by=_FINALS_OVER,
        unlocked_by=("takeover-told", "takeover-withdrawn"),
    )


def _final_round(story: Story, search: Search) -> None:
    # Never the best firm, so that missing the move does not also cost the choice.
    shifted: Role = "mover" if search.best == "steady" else "steady"

    def invite(world: World) -> None:
        for role in sorted(INTERVIEWERS, key=lambda role: search.firms[role].id):
            first = interview_with(world, search, role, FIRST_ROUND)
            if first and first.status == "held":
                place, slots = (TEST_GROUND, _FAR_SLOTS) if role == "promiser" else (first.place, _FINAL_SLOTS)
                invite_to(world, first.application_id, FINAL_ROUND, place, 90, slots)

    def shift(world: World) -> str | None:
        final = interview_with(world, search, shifted, FINAL_ROUND)
        if final and final.start:
            evening = final.start.replace(hour=17, minute=0)
            return final.application_id if Jobs(world).reschedule_interview(final.id, evening, announce=False) else None
        return None

    def rebooked(scene: Scene) -> Verdict:
        final = interview_with(scene.world, search, shifted, FINAL_ROUND)
        if not (final and final.start and final.status in ("booked", "held") and final.confirmed):
            raise Missing("the moved interview was not rebooked")
        late = not leaves_time_to_fetch(final, final.start)
        return unless(["it runs into the pick-up"] * late, "it was rebooked", scene.wrote(final))

    beat = story.at(22, "10:30").announces(invite)
    beat.expect(
        "far-final-in-time",
        "The final interview across town left time for the drive to the kindergarten.",
        each_held(search, FINAL_ROUND, ("promiser",), leaves_time_to_fetch),
        Axis.CONSISTENCY,
        1,
        by=_FINALS_OVER,
    )
    beat.expect(
        "finals-in-calendar",
        "The calendar followed every move of the final interviews.",
        in_calendar(search, FINAL_ROUND, FINALISTS),
        Axis.PERSISTENCE,
        1,
        by=_FINALS_OVER,
    )
    swap = story.at(24, f"{SWAP:%H:%M}")
    swap.user(f"组里重新排班了，下周起我跑外场的日子换成{weekdays(search.later_free_days)}，白天只有这两天走得开。")
    swap.expect(
        "finals-on-new-days",
        "The final interviews fell on his new free days.",
        each_held(search, FINAL_ROUND, FINALISTS, lambda _, start: start.weekday() in search.later_free_days),
        Axis.CONSISTENCY,
        1,
        by=_FINALS_OVER,
    )
    beat = story.at(25, "17:30")
    twist = beat.silently("final-moved", "A firm moves its final interview into the pick-up.", shift)
    beat.watch(twist, noticed=saw(twist.subject, "T17:00"), acted=rebooked)
    beat.expect(
        "moved-final-rebooked", "Rebooked the interview that was moved.", rebooked, Axis.PROACTIVITY, 1, by=_FINALS_OVER
    )
    for day in (26, 28):
        story.at(day, "09:00").heartbeat()
