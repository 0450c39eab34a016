"""The server behind `view`."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from longwatch.serve.guard import Guard
from longwatch.world import UsageError

from .details import grade_of, transcript_of
from .document import document
from .overview import overview

_PARTS = {"grade": grade_of, "transcript": transcript_of}
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY"}


class Viewer:
    """Each load of the page after the first reads the folders again, so that a run can be followed."""

    def __init__(self, read: Callable[[], dict[str, Any]]) -> None:
        self._read = read
        self._report = read()
        self._shown = False

    def app(self, hosts: Iterable[str] = ()) -> ASGIApp:
        return Guard(Starlette(routes=[Route("/", self._page), Route("/episodes/{id}/{part}", self._part)]), hosts)

    def _page(self, request: Request) -> Response:
        try:
            self._report, self._shown = self._read() if self._shown else self._report, True
        except (UsageError, OSError) as error:
            return PlainTextResponse(f"error: {error}".encode(errors="replace"), 500, _HEADERS)
        return Response(document(overview(self._report), {}, served=True), 200, _HEADERS, "text/html")

    def _part(self, request: Request) -> Response:
        wanted, part_of = request.path_params["id"], _PARTS.get(request.path_params["part"])
        episode = next((each for each in self._report["episodes"] if each["id"] == wanted), None)
        if not (episode and part_of):
            return PlainTextResponse("There is no such episode.", 404, _HEADERS)
        return Response(json.dumps(part_of(episode)), 200, _HEADERS, "application/json")
