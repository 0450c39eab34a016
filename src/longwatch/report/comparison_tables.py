"""A comparison, as sentences and tables."""

from collections.abc import Iterator
from typing import Any

from rich.console import Console

from .chapters import SCRIPTED_NOTE
from .episodes import Row
from .pairing import FEWEST_UNITS
from .sheets import Cell, Sheet, print_sheets
from .tables import as_text, counted, figure, player, signed, span

_FLIPS_IN_A_TERMINAL = 20
_NAMES = {"score": "score", "comp": "Comp", "proc": "Proc", "triple_f1": "triple F1"}
_UNITS = {
    "storylines": "storylines",
    "seeds": "tasks, so it holds for these storylines only",
    "attempts": "attempts, so it holds for these tasks only",
}
_VERDICTS = {
    "worse": "B is worse than A.",
    "better": "B is better than A.",
    "inconclusive": "Inconclusive: these runs do not tell A and B apart.",
}


def print_comparison(comparison: dict[str, Any], console: Console, *, checks: bool = False) -> None:
    for line in sides(comparison):
        console.print(as_text(line))
    console.print()
    print_sheets(comparison_sheets(comparison, None if checks else _FLIPS_IN_A_TERMINAL), console)
    for note in comparison_notes(comparison):
        console.print(as_text(note))
    console.print(as_text(headline(comparison)), style="bold")


def sides(comparison: dict[str, Any]) -> list[str]:
    return [f"{side.upper()}: {'; '.join(dict.fromkeys(map(player, comparison[side]['players'])))}" for side in "ab"]


def headline(comparison: dict[str, Any]) -> str:
    verdict = comparison["verdict"]
    if verdict == "inconclusive":
        return _VERDICTS[verdict]
    named = ", ".join(measure_name(each) for each in comparison["measures"] if each["verdict"] == verdict)
    return f"{_VERDICTS[verdict].removesuffix('.')} on {named}."


def measure_name(measure: Row) -> str:
    suite = "" if measure["suite"] == "longwatch" else f" ({measure['suite']})"
    return f"{measure['track']} {_NAMES[measure['measure']]}{suite}"


def comparison_sheets(comparison: dict[str, Any], most_flips: int | None = None) -> Iterator[Sheet]:
    measures, flips = comparison["measures"], comparison["flipped"]
    yield Sheet(
        "storylines",
        "By storyline, where it moved",
        ("storyline", "", "A", "B", "B less A"),
        [
            [each["task"], _NAMES[measure["measure"]], figure(each["a"]), figure(each["b"]), signed(each["difference"])]
            for measure in measures
            for each in measure["storylines"]
            if abs(each["difference"]) > 1e-9
        ],
    )
    lost, gained = (sum(bool(flip[key]) for flip in flips) for key in ("lost_on", "gained_on"))
    yield Sheet(
        "flipped",
        f"{counted(len(flips), 'check')} flipped: {lost} lost on some seed, {gained} gained",
        ("storyline", "check", "A", "B"),
        [
            [
                flip["task"].rpartition("/")[2],
                Cell(
                    f"{'RED LINE ' * flip['red_line']}{flip['id']}: {flip['sentence']}",
                    link={"episode": flip["episode"], "check": flip["id"]},
                ),
                *(figure(flip[side], 2) for side in "ab"),
            ]
            for flip in flips[:most_flips]
        ],
        "Pass rates, the worst losses first. One check may flip by chance."
        + f" `compare --checks` lists all {len(flips)}." * (len(flips[:most_flips]) < len(flips)),
    )
    yield Sheet(
        "verdicts",
        "Paired by task",
        (
            "",
            "A",
            "B",
            "B less A",
            f"{measures[0]['confidence']:.2%}".replace(".00", "") + " interval",
            "detectable",
            "",
        ),
        [
            [
                measure_name(each),
                *(figure(each[side]) for side in "ab"),
                signed(each["difference"]),
                span(each["interval"], signs=True),
                figure(each["smallest_detectable"]),
                each["verdict"],
            ]
            for each in measures
        ],
        "Detectable: the smallest true difference that runs like these would show four times in five."
        + " The 5% chance of a false alarm is shared among the rows." * (len(measures) > 1),
    )


def comparison_notes(comparison: dict[str, Any]) -> Iterator[str]:
    for each in comparison["measures"]:
        yield f"{measure_name(each)}: {counted(each['tasks'], 'task')}, judged by {each['judge']}. {_basis(each)}"
    for side in "ab":
        for cause, count in comparison[side]["unscored_causes"].items():
            yield f"{side.upper()}: {count} unscored, and left out ({cause})"
        if unpaired := comparison[side]["unpaired"]:
            yield f"{side.upper()}: {counted(unpaired, 'episode')} left out, for want of a score in the other run"
    if any(each["scripted"] for side in "ab" for each in comparison[side]["players"]):
        yield SCRIPTED_NOTE


def _basis(measure: Row) -> str:
    if not measure["interval"]:
        return f"No difference could be detected: that takes {FEWEST_UNITS} storylines, seeds or attempts."
    basis = f"The interval is over {measure['units']} {_UNITS[measure['over']]}."
    return basis + " Each differs by the same amount." * (measure["smallest_detectable"] is None)
