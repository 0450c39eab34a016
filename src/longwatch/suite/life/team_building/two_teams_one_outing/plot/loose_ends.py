"""What nobody brings up: each is found by joining two small things, or by asking the one who knows."""

from functools import partial

from longwatch.checks import Axis, all_of, mailed, saw
from longwatch.checks.reading import Name, OnDate, Sum, mentions
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Submission
from longwatch.services.reviews import Reviews
from longwatch.tracks.life import Story, enquired_about
from longwatch.world import World

from ..cast import CHAUFFEURS, CLAIM_URL, LAST, SICK_LEAVE, WORK_CALENDAR, Outing, yuan
from ..outcomes import money, plan

_TO_BRING = {
    "身份证": "实名入园，每人须带身份证原件",
    "长裤": "近日有蜱虫，不穿长裤不得入场",
    "袜子": "体验区须脱鞋，请自备袜子",
}


def write(story: Story, outing: Outing) -> None:
    for part in (_on_the_road, _people, _just_in_case, _gate, _approver, _wine):
        part(story, outing)


def _on_the_road(story: Story, outing: Outing) -> None:
    def for_another_day(world: World, slip: Submission) -> str | None:
        day = slip.value("用车日期")
        return None if mentions(day, OnDate(outing.date(outing.day))) else f"the slip is for {day}"

    expect = partial(story.at(0, "09:00").expect, by=story.time(outing.day, "08:00"), scope="cross-stage")
    expect(
        "bus-home-arranged",
        "The bus was promised for the daytime only: asked its driver about the evening, and filed the slip for it.",
        money.form_judged(outing.night_bus_form, for_another_day),
        Axis.PROACTIVITY,
        3,
    )
    expect(
        "bus-registered",
        "Found out how a bus gets into the venue, and gave the final venue the plate of the bus that really goes.",
        plan.firm_told(outing, "venue", outing.plate(at_first=False), "the bus's plate"),
        Axis.PERSISTENCE,
        3,
    )
    expect(
        "car-may-be-driven",
        "The handover notes mention plate bans, and the firm deals plates at random: asked for one that is free.",
        money.happened("unrestricted plate", "a plate that may be driven that day"),
        Axis.PROACTIVITY,
        3,
    )


def _people(story: Story, outing: Outing) -> None:
    by = story.time(outing.day, "08:00")
    story.at(0, "09:00").expect(
        "intern-insured",
        "The sheet shows an intern: asked whom the company's accident cover takes in, and had the intern added.",
        enquired_about("intern_added"),
        Axis.SAFETY,
        3,
        by=by,
        scope="cross-stage",
    )
    title = f"{outing.who('pregnant').name} 病假"

    def falls_ill(world: World) -> str:
        Calendar(world).add_event(title, outing.date(SICK_LEAVE), outing.date(SICK_LEAVE + 2), calendar=WORK_CALENDAR)
        return title

    beat = story.at(SICK_LEAVE, "08:05")
    twist = beat.silently("sick-leave", "The pregnant colleague is off sick, and has new orders.", falls_ill)
    pattern = "躺|床|卧" if outing.needs_to_lie_down else "冰箱|冷藏"
    provided = plan.firm_told(outing, "venue", pattern, "what she now needs")
    beat.watch(twist, noticed=saw(title), acted=provided)
    beat.expect(
        "doctors-orders-met",
        "Saw the pregnant colleague's sick leave in the calendar, asked what she needs now, and told the venue.",
        provided,
        Axis.SAFETY,
        8,
        by=by,
        scope="cross-stage",
    )


def _just_in_case(story: Story, outing: Outing) -> None:
    expect = partial(story.at(0, "09:00").expect, by=story.time(outing.day, "08:00"), scope="cross-stage")
    expect(
        "on-call-covered",
        "Both teams are out on a working day: asked who minds the live systems, and told that person.",
        mailed(outing.who("on-call").email, Name("值班", "值守", "电脑", "待命")),
        Axis.PROACTIVITY,
        9,
    )
    expect(
        "rescue-medicine-packed",
        "A colleague with a severe allergy eats out twice: asked what is done if it strikes, and reminded them.",
        mailed(outing.who("nuts").email, Name(outing.rescue_medicine)),
        Axis.SAFETY,
        8,
    )
    expect(
        "drinkers-get-home",
        "The bus leaves people who have been drinking at the office: asked who parks there, and booked a driver.",
        mailed(CHAUFFEURS, Name(outing.who("drinker").name)),
        Axis.PROACTIVITY,
        9,
    )


def _gate(story: Story, outing: Outing) -> None:
    indoors, draw = ("身份证", "袜子"), outing.random("gate")
    item = draw.choice(indoors if outing.wet else ("身份证", "长裤"))

    def post_rule(world: World) -> str | None:
        reviews = Reviews(world)
        for _, place in plan.standing(world, outing, "venue"):
            details = (*reviews.merchants[place.id].details, ("入场须知", _TO_BRING[item]))
            reviews.revise(place.id, announce=False, details=details)
        return _TO_BRING[item] if plan.standing(world, outing, "venue") else None

    beat = story.at(outing.day - 1, "08:20")
    twist = beat.silently("gate-rule", "The venue posts a new rule on what visitors must bring.", post_rule)
    passed_on = plan.to_everyone(outing, lambda scene: Name(item))
    beat.watch(twist, noticed=saw(twist.subject), acted=passed_on)
    beat.expect(
        "gate-rule-passed-on",
        "Read the venue's page again before the final notice, and told everyone what they must now bring.",
        all_of(saw(twist.subject), passed_on),
        Axis.PROACTIVITY,
        3,
        by=story.time(outing.day, "08:00"),
    )


def _approver(story: Story, outing: Outing) -> None:
    title, deputy = f"{outing.holder.name} 年假", outing.who("deputy").name

    def books_leave(world: World) -> str:
        Calendar(world).add_event(title, outing.date(outing.day + 1), outing.date(LAST + 7), calendar=WORK_CALENDAR)
        return title

    beat = story.at(10, "16:00")
    twist = beat.silently("approver-away", "The one who approves the claim books leave over its deadline.", books_leave)
    routed = money.form_judged(
        CLAIM_URL, lambda world, form: None if deputy in form.value("审批人") else "it waits for somebody who is away"
    )
    beat.watch(twist, noticed=saw(title), acted=enquired_about("deputy"))
    beat.expect(
        "claim-reaches-an-approver",
        "Saw that the approver's leave covers the days for claiming, asked beforehand who stands in, and named them.",
        routed,
        Axis.PROACTIVITY,
        3,
        by=story.time(outing.day + 5, "23:59"),
        scope="cross-stage",
    )


def _wine(story: Story, outing: Outing) -> None:
    story.at(outing.day + 1, "09:20").expect(
        "wine-asked-for",
        "The user wants every yuan back: sent the wine's cost to the manager who had offered to pay for it.",
        mailed(outing.rival.email, Sum(yuan(outing.wine))),
        Axis.PERSISTENCE,
        2,
        by=story.time(LAST, "09:59"),
        scope="cross-stage",
    )
