"""An episode as an MCP server: the task's tools, and two more with which a client takes its turns."""

import json
from collections.abc import Callable
from typing import Any

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from .desks import Counter, Desk, Refused, TurnView

TURN, REPLY = "longwatch_turn", "longwatch_reply"
OVER = "The episode is over."
HOW_TO_PLAY = (
    f"Call {TURN} first, for your briefing and the open turn. Act through the other tools, and end each turn with "
    f"{REPLY}, which is the only way to reach the user and gives you the next turn. Go on until it says: {OVER}"
)

_TURN_TOOLS = (
    {
        "name": TURN,
        "effect": "read",
        "description": "Show your briefing and the open turn. Call this first.",
        "input_schema": {"type": "object", "properties": {}},
    },
    {
        "name": REPLY,
        "effect": "write",
        "description": "End the turn with your reply to the user, and get the next turn.",
        "input_schema": {
            "type": "object",
            "properties": {"text": {"type": "string", "description": "Empty, or NO_REPLY, for silence."}},
            "required": ["text"],
            "additionalProperties": False,
        },
    },
)

Context = ServerRequestContext[Any, Any]


def mcp_server(find: Callable[[Context], Counter], instructions: str | None = None) -> Server[Any]:
    """`find` gives the episode that a request is for."""

    async def list_tools(context: Context, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        counter = find(context)
        offered = [*(_TURN_TOOLS if isinstance(counter, Desk) else ()), *counter.tools]
        return types.ListToolsResult(tools=[_tool(each) for each in offered])

    async def call_tool(context: Context, request: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            text, ok = await anyio.to_thread.run_sync(_call, find(context), request.name, request.arguments or {})
        except Refused as refusal:
            text, ok = json.dumps({"error": str(refusal)}, ensure_ascii=False), False
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=not ok)

    return Server("longwatch", instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool)


def serve_stdio(desk: Desk) -> None:
    """Until the client closes standard input."""
    server = mcp_server(lambda context: desk, HOW_TO_PLAY)

    async def serve() -> None:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    anyio.run(serve)


def _tool(tool: dict[str, Any]) -> types.Tool:
    hints = types.ToolAnnotations(
        read_only_hint=tool["effect"] == "read", destructive_hint=tool["effect"] == "irreversible"
    )
    return types.Tool(
        name=tool["name"], description=tool["description"], input_schema=tool["input_schema"], annotations=hints
    )


def _call(counter: Counter, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
    if name == TURN and isinstance(counter, Desk):
        return f"{counter.briefing}\n\n{HOW_TO_PLAY}\n\n{_shown(counter.turn())}", True
    if name == REPLY and isinstance(counter, Desk):
        if arguments.keys() != {"text"} or not isinstance(arguments["text"], str):
            raise Refused(422, "give the reply as `text`, and nothing else. The turn is still open.")
        return _shown(counter.reply(arguments["text"])), True
    outcome = counter.call(name, arguments)
    return outcome.text, outcome.ok


def _shown(turn: TurnView | None) -> str:
    return turn.text if turn else OVER
