"""A judge against all of the built-in labels."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from longwatch.judges import Judge
from longwatch.models import ModelSetupError
from longwatch.world import UsageError

from .agreement import Pair, agreement
from .intent_labels import judged, labelled_replies
from .search_labels import playtests


def measure_judge(judge: Judge, concurrency: int = 1) -> list[dict[str, Any]]:
    """One row for each part of the set."""
    replies = labelled_replies()
    pool = ThreadPoolExecutor(concurrency)
    try:
        work = [(reply.part, pool.submit(judged, judge, reply, reply.items())) for reply in replies]
        work += [(part, pool.submit(piece)) for playtest in playtests() for part, piece in playtest.work(judge)]
        parts: dict[str, list[Pair]] = {}
        for part, future in work:
            parts.setdefault(part, []).extend(future.result())
    except ModelSetupError as error:
        raise UsageError(str(error)) from error
    finally:
        pool.shutdown(cancel_futures=True)
    return [{"judge": judge.name, "part": part, **agreement(pairs)} for part, pairs in parts.items()]
