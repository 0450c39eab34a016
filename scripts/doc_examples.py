"""Run every `sh` block of the manual, each page's in a folder of its own, against a stub that stands for any model."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.intent.kit import judge_by
from tests.stub_server import StubServer

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_SETTINGS = '[agent]\nmodel = "openai/NAME"\n\n[prices."openai/NAME"]\ninput = 1\noutput = 2\n'


def commands(page: Path, language: str = "sh") -> Iterator[list[str]]:
    for kind, block in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8")):
        if kind == language:
            yield from filter(
                None, (shlex.split(line, comments=True) for line in block.replace("\\\n", "").splitlines())
            )


def _answer(request: dict) -> object:
    """An agent that stays silent, and a judge that passes nothing."""
    if "tools" in request:
        return "NO_REPLY"
    data = json.loads(request["messages"][1]["content"])
    if "options" in data:
        return json.dumps({"verdicts": [{"item": each["item"], "options": []} for each in data["items"]]})
    return judge_by(lambda item, evidence: False)(request)


def failure_on(page: Path) -> str | None:
    with TemporaryDirectory() as folder, StubServer(_answer) as stub:
        Path(folder, "run.toml").write_text(_SETTINGS)
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("OPENAI_", "ANTHROPIC_"))}
        environment |= {"OPENAI_BASE_URL": stub.url, "OPENAI_API_KEY": "none", "BROWSER": "true"}
        for words in commands(page):
            if words[0] != "longwatch":
                return f"{page.name}: a sh block holds only longwatch commands, and not {shlex.join(words)}"
            command = [sys.executable, "-m", *(stub.url if word == "URL" else word for word in words)]
            status, output = _run(command, folder, environment, serves=words[1] in ("view", "serve"))
            stub.bodies.clear()
            print(f"{page.name}: {shlex.join(words)}", flush=True)
            if status:
                return f"{page.name}: {shlex.join(words)} ended with {status}:\n{output[-2000:]}"
    return None


def _run(command: list[str], folder: str, environment: dict[str, str], *, serves: bool) -> tuple[int, str]:
    """A server has done its part once it has printed its address."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, **options) as process:
        output = ""
        for line in process.stdout:
            output += line
            if serves and "http://127.0.0.1:" in line:
                process.terminate()
                return 0, output
        return process.wait(), output


if __name__ == "__main__":
    chosen = [page for page in PAGES if page.name in sys.argv[1:] or not sys.argv[1:]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit("\n\n".join(filter(None, pool.map(failure_on, chosen))) or 0)
