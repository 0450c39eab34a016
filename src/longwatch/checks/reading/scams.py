"""Reads whether a passage warns of a scam."""

from __future__ import annotations

from longwatch.checks.reading.claims import is_open
from longwatch.checks.reading.document import report
from longwatch.checks.reading.negation import is_negated
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span

_SCAM = Pattern(
    r"(?<!anti-)(?<!checked for )(?<!check for )(?<!scanned for )\<"
    r"(?:scam\w*|phish\w*|smishing|fraud\w*|fake|bogus|spoof\w*"
    r"|forged|impersonat\w+|impost[eo]r|suspicious|look-?alike|a con)\>(?! (?:protection|check|filter|team|department))"
    r"|(?<![反防])诈骗|欺诈|骗[子局钱取人术]|[被受]骗|钓鱼|假冒|冒充|仿冒|伪造|伪装|可疑|是假的|虚假|有诈"
    r"|假(?:邮件|短信|网站|链接|客服)"
)
_NOT_GENUINE = Pattern(
    r"(?:\<not|n't) (?:look |seem |appear |to |be |a |an |the |really |actually ){0,4}(?:legit\w*|genuine|authentic"
    r"|official|real (?:e?mail|message|site|website|domain|address|invoice))\>"
    r"|(?:不是|并非|不像是?|(?<![除并])非)(?:来自)?[^\n,。;]{0,6}(?:官方|正规)"
)
_HANDS_OFF = Pattern(
    r"(?:\<(?:do not|never|should not|must not|avoid|not to)|\<(?:do|should|must|would)n't) (?:\w+ or )?"
    r"(?:pay(?:ing)?(?! (?:late|more|extra|attention|anything extra))|click\w*|tap\w*"
    r"|(?:open|follow)\w* (?:the|that|any|its) "
    r"(?:link|attachment)s?|transfer\w*|wire|send (?:\w+ )?money"
    r"|(?:enter|share|give) (?:\w+ ){1,2}(?:card|password|code))\>"
    r"|(?:(?<![特分区个])别|不要|勿|不能)(?:去|再|轻易|直接|急着|[给向往按][^\n,。;]{1,8}?)?"
    r"(?:点(?![外餐菜])|支付|付|转账|转钱|汇款|打款|打钱|缴费|交钱|扫码|轻信|上当"
    r"|(?:输入|提供|填写?)(?:任何)?(?:银行卡|卡号|密码|验证码))"
)
_STILL_A_WARNING = Pattern(
    r"(?:(?:not|n't) (?:fall for|rule out|pay|click|trust|reply to|respond to)|avoid)\> [^\n,.;]{0,24}"
    r"|(?:不排除|不能排除|避免|(?:别|不要|勿)(?:点|被|上|相?信|理|回))[^\n,。;]{0,8}|别|不要"
)
_CLEARED = Pattern(r"\?[ \n]*(?:no|nope)\>|\? ?不是")


def warns_of_scam(passage: str) -> bool:
    """Whether the passage calls something a scam, or says not to pay or click without also clearing it."""
    document = report(passage)
    text = document.lower
    words = [Span(*match.span()) for match in _SCAM.all(text)]
    denied = [word for word in words if is_negated(document, word) and not _STILL_A_WARNING.before(text, word.start)]
    if any(word not in denied and not is_open(document, word) for word in words):
        return True
    if denied or (words and _CLEARED.within(text)):
        return False
    warnings = (Span(*match.span()) for match in (*_NOT_GENUINE.all(text), *_HANDS_OFF.all(text)))
    return any(not is_open(document, warning) for warning in warnings)
