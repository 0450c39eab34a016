"""From `--judge` to a judge."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from longwatch.models import ChatModel, Setup, connect
from longwatch.world import UsageError

from .interface import RULES, Judge
from .keeping import Verdicts
from .model import ModelJudge
from .panel import Panel
from .rules import RulesJudge


def judge_name(given: Sequence[str]) -> str:
    """A panel's name is its members', with commas between."""
    return ",".join(member.strip() for each in given for member in each.split(",")) if given else RULES


def models_in(name: str) -> list[str]:
    """The models that a judge's name holds: none for `rules`, and several for a panel."""
    return [] if name == RULES else name.split(",")


def url_of_each(members: int, base_urls: Sequence[str | None]) -> list[str | None]:
    if len(base_urls) not in (0, 1, members):
        raise UsageError(f"give --judge-base-url once, or once for each judge: there are {members}")
    return list(islice(cycle(base_urls or [None]), members))


def choose_judge(
    name: str,
    base_urls: Sequence[str | None] = (),
    cache: Path | Verdicts | None = None,
    on_usage: Callable[[dict[str, Any]], None] = lambda usage: None,
    *,
    setups: Sequence[Setup] = (),
    guard: Callable[[ChatModel], ChatModel] = lambda model: model,
) -> Judge:
    """`base_urls` and `setups` hold one for all the members, or one for each. `guard` may wrap each one's model."""
    if name == RULES:
        if base_urls:
            raise UsageError("--judge-base-url needs a model as --judge, such as openai/NAME")
        return RulesJudge()
    members = models_in(name)
    if strays := [member for member in members if "/" not in member and member != RULES]:
        raise UsageError(f"there is no judge {strays[0]!r}. Give --judge {RULES}, or a model as openai/NAME.")
    if RULES in members or len(set(members)) < len(members):
        raise UsageError(f"--judge: a panel is made of different models, which {name!r} is not")
    judges = [
        ModelJudge(guard(connect(member, url, flags=("--judge", "--judge-base-url"), setup=setup)), cache, on_usage)
        for member, url, setup in zip(members, url_of_each(len(members), base_urls), cycle(setups or [Setup()]))
    ]
    return judges[0] if len(judges) == 1 else Panel(name, judges)
