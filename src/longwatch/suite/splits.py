"""What is kept out of training. The lists change only with a new version of the suite."""

HELD_OUT_STORYLINES = (
    "life/career/quiet-job-search",
    "life/finance/care-home-deposit",
    "life/health/taxi-drivers-operation",
    "life/rental/baker-and-greyhound",
    "life/team-building/two-teams-one-outing",
    "intent/pharmacist",
    "search/eldercare/home-for-mother",
    "search/genealogy/emigrant-ship",
    "search/journalism/care-home-owners",
    "search/patents/robot-mower",
    "search/travel/hut-to-hut",
)
"""At every seed. They measure what carries over to a story that was never seen."""

HELD_OUT_SEEDS = range(9_000, 9_005)
"""Of every storyline. They measure what carries over to a new draw of a known story."""

TRAINING_SEEDS = range(10_000, 1_000_000)
"""Where an environment draws from when it is given no seed."""

TRAIN, HELD_OUT = "train", "held-out"
"""Selectors."""


def is_held_out(task: str, seed: int) -> bool:
    return task in HELD_OUT_STORYLINES or seed in HELD_OUT_SEEDS
