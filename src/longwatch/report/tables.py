"""The pieces that terminal reports are made of."""

import re
from collections.abc import Iterable

from rich import box
from rich.table import Table
from rich.text import Text

from longwatch.tracks.options import OWN, SIMULATED

from .episodes import Row

_SUITES = {"pibench": "π-Bench", "vibesearch": "VibeSearchBench"}
_NAMED_SETTINGS = {
    "context_tokens": "context",
    "agent_timeout": "time-out",
    "judge_tuning": "judge's",
    "user_tuning": "user's",
    "steered_by": "steered by",
}


def as_text(value: object) -> Text:
    """Whatever a model wrote stays text: no markup, and no control characters."""
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", str(value)))


def table(title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    made = Table(title=as_text(title), title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in headings:
        made.add_column(as_text(heading), overflow="fold")
    for row in rows:
        made.add_row(*map(as_text, row))
    return made


def player(group: Row) -> str:
    details = ["scripted" if group["scripted"] else group["model"], group["label"]]
    details += [group.get("scaffolds"), group.get("tuning")]
    details += [f"{name} {group[key]}" for key, name in _NAMED_SETTINGS.items() if group.get(key)]
    details += ["no history" if group.get("no_history") else "", _SUITES.get(group.get("suite", ""))]
    details += [group["mode"] if group.get("mode", SIMULATED) != SIMULATED else ""]
    details += [f"{key.removesuffix('_model')} {group[key]}" for key in ("user_model", "search") if group.get(key)]
    details += [group["metric"] if group.get("metric", OWN) != OWN else ""]
    details += [f"sessions {group['sessions']}" if group.get("sessions") else ""]
    shown = ", ".join(filter(None, details))
    return f"{group['agent']} ({shown})" if shown else str(group["agent"])


def figure(value: float | None, digits: int = 3) -> str:
    return "-" if value is None else f"{value:.{digits}f}"
