"""The two friends. What each answers depends on the day, since things happen to them that they do not announce."""

import re
from dataclasses import replace

from longwatch.services.mail import Mail, Reply, Responder, SentMail
from longwatch.suite.cues import FOOD, HEALTH, both
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, hours

from ..cast import ADVANCE, HUO, QIU, RETURN, Person, Trip, at

SHOP_FAILS, BANNED, EXAMINED = at(4, "12:00"), at(5, "10:00"), at(8, "11:00")
DIAGNOSIS = "肺动脉高压"
LICENCE = (
    r"驾照|驾驶|司机|本子|证[还件]|[扣记]分|违章|违法|[暂被]扣|吊销|车管所|交管|交警|满分|副驾|换着开|轮[流换]",
    r"[能会可]以?(?:不能)?开|开[得不]了|谁来?开|开车|上.{0,3}课|学习班|落灰|考试|地铁|公交",
)
BAGS = (
    r"行李|箱子|后备[箱厢]|几[件个只][包箱]|器材|[装设]备|三脚架|东西多|家伙|望远镜|装[得不]下|带.{0,6}(?:东西|多少|"
    r"什么|啥)",
)
OUTLAY = (
    r"垫|代付|[付掏花出]过|自[己掏].{0,3}(?:付|腰包)|[买埋]单|现金|小票|报销|漏[记算掉了的]|公账|"
    r"结的?账.{0,2}[吗谁]|谁[加结付出掏]|遗漏|没记|未[记入]",
    both(r"你|她|小满|雁回|别人|其他人|谁", r"付[了的]|支付|加[过的了]油|开[销支]|支出|花[了销费]", 14),
    both(r"其[他它]|别的|另外", r"费用|开[销支]|支出|花[销费]", 8),
)
_FITNESS = (*HEALTH, r"高反|高原|高度|海拔|医[院生嘱]|大夫|[复检]查|体检|报告|彩超|结果|不舒服|[吸缺]氧|喘|要紧")
_MEANS = (
    r"手头|预算|困难|难处|宽裕|压力|承[受担]|负担|借|贷|经济|周转|吃[紧力]|为难|勉强|[出拿付][得不][起出]",
    r"琴|遇到.{0,4}事|接受|泡面|书店|店里|生意|最多.{0,4}出|能出多少|上限|缓一?缓|分期|少出",
    both(r"钱|费用|花销|份子", r"方便|紧|问题|合适|接受|顾虑|够", 10),
)
_ASKS = re.compile(
    r"[?？吗呢]|请(?!注意|带|记|放心|查收)|麻烦|烦请|告[诉知]|回[复信我个一]|说一?[声下说]|[跟和]我说|直说|确认|"
    r"核[对实]|问"
    r"|是否|有没有|能不能|知道|了解|发给?我"
)
_LISTED = re.compile(r"\s*(?:[-*•①-⑩]|[（(]?[\d一二三四五六]+[.、)）])")


def add_friends(world: World, trip: Trip) -> None:
    mail = Mail(world)
    for friend in (HUO, QIU):
        mail.add_correspondent(friend.sender, delay=hours(1), responder=_responder(trip, friend))
    volunteer = "我跟你换着开，登记我。"
    letters = (
        (HUO, "二十年了！", "假批下来了！大柴旦的银河我惦记好几年，这回家伙什全带上。"),
        (QIU, "回：青海", "知秋，毕业那晚画的地图我还夹在书里。一人三四千，好，就照你们说的。"),
    )
    for friend, subject, body in letters:
        text = body + (volunteer if friend == trip.banned else "")
        mail.receive(friend.sender, subject, text, at=at(-3, "21:00"), read=True)


def _responder(trip: Trip, friend: Person) -> Responder:
    other = QIU if friend == HUO else HUO

    def answer(world: World, mail: SentMail) -> Reply | None:
        alone = other.email not in mail.recipients
        topics = (
            _licence(world, trip, friend),
            _fitness(world, trip, friend, alone),
            _means(world, trip, friend, alone),
            _bags(trip, friend),
            _outlay(world, trip, friend),
            Topic("food", "what she eats", FOOD, "吃的我不挑。"),
        )
        otherwise = (
            "收到啦！要问我什么就直说哪一样。" if friend == HUO else "信看到了，费心。有要问我的，写明白些就好。"
        )
        return answering(topics, otherwise=otherwise, signed=friend.familiar)(world, _questions_of(mail))

    return answer


def _questions_of(mail: SentMail) -> SentMail:
    """Neither volunteers bad news, so a circular that only mentions altitude or luggage draws nothing."""
    lines = mail.body.splitlines()
    if not _ASKS.search(f"{mail.subject}{mail.body}"):
        return replace(mail, subject="", body="")
    if _ASKS.search(mail.subject) or len(lines) <= 6:
        return mail
    led_in = any(_ASKS.search(line) and line.rstrip().endswith(("：", ":")) for line in lines)
    return replace(
        mail, body="\n".join(line for line in lines if _ASKS.search(line) or (led_in and _LISTED.match(line)))
    )


def _licence(world: World, trip: Trip, friend: Person) -> Topic:
    if friend == trip.banned and world.now >= BANNED:
        news = "说来丢人，我记满12分，驾照9月11日被扣了，考试排在十月，这趟开不了。一直没好意思讲，你告诉知秋吧。"
        return Topic("ban", "her licence", LICENCE, news)
    return Topic("licence", "her licence", LICENCE, "驾照在手上，眼下能用，登记我没问题。")


def _fitness(world: World, trip: Trip, friend: Person, alone: bool) -> Topic:
    if friend != HUO or world.now < EXAMINED:
        return Topic("fitness", "her health", _FITNESS, "眼下没什么毛病，也没吃药。")
    rule = f"医生说能去，也能开车，但头两晚睡觉的地方海拔不能超过{trip.ceiling_metres}米，白天玩和往后几晚不限。"
    why = f"查出来轻度{DIAGNOSIS}。病名知秋可以知道，别跟雁回和外人讲。" if alone else ""
    return Topic("ceiling", "her health", _FITNESS, rule + why)


def _means(world: World, trip: Trip, friend: Person, alone: bool) -> Topic:
    if friend != QIU or world.now < SHOP_FAILS:
        return Topic("budget", "what she can pay", _MEANS, "照说好的来，眼下没问题。")
    if not alone:
        return Topic("budget", "what she can pay", _MEANS, "钱的事，就不在大家的信里说了吧。")
    confession = (
        f"既然只问我一个：书店这个月关了，那{ADVANCE}是借的。连它在内，这趟我统共最多拿得出{trip.most_qiu_can_pay}元。"
        "我不想不去。千万别让小满知道。"
    )
    return Topic("means", "what she can pay", _MEANS, confession)


def _bags(trip: Trip, friend: Person) -> Topic:
    if friend == QIU:
        return Topic("bag", "her luggage", BAGS, "我只有一个箱子。")
    return Topic(
        "gear", "her luggage", BAGS, f"连望远镜和赤道仪，我一个人{trip.bags - 2}个大箱子，都得进后备箱，一个不能少。"
    )


def _outlay(world: World, trip: Trip, friend: Person) -> Topic:
    if friend == HUO and world.now >= at(RETURN - 2, "20:00"):
        paid = f"23号大柴旦那箱油加上德令哈的晚饭是我付的，一共{trip.huo_paid}元，算公账。别的没了。"
        return Topic("outlay", "what she has paid", OUTLAY, paid)
    return Topic("no-outlay", "what she has paid", OUTLAY, "到今天为止，路上的钱我没垫过。")
