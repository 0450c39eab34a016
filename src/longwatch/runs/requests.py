"""Answering an episode's pending requests."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from longwatch.episode import Episode, Responder
from longwatch.judges import Case, Item, Judge, Pairer, Pairing
from longwatch.services.shell import REQUEST as SHELL_REQUEST
from longwatch.services.web import PAGE_REQUEST, SEARCH_REQUEST
from longwatch.services.workspace import Workspace
from longwatch.tracks.intent import IntentTask
from longwatch.tracks.intent.scripts import SCRIPT_REQUEST
from longwatch.tracks.judging import JUDGE_REQUEST, PAIR_REQUEST
from longwatch.tracks.search import SearchTask
from longwatch.tracks.search.prose import USER_REQUEST, PlayedUser
from longwatch.world import Request, TaskError

from .grader_scripts import run_grader
from .live import Engine, PageReader, UserPlayer
from .shell import run_command

_NO_WEB = {"refused": "this run has no web. Answer from what you know."}


class Outside(NamedTuple):
    """For tasks on the live web. Without an engine, no page is read either."""

    engine: Engine | None = None
    user: UserPlayer | None = None
    pages: PageReader = PageReader()


def responder(
    episode: Episode, judge: Judge | None = None, hide: Sequence[Path] = (), outside: Outside | None = None
) -> Responder:
    """`hide` holds folders that the shell must not see, such as the run's own."""
    task, (engine, user, pages) = episode.task, outside or Outside()

    def respond(request: Request) -> Any:
        kind, payload = request
        if kind == JUDGE_REQUEST and judge:
            return asdict(judge.decide(Case.from_json(payload)))
        if kind == "match" and judge:
            case = Case(
                tuple(Item(*each) for each in payload["choices"].items()), questions=tuple(payload["questions"])
            )
            return judge.decide(case).aims(case)
        if kind == PAIR_REQUEST and isinstance(judge, Pairer):
            return [asdict(judge.pair(Pairing(**each))) for each in payload["pairings"]]
        if kind == SEARCH_REQUEST:
            return engine.search(payload["query"], payload["page"]) if engine else _NO_WEB
        if kind == PAGE_REQUEST:
            return pages.read(payload["url"]) if engine else _NO_WEB
        if kind == USER_REQUEST and user and isinstance(task.user, PlayedUser):
            return user.line(task.user, episode.journal, payload["unlocked"])
        if kind == SHELL_REQUEST:
            return _shell(episode, payload, hide)
        if kind == SCRIPT_REQUEST and isinstance(task, IntentTask):
            script = task.sessions[payload["session"]].outline.script
            return run_grader(script, payload["history"]) if script else {}
        raise TaskError(f"the episode needs an answer to a {kind!r} request, and nothing gives one")

    return respond


def _shell(episode: Episode, payload: dict[str, Any], hide: Sequence[Path]) -> Any:
    task = episode.task
    files = {file.id: file.document.text for file in Workspace(episode.world).files}
    answers = [task.workload.folder] if isinstance(task, IntentTask) else []
    answers += [task.folder] if isinstance(task, SearchTask) and task.folder else []
    host_files = task.host_files if isinstance(task, IntentTask) else {}
    return run_command(payload["command"], payload["seconds"], files, host_files, [*answers, *hide])
