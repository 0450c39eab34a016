import json

import pytest

from longwatch.report.floors import STORED
from longwatch.suite import select
from scripts.floors import measured

TABLE = json.loads(STORED.read_bytes())


def test_every_storyline_has_its_floors():
    assert list(TABLE) == [located.id for located in select([])], "run python -m scripts.floors"


@pytest.mark.parametrize("storyline", ["life/health/half-marathon", "intent/marketer", "search/shopping/cargo-bike"])
def test_a_sample_is_as_measured_now(storyline):
    for agent, figures in TABLE[storyline].items():
        assert measured(storyline, agent, 0) == {name: seeds[0] for name, seeds in figures.items()}
