"""`--dry-run`: the tokens, cost and time that a run still has before it. Nothing is written or sent."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from longwatch.agents.react.scaffolds import LIFELONG_MEMORY
from longwatch.agents.scripted import SCRIPTED
from longwatch.judges import models_in
from longwatch.models import Price, Setup, Usage
from longwatch.models.prices import UnknownCost, cost_of
from longwatch.models.providers import split_name
from longwatch.suite import Located
from longwatch.world import TaskError, UsageError

from .folders import RunFolder
from .planning import require_runnable, slots_of
from .players import require_fitting_flags
from .rehearsal import ENGINE, Bill, rehearse
from .settings import Settings, Slot
from .spending import Line, usage_in
from .watchdog import Watchdog

_MOST_READ = 20
"""Scored episodes of one storyline, to measure it by."""


def estimate_run(
    out: Path,
    settings: Settings,
    storylines: Sequence[Located],
    prices: Mapping[str, Price],
    *,
    seeds: int = 1,
    attempts: int = 1,
    first_seed: int = 0,
    concurrency: int = 1,
) -> dict[str, Any]:
    """`docs/runs.md` gives the method and the keys."""
    require_fitting_flags(settings, None, Setup())
    for model in filter(None, (settings.model, *models_in(settings.judge), settings.user_model)):
        split_name(model, ("--model", "--base-url") if model == settings.model else ("--judge", "--judge-base-url"))
    require_runnable(storylines, settings)
    folder, work = RunFolder(out), slots_of(storylines, seeds, attempts, first_seed)
    planned, prices = folder.planned_under(settings), {**folder.read_prices(), **prices}
    scored = dict.fromkeys(slot for slot in planned if folder.episode(slot).scored)
    todo = [slot for slot in work if slot not in scored]
    measured = _measured(folder, scored, settings)
    rehearsed = {each.id: _rehearsed(each, first_seed, settings) for each in storylines} if todo else {}
    bills = _bills(rehearsed, measured, settings.model)
    total, rows, begun = Bill(), Counter[object](), set(planned)
    for slot in (each for each in todo if each.task in bills):
        bill = bills[slot.task]
        if slot in begun and settings.agent == "react":
            bill = bill - _bill_of(folder.episode(slot).read_telemetry(), settings)
        total.update(bill)
        rows[slot[1:] if LIFELONG_MEMORY in settings.scaffold_names else slot] += _milliseconds(bill)
    milliseconds = max(rows.total() / concurrency, total[ENGINE, "milliseconds"], *rows.values())
    seen = bool(settings.model) or settings.agent in SCRIPTED
    return {
        "episodes": len(todo),
        "already_scored": len(work) - len(todo),
        "measured_storylines": len(measured.keys() & rehearsed.keys()),
        "not_estimated": list(dict.fromkeys(slot.task for slot in todo if slot.task not in bills)),
        "agent_seen": seen,
        "models": [_model(total, name, prices) for name in dict.fromkeys(name for name, _ in total) if name != ENGINE],
        "concurrency": concurrency,
        "seconds": round(milliseconds / 1000) if seen and (rows or not todo) else None,
    }


def _rehearsed(located: Located, seed: int, settings: Settings) -> Bill | None:
    try:
        return Watchdog().watch(lambda: rehearse(located, seed, settings))
    except UsageError:
        raise
    except (Exception, SystemExit) as error:
        raise TaskError(f"{located.id} cannot be estimated, as it fails: {error!r}") from error


def _measured(folder: RunFolder, scored: Iterable[Slot], settings: Settings) -> dict[str, Bill]:
    """The mean of each storyline. A request whose tokens went unreported would make it too low."""
    found: dict[str, list[Bill]] = {}
    for slot in scored:
        if len(found.get(slot.task, ())) < _MOST_READ:
            bill = _bill_of(folder.episode(slot).read_telemetry(), settings)
            if bill and not any(kind == "unreported" for _, kind in bill):
                found.setdefault(slot.task, []).append(bill)
    return {
        task: Bill({key: round(amount / len(bills)) for key, amount in sum(bills, Bill()).items()})
        for task, bills in found.items()
    }


def _bill_of(lines: Iterable[Line], settings: Settings) -> Bill:
    bill = Bill()
    for line in lines:
        if request := usage_in(line, settings):
            model, usage = request
            amounts = {
                "requests": 1,
                "input": usage.input_tokens,
                "cached": usage.cached_input_tokens,
                "output": usage.output_tokens,
                "milliseconds": round(line.get("seconds", 0) * 1000),
                "unreported": usage.input_tokens is None or usage.output_tokens is None,
            }
            bill.update({(model, kind): amount for kind, amount in amounts.items() if amount})
    return bill


def _bills(rehearsed: Mapping[str, Bill | None], measured: Mapping[str, Bill], agent: str | None) -> dict[str, Bill]:
    """A storyline that has not been played is scaled by how far those that have been differ from their rehearsals."""

    def scales(prefix: str) -> dict[tuple[str, str], float]:
        both = {task: bill for task, bill in rehearsed.items() if bill and task in measured and task.startswith(prefix)}
        expected, real = sum(both.values(), Bill()), sum((measured[task] for task in both), Bill())
        return {key: real[key] / amount for key, amount in expected.items() if key[0] != ENGINE}

    # A judge's work in one track says nothing of its work in another.
    bills, anywhere = {}, {key: scale for key, scale in scales("").items() if key[0] == agent}
    for task, bill in rehearsed.items():
        engine = Bill({key: amount for key, amount in (bill or {}).items() if key[0] == ENGINE})
        if task in measured:
            bills[task] = measured[task] + engine
        elif bill is not None:
            own = anywhere | scales(task.partition("/")[0])
            bills[task] = Bill({key: round(amount * own.get(key, 1)) for key, amount in bill.items()})
    return bills


def _milliseconds(bill: Bill) -> int:
    return sum(amount for (_, kind), amount in bill.items() if kind == "milliseconds")


def _model(total: Bill, name: str, prices: Mapping[str, Price]) -> dict[str, Any]:
    read, written, price = total[name, "input"], total[name, "output"], prices.get(name)
    cached = min(total[name, "cached"], read)
    stored = read - cached if cached and price and price.cache_write is not None else 0
    return {
        "model": name,
        "requests": total[name, "requests"],
        "input_tokens": read,
        "cached_input_tokens": cached,
        "output_tokens": written,
        "cost": _cost(name, Usage(read, 0, written), price),
        "cost_with_cache": _cost(name, Usage(read, cached, written, None, stored), price),
    }


def _cost(name: str, usage: Usage, price: Price | None) -> float | None:
    try:
        return cost_of(name, usage, price)
    except UnknownCost:
        return None
