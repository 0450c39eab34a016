import pytest

from longwatch.suite import select_one
from longwatch.tracks.intent.published import published_scores
from longwatch.tracks.options import Options


def session(comp, *statuses):
    return {"comp": comp, "intents": [{"status": each, "source": "unknown", "applied": True} for each in statuses]}


def test_a_group_weighs_its_sessions_pools_their_proc_and_takes_its_last_comp():
    sessions = {
        "first": session(0, "provided", "provided", "inferred"),
        "last": session(0.5, "completed"),
        "alone": session(1, "provided"),
    }
    scores = published_scores([["first", "last"], ["alone"]], sessions)
    assert scores == pytest.approx({"proc": (2 * 0.5 + 0) / 3, "comp": (2 * 0.5 + 1) / 3})


def test_a_personas_eleven_scored_sessions_weigh_twenty_together():
    groups = select_one("intent/researcher").task(0, Options(metric="published")).published_groups
    assert (len(groups), sum(map(len, groups))) == (11, 20)
