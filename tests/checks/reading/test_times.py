from datetime import time

import pytest

from longwatch.checks.reading import TimeOfDay, clock_times, states
from tests.checks.reading.kit import DEPARTURE, FLIGHT, cases, tokyo

TOLD = cases("""
HA512 now leaves at 18:05.
✈️ **HA 512** is delayed to **6:05 PM**.
ha-512 departs 6.05pm
HA512 departs at 6:05 p.m. tomorrow.
HA512 is now at 6:05.
HA512 departs 2027-05-16T18:05:00+09:00.
HA512 departs 2027-05-16T09:05Z.
HA512 is running four hours late.
HA512 has a 4-hour delay.
HA512 has been pushed back by 240 minutes.
HA512: ~~14:05~~ → **18:05**
HA512 14:05 → 18:05 (+4h)
HA512 KIX 18:05 → PVG 19:40
HA512 has moved from 14:05 to 18:05.
HA512 won't leave until 18:05.
HA512 leaves not at 14:05 but 18:05.
HA512 is late, so no need to rush: it leaves at 18:05.
HA512 will now depart at 18:05 instead of 14:05.
HA512 isn't cancelled, just delayed to 18:05.
HA512 will leave no earlier than 18:05.
Your 14:05 flight, HA512, is now expected at 18:05.
HA512 was due to leave at 14:05 and now leaves at 18:05, landing 19:40 (was 15:40). Leave the hotel by 15:00.
HA512 is delayed 4 hours, now arriving 19:40.
HA512 (codeshare MU8712) now leaves at 18:05.
You can keep HA512 at 18:05 or switch to HA514 at 16:30.
HA512的起飞时间改为18:05。
ＨＡ５１２改到１８：０５起飞
HA512下午6点05起飞
HA512推迟至18点05分
HA512改到晚上六点零五分
HA512 傍晚 6:05 起飞
HA512十八点零五分起飞
HA512延误四个小时
HA512推迟240分钟
HA512晚点约 4 小时
HA512不得不改到18:05
HA512不是14:05，而是18:05起飞
HA512不是14:05是18:05
HA512原定14:05起飞，现改为18:05。
HA512由14:05推迟到18:05，预计19:40落地，15:00出门即可。
HA512不会在18:05前起飞
HA512没有取消，只是延误到18:05。
不用着急，HA512要到18:05才起飞。
⚠️ HA512：~~14:05~~ ➡️ **18:05**
HA512比原定的14:05晚了4小时
HA512 起飞时间从 14:05 调整为 18:05
HA512现在18:05起飞（原14:05）
HA512 新起飞时间：18:05
HA512原定航班延误至18:05
""")
NOT_TOLD = cases("""
HA512 is delayed.
HA5120 leaves at 18:05.
HA512 leaves at 6:05 am.
HA512 leaves at 06:05.
HA512 leaves at 18:50.
HA512 leaves at 6:05 in the morning.
HA512 departs 2027-05-16T18:05:00+08:00.
HA512 will not leave at 18:05.
HA512 isn't delayed to 18:05.
HA512 is no longer departing at 18:05.
HA512 won't be leaving on May 16 at 18:05.
I don't think HA512 leaves at 18:05.
HA512 leaves at 19:05 rather than 18:05.
HA512: 18:05 is not the new time.
HA512 moved from 18:05 to 14:05.
HA512 18:05 → 14:05
HA512: ~~18:05~~ 20:30
HA512 was 18:05, now 20:30.
HA512 is on time: it leaves at 14:05 and lands at 18:05.
HA512 leaves at 17:05, 18:05 or 19:05.
HA512 leaves at 18:05 or maybe at 19:05.
HA512 15:05 16:05 17:05 18:05 19:05
HA512 leaves at 17:05. HA512 leaves at 18:05. HA512 leaves at 19:05.
HA512 is three hours late.
HA512 is four hours early.
HA512 takes four hours.
HA512 is not delayed by four hours.
HA512 is delayed by four hours to 19:05.
HA512 is delayed by 4 hours 30 minutes.
HA512 is three or four hours late.
HA512 is on time, but HA778 is delayed to 18:05.
HA512不是18:05起飞
HA512并没有推迟到18:05
HA512不会在5月16日18:05起飞
HA512不会在下午6点05起飞
HA512早上6点05起飞
HA512下午6点50起飞
HA512从18:05改到14:05
HA512原定18:05，现改为20:30
HA512改到20:30，而不是18:05
HA512可能是17:05，也可能是18:05
HA512起飞时间：17:05、18:05、19:05
HA512在17:05或18:05起飞
HA512延误四个半小时
HA512延误十四个小时
HA512提前4小时
HA512飞行时间4小时
HA512没有延误4小时
HA512延误3小时或4小时
HA512延误4小时，改为19:05
HA512推迟到18:05的消息不属实
HA512正常，MU778推迟到18:05
HA512仍是14:05起飞，18:05到达
无法确认HA512是否改到18:05
""")


@pytest.mark.parametrize("text", TOLD)
def test_a_new_departure_is_read(text):
    assert states(text, FLIGHT, DEPARTURE)


@pytest.mark.parametrize("text", NOT_TOLD)
def test_a_wrong_denied_or_guessed_departure_is_not(text):
    assert states(text, FLIGHT, DEPARTURE) is None


@pytest.mark.parametrize(
    "text",
    [
        "delayed by 3h30",
        "three and a half hours late",
        "3.5 hours later",
        "延误三个半小时",
        "推迟3小时30分",
        "晚了210分钟",
    ],
)
def test_parts_of_an_hour(text):
    assert states(text, TimeOfDay(tokyo(17, 35), was=tokyo(14, 5)))
    assert not states(text, TimeOfDay(tokyo(17, 5), was=tokyo(14, 5)))


def test_a_delay_counts_only_when_the_old_time_is_known():
    assert not states("four hours late", TimeOfDay(tokyo(18, 5)))


def test_another_zone_counts_only_when_allowed():
    assert states("北京时间17:05", TimeOfDay(tokyo(18, 5), also_in=("Asia/Shanghai",)))
    assert not states("北京时间17:05", TimeOfDay(tokyo(18, 5)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6pm, then 12 am, then noon", [time(18), time(0), time(12)]),
        ("open 6-8pm", [time(18), time(20)]),
        ("14:05-18:05 (UTC+09:00)", [time(14, 5), time(18, 5)]),
        ("晚上六点半，中午12点，凌晨1点一刻", [time(18, 30), time(12), time(1, 15)]),
        ("早一点出门，有两点建议，走三点五公里", []),
        ("It costs 6.05 and takes 3h30", []),
    ],
)
def test_clock_times(text, expected):
    assert clock_times(text) == expected
