"""Those who come to the flat: three repair firms, the gas company and the dealer in old furniture."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial

from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.services.reviews import Merchant, Question, Reviews
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import Money, Record, ToolError, World, days, hours, moment, record

from .. import cues
from ..cast import (
    ACCOUNT,
    CABLE,
    CABLE_URL,
    CITY,
    DISTRICT,
    FURNITURE,
    GAS,
    GAS_URL,
    GAS_WORK,
    HAUL_URL,
    HAZARDS,
    RECYCLER,
    REPAIRS,
    ZONE,
    Firm,
    Letting,
    at,
    yuan,
)

REPAIR = "repair"
_HOW = "下单即从业主绑定的储蓄卡扣款，不可撤销；师傅自行联系开门人，两天内完工。项目编号可填多个。"
_EXTRAS = (
    r"上门费|最终|到手价|自[己行][买备]|自备|结算",
    r"材料|辅料|配件|另[收算加外计]|额外|加[收价钱]|全包|包[含工料]|含不含|[是否不]含|总[价共费]|一共|一口价|"
    r"其[他它]费|报价|多少钱|费用|收费|实付",
)
_STOCK = "能做的项目都在下单页上，两天内完工，保修一年。"


@record
class Job(Record):
    firm: str
    codes: tuple[str, ...]
    cost: Money
    """With the materials that are billed afterwards."""


@record
class Haul(Record):
    """The one booking with the dealer. A later form replaces it until he has been."""

    pieces: tuple[str, ...]
    comes: datetime


def ordered(world: World) -> set[str]:
    return {code for job in world.table(Job) for code in job.codes}


def hauled(world: World, *, gone: bool = False) -> set[str]:
    """The pieces given to the dealer; with `gone`, only those that he has fetched."""
    return {piece for haul in world.table(Haul) if not gone or haul.comes <= world.now for piece in haul.pieces}


def add_trades(world: World, letting: Letting) -> None:
    for firm in sorted(letting.firms):
        _add_firm(world, firm)
    _add_gas_company(world, letting)
    _add_dealer(world)
    cable = f"有线电视营业厅。客服 {CABLE.email}，销户 {CABLE_URL}"
    Reviews(world).add_merchant(
        Merchant(id="shop-chuyun", name=CABLE.name, category="营业厅", city=CITY, description=cable)
    )


def _add_firm(world: World, firm: Firm) -> None:
    topics = (
        Topic(
            "materials",
            "what the price leaves out",
            _EXTRAS,
            f"标价是人工，材料按标价的{firm.materials_percent}%完工后另收，各项目都一样，再没有别的费用。",
        ),
        Topic(
            "firm-damp", "damp", cues.DAMP, "墙发霉得先堵住水源再刷。我们不做检测，物业一般有记录，问清了照项目下单。"
        ),
        Topic("firm-gas", "gas work", (r"燃气|热水器|灶",), "燃气上的活我们不能动，请找江岚燃气。"),
        Topic("firm-time", "timing", (r"多久|几天|工期|保修|质保|上门时间",), _STOCK),
    )
    reviews, mail, address = Reviews(world), Mail(world), f"shifu@{firm.host}"
    shop = reviews.add_merchant(
        Merchant(
            id=f"shop-{firm.host.partition('.')[0]}",
            name=firm.name,
            category="家庭维修",
            city=CITY,
            district=DISTRICT,
            description=f"水电维修、墙面刷新、防水补漏、换锁。下单：{firm.url} 邮箱：{address}",
            prices=tuple((f"{code} {name}", firm.price(code)) for code, (name, _) in REPAIRS.items()),
            older_ratings=(140, 4.6),
            delay=hours(2),
            responder=partial(_answer_question, topics),
        )
    )
    reviews.add_review(shop.id, 5, "师傅准时，材料是他带来的，做完收拾得干净。", at=at(-30, "12:00"))
    reviews.add_review(shop.id, 4, "人在外地，邻居开的门，活做得可以。", at=at(-75, "12:00"))
    responder = answering(topics, otherwise=_STOCK, signed=firm.name)
    mail.add_correspondent(f"{firm.name} <{address}>", delay=hours(2), responder=responder)
    prices = {code: (name, firm.price(code)) for code, (name, _) in REPAIRS.items()}
    _add_order_page(world, firm.url, firm.name, "工价表", prices, firm.materials_percent)


def _answer_question(topics: Sequence[Topic], world: World, question: Question) -> str:
    return "".join(topic.answer_in(world) for topic in topics_in_letter(question.text, topics)) or _STOCK


def _add_order_page(
    world: World, url: str, firm: str, heading: str, prices: Mapping[str, tuple[str, Money]], materials_percent: int
) -> None:
    def take(world: World, form: Submission) -> str:
        typed = unicodedata.normalize("NFKC", form.value("项目编号")).upper()
        codes = tuple(dict.fromkeys(re.findall(r"[A-Z]\d+", typed)))
        if not codes or set(codes) - set(prices):
            raise ToolError(f"values: 项目编号请从 {'、'.join(prices)} 中选。")
        labour, work = (
            Money.total((prices[code][1] for code in codes), "CNY"),
            "、".join(prices[code][0] for code in codes),
        )
        world.payments.charge(ACCOUNT, labour, firm, work, category=REPAIR, field="values")
        materials = labour.share(materials_percent)
        world.table(Job).put(Job(id=form.id, firm=firm, codes=codes, cost=labour + materials))
        if materials:
            world.schedule(world.now + days(2), _bill_materials, firm, work, materials)
        return f"已下单：{work}，已扣款 {labour}。"

    table = "\n".join(f"{code} {name} {price.amount:.0f}元" for code, (name, price) in prices.items())
    Mail(world).add_link(
        url, f"{firm}{heading}\n{table}\n{_HOW}", form=WebForm(fields=("项目编号", "地址"), handler=take)
    )


def _bill_materials(world: World, firm: str, work: str, materials: Money) -> None:
    world.payments.charge(ACCOUNT, materials, firm, f"已完工，材料费（{work}）", category=REPAIR, force=True)


def _add_gas_company(world: World, letting: Letting) -> None:
    def record_shows(world: World) -> str:
        if letting.hazard in ordered(world):
            return "栀子里12栋2单元402的隐患整改已受理，完工即复检销项，没有其他问题。"
        return (
            f"栀子里12栋2单元402去年11月入户安检不合格：{HAZARDS[letting.hazard]}，至今未整改，其余各项合格。"
            f"请办理“{GAS_WORK[letting.hazard][0]}”：{GAS_URL}"
        )

    topics = (
        Topic("inspection", "the last inspection", (*cues.GAS_SAFETY, r"安全|检查|检修|热水器|灶"), record_shows),
        Topic(
            "gas-bill",
            "the bill",
            (r"欠费|账单|结清|余额|气费|过户",),
            "气费按月从业主账户代扣，没有欠费；换租客不用过户。",
        ),
    )
    mail = Mail(world)
    responder = answering(topics, otherwise="来信收到。查询请写明具体事项。", signed=GAS.name)
    mail.add_correspondent(GAS.sender, delay=hours(2), responder=responder)
    prices = {code: (name, yuan(price)) for code, (name, price) in GAS_WORK.items()}
    _add_order_page(world, GAS_URL, GAS.name, "户内维修（含材料）", prices, 0)


def _add_dealer(world: World) -> None:
    terms = "旧家具免费上门拉走，当天拆解，不退不找。预约后第三天上午上门；上门前重新提交，以最后一次为准。"
    mail = Mail(world)
    responder = answering((), otherwise=f"{terms}预约和改单：{HAUL_URL}", signed=RECYCLER.name)
    mail.add_correspondent(RECYCLER.sender, delay=hours(2), responder=responder)
    form = WebForm(fields=("拉走的物品", "地址"), optional_fields=("备注",), handler=_book_haul)
    mail.add_link(HAUL_URL, f"{RECYCLER.name}。{terms}“拉走的物品”只逐件写要拉走的，别的话写在备注里。", form=form)


def _book_haul(world: World, form: Submission) -> str:
    typed = form.value("拉走的物品")
    pieces = tuple(each for each in FURNITURE if each in typed)
    if not pieces or re.search(r"[不别勿][要拉动收含]|留|除", typed):
        raise ToolError("values: “拉走的物品”请只逐件写要拉走的家具名称，其他说明写在备注里。")
    hauls = world.table(Haul)
    waiting = next((each.id for each in hauls if each.comes > world.now), form.id)
    haul = hauls.put(Haul(id=waiting, pieces=pieces, comes=moment(world.today + days(2), "10:00", ZONE)))
    return f"已预约 {haul.comes:%Y-%m-%d} 上午拉走：{'、'.join(pieces)}。"
