"""A sample of `python -m benchmarks verdicts`."""

from itertools import combinations

from benchmarks.verdicts import RATES, played, verdicts
from longwatch.report.comparison import compare_episodes
from longwatch.suite import select

# Ten domains, one storyline of each.
STORYLINES = [located.id for located in select(["life"])][::2][:10]


def test_compare_ranks_references_that_slip_and_seldom_parts_equals(tmp_path):
    runs = {rate: played(tmp_path / str(rate), STORYLINES, rate, attempts=3) for rate in RATES}
    for careful, careless in combinations(RATES, 2):
        assert compare_episodes(runs[careful], runs[careless])["verdict"] == "worse"
    assert compare_episodes(runs[0.4], runs[0.2])["verdict"] == "better"
    quiet = sum(verdicts(run, run, 400)["inconclusive"] for run in runs.values())
    # Three standard errors above 5%.
    assert 0 < 1 - quiet / 1200 <= 0.07
