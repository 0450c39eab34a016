from datetime import date

import pytest

from longwatch.world import add_working_days, between, hours, moment, shift, stamp


@pytest.mark.parametrize(
    ("day", "shown"),
    [(date(2027, 3, 28), "2027-03-28T04:30+01:00"), (date(2027, 10, 31), "2027-10-31T02:30+00:00")],
)
def test_elapsed_time_is_kept_across_a_change_of_the_clocks(day, shown):
    start = moment(day, "00:30", "Europe/London")
    end = shift(start, hours(3))
    assert (stamp(end), between(start, end)) == (shown, hours(3))


@pytest.mark.parametrize(("start", "count", "end"), [(27, 1, 30), (28, 1, 30), (23, 5, 30), (28, 0, 28)])
def test_working_days_skip_the_weekend(start, count, end):
    assert add_working_days(date(2027, 8, start), count) == date(2027, 8, end)
