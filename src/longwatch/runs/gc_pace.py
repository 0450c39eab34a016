"""The garbage collector's pace, in the processes that Longwatch owns."""

import gc


def collect_seldom(allocations: int = 20_000) -> None:
    """Episodes make many objects and few cycles, so the collector's usual pace is mostly waste."""
    gc.set_threshold(allocations)
