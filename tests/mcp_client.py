"""The official MCP client, for tests that are not async."""

import sys
from contextlib import asynccontextmanager, contextmanager

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client


class Connected:
    def __init__(self, portal, client):
        self._portal, self._client = portal, client
        self.instructions = client.instructions

    def tools(self):
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}

    def call(self, tool, arguments=None):
        """The result's text, and whether it is no error."""
        result = self._portal.call(self._client.call_tool, tool, arguments)
        return result.content[0].text, not result.is_error

    def play(self, moves):
        """Everything that it was shown."""
        shown = [self.call("longwatch_turn")]
        shown += [self.call("longwatch_reply", {"text": m}) if isinstance(m, str) else self.call(**m) for m in moves]
        return [text for text, _ in shown]


@contextmanager
def _connected(client):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client) as entered:
        yield Connected(portal, entered)


def over_http(url, token, mode="auto"):
    @asynccontextmanager
    async def client():
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60) as http,
            Client(streamable_http_client(url, http_client=http), mode=mode) as entered,
        ):
            yield entered

    return _connected(client())


def over_stdio(*arguments, mode="auto"):
    command = ["-m", "longwatch", "serve", "--stdio", *map(str, arguments)]
    return _connected(Client(StdioServerParameters(command=sys.executable, args=command), mode=mode))
