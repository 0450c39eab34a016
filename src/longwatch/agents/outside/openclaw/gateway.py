"""One OpenClaw gateway: its process, and the folder that holds all of its state."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx2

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
        headers = {"Authorization": f"Bearer {token}"}
        self._http = httpx2.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=None, trust_env=False)

    def wait_until_ready(self) -> None:
        while self._process.poll() is None:
            with suppress(httpx2.HTTPError):
                if self._http.get("/v1/models", timeout=5).is_success:
                    return
            time.sleep(0.25)
        raise ModelSetupError(f"OpenClaw did not start: {self.last_words()}")

    def ask(self, body: dict[str, object]) -> httpx2.Response:
        try:
            return self._http.post("/v1/chat/completions", json=body)
        except httpx2.HTTPError as error:
            raise ProviderError(f"OpenClaw's gateway is gone ({error}): {self.last_words()}") from None

    def close(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()
        self._http.close()
        shutil.rmtree(self._home, ignore_errors=True)

    def last_words(self, characters: int = 1_000) -> str:
        with suppress(OSError):
            return " ".join((self._home / "output.log").read_text(errors="replace").split())[-characters:]
        return "it left no log"


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port: int = taken.getsockname()[1]
        return port
