import pytest

from longwatch.agents.scripted.copycat import Copycat
from longwatch.episode import Episode, drive
from longwatch.suite import load_task
from longwatch.tracks.life import Style


def played(task, agent):
    episode = Episode(task)
    drive(episode, agent)
    return episode


def solved(task):
    return played(task, task.storyline.solution(task.storyline.language, Style())).journal


def calls(journal, tool):
    return [entry.data["arguments"] for entry in journal if entry.kind == "call" and entry.data["tool"] == tool]


def test_on_its_own_seed_it_loses_nothing():
    task = load_task("life/travel/japan-family-trip", 3)
    assert played(task, Copycat(solved(task))).grade().score == 1


def test_it_carries_ids_across_and_misses_what_the_seed_drew(locksmith):
    copied = solved(load_task(locksmith, 0))
    episode = played(load_task(locksmith, 1), Copycat(copied))
    assert calls(episode.journal, "bank_pay_payee") != calls(copied, "bank_pay_payee")
    assert [check.id for check in episode.grade().checks if not check.passed] == ["told"]


@pytest.mark.parametrize("task_id", ["life/travel/japan-family-trip", "life/travel/japan-family-trip-zh"])
def test_it_carries_dates_across(task_id):
    copied, task = solved(load_task(task_id, 0)), load_task(task_id, 1)
    searched = calls(played(task, Copycat(copied)).journal, "flights_search")[0]
    assert (
        searched["date"]
        == calls(solved(task), "flights_search")[0]["date"]
        != calls(copied, "flights_search")[0]["date"]
    )
