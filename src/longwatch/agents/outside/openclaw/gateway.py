"""One OpenClaw gateway: its process, and the folder that holds all of its state."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from longwatch.models import ModelSetupError, ProviderError
from longwatch.serve.guard import new_token
from longwatch.world import UsageError

from .config import configuration

# The pipe closes however Longwatch ends, `kill -9` included, and the watcher then ends the whole group.
_WATCHED = 'exec 3<&0; { read -r _ <&3; rm -rf "$0"; kill -s KILL 0; } & exec "$@" </dev/null 3<&-'


def find_program() -> str:
    if os.name != "posix":
        raise UsageError("--agent openclaw needs Linux or macOS")
    if not (program := shutil.which("openclaw")):
        raise UsageError(
            "--agent openclaw needs `openclaw` on the PATH: npm install -g openclaw, on Node 24.16 or newer"
        )
    return program


class Gateway:
    def __init__(self, program: str, hatch_url: str, hatch_token: str, window: int) -> None:
        self._home = home = Path(tempfile.mkdtemp(prefix="longwatch-openclaw-"))
        port, token = _free_port(), new_token()
        (workspace := home / "workspace").mkdir()
        settings = configuration(workspace, port, token, hatch_url, hatch_token, window)
        (home / "openclaw.json").write_text(json.dumps(settings), encoding="utf-8")
        # None of the host's environment, where the keys are.
        environment = {
            "PATH": os.environ.get("PATH", os.defpath),
            **dict.fromkeys(("HOME", "TMPDIR"), str(home)),
            "OPENCLAW_STATE_DIR": str(home / "state"),
            "OPENCLAW_CONFIG_PATH": str(home / "openclaw.json"),
            **{
                f"OPENCLAW_{name}": "1" for name in ("NO_RESPAWN", "NO_AUTO_UPDATE", "DISABLE_BONJOUR", "SKIP_CHANNELS")
            },
        }
        with (home / "output.log").open("wb") as log:
            self._process = subprocess.Popen(
                ["sh", "-c", _WATCHED, str(home), program, "gateway", "run"],
                cwd=workspace,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._port, self._token = port, token
        self._asking: socket.socket | None = None

    def wait_until_ready(self) -> None:
        while self._process.poll() is None:
            with suppress(OSError, HTTPException):
                if self._request("GET", "/v1/models", timeout=5)[0] == 200:
                    return
            time.sleep(0.25)
        raise ModelSetupError(f"OpenClaw did not start: {self.last_words()}")

    def ask(self, body: dict[str, object]) -> tuple[int, bytes]:
        try:
            return self._request("POST", "/v1/chat/completions", json.dumps(body))
        except (OSError, HTTPException) as error:
            raise ProviderError(f"OpenClaw's gateway is gone ({error}): {self.last_words()}") from None

    def hang_up(self) -> None:
        """On a request that timed out. OpenClaw then cancels its run, which would otherwise act in the next turn."""
        if self._asking:
            with suppress(OSError):
                self._asking.shutdown(socket.SHUT_RDWR)

    def _request(
        self, method: str, path: str, body: str | None = None, timeout: float | None = None
    ) -> tuple[int, bytes]:
        # Not httpx2, which gives another thread no way to break a request off.
        with closing(HTTPConnection("127.0.0.1", self._port, timeout)) as connection:
            connection.request(
                method, path, body, {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
            )
            self._asking = connection.sock
            response = connection.getresponse()
            return response.status, response.read()

    def close(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()
        shutil.rmtree(self._home, ignore_errors=True)

    def last_words(self, characters: int = 1_000) -> str:
        with suppress(OSError):
            return " ".join((self._home / "output.log").read_text(errors="replace").split())[-characters:]
        return "it left no log"


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port: int = taken.getsockname()[1]
        return port
