"""From `--judge` to a judge."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from longwatch import plugins
from longwatch.models import ChatModel, Setup, connect
from longwatch.world import UsageError, suggest

from .installed import InstalledJudge
from .interface import RULES, Judge, Pairer
from .model import ModelJudge
from .panel import Panel
from .rules import RulesJudge
from .verdict_cache import Verdicts


def judge_name(given: Sequence[str]) -> str:
    """A panel's name is its members', with commas between."""
    return ",".join(member.strip() for each in given for member in each.split(",")) if given else RULES


def members_of(name: str) -> list[str]:
    """None for `rules`, and several for a panel."""
    return [] if name == RULES else name.split(",")


def models_in(name: str) -> list[str]:
    """The members that Longwatch calls and pays for: not those that a package has added."""
    return [member for member in members_of(name) if not _is_installed(member)]


def _is_installed(member: str) -> bool:
    return "/" not in member and member in plugins.names("judges")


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
    members = members_of(name)
    if strays := [member for member in models_in(name) if "/" not in member and member != RULES]:
        hint = (
            suggest(strays[0], [RULES, *plugins.names("judges")])
            or f" Give --judge {RULES}, or a model as openai/NAME."
        )
        raise UsageError(f"there is no judge {strays[0]!r}.{hint}")
    if RULES in members or len(set(members)) < len(members):
        raise UsageError(f"--judge: a panel is made of different models, which {name!r} is not")
    judges: list[Pairer] = [
        InstalledJudge(member)
        if _is_installed(member)
        else ModelJudge(
            guard(connect(member, url, flags=("--judge", "--judge-base-url"), setup=setup)), cache, on_usage
        )
        for member, url, setup in zip(members, url_of_each(len(members), base_urls), cycle(setups or [Setup()]))
    ]
    return judges[0] if len(judges) == 1 else Panel(name, judges)
