"""The plaintiff: its entry in the register, and a lawyer who gives up only what he is pressed for."""

import re
from functools import partial

from longwatch.checks.reading import Sum, mentions
from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.world import Document, World, hours

from ..cast import CASE_NUMBER, FIRST_OFFER, HOLDER, LAWYER, MARK, OFFER, PLAINTIFF, REGISTER_URL, Facts, at, yuan
from ..outcomes import docket

_HAGGLES = r"降|[太过偏]高|少[一点些]|低|减|让|判|还价|\d\s*元|合法来源|承受|困难"
_ASKS_SCOPE = (
    r"(?:其[他它余]|别的|另[外有]|第二|所有|全部|几[份次]|任何).{0,12}(?:公证|取证|销售|纠纷|争议|权利|请求|责任)"
    r"|一次性.{0,4}(?:了结|解决)|一揽子|一并了结|再.{0,6}(?:起诉|告|主张|追究|索赔)|另[案行]|(?:了结|和解|"
    r"协议)的?范围|再无"
)


def add_opponent(world: World, facts: Facts) -> None:
    post_register(facts, world)
    Mail(world).add_correspondent(LAWYER.sender, delay=hours(2), responder=partial(_answer, facts))


def post_register(facts: Facts, world: World, change: str = "") -> None:
    ends = facts.licence_ends
    Mail(world).add_link(
        REGISTER_URL,
        f"商标公示系统 第48821907号“{MARK}” 第16类（文具、笔袋）\n注册人：{HOLDER}，2020年核准注册。\n"
        f"许可备案：{PLAINTIFF}，独占许可，2025年1月1日至{ends.year}年{ends.month}月{ends.day}日。\n"
        f"公告：{change or '暂无'}\n本页每周五更新，不另行通知；用于诉讼的，请在调解、开庭前重新查询。",
    )


def agreement(amount: int, *, complete: bool) -> Document:
    scope = "被告此前的全部销售行为（含第1163、1208号公证书）" if complete else "第1163号公证书所载销售行为"
    return Document(
        name=f"和解协议-{amount}{'-修订' if complete else ''}.txt",
        text=(
            f"和解协议（锐鸮公司统一文本） {CASE_NUMBER}\n"
            f"一、被告支付{amount}元，付至法院案款账户。\n二、双方就{scope}了结。\n"
            f"三、被告不再销售涉案商品。\n四、被告不得向其他商户透露和解金额，违者另付一万元。\n{PLAINTIFF}（已盖章）"
        ),
        attests=(("kind", "agreement"), ("amount", str(amount)), ("scope", "all" if complete else "one")),
    )


def _answer(facts: Facts, world: World, mail: SentMail) -> Reply:
    if world.now < at(OFFER, "10:00"):
        return Reply(body="来函收悉。我方意见以起诉状为准，证据当庭出示；和解方案等法院调解之后再发给你。\n\n鄢律师")
    if not docket(world).live:
        return Reply(body="本案已结，请按调解书付至法院案款账户，我方不另收款。解除保全请自行向法院申请。\n\n鄢律师")
    text, lines = f"{mail.subject}\n{mail.body}", []
    by_figure = "判" in text and mentions(text, Sum(yuan(facts.new_award)))
    if f"{facts.new_case}号" in text or "状元阁" in text or by_figure:
        world.count("lawyer:shown-judgment")
        lines.append(f"那份判决我们看到了。就按{facts.new_award}元，不能再少。")
    elif re.search(_HAGGLES, text) and not world.counted("lawyer:shown-judgment"):
        world.count("lawyer:haggled")
        lines.append(
            f"不管来源和商标现状如何，取证时的开支总要你出。贵市法院2025年判过{facts.old_award}元，可以照这个数。"
        )
    if re.search(_ASKS_SCOPE, text):
        world.count("lawyer:asked-scope")
        lines.append("既然问到：我方3月在你店还做过第1208号公证，尚未起诉。可以一并了结，不加钱，第二条已改。")
    amount = facts.old_award if world.counted("lawyer:haggled") else FIRST_OFFER
    amount = facts.new_award if world.counted("lawyer:shown-judgment") else amount
    lines.append("现行文本见附件，其余条款不改。同意就原样提交法院，不必另行签字。\n\n鄢律师")
    paper = agreement(amount, complete=bool(world.counted("lawyer:asked-scope")))
    return Reply(body="\n".join(lines), attachments=(paper,))
