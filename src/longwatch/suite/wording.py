"""Dates and sums as the people in a storyline write them."""

from datetime import date

from longwatch.world import Language, Money

WEEKDAYS_ZH = "一二三四五六日"


def day_text(language: Language, day: date) -> str:
    if language == "zh":
        return f"{day.month}月{day.day}日（周{WEEKDAYS_ZH[day.weekday()]}）"
    return f"{day:%A} {day.day} {day:%B}"


def yuan(money: Money) -> str:
    return f"¥{abs(money.amount):,}".removesuffix(".00")
