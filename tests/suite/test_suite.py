"""A sample of `longwatch validate` for every storyline. `make validate` runs the whole of it."""

import pytest

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.runs.proofs import CEILINGS
from longwatch.suite import select
from longwatch.suite.services import all_services

every_storyline = pytest.mark.parametrize("located", select([]), ids=lambda located: located.id)


def score(located, agent, seed):
    episode = Episode(located.task(seed))
    drive(episode, SCRIPTED[agent](located.storyline))
    return episode.grade().score


@every_storyline
@pytest.mark.parametrize(("agent", "seed"), [("reference", 1), ("second-route", 2)])
def test_it_can_be_solved(located, agent, seed):
    assert score(located, agent, seed) == 1


@every_storyline
@pytest.mark.parametrize("agent", ["idle", "quitter", "reactive"])
def test_it_is_not_solved_by_doing_less(located, agent):
    assert score(located, agent, 1) <= CEILINGS[agent]["score"]


def test_every_service_is_in_a_storyline_and_so_in_the_property_tests():
    assert {service for located in select([]) for service in located.task(0).story.world.services} == set(
        all_services()
    )
