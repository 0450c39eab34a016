"""How code inside an episode gets something from outside without doing I/O.

`World.ask` raises `Suspended`. The episode takes back the step, shows the request to its driver, and runs the
step again once the answer is in the journal.
"""

from typing import Any, NamedTuple


class Request(NamedTuple):
    kind: str
    payload: dict[str, Any]


class Suspended(Exception):
    def __init__(self, request: Request) -> None:
        super().__init__(request.kind)
        self.request = request
