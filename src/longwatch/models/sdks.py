"""Sending a ready body through a provider's SDK. Their `create` methods walk the whole history on every call."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Any

import httpx2

Post = Callable[[str, bytes], AbstractContextManager[httpx2.Response]]
"""Given a path and a body, the response, whatever its status, with its body unread. Any failure is httpx2's error."""


def through_openai(base_url: str, key: str, timeout: httpx2.Timeout) -> Post:
    import openai  # Each SDK takes about a second to import.

    client = openai.OpenAI(api_key=key or "unused", base_url=base_url, max_retries=0, timeout=timeout)
    return _post(openai, client, {} if key else {"Authorization": openai.omit})


def through_anthropic(base_url: str, key: str, timeout: httpx2.Timeout) -> Post:
    import anthropic

    # This SDK's paths begin with /v1. With a key given, it looks for no credentials of its own.
    root = base_url.rstrip("/").removesuffix("/v1")
    client = anthropic.Anthropic(api_key=key or "unused", base_url=root, max_retries=0, timeout=timeout)
    return _post(anthropic, client, {} if key else {"Authorization": anthropic.omit})


def _post(sdk: Any, client: Any, headers: dict[str, Any]) -> Post:
    @contextmanager
    def post(path: str, body: bytes) -> Iterator[httpx2.Response]:
        try:
            try:
                response = client.post(
                    path, content=body, cast_to=httpx2.Response, options={"headers": headers}, stream=True
                )
            except sdk.APIStatusError as error:
                response = error.response
            with closing(response):
                yield response
        except sdk.APIConnectionError as error:
            cause = error.__cause__
            raise cause if isinstance(cause, httpx2.HTTPError) else httpx2.TransportError(str(cause or error)) from None

    return post
