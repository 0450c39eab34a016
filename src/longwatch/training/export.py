"""Scored episodes as chat-format JSON Lines, with their tools and rewards."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import fsum, isclose
from pathlib import Path
from typing import NamedTuple

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, Seat, Standing, replay
from longwatch.judges import JudgeError
from longwatch.runs.finding import Found, find_episodes
from longwatch.runs.grades import Grades
from longwatch.runs.players import REACT
from longwatch.runs.rejudging import Rejudging
from longwatch.suite import Located
from longwatch.suite.splits import is_held_out
from longwatch.world import UsageError

from .rewards import Reward
from .transcripts import Chat, Fields, chats_in


class Exported(NamedTuple):
    episodes: int
    unscored: int
    """These are always left out."""
    held_out: int


def export(
    folders: Sequence[Path], out: Path, reward: Reward, *, by_chat: bool = False, train_only: bool = False
) -> Exported:
    """The file is written whole or not at all, and never over another."""
    if out.exists():
        raise UsageError(f"{out} exists already. Give --out a new file.")
    found = find_episodes(folders)
    scored = [each for each in found if each.folder.scored]
    held_out = [each for each in scored if is_held_out(each.slot.task, each.slot.seed)]
    chosen = [each for each in scored if not (train_only and is_held_out(each.slot.task, each.slot.seed))]
    for each in chosen:
        reward.require_fit(each.slot.task)
    if not chosen:
        raise UsageError(
            f"nothing to export: of {len(found)} episodes, {len(scored)} are scored, and {len(held_out)} held out"
        )
    out.parent.mkdir(parents=True, exist_ok=True)
    draft = out.with_name(f"{out.name}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            for record in (record for each in chosen for record in _records(each, reward, by_chat)):
                file.write(json.dumps(record, ensure_ascii=False) + "\n")
        draft.replace(out)
    finally:
        draft.unlink(missing_ok=True)
    return Exported(len(chosen), len(found) - len(scored), len(held_out))


def _records(found: Found, reward: Reward, by_chat: bool) -> Iterator[Fields]:
    folder, slot, settings, _ = found
    grades = Grades(folder, settings)
    episode, rewards = _replayed(found, grades, reward)
    score, saved = episode.grade().score, (grades.latest() or {})["score"]
    if not isclose(score, saved, abs_tol=1e-9):
        raise UsageError(
            f"{folder.path} was graded {saved:.4f}, and the task's checks now give {score:.4f}. "
            "Run `longwatch regrade`."
        )
    chats = chats_in(episode.journal, Seat(episode).tools, settings.scaffold_names, by_react=settings.agent == REACT)
    about = {
        **slot._asdict(),
        **{key: getattr(settings, key) for key in ("agent", "model", "label", "judge", "scaffolds")},
        "scripted": settings.agent in SCRIPTED,
        "held_out": is_held_out(slot.task, slot.seed),
        "score": score,
    }
    tools = json.loads(chats[0].conversation.tools.encoded)
    for number, group in enumerate([[chat] for chat in chats] if by_chat else [chats]):
        paid = [each for chat in group for each in _beside_messages(chat, rewards)]
        yield {
            **about,
            **({"chat": number} if by_chat else {}),
            "reward": fsum(paid),
            "rewards": paid,
            "messages": [message for chat in group for message in chat.messages],
            "tools": tools,
            "sub_agents": [messages for chat in group for messages in chat.sub_agents],
        }


def _replayed(found: Found, grades: Grades, reward: Reward) -> tuple[Episode, dict[int, float]]:
    """With the reward of each turn, by its reply's `seq`."""
    journal, standings = found.folder.journal.read(), dict[int, Standing]()
    if not journal:
        raise UsageError(f"{found.folder.path} has a grade and no journal")

    def before_input(episode: Episode) -> None:
        if journal[seq := len(episode.journal)].kind == "reply":
            # What was decided before the first turn is paid with it.
            standings[seq] = episode.standing() if standings else Standing()

    located, settings = Located(found.slot.task, journal[0].data["labels"].get("file")), found.settings
    if (grades.latest() or {}).get("regraded"):
        hearing = Rejudging(settings, settings, grades.verdicts(settings.judge, settings.judge_tuning))
        try:
            episode = hearing.replay(located, journal, before_input)
        except JudgeError as error:
            raise UsageError(f"{found.folder.path}: {error}") from None
    else:
        episode = replay(located.task(found.slot.seed, settings.options), journal, before_input)
    if not episode.done:
        raise UsageError(f"{found.folder.path} has a grade, but its journal stops before the end")
    steps = pairwise([*standings.values(), episode.standing()])
    return episode, {seq: reward.between(*step) for seq, step in zip(standings, steps, strict=True)}


def _beside_messages(chat: Chat, rewards: dict[int, float]) -> list[float]:
    paid = [0.0] * (len(chat.conversation.context.messages) + 1)
    for seq, position in chat.turn_ends.items():
        paid[position] += rewards[seq]
    return paid
