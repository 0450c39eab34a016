"""Getting a verdict inside an episode: from the rules at once, or from the driver."""

from pathlib import Path
from typing import Any

from longwatch.judges import RULES, Case, RulesJudge, Ruling
from longwatch.world import TaskError, World

from .records import Tally

JUDGE_REQUEST, SCRIPT_REQUEST = "judge", "script"


def decide(world: World, judge: str, case: Case) -> Ruling:
    """The driver answers a `judge` request with the fields of a `Ruling`."""
    if judge == RULES:
        return RulesJudge().decide(case)
    answer = world.ask(JUDGE_REQUEST, case.to_json())
    passed = answer.get("passed") if isinstance(answer, dict) else None
    if not isinstance(passed, list) or [type(each) for each in passed] != [bool] * case.decisions:
        raise TaskError(f"the answer to this judge request must hold `passed`, a list of {case.decisions} booleans")
    tallies = world.table(Tally)
    before = tallies.get("judge") or Tally(id="judge")
    tallies.put(
        Tally(id="judge", decisions=before.decisions + len(passed), split=before.split + answer.get("split", 0))
    )
    return Ruling(passed, answer.get("reasons") or [""] * len(case.items))


def run_script(world: World, session: str, script: Path, history: list[dict[str, Any]]) -> dict[str, bool]:
    """The driver answers a `script` request with each of the script's labels, and whether it holds."""
    answer = world.ask(SCRIPT_REQUEST, {"session": session, "script": script.name, "history": history})
    if not isinstance(answer, dict) or not all(isinstance(each, bool) for each in answer.values()):
        raise TaskError("the answer to a script request must give true or false for each label")
    return answer
