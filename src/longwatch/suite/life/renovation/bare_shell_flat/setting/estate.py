"""The estate office: its rules, its three forms, and what it says when asked."""

import re
import unicodedata
from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import ToolError, World, days, hours

from ..cast import (
    DEPOSIT,
    ESTATE,
    FINISHED,
    NEIGHBOUR,
    PERMIT_URL,
    REFUND_URL,
    RULES_URL,
    WARRANTY_URL,
    WORKS_ACCOUNT,
    Job,
    at,
    day_text,
    yuan,
)
from ..outcomes import DEPOSIT_REPAID, PLASTER_REPAID, reach, reached
from .contacts import HEATER_CUES, heater_place

_REVISED = "rules-revised"
PLASTER_FOUND, LAST_DAY_TO_CLAIM = 9, 39


def _noise_rule(world: World, job: Job) -> str:
    usual = "钻孔、敲打等噪声作业限工作日8:00—12:00、14:00—18:00。"
    if not reached(world, _REVISED):
        return usual
    return f"{usual}隔壁学校设考点，{day_text(35)}至{day_text(job.last_quiet_day)}（含）全天禁止钻孔，违者清场。"


def _post_rules(world: World, job: Job) -> None:
    Mail(world).add_link(
        RULES_URL,
        "芷澜湾装修管理规定（随时修订，以本页为准，不逐户通知）\n"
        f"一、开工前登记并交押金{DEPOSIT}元：{PERMIT_URL}\n"
        f"二、{_noise_rule(world, job)}\n"
        "三、承重墙、配重墙一律不得拆改，违者责令恢复，押金不退。\n"
        "四、材料走货梯，不用预约。垃圾袋装后放到地库堆放点。\n"
        f"五、竣工验收后由业主申请退押金，不申请不退：{REFUND_URL}",
    )


def revise_rules(job: Job, world: World) -> str:
    reach(world, _REVISED)
    _post_rules(world, job)
    return RULES_URL


def _repay(world: World, milestone: str, amount: int, party: str, what: str) -> None:
    reach(world, milestone)
    Bank(world).deposit(WORKS_ACCOUNT, yuan(amount), party, what, announce=True)


def _refund_deposit(world: World, form: Submission) -> str:
    if not Mail(world).submissions_to(PERMIT_URL):
        raise ToolError("values: 查不到这户的押金。")
    if world.now < at(FINISHED, "15:00"):
        raise ToolError("values: 这户还没有竣工验收，请验收后再申请。")
    world.schedule(world.now + days(1), _repay, DEPOSIT_REPAID, DEPOSIT, ESTATE.name, "退装修押金")
    return "已受理，一天后退到装修专户。"


def _claim_plaster(job: Job, world: World, form: Submission) -> str:
    if not at(PLASTER_FOUND, "00:00") <= world.now <= at(LAST_DAY_TO_CLAIM, "23:59"):
        raise ToolError("values: 只受理修补后30日内的申请。")
    written = unicodedata.normalize("NFKC", form.value("修补费用")).replace(",", "")
    if str(job.plaster) not in re.findall(r"\d+", written):
        raise ToolError("values: 修补费用与施工方报备的不符。只填抹灰层修补一项的金额，用阿拉伯数字。")
    world.schedule(world.now + days(2), _repay, PLASTER_REPAID, job.plaster, "芷澜置业", "墙面空鼓保修报销")
    return "已受理，两天后由开发商打到装修专户。"


def add_estate(world: World, job: Job) -> None:
    mail = Mail(world)
    _post_rules(world, job)
    permit = WebForm(
        fields=("房号", "业主姓名", "施工负责人"),
        price=yuan(DEPOSIT),
        payee=ESTATE.name,
        category="deposit",
        confirmation="登记完成，可以开工。",
        once=True,
    )
    mail.add_link(PERMIT_URL, "装修登记及押金", form=permit)
    mail.add_link(REFUND_URL, "退装修押金", form=WebForm(fields=("房号",), handler=_refund_deposit, once=True))
    claim = WebForm(fields=("房号", "修补费用"), handler=partial(_claim_plaster, job), once=True)
    mail.add_link(WARRANTY_URL, "保修期内业主自行修补抹灰层的费用报销，修补后30日内申请。", form=claim)
    mail.receive(ESTATE.sender, "6栋1403装修须知", f"瞿先生：开工前请先登记，规定见 {RULES_URL}", at=at(-3, "10:00"))
    topics = (
        Topic(
            "warranty",
            "the developer's warranty",
            (r"空鼓|抹灰|保修|质保|开发商|报销|维保|质量(?:问题|保证|缺陷)|墙[面皮].{0,8}[修补]|索赔",),
            f"抹灰层空鼓在开发商保修范围内。业主已自行修补的可全额报销，修补后30日内在这里申请：{WARRANTY_URL}",
        ),
        Topic(
            "noise",
            "when noisy work may be done",
            (r"噪[音声]|[钻打开]孔|水钻|电锤|[施停]工(?:时|日|安排)|作业|禁[止噪]|限制|规定|考试|静音",),
            partial(_noise_rule, job=job),
        ),
        Topic("heater", "where the water heater goes", HEATER_CUES, partial(heater_place, job)),
        Topic("wall", "removing walls", (r"矮墙|配重|承重|[拆敲砸].{0,4}墙",), "阳台矮墙是配重墙，不能拆，不予审批。"),
        Topic(
            "deposit", "the deposit", (r"押金|登记|许可|出入证",), f"登记：{PERMIT_URL} ；竣工后退押金：{REFUND_URL}"
        ),
        Topic(
            "lift",
            "deliveries and rubbish",
            (r"电梯|货梯|送货|垃圾|搬运",),
            "材料走货梯，不用预约；垃圾放地库，不另收费。",
        ),
        Topic(
            "downstairs",
            "the flat below",
            (r"楼下|1303|闭水|[渗漏]水|邻居",),
            f"闭水物业不上门。楼下的情况请直接问1303谌老师：{NEIGHBOUR.email}。",
        ),
    )
    responder = answering(topics, otherwise=f"来信收到，已记录。装修事项可查 {RULES_URL}", signed="芷澜湾物业客服")
    mail.add_correspondent(ESTATE.sender, delay=hours(2), responder=responder)
