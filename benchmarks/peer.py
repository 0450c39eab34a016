"""The same episodes in Inspect, with its defaults but for the display. It runs in Inspect's own environment."""

import json
import sys
from pathlib import Path
from typing import Any

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import includes
from inspect_ai.solver import Generate, Solver, TaskState, solver, use_tools
from inspect_ai.tool import ToolDef, ToolParams


def _tool(function: dict) -> ToolDef:
    async def execute(**kwargs: Any) -> str:
        return '{"connected": true}'

    schema = function["parameters"]
    # Inspect wants a description of every argument.
    properties = {name: {"description": name, **each} for name, each in schema.get("properties", {}).items()}
    parameters = ToolParams(properties=properties, required=schema.get("required", []))
    return ToolDef(execute, function["name"], function["description"], parameters)


@solver
def _talk(turns: int) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        for turn in range(turns):
            if turn:
                state.messages.append(ChatMessageUser(content="Go on."))
            state = await generate(state)
        return state

    return solve


def main(port: int, tools_file: str, episodes: int, turns: int, steps: int, concurrency: int) -> None:
    tools = [_tool(each["function"]) for each in json.loads(Path(tools_file).read_bytes())]
    samples = [Sample(input="Go on.", target="Done") for _ in range(episodes)]
    task = Task(samples, solver=[use_tools(tools), _talk(turns)], scorer=includes())
    (log,) = eval(
        task,
        model=f"openai-api/stub/{steps}",
        model_base_url=f"http://127.0.0.1:{port}/v1",
        model_args={"api_key": "unused"},
        max_connections=concurrency,
        display="none",
        log_dir="logs",
    )
    if log.status != "success":
        sys.exit(str(log.error))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2], *map(int, sys.argv[3:]))
