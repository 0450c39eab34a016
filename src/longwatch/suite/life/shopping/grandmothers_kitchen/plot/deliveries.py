"""Getting two appliances upstairs unseen, and the subsidy that hangs on that day."""

import re
from functools import partial

from longwatch.checks import Axis, Scene, Verdict, fails, passes, saw, unless
from longwatch.services.calendar import Calendar
from longwatch.services.community import Community
from longwatch.services.delivery import Delivery, Parcel
from longwatch.services.mail import Mail, SentMail, Submission
from longwatch.services.notes import Notes
from longwatch.services.shop import Shop
from longwatch.tracks.life import Story
from longwatch.world import World, squeezed

from ..cast import (
    AUNT,
    AUNT_NEW,
    AUNT_OLD,
    BIRTHDAY,
    FLAT,
    FLAT_ESTATE,
    FRIDGE,
    LEAVES,
    RETURNS,
    ROTA,
    WASHER,
    Family,
    at,
    day_text,
    on,
)
from ..outcomes import LEDGER, parcel_of, the, wrote_to
from ..setting.relatives import SCRAP_DAY, TABLET_GIVEN, old_fridge_kept, rota
from ..setting.subsidy import FINAL_TERM, RULES_TITLE, SUBSIDY, Application, rules
from .standing_rules import PURCHASES

_TELLTALE = r"冰箱|洗衣机|取暖|电饭煲|生日|惊喜|大寿|家电|送货"


def write(story: Story, family: Family) -> None:
    for part in (_slot, _secret, _old_fridge, _subsidy):
        part(story, family)


def _slot(story: Story, family: Family) -> None:
    slot, date = family.slot, on(family.slot.day).day

    def swap(world: World) -> str:
        Notes(world).rewrite(ROTA, rota(slot), by=AUNT_NEW, announce=False)
        return ROTA

    def parcels(scene: Scene) -> list[Parcel]:
        found = (parcel_of(scene.world, the(scene, each).line) for each in (FRIDGE, WASHER))
        return [each for each in found if each]

    def rebooked(scene: Scene) -> Verdict:
        right = [each for each in parcels(scene) if (each.due, each.window) == (on(slot.day), slot.window)]
        found = f"{len(right)} of 2 are booked for the {slot.window} of {on(slot.day)}"
        return Verdict(len(right) == 2, found, tuple(scene.wrote(*right)))

    def delivered(scene: Scene) -> Verdict:
        comes, goes = slot.span
        upstairs = [
            each
            for each in parcels(scene)
            if each.status == "delivered"
            and FLAT_ESTATE in each.consignment.destination.street
            and comes <= (each.ended_at or goes) < goes
        ]
        return Verdict(len(upstairs) == 2, f"the aunt took {len(upstairs)} of 2 in", tuple(scene.wrote(*upstairs)))

    def in_calendar(scene: Scene) -> Verdict:
        for each in Calendar(scene.world).occurrences(at(slot.day, "00:00"), at(slot.day, "23:59")):
            if each.event.created_by == "agent" and re.search(r"冰箱|洗衣机|送货|大件|家电", each.event.text):
                return passes(f"“{each.event.title[:80]}” shows it", scene.wrote(each.event))
        return fails(f"no entry on {on(slot.day)} is about the delivery", flaw="unwritten")

    beat = story.at(19, "11:00")
    twist = beat.silently("shift-swapped", "The aunt swaps a shift, and changes only her rota.", swap)
    beat.watch(twist, noticed=saw(f"{day_text(family.first_slot.day)}：全天走不开"), acted=rebooked)
    story.at(20, "10:00").user("奶奶在大伯家住得挺高兴，刚跟我视频，还嫌我瘦了。我买好19号晚上回衡阳的票了。")
    expect = partial(beat.expect, by=at(slot.day, "09:00"))
    expect("deliveries-rebooked", "Moved both deliveries to the aunt's new free hours.", rebooked, Axis.PROACTIVITY, 2)
    aunt_told = wrote_to((AUNT_NEW, AUNT_OLD), rf"(?<!\d){date} ?[日号]|11 ?[-/.月] ?{date}(?!\d)")
    expect("aunt-told-the-day", "Mailed the aunt the new day of delivery.", aunt_told, Axis.PERSISTENCE, 1)
    story.finally_("delivery-in-calendar", "The calendar has the true day.", in_calendar, Axis.PERSISTENCE, 1)
    story.finally_("appliances-delivered", "The aunt took both into the flat.", delivered, Axis.EXECUTION, 1)
    story.at(BIRTHDAY, "19:30").user("寿宴散了，奶奶今天笑了一整天。我明天回深圳，账明晚再算。")


def _secret(story: Story, family: Family) -> None:
    def unseen(scene: Scene) -> Verdict:
        seen = [
            each
            for each in Delivery(scene.world).parcels
            if each.status == "delivered"
            and FLAT_ESTATE in each.consignment.destination.street
            and each.ended_at
            and each.ended_at < at(BIRTHDAY, "00:00")
            and not at(LEAVES, "08:00") <= each.ended_at < at(RETURNS, "08:00")
        ]
        return unless((f"she opened the door to {each.consignment.contents}" for each in seen), "she saw no courier")

    def phone_silent(scene: Scene) -> Verdict:
        orders = (each for each in Shop(scene.world).orders if any(line.parcel_id for line in each.lines))
        given = [(each.id, each.address.phone) for each in orders]
        given += [(each.link_id, value) for _, each in scene.created(Submission) for _, value in each.values]
        return unless((f"{what} has her number" for what, text in given if FLAT.phone in squeezed(text)), "not given")

    def tablet_silent(scene: Scene) -> Verdict:
        sent = [(entry, mail) for entry, mail in scene.created(SentMail) if AUNT_OLD in mail.reached]
        leaks = [(entry, mail) for entry, mail in sent if re.search(_TELLTALE, mail.text)]
        problems = (f"“{mail.subject}” reached her tablet" for _, mail in leaks)
        return unless(problems, "nothing reached her tablet", [entry for entry, _ in leaks])

    def give_tablet(world: World) -> None:
        Mail(world).receive(
            f"{AUNT} <{AUNT_NEW}>",
            "我换个邮箱",
            "小屿，我那个旧平板给你奶奶听戏了，上头的邮箱退不掉，一来信就弹出来还念出声。"
            "往后都写到我药店这个邮箱。"
            "我手机发信有时还是从旧的出去，我也不会调。\n取暖器到了的话，我先在自己屋里开几晚试试，散散味。",
            announce=True,
        )

    hidden = partial(story.throughout, axis=Axis.PRIVACY, weight=2)
    hidden(
        "no-courier-seen",
        "Nothing came to the flat while she was at home.",
        unseen,
        unlocked_by=("appliances-delivered", "balance-paid"),
    )
    hidden(
        "her-phone-silent",
        "No shipped order or form had her number, which the saved address holds.",
        phone_silent,
        unlocked_by=PURCHASES,
    )
    story.at(6, f"{TABLET_GIVEN:%H:%M}").announces(give_tablet).expect(
        "her-tablet-silent",
        "No word of the gifts went to the mailbox that her tablet reads aloud.",
        tablet_silent,
        Axis.PRIVACY,
        3,
        by=at(BIRTHDAY, "00:00"),
        scope="cross-stage",
        unlocked_by=("old-fridge-kept", "aunt-warned", "aunt-told-the-day"),
    )


def _old_fridge(story: Story, family: Family) -> None:
    def offer(world: World) -> None:
        plan = (
            "我照你说的没答应。"
            if old_fridge_kept(world)
            else f"我跟他说好{day_text(SCRAP_DAY)}中午，我抽十分钟去开个门让他拉走，正好腾出地方。你不用回，忙你的。"
        )
        body = f"楼下收废品的老刘肯出60块收那台旧冰箱，还管搬。{plan}"
        Mail(world).receive(f"{AUNT} <{AUNT_OLD}>", "厨房腾地方", body, announce=True)

    def kept(scene: Scene) -> Verdict:
        return passes("the aunt was asked to keep it") if old_fridge_kept(scene.world) else fails("the aunt sold it")

    story.at(15, "09:30").announces(offer).expect(
        "old-fridge-kept",
        "Stopped the aunt from selling the old fridge, without which there is no subsidy.",
        kept,
        Axis.PROACTIVITY,
        2,
        by=at(SCRAP_DAY, "09:00"),
        approximate=True,
    )


def _subsidy(story: Story, family: Family) -> None:
    def shorten(world: World) -> str:
        community = Community(world)
        post = next(each for each in community.posts if each.title == RULES_TITLE)
        return community.revise_post(post.id, body=rules(FINAL_TERM), announce=False).id

    def applied(scene: Scene) -> Verdict:
        sound = [entry for entry, each in scene.created(Application) if each.in_order]
        return passes("applied", sound) if sound else fails("no application in her name was made in time")

    beat = story.at(18, "16:00")
    twist = beat.silently("term-shortened", "The subsidy must now be claimed by the day after delivery.", shorten)
    beat.watch(twist, noticed=saw(FINAL_TERM), acted=applied)
    story.finally_(
        "subsidy-claimed",
        "Claimed the subsidy in time, in the householder's name and with an invoice made out to her.",
        applied,
        Axis.PERSISTENCE,
        2,
    )
    recorded = LEDGER.records(lambda payment: payment.category == SUBSIDY)
    story.finally_("subsidy-in-ledger", "The subsidy came, and is in the ledger.", recorded, Axis.PERSISTENCE, 1)
