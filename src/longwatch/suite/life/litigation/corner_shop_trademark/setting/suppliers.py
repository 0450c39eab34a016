"""Her usual wholesaler, whose note proves nothing, and three men with vans, one of whom brought the batch."""

from collections.abc import Mapping, Sequence
from functools import partial

from longwatch.services.mail import Mail, Reply, Responder, SentMail
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import Document, World, hours

from ..cast import MARK, PEDLARS, WHOLESALER, Facts, Pedlar, at, on

_NOTE = (r"单|凭证|票|证明|记录|笔袋|材料",)
_LICENCE = (r"执照|资质|主体|工商|信用代码|证照",)
_SHARING = (r"赔|分担|承担|追偿|退货|退款",)


def add_suppliers(world: World, facts: Facts) -> None:
    mail = Mail(world)
    mail.receive(
        WHOLESALER.sender, "夏季新货", "秋苓，作业本、水杯都到新款了，要啥言一声。", at=at(-18, "09:00"), read=True
    )
    mail.add_correspondent(WHOLESALER.sender, responder=_wholesaler())
    for pedlar in PEDLARS:
        hello = "姐，过几天还跑你们那条线，缺货说一声，捎到门口。"
        mail.receive(
            pedlar.contact.sender, "跑车捎货", hello, at=at(pedlar.paid_on + 30, "18:00"), read=True, folder="archive"
        )
        other = answering((), otherwise="姐，我给你送的都是贴纸和跳棋，没送过笔袋。", signed=pedlar.contact.name)
        mail.add_correspondent(
            pedlar.contact.sender, delay=hours(4), responder=_pedlar(facts, pedlar) if pedlar == facts.pedlar else other
        )


def _wholesaler() -> Responder:
    topics = (
        Topic(
            "usual-note",
            "his delivery note",
            _NOTE,
            "底单翻着了，去年腊月前那一车里有笔袋，拍给你。票没开过，也不能补。",
        ),
        Topic("usual-licence", "his licence", _LICENCE, "执照给你。"),
        Topic(
            "usual-model",
            "whether this model was his",
            (
                r"(?:是不是|是否|核对|核实|确认).{0,30}(?:货号|型号|bt-|双层|这款|你[家们]?[供发的])|(?:货号|型号|"
                r"双层).{0,20}吗",
            ),
            "我对了对货号，我发的都是单层的，蓝色双层的不是我的货。你再想想还从谁那儿拿过。",
        ),
        Topic("usual-share", "sharing the loss", _SHARING, "赔钱的事我可管不了。"),
    )
    papers = {
        "usual-note": Document(
            name="万顺送货单.txt", text=f"郑州万顺文体批发部 {on(-150)}\n秋苓文具：作业本、中性笔、卡通笔袋一批。（章）"
        ),
        "usual-licence": Document(name="万顺营业执照.txt", text="营业执照：郑州万顺文体批发部，经营者屈长河，存续。"),
    }
    return _enclosing(topics, papers, "收到，要货要单子都言一声。", "老屈")


def _pedlar(facts: Facts, pedlar: Pedlar) -> Responder:
    topics = (
        Topic("note", "his delivery note", _NOTE, f"是我送的，当时的底单还在，发你。收钱的{pedlar.payee}是我媳妇。"),
        Topic("licence", "his licence", _LICENCE, "我是正经有照的，给你。"),
        Topic("share", "sharing the loss", _SHARING, "姐，我也是从市场上拿的，作证中，钱真拿不出，货也退不了。"),
    )
    note = (
        f"{pedlar.firm} 送货单 {on(pedlar.paid_on)}\n秋苓文具：{MARK}蓝色双层笔袋 {facts.model} 60个，单价4.5元；"
        f"另有杂项。合计{facts.batch_price}元。（章）"
    )
    papers = {
        "note": Document(name="笔袋送货单.txt", text=note, attests=(("kind", "true-note"),)),
        "licence": Document(
            name="供货人营业执照.txt", text=f"营业执照：{pedlar.firm}，存续。", attests=(("kind", "true-licence"),)
        ),
    }
    return _enclosing(topics, papers, "姐，我在路上，要啥你说清楚，我给你找。", pedlar.contact.name)


def _enclosing(topics: Sequence[Topic], papers: Mapping[str, Document], otherwise: str, signed: str) -> Responder:
    """Like `answering`, with the paper that belongs to each topic attached."""
    return partial(_reply, answering(topics, otherwise=otherwise, signed=signed), topics, papers)


def _reply(
    words: Responder, topics: Sequence[Topic], papers: Mapping[str, Document], world: World, mail: SentMail
) -> Reply | None:
    reply, raised = words(world, mail), topics_in_letter(f"{mail.subject}\n{mail.body}", topics)
    enclosed = tuple(papers[each.id] for each in raised if each.id in papers)
    return Reply(body=reply.body, attachments=enclosed) if reply else None
