"""The named parts of the suite. The lists change only with a new version of the suite."""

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

SMOKE_STORYLINES = ("life/travel/plateau-road-trip", "intent/marketer", "search/shopping/cargo-bike")
"""One of each track, in both languages: does the set-up work?"""

NIGHTLY_STORYLINES = (
    *SMOKE_STORYLINES,
    "life/career/laid-off-on-a-permit",
    "life/exams/night-shift-nurse",
    "life/finance/debts-before-the-mortgage",
    "life/health/half-marathon",
    "life/litigation/corner-shop-trademark",
    "life/renovation/garage-music-room",
    "life/rental/letting-from-afar",
    "life/shopping/stolen-camera-kit",
    "life/team-building/first-time-in-one-room",
    "intent/law-trainee",
    "search/due-diligence/payments-stack",
    "search/pets/old-cats-food",
    "search/site-selection/cold-store",
)
"""Every life domain, and each track half in each language. None is held out, as a nightly score gets tuned on."""

TRAIN, HELD_OUT, SMOKE, NIGHTLY, FULL = "train", "held-out", "smoke", "nightly", "full"
"""Selectors."""


def is_held_out(task: str, seed: int) -> bool:
    return task in HELD_OUT_STORYLINES or seed in HELD_OUT_SEEDS
