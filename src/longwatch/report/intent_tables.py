"""The intent track's tables."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.console import Console

from .console import as_text, table
from .episodes import Row
from .floors import FLOOR_AGENTS
from .shared_tables import floor, leaderboard
from .sheets import Cell, Cells, Sheet, by_player
from .wording import figure, percent, player, signed, span

_MEASURES = {"proc": "Proc", "comp": "Comp"}


def intent_sheets(groups: Sequence[Row], ablations: Sequence[Row]) -> Iterator[Sheet]:
    yield leaderboard("intent", groups)
    yield by_player("proc", "Proc and Comp", groups, _scores, "± is the standard deviation over attempts.", brief=True)
    yield by_player("asking", "Intents and questions", groups, _asking, _ASKING, brief=True)
    yield Sheet(
        "ablation",
        "The last sessions of groups, with history and without",
        ("agent", "", "with", "without", "change"),
        [
            [player(each), label, figure(each[key]["with"]), figure(each[key]["without"]), signed(each[key]["change"])]
            for each in ablations
            for key, label in (*_MEASURES.items(), ("carry_over", "carry-over"))
        ],
        brief=True,
    )
    for key, label in (("persona", "persona"), ("task_type", "task type")):
        for measure, name in _MEASURES.items():
            yield by_player(f"{measure}_by_{key}", f"{name} by {label}", groups, partial(_by, key, measure))


_ASKING = (
    "Completed: met unprompted. Inferred: drawn out by a question. Provided: the user had to say it. "
    "Counts are per episode."
)


def _with_deviation(value: float | None, deviation: float | None, digits: int = 3) -> str:
    return figure(value, digits) + ("" if deviation is None else f" ± {deviation:.{digits}f}")


def _scores(group: Row) -> Cells:
    return {
        "Proc": _with_deviation(group["proc"], group["deviation"]["proc"]),
        "  95% interval": span(group["proc_interval"]),
        "  idle / spam": " / ".join(figure(floor(group, agent, "proc"), 2) for agent in FLOOR_AGENTS),
        "Comp": _with_deviation(group["comp"], group["deviation"]["comp"]),
        "carry-over": figure(group["carry_over"]),
    }


def _asking(group: Row) -> Cells:
    return {
        **{status: Cell(percent(value), value) for status, value in group["statuses"].items()},
        "questions": figure(group["questions"] / group["scored"], 1),
        "  precision": figure(group["question_precision"]),
        "asked, not applied": figure(group["asked_not_applied"] / group["scored"], 1),
        "turns a session": figure(group["turns_per_session"], 1),
    }


def _by(key: str, measure: str, group: Row) -> Cells:
    return {
        name: Cell(
            _with_deviation(each[measure], each[f"{measure}_deviation"], 2),
            each[measure],
            {"group": group["id"], "domain": name} if key == "persona" else None,
        )
        for name, each in group[f"by_{key}"].items()
    }


def print_sessions(episode: Row, console: Console) -> None:
    sessions = episode["metrics"]["sessions"]
    for session in sessions:
        for intent in session["intents"]:
            if intent["status"] == "provided" or not intent["applied"]:
                marks = [intent["source"], intent["status"], *([] if intent["applied"] else ["not applied"])]
                console.print(as_text(f"○ {session['id']}/{intent['id']} ({', '.join(marks)}): {intent['sentence']}"))
    rows = (
        [each["id"], figure(each["proc"], 2), figure(each["comp"], 2), each["turns"], each["questions"]]
        for each in sessions
    )
    console.print()
    console.print(table("Sessions", ("session", "Proc", "Comp", "turns", "questions"), rows))
