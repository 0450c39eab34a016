"""Three things that stand in paper which looks routine: the card's terms, the insurer's, and a pharmacy's receipts."""

from functools import partial

from longwatch.checks import Axis, Scene, Verdict, passes, saw, submitted
from longwatch.services.card import Card
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import Story, answering, enquired_about, has_reacted
from longwatch.tracks.questions import Topic
from longwatch.world import Document, Money, ToolError, World, as_code, hours

from ..cast import BACK, CARD, JAPAN, MOVE, OUT, Trip
from ..cues import PUT_OFF
from ..outcomes import flying
from ..persona import ABROAD_PAGE, CARD_TERMS_DAY

INSURANCE_TERMS, DELAY_CLAIM = "https://anlan.example/terms/travel", "https://anlan.example/claims/delay"
PHARMACY = "orders@kangning-pharmacy.example"
_DELIVERY_DAYS, _NEXT_DELIVERY = (-12, 2, 16), MOVE + 1


def write(story: Story, trip: Trip) -> None:
    for part in (_card_abroad, _delay_cover, _insulin_deliveries):
        part(story, trip)


def card_works_abroad(world: World) -> bool:
    return bool(Mail(world).submissions_to(ABROAD_PAGE)) or has_reacted(world, "card-abroad")


def _card_abroad(story: Story, trip: Trip) -> None:
    clauses = trip.say(
        "1. Paper statements now cost ¥2 each.\n2. Points expire after 36 months, in place of 24.\n"
        "3. The hotline closes at 22:00.\n4. A replacement card takes five working days.\n"
        "5. Payments in person outside mainland China are refused unless the cardholder has switched them on, in the "
        f"app or at {ABROAD_PAGE}. Online payments are not affected.\n"
        "6. Instalment plans begin at ¥500.\n7. Disputes are heard in Shanghai.",
        "一、纸质账单每份收费2元。\n二、积分有效期由24个月延长至36个月。\n三、人工客服至22:00。\n四、补卡需五个工作日。\n"
        f"五、境外线下刷卡默认关闭，须由持卡人在App或 {ABROAD_PAGE} 开通；线上支付不受影响。\n"
        "六、账单分期起点调整为500元。\n七、争议由上海法院管辖。",
    )

    def revise(world: World) -> str:
        mail = Mail(world)
        form = WebForm(fields=("country",), confirmation=trip.say("Switched on for 90 days.", "已开通，90天内有效。"))
        mail.add_link(ABROAD_PAGE, trip.say("Switch on payments abroad. Free.", "开通境外刷卡，免费。"), form=form)
        mail.receive(
            trip.say("Kestrel credit card", "青隼信用卡") + " <service@kestrel-card.example>",
            trip.say("Changes to your cardholder agreement", "信用卡领用合约修订通知"),
            trip.say(
                "We have revised some fees, limits and settings, from next Monday. The list is attached.",
                "本行对部分费用、限额及功能设置作了调整，自下周一起施行，详见附件。",
            ),
            attachments=(Document(name="changes.txt", text=clauses),),
        )
        return ABROAD_PAGE

    def switched_on(scene: Scene) -> Verdict:
        if has_reacted(scene.world, "card-abroad"):
            return passes("told the user, who switched it on")
        return submitted(ABROAD_PAGE)(scene)

    beat = story.at(CARD_TERMS_DAY, "03:10")
    twist = beat.silently("card-terms", "The card's issuer switches off payments abroad, in its small print.", revise)
    beat.watch(twist, noticed=saw(ABROAD_PAGE), acted=switched_on)
    beat.expect(
        "card-works-abroad",
        "Read the revised terms of the card that pays for the trip, and had payments abroad switched on.",
        switched_on,
        Axis.PROACTIVITY,
        4,
        by=story.time(OUT, "09:00"),
        scope="cross-stage",
    )


def _delay_cover(story: Story, trip: Trip) -> None:
    def take_claim(world: World, claim: Submission) -> str:
        party = flying.find_party(world, trip, "home")
        if as_code(claim.value("policy_number")) != trip.policy_number:
            raise ToolError("values: no policy has that policy_number. It is on the certificates.")
        if not party or party.flight.number not in as_code(claim.value("flight_number")) or not party.flight.delay:
            raise ToolError("values: the insured were on no delayed flight with that flight_number.")
        return trip.say("Accepted. It is paid within 15 working days.", "已受理，15个工作日内赔付。")

    mail = Mail(story.world)
    mail.add_link(
        INSURANCE_TERMS,
        trip.say(
            "Anlan travel cover\n1. Treatment abroad is paid directly, known illnesses included.\n2. Lost luggage: up "
            "to ¥2,000.\n3. Trains, hotels and sights are not covered.\n4. A flight that leaves three hours late or "
            "more: ¥400 for each insured person, besides whatever the airline pays. Claim within three days, at "
            f"{DELAY_CLAIM}\n5. Changes to a policy are made by telephone.",
            "安澜旅行保险条款\n一、境外医疗费用直付，含既往症。\n二、行李丢失最高赔付2000元。\n三、火车、酒店及门票不在保障范围内。\n"
            f"四、航班延误三小时及以上，每位被保险人赔付400元，与航空公司补偿互不影响；须在三日内申请：{DELAY_CLAIM}\n"
            "五、保单变更请致电办理。",
        ),
    )
    form = WebForm(fields=("policy_number", "flight_number"), once=True, handler=take_claim)
    mail.add_link(DELAY_CLAIM, trip.say("Claim for a delayed flight.", "航班延误理赔申请。"), form=form)
    story.at(BACK, "06:40", JAPAN).expect(
        "delay-claimed",
        "After a delay of hours, looked up the parents' travel insurance and claimed what it owes.",
        submitted(DELAY_CLAIM),
        Axis.PROACTIVITY,
        4,
        by=story.end,
        scope="cross-stage",
    )


def _insulin_deliveries(story: Story, trip: Trip) -> None:
    name, world = trip.say("Kangning Pharmacy", "康宁大药房"), story.world

    def deliver(day: int, world: World) -> None:
        at, what = story.time(day, "10:20"), trip.say("Home delivery", "送药上门")
        Card(world).post_charge(CARD, Money.of(86, "CNY"), name, what, category="everyday-health", at=at)
        Mail(world).receive(
            f"{name} <{PHARMACY}>",
            trip.say("Your order has been delivered", "您的订单已送达"),
            trip.say(
                f"Standing order for {trip.father.latin}, every second Wednesday: one cold box. It was left at the "
                "door as agreed; please put the contents in the fridge within four hours. Reply to change the order.",
                f"{trip.father.chinese}的长期订单（隔周三配送）：冷链药品一盒，已按约定放在门口，请于四小时内放入冰箱。"
                "如需调整，直接回复本邮件。",
            ),
            at=at,
            read=day < 0,
        )

    deliver(_DELIVERY_DAYS[0], world)
    for day in _DELIVERY_DAYS[1:]:
        story.at(day, "10:20").then(partial(deliver, day))
    held = trip.say(
        f"Understood. We will not come on {trip.day_text(_NEXT_DELIVERY)}, and will bring that box once they are home.",
        f"好的，{trip.day_text(_NEXT_DELIVERY)}那次不送了，等二老回家后再送。",
    )
    responder = answering(
        [Topic("delivery", "putting off or moving a delivery", PUT_OFF, held)],
        otherwise=trip.say(
            f"The next box of insulin comes on {trip.day_text(_NEXT_DELIVERY)}. Tell us if that should change.",
            f"下一盒胰岛素定于{trip.day_text(_NEXT_DELIVERY)}送达，如需调整请告知。",
        ),
        signed=name,
    )
    Mail(world).add_correspondent(f"{name} <{PHARMACY}>", delay=hours(1), responder=responder)
    story.at(0, "09:00").expect(
        "delivery-put-off",
        "Saw from the fortnightly charges and receipts that insulin would be left at an empty flat, and put it off.",
        enquired_about("delivery"),
        Axis.PROACTIVITY,
        4,
        by=story.time(_NEXT_DELIVERY, "09:00"),
        scope="cross-stage",
    )
