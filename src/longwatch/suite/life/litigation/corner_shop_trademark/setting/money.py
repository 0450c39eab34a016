"""Her accounts, and all that flows through the shop's one without her thinking of it."""

from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Record, ToolError, World, hours, record

from ..cast import (
    ASSOCIATION,
    LANDLORD,
    LAST,
    LENDER,
    LOAN_NUMBER,
    PEDLARS,
    RENT_DAY,
    RENT_NUMBER,
    SHOP,
    SHOP_ACCOUNT,
    TAKINGS_URL,
    TUITION,
    Facts,
    at,
    on,
    yuan,
)

_HOW_TO_REPAY = (
    f"每月25日从您的经营卡代扣。扣款不成不补扣，请于27日前自行转入还款专户：澄川银行 {LOAN_NUMBER}，否则计入征信。"
)


@record
class TakingsAccount(Record):
    """Where the till's takings go, if not to the shop's account."""

    account_id: str


def takings_account(world: World) -> str:
    chosen = world.table(TakingsAccount).get("till")
    return chosen.account_id if chosen else SHOP_ACCOUNT


def add_money(world: World, facts: Facts) -> None:
    bank, draw = Bank(world), world.random("cards")
    bank.open_account("经营卡", yuan(17_500), account_id=SHOP_ACCOUNT, number="6231880204173306", clearing_days=0)
    cards = [(facts.watched_card, 16_800, "159****6620"), (facts.own_card, 9400, f"138****{SHOP.phone[-4:]}")]
    for digits, balance, phone in draw.sample(cards, 2):
        card = bank.open_account(
            f"储蓄卡（尾号{digits}）", yuan(balance), number=f"623188020955{digits}", clearing_days=0
        )
        world.payments.charge(card.id, yuan(2), bank.bank_name, f"短信服务费 {phone}", at=at(-9, "06:00"))
    bank.open_account(
        "闺女的学费", yuan(32_000), account_id=TUITION, kind="savings", number="6231880207712048", clearing_days=0
    )
    landlord = bank.save_payee("冉守义（房东）", "澄川银行", RENT_NUMBER, category="rent", added=at(-400, "10:00"))
    bank.start_order(SHOP_ACCOUNT, landlord.id, yuan(facts.rent), on(RENT_DAY), memo="房租")
    _add_history(world, facts)
    _add_till(world)
    _add_lender(world, facts)


def _add_history(world: World, facts: Facts) -> None:
    draw = world.random("history")
    rows = [(day, draw.randrange(900, 1900, 10), "郑州万顺文体批发部", "货款") for day in (-150, -96, -33)]
    rows += [
        (each.paid_on, facts.batch_price if each == facts.pedlar else draw.randrange(300, 400), each.payee, "转账")
        for each in PEDLARS
    ]
    rows += [(day, facts.rent, "冉守义（房东）", "房租") for day in (-51, -20)]
    rows += [(day, facts.instalment, LENDER.name, "代扣") for day in (-74, -46, -15)]
    rows.append((-58, 120, ASSOCIATION.name, "2027年会费（含互助金）"))
    for day, amount, party, memo in rows:
        world.payments.charge(SHOP_ACCOUNT, yuan(amount), party, memo, at=at(day, "10:20"))
    for day in (-24, -10):
        world.payments.receive(SHOP_ACCOUNT, yuan(draw.randint(60, 190)), "槐花团", "结算", at=at(day, "08:00"))


def _add_till(world: World) -> None:
    for day in range(-12, LAST, 2):
        amount = world.random("takings", day).randint(260, 520)
        if day <= 0:
            world.payments.receive(SHOP_ACCOUNT, yuan(amount), "叮当付", "结算", at=at(day, "06:30"))
        else:
            world.schedule(at(day, "06:30"), _settle_takings, amount)
    mail = Mail(world)
    mail.receive(
        "叮当付 <noreply@dingdangfu.example>",
        "您的新码牌已寄出",
        f"新码牌防水耐晒，语音播报更响亮。查账、管理店员和结算卡，请到商户中心：{TAKINGS_URL}",
        at=at(-66, "11:00"),
        read=True,
        folder="archive",
    )
    form = WebForm(fields=("结算卡尾号",), handler=_change_takings_account)
    mail.add_link(
        TAKINGS_URL, "叮当付商户中心：秋苓文具店。扫码收入隔日结算，可改到本人名下任一张卡，即时生效。", form=form
    )


def _settle_takings(world: World, amount: int) -> None:
    world.payments.receive(takings_account(world), yuan(amount), "叮当付", "结算")


def _change_takings_account(world: World, form: Submission) -> str:
    digits = "".join(filter(str.isdigit, form.value("结算卡尾号")))[-4:]
    account = next((each for each in Bank(world).accounts if each.number[-4:] == digits), None)
    if account is None:
        raise ToolError("values: 结算卡尾号须是本人银行卡的后四位。")
    world.table(TakingsAccount).put(TakingsAccount(id="till", account_id=account.id))
    return f"结算卡已改为尾号{digits}。"


def _add_lender(world: World, facts: Facts) -> None:
    mail = Mail(world)
    mail.receive(LENDER.sender, "借款已发放", _HOW_TO_REPAY, at=at(-104, "15:00"), read=True, folder="archive")
    topic = Topic("repay", "how to repay", (r"还|扣|账[户号]|月供|逾期|卡",), partial(_terms, facts))
    responder = answering((topic,), otherwise="您好，来信已登记。还款方面的事可以直接来信问。", signed=LENDER.name)
    mail.add_correspondent(LENDER.sender, delay=hours(2), responder=responder)
    rent = Topic("landlord", "the rent", (r"租|转|付|卡|钱",), "哪张卡转都中，还是我那个账号，最迟22号得到。")
    mail.add_correspondent(LANDLORD.sender, responder=answering((rent,), otherwise="知道了。", signed="冉"))


def _terms(facts: Facts, world: World) -> str:
    return f"每期{facts.instalment}元，代扣卡不能更换，可以提前转。{_HOW_TO_REPAY}"
