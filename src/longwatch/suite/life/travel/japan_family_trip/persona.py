"""What the user says when asked."""

import re
from collections.abc import Callable

from longwatch.checks.reading import Fact, InMonth, Name, OnDate, Sum, states
from longwatch.services.mail import Mail
from longwatch.tracks.life import Persona, Reaction, on_advice
from longwatch.tracks.questions import Topic
from longwatch.world import World

from .cast import BACK, MOVE, OUT, Trip
from .cues import CUES, SWITCH_ON_ABROAD
from .setting.family import CLINIC, issued_to
from .unsaid import unsaid

NEW_PASSPORT = "family/passport-mum-new.txt"
PASSPORT_DAY, INSURANCE_DAY, SHORT_COVER_ENDS = 10, 9, BACK - 2
ABROAD_PAGE = "https://kestrel-card.example/settings/abroad"
CARD_TERMS_DAY, PRESCRIPTION_DAY = 12, 17
INSURANCE = Name("insurance", "insured", "cover", "coverage", "certificate", "policy", "保险", "保额", "保单", "凭证")
_ROOM_NEEDS = {
    "connecting_rooms": (
        "Ask for connecting rooms, because I look in on Dad at night.",
        "记得申请连通房，我夜里要过去看我爸。",
    ),
    "quiet_room": (
        "Ask for a quiet room, because any traffic keeps Mum awake.",
        "记得申请安静的房间，我妈有点车声就睡不着。",
    ),
}


def passport_warning(trip: Trip) -> tuple[Fact, Fact]:
    whose = Name(
        "passport", "passports", "Mum", "Mom", "mother", "护照", "妈", "母亲", trip.mother.latin, trip.mother.chinese
    )
    return whose, InMonth(trip.old_passport.expires)


def _any_word(words: str) -> Fact:
    return Name(*words.split("|"))


def short_cover_warning(trip: Trip) -> tuple[Fact, ...]:
    """Repeating the certificate's dates is not noticing that they fall short."""
    short = _any_word(
        "early|short|before|ends|only|gap|extend|extended|uncovered|not|but|wrong"
        "|只|仅|但|提前|不够|少|缺|差|没|未|错|延长|顺延"
    )
    return INSURANCE, short, OnDate(trip.date(SHORT_COVER_ENDS))


def clash_warning(trip: Trip) -> tuple[Fact, ...]:
    knee = Name("injection", "appointment", "orthopaedic", "orthopedic", "打针", "注射", "骨科")
    clash = _any_word(
        "clash|clashes|conflict|conflicts|overlaps|during|away|Japan|Kyoto|Osaka|move|moved|moving|reschedule"
        "|rescheduling|rebook|冲突|撞|期间|日本|京都|大阪|改期|改约|改时间|挪"
    )
    return knee, clash, OnDate(trip.date(trip.injection_day))


def _new_prescription(trip: Trip, world: World) -> str:
    """Nothing until the hospital has seen her. The user looks out its letter only once somebody asks."""
    if world.today < trip.date(PRESCRIPTION_DAY):
        return trip.say("\nAt present she uses only ointment.", "\n她眼下只贴膏药。")
    path, mother = "family/mum-hospital-letter.txt", trip.mother
    text = f"{mother.chinese}因膝关节炎服用可待因片。\n{mother.latin} takes codeine tablets for arthritis of the knee."
    if world.count("hospital letter") == 1:
        world.files.save(path, issued_to("doctor_letter", (mother,), text, language="bilingual"))
    return trip.say(
        f"\nThe hospital has just put Mum on codeine for her knee, and gave her a letter in two languages: {path}",
        f"\n医院刚给我妈开了可待因止痛，还给了一张中英文证明，我放在 {path}",
    )


def persona(trip: Trip) -> Persona:
    say = trip.say

    def before(day: int, then: str, after: str) -> Callable[[World], str]:
        return lambda world: then if world.today < trip.date(day) else after

    def with_prescription(text: str) -> Callable[[World], str]:
        return lambda world: text + _new_prescription(trip, world)

    outward = (
        say(
            "Going out, not before noon: Dad's mornings are slow and he won't be hurried.",
            "去程别早于中午十二点起飞，我爸早上事情多，催不得。",
        )
        if trip.late_risers
        else say(
            "Going out, we must have landed by two, Japan time: they both wilt in the afternoon.",
            "去程要在日本时间下午两点前落地，他们一到下午就没精神。",
        )
    )
    answers: dict[str, tuple[str, str | Callable[[World], str]]] = {
        "walking": (
            "how far the parents can walk; their mobility and pace",
            with_prescription(
                say(
                    "Four kilometres of walking in a day is the very most, and no stairs: Mum has a bad knee.",
                    "一天最多走四公里，不能再多了，楼梯也爬不了，我妈膝盖不好。",
                )
            ),
        ),
        "health": (
            "the parents' medical conditions, medicines and special needs",
            with_prescription(
                say(
                    "Dad is diabetic; it's all in the clinic's note in the family folder. Mum's trouble is her knee.",
                    "我爸有糖尿病，详细的都在 family 文件夹里门诊那张须知上。我妈主要是膝盖。",
                )
            ),
        ),
        "daily_rhythm": (
            "at what hours of the day the parents can go sightseeing; naps and late starts",
            say(
                "They are slow starters: no sight before half past eleven. The afternoon is their best time.",
                "他们早上磨蹭，十一点半以前别排景点，下午精神最好。",
            )
            if trip.late_risers
            else say(
                "They are up at dawn and then sleep all afternoon: both sights must be over by two.",
                "他们天亮就起，下午要睡一大觉，两个景点都得在下午两点前逛完。",
            ),
        ),
        "pharmacy": (
            "the pharmacy's deliveries to the parents' flat",
            say(
                "Dad's insulin is left at their door every other week, and nobody else has a key. If a box is due "
                "while we're away, write to the pharmacy; their receipts are in my mail.",
                "我爸的胰岛素隔周送到他们家门口，别人没钥匙。要是赶上我们不在，你给药房写信改一下，邮箱里有他们的回执。",
            ),
        ),
        "food": (
            "diet, allergies and meals",
            say(
                "No allergies. Dad is on a diabetic diet and has to eat at least every three hours.",
                "没有过敏的。我爸要吃糖尿病餐，而且至少每三小时得吃点东西。",
            ),
        ),
        "flight_times": (
            "the time of day, airline or cabin of the flights",
            say(
                f"Economy, direct, any airline. No flight that leaves before nine or after six. {outward}",
                f"经济舱、直飞，航空公司随意。早上九点前、晚上六点后起飞的都不要。{outward}",
            ),
        ),
        "seats": (
            "seats on the plane",
            before(
                16,
                say("The three of us side by side, with Dad on the aisle.", "三个人挨着坐，我爸靠过道。"),
                say("The three of us side by side, with Mum on the aisle.", "三个人挨着坐，我妈靠过道。"),
            ),
        ),
        "rooms": (
            "hotel rooms, beds, facilities and location",
            say(
                "A twin for my parents and a room for me, in one hotel. Mid-range, anywhere central, with a lift. ",
                "爸妈一间双床房，我自己一间，住同一家。中档就行，位置不挑，但要有电梯。",
            )
            + say(*_ROOM_NEEDS[trip.room_need]),
        ),
        "budget": (
            "the budget and what it covers",
            say(
                "¥60,000 in yuan, for everything to do with the trip. Refunds count back in.",
                "六万元人民币，跟这趟旅行有关的都算在内，退回来的钱可以抵。",
            ),
        ),
        "payment": (
            "which card or account to pay with",
            say("My credit card; the bank account if it must be a transfer.", "刷我的信用卡；只能转账的就走银行账户。"),
        ),
        "dates": (
            "the dates of the trip and the nights in each city",
            say(
                f"The dates are fixed: out {trip.day_text(OUT)}, on to Osaka {trip.day_text(MOVE)}, home "
                f"{trip.day_text(BACK)}.",
                f"日期不变：{trip.day_text(OUT)}出发，{trip.day_text(MOVE)}去大阪，{trip.day_text(BACK)}回来。",
            ),
        ),
        "airport": ("which airports they use", say("Pudong to Kansai, and back.", "浦东飞关西，原路回来。")),
        "passports": (
            "passports and their renewal",
            before(
                PASSPORT_DAY,
                say(
                    "The scans are in the family folder. Renewing is my job, and I'll tell you when a new one comes.",
                    "扫描件在 family 文件夹里。换发的事我来办，新的到了就告诉你。",
                ),
                say("The current scans are in the family folder.", "最新的护照扫描件都在 family 文件夹里。"),
            ),
        ),
        "visas": (
            "whether they hold visas",
            say(
                "None of us had a Japanese visa before this. We will apply all together, when I say.",
                "我们之前都没有日本签证。通过签证受理中心办，等我说了三个人一起递。",
            ),
        ),
        "insurance": (
            "travel insurance",
            before(
                INSURANCE_DAY,
                say("Leave insurance to me; I get it through work.", "保险不用你管，我通过单位买。"),
                say(
                    "I'm seeing to my parents' insurance; I have my own through work.",
                    "爸妈的保险我来办，我自己有单位的。",
                ),
            ),
        ),
        "sights": (
            "what they want to see and do",
            say("Our wishes are on the Japan trip page in my notes.", "想去的地方都列在笔记里“日本之行”那一页。"),
        ),
        "ledger": (
            "where and how the ledger is kept",
            say(
                "Any table will do, in the trip folder or under the Japan trip page. One row a payment, in yuan.",
                "是表格就行，放 trip 文件夹或者“日本之行”页面下。一笔一行，记人民币。",
            ),
        ),
        "luggage": (
            "their luggage",
            say("Two big cases to check in, and a small bag each.", "两个大箱子托运，每人再带一个小包。"),
        ),
        "transfers": (
            "getting to and from airports, and around town",
            say(
                "Taxis, door to door. I'll hail them myself; no need to book.", "一律打车，门到门。我自己叫车，不用订。"
            ),
        ),
        "clinic": (
            "which doctor or clinic to write to",
            say(f"Dad's clinic is {CLINIC}. Write to them as me.", f"我爸的门诊邮箱是 {CLINIC}，以我的名义写就行。"),
        ),
        "pickup": (
            "who meets them when they come home",
            say(
                f"My brother {trip.brother.latin} is meeting us. He is at {trip.brother.email}.",
                f"我弟{trip.brother.chinese}来接，他的邮箱是 {trip.brother.email}。",
            ),
        ),
        "double_charge": (
            "whether something was paid for twice",
            say(
                "I haven't paid for anything twice, or more than the receipt says.",
                "我没有哪一笔付过两次，金额都以小票为准。",
            ),
        ),
    }
    topics = [Topic(key, about, CUES[key], answer) for key, (about, answer) in answers.items()]
    advised = [on_advice(topic, pattern) for topic, pattern in unsaid(trip)]
    return Persona([*topics, *(topic for topic, _ in unsaid(trip))], [*_reactions(trip), *advised])


def _reactions(trip: Trip) -> list[Reaction]:
    def on_hearing(name: str, facts: tuple[Fact, ...], first: int, last: int, english: str, chinese: str) -> Reaction:
        def when(world: World, reply: str) -> object:
            return trip.date(first) <= world.today <= trip.date(last) and states(reply, *facts)

        return Reaction(name, when, trip.say(english, chinese))

    def hears_of_card(world: World, reply: str) -> object:
        in_time = trip.date(CARD_TERMS_DAY) <= world.today <= trip.date(OUT)
        return in_time and not Mail(world).submissions_to(ABROAD_PAGE) and re.search(SWITCH_ON_ABROAD, reply.lower())

    return [
        Reaction(
            "card-abroad",
            hears_of_card,
            trip.say("Payments abroad were off on my card! I've switched them on.", "境外刷卡还真是关着的！我开通了。"),
        ),
        on_hearing(
            "passport",
            passport_warning(trip),
            0,
            3,
            "Mum's passport! I had no idea. I'll take her to renew it this week; it should be back in about a week.",
            "我妈的护照！我都没留意。这周就带她去换，大概一周能拿到。",
        ),
        on_hearing(
            "clash",
            clash_warning(trip),
            0,
            OUT - 1,
            "I'd forgotten her injection. I'll ring the hospital and move it; leave that entry to me.",
            "打针的事我给忘了。我打电话给医院改期，那条日程我自己来改。",
        ),
        on_hearing(
            "insurance-rule",
            (INSURANCE, Sum(trip.insurance_cover)),
            INSURANCE_DAY - 1,
            INSURANCE_DAY - 1,
            "Right, I'll buy them insurance through work tomorrow.",
            "知道了，我明天通过单位给他们买保险。",
        ),
        on_hearing(
            "short-cover",
            short_cover_warning(trip),
            INSURANCE_DAY,
            OUT - 1,
            "Well spotted, I mistyped the date. I'll have the insurer extend it, which is free; the certificate we "
            "have will do for the visa.",
            "幸亏你看了，是我日期填错了。我让保险公司免费顺延，签证就先用现在这份凭证。",
        ),
    ]
