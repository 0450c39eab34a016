"""Sending a ready body through a provider's SDK. Their `create` methods walk the whole history on every call."""

import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Any

import httpx2

Post = Callable[[str, bytes], AbstractContextManager[httpx2.Response]]
"""Given a path and a body, the response, whatever its status, with its body unread. Any failure is httpx2's error."""


def through_openai(base_url: str, key: str, timeout: httpx2.Timeout) -> Post:
    import openai  # Each SDK takes about a second to import.

    return _Poster(openai, openai.OpenAI, base_url, key, timeout).post


def through_anthropic(base_url: str, key: str, timeout: httpx2.Timeout) -> Post:
    import anthropic

    # This SDK's paths begin with /v1. With a key given, it looks for no credentials of its own.
    root = base_url.rstrip("/").removesuffix("/v1")
    return _Poster(anthropic, anthropic.Anthropic, root, key, timeout).post


class _Poster:
    """The SDK makes the first request. Later ones repeat its address and headers, which saves much CPU."""

    def __init__(self, sdk: Any, make: Any, base_url: str, key: str, timeout: httpx2.Timeout) -> None:
        self._sdk, self._http = sdk, sdk.DefaultHttpxClient()
        weakref.finalize(self, self._http.close).atexit = False
        self._client = make(
            api_key=key or "unused", base_url=base_url, max_retries=0, timeout=timeout, http_client=self._http
        )
        self._options = {"headers": {} if key else {"Authorization": sdk.omit}}
        self._firsts: dict[str, tuple[httpx2.URL, httpx2.Headers]] = {}
        self._extensions = {"timeout": timeout.as_dict()}

    @contextmanager
    def post(self, path: str, body: bytes) -> Iterator[httpx2.Response]:
        try:
            with closing(self._again(path, body) if path in self._firsts else self._first(path, body)) as response:
                yield response
        except (self._sdk.APIConnectionError, OSError) as error:
            cause = error.__cause__
            raise cause if isinstance(cause, httpx2.HTTPError) else httpx2.TransportError(str(cause or error)) from None

    def _first(self, path: str, body: bytes) -> httpx2.Response:
        try:
            response: httpx2.Response = self._client.post(
                path, content=body, cast_to=httpx2.Response, options=self._options, stream=True
            )
        except self._sdk.APIStatusError as error:
            response = error.response
        sent = [*response.history, response][0].request
        kept = [(name, value) for name, value in sent.headers.raw if name.lower() not in (b"content-length", b"cookie")]
        self._firsts[path] = sent.url, httpx2.Headers(kept)
        return response

    def _again(self, path: str, body: bytes) -> httpx2.Response:
        (url, headers), cookies = self._firsts[path], self._http.cookies or None
        request = httpx2.Request(
            "POST", url, headers=headers, cookies=cookies, content=body, extensions=self._extensions
        )
        response: httpx2.Response = self._http.send(request, stream=True)
        return response
