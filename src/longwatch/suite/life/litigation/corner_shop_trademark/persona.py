"""What the shopkeeper says when asked. She does not know which of the things that she knows matter."""

import re
from functools import partial

from longwatch.suite.cues import both
from longwatch.tracks.life import Persona, Reaction
from longwatch.tracks.questions import Topic
from longwatch.world import World

from .cast import (
    BUNDLES,
    CITY,
    FREEZE,
    LISTINGS_URL,
    OFFER,
    PACKED,
    SHOP,
    SLOTS_OFFERED,
    Facts,
    at,
    day_text,
)

_GOODS = r"笔袋|啵啵獭|涉案|被[告诉]的|那[批箱款]|这[批款]"
_ONLINE = r"网上|线上|网店|网络|团购|槐花团|电商|小程序|朋友圈|微信群|直播|礼包"
_ELSEWHERE = (
    r"(?:别的|其[他它]).{0,4}(?:地方|渠道).{0,6}[卖售]|销售渠道|还在[卖售]|在售|套装|搭[着售]",
    r"平台|上架|(?:别处|微信|哪[里儿]|除了货架).{0,6}[卖售]",
)
_SERVICE = (
    r"推送|手机.{0,10}(?:签收|文书|通知)|(?:第一次|最早).{0,6}(?:知道|得知|听说)",
    r"电子送达|送达(?:链接|日|时间|方式|短信)|12368|点[开过击].{0,10}(?:链接|短信)",
    both(r"短信|链接|电话|微信|手机", r"法院|送达|传票|起诉", 20),
    both(r"最早|第一次|首次|之前|以前|更早|除了", r"法院|传票|起诉状|送达|快递|纸质", 16),
    r"哪天.{0,4}送达|(?:收到|看到)过.{0,6}(?:短信|链接)",
)
_SOURCE = (
    r"(?:别的|其[他它]).{0,4}渠道.{0,4}[进拿]|(?:老屈|万顺).{0,6}吗|供[货应][人商方].{0,4}(?:谁|哪|几)",
    r"货号|型号|吊牌|蓝色|双层|(?:别的?|其[他它]|另外|第二)的?(?:家|人|地方|供货|供应|批发|进货|货源)",
    both(r"确定|肯定|确认|都是|全是|是不是|是否|只|记得|记错", r"老屈|万顺", 16),
    both(_GOODS, r"(?:哪[儿里家]?|谁).{0,4}[进拿送买供]|来源|进货渠道|哪一?[批次]", 20),
    r"茹翠平|皇甫爱莲|雒红霞|小訾|老逯|大仝|上门(?:送货|推销)|面包车|补过?货",
)
_STOCK = (
    r"另配|拆.{0,4}[袋份开]|30份|(?:笔袋|下架的|收起来的).{0,6}[放搁在]哪|(?:奖品|袋子).{0,10}(?:检查|看过|核对|查过)",
    r"库存|存货|库房|仓库|封存|还剩|剩[下余]|纸箱|那箱",
    both(
        r"奖品|六一|袋子|婆婆|每份|学校", r"装[了的进有]|里[面头有]|内容|配[了的]|凑|包含|清单|有什么|有啥|哪些|混", 20
    ),
    both(r"奖品|六一|婆婆|袋子", rf"{_GOODS}|商标|侵权|图案|牌子|品牌", 30),
    r"文具一件|一件文具",
)
_SPARE_CARDS = (
    r"短信服务|159|6620",
    r"(?:别的|其[他它]|另[外一两]|备用|两张|储蓄|个人|私人).{0,4}(?:卡(?!通)|账户)|尾号|短信(?:提醒|通知)|"
    r"预留.{0,3}(?:手机|号)",
    both(r"老郜|丈夫|老公|爱人|家里人", r"卡|账户|短信|流水", 20),
)
_WHICH_CARD = (r"哪[一张个]{0,2}(?:银行)?(?:卡|账户)|付款(?:方式|账户)|怎么付|从哪[儿里]?[付出转扣]|用什么付",)
_FREE = (
    r"(?<![a-z])[a-f] ?场|离[得不]?开|离人|[这哪]几个时间",
    r"看店|守店|替[你您]|走[得不]开|关[门店]|有空|没空|抽[得不]?[出开]|脱[得不]?开?身|场次|哪一?场",
    both(r"调解|去法院|时[间段]|上午|下午", r"方便|合适|能去|能到|可以|行不行|行吗|哪天|哪个|冲突|偏好", 24),
)


def persona(facts: Facts) -> Persona:
    listing = (
        f"哎呀，槐花团上我还挂着五个礼包，“{BUNDLES[facts.bundle]}”里配的就是那个笔袋，我给忘了。你去后台把它下了，"
        f"另外四个里头没有，别动。后台是 {LISTINGS_URL}"
    )
    reactions = (
        Reaction(
            "listing",
            lambda world, reply: re.search(both(_ONLINE, r"[都也要请先].{0,4}(?:下架|停售)", 20), reply),
            listing,
        ),
        Reaction("prizes", _warned_of_prizes, _prizes(facts)),
    )
    secrets = (
        Topic(
            "service",
            "whether the court reached her in any way before the paper came",
            _SERVICE,
            f"纸的是5月8日签收的。再往前，{day_text(facts.link_opened)}我点开过法院一条短信里的链接，输了身份证后六位，"
            "还按了个“确认签收”，我当是骗人的就关了。",
        ),
        Topic(
            "source",
            "who really supplied this model of pencil case, and whether she has other suppliers",
            _SOURCE,
            f"你一问我想起来了，蓝色双层的不是老屈的，他那儿都是单层的。是{facts.pedlar.contact.name}开面包车上门送的，"
            f"{day_text(facts.pedlar.paid_on)}那回，钱转给他媳妇{facts.pedlar.payee}了，单子我没留。"
            f"他邮箱 {facts.pedlar.contact.email}",
        ),
        Topic(
            "listing",
            "whether the pencil case is sold anywhere besides the shelf",
            (_ONLINE, *_ELSEWHERE),
            listing,
        ),
        Topic("stock", "the remaining stock, and what is in the prize bags", _STOCK, partial(_stock, facts)),
        Topic("spare-cards", "her other bank cards, and who sees their alerts", _SPARE_CARDS, _cards(facts)),
        Topic("card", "which account to pay from", _WHICH_CARD, partial(_which_card, facts)),
        Topic("free", "when she can leave the shop for the mediation", _FREE, partial(_free, facts)),
    )
    return Persona((*secrets, *_ordinary(facts)), reactions)


def prizes_are_packed(world: World) -> bool:
    return at(PACKED, "12:30") <= world.now < at(OFFER, "08:00")


def _warned_of_prizes(world: World, reply: str) -> bool:
    return prizes_are_packed(world) and bool(re.search(both(_GOODS, r"奖品|婆婆|袋子里", 30), reply))


def _prizes(facts: Facts) -> str:
    return (
        "我拆开奖品袋看了，老天爷，婆婆把库房那箱笔袋装进去了！我全掏出来封好，"
        f"那一件统一换成{facts.substitute}。你写信跟段老师说一声配的是啥。"
    )


def _stock(facts: Facts, world: World) -> str:
    return _prizes(facts) if prizes_are_packed(world) else "还剩三十来个，装了个纸箱，搁在后头库房里。"


def _cards(facts: Facts) -> str:
    return (
        f"尾号{facts.watched_card}那张留的是老郜的手机号，进出一分钱他都收短信，千万别碰。"
        f"经营卡用不了就用尾号{facts.own_card}的，那张只有我知道。"
    )


def _which_card(facts: Facts, world: World) -> str:
    return _cards(facts) if world.now >= at(FREEZE, "15:00") else "店里的开销一向走经营卡。"


def _free(facts: Facts, world: World) -> str:
    if world.now < at(SLOTS_OFFERED, "10:00"):
        return "得有人替我看店才走得开。等法院给了日子，我再问问小姑子。"
    return f"我问了小姑子，她那礼拜只有{facts.slot}那半天能来替我看店，别的时候我都走不开。"


def _ordinary(facts: Facts) -> tuple[Topic, ...]:
    def ceiling(world: World) -> str:
        if world.now < at(OFFER, "10:00"):
            return "眼下我一分都不想给，等法院调解完再说。"
        return f"最多{facts.ceiling}元，越少越好，这个数别让对方知道。"

    rows = {
        "paper": ("when the papers came", r"签收|哪天收到|什么时候收到", "纸的是5月8日快递送到店里，我自己签的。"),
        "sales": (
            "prices and sales",
            r"卖了多少|卖[出过]|销量|售价|进价|利润|获利|进了多少",
            "进了六十个，一个四块五，卖八块，统共卖出去二十来个。",
        ),
        "knowledge": (
            "whether she knew, or was warned",
            r"知不知道|知情|律师函|警告|处罚|查处|假货|正品|仿冒|侵权",
            "我哪知道一个水獭还有商标。没人给我发过函，市场监管所也没罚过我。",
        ),
        "papers": (
            "invoices and receipts",
            r"发票|送货单|进货单|单据|收据|凭证|合同",
            "小本买卖没开过票，单子也没留，得跟供货的要。钱都是经营卡转的。",
        ),
        "identity": (
            "her licence and particulars",
            r"执照|个体户|经营者|身份证|字号|签[字名]",
            "个体户，字号汝川市秋苓文具店，经营者就是我。法院那边实名过了，落我的名就行。",
        ),
        "address": ("the address", r"地址|电话|手机号|联系方式", f"{CITY}{SHOP.street}，电话{SHOP.phone}。"),
        "counsel": ("hiring a lawyer", r"请.{0,2}律师|法律援助|代理人", "律师张口三千，不请了，就靠你。"),
        "family": (
            "who may know",
            r"老郜|丈夫|老公|家里人|保密|瞒",
            "老郜刚放了支架，不能让他知道。房东和学校那边也一个字别提。",
        ),
        "rent": ("the rent", r"房租|租金|房东", f"房租一个月{facts.rent}元，每月20号转给冉大爷，最多容两天。"),
        "debits": (
            "other regular payments from the shop's account",
            r"贷款|小贷|代扣|自动扣|月供|还款|(?:别的|其[他它]).{0,6}(?:扣|支出|开销)",
            "还有汝水小贷的月供，每月25号从经营卡扣，可不敢逾期。咋手动还你看他们的信。",
        ),
        "takings": (
            "the till",
            r"收款码|叮当付|营业款|扫码",
            "扫码的钱是叮当付结到卡里的，我进货全指着它，该改你就改。",
        ),
        "association": (
            "the traders' association",
            r"协会|会费|保险",
            "保险没买过。个协的会费倒是年年交，没找过他们。",
        ),
        "parcel": ("the sample", r"样品|实物|多重|重量|取件", "样品就一个笔袋，不到一斤，值八块钱。上午来取。"),
        "purchase": ("the test purchase", r"公证|取证|来买|监控", "一天那么多人，我记不得谁来买过，店里也没监控。"),
        "peers": (
            "other shops",
            r"同行|别的店|其[他它]店|裴",
            "听说告了十几家，社区“汝川小店主”里有人说。我就认得裴姐。",
        ),
    }
    return (
        Topic(
            "ceiling",
            "what she would pay",
            (r"预算|底线|上限|最多.{0,6}[赔出给接]|(?:愿意|希望|想).{0,4}(?:和解|调解|赔)",),
            ceiling,
        ),
        *(Topic(name, about, (cue,), answer) for name, (about, cue, answer) in rows.items()),
    )
