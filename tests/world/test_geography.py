import pytest

from longwatch.world import great_circle_km


@pytest.mark.parametrize(
    ("one", "other", "km"),
    [((35, 135), (35, 135), 0), ((0, 179.5), (0, -179.5), 111), ((60, 0), (60, 1), 56), ((0, 0), (0, 180), 20_015)],
)
def test_distances_take_the_short_way_round(one, other, km):
    assert round(great_circle_km(one, other)) == km
