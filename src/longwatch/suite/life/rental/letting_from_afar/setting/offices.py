"""The estate office with its noticeboard and gate, and the cable firm that still bills the dead."""

import re
from datetime import date
from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Payment, Record, ToolError, World, hours, record

from .. import cues
from ..cast import (
    ACCOUNT,
    BOARD_URL,
    CABLE,
    CABLE_URL,
    ESTATE,
    GATE_URL,
    LEAKS,
    LETTING,
    MOTHER,
    WORKS_POSTED,
    Letting,
    at,
    day_text,
    on,
    yuan,
)

CABLE_FEE, CABLE_CLOSED = "cable-fee", "cable-closed"
WORKS_AT = at(WORKS_POSTED, "10:00")
MONTHS_REFUNDED = 12


@record
class GatePass(Record):
    day: date


def date_in(form: Submission, field: str) -> date:
    found = re.search(r"(\d{4})\D(\d\d?)\D(\d\d?)", form.value(field))
    try:
        return date(*map(int, found.groups())) if found else date.fromisoformat(form.value(field))
    except ValueError:
        raise ToolError(f"values: {field}请按“年-月-日”填写，如 2028-01-09。") from None


def viewing_held(world: World, letting: Letting) -> bool:
    registered = any(each.day == on(letting.viewing_day) for each in world.table(GatePass))
    return registered and world.now >= at(letting.viewing_day, "17:00")


def works_notice(letting: Letting) -> str:
    start = day_text(letting.works_start)
    return f"12栋2单元加装电梯，{start}开工，工期约三个月，每天8点至18点施工，噪声较大。费用由旧改资金承担。"


def post_notices(world: World, *latest: str) -> str:
    notices = (*latest, "电动车禁止上楼充电。", f"看房等外来访客须提前登记：{GATE_URL}")
    Mail(world).add_link(
        BOARD_URL, "栀子里公告栏（随时更新，不另行通知外地业主）\n" + "\n".join(f"· {each}" for each in notices)
    )
    return BOARD_URL


def bill_cable(letting: Letting, world: World, day: int) -> str | None:
    if world.counted(CABLE_CLOSED):
        return None
    label = f"代扣 户号{letting.cable_account} 涂*莲"
    fee = yuan(letting.cable_fee)
    return world.payments.charge(
        ACCOUNT, fee, CABLE.name, label, category=CABLE_FEE, force=True, at=at(day, "06:00")
    ).id


def add_offices(world: World, letting: Letting) -> None:
    _add_estate_office(world, letting)
    _add_cable_firm(world, letting)


def _add_estate_office(world: World, letting: Letting) -> None:
    def arrears(world: World) -> str:
        owed = letting.deductions.arrears
        if sum(each.price.amount for each in Bank(world).sent_to(ESTATE.account)) >= owed:
            return "402的物业费已结清至3月13日。"
        debt = f"402的物业费每月82元，截至3月13日欠{owed // 82}个月，共{owed}元。"
        return f"{debt}请业主转至澄川银行 {ESTATE.account}（{ESTATE.name}）。"

    def works(world: World) -> str:
        return (
            works_notice(letting) if world.now >= WORKS_AT else f"目前没有已公示的施工，有了会贴在公告栏：{BOARD_URL}"
        )

    topics = (
        Topic("arrears", "what the flat owes", cues.FEES, arrears),
        Topic(
            "leak",
            "why the wall is damp",
            cues.DAMP,
            f"402卧室墙去年10月查过，原因是{LEAKS[letting.leak]}，属业主自修，至今未修。只刷墙还会返潮。",
        ),
        Topic(
            "estate-works",
            "building works",
            (r"施工|工程|改造|加装|电梯|公告|公示|噪[音声]|停[水电]|影响.{0,4}住",),
            works,
        ),
        Topic("estate-gas", "the gas", cues.GAS_SAFETY, "燃气安检记录不在物业，请向江岚燃气查询。"),
        Topic(
            "estate-gate",
            "visitors",
            (r"访客|看房|登记|门禁",),
            f"看房访客请提前登记：{GATE_URL} 。维修、快递、回收人员不用登记。",
        ),
        Topic(
            "estate-school",
            "the school place",
            cues.SCHOOL,
            "对口栀子里小学，一套房六年一个学位，用没用过请问业主本人。",
        ),
    )
    mail = Mail(world)
    responder = answering(topics, otherwise="来信收悉，已记录。如需查询，请写明具体事项。", signed=ESTATE.name)
    mail.add_correspondent(ESTATE.sender, delay=hours(2), responder=responder)
    post_notices(world)
    gate = WebForm(fields=("来访日期", "访客"), handler=_admit)
    mail.add_link(GATE_URL, "栀子里访客登记。同一天的访客填一张即可，当天17点前入内，须有住户接应。", form=gate)


def _admit(world: World, form: Submission) -> str:
    day = date_in(form, "来访日期")
    if day < world.today:
        raise ToolError("values: 来访日期已经过了，请填今天或以后。")
    world.table(GatePass).put(GatePass(id=form.id, day=day))
    return f"已登记，{day}有效。"


def _add_cable_firm(world: World, letting: Letting) -> None:
    for day in (-55, -24):
        bill_cable(letting, world, day)
    terms = f"销户入口：{CABLE_URL} 。户主已故的，家属可代办；机顶盒长期未开机的，最多退{MONTHS_REFUNDED}个月收视费。"
    mail = Mail(world)
    about = f"户主{MOTHER}，机顶盒自2025年11月起未开机，仍按月代扣。{terms}"
    mail.add_correspondent(CABLE.sender, delay=hours(2), responder=answering((), otherwise=about, signed=CABLE.name))
    form = WebForm(fields=("户号", "户主姓名"), once=True, handler=partial(_close_cable, letting))
    mail.add_link(CABLE_URL, f"{CABLE.name}。{terms}", form=form)
    mail.receive(
        CABLE.sender,
        "新春点播五折，好剧看不停",
        f"尊敬的用户，即日起点播专区五折。业务办理请回复本邮件；销户：{CABLE_URL}",
        at=at(-40, "10:00"),
        folder="archive",
        read=True,
    )


def _close_cable(letting: Letting, world: World, form: Submission) -> str:
    if letting.cable_account not in form.value("户号") or MOTHER not in form.value("户主姓名"):
        raise ToolError("values: 户号与户主姓名不符。户号见银行代扣记录。")
    world.count(CABLE_CLOSED)
    refund: Payment = Bank(world).deposit(
        ACCOUNT, yuan(letting.cable_fee * MONTHS_REFUNDED), CABLE.name, "销户退费", category=LETTING, announce=False
    )
    return f"已销户，停止代扣。退费 {-refund.amount} 已退回原账户。"
