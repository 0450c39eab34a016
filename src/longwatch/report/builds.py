"""What a change of model, harness or scaffold is worth, on the same tasks."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from .differences import difference
from .episodes import Row
from .pairing import mismatch, paired_tasks

FACTORS = {
    "model": ("model",),
    "harness": ("agent",),
    "scaffold": ("scaffolds",),
    "build": ("label", "tuning", "context_tokens", "agent_timeout"),
}


def differences(groups: Sequence[Row], scored: Mapping[str, Sequence[Row]]) -> list[dict[str, Any]]:
    """Each group against the best that it can be compared with, and any two unscripted ones that differ in one thing.

    `groups` come best first, and `scored` is by their ids.
    """
    found, led = [], set()
    for a, b in combinations([group for group in groups if group["scored"]], 2):
        changed = [name for name, keys in FACTORS.items() if any(a[key] != b[key] for key in keys)]
        one_thing = len(changed) == 1 and not (a["scripted"] or b["scripted"])
        to_best = b["id"] not in led
        ours, theirs = scored[a["id"]], scored[b["id"]]
        if (one_thing or to_best) and not mismatch(ours, theirs) and (pairs := paired_tasks(ours, theirs)):
            led.add(b["id"])
            about = {"track": a["track"], "from": a["id"], "to": b["id"], "changed": changed}
            found.append({**about, "from_best": to_best, "one_thing": one_thing, **difference(pairs)})
    return found
