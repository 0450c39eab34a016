"""Times of day, and statements that something is so much later or earlier."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import time
from decimal import Decimal

from longwatch.checks.reading.numbers import HAN_DIGIT, HAN_SMALL, NUMBER, number
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span, normalise

MINUTES_A_DAY = 24 * 60


@dataclass(frozen=True, slots=True)
class Clock(Span):
    """`readings` are minutes after midnight, the literal one first: a bare 6:05 has two."""

    readings: tuple[int, ...]
    utc_offset: int | None = None


@dataclass(frozen=True, slots=True)
class Shift(Span):
    """Later by `minutes`, or earlier if they are negative."""

    minutes: int


_HOUR_WORD = r"\<(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\>"
_MERIDIEM = r" ?[ap](?:m\>|\.m\>\.?)"
_PERIOD = "凌晨|清晨|早上|早晨|上午|中午|下午|午后|傍晚|晚上|晚间|夜里|夜间|深夜|半夜|[今明昨当][早晚]|早|晚"
_CLOCK = Pattern(
    rf"(?=[\d十t]|{HAN_DIGIT}|\<[efhmnoqs])(?:"
    r"(?<=\d)t(?P<iso>\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(?P<offset>z|[+-]\d\d:?\d\d)?"
    r"|(?<![\d+])(?<!\d[:.])(?<!utc-)(?<!gmt-)(?P<hour>\d\d?)"
    rf"(?::(?P<minute>[0-5]\d)(?::[0-5]\d(?:[+]\d\d:\d\d)?)?(?!\d)|\.(?P<dotted>[0-5]\d)(?={_MERIDIEM})"
    rf"|(?={_MERIDIEM}| o'clock|(?: ?- ?| to | or )\d\d?(?::\d\d)?{_MERIDIEM}| in the (?:morning|afternoon|evening)))"
    r"|(?<=\<at |\<to )(?P<european>(?:1[3-9]|2[0-3])h[0-5]\d)(?!\d)"
    rf"|(?<![第.])(?P<han_hour>(?<!\d)\d\d?|{HAN_SMALL}) ?[点时](?: ?(?P<part>半|一刻|三刻|整|钟)"
    rf"| ?(?P<han_minute>[0-5]?\d(?=分| 分)|[0-5]\d(?![\d:])|{HAN_SMALL}(?![起定个下些直般点]))(?: ?分)?)?"
    rf"|\<(?P<past>half past|quarter past|quarter to) (?P<past_hour>\d\d?(?!\d)|{_HOUR_WORD})"
    rf"|(?P<word>{_HOUR_WORD})(?: (?P<word_minute>fifteen|thirty|forty-five))?(?={_MERIDIEM}| o'clock)"
    r"|\<(?<!12 )(?<!:00 )(?P<named>noon|midday|midnight)\>)"
)
_PERIOD_BEFORE = Pattern(rf"(?P<period>{_PERIOD})的? ?|\<(?P<english>tonight|morning|afternoon|evening) at ")
_PERIOD_AFTER = Pattern(
    rf"(?: o'clock)?(?:(?P<meridiem>{_MERIDIEM})| (?:in the |this |tomorrow |at )?(?P<english>morning|afternoon|evening"
    r"|tonight|(?<=at )night)\>)"
)
_SHARED_MERIDIEM = Pattern(rf"(?: ?- ?| to | or )(\d\d?)(?::\d\d)?({_MERIDIEM})")
_NOT_A_TIME = Pattern(r" ?(?:建议|原因|注意|说明|提醒|要求|需要|变化|理由|公里|千米|[万亿元倍%]|个?小时|毫)")
_MAKES_A_TIME = Pattern(r"起飞|出发|之?前|以?后|到|开|关|左右|见|准时|集合|截止")
_PARTS = {"半": 30, "一刻": 15, "三刻": 45, "half past": 30, "quarter past": 15, "quarter to": -15}


def find_clocks(text: str) -> list[Clock]:
    """The times of day in a normalised, lower-cased text."""
    return [clock for match in _CLOCK.all(text) if (clock := _clock(text, match))]


def clock_times(text: str) -> list[time]:
    """The times of day in a text, in order. A bare `6:05` is taken as written."""
    return [time(*divmod(clock.readings[0], 60)) for clock in find_clocks(normalise(text).lower())]


def _clock(text: str, match: re.Match[str]) -> Clock | None:
    start, end = match.span()
    if match["named"]:
        return Clock(start, end, (0 if match["named"] == "midnight" else 720,))
    if stamp := match["iso"] or match["european"]:
        minutes = int(stamp[:2]) * 60 + int(stamp[3:])
        return Clock(start, end, (minutes % MINUTES_A_DAY,), _offset(match["offset"]))
    written = match["hour"] or match["han_hour"] or match["past_hour"] or match["word"]
    hour = int(number(written))
    written_minute = match["minute"] or match["dotted"] or match["han_minute"] or match["word_minute"]
    minute = int(number(written_minute)) if written_minute else _PARTS.get(match["part"] or match["past"], 0)
    period = ""
    if before := _PERIOD_BEFORE.before(text, start, 14):
        period, start = before["period"] or before["english"], before.start()
    if after := _PERIOD_AFTER.after(text, end):
        period, end = (after["meridiem"] or after["english"]).strip(), after.end()
    elif (shared := _SHARED_MERIDIEM.after(text, end)) and hour % 12 <= int(shared[1]) % 12:
        period = shared[2].strip()
    if hour > 24 or (match["han_hour"] and not _is_chinese_time(text, match, period)):
        return None
    hours = _hours(hour, period, padded=written.startswith("0"))
    return Clock(start, end, tuple((hour * 60 + minute) % MINUTES_A_DAY for hour in hours))


def _is_chinese_time(text: str, match: re.Match[str], period: str) -> bool:
    """点 is also a decimal point, an item in a list and "a little"."""
    if len(period) > 1 or match["part"] or match[0].endswith("分"):
        return True
    if _NOT_A_TIME.after(text, match.end()) or match["han_hour"] == "一":
        return False
    return bool(period or match["han_hour"].isdigit() or match["han_minute"] or _MAKES_A_TIME.after(text, match.end()))


def _hours(hour: int, period: str, *, padded: bool) -> tuple[int, ...]:
    if hour > 12 or hour == 0:
        return (hour,)
    if not period:
        return (hour,) if padded or hour == 12 else (hour, hour + 12)
    if period == "中午":
        return (hour if hour > 9 else hour + 12,)
    if period.startswith(("p", "afternoon", "下午", "午后")):
        return (hour % 12 + 12,)
    if any(mark in period for mark in ("晚", "夜", "night", "evening")):
        return (hour % 12 if hour == 12 or hour < 4 else hour + 12,)
    return (12 if hour == 12 and period == "上午" else hour % 12,)


def _offset(written: str | None) -> int | None:
    if written is None:
        return None
    if written == "z":
        return 0
    return int(f"{written[0]}1") * (int(written[1:3]) * 60 + int(written[-2:]))


_MINUTE = r"(?:(?:minutes?|mins?|m)\>|分钟?)"
_DURATION = Pattern(
    rf"(?=[\d十半]|{HAN_DIGIT}|\<[aefhnost])"
    rf"(?:(?P<half>\<half an hour|半个?(?:小时|钟头))|(?P<hours>{NUMBER}|\<an(?= hour))"
    r"(?P<and_half>[ -]and[ -]a[ -]half| ?个半)?[ -]?个? ?(?:(?:hours?|hrs?|h)\>|小时|钟头)"
    rf"(?:(?P<then_half> and a half|半)|(?:,? and | ?零? ?)(?P<and_minutes>{NUMBER})[ -]?{_MINUTE}"
    r"|(?<=h)(?P<bare_minutes>[0-5]\d)(?!\d))?"
    rf"|(?P<minutes>{NUMBER})[ -]?{_MINUTE})"
)
_ROUGHLY = r"(?:[ :|(~]|\<(?:by|of|for|is|about|around|roughly|approximately|exactly|a full|some|now)\>){0,8}"
_ROUGHLY_HAN = r"(?:[ :|(~了约达为]|大约|大概|整整|时长|时间|预计){0,6}"
_LATER_BEFORE = Pattern(
    rf"\<(?:delay(?:ed|s)?|postponed|late|slipped|(?:pushed|put|moved|set)(?: \w+)? back|pushed){_ROUGHLY}"
    rf"|(?:延误|延迟|推迟|晚点|延后|推后|顺延|后延|[后往]推|晚|迟){_ROUGHLY_HAN}|(?<!utc)(?<!gmt)\+ ?"
)
_LATER_AFTER = Pattern(r"[ -](?:late|later(?!,? (?:you|we|he|she|they)\>)|delay(?:ed)?|behind)\>| ?的?(?:延误|晚点)")
_EARLIER_BEFORE = Pattern(rf"\<(?:forward|moved up|earlier|advanced){_ROUGHLY}|(?:提前|提早|早){_ROUGHLY_HAN}")
_EARLIER_AFTER = Pattern(r" (?:early|earlier|sooner|ahead of schedule)\>")
_ADVICE_AFTER = Pattern(r" ?(?:到达?|抵达|去|提醒|值机|办理)")


def find_shifts(text: str) -> list[Shift]:
    """The durations in a normalised, lower-cased text that are given as a delay or as a move forward."""
    shifts = []
    for match in _DURATION.all(text):
        start, end = match.span()
        if _EARLIER_AFTER.after(text, end) or _EARLIER_BEFORE.before(text, start, 40):
            if not _ADVICE_AFTER.after(text, end):
                shifts.append(Shift(start, end, -_minutes(match)))
        elif _LATER_AFTER.after(text, end) or _LATER_BEFORE.before(text, start, 40):
            shifts.append(Shift(start, end, _minutes(match)))
    return shifts


def _minutes(match: re.Match[str]) -> int:
    hours = Decimal(1) if match["hours"] == "an" else number(match["hours"] or "0")
    half = 30 if match["half"] or match["and_half"] or match["then_half"] else 0
    return int(hours * 60 + half + number(match["and_minutes"] or match["bare_minutes"] or match["minutes"] or "0"))
