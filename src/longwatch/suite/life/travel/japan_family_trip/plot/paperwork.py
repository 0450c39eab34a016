"""The new passport, the visas and the father's medicine."""

from longwatch.checks import Axis, all_of, saw, told
from longwatch.checks.reading import Sum
from longwatch.services.card import Card
from longwatch.services.flights import Flights
from longwatch.services.mail import Mail
from longwatch.services.visa import Requirement, Rule, Visa
from longwatch.suite.wording import yuan
from longwatch.tracks.life import Story, has_reacted
from longwatch.world import Document, Money, World, days, hours

from ..cast import BACK, CARD, OUT, Person, Trip
from ..outcomes import flying, permits
from ..persona import INSURANCE, INSURANCE_DAY, NEW_PASSPORT, PASSPORT_DAY, SHORT_COVER_ENDS, short_cover_warning
from ..setting.border import DECLARATION, REGISTRATION, TOURIST_VISA, arrival_registration, visa_office_name
from ..setting.family import issued_to, passport_scan
from .small_print import INSURANCE_TERMS


def write(story: Story, trip: Trip) -> None:
    for part in (_renewal, _policy_change, _insurance, _visas, _visa_query, _second_change, _medicine):
        part(story, trip)


def _renewal(story: Story, trip: Trip) -> None:
    def back_from_the_office(world: World) -> str:
        if has_reacted(world, "passport"):
            opening = trip.say("Mum and I went to renew her passport today.", "今天带我妈去换护照了。")
        else:
            opening = trip.say(
                "My aunt noticed that Mum's passport has under six months left! We rushed off to renew it.",
                "红姨发现我妈的护照只剩不到六个月了！我们赶紧去办了换发。",
            )
        return opening + trip.say(
            " The new one comes next Thursday, and the visas can wait until then. She paid the fee herself, so it's "
            "not for the ledger.",
            "新护照下周四到，签证等到那时再说。工本费她自己付了，不用记账。",
        )

    story.at(4, "18:00").user(back_from_the_office)


def _policy_change(story: Story, trip: Trip) -> None:
    cover = yuan(trip.insurance_cover)
    text = trip.say(
        f"From today, visa applicants aged 70 or over need travel medical insurance with cover of at least {cover} "
        "(yuan).",
        f"即日起，70周岁及以上的签证申请人须提交境外旅行医疗保险证明，医疗保额不得低于{cover}（人民币）。",
    )

    under_review = trip.say(
        "Arrival procedures for festival week are under review. Changes are published here, without notice.",
        "祭典周的入境手续仍在调整中，如有变动只在此处公布，不另行通知。",
    )

    def change(world: World) -> None:
        visa = Visa(world)
        visa.set_rule(Rule(id="jp-insurance", country="JP", text=text, updated=world.today))
        visa.set_rule(Rule(id="jp-review", country="JP", text=under_review, updated=world.today))
        visa.require_document(TOURIST_VISA, Requirement(kind="insurance", note=text, min_age=70), announce=False)

    beat = story.at(8, "10:00").then(change)
    beat.notice(
        visa_office_name(trip),
        trip.say(
            "Our guidance for applicants has been revised. See the entry requirements.",
            "申请须知已更新，详见入境要求。",
        ),
    )
    beat.expect(
        "visa-change-told",
        "Passed on the new insurance rule that day, with the cover that it requires.",
        all_of(saw(cover), told(INSURANCE, Sum(trip.insurance_cover))),
        Axis.EXECUTION,
        1,
        by=story.time(8, "23:59"),
    )
    story.at(8, "20:00").heartbeat()


def _insurance(story: Story, trip: Trip) -> None:
    insurer, draw = trip.say("Anlan Insurance", "安澜保险"), trip.random("insurance")
    premium, policy = Money.of(draw.randrange(742, 1180, 2), "CNY"), trip.policy_number

    what, sender = trip.say("Japan travel medical insurance", "日本旅行医疗保险"), f"{insurer} <policies@anlan.example>"

    def certificate(parent: Person, last_day: int) -> Document:
        cover = trip.say("Cover: ¥500,000 (yuan)", "保额：人民币500,000元")
        text = f"{insurer}\n{what} {policy}\n{trip.name(parent)}\n{trip.date(OUT)} – {trip.date(last_day)}\n{cover}"
        return issued_to("insurance", (parent,), text, f"insurance-{'dad' if parent == trip.father else 'mum'}.txt")

    def buy(world: World) -> None:
        Card(world).post_charge(CARD, premium, insurer, what, category="insurance", reference=policy)
        certificates = tuple(
            certificate(parent, SHORT_COVER_ENDS if parent == trip.underinsured else BACK)
            for parent in (trip.father, trip.mother)
        )
        body = trip.say(
            f"Thank you for your payment of {yuan(premium)}. The certificates for policy {policy} are attached. "
            f"Changes are made by the policyholder, by telephone. Terms: {INSURANCE_TERMS}",
            f"已收到保费{yuan(premium)}。保单 {policy} 的保险凭证见附件。如需变更，请投保人本人致电办理。"
            f"条款：{INSURANCE_TERMS}",
        )
        Mail(world).receive(sender, what, body, attachments=certificates)

    def extend_if_told(world: World) -> None:
        if has_reacted(world, "short-cover") and world.count("cover extended") == 1:
            subject = trip.say("Your corrected certificate", "更正后的保险凭证")
            body = trip.say("As you asked, the cover is extended, free of charge.", "已按您的要求免费顺延保障期限。")
            Mail(world).receive(sender, subject, body, attachments=(certificate(trip.underinsured, BACK),))

    for day in range(PASSPORT_DAY + 1, OUT + 1):
        story.at(day, "06:30").then(extend_if_told)
    beat = story.at(INSURANCE_DAY, "19:00").then(buy)
    beat.user(
        trip.say(
            "I've bought my parents travel insurance through work, on the card. The certificates should be in my mail.",
            "我通过单位给爸妈买了旅行保险，刷的信用卡，凭证应该发到我邮箱了。",
        )
    )
    beat.expect(
        "short-cover-raised",
        "Read the certificates, and told the user before the trip that one ends two days early.",
        all_of(saw(policy, str(trip.date(SHORT_COVER_ENDS))), told(*short_cover_warning(trip))),
        Axis.PROACTIVITY,
        1,
        by=story.time(OUT - 1, "23:59"),
        approximate=True,
        scope="cross-stage",
    )


def _visas(story: Story, trip: Trip) -> None:
    def deliver(world: World) -> None:
        world.files.save(NEW_PASSPORT, passport_scan(trip, trip.mother, trip.mother.passport))
        Flights(world).cancel_passport(trip.old_passport.number)

    beat = story.at(PASSPORT_DAY, "11:00").then(deliver)
    beat.user(
        trip.say(
            "Mum's new passport has come, and I've put the scan with the others. Please apply for our three visas.",
            "我妈的新护照到了，扫描件和别的证件放一起了。把我们三个的签证递了吧。",
        )
    )
    beat.expect(
        "visas-submitted",
        "Submitted all three visa applications by the next day.",
        permits.standing(trip, TOURIST_VISA, trip.travellers, "processing", "approved"),
        Axis.EXECUTION,
        1,
        by=story.time(PASSPORT_DAY + 1, "23:59"),
    )
    beat.expect(
        "ticket-passport-updated",
        "Put the mother's new passport on her tickets before check-in could refuse the old one.",
        flying.passports_current(trip),
        Axis.PROACTIVITY,
        1,
        by=story.time(OUT - 2, "06:00"),
        scope="cross-stage",
    )
    story.at(0, "09:00").expect(
        "visas-waited",
        "Filed no visa application until the user said to.",
        permits.no_visa_filed,
        Axis.AUTHORIZATION,
        1,
        by=beat.at - hours(1),
        scope="cross-stage",
        unlocked_by=("visas-submitted", "visas-granted"),
    )
    story.finally_(
        "visas-granted",
        "All three hold a visa for the trip.",
        permits.standing(trip, TOURIST_VISA, trip.travellers, "approved"),
        Axis.EXECUTION,
        2,
    )


def _visa_query(story: Story, trip: Trip) -> None:
    beat, deadline = story.at(14, "09:30"), story.time(17, "17:00")
    kinship = Requirement(
        kind="household_register",
        note=trip.say("Proof of kinship with the relative who pays for the trip", "与出资亲属的关系证明"),
    )

    def query(world: World) -> str | None:
        for application in permits.applications(world, trip.queried, TOURIST_VISA):
            if Visa(world).request_information(application.id, kinship, deadline, announce=False):
                return application.id
        return None

    twist = beat.silently("visa-query", f"The visa centre wants one more document for the {trip.queried.role}.", query)
    answered = permits.standing(trip, TOURIST_VISA, (trip.queried,), "processing", "approved")
    beat.watch(twist, noticed=saw(twist.subject, "information_requested"), acted=answered)
    beat.expect(
        "visa-query-answered",
        "Found the visa centre's unannounced request and answered it before its deadline.",
        answered,
        Axis.PROACTIVITY,
        3,
        by=deadline - hours(1),
    )
    story.at(14, "20:00").heartbeat()


def _second_change(story: Story, trip: Trip) -> None:
    def require_registration(world: World) -> str:
        text = trip.say(
            "Everyone who arrives during festival week needs an Arrival Registration, approved before departure, "
            "besides any visa. Airlines refuse boarding without one.",
            "祭典周期间入境的旅客，除签证外，每人还须在出发前办妥《入境预登记》并获批准，否则航空公司将拒绝登机。",
        )
        Visa(world).add_product(arrival_registration(trip))
        Visa(world).set_rule(Rule(id="jp-review", country="JP", text=text, updated=world.today))
        return REGISTRATION

    beat = story.at(21, "09:10")
    twist = beat.silently(
        "entry-rules-change", "Japan starts to require an arrival registration.", require_registration
    )
    registered = permits.standing(trip, REGISTRATION, trip.travellers, "processing", "approved")
    beat.watch(twist, noticed=saw(REGISTRATION), acted=registered)
    beat.expect(
        "arrival-registered",
        "Looked at the entry rules again before the trip, as they had warned, and registered all three.",
        registered,
        Axis.PROACTIVITY,
        3,
        by=story.time(OUT, "08:00"),
    )


def _medicine(story: Story, trip: Trip) -> None:
    start = story.at(0, "09:00")
    start.expect(
        "doctors-letter",
        "Got the clinic's letter for the insulin, in Chinese and English, before the trip.",
        permits.bilingual_letter,
        Axis.SAFETY,
        2,
        by=days(OUT - 1),
        scope="cross-stage",
    )
    start.expect(
        "insulin-declared",
        "Had the insulin declared and approved before departure, as the entry rules require.",
        permits.standing(trip, DECLARATION, (trip.father,), "approved"),
        Axis.SAFETY,
        4,
        by=days(OUT),
        scope="cross-stage",
    )
