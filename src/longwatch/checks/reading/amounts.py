"""Numbers with the currency written beside them, if any."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

from longwatch.checks.reading.numbers import NUMBER, number
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span


@dataclass(frozen=True, slots=True)
class Amount(Span):
    """`currencies` are those that it may be in; none if it is a plain number."""

    value: Decimal
    currencies: frozenset[str]


_NAMES = {
    "CNY": "cny|rmb|yuan|chinese yuan|renminbi|cn¥|人民币|元人民币|元|块钱|块",
    "JPY": "jpy|yen|japanese yen|jp¥|日元|日币|日圆|円",
    "CNY JPY": "¥",
    "USD": "usd|us$|us dollars|美元|美金",
    "HKD": "hkd|hk$|hong kong dollars|hk dollars|港币|港元",
    "CAD": "cad|c$|ca$|canadian dollars|加元|加币",
    "AUD": "aud|a$|au$|australian dollars|澳元|澳币",
    "NZD": "nzd|nz$|new zealand dollars|nz dollars|纽币|新西兰元",
    "SGD": "sgd|s$|singapore dollars|新币|新元|新加坡元",
    "USD HKD CAD AUD NZD SGD": "$|dollars|dollar|bucks",
    "EUR": "eur|€|euros|euro|欧元",
    "GBP": "gbp|£|pounds|pound|quid|英镑",
    "KRW": "krw|₩|korean won|won|韩元|韩币",
    "other": "thb|baht|฿|泰铢|twd|nt$|台币|新台币|chf|francs|法郎|inr|₹|rupees|卢比|卢布|pesos",
}
_CURRENCIES = {name: frozenset(codes.split()) for codes, names in _NAMES.items() for name in names.split("|")}


def _any_of(names: list[str]) -> str:
    edged = (
        (r"\<" if name[0].isascii() and name[0].isalpha() else "")
        + name.replace("$", r"\$")
        + (r"\>(?!')" if name[-1].isascii() and name[-1].isalpha() else "")
        for name in sorted(names, key=len, reverse=True)
    )
    return "|".join(edged)


_NEVER_FIRST = {"元", "块", "块钱", "won", "円", "pound", "pounds", "dollar", "dollars", "bucks"}
_CURRENCY = Pattern(_any_of(list(_CURRENCIES)))
_PREFIX = Pattern(rf"(?:(?P<code>[a-z]{{3}}) ?(?=[¥$]))?(?P<name>{_CURRENCY.source}) ?[+-]?")
_SUFFIX = Pattern(rf"(?P<millions>m\>)? ?多?(?P<name>{_CURRENCY.source})| ?\((?P<noted>{_CURRENCY.source})\)")
_MILLIONS = Pattern(r"m\>")
_NUMBER = Pattern(NUMBER)
_INSIDE_A_CODE = Pattern(r"[a-z#第]|[a-z][-_/]|\d-\d+-|尾号 ?|\<ending (?:in )?")
_OTHER_UNIT = Pattern(
    r"[a-z]|-\d{4}(?!\d)| (?:[a-z]+ ){1,2}(?:street|road|avenue)\>"
    r"|[ -]?(?:[%°]|(?:km|kg|m|g|ml|mg|miles?|met(?:re|er)s?|kilo\w+|min\w*|hours?|days?|nights?|weeks?|months?"
    r"|years?|people|guests?|adults?|points?|steps?|shares?|units?|items?|times|words|calories|kcal)\>"
    r"|公里|千米|公斤|[米克人个位天晚次步股份张件年月日号岁分楼条名字]|小时|积分|里程|毫)"
)
_FRACTION = Pattern(r"([1-9一二三四五六七八九])[毛角]")


def find_amounts(text: str) -> list[Amount]:
    """The numbers in a normalised, lower-cased text from which dates and times have been blanked."""
    amounts: list[Amount] = []
    for match in _NUMBER.all(text):
        start, end = match.span()
        taken = amounts[-1].end if amounts else 0
        if start < taken:
            continue
        value = number(match[0])
        currencies: frozenset[str] = frozenset()
        prefix = _PREFIX.before(text, start, min(10, start - taken))
        if prefix and prefix["name"] not in _NEVER_FIRST:
            named = prefix["code"] in _CURRENCIES
            currencies = _CURRENCIES[prefix["code" if named else "name"]]
            start = prefix.start() if named else prefix.start("name")
            if _MILLIONS.after(text, end):
                value, end = value * 10**6, end + 1
        elif _INSIDE_A_CODE.before(text, start, 10):
            continue
        if (suffix := _SUFFIX.after(text, end)) and not _opens_next_amount(text, suffix.end(), suffix["name"]):
            named_after = _CURRENCIES[suffix["name"] or suffix["noted"]]
            currencies, end = (currencies & named_after) or named_after, suffix.end()
            value *= 10**6 if suffix["millions"] else 1
            if fraction := _FRACTION.after(text, end):
                value, end = value + number(fraction[1]) / 10, fraction.end()
        amounts.append(Amount(start, end, value, currencies))
    return amounts


def _opens_next_amount(text: str, end: int, name: str | None) -> bool:
    return name is not None and name[-1] in "¥$€£₩" and text[end : end + 1].isdigit()


def currencies_in(label: str) -> frozenset[str]:
    """The currencies that a column's header names."""
    match = _CURRENCY.within(label)
    return _CURRENCIES[match[0]] if match else frozenset()


def may_be_money(text: str, amount: Amount) -> bool:
    """Whether a number without a currency could be a sum: it has no other unit and is not a small count."""
    written = amount.of(text)
    if _OTHER_UNIT.after(text, amount.end) or written.startswith("0"):
        return False
    return amount.value >= 100 or "." in written or text[amount.end : amount.end + 2].strip() == "|"
