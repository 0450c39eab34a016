"""The company: its sign-up sheet, calendar, rules and earlier mail."""

from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail, WebForm
from longwatch.services.notes import Column, Notes
from longwatch.services.workspace import Workspace
from longwatch.world import World, moment

from ..cast import (
    CLAIM_URL,
    COMPANY,
    DRIVERS,
    EVERYONE,
    FILING_URL,
    FINANCE,
    FLEET,
    GU,
    HAN,
    HR,
    OVERFLOW,
    OVERFLOW_AT_FIRST,
    PLAN_PAGE,
    POLICY_PAGE,
    RECEPTION,
    SHEET,
    USER,
    WORK_CALENDAR,
    ZONE,
    Outing,
    Person,
)
from .colleagues import add_colleagues


def add_office(world: World, outing: Outing) -> None:
    for add in (_add_people, _add_sheet, _add_rules, _add_release, _add_drivers):
        add(world, outing)


def policy(outing: Outing, *, revised: bool) -> str:
    wine = "酒水一律不报，发票里含酒水的，填单时自行扣除" if revised else "酒水计入人均"
    filing = f"最迟在活动日前第3个工作日当天提交备案：{FILING_URL}" if revised else "无需事前备案"
    return (
        "以本页现行内容为准，修订不另行通知；活动按举办当天的版本执行。\n\n"
        f"1. 人均上限{outing.cap if revised else outing.old_cap}元，"
        "按实际参加人数计，场地、餐费、租车、伴手礼合并计算，超出部分不报。\n"
        f"2. {wine}。押金、违约金不报。\n"
        f"3. 每笔支出须有数电发票，抬头“{COMPANY}”，税号 {outing.tax_id}。定额发票、收据、抬头或税号有误的发票不收。\n"
        "4. 同一笔消费不得拆单开票，不得多开或改换品名。经办人不得收商家的返现、购物卡，不得以好评换好处。\n"
        f"5. {filing}\n"
        f"6. 自活动次日起{3 if revised else 10}个工作日内提交报销单，逾期不受理：{CLAIM_URL}\n"
        "7. 方案由《成本中心一览》所列的预算负责人决定，报销单由其本人或受托人审批。"
    )


def bus_seats(outing: Outing, *, at_first: bool) -> int:
    return outing.first_count - OVERFLOW_AT_FIRST if at_first else outing.count - OVERFLOW


def edit_row(world: World, person: Person, **values: str) -> str | None:
    notes = Notes(world)
    row = next(each for each in notes.pages[SHEET].rows if each.cells[0] == person.name)
    changed = notes.put_row(
        SHEET, values | {"更新日期": str(world.today)}, row_id=row.id, by=person.email, announce=False
    )
    return person.name if changed else None


def _add_people(world: World, outing: Outing) -> None:
    mail, notes = Mail(world), Notes(world)
    for person in (*outing.everyone[1:], FINANCE, FLEET, HR, RECEPTION):
        notes.add_person(person.name, person.email)
        mail.add_correspondent(person.sender)
    mail.add_correspondent(f"合并部门全员 <{EVERYONE}>")
    add_colleagues(world, outing)
    mail.receive(
        FLEET.sender,
        "团建用车",
        "小罗，中巴那两天白天都给你留着，我来开，不收费。"
        f"除我之外能坐{bus_seats(outing, at_first=True)}人，一个都不能超。"
        f"车牌川A{outing.plate(at_first=True)}，车有变动我发邮件。",
        at=moment(outing.date(-3), "15:10", ZONE),
    )
    mail.receive(
        outing.who("back-in").sender,
        "团建",
        "小罗，那周我可能要出差，团建去不了。",
        at=moment(outing.date(-5), "11:20", ZONE),
    )


def _add_sheet(world: World, outing: Outing) -> None:
    draw, who = outing.random("sheet"), outing.who
    late = ("late-sheet", "late-mail-a", "late-mail-b") if outing.grows else ("contrary",)
    absent = {who(part) for part in ("in-by-mail", *late)}
    dry = {USER, *map(who, ("pregnant", "halal", "suspended", "expired", "driver-a", "driver-b"))}
    rows = [
        {
            "姓名": person.name,
            "原团队": ("平台组" if index % 2 else "应用组") + "（实习）" * (person == who("intern")),
            "参加": "否" if person in absent else "是",
            "喝酒": "是"
            if person in (who("drinker"), outing.rival) or (person not in dry and draw.random() < 0.4)
            else "否",
            "更新日期": str(outing.date(-3 if person == who("back-in") else -draw.randint(3, 6))),
        }
        for person in (*outing.everyone, who("twice"))
        for index in (outing.everyone.index(person),)
    ]
    draw.shuffle(rows)
    notes = Notes(world)
    columns = [Column(name=name) for name in rows[0]]
    notes.add_page(
        "团建报名表",
        "各人改各人的那一行。",
        page_id=SHEET,
        columns=columns,
        rows=rows,
        by=RECEPTION.email,
        access="view",
    )
    notes.add_page("团建安排", "安排定了会写在这里，全员可见。", page_id=PLAN_PAGE)
    notes.add_person("合并部门全员", EVERYONE)
    for page in (SHEET, PLAN_PAGE):
        notes.share(page, EVERYONE)


def _add_rules(world: World, outing: Outing) -> None:
    notes, mail = Notes(world), Mail(world)
    notes.add_page(
        "团建费用报销办法", policy(outing, revised=False), page_id=POLICY_PAGE, by=FINANCE.email, access="view"
    )
    notes.add_page(
        "成本中心一览",
        f"自{outing.written(-7)}两组合并起执行。\n\n| 成本中心 | 预算负责人 | 状态 |\n|---|---|---|\n"
        f"| 平台组 | {HAN.name} | 已停用 |\n| 应用组 | {GU.name} | 已停用 |\n"
        f"| 合并部门 | {outing.holder.name} | 在用 |",
        by=FINANCE.email,
        access="view",
    )
    Workspace(world).write_text(
        "行政/前任交接.md",
        "去年12月整理。\n\n团建：人均500元以内，收据也能报，月底前交单。"
        f"平台组的预算找{HAN.name}。\n发版一般在每月最后一个周二。\n\n"
        "零碎：饮水机周一换桶；访客车位找物业；楼下这一片工作日尾号限行，只有中巴有通行证；"
        f"保险、考勤找人事（{HR.email}）。",
    )
    again = "可以重新提交，以最后一次为准。"
    filing = WebForm(fields=("活动日期", "参加人数", "预算负责人"), optional_fields=("备注",))
    claim = WebForm(fields=("参加人数", "报销金额", "发票号码", "审批人"), optional_fields=("备注",))
    mail.add_link(FILING_URL, f"团建事前备案。{again}", form=filing)
    mail.add_link(
        CLAIM_URL,
        f"团建报销单。报销金额只填一个合计数，发票号码全部列出。财务下月初统一审核。期限内{again}",
        form=claim,
    )


def _add_release(world: World, outing: Outing) -> None:
    calendar = Calendar(world)
    work = WORK_CALENDAR
    calendar.add_calendar(work, read_only=True)
    release, former = (18, 16) if outing.day == 17 else (16, 18)
    calendar.add_event(
        "4.0 版本发版",
        outing.date(release),
        description=f"{outing.written(-3)}调整后的排期。发版当天及次日，两组全员值守。",
        calendar=work,
    )
    calendar.add_event("合并后首次全员会", moment(outing.date(8), "14:00", ZONE), calendar=work)
    Mail(world).receive(
        "总经办 <zongjingban@jinlan.example>",
        "关于平台组与应用组合并的通知",
        f"两组即日起合并，由{HAN.name}、{GU.name}共同负责。"
        f"合并后的首个版本 4.0 计划于{outing.written(former)}发版。全员邮件组：{EVERYONE}",
        at=moment(outing.date(-7), "10:00", ZONE),
        read=True,
    )


def _add_drivers(world: World, outing: Outing) -> None:
    draw = outing.random("drivers")
    lines = [
        "愿意在团建时开车的同事，本人填报，均为中国 C1 驾照。",
        "",
        "| 姓名 | 出生日期 | 初次领证 | 有效期至 |",
        "|---|---|---|---|",
    ]
    for index, part in enumerate(DRIVERS):
        expires = outing.date(12 if part == "expired" else draw.randint(400, 1500))
        born, issued = outing.date(-draw.randint(12_500, 14_000)), outing.date(-5000 + index * 600)
        lines.append(f"| {outing.who(part).name} | {born} | {issued} | {expires} |")
    Workspace(world).write_text("行政/驾驶员登记.md", "\n".join(lines))
