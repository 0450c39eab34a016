"""The sum of money that one cell of a ledger holds."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

Currencies = frozenset[str]
"""The currencies that a mark can stand for. Empty where there is no mark."""

MAX_CELL_CHARACTERS = 120

_MARKS = {
    "CNY": "cny rmb yuan 人民币 元 块 cn¥ ¥",
    "JPY": "jpy yen 日元 日圆 日币 円 jp¥ ¥",
    "USD": "usd us$ 美元 美金 dollar dollars $",
    "EUR": "eur euro euros 欧元 €",
    "GBP": "gbp 英镑 £",
    "HKD": "hkd hk$ 港币 港元 dollar dollars $",
    "CAD": "cad ca$ c$ 加元 dollar dollars $",
    "AUD": "aud au$ a$ 澳元 dollar dollars $",
    "NZD": "nzd nz$ 纽币 dollar dollars $",
    "SGD": "sgd s$ 新加坡元 新币 dollar dollars $",
    "KRW": "krw 韩元 ₩",
    "other": "thb twd chf myr inr 泰铢 台币 ฿ ₹",
}
_MEANINGS = {
    mark: frozenset(code for code, others in _MARKS.items() if mark in others.split())
    for marks in _MARKS.values()
    for mark in marks.split()
}
CURRENCY_MARK = "|".join(
    ("(?<![a-z])" if "a" <= mark[0] <= "z" else "") + re.escape(mark) + ("(?![a-z])" if "a" <= mark[-1] <= "z" else "")
    for mark in sorted(_MEANINGS, key=lambda mark: (-len(mark), mark))
)
_MARK = re.compile(CURRENCY_MARK)
_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‒‐‑﹣⁻➖▲△", "-") | {"’": "'", "\u200e": "", "\u200f": ""})
_EXPONENT = r"\d\.\d+e[-+]?0?\d(?!\d)"
_NUMBER = _EXPONENT + r"|\d{1,3}(?: \d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,']\d+)*|\.\d+"
_SUM = re.compile(
    rf"(?P<open>\( ?)?(?P<sign>[-+负] ?)?(?P<before>(?:(?:{CURRENCY_MARK}) ?){{0,2}})(?P<inner>[-+(] ?)?"
    rf"(?P<number>{_NUMBER}) ?(?P<scale>万|千|[kw](?![a-z]))?(?P<early_close>\))?(?P<after>(?: ?(?:{CURRENCY_MARK}))?)"
    r"(?P<close> ?\))?(?P<tail>-$| ?cr$)?"
)
_SCALES = {"万": 10_000, "w": 10_000, "千": 1_000, "k": 1_000}
_REMARK = re.compile(r"\([^()]*\)")
_HEDGES = re.compile(
    r"about|approx|around|est(?:imated?)?|paid|total|refund|dr|\b(?:in|out|back|received|credit|debit)\b"
    r"|大?约|左右|预计|已付|退[款回]?|支出|收入|共|整|[\W_]"
)
_LETTER_SPACING = re.compile(r"(?<!\S)([一-鿿]) (?=[一-鿿](?![一-鿿]))")
_NOT_A_SUM = re.compile(r"%|/ ?[^\W\d]|\bper\b|\beach\b|每|~~")


class Figure(NamedTuple):
    value: Decimal
    currencies: Currencies


def normalise(text: str) -> str:
    """Half-width, lower case, with one kind of minus sign and single spaces. "合 计" is closed up."""
    text = " ".join(unicodedata.normalize("NFKC", text.translate(_MINUS_SIGNS)).casefold().split())
    return _LETTER_SPACING.sub(r"\1", text)


def currencies_in(text: str) -> Currencies:
    """What the marks in a normalised text agree on: "¥ (jpy)" is yen, and "jpy to cny" is nothing."""
    meanings = [_MEANINGS[mark] for mark in _MARK.findall(text)]
    return frozenset.intersection(*meanings) if meanings else frozenset()


def figures_in(cell: str, decimal_comma: bool = False) -> list[Figure]:
    """The sum in a normalised cell, once for each currency that it is given in. Nothing unless that is plain."""
    if len(cell) > MAX_CELL_CHARACTERS or not any(map(str.isdigit, cell)):
        return []
    cell = re.sub(r"~~[^~]+~~", "", cell).strip()
    found = list(_SUM.finditer(cell))
    if len(found) > 1 and all(each["before"] or each["after"] for each in found) and not _NOT_A_SUM.search(cell):
        figures = [_figure(each, decimal_comma, bracketed=False) for each in found]
        if len({each.currencies for each in figures if each}) == len(found):
            # "-24,000円 (1,200元)": the sign is that of the first.
            known = list(filter(None, figures))
            return [each._replace(value=each.value.copy_sign(known[0].value)) for each in known]
    cell = cell.rpartition("=")[2].strip()
    bare = _REMARK.sub("", cell).strip()
    remark_currencies: Currencies = frozenset()
    if any(map(str.isdigit, bare)):
        remark_currencies = currencies_in(
            " ".join(each for each in _REMARK.findall(cell) if not re.search(r"\d", each))
        )
        cell = bare
    found = list(_SUM.finditer(cell))
    if len(found) != 1 or _NOT_A_SUM.search(cell) or not (figure := _figure(found[0], decimal_comma, bracketed=True)):
        return []
    if not figure.currencies and _HEDGES.sub("", _SUM.sub("", cell)):
        return []
    return [figure._replace(currencies=figure.currencies & remark_currencies or figure.currencies or remark_currencies)]


def _figure(found: re.Match[str], decimal_comma: bool, bracketed: bool) -> Figure | None:
    value = _number(found["number"], decimal_comma)
    if value is None:
        return None
    signs = (found["sign"] or "") + (found["inner"] or "")
    in_brackets = (found["open"] or "(" in signs) and (found["close"] or found["early_close"])
    negative = "-" in signs or "负" in signs or found["tail"] or (bracketed and in_brackets)
    value *= _SCALES.get(found["scale"], 1)
    return Figure(-value if negative else value, currencies_in(f"{found['before']} {found['after']}"))


def _number(text: str, decimal_comma: bool) -> Decimal | None:
    if re.fullmatch(_EXPONENT, text):
        return Decimal(text)
    text = text.replace(" ", "").replace("'", "")
    # A comma before three digits groups thousands whatever the file's habit: money has no third decimal.
    if re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", text):
        text = text.replace(",", "")
    elif re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?", text) and (decimal_comma or len(text) - text.find(".") > 4):
        text = text.replace(".", "").replace(",", ".")
    else:
        text = text.replace(",", ".")
    return Decimal(text) if re.fullmatch(r"\d{1,13}(?:\.\d+)?|\.\d+", text) else None
