"""A strict model server on the loopback interface, which answers with a function of the request.

with StubServer(lambda request: text("Hello.")) as server:
    model = connect("openai/stub", server.url)

It speaks all three wire formats, streamed or not. The function sees and gives Chat Completions.
"""

import json
import re
import socket
import threading
import traceback
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.stub_formats import FORMATS, Chat

PROVIDERS = ("openai", "openai-responses", "anthropic")
USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}


@dataclass(frozen=True)
class Response:
    body: object
    """Bytes are sent as they are, and anything else as JSON."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    cut: bool = False
    """Hang up halfway through the body."""
    reply: tuple | None = None
    """A message, its finish and its usage, for the server to put in the request's format."""


def completion(message, finish_reason="stop", usage=USAGE):
    reply = ({"role": "assistant", **message}, finish_reason, usage)
    return Response(Chat.whole(*reply), reply=reply)


def stream(*events, **options):
    """Server-sent events, each an object or raw text."""
    named = (f"event: {each['type']}\n" if isinstance(each, dict) and "type" in each else "" for each in events)
    data = (each if isinstance(each, str) else json.dumps(each) for each in events)
    body = "".join(f"{name}data: {text}\n\n" for name, text in zip(named, data, strict=True))
    return Response(body.encode(), headers={"Content-Type": "text/event-stream"}, **options)


def text(content, finish_reason="stop", **fields):
    return completion({"content": content, **fields}, finish_reason)


def call(name, arguments=None, **fields):
    """One call for `tool_calls`. Text arguments are sent raw. Without `id=`, it has no id."""
    raw = arguments if isinstance(arguments, str) else json.dumps(arguments or {}, ensure_ascii=False)
    return {"type": "function", "function": {"name": name, "arguments": raw}, **fields}


def tool_calls(*calls, content=None, finish_reason="tool_calls", **fields):
    return completion({"content": content, "tool_calls": list(calls), **fields}, finish_reason)


def http_error(status, message="Something went wrong.", *, code=None, headers=None):
    return Response({"error": {"message": message, "code": code}}, status, headers or {})


def in_order(*replies):
    """An answer function that gives each reply once, and then repeats the last."""
    left = list(replies)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


def fault_in(request):
    """Why the strictest of real servers would refuse a request, or None."""
    if not request.get("model") or not request.get("messages") or request.get("tools") == []:
        return "model and messages are required, and tools may not be empty"
    previous, waiting, used = "start", [], set()
    for index, message in enumerate(request["messages"]):
        role = message.get("role")
        follows = {"system": ["start"], "user": ["start", "system", "assistant"], "assistant": ["user", "tool"]}
        if role == "tool":
            if not waiting or message.get("tool_call_id") != waiting.pop(0):
                return f"messages[{index}] answers no call"
        elif waiting:
            return f"messages[{index}] comes before the results of {waiting}"
        elif previous not in follows.get(role, ()):
            return f"messages[{index}]: {role} may not follow {previous}"
        if "tool_calls" in message and not message["tool_calls"]:
            return f"messages[{index}]: tool_calls is empty"
        if not message.get("tool_calls") and not (message.get("content") and type(message["content"]) in (str, list)):
            return f"messages[{index}] has no content"
        for each in message.get("tool_calls", ()):
            if not _is_sound(each) or each["id"] in used:
                return f"messages[{index}] has a malformed or repeated call"
            used.add(each["id"])
            waiting.append(each["id"])
        previous = role
    return "the last message must be the user's or the last result" if waiting or previous == "assistant" else None


def _is_sound(each):
    try:
        named = re.fullmatch(r"[A-Za-z0-9_-]{1,64}", each["function"]["name"])
        arguments = json.loads(each["function"]["arguments"])
        return named and isinstance(arguments, dict) and each["type"] == "function" and each["id"].strip()
    except (AttributeError, KeyError, TypeError, ValueError):
        return False


class StubServer:
    """`answer(request)` gives a Response, or a string for a text reply. It runs in the connection's thread.

    Leaving the block fails the test if a request was malformed or `answer` raised.
    """

    def __init__(self, answer):
        self.answer = answer
        self.bodies = []
        """Every request, as the bytes that came."""
        self.headers = []
        self.faults = []
        self._lock = threading.Lock()
        self._connections = set()

    @property
    def requests(self):
        return [json.loads(body) for body in self.bodies]

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stub = self
        self.address = self._server.server_address
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, kind, error, traceback):
        self._server.shutdown()
        self._server.server_close()
        for connection in self._connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        assert not self.faults, self.faults

    def _respond(self, path, headers, body):
        with self._lock:
            self.bodies.append(body)
            self.headers.append({name.lower(): value for name, value in headers.items()})
        if not (wire := FORMATS.get(path)):
            return http_error(404, "Not Found")
        try:
            request = wire.request(json.loads(body))
            if not (fault := fault_in(request)):
                reply = self.answer(request)
                return _in_format(text(reply) if isinstance(reply, str) else reply, wire, request.get("stream"))
        except Exception as error:
            fault = f"the stub raised {error!r} at {traceback.extract_tb(error.__traceback__)[-1].line}"
        self.faults.append(fault)
        return http_error(400, fault)


def _in_format(response, wire, streamed):
    if not response.reply or response.reply[1] is None:
        return response
    whole = wire.whole(*response.reply)
    if streamed:
        return stream(*wire.events(whole), cut=response.cut)
    return Response(getattr(wire, "unstreamed", dict)(whole), cut=response.cut)


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.stub._connections.add(self.connection)
        with suppress(ConnectionError):
            super().handle()
        self.server.stub._connections.discard(self.connection)

    def do_POST(self):
        request = self.rfile.read(size := int(self.headers["Content-Length"]))
        if len(request) < size:
            raise ConnectionError("the client went away in mid-request")
        response = self.server.stub._respond(self.path, self.headers, request)
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        self.send_response(response.status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(body),
            **response.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if response.cut else body)
        self.close_connection = response.cut

    def log_message(self, *arguments):
        """Keep the test's output clean."""
