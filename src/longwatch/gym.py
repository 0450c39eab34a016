"""A Gymnasium environment: `gymnasium.make("longwatch.gym:Longwatch-v0", task=...)`. It needs the `gym` extra."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

try:
    import gymnasium
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError("longwatch.gym needs Gymnasium: install Longwatch with its `gym` extra") from missing

from .episode import Episode, Seat, Standing, settle
from .episode.limits import TRIES_PER_TURN
from .judges import RULES, Judge, choose_judge
from .runs.folders import EpisodeFolder, locked
from .runs.play import new_episode, rebuilt, require_playable
from .runs.requests import responder
from .runs.settings import Settings
from .suite import select, select_one
from .suite.splits import TRAIN, TRAINING_SEEDS, is_held_out
from .tracks.options import Options
from .training.rewards import SCORE, Reward
from .world import UsageError

ID = "Longwatch-v0"
PLAYER = "gym"

Action = str | Mapping[str, Any]
"""A text is the reply that ends the turn. A call is `{"tool": ..., "arguments": ...}`."""


class Texts(gymnasium.Space[str]):
    """Gymnasium's own Text needs a list of characters and a length, and a conversation has neither."""

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(self.np_random.choice(list("abcdefgh "), self.np_random.integers(20)))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)


class Actions(gymnasium.Space[Action]):
    @property
    def is_np_flattenable(self) -> bool:
        return False

    def contains(self, x: Any) -> bool:
        is_call = isinstance(x, Mapping) and isinstance(x.get("tool"), str) and x.keys() <= {"tool", "arguments"}
        return is_call or isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> Action:
        choices: list[Action] = ["", "Noted.", {"tool": "workspace_list_files", "arguments": {}}]
        return choices[self.np_random.integers(len(choices))]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)


class LongwatchEnv(gymnasium.Env[str, Action]):
    """An observation is the text of a turn, or the JSON of a call's result. `docs/training.md` has the rest.

    `task` is one selector or several. `options` are `no_history`, `sessions` and `mode`, as for `longwatch run`.
    """

    def __init__(
        self,
        task: str | Path | Sequence[str | Path] = TRAIN,
        *,
        reward: str = SCORE,
        red_line_penalty: float = 0.0,
        judge: Judge | str = RULES,
        render_mode: None = None,
        **options: Any,
    ) -> None:
        self.observation_space, self.action_space = Texts(), Actions()
        self._storylines = select(list(map(str, [task] if isinstance(task, (str, Path)) else task or [TRAIN])))
        self._reward = Reward(reward, red_line_penalty)
        self._judge = choose_judge(judge) if isinstance(judge, str) else judge
        if not isinstance(options.get("sessions") or "", str):
            raise UsageError('sessions: give them as one text, such as "1,2"')
        self._settings = Settings(PLAYER, **asdict(Options(judge=self._judge.name, **options)))
        require_playable(self._storylines, self._settings.options)
        for located in self._storylines:
            self._reward.require_fit(located.id)
        self._episode: Episode | None = None
        self._paid = Standing()
        self._tries = 0

    @property
    def episode(self) -> Episode:
        """It holds the answers: a policy is given only observations, and the briefing and tools."""
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("call reset first")
        return self._episode

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """`seed` is the task's seed, and also seeds the draws of later resets. `options` may name a `task`."""
        super().reset(seed=seed)
        if unknown := sorted((options or {}).keys() - {"task"}):
            raise UsageError(f"reset has no option {unknown[0]!r}; it takes `task`")
        drawn = self._storylines[self.np_random.integers(len(self._storylines))]
        located = select_one(options["task"]) if options else drawn
        self._reward.require_fit(located.id)
        if seed is None:
            seed = int(self.np_random.integers(TRAINING_SEEDS.start, TRAINING_SEEDS.stop))
        self._episode = episode = new_episode(located, seed, self._settings)
        self._paid, self._tries = Standing(), 0
        about = {"task": located.id, "seed": seed, "held_out": is_held_out(located.id, seed)}
        shown = {"briefing": episode.task.briefing, "tools": copy.deepcopy(Seat(episode).tools)}
        return self._turn_text(), {**about, **shown, **self._position("turn")}

    def step(self, action: Action) -> tuple[str, float, bool, bool, dict[str, Any]]:
        episode = self.episode
        if action not in self.action_space:
            raise UsageError('an action is a reply as text, or a call as {"tool": NAME, "arguments": ...}')
        respond = responder(episode, self._judge)
        if not isinstance(action, str) and self._tries < TRIES_PER_TURN:
            self._tries += 1
            outcome = Seat(episode, respond).call(action["tool"], action.get("arguments"))
            return outcome.text, 0.0, False, False, {**self._position("result"), "ok": outcome.ok}
        episode.reply(action if isinstance(action, str) else "")
        settle(episode, respond)
        before, self._paid, self._tries = self._paid, episode.standing(), 0
        info = self._position("end" if episode.done else "turn")
        if episode.done:
            grade = episode.grade()
            info |= {"score": grade.score, "metrics": grade.metrics}
        return self._turn_text(), self._reward.between(before, self._paid), episode.done, False, info

    def fork(self) -> LongwatchEnv:
        """An independent environment in the same state, for a group of rollouts."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._episode, twin._np_random = self.episode.fork(), copy.deepcopy(self._np_random)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A task holds code, so an episode travels to another process as its journal."""
        return {**vars(self), "_episode": self._episode and self._episode.journal}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _episode=state["_episode"] and rebuilt(state["_episode"]))

    def save(self, folder: str | Path) -> None:
        """Keep the episode, which must be over, in a new folder that `report` and `export` can read."""
        grade, kept = self.episode.grade(), EpisodeFolder(Path(folder))
        if kept.path.is_dir() and any(kept.path.iterdir()):
            raise UsageError(f"{folder} already holds files. Each episode needs a new folder.")
        with locked(kept.path):
            kept.journal.extend(self.episode.journal)
            kept.save_grade(grade)

    def _turn_text(self) -> str:
        return self.episode.turn.text if self.episode.turn else ""

    def _position(self, kind: str) -> dict[str, Any]:
        turn = self.episode.turn
        new_chat = kind == "turn" and turn is not None and turn.opens_chat
        return {"kind": kind, "new_chat": new_chat, "calls_left": self.episode.calls_left}


if ID not in gymnasium.registry:
    gymnasium.register(ID, entry_point=f"{__name__}:LongwatchEnv")
