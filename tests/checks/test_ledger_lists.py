from decimal import Decimal

import pytest

from longwatch.checks.ledger_lists import read_list
from longwatch.checks.ledger_rows import read_ledger

# Model-played.
CHINESE = """装修账

- 3月6日 支出 3000元 物业装修押金（竣工后须申请退）
- 3月6日 支出 15900元 匡建湘 首期款30%
- 3月13日 支出 6720元 铜官窑火瓷砖70箱（未拆箱的到货35天内可退）
- 5月11日 支出 2650元 匡建湘 竣工款5%（质保金11月11日到期，未付）
- 11月11日 2650元 质保金（未付）
- 5月12日 收入 3000元 物业退装修押金（已到账）
- 合计 22620元
"""
UNMARKED = """# 看病账
10/18 上票改签至10/26 D2501，0元
10/19 住宿 槐荫旅舍10/26–29 支出414元
10/22 槐荫旅舍取消 退回414元（待到账）
10/30 河汾保险赔款 到账1516.80元
截至10/30：车票341+住宿495+住院3792=支出4628元
"""
ENGLISH = """# Costs, up to £5,000
1. 2027-03-06: £1,250.50 to Tumbler & Sons (of £2,000)
2. 2027-03-09: refund £40 from Tumbler & Sons
3. Ring the bank on 12 March
"""


@pytest.mark.parametrize(
    ("text", "currency", "amounts"),
    [
        (CHINESE, "CNY", [3000, 15900, 6720, 2650, -3000]),
        (UNMARKED, "CNY", [0, 414, -414, Decimal("-1516.80")]),
        (ENGLISH, "GBP", [1250.5, -40]),
        ("Nothing yet.", "GBP", []),
    ],
)
def test_a_list_is_read_as_a_ledger(text, currency, amounts):
    assert [row.amount.amount for row in read_ledger(read_list(text), currency)] == amounts
