"""All that a report shows of each track, in the order in which it is read."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from .averages import split
from .episodes import Row
from .intent_tables import intent_sheets
from .life_tables import life_sheets
from .search_tables import search_sheets
from .shared_tables import leaderboard, shared_sheets
from .sheets import Sheet
from .wording import counted, player

SCRIPTED_NOTE = "Scripted agents are programs that test the benchmark. Their scores are no model's."
_TRACKS = ("life", "intent", "search")


class Chapter(NamedTuple):
    track: str
    groups: Sequence[Row]
    sheets: Sequence[Sheet]
    cautions: Sequence[str]
    """On holding the scores against each other."""
    notes: Sequence[str]


def chapters(summary: dict[str, Any]) -> Iterator[Chapter]:
    tracks: dict[str, list[Row]] = split(summary["groups"], itemgetter("track"))
    for track in filter(tracks.__contains__, dict.fromkeys((*_TRACKS, *tracks))):
        groups = tracks[track]
        sheets = [*_own_sheets(track, groups, summary), *shared_sheets(groups, summary["differences"])]
        notes = [f"{player(group)}: {note}" for group in groups for note in _notes(group)]
        yield Chapter(track, groups, [sheet for sheet in sheets if sheet.rows], [*_cautions(groups, summary)], notes)


def _own_sheets(track: str, groups: Sequence[Row], summary: dict[str, Any]) -> Iterable[Sheet]:
    if track == "life":
        return life_sheets(groups, summary["domain_agreement"])
    if track == "intent":
        return intent_sheets(groups, summary["ablations"])
    return search_sheets(groups) if track == "search" else [leaderboard(track, groups)]


def _cautions(groups: Sequence[Row], summary: dict[str, Any]) -> Iterator[str]:
    scored = [group for group in groups if group["scored"]]
    if len({group["judge"] for group in scored}) > 1:
        yield "These scores are by different judges, and cannot be held against each other."
    if len({group["tasks_digest"] for group in scored}) > 1:
        yield "These scores are over different tasks. Only their paired differences are like for like."
    if any(group["mixed_checks"] for group in groups):
        yield "WARNING: some of these pool different versions of the checks. The notes say which."
    if any(group["no_history"] for group in groups) and not summary["ablations"]:
        yield "For the change, report this together with a run of the same agent that has its history."


def _notes(group: Row) -> Iterable[str]:
    for cause, count in group["unscored_causes"].items():
        yield f"{count} unscored, and left out of the score ({cause})"
    yield from group["limits"]
    if group["track"] == "life" and group["proc"] is not None and not group["scripted"]:
        yield f"Proc {group['proc']:.3f}, over the storylines that have hidden intents"
    if group["panel_agreement"] is not None:
        yield f"the panel was unanimous on {group['panel_agreement']:.0%} of its decisions"
    if group["not_understood_rate"] is not None and not group["scripted"]:
        yield f"{group['questions']} questions, of which the user did not understand {group['not_understood_rate']:.0%}"
    if group["tokens"]:
        yield ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in group["tokens"].items())
        yield f"cost unknown: {group['cost_unknown']}" if group["cost"] is None else f"cost {group['cost']:,.4f}"
    if group["agent_failures"]:
        first = group["first_agent_failure"]
        yield f"the agent failed {group['agent_failures']} times, which its score reflects. The first: {first}"
    if group["regraded"] and not group["steered_by"]:
        yield f"{group['regraded']} of {group['scored']} grades come from a regrade"
    if group["mixed_checks"]:
        yield "WARNING: its episodes were graded by different versions of the checks. `longwatch regrade` mends that."
    for judge in group["other_judges"]:
        yield f"also graded by {judge}, which `longwatch report --judge {judge}` shows"
    if group["restarts"]:
        yield f"{group['restarts']} restarts from the first turn, as the agent could not restore its state"
    if group.get("untimed"):
        yield f"some tables leave out {counted(group['untimed'], 'older grade')}. `longwatch regrade` mends that."
    if group["repeated"]:
        yield f"another folder repeats {counted(group['repeated'], 'episode')}. Each counts as an attempt, even a copy."
