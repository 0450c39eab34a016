"""The web application that every server here starts from: guarded, with MCP at /mcp."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from .desks import Counter, Refused
from .guard import Guard, as_response, bearer
from .mcp_server import mcp_server

BODY_BYTES = 4 * 2**20
"""Room for the longest arguments, with every character escaped."""


def application(
    find: Callable[[str], Counter],
    *,
    hosts: Iterable[str] = (),
    instructions: str | None = None,
    body_bytes: int = BODY_BYTES,
    **about: Any,
) -> FastAPI:
    """`find` gives the episode of a token, or refuses it. `about` goes into the OpenAPI document."""
    server = mcp_server(
        lambda context: find(bearer(context.request.headers if context.request else Headers())), instructions
    )
    # The token is the only session, so a client may reconnect at any time.
    manager = StreamableHTTPSessionManager(server, json_response=True, stateless=True)

    class Mcp:
        async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
            find(bearer(Headers(scope=scope)))
            await manager.handle_request(scope, receive, send)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with manager.run():
            yield

    # The pages of documentation would load scripts from the internet.
    app = FastAPI(lifespan=lifespan, docs_url=None, redoc_url=None, **about)
    app.router.routes.append(Route("/mcp", Mcp(), methods=["POST"]))
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=body_bytes)
    app.add_middleware(Guard, hosts=hosts)

    @app.exception_handler(Refused)
    def refuse(request: Request, refusal: Refused) -> Response:
        return as_response(refusal)

    @app.exception_handler(HTTPException)
    def refuse_alike(request: Request, error: HTTPException) -> Response:
        return as_response(Refused(error.status_code, error.detail), error.headers)

    return app
