"""The one model server of a benchmark: Chat Completions on the loopback interface, in a process of its own.

The model's name is the number of steps in a turn. Each step calls one tool, and the turn's last one replies.
"""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOOL = "mail_check_connection"
_USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}


def _answer(request: dict) -> tuple[str, str]:
    step = 1 + sum(message["role"] == "assistant" for message in request["messages"])
    message, finish = {"role": "assistant", "content": "Done."}, "stop"
    if step % int(request["model"]):
        call = {"index": 0, "id": f"call{step}", "type": "function", "function": {"name": TOOL, "arguments": "{}"}}
        message, finish = {"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls"
    about = {"id": "stub", "created": 0, "model": request["model"]}
    if not request.get("stream"):
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return "application/json", json.dumps(
            {**about, "object": "chat.completion", "choices": [choice], "usage": _USAGE}
        )
    chunks = (
        {"choices": [{"index": 0, "delta": message, "finish_reason": None}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": _USAGE},
    )
    events = [json.dumps({**about, "object": "chat.completion.chunk", **chunk}) for chunk in chunks]
    return "text/event-stream", "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.offered.append(len(request.get("tools", ())))
        self._send(*_answer(request))

    def do_GET(self) -> None:
        """How many tools each request since the last GET offered, to show that all did the same work."""
        offered, self.server.offered = self.server.offered, []
        self._send("application/json", json.dumps(offered))

    def _send(self, kind: str, body: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments: object) -> None:
        """Silence."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 256
    offered: list[int]


if __name__ == "__main__":
    server = _Server(("127.0.0.1", 0), _Handler)
    server.offered = []
    print(server.server_port, flush=True)
    server.serve_forever()
