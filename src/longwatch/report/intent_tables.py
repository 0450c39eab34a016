"""The intent track's tables in a terminal."""

from typing import Any

from rich.console import Console

from .episodes import Row
from .tables import as_text, figure, player, table


def print_intent_scores(summary: dict[str, Any], console: Console) -> None:
    if groups := [group for group in summary["groups"] if group["track"] == "intent"]:
        scores = (
            [
                player(g),
                *(figure(g[key]) for key in ("proc", "comp", "carry_over")),
                f"{g['scored']} of {g['episodes']}",
                g["judge"],
            ]
            for g in groups
        )
        console.print(table("Intent", ("agent", "Proc", "Comp", "carry-over", "scored", "judge"), scores))
        asking = (
            [
                player(g),
                g["questions"],
                figure(g["question_precision"]),
                g["asked_not_applied"],
                figure(g["turns_per_session"], 1),
            ]
            for g in groups
        )
        console.print(
            table("Asking", ("agent", "questions", "precision", "asked, not applied", "turns a session"), asking)
        )
    if ablations := summary["ablations"]:
        rows = (
            [player(each), label, figure(each[key]["with"]), figure(each[key]["without"]), _signed(each[key]["change"])]
            for each in ablations
            for key, label in (("proc", "Proc"), ("comp", "Comp"), ("carry_over", "carry-over"))
        )
        console.print(
            table(
                "The last sessions of groups, with history and without",
                ("agent", "", "with", "without", "change"),
                rows,
            )
        )
    elif any(group["no_history"] for group in groups):
        console.print("For the change, report this together with a run of the same agent that has its history.")


def _signed(change: float | None) -> str:
    return "-" if change is None else f"{change:+.3f}"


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
