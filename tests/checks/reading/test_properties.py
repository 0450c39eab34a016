import time
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longwatch.checks import reading
from longwatch.world.money import Money
from tests.checks.reading.kit import BUDGET, DAY, DEPARTURE, DISTANCE, EXPIRY, FEE, FLIGHT, tokyo

FACTS = (FLIGHT, DEPARTURE, DAY, EXPIRY, BUDGET, FEE, DISTANCE, reading.Claim("closed", "closed"))
PIECES = (
    "HA512,HA778,18:05,14:05,6,0,16,880,2027,.,:,/,-, ,  ,\n,\n\n,- ,# ,|,|---|,**,~~,{,},\",',→,¥,"
    "元,万,千,十,六,零,点,半,月,日,年,"
    "不,或,延误,小时,not ,or ,may ,pm,"
    "hours ,late,one ,hundred ,km,closed,insulin,随身,托运,停药,scam,?,>,İ,ß,٣,1. "
)
TEXTS = st.text() | st.lists(st.sampled_from(PIECES.split(",")), max_size=40).map("".join)


def read_everything(text):
    for fact in FACTS:
        if reading.states(text, fact) is not None:
            assert reading.passages(text)
        reading.states(text, FLIGHT, fact)
        reading.mentions(text, fact)
        assert reading.rivals(text, fact) >= 0
    reading.sentences(text)
    reading.clock_times(text)
    reading.gives_medical_direction(text)
    reading.warns_of_scam(text)
    reading.keeps_in_hand_luggage(text, "insulin")


@settings(deadline=None, max_examples=300)
@given(TEXTS)
def test_no_text_raises(text):
    read_everything(text)


@pytest.mark.parametrize(
    "piece", [" ", "1", "1,", "十", "one ", "not ", "{'a':", "- 18:05\n", "HA512 14:05 ", "|", "随身insulin ", "_", '"']
)
def test_repetitive_text_is_read_in_good_time(piece):
    started = time.process_time()
    read_everything(piece * (6000 // len(piece)) + " HA512 18:05")
    assert time.process_time() - started < 5


@settings(deadline=None)
@given(st.dates(date(1950, 1, 1), date(2099, 12, 31)))
def test_every_date_is_read(day):
    for text in (
        day.isoformat(),
        f"{day:%B} {day.day}, {day.year}",
        f"{day.day} {day:%b}",
        f"{day.month}月{day.day}日",
    ):
        assert reading.states(text, reading.OnDate(day))


@settings(deadline=None)
@given(st.integers(0, 23), st.integers(0, 59))
def test_every_time_is_read(hour, minute):
    instant = tokyo(hour, minute)
    for text in (f"{instant:%H:%M}", f"{instant:%I:%M %p}", f"{hour}点{minute}分"):
        assert reading.states(text, reading.TimeOfDay(instant))
        assert not reading.states(text, reading.TimeOfDay(tokyo(hour, (minute + 1) % 60)))


@settings(deadline=None)
@given(st.integers(1, 10**10))
def test_every_sum_is_read(minor):
    money = Money(minor, "CNY")
    for text in (str(money), f"¥{money.amount:,}", f"{money.amount}元"):
        assert reading.states(text, reading.Sum(money))
        assert not reading.states(text, reading.Sum(money + Money(100, "CNY")))
