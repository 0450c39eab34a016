"""Putting an application on a port."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from longwatch.world import UsageError


class Listener:
    """It takes connections from the start, so its address can be given out before it serves."""

    def __init__(self, host: str = "127.0.0.1", port: int = 0) -> None:
        try:
            self._socket = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, TypeError) as error:
            raise UsageError(f"cannot listen on {host}, port {port}: {error}") from None
        # Without it, each answer waits some 40 ms for the client's acknowledgement.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self._socket.getsockname()[1]}"

    def close(self) -> None:
        self._socket.close()

    def serve(self, app: ASGIApp) -> None:
        """Until Ctrl-C or SIGTERM."""
        _server(app).run([self._socket])

    @contextmanager
    def serving(self, app: ASGIApp) -> Iterator[None]:
        """In the background, for the length of the block."""
        server = _server(app)
        thread = threading.Thread(target=server.run, args=([self._socket],), daemon=True)
        thread.start()
        try:
            yield
        finally:
            server.should_exit = True
            thread.join()
            self.close()


def _server(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app, log_config=None, access_log=False, ws="none", timeout_keep_alive=3_600, timeout_graceful_shutdown=2
    )
    return uvicorn.Server(config)
