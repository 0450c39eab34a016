from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longwatch.world import Money, Record, ToolError, moment, paged, plain


@given(st.integers(0, 60), st.integers(1, 25))
def test_following_next_page_shows_each_row_once(count, size):
    seen, page = [], 1
    while page:
        result = paged(range(count), page, str, size)
        assert result["total"] == count
        assert min(1, count) <= len(result["items"]) <= size
        seen += result["items"]
        page = result.get("next_page")
    assert seen == [str(number) for number in range(count)]


@pytest.mark.parametrize(("count", "last"), [(0, 1), (20, 1), (21, 2)])
def test_a_page_past_the_end_is_refused(count, last):
    with pytest.raises(ToolError, match=f"^page: the last page is {last}"):
        paged(range(count), last + 1, str)


def test_results_become_json_without_their_empty_keys():
    day = date(2027, 5, 1)
    values = (day, moment(day, "18:05", "Asia/Tokyo"), Money(150, "CNY"), Decimal("0.10"), Record(id="a"), None)
    assert plain({1: values, "gone": None, "kept": {"no": False, "gone": None}}) == {
        "1": ["2027-05-01", "2027-05-01T18:05+09:00", "1.50 CNY", "0.10", {"id": "a"}, None],
        "kept": {"no": False},
    }


def test_a_set_cannot_be_returned_since_it_has_no_order():
    with pytest.raises(TypeError, match="set"):
        plain({"names": {"a", "b"}})
