"""Sub-agents: parts of a job in fresh contexts.

They work in rounds. All ask the model at once, and their calls are then made one sub-agent after another, in the order
of the jobs. So the world sees the same calls in the same order, whichever answer came first.
"""

import json

from longwatch.episode.limits import parse_arguments
from longwatch.models import Toolset
from longwatch.models.tokens import clip
from longwatch.world import ToolError

from ..conversation import Conversation

MOST_JOBS = 8
REPORT_TOKENS = 6_000

NAME = "delegate"
TOOL = {
    "name": NAME,
    "description": (
        "Hand independent jobs to helpers who work at the same time, and get their reports. A helper has your other "
        "tools and knows the time, but has seen nothing of your conversation and cannot write to the user. Its calls "
        "count as yours."
    ),
    "input_schema": {
        "type": "object",
        "properties": {
            "jobs": {
                "type": "array",
                "items": {"type": "string"},
                "description": f"Up to {MOST_JOBS}. Each says all that its helper must know, and what to report.",
            }
        },
        "required": ["jobs"],
    },
}
_ROLE = """\
All of that was said to the assistant. You are its helper, for the one job that follows. Your reply goes to the \
assistant and not to the user, so ask no questions. Do that job alone. Then report what you found and did, with exact \
ids, names, times and amounts, and say what you could not do."""


def jobs_in(arguments: str) -> list[str]:
    jobs = parse_arguments(arguments).get("jobs")
    if not isinstance(jobs, list) or not all(isinstance(job, str) and job.strip() for job in jobs):
        raise ToolError("jobs: give a list of texts, one for each helper.")
    if not 1 <= len(jobs) <= MOST_JOBS:
        raise ToolError(f"jobs: give from 1 to {MOST_JOBS}.")
    return jobs


class Team:
    def __init__(self, jobs: list[str], briefing: str, tools: Toolset, clock: str, window: int | None) -> None:
        self.members = [Conversation(f"{briefing}\n\n{_ROLE}", tools, window) for _ in jobs]
        for member, job in zip(self.members, jobs, strict=True):
            member.open_turn(f"{clock}\n\n[job] {job}")

    @property
    def due(self) -> list[int]:
        """The members whose turn it is to ask the model. None, while the round's calls are being made."""
        working = [at for at, member in enumerate(self.members) if member.answer is None]
        this_round = max(member.replies for member in self.members)
        behind = [at for at in working if self.members[at].replies < this_round]
        waiting = behind or ([] if self.calling else working)
        # They keep in step through compaction too, so that a resumed journal has its notes in the same order.
        least = min((self.members[at].notes_since_reply for at in waiting), default=0)
        return [at for at in waiting if self.members[at].notes_since_reply == least]

    @property
    def calling(self) -> Conversation | None:
        """The member whose call is next."""
        return next((member for member in self.members if member.unanswered), None)

    @property
    def done(self) -> bool:
        return all(member.answer is not None and not member.unanswered for member in self.members)

    @property
    def reports(self) -> str:
        said = [clip(member.answer or "(no report)", REPORT_TOKENS) for member in self.members]
        return json.dumps({"reports": said}, ensure_ascii=False)
