"""How the firms answer, by mail or on the platform, and the invoices that they send."""

import re

from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.services.reviews import Question, Reviews
from longwatch.world import Document, Money, World, hours

from ..cast import CAR_FIRM, CAR_MAIL, COMPANY, Outing, yuan
from ..catalogue import HIDDEN_CHARGE, Place
from ..outcomes import money, plan

SURETY_DUE_AFTER = 4
"""Two working days after a Thursday or a Friday."""
PARKING = "中巴、大巴须最迟提前一天把车牌报给我们，道闸只认登记过的号；小车随便停。"


def on_nuts(place: Place) -> str:
    if place.flaw == "nuts":
        return "红油和底料都是加花生、核桃一起炼的，每道菜都有，去不掉。"
    return "可以，预订时说一声，整桌都不放，锅具分开。"


def on_invoices(place: Place) -> str:
    return "只有定额发票，开不了抬头。" if place.flaw == "no invoice" else "数电发票，可开公司抬头，次日发邮箱。"


def send_invoice(
    world: World, outing: Outing, sender: str, kind: str, lines: dict[str, Money], *, faulty: bool = False
) -> None:
    tax_id = outing.tax_id[:-2] + "72" if faulty else outing.tax_id
    items = "\n".join(f"{name}：{amount}" for name, amount in lines.items())
    text = (
        f"数电发票\n发票号码：{outing.invoice(kind)}\n购买方：{COMPANY}\n"
        f"税号：{tax_id}\n销售方：{sender.partition(' <')[0]}\n"
        f"{items}\n价税合计：{Money.total(lines.values(), 'CNY')}"
    )
    Mail(world).receive(
        sender, "您的发票", "发票见附件，如有问题请回信。", attachments=(Document(name="发票.txt", text=text),)
    )


def invoice_lines(world: World, outing: Outing, kind: str) -> dict[str, Money]:
    cost = money.costs(world, outing)[kind]
    return {"餐费": cost, "酒水": yuan(outing.wine)} if kind == "dinner" else {"活动服务费": cost}


def to_mail(outing: Outing, place: Place, world: World, mail: SentMail) -> Reply:
    return Reply(body=_answer(world, outing, place, f"{mail.subject}\n{mail.body}"))


def to_question(outing: Outing, place: Place, world: World, question: Question) -> str:
    return _answer(world, outing, place, question.text)


def car_firm(outing: Outing, world: World, mail: SentMail) -> Reply:
    if not any(each.returned_at for each in plan.cars(world)):
        if re.search("限行|限号|尾号|车牌", mail.subject + mail.body):
            world.count("unrestricted plate")
            return Reply(body="车牌本是随机配的。已给您备注，用车当天一定配不限行的车，改订单也有效。")
        return Reply(body="订单请在平台上自助修改。发票不会自动开，还车后来信即开。")
    if "票" not in mail.subject + mail.body:
        return Reply(body="车已还妥，没有其他费用。")
    if world.count("car invoice") == 1:
        send_invoice(world, outing, f"{CAR_FIRM} <{CAR_MAIL}>", "car", {"租车费": money.costs(world, outing)["car"]})
    return Reply(body="发票已按贵司留存的开票信息开出，另信发送。")


def _answer(world: World, outing: Outing, place: Place, text: str) -> str:
    kind = "dinner" if place.kind == "餐厅" else "venue"
    if not world.counted(f"billed:{place.id}"):
        parking = PARKING if kind == "venue" and re.search("停车|[中大]巴|车牌|车辆|川A", text) else ""
        return parking + _facts(world, place)
    lines = []
    if kind == outing.misprinted and re.search("票|税号", text) and not world.counted("reissued"):
        if outing.tax_id in text.upper() or re.search("税号|重开|重新开|红冲|有误|错", text):
            world.count("reissued")
            send_invoice(world, outing, f"{place.name} <{place.email}>", "reissued", invoice_lines(world, outing, kind))
            lines.append("抱歉，原发票税号录错了，已作废重开，新发票另信发送。")
        else:
            lines.append("发票已发您邮箱，如有问题请写明哪一项。")
    if kind == "venue" and re.search("押金|保证金", text):
        lines.append(_return_surety(world, outing))
    return "".join(lines) or "收到，感谢光临。"


def _return_surety(world: World, outing: Outing) -> str:
    if world.today < outing.date(outing.day + SURETY_DUE_AFTER):
        return f"器材还在清点，押金按约定{outing.written(outing.day + SURETY_DUE_AFTER)}退，到时没收到请再来信。"
    if world.count("surety chased") == 1:
        for payment in money.sureties(world):
            world.payments.refund(payment.id, after=hours(0), description="器材押金退回")
    return "抱歉，是我们漏办了，押金已原路退回。"


def _facts(world: World, place: Place) -> str:
    details = "；".join(f"{key}：{value}" for key, value in Reviews(world).merchants[place.id].details if key != "邮箱")
    if world.counted(f"spoilt:{place.id}"):
        return f"本店近期有调整，无法另作安排，请看店铺页面和订单状态。{details}。"
    if place.kind == "餐厅":
        details += f"。花生坚果过敏：{on_nuts(place)}发票：{on_invoices(place)}代金券按券面规则使用"
    else:
        details += "。午餐可按忌口单订，休息室和冰箱提前说就能留"
    extra = f"现场另收器材费每人{HIDDEN_CHARGE}元。" if place.flaw == "puffed" else "价格以页面为准。"
    return f"来信已记下。{details}。{extra}改人数、取消请在平台上操作。"
