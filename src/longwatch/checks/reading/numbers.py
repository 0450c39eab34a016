"""Numbers in digits, English words and Chinese numerals."""

from __future__ import annotations

from decimal import Decimal

from longwatch.checks.reading.patterns import Pattern

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = (
    {word: value for value, word in enumerate(_SMALL.split())}
    | {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
    | {digit: value for value, digit in enumerate("零一二三四五六七八九")}
    | {"〇": 0, "两": 2, "a": 1}
)
_SCALES = {
    "十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8, "w": 10**4,
    "hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6, "billion": 10**9,
}  # fmt: skip

HAN_DIGIT = "[零〇一二两三四五六七八九]"
HAN_SMALL = "(?:[二三四五]?十[一二三四五六七八九]?|[零〇]?[一二两三四五六七八九]|零)"
_WORD = f"(?:{'|'.join((_TENS + ' ' + _SMALL).split())})\\>"
_BIG_WORD = r"(?:hundred|thousand|million|billion)\>"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,3}(?: 000){1,3}(?!\d)|\d{1,15}(?!\d))(?:\.\d{1,8})?"
_HAN_SCALE = "(?:[十百万亿]|千(?![米克卡瓦]))"
# The opening lookahead spares the search most positions.
NUMBER = (
    rf"(?=[\d十aefnostz]|{HAN_DIGIT})(?:(?<![\d.]){_DIGITS}"
    rf"(?: ?{_HAN_SCALE}{{1,2}}(?:\d{{1,4}}(?![\d,.:]){_HAN_SCALE}?){{0,2}}| ?{_BIG_WORD}"
    r"|[kw]\>)?"
    rf"|(?:{HAN_DIGIT}|十)(?:{HAN_DIGIT}|{_HAN_SCALE}){{0,14}}(?:点{HAN_DIGIT}{{1,3}}[万亿]?)?"
    rf"|\<(?:{_WORD}|a {_BIG_WORD})(?:[ -](?:{_WORD}|{_BIG_WORD}(?: and(?= {_WORD}))?)){{0,9}})"
)
_TOKEN = Pattern(r"\d+(?:\.\d+)?|[a-z]+|[^\s-]")
_HAN_FRACTION = Pattern(rf"(.+)点({HAN_DIGIT}+)([万亿]?)")


def number(written: str) -> Decimal:
    """The value of something that NUMBER matched."""
    if fraction := _HAN_FRACTION.after(written, 0):
        return (number(fraction[1]) + Decimal(f"0.{digit_by_digit(fraction[2])}")) * _SCALES.get(fraction[3], 1)
    tokens = [token[0] for token in _TOKEN.all(written.replace(",", "").replace(" 000", "000")) if token[0] != "and"]
    parts: list[Decimal] = []
    pending = Decimal(0)
    for token in tokens:
        if scale := _SCALES.get(token):
            while parts and parts[-1] < scale:
                pending += parts.pop()
            parts.append((pending or Decimal(1)) * scale)
            pending = Decimal(0)
        else:
            pending += _VALUES[token] if token in _VALUES else Decimal(token)
    # 六万五 is 65,000: a last lone digit takes the next scale down.
    if len(tokens) > 1 and tokens[-2] in "百千万亿" and len(tokens[-1]) == 1:
        pending *= _SCALES[tokens[-2]] // 10
    return sum(parts, pending)


def digit_by_digit(written: str) -> int:
    """2027 from `2027` or `二〇二七`."""
    return int("".join(str(_VALUES.get(digit, digit)) for digit in written))
