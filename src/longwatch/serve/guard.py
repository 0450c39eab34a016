"""Keeping web pages out. A page can reach a loopback port, but not without saying where it comes from."""

import secrets
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from .desks import Refused

LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Guard:
    """Refuses a Host that is not ours, which is how DNS rebinding shows, and any Origin but our own."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str] = ()) -> None:
        self._app = app
        self._hosts = {host.lower() for host in (*LOOPBACK, *hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (as_response(refusal) if refusal else self._app)(scope, receive, send)

    def _refusal(self, headers: Headers) -> Refused | None:
        host = headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            name = None
        if name not in self._hosts or "@" in host:
            return Refused(421, "this server does not answer to that Host. Name it with --allow-host.")
        if headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            return Refused(403, "requests from another Origin are refused.")
        return None


def as_response(refusal: Refused, headers: Mapping[str, str] | None = None) -> JSONResponse:
    challenge = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else headers
    return JSONResponse({"error": str(refusal)}, refusal.status, challenge)


def bearer(headers: Headers) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def new_token() -> str:
    return secrets.token_hex(24)


def require_token(given: str, wanted: str, whose: str) -> None:
    if not secrets.compare_digest(given.encode(), wanted.encode()):
        raise Refused(401, f"send {whose} token, as `Authorization: Bearer TOKEN`.")
