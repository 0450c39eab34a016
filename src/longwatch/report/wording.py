"""Players and figures as a report writes them."""

import re
from collections.abc import Sequence

from longwatch.tracks.options import OWN, SIMULATED

from .episodes import Row

_SHORT = 24
_SUITES = {"pibench": "π-Bench", "vibesearch": "VibeSearchBench"}
_NAMED_SETTINGS = {
    "context_tokens": "context",
    "agent_timeout": "time-out",
    "judge_tuning": "judge's",
    "user_tuning": "user's",
    "steered_by": "steered by",
}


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


def short_names(groups: Sequence[Row]) -> list[str]:
    """For one track's groups, best first: what tells each from the others, or else its rank too."""
    bases = [_shortened(re.split("[/:]", group["model"] or group["agent"])[-1]) for group in groups]
    extras = [(group["label"], group["scaffolds"], group["agent"]) for group in groups]
    names = []
    for rank, (base, own) in enumerate(zip(bases, extras, strict=True), 1):
        unique = [each for each in own if each and len(each) <= _SHORT and sum(each in other for other in extras) == 1]
        if bases.count(base) == 1:
            names.append(base)
        else:
            # A label alone would not say whose it is, if another name were shared too.
            clear = unique and all(bases.count(other) == 1 for other in bases if other != base)
            names.append(unique[0] if clear else f"{base} #{rank}")
    return names


def _shortened(name: str) -> str:
    """Names of one family differ at their ends."""
    return name if len(name) <= _SHORT else f"{name[: _SHORT // 2]}…{name[1 - _SHORT // 2 :]}"


def figure(value: float | None, digits: int = 3) -> str:
    return "-" if value is None else f"{value:.{digits}f}"


def signed(value: float | None) -> str:
    return "-" if value is None else f"{value:+.3f}"


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.0%}"


def span(ends: Sequence[float] | None, *, signs: bool = False) -> str:
    if not ends:
        return "-"
    return " to ".join(map(signed, ends)) if signs else "–".join(map(figure, ends))


def attempts(group: Row) -> str:
    return "-".join(map(str, dict.fromkeys(group["attempts"])))


def correlation(label: str, found: Row) -> dict[str, str]:
    """Rows of a table."""
    rho = "-" if found["rho"] is None else f"{found['rho']:+.2f}"
    if found["p"] is None:
        return {label: rho}
    return {label: rho, f"  p of {label}": "<0.01" if found["p"] < 0.01 else figure(found["p"], 2)}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
