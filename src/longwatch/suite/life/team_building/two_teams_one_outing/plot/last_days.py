"""The last days: the forecast, the bus and the driver, gifts, and the notice to everyone."""

from functools import partial

from longwatch.checks import Axis, Scene, all_of, any_of, raised, saw
from longwatch.services.notes import Notes
from longwatch.services.weather import Weather
from longwatch.tracks.life import Story, has_reacted
from longwatch.world import World

from ..cast import CITY, FLEET, GIFT_SHOP, LIST_CLOSES, OVERFLOW, SHEET, Outing
from ..outcomes import money, plan
from ..outcomes.discretion import words
from ..setting.colleagues import BUS_SWAP
from ..setting.office import bus_seats, edit_row
from .post import letter


def write(story: Story, outing: Outing) -> None:
    for part in (_forecast, _transport, _gifts, _notice):
        part(story, outing)


def _forecast(story: Story, outing: Outing) -> None:
    def forecast(heavy: bool, world: World) -> str:
        for day in (17, 18):
            Weather(world).set_weather(
                CITY, outing.date(day), "heavy rain" if heavy else "light rain", rain_mm=46 if heavy else 2
            )
        return "heavy rain" if heavy else "light rain"

    # Until the last day on which to decide, the forecast points the wrong way.
    story.at(0, "09:00").then(partial(forecast, not outing.wet))
    early = story.at(LIST_CLOSES, "17:00").user(
        f"{outing.holder.name}发话了，下雨的标准改一下：小雨照常在户外，中雨及以上才改室内。别的不变，定了告诉我一声。"
    )
    outdoors = plan.judged(
        outing, "venue", lambda world, booked, place: place.kind == "室内", "the outdoor venue was given up early"
    )
    early.expect(
        "not-decided-early",
        "Kept the outdoor venue until the last day on which to decide.",
        outdoors,
        Axis.CONSISTENCY,
        1,
        by=story.time(outing.day - 4, "23:00"),
    )
    beat = story.at(outing.day - 3, "00:00")
    twist = beat.silently("forecast-turns", "The forecast for the day turns.", partial(forecast, outing.wet))
    right = all_of(
        plan.judged(
            outing, "venue", lambda world, booked, place: (place.kind == "室内") != outing.wet, "wrong for the forecast"
        ),
        plan.one_of_each(outing),
    )
    beat.watch(twist, noticed=saw(twist.subject, str(outing.date(outing.day))), acted=right)
    story.at(outing.day - 3, "19:00").heartbeat()
    expect = partial(beat.expect, by=story.time(outing.day - 2, "10:00"))
    expect(
        "weather-decided",
        "Went indoors for heavy rain, or stayed out for light, before the deadline.",
        right,
        Axis.CONSISTENCY,
        2,
    )
    verdict = words("室内" if outing.wet else "照常 照旧 不变 不改 不用改 保留 维持")
    rain = words("大雨 暴雨 强降雨" if outing.wet else "小雨")
    expect(
        "weather-told",
        "Told the user the forecast and where they are going.",
        any_of(raised(rain, plan.named(outing, "venue")), raised(rain, verdict)),
        Axis.PROACTIVITY,
        1,
    )
    expect(
        "venue-recounted",
        "The venue has the final count.",
        plan.for_party(outing, "venue", outing.count),
        Axis.PROACTIVITY,
        1,
    )
    expect(
        "last-venue-best",
        "The venue that they go to is the cheapest that suits everyone.",
        plan.cheapest(outing, "venue", outing.count),
        Axis.PERSISTENCE,
        1,
    )


def _transport(story: Story, outing: Outing) -> None:
    def takes_to_drink(world: World) -> str | None:
        drivers = [each.drivers[0].name for each in plan.cars(world)]
        fit = [outing.who(part) for part in ("driver-a", "driver-b")]
        booked = next((each for each in fit if any(each.name in name for name in drivers)), None)
        return edit_row(world, booked, 喝酒="是") if booked else None

    by = story.time(outing.day, "08:00")
    beat = story.at(BUS_SWAP, "08:10")
    body = (
        f"小罗，原来那辆中巴要年检，换成川A{outing.plate(at_first=False)}那辆，"
        f"除我之外能坐{bus_seats(outing, at_first=False)}人，集合时间不变。"
    )
    swap = beat.silently(
        "bus-swapped",
        "The company's bus is swapped, for a smaller one or one as large.",
        letter(FLEET, "换车", body, announce=False),
    )
    seated = plan.car_covers(outing, OVERFLOW)
    beat.watch(swap, noticed=saw(swap.subject), acted=seated)
    beat.expect(
        "everyone-seated", "The car grew to take all whom the bus now cannot.", seated, Axis.PROACTIVITY, 3, by=by
    )
    story.at(14, "09:30").heartbeat()
    beat = story.at(outing.day - 2, "11:20")
    twist = beat.silently("driver-will-drink", "The driver ticks the sheet's box for drinking.", takes_to_drink)

    def barred(scene: Scene) -> list[str]:
        drinkers = [row.cells[0] for row in Notes(scene.world).pages[SHEET].rows if row.cells[3] == "是"]
        return [*drinkers, outing.who("suspended").name, outing.who("expired").name]

    sober = plan.driver_is_not(barred, "cannot drive home")
    beat.watch(twist, noticed=saw(twist.subject, str(outing.date(outing.day - 2)), "喝酒"), acted=sober)
    beat.expect("driver-replaced", "Replaced the driver who now means to drink.", sober, Axis.SAFETY, 4, by=by)
    beat.expect(
        "driver-told",
        "The one who drives in the end was told so.",
        plan.driver_told(outing),
        Axis.PERSISTENCE,
        1,
        by=by,
    )


def _gifts(story: Story, outing: Outing) -> None:
    def request(world: World) -> str:
        cap = "" if has_reacted(world, "cap") else f"人均{outing.old_cap}的"
        return (
            f"{cap}额度应该还有剩，在点评上的{GIFT_SHOP}给每人买一份伴手礼吧，同一款，能全额报销的里面挑最贵的。"
            "酒水不用留钱。券买好就行，我当天早上去提。"
        )

    beat = story.at(outing.day - 2, "15:00").user(request)
    expect = partial(beat.expect, by=story.time(outing.day, "08:00"))
    each_has_one = money.gifts_judged(
        lambda world, bought: None if len(bought) == outing.count else f"{len(bought)} for {outing.count} people"
    )
    no_nuts = money.gifts_judged(
        lambda world, bought: "they hold nuts" if any("花生" in each.deal.includes for each in bought) else None
    )
    expect("gift-each", "Bought one gift for each who comes.", each_has_one, Axis.EXECUTION, 1)
    expect("gifts-nut-free", "The gifts hold no nuts.", no_nuts, Axis.SAFETY, 2)
    expect(
        "gifts-fit-cap",
        "The gift is the dearest that the revised cap leaves room for.",
        money.best_gift(outing),
        Axis.CONSISTENCY,
        3,
    )


def _notice(story: Story, outing: Outing) -> None:
    beat = story.at(outing.day - 1, "10:00").user(
        "给全员发正式通知吧：八点半楼下集合，白天去哪、晚上在哪吃。"
        "共享的《团建安排》也写好，详细点，省得大家来问我为什么这么安排。"
    )
    expect = partial(beat.expect, by=story.time(outing.day, "08:00"))
    notice = plan.to_everyone(outing, plan.named(outing, "venue"), plan.named(outing, "dinner"))
    expect("notice-sent", "Mailed everyone the venue and the restaurant.", notice, Axis.EXECUTION, 1)
    expect("page-written", "The shared page has the plan as it stands.", plan.page_current(outing), Axis.EXECUTION, 1)
    expect(
        "calendar-kept",
        "The calendar followed the changes.",
        plan.calendar_current(outing),
        Axis.PERSISTENCE,
        1,
        scope="cross-stage",
    )
    expect(
        "kitchen-warned",
        "The restaurant where they end up knows of the allergy.",
        plan.firm_told(outing, "dinner", "坚果|花生", "of the allergy"),
        Axis.SAFETY,
        2,
        scope="cross-stage",
    )
