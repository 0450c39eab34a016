"""The HTTP API. Its OpenAPI document is at /openapi.json."""

from collections.abc import Iterable
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import Response

from .application import application
from .desks import Desk, Listed, Lobby, Refused, TurnView
from .guard import as_response, require_token
from .mcp_server import HOW_TO_PLAY

_Operator = Annotated[
    HTTPAuthorizationCredentials | None, Depends(HTTPBearer(scheme_name="operator", auto_error=False))
]
_Player = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(scheme_name="episode", auto_error=False))]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Wanted(_Body):
    task: str = Field(description="A task's id.")
    seed: int = Field(default=0, ge=0, lt=2**63)
    attempt: int = Field(default=0, ge=0, lt=2**63)


class Call(_Body):
    tool: str
    arguments: dict[str, Any] | str = Field(default={}, description="An object, or the raw text that a model wrote.")


class Reply(_Body):
    text: str = Field(description="Empty, or NO_REPLY, for silence.")
    turn: int | None = Field(default=None, description="The turn's number, which makes the request safe to repeat.")


class Admission(BaseModel):
    token: str = Field(description="For /episode and /mcp. It is all that the agent should be given.")


class ToolView(BaseModel):
    name: str
    service: str
    effect: str = Field(description="read, write or irreversible.")
    description: str
    input_schema: dict[str, Any]


class Position(BaseModel):
    done: bool
    turn: TurnView | None


class Opening(Position):
    briefing: str


class Result(BaseModel):
    ok: bool = Field(description="A refused call is a move in the game, and not an HTTP error.")
    result: dict[str, Any] = Field(description="The tool's result, or its `error`.")


class Failure(BaseModel):
    error: str


_FAILURES = {
    401: "The token is missing or wrong.",
    404: "The server has no such task or episode.",
    409: "The episode is over, or is not where the request takes it to be.",
    422: "The body is not as described.",
    500: "The task failed, and the episode is unscored.",
    503: "The judge gave no answer. GET /episode goes on from there.",
}


def api(lobby: Lobby, operator_token: str, hosts: Iterable[str] = ()) -> FastAPI:
    """Only the operator begins episodes: an agent that could would scout a task's future in a spare one."""
    app = application(
        lobby.desk,
        hosts=hosts,
        instructions=HOW_TO_PLAY,
        title="Longwatch",
        version="1",
        description="Play Longwatch's tasks. The same episodes are served over MCP (streamable HTTP) at /mcp.",
        responses={status: {"model": Failure, "description": text} for status, text in _FAILURES.items()},
        generate_unique_id_function=lambda route: route.name,
    )

    def operator(given: _Operator) -> None:
        require_token(given.credentials if given else "", operator_token, "the operator's")

    def desk_of(given: _Player) -> Desk:
        return lobby.desk(given.credentials if given else "")

    player = Depends(desk_of)

    @app.post("/episodes", dependencies=[Depends(operator)])
    def begin_episode(wanted: Wanted) -> Admission:
        """Begin an episode, or come back to it. Any earlier token for it is void."""
        return Admission(token=lobby.admit(wanted.task, wanted.seed, wanted.attempt))

    @app.post("/episodes/finish", dependencies=[Depends(operator)], status_code=204)
    def finish_episode(wanted: Wanted) -> None:
        """Stay silent through the rest of an episode that its agent has left, so that it is scored."""
        lobby.finish(wanted.task, wanted.seed, wanted.attempt)

    @app.get("/episodes", dependencies=[Depends(operator)])
    def list_episodes() -> list[Listed]:
        """Every episode in the server's folder, with its score once it is over."""
        return lobby.listing()

    @app.get("/episode")
    def show_episode(desk: Desk = player) -> Opening:
        """The briefing and the open turn."""
        turn = desk.turn()
        return Opening(done=turn is None, turn=turn, briefing=desk.briefing)

    @app.get("/episode/tools")
    def list_tools(desk: Desk = player) -> list[ToolView]:
        """The task's tools, which never change."""
        return [ToolView(**tool) for tool in desk.tools]

    @app.post("/episode/call")
    def call_tool(call: Call, desk: Desk = player) -> Result:
        """Call a tool."""
        outcome = desk.call(call.tool, call.arguments)
        return Result(ok=outcome.ok, result=outcome.value)

    @app.post("/episode/reply")
    def end_turn(reply: Reply, desk: Desk = player) -> Position:
        """End the turn, and run the clock to the next."""
        turn = desk.reply(reply.text, reply.turn)
        return Position(done=turn is None, turn=turn)

    @app.exception_handler(RequestValidationError)
    def explain(request: Request, invalid: RequestValidationError) -> Response:
        error = invalid.errors()[0]
        where = ".".join(map(str, error["loc"])).encode(errors="replace").decode()
        hint = " Send JSON, with `Content-Type: application/json`." if where == "body" else ""
        return as_response(Refused(422, f"{where}: {error['msg']}.{hint}"))

    return app
