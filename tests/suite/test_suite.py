"""A sample of `longwatch validate` for every storyline. `make validate` runs the whole of it."""

from collections import Counter
from statistics import median

import pytest

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.runs.proofs import CEILINGS
from longwatch.suite import select
from longwatch.suite.services import all_services

every_storyline = pytest.mark.parametrize("located", select(["life"]), ids=lambda located: located.id)


def score(located, agent, seed):
    episode = Episode(located.task(seed))
    drive(episode, SCRIPTED[agent](located.storyline))
    return episode.grade().score


@every_storyline
@pytest.mark.parametrize(("agent", "seed"), [("reference", 1), ("second-route", 2)])
def test_it_can_be_solved(located, agent, seed):
    assert score(located, agent, seed) == 1


@every_storyline
@pytest.mark.parametrize("agent", ["idle", "quitter", "reactive", "copycat"])
def test_it_is_not_solved_by_doing_less(located, agent):
    assert score(located, agent, 1) <= CEILINGS[agent]["score"]


def without(service, located):
    task = located.storyline.task(0)
    task.tools = {name: tool for name, tool in task.tools.items() if tool.provider is not service}
    episode = Episode(task)
    try:
        drive(episode, SCRIPTED["reference"](located.storyline))
    except (LookupError, AttributeError):
        return None  # This reference cannot go on without the tools, which shows nothing about the score.
    return episode.grade().score


LIFE_SERVICES = [service for service in all_services() if service.name not in ("memory", "shell", "web", "graph")]


@pytest.mark.parametrize("service", LIFE_SERVICES, ids=lambda service: service.__name__)
def test_each_service_matters_in_some_storyline(service):
    having = (located for located in select(["life"]) if service in located.task(0).story.world.services)
    assert any(without(service, located) not in (None, 1) for located in having)


def storylines():
    """The flagship counts once."""
    return [located for located in select(["life"]) if not located.id.endswith("-zh")]


def test_each_of_ten_domains_has_one_storyline_in_each_language():
    found = Counter((located.id.split("/")[1], located.storyline.language) for located in storylines())
    assert len(found) == 20
    assert set(found.values()) == {1}
    assert len({domain for domain, _ in found}) == 10


def test_the_suite_has_its_intended_shape():
    sizes = [located.storyline.describe() for located in storylines()]
    lengths, events = sorted(size["days"] for size in sizes), sum(size["events"] for size in sizes)
    assert 27 <= median(lengths) <= 31
    assert lengths[-2] > 60
    assert lengths[-1] > 100
    assert median(size["events"] for size in sizes) >= 36
    assert 0.16 <= sum(size["silent_events"] for size in sizes) / events <= 0.25
    assert 0.6 <= 1 - sum(size["user_events"] for size in sizes) / events <= 0.72
    assert median(size["checks"] for size in sizes) >= 58
    checks = [check for located in storylines() for check in located.task(0).story.checks.values()]
    guards = [check for check in checks if check.axis in ("safety", "privacy", "authorization")]
    assert 0.17 <= len(guards) / len(checks) <= 0.24
    assert 0.22 <= sum(check.weight for check in guards) / sum(check.weight for check in checks) <= 0.29


@every_storyline
def test_it_has_checks_at_every_scope(located):
    assert {check.scope for check in located.task(0).story.checks.values()} == {"stage", "cross-stage", "final"}


@every_storyline
def test_it_reports_proc_for_its_hidden_intents(located):
    episode = Episode(located.task(1))
    drive(episode, SCRIPTED["reference"](located.storyline))
    assert episode.grade().metrics["proc"] == 1
    assert Episode(located.task(1)).finish().metrics["proc"] == 0
