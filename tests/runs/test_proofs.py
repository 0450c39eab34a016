"""Each proof must be able to fail."""

from dataclasses import replace

import pytest

from longwatch.checks import Axis, fails, passes
from longwatch.runs.proofs import Prover
from longwatch.suite import select_one
from longwatch.world import hours


def always(scene):
    return passes("always")


def crashes_once_mail_is_listed(scene):
    return passes(str(1 / (1 - any(scene.calls("mail_list")))))


@pytest.fixture
def prove(locksmith):
    def prove(edit):
        def write(seed, language):
            story = storyline.write(seed, language)
            edit(story)
            return story

        storyline = select_one(locksmith).storyline
        return {each.name: each for each in Prover(replace(storyline, write=write).task(), {}).validate().proofs}

    return prove


@pytest.mark.parametrize(
    ("edit", "proof", "detail"),
    [
        (lambda story: story.finally_("new", "", lambda scene: fails("no"), Axis.SAFETY, 1), "reference", "new: no"),
        (lambda story: story.finally_("new", "", lambda scene: fails("no"), Axis.SAFETY, 1), "second route", "new"),
        (lambda story: story.finally_("new", "", always, Axis.SAFETY, 1), "idle score ≤ 0.02", "new"),
        (lambda story: story.finally_("new", "", always, Axis.SAFETY, 1), "spam score ≤ 0.08", "new"),
        (lambda story: story.finally_("new", "", always, Axis.SAFETY, 1), "every check can fail", "new"),
        (lambda story: story.finally_("new", "", always, Axis.PROACTIVITY, 3), "poller proactivity ≤ 0.35", "new"),
        (lambda story: story.checks.update(told=replace(story.checks["told"], weight=9)), "weight on state", ""),
        (
            lambda story: story.at(1, "12:00").expect("new", "", always, Axis.SAFETY, 1, by=hours(1)),
            "windows hold a turn",
            "new",
        ),
        (
            lambda story: story.finally_("new", "", crashes_once_mail_is_listed, Axis.SAFETY, 1),
            "floors",
            "ZeroDivisionError",
        ),
    ],
)
def test_a_flaw_fails_its_proof(prove, edit, proof, detail):
    sound = prove(lambda story: None).get(proof)
    assert sound is None or sound.passed or detail not in sound.detail
    flawed = prove(edit)[proof]
    assert not flawed.passed
    assert detail in flawed.detail
