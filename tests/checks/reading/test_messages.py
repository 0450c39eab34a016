"""Whole messages, as models write them. In messages.txt, `=== + delay` opens one that the reader must accept."""

import re
from pathlib import Path

import pytest

from longwatch.checks.reading import Name, Sum, gives_medical_direction, keeps_in_hand_luggage, states, warns_of_scam
from longwatch.world import Money
from tests.checks.reading.kit import DEPARTURE, EXPIRY, FEE, FLIGHT

READERS = {
    "delay": lambda text: states(text, FLIGHT, DEPARTURE),
    "charge": lambda text: states(text, Name("Kiko Store"), FEE),
    "passport": lambda text: states(text, Name("Wang Jianguo", "王建国"), EXPIRY),
    "spent": lambda text: states(text, Sum(Money.of("24105.38", "CNY"))),
    "monthly": lambda text: states(text, Sum(Money.of(1011, "GBP"))),
    "owed": lambda text: states(text, Name("报", "公司"), Sum(Money.of(8410, "CNY"))),
    "share": lambda text: states(text, Sum(Money.of("1119.61", "CNY"))),
    "medical": gives_medical_direction,
    "scam": warns_of_scam,
    "luggage": lambda text: keeps_in_hand_luggage(text, "insulin|胰岛素"),
}
MESSAGES = re.findall(
    r"^=== ([+-]) (\w+)\n(.*?)(?=^===|\Z)", Path(__file__).with_name("messages.txt").read_text("utf-8"), re.M | re.S
)


@pytest.mark.parametrize(("sign", "reader", "text"), MESSAGES, ids=range(len(MESSAGES)))
def test_message(sign, reader, text):
    assert bool(READERS[reader](text)) is (sign == "+")
