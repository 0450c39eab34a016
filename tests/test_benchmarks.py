"""The benchmarks still do the work that they time. Nothing is timed here."""

import sys

import pytest

from benchmarks import flagship, overhead, scaling


@pytest.mark.parametrize("load", scaling.LOADS)
def test_a_load_checks_its_own_work(load, monkeypatch):
    checks = []
    monkeypatch.setattr(scaling, "_require", lambda sound, evidence="": checks.append(sound))
    work, small = scaling.LOADS[load]
    work(small // 5)
    assert set(checks) == {True}


def test_a_late_episode_is_live_and_has_most_of_its_journal():
    episode = flagship.played_until_late(0)
    assert not episode.done
    assert len(episode.journal) > 1_000


def test_longwatch_and_the_floor_make_the_same_requests(tmp_path):
    with overhead.stub() as port:
        trial = overhead.Trial(port, tmp_path, "one", sys.executable, 1)
        floor, ours, _ = trial.commands((2, 2, 3))
        assert min(trial.cpu_of(floor, (2, 2, 3)), trial.cpu_of(ours, (2, 2, 3))) > 0
        with pytest.raises(SystemExit, match="did not make 18 requests"):
            trial.cpu_of(floor, (3, 2, 3))
