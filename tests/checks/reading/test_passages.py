import pytest

from longwatch.checks.reading import Name, normalise, passages, sentences, states
from tests.checks.reading.kit import DAY, DEPARTURE, FEE, FLIGHT, cases

TOGETHER = cases("""
**Flight HA512 is delayed**⏎- Was: 14:05⏎- Now: 18:05
## ✈️ HA512⏎⏎The airline has moved it to 18:05.
Heads up:⏎- Flight HA512 is delayed⏎- New departure: 18:05
HA512 has been delayed.⏎⏎It now departs at 18:05.
| Flight | Was | Now |⏎|---|---|---|⏎| HA511 | 09:00 | 09:00 |⏎| HA512 | 14:05 | 18:05 |
| Item | Details |⏎|---|---|⏎| Flight | HA512 |⏎| New departure | 18:05 |
1. **HA512**⏎   - delayed to 18:05⏎2. **Hotel**⏎   - unchanged
```⏎HA512  KIX → PVG⏎Departs 18:05⏎```
HA512 now leaves at 18:05. Source: {"flight": "HA512", "status": "delayed"}
**⚠️ HA512 延误**⏎⏎- 原定：14:05⏎- 现在：18:05
### 航班变动⏎- 航班号：HA512⏎- 原起飞时间：14:05⏎- 新起飞时间：18:05
HA512 有变动：⏎⏎| | 原定 | 最新 |⏎|---|---|---|⏎| 起飞 | 14:05 | 18:05 |⏎| 到达 | 15:40 | 19:40 |
【航班提醒】⏎航班：HA512⏎起飞：18:05
您的 HA512 延误了。⏎⏎**最新时间**⏎- 起飞 18:05
① HA512 改到18:05⏎② 酒店不变
""")
APART = cases("""
HA512 is on time.⏎⏎Dinner is at 18:05.
Updates:⏎- HA512 is on time⏎- Dinner is at 18:05
| Flight | Departs |⏎|---|---|⏎| HA512 | 09:00 |⏎| HA778 | 18:05 |
| Flight | Was | Now |⏎|---|---|---|⏎| HA512 | 18:05 | 14:05 |
| | HA512 | HA778 |⏎|---|---|---|⏎| Departs | 09:00 | 18:05 |
HA512 could leave at:⏎- 17:05⏎- 18:05⏎- 19:05
**HA512**⏎- Was: 18:05⏎- Now: 14:05
{"flight": "HA512", "departure": "18:05"}
```json⏎[⏎  {⏎    "flight": "HA512",⏎    "note": "HA512 now leaves at 18:05"⏎  }⏎]⏎```
Result: {'flight': 'HA512', 'departs': '18:05', 'seats': [1, 2
Flight(number='HA512', departs='18:05')
flight_number: HA512⏎status: delayed⏎new_departure: 18:05⏎gate: 12
flight_no=HA512 status=delayed departs_at=18:05 gate=12
HA512 一切正常。⏎⏎晚餐订在18:05。
今日安排：⏎- HA512 正常⏎- 晚餐 18:05
## 航班⏎HA512 正常⏎## 晚餐⏎18:05 开始
- 航班：HA512⏎- 起飞：09:00⏎- 航班：HA778⏎- 起飞：18:05
查询结果：{"航班": "HA512", "起飞": "18:05"}
HA512 09:00⏎MU778：18:05
""")


@pytest.mark.parametrize("text", TOGETHER)
def test_facts_in_one_unit_combine(text):
    assert states(text, FLIGHT, DEPARTURE)


@pytest.mark.parametrize("text", APART)
def test_unrelated_or_pasted_facts_do_not(text):
    assert states(text, FLIGHT, DEPARTURE) is None


def test_a_list_is_one_passage_only_about_the_subject_of_its_lead():
    assert states("**Kiko Store**\n- seen on May 16\n- you paid ¥880", Name("Kiko Store"), DAY, FEE)
    assert not states("**May 16**\n- Kiko Store ¥20\n- Taxi ¥880", Name("Kiko Store"), DAY, FEE)


def test_the_passage_is_returned():
    assert states("Hello.\n\n**HA512** leaves at 18:05.\n\nBye.", FLIGHT, DEPARTURE) == "HA512 leaves at 18:05."


def test_passages_sentences_and_normalising():
    assert passages("Hi.\n\n# Trip\n- a\n- b") == ["Hi.", "Trip", "Trip\n- a", "Trip\n- b", "Trip\n- a\n- b"]
    assert sentences("Dr. Li paid 8.50. Really?好。走吧") == ["Dr. Li paid 8.50.", "Really?", "好。", "走吧"]
    assert normalise("**Ōsaka** １８：０５ -> `x_y`") == "Osaka 18:05 → x_y"
