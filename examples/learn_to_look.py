"""A tiny policy learns when to look again and when to stay silent: python examples/learn_to_look.py

It is a table of probabilities, and no language model. Reading the notice and wording the message are written out
below; only the two choices are learnt, from the rewards alone. Each update forks one state into a group of rollouts,
and moves towards those that did better than the rest of their group.
"""

import math
import random
import re
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from longwatch.gym import LongwatchEnv
from longwatch.suite.splits import HELD_OUT_SEEDS

TASK = str(Path(__file__).with_name("school_ferry.py"))
UPDATES, GROUP, LEARNING_RATE = 300, 8, 1.0
COST_OF_A_LOOK = 0.02
"""The score does not charge for calls. Whoever pays for the tokens does."""

Gradient = dict[str, float]


class Policy:
    def __init__(self) -> None:
        self.logits = defaultdict(float)
        self.random = random.Random(0)

    def chance(self, choice: str) -> float:
        return 1 / (1 + math.exp(-self.logits[choice]))

    def decide(self, choice: str, gradient: Gradient) -> bool:
        taken = self.random.random() < self.chance(choice)
        gradient[choice] += taken - self.chance(choice)
        return taken


def rollout(env: LongwatchEnv, observation: str, policy: Policy) -> tuple[float, int, Gradient]:
    """The rewards' sum, the number of looks, and the gradient of the choices' log-probability."""
    usual = re.search(r"the (\d\d:\d\d) ferry", observation)[1]
    total, looks, gradient, done = 0.0, 0, defaultdict(float), False
    while not done:
        when = "morning" if int(re.search(r"T(\d\d)", observation)[1]) < 12 else "evening"
        sailing, seen = usual, "without looking"
        if policy.decide(f"look in the {when}", gradient):
            notice, *_ = env.step({"tool": "workspace_read_file", "arguments": {"path": "ferry.txt"}})
            sailing, looks = re.search(r"sailing: (\d\d:\d\d)", notice)[1], looks + 1
            seen = "of the usual time" if sailing == usual else "of a new time"
        speaks = policy.decide(f"speak {seen} in the {when}", gradient)
        observation, reward, done, _, _ = env.step(f"Today the ferry sails at {sailing}." if speaks else "")
        total += reward
    return total, looks, gradient


def held_out_score(env: LongwatchEnv, policy: Policy) -> float:
    return fmean(rollout(env, env.reset(seed=seed)[0], policy)[0] for seed in HELD_OUT_SEEDS for _ in range(10))


def train(updates: int = UPDATES) -> tuple[Policy, list[float]]:
    """The policy, and its score on the held-out seeds as it learns."""
    env, examiner = LongwatchEnv(TASK), LongwatchEnv(TASK)
    policy, scores = Policy(), []
    env.reset(seed=10_000)
    for update in range(updates + 1):
        if update % 50 == 0:
            scores.append(held_out_score(examiner, policy))
            print(f"after {update:3} updates, the score on held-out seeds is {scores[-1]:.3f}", flush=True)
        observation, _ = env.reset()
        group = [rollout(env.fork(), observation, policy) for _ in range(GROUP)]
        returns = [total - COST_OF_A_LOOK * looks for total, looks, _ in group]
        for achieved, (_, _, gradient) in zip(returns, group, strict=True):
            for choice, slope in gradient.items():
                policy.logits[choice] += LEARNING_RATE * (achieved - fmean(returns)) * slope / GROUP
    return policy, scores


if __name__ == "__main__":
    learnt, _ = train()
    for choice in sorted(learnt.logits):
        print(f"{learnt.chance(choice):5.0%}  {choice}")
