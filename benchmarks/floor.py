"""The least that an agent's loop can cost: the standard library, no record, no checks, one episode after another."""

import json
import sys
from http.client import HTTPConnection
from pathlib import Path


def main(port: int, tools_file: str, episodes: int, turns: int, steps: int) -> None:
    tools, connection = json.loads(Path(tools_file).read_bytes()), HTTPConnection("127.0.0.1", port)
    for _ in range(episodes):
        messages = []
        for _ in range(turns):
            messages.append({"role": "user", "content": "Go on."})
            while messages[-1]["role"] != "assistant":
                body = json.dumps({"model": str(steps), "messages": messages, "tools": tools}).encode()
                connection.request("POST", "/v1/chat/completions", body, {"Content-Type": "application/json"})
                messages.append(message := json.load(connection.getresponse())["choices"][0]["message"])
                for call in message.get("tool_calls", ()):
                    messages.append({"role": "tool", "tool_call_id": call["id"], "content": '{"connected": true}'})


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2], *map(int, sys.argv[3:]))
