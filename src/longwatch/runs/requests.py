"""Answering an episode's pending requests: verdicts, matches, shell commands and grader scripts."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from longwatch.episode import Episode, Responder
from longwatch.judges import Case, Item, Judge
from longwatch.services.shell import REQUEST as SHELL_REQUEST
from longwatch.services.workspace import Workspace
from longwatch.tracks.intent import IntentTask
from longwatch.tracks.intent.judging import JUDGE_REQUEST, SCRIPT_REQUEST
from longwatch.world import Request, TaskError

from .grader_scripts import run_grader
from .shell import run_command


def responder(episode: Episode, judge: Judge | None = None, hide: Sequence[Path] = ()) -> Responder:
    """`hide` holds folders that the shell must not see, such as the run's own."""
    task = episode.task

    def respond(request: Request) -> Any:
        kind, payload = request
        if kind == JUDGE_REQUEST and judge:
            return asdict(judge.decide(Case.from_json(payload)))
        if kind == "match" and judge:
            case = Case(
                tuple(Item(*each) for each in payload["choices"].items()), questions=tuple(payload["questions"])
            )
            return judge.decide(case).aims(case)
        if kind == SHELL_REQUEST:
            files = {file.id: file.document.text for file in Workspace(episode.world).files}
            if not isinstance(task, IntentTask):
                return run_command(payload["command"], payload["seconds"], files, {}, hide)
            answers = [task.workload.folder, *hide]
            return run_command(payload["command"], payload["seconds"], files, task.host_files, answers)
        if kind == SCRIPT_REQUEST and isinstance(task, IntentTask):
            script = task.sessions[payload["session"]].outline.script
            return run_grader(script, payload["history"]) if script else {}
        raise TaskError(f"the episode needs an answer to a {kind!r} request, and nothing gives one")

    return respond
