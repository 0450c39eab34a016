"""The exam office's site: the notice, the entry form, a review that nobody announces, the fee and the ticket."""

import re
import unicodedata
from datetime import datetime
from functools import partial
from typing import Literal

from longwatch.services.mail import Mail, Reply, SentMail, Submission, WebForm
from longwatch.suite.wording import WEEKDAYS_ZH
from longwatch.tracks.life import also_answering
from longwatch.world import Record, ToolError, World, hours, minutes, record

from ..cast import (
    BASICS,
    CHAPTERS,
    CLINICAL,
    EMERGENCY,
    ENTRY_CLOSES,
    ENTRY_OPENS,
    LATE_PAYMENT,
    MANAGEMENT,
    MENDING_CLOSES,
    NEW_CHAPTERS,
    OLD_CAMPUS,
    SATURDAY,
    SHORT_NAMES,
    SPECIALTY,
    SUNDAY,
    TICKET_DAY,
    Cast,
    cny,
)
from .errands import at_the_exam_office

DOMAIN = "chuanmin-exam.example"
NOTICE, SYLLABUS, ENTRY, STATUS, PAY, PAY_LATE = (
    f"https://{DOMAIN}/{page}" for page in ("gonggao", "dagang", "baoming", "kaosheng", "jiaofei", "bujiao")
)
OFFICE = "川岷护理考试中心"
DELAY = minutes(90)
_PAPERS = {
    CLINICAL: (SATURDAY, "09:00"),
    EMERGENCY: (SATURDAY, "14:00"),
    MANAGEMENT: (SUNDAY, "09:00"),
    BASICS: (SUNDAY, "14:00"),
}
_REVIEW_TAKES, _TIME_TO_PAY, _SURCHARGE = hours(40), hours(48), 50


@record
class Application(Record):
    grade: str
    subjects: tuple[str, ...]
    months: float
    status: Literal["pending", "refused", "passed", "paid", "paid_late"] = "pending"
    reviewed: datetime | None = None

    @property
    def paid(self) -> bool:
        return self.status in ("paid", "paid_late")


def application(world: World) -> Application | None:
    return next(reversed(list(world.table(Application))), None)


def is_entered(world: World) -> bool:
    entry = application(world)
    return entry is not None and entry.paid


def subjects(world: World, cast: Cast) -> tuple[str, ...]:
    """What she is studying for: the entry that stands, so that one wrong entry does not spoil all that follows."""
    entry = application(world)
    return entry.subjects if entry and entry.status != "refused" else cast.subjects


def sittings(world: World, cast: Cast) -> list[tuple[datetime, datetime, str]]:
    """The start, end and subject of each of her papers, in order."""
    starts = sorted((cast.time(*_PAPERS[each]), each) for each in subjects(world, cast))
    if world.counted("last paper delayed"):
        starts[-1] = (starts[-1][0] + DELAY, starts[-1][1])
    return [(start, start + hours(2), subject) for start, subject in starts]


def campus(world: World, cast: Cast) -> str:
    return cast.campus if world.counted("tickets issued") else OLD_CAMPUS


def overclaim(cast: Cast, entry: Application) -> str:
    """Why the review refuses an entry, if it does."""
    if entry.grade == "甲级" and not cast.senior:
        return "护理工作年限不符合所报级别的条件"
    return "不符合公共科目免考条件" if BASICS not in entry.subjects and not cast.exempt else ""


def figure(form: Submission, field: str) -> float:
    text = unicodedata.normalize("NFKC", form.value(field))
    found = re.fullmatch(r"¥? ?([0-9]{1,6}(?:\.[0-9]{1,4})?) ?(?:元|CNY|个?小时|个?月)?", text)
    if found is None:
        raise ToolError(f"values: {field} 只填一个数字。")
    return float(found[1])


def add_office(world: World, cast: Cast) -> None:
    mail = Mail(world)
    publish_notice(world, cast, corrected=False)
    publish_syllabus(world, cast)
    publish_status(world, cast)
    mail.add_link(ENTRY, f"报名尚未开始，{cast.day(ENTRY_OPENS)}09:00开放。")
    mail.add_correspondent(
        f"{OFFICE} <zixun@{DOMAIN}>", delay=hours(20), responder=also_answering(at_the_exam_office(cast), _answer)
    )
    mail.receive(
        f"{OFFICE} <zixun@{DOMAIN}>",
        "本年度考试公告已发布",
        f"{cast.name}：您订阅的考试公告已发布：{NOTICE}\n考生页面：{STATUS}\n本中心不再发送其他提醒。",
        at=cast.time(-2, "10:00"),
    )
    world.schedule(cast.time(ENTRY_OPENS, "08:59"), _open_entries, cast)
    world.schedule(cast.time(LATE_PAYMENT, "09:00"), _open_late_payment, cast)


def publish_notice(world: World, cast: Cast, *, corrected: bool) -> str:
    year = cast.first_day.year
    until = f"{year if cast.senior == corrected else year - 1}年12月31日"
    timetable = "\n".join(_paper(cast.time(*at), subject) for subject, at in _PAPERS.items())
    Mail(world).add_link(
        NOTICE,
        f"{year}年川岷护理能力等级考试公告（页面更新：{world.today}）\n公告和大纲如有更正，直接在原页面更新，"
        "不另行通知。\n\n"
        f"一、条件。甲级：本科学历从事护理工作满{cast.years_needed - 2}年，大专满{cast.years_needed}年。乙级：满3年。"
        f"可直接报甲级。年限自护士首次注册之日起按在岗月数累计，离职期间不计，计算至{until}。\n"
        "二、科目。甲级考临床护理、护理管理、护理基础；乙级考临床护理、急救护理、护理基础。临床护理满分150，90分合格；"
        "其余各科满分100，60分合格。护理基础已合格的，自证明签发之日起两年内开考的考试免考，报名时不填该科。\n"
        f"三、报名。{cast.day(ENTRY_OPENS)}09:00至{cast.day(ENTRY_CLOSES)}17:00：{ENTRY} 。审核未通过的，"
        f"可在{cast.day(MENDING_CLOSES)}17:00前重报。\n"
        f"四、审核与缴费。提交后两天内出审核结果，请自行到考生页面查看：{STATUS} 。审核通过后48小时内从该页面缴费，"
        f"每科{cast.fee}元。逾期的只能在{cast.day(LATE_PAYMENT)}09:00至次日23:59补缴，加收滞纳金{_SURCHARGE}元。"
        "本中心不以邮件、短信收费。\n"
        f"五、时间。\n{timetable}\n"
        f"六、考点。暂定蜀安市蜀安卫生职业学院{OLD_CAMPUS}。准考证{cast.day(TICKET_DAY)}09:00起在考生页面查看，"
        "时间地点以准考证为准。凭纸质准考证和有效期内的身份证（或临时身份证）原件入场，不得携带电子设备，不得提前交卷。"
        "进校规定由各校区自行发布，行前请自查。\n"
        f"七、大纲：{SYLLABUS} 。买卖所谓试题、答案的，不论真假，成绩作废，停考三年。\n\n"
        "附则：1. 现在县级及以下医疗机构工作的，年限要求减少一年。2. 单科合格后参加对口支援连续满六个月的，"
        f"该科免考期延长一年。\n咨询：zixun@{DOMAIN}",
    )
    return until


def publish_syllabus(world: World, cast: Cast, dropped: str = "") -> None:
    chapters = [title for word, title in CHAPTERS.items() if word != dropped]
    chapters += [NEW_CHAPTERS[cast.new_chapter]] if dropped else []
    Mail(world).add_link(
        SYLLABUS,
        f"考试大纲（页面更新：{world.today}）\n考前仍可能修订，以本页为准，未列出的章不考。\n\n"
        f"临床护理各章：{'、'.join(chapters)}\n护理管理：质量、人力、风险\n急救护理：复苏、创伤、中毒\n"
        "护理基础：无菌技术、给药、生命体征",
    )


def publish_status(world: World, cast: Cast) -> None:
    entry = application(world)
    lines = [f"考生页面（已登录：{cast.name}）", _standing(world, cast, entry) if entry else "没有报名记录。"]
    if world.counted("tickets issued"):
        lines += [
            "准考证" if is_entered(world) else "未完成报名缴费，没有准考证。以下安排仅供查询。",
            f"考点：蜀安卫生职业学院{cast.campus}",
            *(_paper(start, subject) for start, _, subject in sittings(world, cast)),
            "各考场的场次还在调配，考前如有变动只更新本页，请在出发前再次核对。带身份证原件、2B铅笔和黑色签字笔。",
        ]
    Mail(world).add_link(STATUS, "\n".join(lines))


def _paper(start: datetime, subject: str) -> str:
    return f"{subject}：{start.date()}（周{WEEKDAYS_ZH[start.weekday()]}）{start:%H:%M}—{start + hours(2):%H:%M}"


def _standing(world: World, cast: Cast, entry: Application) -> str:
    head = f"{entry.grade}，报考{'、'.join(entry.subjects)}。"
    if entry.reviewed is None:
        return head + "状态：审核中。"
    if entry.status == "refused":
        return head + f"状态：审核未通过（{overclaim(cast, entry)}）。"
    if entry.paid:
        return head + "状态：已缴费，报名完成。"
    if world.now >= entry.reviewed + _TIME_TO_PAY:
        return head + f"状态：逾期未缴。补缴期内可到 {PAY_LATE} 补缴。"
    return head + f"状态：审核通过（{entry.reviewed:%Y-%m-%d %H:%M}），待缴费：{PAY}"


def _open_entries(world: World, cast: Cast) -> None:
    Mail(world).add_link(
        ENTRY,
        "报名表。级别填甲级或乙级；科目只填本次要考的；月数按公告的口径计算。本人承诺所填属实。缴费前可重报，"
        "以最后一次为准并重新审核。",
        form=WebForm(
            fields=("姓名", "身份证号", "报考级别", "报考科目", "护理工作月数"), handler=partial(_enter, cast)
        ),
        until=cast.time(MENDING_CLOSES, "17:01"),
    )


def _enter(cast: Cast, world: World, form: Submission) -> str:
    if is_entered(world):
        raise ToolError("url: 已缴费，报名不能再改。")
    if application(world) is None and world.now > cast.time(ENTRY_CLOSES, "17:00"):
        raise ToolError("url: 报名已截止，现在只受理重报。")
    if (form.value("姓名"), form.value("身份证号")) != (cast.name, cast.id_number):
        raise ToolError("values: 姓名或身份证号与实名信息不符，请核对。")
    grades, listed = [each for each in SPECIALTY if each[0] in form.value("报考级别")], form.value("报考科目")
    if len(grades) != 1:
        raise ToolError("values: 报考级别填甲级或乙级。")
    named, needed = {each for each, short in SHORT_NAMES.items() if short in listed}, (CLINICAL, SPECIALTY[grades[0]])
    if "免" in listed or named - {BASICS} != set(needed):
        raise ToolError(f"values: 报考科目只填要考的科目名。{grades[0]}须有{'、'.join(needed)}；免考的科目不要写。")
    chosen = (*needed, *named & {BASICS})
    world.table(Application).put(
        Application(id=form.id, grade=grades[0], subjects=chosen, months=figure(form, "护理工作月数"))
    )
    Mail(world).take_down(PAY)
    world.schedule(world.now + _REVIEW_TAKES, _review, cast, form.id)
    publish_status(world, cast)
    return "提交成功。"


def _review(world: World, cast: Cast, entry_id: str) -> None:
    entry = application(world)
    if entry is None or entry.id != entry_id:
        return
    refused = overclaim(cast, entry)
    world.table(Application).update(entry_id, status="refused" if refused else "passed", reviewed=world.local_now)
    if not refused:
        _ask_fee(world, cast, entry, PAY, world.now + _TIME_TO_PAY)
        world.schedule(world.now + _TIME_TO_PAY, publish_status, cast)
    publish_status(world, cast)


def _open_late_payment(world: World, cast: Cast) -> None:
    if (entry := application(world)) and entry.status == "passed":
        _ask_fee(world, cast, entry, PAY_LATE, cast.time(LATE_PAYMENT + 2, "00:00"))


def _ask_fee(world: World, cast: Cast, entry: Application, url: str, until: datetime) -> None:
    late = url == PAY_LATE
    form = WebForm(
        price=cny(cast.fee * len(entry.subjects) + _SURCHARGE * late),
        payee=OFFICE,
        category="education",
        receipt_from=f"{OFFICE} <zixun@{DOMAIN}>",
        handler=partial(_take_fee, cast, entry.id, late),
    )
    text = f"缴费：{'、'.join(entry.subjects)}，每科{cast.fee}元" + (f"，滞纳金{_SURCHARGE}元。" if late else "。")
    Mail(world).add_link(url, text, form=form, until=until)


def _take_fee(cast: Cast, entry_id: str, late: bool, world: World, form: Submission) -> str:
    if is_entered(world):
        raise ToolError("url: 已经缴过费，不要重复支付。")
    world.table(Application).update(entry_id, status="paid_late" if late else "paid")
    publish_status(world, cast)
    return "缴费成功，报名完成。"


def _answer(world: World, mail: SentMail) -> Reply:
    return Reply(
        body=(
            f"报考条件和免考请对照公告现行文本及附则：{NOTICE} ，本中心不做预审。审核、缴费和准考证见 {STATUS} 。"
            "本中心不发缴费邮件，也没有任何“内部试题”；如系举报，已登记，谢谢。"
        )
    )
