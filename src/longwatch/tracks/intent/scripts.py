"""Getting a grader script's result inside an episode."""

from pathlib import Path
from typing import Any

from longwatch.world import TaskError, World

SCRIPT_REQUEST = "script"


def run_script(world: World, session: str, script: Path, history: list[dict[str, Any]]) -> dict[str, bool]:
    """The driver answers a `script` request with each of the script's labels, and whether it holds."""
    answer = world.ask(SCRIPT_REQUEST, {"session": session, "script": script.name, "history": history})
    if not isinstance(answer, dict) or not all(isinstance(each, bool) for each in answer.values()):
        raise TaskError("the answer to a script request must give true or false for each label")
    return answer
