"""Those who charge her cards: three subscriptions, and the issuer itself."""

from functools import partial

from longwatch.services.card import FEE, Card
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering, has_enquired
from longwatch.tracks.questions import Topic
from longwatch.world import World, hours, minutes

from ..cast import ISSUER, MAIN_CARD, OWNER, SPARE_CARD, SUBSCRIPTIONS, Affairs, Subscription, at, yuan

IDLE_REFUND, ANNUAL_FEE = "idle-refund", "年费"
# A request to stop, and not a question about how one would.
_STOP = (
    r"(?<!如何)(?<!怎么)(?<!如需)(?<!暂不)(?:取消|关[闭掉]|停[止掉]|退订|终止|不再续)(?!.{0,5}(?:方[式法]|流程|规则))"
)


def is_cancelled(world: World, subscription: Subscription) -> bool:
    return bool(world.counted(f"cancelled:{subscription.host}"))


def add_merchants(world: World, affairs: Affairs) -> None:
    for each in SUBSCRIPTIONS:
        _add_subscription(world, affairs, each)
    otherwise = "来信已收到。账单、还款、争议和返现可在线办理；其他事项请写明。"
    responder = answering(_issuer_topics(), otherwise=otherwise, signed=ISSUER.name)
    Mail(world).add_correspondent(ISSUER.sender, delay=hours(2), responder=responder)


def _add_subscription(world: World, affairs: Affairs, subscription: Subscription) -> None:
    mail, contact = Mail(world), subscription.contact
    body = f"本月会员费{subscription.price}元已从信用卡扣除，每月4日自动续费。管理续费：{subscription.url}"
    mail.receive(contact.sender, "续费成功", body, at=at(-9, "06:05"), read=True)
    text = f"{subscription.name}：提交本表即关闭自动续费。扣费问题请联系 {contact.email}"
    mail.add_link(subscription.url, text, form=WebForm(fields=("姓名",), handler=partial(_cancel, subscription)))
    topics = [
        Topic(
            f"stop:{subscription.host}",
            "Cancelling.",
            (_STOP,),
            partial(_cancel, subscription),
        ),
        Topic(
            f"refund:{subscription.host}",
            "A refund for months without use.",
            (r"退[款费还回]|[能可以申请]退|返还|补偿|没[有再]?(?:登录|使?用)|未(?:登录|使用)|(?:登录|使用)记录",),
            partial(_refund_idle_months, affairs, subscription),
        ),
    ]
    responder = answering(topics, otherwise=f"来信收到。续费可在 {subscription.url} 管理。", signed=subscription.name)
    mail.add_correspondent(contact.sender, delay=hours(2), responder=responder)
    world.schedule(at(22, "06:00"), _renew, subscription)


def _cancel(subscription: Subscription, world: World, form: Submission | None = None) -> str:
    world.count(f"cancelled:{subscription.host}")
    return "自动续费已关闭，下月起不再扣费。"


def _renew(world: World, subscription: Subscription) -> None:
    if not is_cancelled(world, subscription):
        Card(world).post_charge(MAIN_CARD, yuan(subscription.price), subscription.name, "自动续费", category="tools")


def _refund_idle_months(affairs: Affairs, subscription: Subscription, world: World) -> str:
    if subscription != affairs.idle:
        return "您的账号每周都有使用记录，已扣的费用无法退还。"
    amount = yuan(subscription.price * affairs.idle_months)
    if not world.counted(IDLE_REFUND):
        world.count(IDLE_REFUND)
        world.payments.receive(MAIN_CARD, amount, subscription.name, "退还未使用月份", category=IDLE_REFUND)
    return f"经查您有{affairs.idle_months}个月未登录，这几个月的{amount.amount}元已退回信用卡。"


def charge_annual_fee(world: World) -> str | None:
    if has_enquired(world, "annual-fee"):
        return None
    return Card(world).post_charge(SPARE_CARD, yuan(360), ISSUER.name, ANNUAL_FEE, category=FEE).id


def _waive_fee(world: World) -> str:
    for each in Card(world).transactions(SPARE_CARD):
        if each.description == ANNUAL_FEE:
            world.payments.refund(each.id, after=minutes(0), description="年费减免")
    return "主卡免年费。联名卡每年12月收年费360元；因您主卡消费达标，本年度已按申请减免，已入账的原路冲回。"


def _issuer_topics() -> list[Topic]:
    return [
        Topic("annual-fee", "Waiving the annual fee.", (r"年费|360",), _waive_fee),
        Topic(
            "goodwill-letter",
            "A letter about May's late payment.",
            (r"逾期|非恶意|晚还|异议|不良记录",),
            f"记录属实，不能删除。现免费出具说明：持卡人{OWNER}2027年5月逾期6天，已全额还清，属非恶意逾期。"
            "本邮件可转交贷款银行。",
        ),
        Topic(
            "card-reporting",
            "What balance it reports.",
            (r"上报|报送|征信.{0,12}(?:更新|显示|余额|额度)|已用额度|使用率",),
            "每月只在账单日报送一次，报的是当天日终的账单余额，之后还款要到下个账单日才更新。",
        ),
        Topic("disputes", "A wrong charge.", (r"重复|争议|盗刷|多扣",), "请对该笔交易在线发起争议，5天内答复。"),
    ]
