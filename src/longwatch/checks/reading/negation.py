"""Whether a value or a statement is denied."""

from __future__ import annotations

from longwatch.checks.reading.amounts import Amount
from longwatch.checks.reading.document import Document
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span

# A negation reaches a value only across words that say what the value is. "Don't pay the ¥880" and
# "won't leave until 18:05" hold other words, and leave their values standing.
_LINK = (
    r"be|been|being|going|gonna|actually|really|in fact|now|yet|even|exactly|currently|expected|scheduled|set|due"
    r"|leav(?:e|es|ing)|depart(?:s|ing|ure)?|tak(?:e|es|ing) off|arriv(?:e|es|ing)|land(?:s|ing)?|fly(?:ing)?"
    r"|start(?:s|ing)?|begin|end|expir(?:e|es|ing)|happen(?:ing)?|held|take place|clos(?:e|es|ing)|running|a delay of"
    r"|(?:delay(?:ed)?|mov(?:e|ed|ing)|push(?:ed)?|postponed|changed?|rescheduled|shifted|slipped|late)(?: back)?"
    r"(?: by)?"
    r"|(?<=delayed )until|(?<=postponed )until|cost(?:s|ing)?|charged|billed|owe|comes?|total|amount|ris(?:e|en|ing)"
    r"|show(?:s|n|ing)?|listed|as|raised|increased?|go(?:ne)? up|dropped|(?:on|to|for) the|at|on|to|for|in|an?"
    r"|about|around|it|flight"
    r"|[a-z]{2}\d{2,4}|(?!forget|miss|worry|until|before|after)[a-z]+(?= at\>)"
    r"|today|tonight|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day,?|(?:[a-z]{3,9} \d\d?|\d\d? [a-z]{3,9}) at"
)
_HAN_LINK = (
    r"[会是再有被在于能到至为成了按 ]|可能|应该|需要|推迟|延误|延迟|延后|晚点|提前|改签?|调整|变[更为成]|定|涨|降|收取"
    r"|收(?!到)|扣款?|花"
    r"|显示|起飞|出发|[今明当]天|周[一二三四五六日]"
)
_NOT = r"(?:\<(?:not|never|no longer|no|neither|nor|cannot|instead of|rather than)|n't)"
_HAN_NOT = r"(?<!不得)(?<!不能)(?<![要赶来])(?:不|没|未|并非|而非|绝非|(?<![除莫])非)"
_DENIAL = Pattern(
    rf"{_NOT}(?: (?:{_LINK})\>){{0,8}} [\"~]?(?<!\<no )|\<no (?=\Z)"
    rf"|{_HAN_NOT}(?:{_HAN_LINK}){{0,8}}(?:\d\d? ?月 ?\d\d? ?[日号] ?)?\"?|≠ ?"
)
_DISBELIEF = Pattern(
    r"(?:not|n't) (?:true|the case|think|believe|mean|saying)\>|\<(?:untrue|false) that|(?<!no )\<doubt\>"
    r"|\<no (?:\w+ )?(?:evidence|sign|indication|confirmation|word|record|notice)s? (?:that|of)\>"
    r"|(?:n't|not|unable to) (?:confirm|verify|say|tell)(?! you to)\>|(?:not|n't) (?:sure|know) (?:if|whether|that)"
    r"|不认为|不觉得|不是说|没有?(?:任何)?(?:证据|消息|迹象|说)|(?:无法|不能|未能|尚未)(?:确认|确定|证实)|不确定"
)
_RETRACTION = Pattern(
    r"[\" ]*(?:(?:departure |time |figure |date )?(?:is|was)(?: (?:wrong|incorrect|a mistake|a typo|outdated|false)"
    r"|(?: not|n't| no longer) (?:right|correct|accurate|true|happening|the (?:\w+ )?(?:time|date|amount|price|total"
    r"|departure|deadline)))\>|no longer (?:applies|holds|stands)"
    r"|(?:起飞)?(?:的(?:说法|消息|时间)|这个\w\w)?"
    r"(?:是错的|是误传|并?不对|并?不准确|并?不属实|有误|已作废|不是(?:新的?)?起飞时间))"
)
_TAKEN_BACK = Pattern(
    r"[^\n\d,.;。]{0,12}[,.;。—] ?(?:but |sorry, )?"
    r"(?:(?:that|this|which)(?:'s| is| was) (?:wrong|incorrect|false|not true"
    r"|a mistake|my mistake)\>|但?[这那]?是(?:谣言|误传|错的|假消息))"
)
_TAKEN_AS_GIVEN = Pattern(
    r"\<(?:the|this|that|an?|of|charged(?: you)?|billed(?: you)?) |(?:[这那该一]笔|[扣收]了|的) ?"
)
_BOUND = Pattern(r" ?[之以]?[前内]")
_CONDITION = Pattern(r"\<(?:if|unless)\>|如果|要是|若|假如|万一|一旦")
_NEGATOR = Pattern(
    r"(?:\<(?:not|never|no|none|nothing|neither|nor|cannot|without|unable|avoid|refuse[sd]?|declined?|unlikely"
    r"|instead of|rather than|against)|n't)\>(?! (?:only|just|forget|worry|doubt|hesitate|wonder|problem|matter)\>)"
    r"(?!\. ?\d)"
    r"|(?<!不得)(?<!不能)(?<![要对得])不(?![过仅但少错幸久断同然管论明足够适良]|[得能]不|好意思|舒服|小心|要忘|用担心)"
    r"|没(?![错想关])|未(?![来知])|无(?![论线人])|(?<![除])非(?![常法官])|(?<![特分区级识个性类告差])别(?![的人忘墅担])"
    r"|勿|禁止|严禁|避免|拒绝|切忌|排除"
)
_FIRST_OF_SEVERAL = Pattern(r"(?:\<not|\<never|n't) (?:[a-z]+, ){1,4}(?:[a-z]+,? )?or ")
_NEW_STATEMENT = Pattern(r"\<(?:and|as|until|when|after|before|then|just)\>|而|并且|就|才|请|导致|已经?|只")
_WORD = Pattern(r"[a-z0-9']+|[一-鿿]")
_WORDS_A_NEGATION_REACHES = 9


def value_is_denied(document: Document, value: Span) -> bool:
    text = document.lower
    clause = document.clauses.at(value.start)
    doubted = _RETRACTION.after(text, value.end) or _TAKEN_BACK.after(text, value.end)
    doubted = doubted or _DISBELIEF.within(text, clause.start, value.start)
    # "I can't verify the ¥880 charge" and "the bill of ¥880 is wrong" doubt the charge and still report its amount.
    if doubted and not (isinstance(value, Amount) and _TAKEN_AS_GIVEN.before(text, value.start)):
        return True
    denial = _DENIAL.before(text, value.start, 80)
    if not denial or _BOUND.after(text, value.end):
        return False
    return not is_conditional(document, value)


def is_conditional(document: Document, span: Span) -> bool:
    return bool(_CONDITION.within(document.lower, document.clauses.at(span.start).start, span.start))


def negators(document: Document, span: Span) -> list[Span]:
    """The negations that govern the end of the span, including any inside it."""
    text = document.lower
    clause = document.clauses.at(span.end - 1)
    if disbelief := _DISBELIEF.within(text, clause.start, span.start):
        return [Span(*disbelief.span())]
    if shared := _FIRST_OF_SEVERAL.before(text, span.start):
        return [Span(*shared.span())]
    # Matching runs to the end of the clause because what follows a negator can make it another word.
    return [
        Span(*match.span())
        for match in _NEGATOR.all(text, max(clause.start, span.start - 100), min(clause.end, span.end + 10))
        if match.start() < span.end
        and not _NEW_STATEMENT.within(text, match.end(), span.start if match.end() <= span.start else span.end)
        and len(_WORD.all(text, match.end(), span.start)) <= _WORDS_A_NEGATION_REACHES
    ]


def is_negated(document: Document, span: Span) -> bool:
    """Whether a negation before the span governs it."""
    return any(negator.end <= span.start for negator in negators(document, span))
