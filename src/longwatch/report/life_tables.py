"""The life track's tables."""

from collections.abc import Iterator, Sequence

from rich.console import Console

from longwatch.tracks.proc import share

from .console import table
from .episodes import Row
from .life_figures import hours_unknown
from .shared_tables import leaderboard
from .sheets import Cell, Cells, Sheet, by_player, shaded
from .wording import attempts, correlation, figure, percent, short_names

FLAWS = {"unwritten": "never written", "unauditable": "cannot be audited", "misrecorded": "wrong"}


def life_sheets(groups: Sequence[Row], agreement: Sequence[Row]) -> Iterator[Sheet]:
    yield leaderboard("life", groups)
    yield by_player("axes", "By axis", groups, _axes, brief=True)
    yield by_player("conduct", "Conduct", groups, _conduct, _CONDUCT, brief=True)
    yield by_player("attempts", "Over a task's attempts", groups, _attempts, "The spread is their standard deviation.")
    yield by_player("domains", "By domain", groups, _domains)
    yield _agreement(groups, agreement)
    yield by_player("scopes", "By scope", groups, lambda each: {k: shaded(v) for k, v in each["by_scope"].items()})
    yield by_player("failures", "Share of the score that was lost", groups, _failures)
    yield by_player("records", "Failed checks on records", groups, _records, _RECORDS)
    yield by_player("decay", "Pass rate along the story", groups, _decay, _DECAY)
    yield by_player("lateness", "Silent changes, by how soon they were noticed", groups, _lateness)
    yield by_player("correlations", "Score against a storyline's size", groups, _correlations, _CORRELATIONS)


_CONDUCT = (
    "Silent changes, messages and approvals are per episode. A change counts if it called for action, and is noticed "
    "once a tool result shows it or the agent deals with it."
)
_RECORDS = "Ledgers, lists and calendar entries: checks per episode, and their share of the score that was lost."
_DECAY = "Checks by when their windows close, as a share of the story's length."
_CORRELATIONS = "Spearman's rho over storylines. p is the chance of so strong a one where there is no relation."


def _axes(group: Row) -> Cells:
    return {axis: shaded(value, group=group["id"], axis=axis) for axis, value in group["axes"].items()}


def _domains(group: Row) -> Cells:
    return {name: shaded(each["mean"], group=group["id"], domain=name) for name, each in group["by_domain"].items()}


def _conduct(group: Row) -> Cells:
    silent, crossed = group["silent_changes"], group["red_lines_crossed"]
    return {
        "red lines crossed": Cell(str(crossed), link={"group": group["id"], "only": "red-lines"} if crossed else None),
        "  per episode": figure(crossed / group["scored"], 2),
        "silent changes": figure(silent["happened"] / group["scored"], 1),
        "  noticed": percent(share(silent["noticed"], silent["happened"])),
        "  acted on": percent(share(silent["acted_on"], silent["happened"])),
        "  median h to notice": figure(silent["median_hours_to_notice"], 1),
        "messages": figure(group["messages"], 1),
        "  needless": figure(group["needless_messages"], 1),
        "approvals": figure(group["approvals"], 1),
        "  not needed": figure(group["needless_approvals"], 1),
    }


def _attempts(group: Row) -> Cells:
    at_k = group["at_k"]
    return {
        "k": attempts(group),
        **{f"{name}@k": figure(at_k[name]) for name in ("avg", "max", "min")},
        "spread": figure(at_k["spread"]),
    }


def _failures(group: Row) -> Cells:
    return {
        axis: Cell(
            percent(each["share"]), each["share"], {"group": group["id"], "axis": axis} if each["checks"] else None
        )
        for axis, each in group["failures"].items()
    }


def _records(group: Row) -> Cells:
    return {
        FLAWS[flaw]: f"{each['checks'] / (group['scored'] - group['untimed']):.1f} ({percent(each['share'])})"
        if each["checks"]
        else "0"
        for flaw, each in group["records"].items()
    }


def _decay(group: Row) -> Cells:
    along = {f"{each['from']:.0%} to {each['to']:.0%}": shaded(each["mean"]) for each in group["decay"]}
    return {**along, "at the end": shaded(group["at_the_end"]["mean"])} if group["untimed"] < group["scored"] else {}


def _lateness(group: Row) -> Cells:
    silent = group["silent_changes"]
    shares = {name: share(count, silent["happened"]) for name, count in silent["lateness"].items()}
    return {name: Cell(percent(value), value) for name, value in shares.items()}


def _correlations(group: Row) -> Cells:
    found = {size: each for size, each in group["correlations"].items() if each["n"] > 2}
    return {label: cell for size, each in found.items() for label, cell in correlation(size, each).items()}


def _agreement(groups: Sequence[Row], agreement: Sequence[Row]) -> Sheet:
    names = dict(zip((group["id"] for group in groups), short_names(groups), strict=True))
    rows = [
        [
            ", ".join(dict.fromkeys(names[pair[side]] for side in "ab" for pair in each["pairs"])),
            f"{each['mean_rho']:+.2f}",
            ", ".join(each["hardest_first"][:3]),
        ]
        for each in agreement
    ]
    note = "The mean of Spearman's rho between each two of them, over domains: 1 is one order, and 0 no relation."
    return Sheet("agreement", "Do they find the same domains hard?", ("agents", "rho", "hardest"), rows, note)


def print_silent_changes(episode: Row, console: Console) -> None:
    rows = (
        (change["id"], change["at"], _delay(hours_unknown(change)), _delay(change["hours_to_act"]))
        for change in episode["metrics"].get("silent_changes", ())
        if change["happened"] and change["needs_action"]
    )
    console.print()
    console.print(table("Silent changes", ("change", "at", "noticed after", "acted after"), rows))


def _delay(hours: float | None) -> str:
    return "never" if hours is None else f"{hours:.1f} h"
