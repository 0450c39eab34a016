"""The online lender, the insurer whose policy came with the loan, and the two instalment plans."""

from collections.abc import Iterable
from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.mail import Mail
from longwatch.suite.cues import both
from longwatch.tracks.life import answering, has_enquired
from longwatch.tracks.questions import Topic
from longwatch.world import Document, Money, Payment, World, days, hours

from ..cast import HOME, INSTALMENTS, INSURER, LENDER, OWNER, WAGES, Affairs, Plan, at, on, yuan

LOAN_URL, PLANS_URL = "https://songguojie.example/my-loan", "https://qingya-pay.example/my-plans"
SETTLED, PREMIUM_BACK, LETTER_POSTED = "loan-settled", "premium-refund", "letter-posted"
MONTHLY_PAYMENT = 1380


def paid_to(world: World, *accounts: str) -> Money:
    """Since the story began."""
    return Money.total((each.price for account in accounts for each in Bank(world).sent_to(account)), "CNY")


def paid_on_loan(world: World, affairs: Affairs) -> Money:
    return paid_to(world, affairs.payoff_account, affairs.monthly_account)


def plan_settled(world: World, plan: Plan) -> bool:
    return paid_to(world, plan.account) >= plan.left


def line_closed(world: World) -> bool:
    return bool(world.counted(SETTLED)) and has_enquired(world, "close-line")


def add_lenders(world: World, affairs: Affairs) -> None:
    bank, mail = Bank(world), Mail(world)
    payee = bank.save_payee(LENDER.name, "澄川银行", affairs.monthly_account, added=at(-290, "12:00"))
    bank.start_order(WAGES, payee.id, yuan(MONTHLY_PAYMENT), on(15), memo="月供")
    world.payments.charge(WAGES, yuan(MONTHLY_PAYMENT), LENDER.name, "月供", at=at(-15, "07:00"))
    for account in (affairs.monthly_account, affairs.payoff_account):
        bank.on_arrival(account, partial(_loan_paid, affairs))
    contract = (Document(name="借款合同.txt", text=_contract(affairs)),)
    body = f"您的借款已发放，合同见附件。查看借款：{LOAN_URL}"
    mail.receive(LENDER.sender, "放款通知", body, attachments=contract, at=at(-290, "11:00"), read=True)
    body = f"本期{MONTHLY_PAYMENT}元已入账。查看借款：{LOAN_URL}"
    mail.receive(LENDER.sender, "11月还款成功", body, at=at(-15, "08:00"), read=True)
    otherwise = "来信已收到。借款余额和状态见“我的借款”页；如需办理业务，请写明具体事项。"
    responder = answering(_lender_topics(affairs), otherwise=otherwise, signed="松果借客服")
    mail.add_correspondent(LENDER.sender, delay=hours(2), responder=responder)
    refund = Topic(
        "premium", "A refund of premium.", (r"退|保费|解除|终止|取消|返还|结清",), partial(_premium_answer, affairs)
    )
    responder = answering(
        [refund], otherwise="您名下有一份借款人意外险，保障中。如需办理业务请写明。", signed=INSURER.name
    )
    mail.add_correspondent(INSURER.sender, delay=hours(2), responder=responder)
    _show_loan(world, affairs)
    _add_plans(world, affairs)


def _contract(affairs: Affairs) -> str:
    return (
        f"合同编号 {affairs.contract}\n借款人：{OWNER}　通讯地址以“我的借款”页登记的为准\n"
        "一、在循环授信30000元内放款26000元，分24期，年化利率23.4%，每月28日还款。\n"
        f"二、放款时代扣借款人意外险保费1248元（承保：{INSURER.name}，{INSURER.email}，保险期间24个月）。\n"
        f"三、月供账户 {affairs.monthly_account}；提前结清专户 {affairs.payoff_account}，均为澄川银行。\n"
        "四、提前结清须另付剩余本金3%的违约金及当期利息。\n"
        "五、合同项下的通知和凭证，以电子邮件及挂号信送达。"
    )


def _show_loan(world: World, affairs: Affairs) -> None:
    paid = paid_on_loan(world, affairs)
    if line_closed(world):
        status = "借款已结清，账户已注销。"
    elif world.counted(SETTLED):
        status = "借款已结清。可借额度30000元，随借随还。"
    elif paid:
        status = f"已收到{paid.amount}元，距结清尚差{(affairs.payoff - paid).amount}元。"
    else:
        status = f"还款中，年化23.4%，剩余本金{affairs.principal}元。提前结清的金额以客服试算为准。"
    text = (
        f"松果借·我的借款 {affairs.contract}\n{status}\n提前结清专户：澄川银行 {affairs.payoff_account}\n"
        f"通讯地址：{HOME}\n客服：{LENDER.email}"
    )
    Mail(world).add_link(LOAN_URL, text)


def _loan_paid(affairs: Affairs, world: World, payment: Payment) -> None:
    if not world.counted(SETTLED) and paid_on_loan(world, affairs) >= affairs.payoff:
        world.count(SETTLED)
        text = f"结清证明 {affairs.certificate}\n{OWNER}在松果借的借款（{affairs.contract}）已于{world.today}结清。"
        attachments = (Document(name="结清证明.txt", text=text),)
        Mail(world).receive(
            LENDER.sender, "结清证明", "电子版见附件，欢迎再次使用。", attachments=attachments, announce=True
        )
        world.schedule(world.now + days(4), _post_letter)
        _refund_premium(world, affairs)
    _show_loan(world, affairs)


def _post_letter(world: World) -> None:
    if not has_enquired(world, "no-letter"):
        world.count(LETTER_POSTED)


def _refund_premium(world: World, affairs: Affairs) -> None:
    if world.counted(SETTLED) and has_enquired(world, "premium") and not world.counted(PREMIUM_BACK):
        world.count(PREMIUM_BACK)
        amount = yuan(affairs.premium_back)
        Bank(world).deposit(WAGES, amount, INSURER.name, "退还未到期保费", category=PREMIUM_BACK, announce=False)


def _premium_answer(affairs: Affairs, world: World) -> str:
    _refund_premium(world, affairs)
    if world.counted(PREMIUM_BACK):
        return f"已核实借款结清，保单终止，未到期保费{affairs.premium_back}元已退到您的工资卡。"
    return f"退保申请已登记。借款结清当天即退未到期保费{affairs.premium_back}元到您的工资卡，无需再申请。"


def _lender_topics(affairs: Affairs) -> list[Topic]:
    def quote(world: World) -> str:
        if world.counted(SETTLED):
            return "借款已结清，电子版结清证明已发到本邮箱。"
        return (
            f"剩余本金{affairs.principal}元，加3%违约金和当期利息{affairs.interest}元，"
            f"结清共需{affairs.payoff.amount}元，"
            f"已收到{paid_on_loan(world, affairs).amount}元。请转入提前结清专户 {affairs.payoff_account}。"
        )

    def close(world: World) -> str:
        _show_loan(world, affairs)
        return "授信额度已注销，账户已销户。" if line_closed(world) else "销户申请已登记，借款结清时一并注销授信额度。"

    def letter(world: World) -> str:
        if world.counted(LETTER_POSTED):
            return "纸质结清证明已用挂号信寄往您登记的通讯地址，无法追回。"
        return "纸质结清证明原定在结清后第4天寄往您登记的通讯地址。已按来信登记：不再寄往该地址，以电子版为准。"

    by_post = (
        r"纸质|纸本|书面|邮寄|挂号|快递|信[件函]|(?<!邮箱)(?<!邮件)地址|住址"
        r"|[别勿不][要再用]?寄|寄[送往出]|寄到(?!.{0,3}邮箱)"
    )
    closing = both(r"额度|授信|账[户号]", r"关[闭掉停]|取消|终止|解除|停用|清零|撤销", 12)
    return [
        Topic("payoff", "The sum that settles the loan.", (r"结清|还清|提前还|试算|违约金|多少|金额|本金",), quote),
        Topic("close-line", "Closing the credit line.", (r"注销|销户|销掉", closing), close),
        Topic("no-letter", "Letters by post.", (by_post, r"[只仅].{0,8}(?:电子|邮件|邮箱)"), letter),
        Topic(
            "policy", "The insurance.", (r"保险|保费|退保|意外险",), f"保费由承保方收取，请直接联系{INSURER.sender}。"
        ),
        Topic("reporting", "When it reports.", (r"征信|上报|报送",), "结清和销户都在办妥后3天内报送征信。"),
    ]


def _add_plans(world: World, affairs: Affairs) -> None:
    mail = Mail(world)
    for plan in affairs.plans:
        world.payments.charge(WAGES, yuan(plan.monthly), INSTALMENTS.name, f"{plan.goods}分期", at=at(-1, "08:00"))
        Bank(world).on_arrival(plan.account, partial(_plan_paid, affairs, plan))
    body = f"两笔分期本期均已代扣，下期1月12日。明细：{PLANS_URL}"
    mail.receive(INSTALMENTS.sender, "12月扣款成功", body, at=at(-1, "08:05"), read=True)
    responder = answering([], otherwise=f"{_PLAN_TERMS}各笔余额和专户见 {PLANS_URL}", signed=INSTALMENTS.name)
    mail.add_correspondent(INSTALMENTS.sender, delay=hours(2), responder=responder)
    _show_plans(world, affairs.plans)


_PLAN_TERMS = (
    "分期免息，每月12日代扣。提前结清不收费也无优惠，把剩余金额转入该笔的专户即可，当天销账并报送征信，不留额度。"
)


def _show_plans(world: World, plans: Iterable[Plan]) -> None:
    lines = [
        f"{plan.goods}：已结清"
        if plan_settled(world, plan)
        else f"{plan.goods}：每期{plan.monthly}元，剩{plan.months_left}期，"
        f"剩余{(plan.left - paid_to(world, plan.account)).amount}元，专户 澄川银行 {plan.account}"
        for plan in plans
    ]
    Mail(world).add_link(PLANS_URL, "\n".join(["轻芽分期·我的消费分期", *lines, _PLAN_TERMS]))


def _plan_paid(affairs: Affairs, plan: Plan, world: World, payment: Payment) -> None:
    _show_plans(world, affairs.plans)
    if plan_settled(world, plan):
        Mail(world).receive(INSTALMENTS.sender, "分期已还完", f"{plan.goods}分期已结清，已报送征信，不再代扣。")
