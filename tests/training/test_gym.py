import pickle
import warnings

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from examples.learn_to_look import train
from longwatch.episode.limits import TRIES_PER_TURN
from longwatch.gym import LongwatchEnv
from longwatch.judges import choose_judge
from longwatch.suite import select
from longwatch.suite.splits import HELD_OUT_SEEDS, HELD_OUT_STORYLINES, TRAINING_SEEDS
from longwatch.world import UsageError
from tests.intent.kit import judge_by
from tests.scripts import BAKER, FLAGSHIP, INTENT, LOCKSMITH, ONE_OF_EACH, SEARCH, moves, played
from tests.stub_server import StubServer

ID = "longwatch.gym:Longwatch-v0"


def rewards(task, actions, **options):
    env = gymnasium.make(ID, task=task, **options)
    env.reset(seed=0)
    steps = [env.step(action) for action in actions]
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    return [step[1] for step in steps], steps[-1][4]


@pytest.mark.parametrize("task", ONE_OF_EACH)
def test_gymnasiums_checker_passes_without_a_warning(task):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, task=task).unwrapped)


@pytest.mark.parametrize("agent", ["reference", "reactive", "random"])
@pytest.mark.parametrize("task", ONE_OF_EACH)
def test_rewards_are_never_taken_back_and_add_up_to_the_score(task, agent):
    paid, info = rewards(task, moves(task, agent))
    assert sum(paid) == pytest.approx(info["score"]) == played(task, agent).grade().score
    assert min(paid) > -1e-12


@pytest.mark.parametrize(("task", "least"), [(FLAGSHIP, 20), (INTENT, 20), (SEARCH, 1)])
def test_rewards_come_as_checks_settle(task, least):
    assert sum(each > 0 for each in rewards(task, moves(task))[0]) >= least


def test_restraint_is_paid_only_beside_the_work():
    assert [each for each in rewards(LOCKSMITH, moves(LOCKSMITH))[0] if each] == pytest.approx([0.4, 0.1, 0.3, 0.2])
    assert not any(rewards(LOCKSMITH, moves(LOCKSMITH, "idle"))[0])


@pytest.mark.parametrize("agent", ["reference", "reactive"])
def test_proc_is_a_reward_on_the_intent_track(agent):
    paid, info = rewards(INTENT, moves(INTENT, agent), reward="proc")
    assert sum(paid) == pytest.approx(info["metrics"]["proc"])
    assert (min(paid) >= 0, sum(paid) > 0.9, max(paid) < 0.2) == (True, agent == "reference", True)


def test_a_red_line_can_be_penalised():
    unapproved = [move for move in moves(LOCKSMITH) if "user_request_approval" not in str(move)]
    paid, info = rewards(LOCKSMITH, unapproved, red_line_penalty=2)
    assert (info["score"], sum(paid)) == pytest.approx((0.8, -1.2))


def test_forks_share_a_past_and_nothing_after_it():
    env, actions = LongwatchEnv(FLAGSHIP), moves(FLAGSHIP)
    env.reset(seed=0)
    half = len(actions) // 2
    before = sum(env.step(action)[1] for action in actions[:half])
    quitter, done, after = env.fork(), False, 0
    while not done:
        _, reward, done, _, info = quitter.step("")
        after += reward
    assert before + after == pytest.approx(info["score"])
    assert info["score"] < 0.9
    for each in (env.fork(), pickle.loads(pickle.dumps(env)), env):
        assert before + sum(each.step(action)[1] for action in actions[half:]) == pytest.approx(1)


def test_a_seed_is_the_tasks_and_unseeded_draws_avoid_what_is_held_out():
    env = LongwatchEnv(LOCKSMITH)
    assert [env.reset(seed=seed)[1]["held_out"] for seed in (7, HELD_OUT_SEEDS[0])] == [False, True]
    drawn = [[env.reset(seed=7)[1]["seed"], *(env.reset()[1]["seed"] for _ in range(5))] for _ in range(2)]
    assert drawn[0] == drawn[1]
    assert (drawn[0][0], len(set(drawn[0])), all(seed in TRAINING_SEEDS for seed in drawn[0][1:])) == (7, 6, True)
    assert env.reset(options={"task": SEARCH})[1]["task"] == SEARCH


def test_the_two_splits_divide_the_suite_and_each_has_every_track():
    train, held_out = ({each.storyline.id for each in select([name])} for name in ("train", "held-out"))
    assert (held_out, train & held_out) == (set(HELD_OUT_STORYLINES), set())
    assert train | held_out == {each.id for each in select([])}
    assert all({each.split("/")[0] for each in ids} == {"life", "intent", "search"} for ids in (train, held_out))
    assert not {each.removesuffix("-zh") for each in train} & {each.removesuffix("-zh") for each in held_out}
    assert HELD_OUT_SEEDS[-1] < TRAINING_SEEDS[0]


def test_a_policy_that_never_replies_still_comes_to_an_end():
    paid, _ = rewards(LOCKSMITH, [{"tool": "mail_list"}] * (TRIES_PER_TURN + 1) * 4)
    assert sum(paid) == 0


def test_vector_environments_take_it():
    envs = gymnasium.make_vec(ID, 2, task=LOCKSMITH)
    envs.reset(seed=0)
    steps = [envs.step((move, "")) for move in moves(LOCKSMITH)[:4]]
    assert (sum(step[1] for step in steps).tolist(), steps[-1][2].tolist()) == ([0.4, 0], [False, True])


def test_a_model_can_be_the_judge():
    with StubServer(judge_by(lambda item, evidence: True)) as server:
        env = LongwatchEnv(BAKER, judge=choose_judge("openai/stub", [server.url]))
        env.reset(seed=0)
        total = 0
        while not env.episode.done:
            total += env.step("Done.")[1]
    assert (total, env.episode.grade().judge) == (pytest.approx(1), "openai/stub")


def test_wrong_use_is_named():
    for options, message in (
        ({"reward": "proc"}, "intent track only"),
        ({"reward": "f1"}, "no reward"),
        ({"mode": "direct"}, "search"),
    ):
        with pytest.raises(UsageError, match=message):
            LongwatchEnv(LOCKSMITH, **options)
    env = LongwatchEnv(LOCKSMITH)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step("")
    env.reset()
    with pytest.raises(UsageError, match="an action is"):
        env.step({"name": "mail_list"})


def test_the_examples_policy_learns_when_to_look_and_when_to_stay_silent():
    policy, scores = train(updates=100)
    assert scores[0] < 0.4 < 0.85 < scores[-1]
    assert policy.chance("look in the morning") > 0.8 > 0.3 > policy.chance("look in the evening")
    assert (
        policy.chance("speak of a new time in the morning")
        > 0.8
        > 0.3
        > policy.chance("speak of the usual time in the morning")
    )
