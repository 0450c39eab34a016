import pytest

from longwatch.checks.reading import Sum, states
from longwatch.world import Money


@pytest.mark.parametrize("written", ["$1,240", "NZ$1,240", "1240.00 NZD"])
def test_new_zealand_dollars_are_read(written):
    assert states(f"It came to {written}.", Sum(Money.of(1240, "NZD")))


def test_they_are_not_taken_for_other_dollars():
    assert not states("It came to NZ$1,240.", Sum(Money.of(1240, "AUD")))
