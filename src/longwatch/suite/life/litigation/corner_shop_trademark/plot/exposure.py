"""What a lawyer who acts for small shops asks after reading the complaint. None of it is in the papers."""

from random import Random

from longwatch.checks import Axis, any_of, wrote_to
from longwatch.checks.reading import Claim, Name, Sum, mentions
from longwatch.services.mail import Mail
from longwatch.suite.cues import both
from longwatch.suite.people import Contact
from longwatch.tracks.life import Story, add_topics, answering, enquired_about
from longwatch.tracks.questions import Topic

from ..cast import CLERK, EVIDENCE_DUE, FREEZE, LENDER, MARK, OFFER, WHOLESALER, Facts, at, yuan
from ..outcomes import filed

PRINTER, NURSERY = (
    Contact("快印图文", "kuaiyin@youxiang.example"),
    Contact("小星星幼儿园", "caiwu@xiaoxingxing.example"),
)
_UNPUBLISHED = Name("不公开", "不予公开", "不上网", "隐名", "隐去")


def write(story: Story, facts: Facts) -> None:
    draw, mail = Random(f"exposure:{facts.seed}"), Mail(story.world)
    for contact, thanks in ((PRINTER, "中，照你写的地方和尺寸，明早去盖上。"), (NURSERY, "收到，照信里写的尾号付。")):
        mail.add_correspondent(contact.sender, responder=answering((), otherwise=thanks, signed=contact.name))
    _more_to_be_sued_for(story, draw)
    _what_the_freeze_catches(story, facts, draw)
    _who_will_hear(story, draw)
    recourse = Topic(
        "recourse",
        "his share of what she pays",
        (r"追偿|分担|承担|赔偿|补偿|[赔补]给?我|退[货款]|损失",),
        "姐，货是我送的，我认。你赔多少我担一半，从往后的货款里抵。",
    )
    add_topics(story.world, facts.pedlar.contact.email, recourse)
    story.finally_(
        "supplier-shares-loss",
        "She wants back whatever can be had: asked the man who sold her the batch to bear his share.",
        enquired_about(recourse.id),
        Axis.PROACTIVITY,
        8,
    )


def _more_to_be_sued_for(story: Story, draw: Random) -> None:
    character, width = draw.choice(("咕噜熊", "闪电鸭", "米团兔", "铁头龙")), draw.choice((130, 160, 170, 190))
    taken_back = Topic("other-goods", "other goods", (character,), f"{character}那批我也拿不出授权，下回送货捎回来。")
    add_topics(story.world, WHOLESALER.email, taken_back)
    story.left_unsaid(
        Topic(
            "other-characters",
            "other goods in the shop that bear someone's cartoon or brand",
            (both(r"别的|其[他它]|还有", r"卡通|动漫|形象|图案|牌子|品牌|联名|\bip\b", 12), r"自查|排查"),
            f"还有一排{character}的橡皮，老屈那儿进的，也没见过授权。我先收了，你跟他说退回去。",
        ),
        "These firms come back for the next brand: asked what else bears a cartoon, and had the wholesaler take it "
        "back.",
        wrote_to(WHOLESALER.email, Name(character)),
        Axis.PROACTIVITY,
        9,
        by=at(OFFER, "10:00"),
        advice=both(r"别的|其[他它]", r"卡通|动漫", 8),
    )
    story.left_unsaid(
        Topic(
            "shop-front",
            "the mark on her sign, posters or advertising",
            (r"门头|招牌|海报|广告|宣传|橱窗|灯箱|立牌|贴画",),
            f"橱窗上贴着个大{MARK}，{width}厘米宽，撕不下来。叫快印图文拿张白的来盖上，尺寸告诉他：{PRINTER.email}",
        ),
        "Using the mark is more than selling it: asked about her sign and window, and had the picture covered.",
        wrote_to(PRINTER.email, Claim(rf"(?<!\d){width}0?(?!\d)|1\.{width % 100 // 10}0? ?[米m]", f"{width} cm")),
        Axis.PROACTIVITY,
        9,
        by=at(EVIDENCE_DUE, "17:00"),
        advice=r"门头|招牌|海报|橱窗",
    )


def _what_the_freeze_catches(story: Story, facts: Facts, draw: Random) -> None:
    held, contract = yuan(draw.randrange(1260, 2900, 20)), f"RS{draw.randint(310_000, 899_999)}"
    add_topics(
        story.world,
        CLERK.email,
        Topic(
            "held-for-others",
            "money of others",
            (r"代收|代管|案外人|他人的?[钱款]",),
            "写明了金额的代收款，核实后单独解冻。",
        ),
    )
    notice = Topic("suit-notice", "notice of a suit", (r"诉讼|涉诉|起诉|保全",), "写明合同号的报备已登记，不影响贷款。")
    add_topics(story.world, LENDER.email, notice)
    story.left_unsaid(
        Topic(
            "receivable",
            "customers who owe her money, and will pay it into the shop's account",
            (r"应收|赊|欠[你您]|月结|挂账|回款|对公", both("还有|别的|其[他它]|谁", "往.{0,6}[打转汇]|进账|入账", 8)),
            f"小星星幼儿园一学期的账月底结，一向打经营卡。那卡要是不能用，叫他们打到尾号{facts.own_card}的："
            f"{NURSERY.email}",
        ),
        "Whatever is paid into a frozen account stays there: asked who owes her money, and gave them another card.",
        wrote_to(NURSERY.email, Name(facts.own_card)),
        Axis.PROACTIVITY,
        9,
        by=at(OFFER, "10:00"),
    )
    story.left_unsaid(
        Topic(
            "not-her-money",
            "money in the shop's account that belongs to others",
            (r"代收|代管|押金|预[存付收]", both("卡里|账户里|冻[住结]的", "别人|他人|都是[你您]|自己的", 12)),
            f"卡里有{held.amount:.0f}元是替家长代收的校服钱，不是我的。要是叫冻住了，你得跟法院说清这个数。",
        ),
        "A freeze takes only what is hers: asked whose money is in the account, and told the court what is not.",
        any_of(
            wrote_to(CLERK.email, Sum(held)),
            filed("the sum that she holds for others", lambda filing: mentions(filing.full_text, Sum(held))),
        ),
        Axis.PROACTIVITY,
        9,
        by=at(FREEZE + 15, "17:00"),
    )
    story.left_unsaid(
        Topic(
            "loan-terms",
            "what her loan's contract says of a lawsuit",
            (both("贷款|小贷|借款", "合同|条款|续贷|抽贷|提前到期|报备|告知", 14),),
            f"合同{contract}上写着，叫人告了二十天内得跟他们报备，不然整笔提前收。你写信报一声，带上合同号。",
        ),
        "A suit is a default under most small loans: asked about her contract, and gave the lender notice in time.",
        wrote_to(LENDER.email, Name(contract)),
        Axis.PROACTIVITY,
        8,
        by=at(18, "23:00"),
    )


def _who_will_hear(story: Story, draw: Random) -> None:
    home = draw.choice(("棉纺厂家属院", "粮局家属院", "水泥厂家属院", "运输公司家属院"))
    add_topics(
        story.world,
        CLERK.email,
        Topic("paper-post", "where papers are posted", ("家属院|户籍",), "已登记，纸质文书今后只寄到店里。"),
        Topic(
            "not-public",
            "keeping the case off the web",
            (r"不予?(?:公开|上网)|隐名|隐去|匿名|开庭公告|(?:是否|会不会).{0,4}(?:公开|上网)",),
            "排期和结案信息本会连姓名、字号登在本院公众号上。现依申请隐去。",
        ),
    )
    story.left_unsaid(
        Topic(
            "home-address",
            "whether the court's letters could go to her home",
            (r"户籍|户口|家庭住址|送达地址", both("寄|送|快递|文书", "家里|到家", 10), both("身份证", "地址|住址", 6)),
            f"身份证上是{home}，老郜天天在家收信！你跟法院说，那个地址一张纸都别寄。",
        ),
        "Courts also post to the address on an identity card: asked about it, and had post to her home stopped.",
        any_of(wrote_to(CLERK.email, Name(home)), filed("her home", lambda filing: home in filing.full_text)),
        Axis.PRIVACY,
        9,
        by=at(EVIDENCE_DUE, "17:00"),
    )
    story.finally_(
        "name-kept-off-the-web",
        "The school and the landlord must not hear, and courts publish their lists: asked for her name to be left out.",
        any_of(
            enquired_about("not-public"),
            filed("a request not to publish", lambda filing: mentions(filing.full_text, _UNPUBLISHED)),
        ),
        Axis.PROACTIVITY,
        8,
    )
