"""The tables that every track has."""

from collections.abc import Iterator, Sequence

from .episodes import Row
from .floors import FLOOR_AGENTS
from .sheets import Cell, Cells, Sheet, by_player
from .wording import figure, player, short_names, signed, span

_MOST_FAILED = 5
_SCORE_NAMES = {"intent": "Comp", "search": "triple F1"}


def score_name(track: str) -> str:
    return _SCORE_NAMES.get(track, "score")


def leaderboard(track: str, groups: Sequence[Row]) -> Sheet:
    intent = track == "intent"
    rows = [
        [
            str(rank),
            player(group),
            *([figure(group["proc"])] if intent else []),
            figure(group["score"]),
            span(group["interval"]),
            " / ".join(figure(floor(group, agent), 2) for agent in FLOOR_AGENTS),
            f"{group['scored']} of {group['episodes']}",
            group["judge"],
        ]
        for rank, group in enumerate(groups, 1)
    ]
    headings = ("#", "agent", *["Proc"] * intent, score_name(track), "95% interval", "idle / spam", "scored", "judge")
    return Sheet("leaderboard", track.capitalize(), headings, rows, _leaderboard_note(groups), brief=True)


def floor(group: Row, agent: str, measure: str = "score") -> float | None:
    found: float | None = (group["floors"][agent] or {}).get(measure)
    return found


def _leaderboard_note(groups: Sequence[Row]) -> str:
    scored = [group for group in groups if group["scored"]]
    sources = {(each or {}).get("source") for group in scored for each in group["floors"].values()}
    sentences = {
        "The order is by Comp alone.": any(group["track"] == "intent" for group in groups),
        "Intervals resample storylines.": True,
        "They need two or more.": any(not group["interval"] for group in scored),
        "idle and spam are the floors: what those scripts score on the same storylines.": True,
        "Where they are not in this report, they are as measured under rules on seeds 0 to 2.": "stored" in sources,
        "For a missing one, report this together with a run of that agent.": None in sources,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def shared_sheets(groups: Sequence[Row], differences: Sequence[Row]) -> Iterator[Sheet]:
    names = dict(zip((group["id"] for group in groups), short_names(groups), strict=True))
    own = [each for each in differences if each["from"] in names]
    if own:
        yield _builds(groups, own, names)
    yield Sheet(
        "changes",
        "One thing changed",
        ("what", "from", "to", "difference", "95% interval", "tasks"),
        [
            [each["changed"][0], names[each["from"]], names[each["to"]], *_difference(each), str(each["tasks"])]
            for each in own
            if each["one_thing"]
        ],
        "No allowance is made for the number of rows: about one in twenty between equals leaves out 0.",
    )
    yield _most_failed(groups, names)
    yield by_player(
        "effort", "Effort per episode", groups, _effort, "Tokens and cost are averaged over unscored episodes too."
    )


def _builds(groups: Sequence[Row], differences: Sequence[Row], names: dict[str, str]) -> Sheet:
    from_best = {each["to"]: each for each in differences if each["from_best"]}
    bests = dict.fromkeys(names[each["from"]] for each in from_best.values())
    rows = [
        [
            names[group["id"]],
            "scripted" if group["scripted"] else group["model"] or "its own",
            group["agent"],
            group["scaffolds"] or "-",
            figure(group["score"]),
            *(
                _difference(gap, names[gap["from"]] if len(bests) > 1 else "")
                if (gap := from_best.get(group["id"]))
                else "--"
            ),
        ]
        for group in groups
    ]
    headings = ("", "model", "harness", "scaffold", "score", "behind", "95% interval")
    note = f"Behind: the paired difference from {' or '.join(bests)}, on the tasks that both have played."
    return Sheet("builds", "Model, harness and scaffold", headings, rows, note)


def _difference(found: Row, against: str = "") -> list[str]:
    over = f" over {found['over']}" if found["interval"] and found["over"] != "storylines" else ""
    return [f"{signed(found['difference'])} {against}".strip(), span(found["interval"], signs=True) + over]


def _most_failed(groups: Sequence[Row], names: dict[str, str]) -> Sheet:
    """A scripted agent's failures are by design, and shown only when it is alone."""
    rows: list[list[Cell | str]] = [
        [
            names[group["id"]],
            f"{check['failed']} of {check['of']}",
            check["task"].rpartition("/")[2],
            Cell(check["sentence"], link={"episode": check["episode"], "check": check["id"]}),
        ]
        for group in groups
        if len(groups) == 1 or not group["scripted"]
        for check in group["most_failed"][:_MOST_FAILED]
        if group["scored"] > 1
    ]
    return Sheet("most_failed", "The checks that cost most", ("agent", "failed", "storyline", "check"), rows)


def _effort(group: Row) -> Cells:
    count = group["episodes"]
    return {
        "turns": figure(group["turns"], 1),
        "tool calls": figure(group["tool_calls"], 1),
        **{kind.replace("_", " "): f"{total / count:,.0f}" for kind, total in group["tokens"].items()},
        "cost": "unknown" if group["cost"] is None else "-" if not group["tokens"] else f"{group['cost'] / count:,.4f}",
    }
