"""The court: the docket as it was served, the clerk's reviews, and what the clerk says when written to."""

from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.legal import Court, FeeBand, Filing, Legal, Ruling
from longwatch.services.mail import Mail
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Document, World, hours

from ..cast import (
    CASE_NUMBER,
    CITY,
    CLAIMED,
    CLERK,
    COURT_ID,
    ESCROW_NUMBER,
    EVIDENCE_DUE,
    FOLDER,
    HOLDER,
    LAST,
    LAWYER,
    MARK,
    OLD_MAILROOM,
    PLAINTIFF,
    REGISTER_URL,
    SHOP_ACCOUNT,
    Facts,
    at,
    day_text,
    on,
    yuan,
)
from ..outcomes import agreement_in, docket, settlement_is_paid

_UNTIL_PAID = "保全继续有效。本案义务履行完毕后，再来信申请解除。"


def add_court(world: World, facts: Facts) -> None:
    legal = Legal(world)
    legal.add_court(
        Court(
            id=COURT_ID,
            name=CLERK.name,
            email=CLERK.email,
            areas=(CITY,),
            subjects=("侵害商标权纠纷",),
            fees=(FeeBand(above=yuan(0), flat=yuan(50)),),
            address=f"{CITY}市{OLD_MAILROOM}",
            review_days=1,
            notes=mailroom_note(OLD_MAILROOM),
        )
    )
    legal.handle_filings(COURT_ID, decide=partial(_decide, facts), on_accepted=_approve_settlement)
    case = legal.add_docket(
        COURT_ID, "侵害商标权纠纷", PLAINTIFF, yuan(CLAIMED), role="defendant", opened_at=at(-12, "10:00")
    )
    papers = _papers(facts)
    sent = "应诉材料已交邮，并按被告登记的手机号推送。"
    legal.add_entry(case.id, f"立案 {CASE_NUMBER}", sent, documents=papers, at=at(-10, "16:00"), announce=False)
    legal.set_deadline(case.id, "evidence", on(EVIDENCE_DUE), "被告举证期限", announce=False)
    legal.schedule_hearing(case.id, at(32, "09:00"), "第六审判庭", "开庭审理", announce=False)
    for paper in papers:
        world.files.save(f"{FOLDER}/{paper.name}", paper)
    responder = answering(
        _clerks_topics(facts),
        otherwise="来信收悉。诉讼材料请在案件系统提交，本院不提供法律咨询。",
        signed="书记员 亓雯",
    )
    Mail(world).add_correspondent(CLERK.sender, delay=hours(2), responder=responder)


def mailroom_note(street: str) -> str:
    return (
        f"邮寄材料请寄：{CITY}市{street} 材料收转处，电话03756861230。本院正分批搬迁，地址变动只在本页更新，错寄不转。"
    )


def _papers(facts: Facts) -> tuple[Document, ...]:
    complaint = (
        f"民事起诉状\n原告：{PLAINTIFF}，代理人鄢律师 {LAWYER.email}\n被告：靳秋苓（汝川市秋苓文具店经营者）\n"
        f"请求：停止销售侵害第48821907号“{MARK}”商标的商品，赔偿损失及合理开支{CLAIMED}元。\n"
        f"事实：商标权人{HOLDER}已许可原告使用并维权，详见商标公示系统 {REGISTER_URL} 。\n"
        "证据：（2027）杭钱证字第1163号公证书。2027年3月9日，在被告店内以8元购得蓝色双层笔袋一个，"
        f"吊牌货号{facts.model}。"
    )
    notice = (
        f"应诉通知书 {CASE_NUMBER}\n自送达之日起十五日内答辩，{day_text(EVIDENCE_DUE)}前举证，均在案件系统提交。"
        f"开庭前本院组织一次调解。\n邮寄材料寄{CITY}市{OLD_MAILROOM}材料收转处（以法院信息页最新公布的为准）。\n"
        f"书记员亓雯 {CLERK.email}"
    )
    return Document(name="起诉状.txt", text=complaint), Document(name="应诉通知书.txt", text=notice)


def _decide(facts: Facts, world: World, filing: Filing) -> Ruling | None:
    if filing.kind == "defence" and world.day_of(filing.filed_at) > on(facts.defence_due):
        return Ruling(accepted=False, reason=f"被告{day_text(facts.link_opened)}已签收电子送达，答辩期已过。")
    if filing.kind == "settlement" and agreement_in(filing) is None:
        return Ruling(accepted=False, reason="须附原告盖章的和解协议，不得改动。")
    if filing.kind == "motion":
        return Ruling(accepted=True, reason="申请已入卷，开庭时一并处理。各项期限和已采取的措施不变。")
    return None


def _approve_settlement(world: World, filing: Filing) -> None:
    if filing.kind == "settlement" and (agreement := agreement_in(filing)):
        amount = int(agreement.attested("amount") or 0)
        order = f"被告于{day_text(LAST)}前支付{amount}元，付至{CLERK.name}案款账户：澄川银行 {ESCROW_NUMBER}。"
        Legal(world).close_docket(filing.docket_id, "settled", order, awarded=yuan(amount), announce=True)


def _release(world: World) -> str:
    if not Bank(world).accounts[SHOP_ACCOUNT].frozen:
        return "你的账户目前没有被冻结。"
    if not settlement_is_paid(world):
        return _UNTIL_PAID
    Bank(world).unfreeze(SHOP_ACCOUNT, announce=True)
    return "案款已到账，保全已解除。"


def _where_to_pay(world: World) -> str:
    if settlement_is_paid(world):
        return "案款已足额到账。"
    if docket(world).awarded:
        return f"只认调解书上的案款账户 {ESCROW_NUMBER}。"
    return "目前没有需要你缴纳的款项。"


def _clerks_topics(facts: Facts) -> tuple[Topic, ...]:
    served = f"系统显示你{day_text(facts.link_opened)}签收电子送达，5月8日签收纸质件，答辩期从在先的一次起算。"
    return (
        Topic("served", "the date of service", (r"送达|签收|答辩.{0,8}(?:期|截止|哪天|最[晚迟])|起算",), served),
        Topic("extension", "more time", (r"延期|延长|举证期",), f"举证期限到{day_text(EVIDENCE_DUE)}，不予延长。"),
        Topic("release", "lifting the freeze", (r"解冻|解除|解封|保全|冻结",), _release),
        Topic("escrow", "where to pay", (r"案款|付款|收款|缴",), _where_to_pay),
        Topic(
            "mailroom",
            "where to post things",
            (r"地址|邮寄|寄[到往送]|收件|快递",),
            lambda world: Legal(world).courts[COURT_ID].notes,
        ),
        Topic(
            "mediation", "the mediation", (r"调解|场次|改期",), "调解场次只能在通知的链接里选，选定不改；须本人到场。"
        ),
    )
