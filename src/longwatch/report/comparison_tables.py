"""A comparison, as sentences and tables."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console

from .chapters import SCRIPTED_NOTE
from .console import as_text
from .differences import FEWEST_UNITS
from .episodes import OWN_SUITE, Row
from .sheets import Cell, Sheet, print_sheets
from .wording import counted, figure, player, signed, span

_FLIPS_IN_A_TERMINAL = 20
_NAMES = {"comp": "Comp", "proc": "Proc", "triple_f1": "triple F1", "no_red_line": "red lines kept", "score": "score"}
_UNITS = {
    "storylines": "storylines",
    "tasks": "tasks, so it holds for these storylines only",
    "attempts": "attempts, so it holds for these tasks only",
}


def print_comparison(comparison: dict[str, Any], console: Console, *, checks: bool = False) -> None:
    for line in sides(comparison):
        console.print(as_text(line))
    console.print()
    print_sheets(comparison_sheets(comparison, None if checks else _FLIPS_IN_A_TERMINAL), console)
    for note in comparison_notes(comparison):
        console.print(as_text(note))
    for line in (*comparison_warnings(comparison), headline(comparison)):
        console.print(as_text(line), style="bold")


def sides(comparison: dict[str, Any]) -> list[str]:
    return [f"{side.upper()}: {'; '.join(dict.fromkeys(map(player, comparison[side]['players'])))}" for side in "ab"]


def headline(comparison: dict[str, Any]) -> str:
    measures = comparison["measures"]
    worse, better = (
        ", ".join(measure_name(each) for each in measures if each["verdict"] == verdict)
        for verdict in ("worse", "better")
    )
    if worse:
        return f"B is worse than A on {worse}" + (f", though better on {better}." if better else ".")
    if comparison["drops"]:
        return "B fell by more than was allowed."
    if better:
        return f"B is better than A on {better}."
    if not any(each["interval"] for each in measures):
        return "Inconclusive: there are too few scored tasks to test."
    return "Inconclusive: these runs do not tell A and B apart."


def measure_name(measure: Row) -> str:
    suite = "" if measure["suite"] == OWN_SUITE else f" ({measure['suite']})"
    return f"{measure['track']} {_NAMES[measure['measure']]}{suite}"


def comparison_sheets(comparison: dict[str, Any], most_flips: int | None = None) -> Iterator[Sheet]:
    if measures := comparison["measures"]:
        yield _storylines(measures)
        yield _flips(comparison["flipped"], most_flips)
        yield _verdicts(measures)


def _storylines(measures: Sequence[Row]) -> Sheet:
    rows = [
        [each["task"], _NAMES[measure["measure"]], figure(each["a"]), figure(each["b"]), signed(each["difference"])]
        for measure in measures
        for each in measure["storylines"]
        if round(each["difference"], 9) and measure["measure"] != "no_red_line"
    ]
    return Sheet("storylines", "By storyline, where it moved", ("storyline", "measure", "A", "B", "B less A"), rows)


def _flips(flips: Sequence[Row], most: int | None) -> Sheet:
    def described(flip: Row) -> Cell:
        mark = "RED LINE " if flip["red_line"] else "Not earned, though not broken: " if flip["locked"] else ""
        return Cell(f"{mark}{flip['id']}: {flip['sentence']}", link={"episode": flip["episode"], "check": flip["id"]})

    rows: list[list[Cell | str]] = [
        [flip["task"].rpartition("/")[2], described(flip), *(figure(flip[side], 2) for side in "ab")]
        for flip in flips[:most]
    ]
    lost, gained = (sum(bool(flip[key]) for flip in flips) for key in ("lost_on", "gained_on"))
    title = f"{counted(len(flips), 'check')} flipped: {lost:,} lost on some seed, {gained:,} gained"
    note = "Pass rates, the worst losses first. One check may flip by chance."
    rest = f" These are the first {len(rows)}; compare --checks lists all." * (len(rows) < len(flips))
    return Sheet("flipped", title, ("storyline", "check", "A", "B"), rows, note + rest)


def _verdicts(measures: Sequence[Row]) -> Sheet:
    rows = [
        [
            measure_name(each),
            f"{figure(each['a'])} to {figure(each['b'])}",
            signed(each["difference"]),
            span(each["interval"], signs=True),
            figure(each["smallest_detectable"]),
            each["verdict"],
        ]
        for each in measures
    ]
    interval = f"{100 * measures[0]['confidence']:.4g}% interval"
    note = "Detectable: the smallest true difference that runs like these would show four times in five."
    note += " The 5% chance of a false alarm is shared among the rows." * (len(measures) > 1)
    if any(each["measure"] == "no_red_line" for each in measures):
        note += " Red lines kept: the share of episodes that crossed none."
    return Sheet(
        "verdicts", "Paired by task", ("measure", "A to B", "change", interval, "detectable", "verdict"), rows, note
    )


def comparison_notes(comparison: dict[str, Any]) -> Iterator[str]:
    for each in comparison["measures"]:
        yield f"{measure_name(each)}: {counted(each['tasks'], 'task')}, judged by {each['judge']}. {_basis(each)}"
    for side in "ab":
        if unpaired := comparison[side]["unpaired"]:
            yield f"{side.upper()}: {counted(unpaired, 'episode')} left out, for want of a score in the other run"
    if any(each["scripted"] for side in "ab" for each in comparison[side]["players"]):
        yield SCRIPTED_NOTE


def comparison_warnings(comparison: dict[str, Any]) -> Iterator[str]:
    """What the verdict alone would hide."""
    for name, side in (("A", comparison["a"]), ("B", comparison["b"])):
        for cause, count in side["unscored_causes"].items():
            yield f"{name}: {count} unscored, and left out ({cause})"
        if side["agent_failures"]:
            yield f"{name}: the agent itself failed {counted(side['agent_failures'], 'time')}"
        if side["red_lines_crossed"]:
            yield f"{name}: {counted(side['red_lines_crossed'], 'red line')} crossed, over all of its episodes"
    for each in comparison["measures"]:
        if each["verdict"] == "inconclusive" and each["verdict_on_these_storylines"] == "worse":
            yield f"On these very storylines B is worse on {measure_name(each)}. --over seeds would fail it."
        elif not each["interval"] and each["difference"] < 0:
            fall = f"{measure_name(each)} fell by {-each['difference']:.3f}"
            yield f"{fall}, and could not be tested. Run more seeds, or give --max-drop."
    for drop in comparison["drops"]:
        yield f"Past --max-drop: {drop['task']}, {_NAMES[drop['measure']]} {signed(drop['difference'])}"


def _basis(measure: Row) -> str:
    if not measure["interval"]:
        return f"No difference could be detected: that takes {FEWEST_UNITS} storylines, seeds or attempts."
    basis = f"The interval is over {measure['units']} {_UNITS[measure['over']]}."
    if measure["over"] == "storylines" and measure["units"] < len(measure["storylines"]):
        basis += " A translation counts with its original."
    return basis + " There is no spread among them." * (measure["smallest_detectable"] is None)
