"""The kinds of agent that a run can have, and how each is taken through one episode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from longwatch import plugins
from longwatch.agents.outside import DEFAULT_TIMEOUT, Guest
from longwatch.agents.outside.classes import load_class
from longwatch.agents.outside.starts import Starts
from longwatch.agents.react import DEFAULT_CONTEXT_TOKENS, ReactAgent
from longwatch.agents.react.scaffolds import scaffold_names
from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Agent, Entry, Episode, ReplayError, Seat, Task, replay
from longwatch.models import ChatModel, Setup, connect
from longwatch.models.providers import check_url, read_key
from longwatch.suite import Located
from longwatch.world import TaskError, UsageError, suggest

from .folders import EpisodeFolder
from .memory_chains import MemoryChains
from .play import labels_of
from .recorded import Recorded
from .settings import Settings, Slot
from .staff import OnUsage

REACT, OPENCLAW = "react", "openclaw"


class Drive(Protocol):
    def __call__(self, episode: Episode, agent: Agent, recorded: Recorded | None = None) -> None: ...


@dataclass(frozen=True)
class Job:
    """One episode, and what the runner does for whoever plays it."""

    slot: Slot
    located: Located
    settings: Settings
    folder: EpisodeFolder
    chains: MemoryChains | None
    on_usage: OnUsage
    say: Callable[[str], None]
    drive: Drive
    kept: Callable[[], None] = lambda: None
    """To be called after something that was paid for is written outside the journal."""
    replayed: Callable[[Episode], None] = lambda episode: None
    file: str | None = None

    def new_episode(self) -> Episode:
        labels = labels_of(self.settings, self.slot.attempt, self.file or self.located.file)
        return Episode(self._task(), labels)

    def saved_journal(self) -> list[Entry]:
        try:
            return self.folder.journal.read()
        except UsageError as damage:
            raise ReplayError(str(damage).rstrip(".")) from None

    def saved_episode(self) -> Episode | None:
        journal = self.saved_journal()
        return replay(self._task(), journal, self.replayed) if journal else None

    def _task(self) -> Task:
        try:
            return self.located.task(self.slot.seed, self.settings.options)
        except OSError as error:
            # Any other OSError is the disk's, and stops the run.
            raise TaskError(f"{self.slot.task} could not be built: {error}") from error


class Player(ABC):
    @abstractmethod
    def play(self, job: Job) -> Episode:
        """To its end."""


class _Scripted(Player):
    def play(self, job: Job) -> Episode:
        with suppress(ReplayError):
            return self._play(job, Recorded(journal) if (journal := job.saved_journal()) else None)
        job.folder.restart()
        return self._play(job, None)

    def _play(self, job: Job, recorded: Recorded | None) -> Episode:
        episode = job.new_episode()
        job.drive(episode, SCRIPTED[job.settings.agent](job.located.storyline), recorded)
        return episode


@dataclass(frozen=True)
class _React(Player):
    model: ChatModel

    def play(self, job: Job) -> Episode:
        agent = ReactAgent(
            self.model,
            context_tokens=job.settings.context_tokens or DEFAULT_CONTEXT_TOKENS,
            on_usage=job.on_usage,
            scaffolds=job.settings.scaffold_names,
            memories=job.chains.inherited(job.slot) if job.chains else (),
        )
        episode = job.saved_episode() or job.new_episode()
        job.drive(episode, agent)
        if chains := job.chains:

            def keep(notes: Sequence[dict[str, Any]]) -> None:
                chains.keep_last_notes(job.slot, notes)
                job.kept()

            chains.hand_on(job.slot, agent.memories_after(Seat(episode), chains.last_notes(job.slot), keep))
        return episode


@dataclass(frozen=True)
class _Outsider(Player):
    make: Callable[[Job], Any]
    starts: Starts = field(default_factory=Starts)

    def play(self, job: Job) -> Episode:
        def on_failure(message: str) -> None:
            job.on_usage({"purpose": "agent", "failure": message})
            job.say(f"the agent failed in {message}")

        saved = job.saved_episode()
        if saved and saved.done:
            return saved
        guest = Guest(partial(self.make, job), job.settings.agent_timeout or DEFAULT_TIMEOUT, on_failure, self.starts)
        episode = saved or job.new_episode()
        try:
            acted = any(entry.actor == "agent" for entry in episode.journal)
            if not (acted and guest.restore(Seat(episode), job.folder.name)):
                if acted:
                    job.folder.restart()
                    job.say("restarted from its first turn, as the agent cannot restore its state")
                    episode = job.new_episode()
                guest.begin(Seat(episode), job.folder.name)
            job.drive(episode, guest)
            guest.end_session(Seat(episode))
        finally:
            guest.end(Seat(episode))
        return episode


def uses_model(agent: str) -> bool:
    return agent in (REACT, OPENCLAW)


def choose_player(
    settings: Settings, base_url: str | None, setup: Setup, guard: Callable[[ChatModel], ChatModel]
) -> Player:
    agent = settings.agent
    require_fitting_flags(settings, base_url, setup)
    if agent in SCRIPTED:
        return _Scripted()
    if "://" in agent:
        check_url(agent, "--agent")
        from longwatch.agents.outside.service import Service

        key = read_key(setup.key_env, required=True) if setup.key_env else ""
        return _Outsider(lambda job: Service(agent, key))
    if not settings.model:
        made = load_class(agent)
        return _Outsider(lambda job: made())
    model = guard(connect(settings.model, base_url, setup=setup))
    if agent == REACT:
        return _React(model)
    from longwatch.agents.outside.openclaw import OpenClaw, find_program

    program, context_tokens = find_program(), settings.context_tokens or DEFAULT_CONTEXT_TOKENS
    return _Outsider(lambda job: OpenClaw(program, model, context_tokens, job.on_usage))


def require_fitting_flags(settings: Settings, base_url: str | None, setup: Setup) -> None:
    agent, named = settings.agent, [REACT, OPENCLAW, *SCRIPTED]
    if agent not in named and ":" not in agent and agent not in plugins.names("agents"):
        named += plugins.names("agents")
        hint = suggest(agent, named) or f" Choose from {', '.join(named)}, or give package.module:Class or a URL."
        raise UsageError(f"there is no agent {agent!r}.{hint}")
    if uses_model(agent) and not settings.model:
        raise UsageError(
            f"the {agent} agent needs --model openai/NAME; or name a scripted one, as in --agent reference"
        )
    keyed = setup.key_env and "://" not in agent
    if not uses_model(agent) and (settings.model or base_url or settings.context_tokens or setup.tuning or keyed):
        why = f"{agent} is scripted and uses no model" if agent in SCRIPTED else "that agent brings its own model"
        raise UsageError(f"{why}: drop --model, --base-url and the model's settings. --label can name a build.")
    if scaffold_names(settings.scaffold_names) and agent != REACT:
        raise UsageError("--scaffold is for the react agent")
    if (timeout := settings.agent_timeout) is not None:
        if agent == REACT or agent in SCRIPTED:
            raise UsageError("--agent-timeout is for outside agents")
        if not 0 < timeout <= 10**6:
            raise UsageError("--agent-timeout: give seconds, above 0 and up to a million")
