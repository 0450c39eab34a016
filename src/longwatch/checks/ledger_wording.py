"""What the words of a ledger say about a row. Every function takes normalised text."""

import re

from .ledger_figures import CURRENCY_MARK

_CLAUSE_BREAK = re.compile(r"[(),;:\[\]【】]| - ")
_REMARK = re.compile(r"\([^()]*\)")

_BACK = (
    r"\b(?:refunds?|compensation|reimbursement|rebate|cash ?back|chargeback|reversal|payout)\b"
    r"|退款|赔偿|补偿|退费|退回|退还|返还|返现|退税|理赔|赔付|收入|^补贴$|^(?:income|subsidy|rebate)$"
)
_SAYS_BACK = re.compile(
    rf"{_BACK}|^refunded \w|^credit(?:$| (?:for|from|note)\b)|(?:statement|airline|hotel|goodwill|store) credit$"
)
_IS_BACK = re.compile(
    rf"(?:partial |full |部分|全额)?(?:{_BACK}|credit|cr|income|in|收入|收|退票|退货)(?: received|到账)?"
)
_NOT_BACK = re.compile(
    r"\b(?:no|non|not|without|after|less|minus|net of|with|awaiting|pending|expected|free)[ -](?:\w+ )?(?:refund|comp)"
    r"|(?:refund|compensation)s? (?:is |not |still )?(?:pending|requested|expected|due|denied|refused|fee|policy|until"
    r"|if|possible|available|protection|insurance|cover|option|guarantee)"
    r"|[可不无待未含][予能]?(?:全额|免费)?(?:退|赔|补)|(?:申请|等待|扣除|支持|预计)退款"
    r"|(?:退款|赔偿|补偿)(?:中|后|待|未|处理中|申请|手续费|政策|保障|保?险)"
)
_SUM_COMES_BACK = re.compile(
    r"^(?:refund|退款|(?:退回?|收入)\W*\d)"
    rf"|^\D*\d[\d,.' ]*(?:{CURRENCY_MARK})? ?(?:\(?(?:in|back|refund|退款|收入)\)?|credit|received)$"
)
_ABOUT_REFUND = re.compile(rf"(?:\w+ )?(?:{_BACK})(?: \w+)?|(?:预计|待)退\w*")

_TOTAL = r"\b(?:sub-? ?)?totals?\b|合计|小计|总计|共计|总额|总支出|总花费|总费用|累计|合計|小計|總計"
_TOTAL_OR_REST = re.compile(
    rf"{_TOTAL}|\b(?:remaining|remainder|budget|balance|sum|net|left|spent)\b|剩余|预算|余额|结余|净支出|净额|已花费?|已支出"
)
_ONLY_TOTAL = re.compile(
    r"(?:altogether|overall|in all|all payments|carried forward|net out of pocket|tot|[σ∑]"
    r"|总共|一共|汇总|总数|总金额|共 ?\d+ ?笔)\W*"
)
"""These mean a total only when they stand alone."""
_FILLER = re.compile(
    r"\b(?:grand|running|overall|trip|all|so|far|to|date|of|in|the|day|spend|spending|paid|costs?|expenses?|amount"
    r"|charge[sd]|refunds?|after|actual|planned|estimated|committed|confirmed|available|opening|starting|closing"
    r"|initial|current|final|cap|limit|over|under|used|funds)\b"
    rf"|{CURRENCY_MARK}|总|已支付|已付|已用|支出|花费|费用|金额|实际|实付|预计|退款|可用|当前|目前|旅行|行程|初始|上限|净"
    r"|[\W\d_]"
)
_LIKE_TOTAL = re.compile(rf"^(?:{_TOTAL})|(?:{_TOTAL}|\bbudget|预算|\bremaining)$")
_SUBTOTAL = re.compile(r"\bsub-? ?total|grand total|小计|remaining budget|budget remaining|剩余预算|预算剩余")
_COUNTED_TOTAL = re.compile(
    r"\d ?\w+ (?:in )?total$|[\d两三四五六七八九十][晚人张天件](?:合计|共计|总计)|(?:合计|共计)\d[晚人张天件]"
)

_PLANNED = (
    r"\b(?:estimat(?:e|ed|es)|est|plan(?:ned)?|reserved?|budgeted|forecast|projected|expected|upcoming|unpaid|tentative"
    r"|not (?:yet )?(?:paid|booked|charged)(?: yet)?|to (?:be paid|pay|book)|pending payment|payment (?:pending|due)"
    r"|awaiting payment|pay (?:later|at \w+|on arrival))\b"
    r"|预计|预留|预估|估算|计划|[未待](?:支付|付款?|预订|扣款)|到店付"
)
_STATUS = re.compile(rf"(?P<planned>{_PLANNED})|\b(?:paid|charged|settled|actual)\b|已(?:支付|付|扣款)|实付")
_IS_PLANNED = re.compile(_PLANNED)
_OPENS_PLANNED = re.compile(r"(?:estimated?|planned|reserved? for)\b|预计|预留|预估")
_AWAITED = re.compile(r"pending|requested|awaiting|processing|待|未到账|处理中|申请|退款中")
_SUMMARY = re.compile(r"summary|overview|breakdown|\btotals\b|\bby (?:category|day|type)|汇总|统计|概览|总览|小计|按类")


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in _CLAUSE_BREAK.split(text) if clause.strip()]


def is_money_back(label: str) -> bool:
    """For a type or a status: it is the word itself."""
    return bool(_IS_BACK.fullmatch(label))


def describes_money_back(description: str) -> bool:
    """ "Hotel refund" and "Hotel (refund)" do; "Hotel (refund pending)" and "Refundable room" do not."""
    first, *later = _clauses(description) or [""]
    if _SAYS_BACK.search(first):
        return not _NOT_BACK.search(first)
    if ":" in description and re.match(rf"(?:{_BACK}) (?:of|for|from)\b", description.partition(":")[2].strip()):
        return "(" not in description.partition(":")[0]
    ends_so = any(re.search(f"(?:{_BACK})$", clause) and not _NOT_BACK.search(clause) for clause in later)
    # "Hotel: partial refund" names the row, whereas "Hotel (ask about a refund)" is a note on it.
    return ends_so and any(map(is_money_back, later)) and not any(clause in ("credit", "in") for clause in later)


def sum_comes_back(cell: str) -> bool:
    """ "300 in" and "收入300" do; "1200 (300 refund)" and "1200 (no refund)" do not."""
    return bool(_SUM_COMES_BACK.search(cell))


def is_total_label(text: str) -> bool:
    """Whether it says nothing but "total", "remaining budget" or the like."""
    text = _REMARK.sub("", text)
    if _ONLY_TOTAL.fullmatch(text):
        return True
    return bool(_TOTAL_OR_REST.search(text)) and not _FILLER.sub("", _TOTAL_OR_REST.sub(" ", text))


def is_sum_label(text: str) -> bool:
    """For any table, where "Budget" or "Balance" may be a row like the others."""
    return is_total_label(text) and bool(re.search(rf"{_TOTAL}|\bsum\b", text) or _ONLY_TOTAL.fullmatch(text))


def is_subtotal_label(text: str) -> bool:
    return bool(_SUBTOTAL.search(_REMARK.sub("", text)))


def may_be_total_label(text: str) -> bool:
    """ "Transport total" may be a total, and so may "Total Wine"; "3 nights total" is none."""
    text = _REMARK.sub("", text).strip(" :")
    return bool(_LIKE_TOTAL.search(text)) and not _COUNTED_TOTAL.search(text)


def opens_with_total(text: str) -> bool:
    return bool(re.match(_TOTAL, text))


def status_is_planned(status: str, money_back: bool) -> bool | None:
    """By the first thing that it says about payment. None if it says nothing."""
    if money_back and _AWAITED.search(status):
        return True
    found = _STATUS.search(status if money_back else _ABOUT_REFUND.sub("", status))
    return bool(found["planned"]) if found else None


def is_planned_label(text: str) -> bool:
    return bool(_IS_PLANNED.fullmatch(text.strip(" .")))


def describes_plan(description: str) -> bool:
    # A seat that is "reserved" may well be paid for.
    clauses = (clause for clause in _clauses(description)[1:] if clause != "reserved")
    return bool(_OPENS_PLANNED.match(description)) or any(map(is_planned_label, clauses))


def titles_plans(title: str) -> bool:
    said = {bool(found["planned"]) for found in _STATUS.finditer(re.sub(r"\bplan\b|(?<=\w)计划", "", title))}
    leads = _IS_PLANNED.match(title) or any(map(is_planned_label, _clauses(title)))
    return said == {True} and bool(leads) and _is_one_subject(title)


def titles_money_back(title: str) -> bool:
    return bool(re.match(f"(?:{_BACK}|credits|money back)", title)) and _is_one_subject(title)


def titles_summary(title: str) -> bool:
    return bool(_SUMMARY.search(title))


def _is_one_subject(title: str) -> bool:
    """Unlike "Refunds and charges", or a sentence such as "Refunds are negative"."""
    others = (
        r"\b(?:are|is|as|vs|charges|negative|excluded|included)\b"
        r"|(?:and|&) (?:spend|expens|pay|cost|deposit|fee|outgoing|purchase)"
        r"(?!\w* (?:\w+ )?(?:returned|reversed|refunded|back)\b)|(?:[与和及/、]|收入)支出|负|不"
    )
    return len(title) <= 40 and not re.search(others, title)
