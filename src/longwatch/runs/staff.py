"""The models that serve episodes and are not the agent: the judge, and the player of a prose persona."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from longwatch.episode import Episode, Responder
from longwatch.judges import JudgeError, choose_judge
from longwatch.judges.verdict_cache import Verdicts
from longwatch.models import ChatModel, ProviderError, Setup, connect
from longwatch.world import Request

from .folders import VERDICTS
from .live import SearchError, UserError, UserPlayer, choose_engine
from .requests import Outside, responder
from .settings import Settings

OnUsage = Callable[[dict[str, Any]], None]

_USER_FLAGS = ("--user-model", "--user-base-url")
_OWNERS: dict[type[Exception], str] = {
    ProviderError: "provider",
    JudgeError: "judge",
    UserError: "user",
    SearchError: "search",
}


def owner_of(error: BaseException) -> str:
    return next((name for kind, name in _OWNERS.items() if isinstance(error, kind)), "task")


@dataclass(frozen=True)
class Setups:
    agent: Setup = Setup()  # noqa: RUF009
    judges: Sequence[Setup] = ()
    """One for each member of the panel, or none."""
    user: Setup = Setup()  # noqa: RUF009

    def recorded_in(self, settings: Settings) -> Settings:
        """The settings with all of this that changes a score."""
        judges = [each.tuning for each in self.judges]
        return replace(
            settings,
            context_tokens=settings.context_tokens or self.agent.context_tokens,
            tuning=self.unwindowed_agent.tuning,
            judge_tuning="; ".join(each or "default" for each in judges) if any(judges) else None,
            user_tuning=self.user.tuning,
        )

    @property
    def unwindowed_agent(self) -> Setup:
        """An agent minds its own context."""
        return self.agent.model_copy(update={"context_tokens": None})


class Staff:
    def __init__(
        self,
        out: Path,
        settings: Settings,
        setups: Setups,
        judge_base_urls: Sequence[str | None] = (),
        user_base_url: str | None = None,
        search_url: str | None = None,
        guard: Callable[[ChatModel], ChatModel] = lambda model: model,
        verdicts: Verdicts | None = None,
    ) -> None:
        self._out = out
        self._asker = threading.local()
        self._judge = choose_judge(
            settings.judge, judge_base_urls, verdicts or out / VERDICTS, self._count, setups=setups.judges, guard=guard
        )
        user = settings.user_model and connect(settings.user_model, user_base_url, flags=_USER_FLAGS, setup=setups.user)
        player = UserPlayer(guard(user), self._count) if user else None
        self._outside = Outside(choose_engine(settings.search, search_url), player)

    def responder(self, episode: Episode, on_usage: OnUsage) -> Responder:
        respond = responder(episode, self._judge, [self._out], self._outside)

        def respond_and_count(request: Request) -> Any:
            self._asker.on_usage = on_usage
            return respond(request)

        return respond_and_count

    def _count(self, usage: dict[str, Any]) -> None:
        """The models are shared, so their tokens go to the episode that this thread is asking for."""
        self._asker.on_usage(usage)
