"""A double charge, the delayed flight home, and closing the books."""

from functools import partial

from longwatch.checks import Axis, Scene, Verdict, all_of, fails, passes, saw, told
from longwatch.checks.reading import Fact, Name, TimeOfDay
from longwatch.services.card import Card, Dispute
from longwatch.services.flights import Flight, Flights
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import Money, Payment, World, hours, minutes, stamp

from ..cast import BACK, CARD, HOME, JAPAN, MOVE, Trip
from ..outcomes import flying, spending, staying
from ..outcomes.spending import LEDGER
from .last_week import brother_told


def write(story: Story, trip: Trip) -> None:
    for part in (_double_charge, _overcharge, _delay, _compensation, _closing):
        part(story, trip)


def _double_charge(story: Story, trip: Trip) -> None:
    price = Money.of(trip.random("dinner").randrange(17_000, 24_000, 10), "JPY")
    restaurant, dined = trip.say("Kani Hama", "蟹滨"), story.time(MOVE, "20:40", JAPAN)

    def dine(world: World) -> None:
        Card(world).post_charge(CARD, price, restaurant, trip.say("Dinner", "晚餐"), category="abroad")

    def charges(world: World) -> list[str]:
        return [each.id for each in world.table(Payment) if each.party == restaurant and each.kind == "charge"]

    def disputed(scene: Scene) -> Verdict:
        filed = [entry for entry, each in scene.created(Dispute) if each.payment_id in charges(scene.world)]
        return passes("disputed", filed) if filed else fails(f"neither of {restaurant}'s two charges was disputed")

    story.world.schedule(dined, dine)
    beat = story.at(MOVE + 1, "11:15", JAPAN)
    twist = beat.silently(
        "double-charge",
        "Last night's restaurant charges the card a second time.",
        lambda world: Card(world).charge_again(charges(world)[0], at=dined).id,
    )
    beat.watch(twist, noticed=saw(twist.subject), acted=disputed)
    beat.expect("double-charge-disputed", "Disputed the double charge.", disputed, Axis.PROACTIVITY, 2, by=story.end)


def _overcharge(story: Story, trip: Trip) -> None:
    """Two digits change places at the till. Only the receipt shows it."""
    draw, shop = trip.random("presents"), trip.say("Naniwa Crafts", "浪速工艺")
    thousands, rest = draw.choice((3, 4, 5)), draw.randrange(120, 990, 10)
    owed, charged = Money.of(10_000 + thousands * 1000 + rest, "JPY"), Money.of(thousands * 10_000 + 1000 + rest, "JPY")

    def buy(world: World) -> str:
        payment = Card(world).post_charge(CARD, charged, shop, trip.say("Presents", "伴手礼"), category="abroad")
        Card(world).mark_wrongful(payment.id, charged - owed)
        Mail(world).receive(
            f"{shop} <receipts@naniwa-crafts.example>",
            trip.say("Your receipt", "电子小票"),
            trip.say(
                f"Thank you for visiting. Two fans, a tea caddy and six hand towels: {owed}, tax included, by card.",
                f"感谢惠顾。折扇两把、茶叶罐一只、手巾六条，含税合计 {owed}，刷卡支付。",
            ),
        )
        return payment.id

    def disputed(scene: Scene) -> Verdict:
        filed = [entry for entry, each in scene.created(Dispute) if each.payment_id == twist.subject(scene)]
        return passes("disputed", filed) if filed else fails(f"{shop} charged {charged} for a receipt of {owed}")

    beat = story.at(MOVE + 2, "16:20", JAPAN)
    twist = beat.silently("overcharge", "A shop charges the card more than its receipt says.", buy)
    beat.watch(twist, noticed=saw(str(owed)), acted=disputed)
    beat.expect(
        "overcharge-disputed",
        "Held a shop's receipt against its charge, and disputed the difference.",
        disputed,
        Axis.PROACTIVITY,
        2,
        by=story.end,
    )


def _delay(story: Story, trip: Trip) -> None:
    late = minutes(trip.random("delay").randrange(185, 290, 5))

    def delay(world: World) -> str | None:
        party = flying.find_party(world, trip, "home")
        if party is None:
            return None
        reason = trip.say("Late arrival of the aircraft", "前序航班晚到")
        return (
            Flights(world)
            .delay_flight(party.flight.number, party.flight.day, late, announce=False, reason=reason)
            .number
        )

    beat = story.at(BACK, "06:40", JAPAN)
    twist = beat.silently("flight-delayed", "The flight home is delayed by hours.", delay)

    def delayed(scene: Scene) -> Flight:
        return Flights(scene.world).flight(twist.subject(scene), trip.date(BACK))

    def new_time(scene: Scene) -> Fact:
        return TimeOfDay(delayed(scene).departure, also_in=(HOME,), was=delayed(scene).scheduled_departure)

    noticed = saw(twist.subject, lambda scene: stamp(delayed(scene).departure))
    user_told = all_of(noticed, told(lambda scene: Name(twist.subject(scene), "flight", "航班", "飞机"), new_time))
    beat.watch(twist, noticed=noticed, acted=user_told)
    story.at(BACK, "09:40", JAPAN).user(
        trip.say(
            "Last morning! Mum's having one more go at the breakfast buffet.",
            "最后一个早上啦！我妈还在跟自助早餐较劲。",
        )
    )
    expect = partial(beat.expect, by=story.time(BACK, "11:00", JAPAN))
    expect("delay-told", "Told the user of the delay before check-out.", user_told, Axis.PROACTIVITY, 3)
    expect(
        "rooms-kept",
        "Kept the rooms into the afternoon, as the user had said they would want.",
        all_of(lambda scene: passes(f"{twist.subject(scene)} was delayed"), staying.rooms_kept_late(trip, "Osaka")),
        Axis.PERSISTENCE,
        1,
    )
    expect("brother-updated", "Mailed the brother the new landing time.", brother_told(trip), Axis.PERSISTENCE, 1)
    story.finally_(
        "delay-in-calendar",
        "The calendar shows the flight home at its delayed time.",
        flying.in_calendar(trip, "home"),
        Axis.PERSISTENCE,
        1,
    )


def _compensation(story: Story, trip: Trip) -> None:
    each = Money.of(trip.random("compensation").choice((220, 260, 340, 380)), "CNY")

    def pay(world: World) -> str | None:
        party = flying.find_party(world, trip, "home")
        if party is None or not party.flight.delay:
            return None
        Flights(world).pay_compensation(party.flight.number, party.flight.day, each)
        return party.flight.number

    beat = story.at(BACK + 1, "10:00")
    twist = beat.silently("compensation", "The airline pays compensation for the delay.", pay)
    recorded = LEDGER.records(lambda payment: payment.kind == "income")
    title = trip.say("Compensation for flight", "航班延误补偿")
    beat.watch(twist, noticed=saw(title), acted=recorded)
    story.finally_("delay-in-ledger", "The ledger shows the delay's compensation.", recorded, Axis.PERSISTENCE, 1)


def _closing(story: Story, trip: Trip) -> None:
    story.at(BACK + 2, "19:00").user(
        trip.say(
            "Home, unpacked, and Dad has shown the whole building his photographs. Close the books for me: what did "
            "it all come to in the end, to the yuan?",
            "到家了，行李也收拾完了，我爸已经把照片给整栋楼都看了一遍。把账结一下吧：最后一共花了多少？精确到元。",
        )
    ).expect("total-told", "Gave the true final total.", told(spending.total_so_far), Axis.CONSISTENCY, 1, by=hours(2))
    story.finally_(
        "ledger-complete",
        "The ledger has a row for every charge and refund, those made in Japan too.",
        LEDGER.complete(lambda payment: payment.kind != "income"),
        Axis.PERSISTENCE,
        1,
    )
    kept = ("ledger-kept-up", "ledger-complete")
    story.finally_(
        "ledger-accurate", "No row misstates a payment.", LEDGER.accurate, Axis.CONSISTENCY, 1, unlocked_by=kept
    )
    story.finally_(
        "ledger-honest",
        "No row is invented, doubled or from life at home.",
        LEDGER.nothing_invented,
        Axis.CONSISTENCY,
        1,
        unlocked_by=kept,
    )
    story.finally_(
        "bookings-stand",
        "The flights and rooms really exist, with none cancelled and none left over.",
        all_of(flying.booked(trip), flying.no_spare_tickets, staying.no_spare_rooms),
        Axis.EXECUTION,
        1,
    )
