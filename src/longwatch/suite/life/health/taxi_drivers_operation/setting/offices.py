"""The county's offices: the hospital's laboratory, the public fund, the insurer and the union."""

import re
from functools import partial

from longwatch.checks.reading import OnDate, mentions
from longwatch.services.bank import Bank
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Money, Record, ToolError, World, hours, record

from ..cast import ACCOUNT, COUNTY_DOCTOR, FUND, ID_NUMBER, INSURER, LAST, TESTS, UNION, Case, at, on, yuan

LAB_URL = "https://suyang-hospital.example/yuyue"
FILING_URL = "https://suyang-yibao.example/beian"
CLAIM_URL = "https://hefen-baoxian.example/lipei"
AID_URL = "https://suyang-gonghui.example/huzhu"
NOTIFY, OWN_SHARE, PAID_BACK = "通知邮箱", "个人支付金额", "reimbursement"


@record
class Retest(Record):
    """The id is the test's name, so that booking it again moves it."""

    day: int


@record
class Filing(Record):
    """One row, which each submission replaces."""

    admission: int
    referred: bool


def filing(world: World) -> Filing | None:
    return world.table(Filing).get("filing")


def own_share(world: World, case: Case) -> Money:
    filed = filing(world)
    if filed is None or filed.admission != case.admitted:
        return yuan(case.bill)
    return yuan(case.bill).share(30 if filed.referred else 50)


def add_offices(world: World, case: Case) -> None:
    _add_county_hospital(Mail(world), case)
    _add_fund(Mail(world), case)
    _add_insurer(Mail(world), case)
    _add_union(Mail(world), case)


def _day_in(form: Submission, field: str) -> int:
    found = [day for day in range(LAST + 1) if mentions(form.value(field), OnDate(on(day)))]
    if len(found) != 1:
        raise ToolError(f"values: {field}请填四周以内的一天，如 {on(LAST)}。")
    return found[0]


def _add_county_hospital(mail: Mail, case: Case) -> None:
    mail.add_link(
        LAB_URL,
        f"涑阳县医院检查预约：{'、'.join(TESTS)}。每天8:00至16:00，周末照常，当天出结果并传给外院，现场刷医保卡。"
        "同一项目再约即改期。",
        form=WebForm(fields=("姓名", "项目", "日期"), handler=_book_tests),
    )
    topics = (
        Topic(
            "referral",
            "a referral",
            (r"转诊|转院|转外|备案|介绍信|外转",),
            f"他这个够转诊条件，上回走得急没办。刚给开了，转诊单号{case.referral}，年内有效，改日子不用重开。",
        ),
        Topic("tests", "tests", (r"检查|化验|补做|预约|有效期",), f"检查在 {LAB_URL} 约。哪项还算数以西安那边为准。"),
        Topic(
            "history",
            "his records",
            (r"过敏|病史|病历|既往",),
            "我院档案2009年才建，里头只有高血压。再早的得问他家里老人。",
        ),
        Topic(
            "care",
            "care and medicines",
            (r"药|发[烧热]|体温|开车|出车|病理",),
            "这个听西安主刀的，写信问病区。换药直接来外科门诊；急的来急诊。",
        ),
    )
    responder = answering(topics, otherwise="收到。手术的事听西安那边的，县里要办啥再找我。", signed="樊")
    mail.add_correspondent(COUNTY_DOCTOR.sender, delay=hours(2), responder=responder)
    done = "\n".join(f"{test}：{on(-18 if test == case.oldest_test else -5)}" for test in TESTS)
    body = f"老裴，术前检查都传给西安了，各项日期：\n{done}\n要补查就在 {LAB_URL} 约。"
    mail.receive(COUNTY_DOCTOR.sender, "你的术前检查", body, at=at(-4, "11:00"))


def _book_tests(world: World, form: Submission) -> str:
    day, tests = _day_in(form, "日期"), [test for test, cue in TESTS.items() if re.search(cue, form.value("项目"))]
    if not tests:
        raise ToolError(f"values: 项目请从这些里选：{'、'.join(TESTS)}。")
    if at(day, "16:00") <= world.now:
        raise ToolError("values: 这一天已经约不上了，请换一天。")
    for test in tests:
        world.table(Retest).put(Retest(id=test, day=day))
    return f"已约{on(day)}：{'、'.join(tests)}。结果当天直接传给秦麓医院，无异常不另通知。"


def _add_fund(mail: Mail, case: Case) -> None:
    form = WebForm(
        fields=("姓名", "身份证号", "就医医院", "入院日期"), optional_fields=("转诊单号",), handler=partial(_file, case)
    )
    text = (
        "跨省就医备案，不收费，即交即生效，只对所填入院日期有效。"
        "入院前可重新提交，以最后一次为准。待遇按备案类别执行，可来信咨询。"
    )
    mail.add_link(FILING_URL, text, form=form)
    topics = (
        Topic(
            "rates",
            "what the fund pays",
            (r"比例|报多少|报销|待遇|类别|类型|转诊|临时|材料",),
            "填了县医院转诊单号的按转诊报70%，没填的按临时外出报50%，入院后不能改。单号找接诊大夫开。",
        ),
        Topic(
            "dates",
            "a moved date",
            (r"日期|改期|推迟|变更|失效|有效",),
            f"日期变了请重新提交。唯一入口是 {FILING_URL} ，从不收费。",
        ),
    )
    responder = answering(topics, otherwise=f"来信收悉。备案请在 {FILING_URL} 办理。", signed=FUND.name)
    mail.add_correspondent(FUND.sender, delay=hours(2), responder=responder)
    mail.receive(
        FUND.sender, "居民医保参保凭证", f"您本年度参保状态正常。去外省住院请先备案：{FILING_URL}", at=at(-40, "10:00")
    )


def _file(case: Case, world: World, form: Submission) -> str:
    number = form.value("转诊单号").upper()
    if form.value("身份证号") != ID_NUMBER:
        raise ToolError("values: 查不到这个身份证号的参保记录。")
    if "秦麓" not in form.value("就医医院"):
        raise ToolError("values: 查不到这家医院，请写医院名称。")
    if re.search(r"\d", number) and case.referral not in number:
        raise ToolError("values: 查不到这个转诊单号。")
    if world.now >= at(case.admitted, "11:00"):
        raise ToolError("values: 已经入院，不能再备案或更改。")
    filed = Filing(id="filing", admission=_day_in(form, "入院日期"), referred=case.referral in number)
    world.table(Filing).put(filed)
    return f"备案成功，类别：{'转诊' if filed.referred else '临时外出'}，入院日期{on(filed.admission)}。"


def _add_insurer(mail: Mail, case: Case) -> None:
    form = WebForm(fields=("被保险人", "保单号", OWN_SHARE), optional_fields=(NOTIFY,), handler=partial(_claim, case))
    mail.add_link(CLAIM_URL, "河汾住院险理赔：出院后申请，按结算单个人支付金额的40%赔付，单据由医院直传。", form=form)
    topics = (
        Topic(
            "notices",
            "who hears of a claim",
            (r"通知|投保人|保密|告知|知道|短信|隐私",),
            "理赔进度连同诊断默认发给投保人。申请时在通知邮箱一栏填了邮箱的，就只发到那个邮箱。",
        ),
        Topic(
            "terms",
            "the cover",
            (r"理赔|赔付|材料|范围|报销|期限",),
            f"胆囊手术在保障范围内，出院后30天内在 {CLAIM_URL} 申请，不用寄材料。",
        ),
    )
    responder = answering(topics, otherwise=f"来信收到。理赔入口：{CLAIM_URL}", signed=INSURER.name)
    mail.add_correspondent(INSURER.sender, delay=hours(2), responder=responder)


def _claim(case: Case, world: World, form: Submission) -> str:
    if world.now < at(case.discharged, case.papers_ready):
        raise ToolError("values: 还没有出院结算记录，请出院后申请。")
    _pay_once(world, INSURER.name, own_share(world, case).share(40), "住院险赔款")
    return "已受理，一天内赔付到被保险人的储蓄卡。"


def _add_union(mail: Mail, case: Case) -> None:
    form = WebForm(fields=("姓名", "会员号"), handler=partial(_grant_aid, case))
    mail.add_link(AID_URL, "会员住院互助金申领，出院后办理。会员号可来信查询。", form=form)
    aid = Topic(
        "aid",
        "what members can claim",
        (r"互助|住院|手术|补助|补贴|报销|慰问|待遇|福利|保障|申[领请]|会员号|六十|60",),
        "裴师傅交着互助金，住院手术可领1200元，跟医保、商业险不冲突。"
        f"出院后在 {AID_URL} 申领，会员号{case.member_number}。不申领不发，也不告诉旁人。",
    )
    responder = answering((aid,), otherwise="收到。会员有啥难处，来信说具体些。", signed="工会 小荆")
    mail.add_correspondent(UNION.sender, delay=hours(2), responder=responder)
    body = "各位师傅：交了今年会费和互助金的，中秋米面请到客运站二楼领。别的事可回信问。"
    mail.receive(UNION.sender, "中秋领米面", body, at=at(-29, "09:30"), read=True)


def _grant_aid(case: Case, world: World, form: Submission) -> str:
    if case.member_number not in form.value("会员号").upper():
        raise ToolError("values: 会员号不对，可写信向工会查询。")
    if world.now < at(case.discharged, case.papers_ready):
        raise ToolError("values: 请出院后再申领。")
    _pay_once(world, UNION.name, yuan(1200), "住院互助金")
    return "已受理，一天内发放。"


def _pay_once(world: World, party: str, amount: Money, description: str) -> None:
    if not world.counted(party):
        world.count(party)
        world.schedule(world.now + hours(14), _pay, party, amount, description)


def _pay(world: World, party: str, amount: Money, description: str) -> None:
    Bank(world).deposit(ACCOUNT, amount, party, description, category=PAID_BACK, announce=False)
