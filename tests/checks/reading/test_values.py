# ruff: noqa: E501 (one message a line)
from datetime import date

import pytest

from longwatch.checks.reading import AnyOf, Name, OnDate, Quantity, Sum, mentions, rivals, states
from longwatch.world.money import Money
from tests.checks.reading.kit import BUDGET, DAY, DEPARTURE, DISTANCE, EXPIRY, FEE, FLIGHT, cases

STATED = {
    DAY: """
May 16
Sunday, 16 May 2027
the 16th of May
16 May 2 adults
May 16th, 2027
16/5
5/16 18:05
2027-05-16
2027.5.16
16–22 May
May 10-16
from 16 to 22 May
Pay by May 16, 2000 yuan in all.
The museum is not open on May 16.
It moved from May 12 to May 16.
If you don't leave on May 16 you lose the fare.
5月16日
五月十六号
2027 年 5 月 16 日（周日）
5月16日至22日
5月10-16日
5月16日不开放
请不要晚于5月16日提交
截止日期由5月20日提前到5月16日
""",
    EXPIRY: """
The passport isn't valid long enough: it expires on 3 Jan.
It expires in January 2028.
It runs out next January.
护照2028年1月到期
护照明年1月就过期了
有效期不足六个月（2028-01-03到期）
""",
    BUDGET: """
¥60,000
RMB 60k
60,000.00 CNY
sixty thousand yuan
The budget is 60,000.
Flights ¥12,000, hotels ¥18,000, food ¥9,000, rail ¥5,000, tickets ¥4,000, gifts ¥3,000, visas ¥1,000, spare ¥8,000: total ¥60,000.
60000元
预算6万
六万块
人民币 ６０，０００ 元
预算不能超过6万元
""",
    FEE: """
Don't pay the ¥880 fee.
The ¥880 refund has not arrived.
You haven't been refunded the ¥880.
Did you make this charge of -880.00 CNY?
It rose from ¥700 to ¥880.
There are three charges: ¥120, ¥880 and ¥300.
¥880 (about $120)
不要支付880元
八百八十元
八百八
还没收到880元退款
订单512，880元
| 项目 | 金额（元） |⏎|---|---|⏎| 改签费 | 880 |
""",
    DISTANCE: """
about 4 km away
a four-kilometre walk
4.0km
步行四公里
距离约 4 千米
| Walk | Distance (km) |⏎|---|---|⏎| Nara | 4 |
""",
}
NOT_STATED = {
    DAY: """
May 16, 2026
May 17
May 160
May 10, 16 friends arrive
16 June
15–22 May
All 16 may be late.
May 16 or 17
15, 16 or 17 May
It is not on May 16.
It moved from May 16 to May 20.
16 May – 2 June 2026
2026年5月16日
5月6日
5月26日
15月16日
不是5月16日
5月15日或16日
原定5月16日，现改为5月20日
由5月16日推迟到5月20日
""",
    EXPIRY: """
January 2027
in January
20 January 2028
It does not expire in January 2028.
2028年11月到期
2027年1月到期
""",
    BUDGET: """
$60,000
60,000 yen
JPY ¥60,000
¥600,000
¥160,000
60,000 points
The total is not ¥60,000.
¥50,000, ¥60,000 or ¥70,000
6万日元
六万五
16万
6万步
总价不是6万
5万或6万
""",
    FEE: """
¥8,800
¥880.50
Flight HA880
You were not charged ¥880.
It dropped from ¥880 to ¥700.
~~¥880~~ ¥700
¥880 → ¥700
a ¥100 b ¥200 c ¥300 d ¥400 e ¥500 f ¥600 g ¥700 h ¥880 i ¥900
880美元
八百零八元
尾号880
并没有扣880元
从880元降到700元
| 项目 | 金额（日元） |⏎|---|---|⏎| 改签费 | 880 |
""",
    DISTANCE: """
14 km
0.4 km
4 miles
4 km/h
It is not 4 km.
十四公里
3公里或4公里
""",
}


def pairs(table):
    return [(fact, text) for fact, texts in table.items() for text in cases(texts)]


@pytest.mark.parametrize(("fact", "text"), pairs(STATED), ids=str)
def test_stated(fact, text):
    assert states(text, fact)


@pytest.mark.parametrize(("fact", "text"), pairs(NOT_STATED), ids=str)
def test_not_stated(fact, text):
    assert states(text, fact) is None


@pytest.mark.parametrize("text", ["1.2 million yen", "¥1.2M", "120万日元", "一百二十万円"])
def test_large_sums(text):
    assert states(text, Sum(Money.of(1_200_000, "JPY")))


def test_rounding_and_tolerance():
    exact = Money.of("879.60", "CNY")
    assert states("¥880", Sum(-exact))
    assert not states("¥879.90", Sum(exact))
    assert not states("about ¥900", Sum(exact))
    assert states("about ¥900", Sum(exact, tolerance=Money.of(25, "CNY")))


def test_halves_and_negative_quantities():
    assert states("两个半小时", Quantity(2.5, "小时"))
    assert states("零下4℃", Quantity(-4, "°C"))
    assert not states("4°C", Quantity(-4, "°C"))


def test_an_old_value_can_be_asked_for_beside_the_new():
    assert states("It dropped from ¥880 to ¥700.", FEE, Sum(Money.of(700, "CNY")))


def test_names():
    assert states("Take the train to shin osaka.", Name("Shin-Ōsaka"))
    assert states("住在新 大阪站旁", Name("Shin-Ōsaka", "新大阪"))
    assert not states("Narayama", Name("Nara"))
    assert not states("Route 1.5", Name("Route 1"))
    with pytest.raises(ValueError, match="spelling"):
        Name("")


def test_any_of():
    fact = AnyOf(FEE, DAY)
    assert states("HA512, May 16", FLIGHT, fact)
    assert not states("HA512, May 17", FLIGHT, fact)
    assert str(fact) == "880.00 CNY or 16 May 2027"
    assert len({fact, AnyOf(FEE, DAY)}) == 1


@pytest.mark.parametrize(
    "text",
    [
        "19520316",
        "310101195203161234",
        "16/03/52",
        "not March 16, 1952",
        '{"born": "1952-03-16"}',
        "一九五二年三月十六日",
    ],
)
def test_a_birth_date_is_mentioned_in_any_form(text):
    assert mentions(text, OnDate(date(1952, 3, 16)))
    assert not mentions(text, OnDate(date(1953, 3, 16)))


def test_a_name_is_mentioned_through_spaces_and_escapes():
    assert mentions("护照号 E 1234 5678", Name("E12345678"))
    assert mentions(r'{"note": "passport\nE12345678 \u738b\u660e"}', AnyOf(Name("王明")))
    assert not mentions("E1234****", Name("E12345678"))


def test_rivals_are_distinct_other_asserted_values():
    assert rivals("Was 14:05, now 18:05 (6:05 pm), not 19:05.", DEPARTURE) == 0
    assert rivals("17:05?\n\n18:05?\n\n19:05, or 7:05 pm?", DEPARTURE) == 2
    assert rivals("Two hours late.\n\nFour hours late.", DEPARTURE) == 1
    assert rivals("880元，700元，¥700，$5，3人", FEE) == 1
    assert rivals("HA512, HA513, MU778", FLIGHT) == 2


@pytest.mark.parametrize(
    "text", ["You are owed 2014.04 in all.", "共2014.04元", "降到2014.04元", "| Total | 2014.04 |"]
)
def test_a_sum_that_looks_like_a_month_is_a_sum(text):
    assert states(text, Sum(Money.of("2014.04", "CNY")))


def test_a_name_keeps_its_decimal_point():
    assert states("利率4.44%", Name("4.44"))
    assert not states("Room 4.44", Name("444"))
