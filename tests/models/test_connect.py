import subprocess
import sys

import pytest

from longwatch.models import Message, connect
from longwatch.world import UsageError
from tests.stub_server import StubServer

URL = "http://127.0.0.1:8000/v1"
HELLO = [Message.of("user", "Hello")]


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)


def test_importing_loads_no_sdk():
    code = (
        "import sys, longwatch.runs.runner; sys.exit(bool({'openai', 'anthropic', 'httpx2', 'mcp'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("name", ["", "gpt-5", "openai", "openai/", "openai/ x", "openai/a\nb", "google/gemini"])
def test_a_wrong_name_says_what_is_accepted(name):
    with pytest.raises(UsageError, match="openai/NAME"):
        connect(name, URL)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "127.0.0.1:8000",
        "ftp://127.0.0.1",
        "http://",
        "http://127.0.0.1:port/v1",
        "http://[::1/v1",
        "http://a..b/v1",
        "http://127.0.0.1/v 1",
        "http://me:hunter2@127.0.0.1/v1",
        "http://127.0.0.1/v1?key=hunter2",
        f"{URL}/chat/completions",
    ],
)
def test_a_wrong_url_is_named_and_never_quoted(url):
    with pytest.raises(UsageError, match="--base-url") as refusal:
        connect("openai/stub", url)
    assert "hunter2" not in str(refusal.value)


def test_a_key_or_a_url_is_needed():
    with pytest.raises(UsageError, match="OPENAI_API_KEY, or --base-url"):
        connect("openai/stub", None)


def test_a_key_that_no_header_can_hold_is_refused_unquoted(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hunter2\nmore")
    with pytest.raises(UsageError, match="OPENAI_API_KEY") as refusal:
        connect("openai/stub", URL)
    assert "hunter2" not in str(refusal.value)


def test_a_name_keeps_its_slashes_and_no_key_is_made_up():
    with StubServer(lambda request: "Hi") as server:
        model = connect("openai/Qwen/Qwen3-32B", server.url + "/")
        model.complete(HELLO)
    assert model.name == "openai/Qwen/Qwen3-32B"
    streamed = {"stream": True, "stream_options": {"include_usage": True}}
    assert server.requests == [{"model": "Qwen/Qwen3-32B", **streamed, "messages": [HELLO[0].fields]}]
    assert "authorization" not in server.headers[0]


def test_the_key_goes_to_the_url_that_was_set_beside_it(monkeypatch):
    with StubServer(lambda request: "Hi") as server:
        monkeypatch.setenv("OPENAI_API_KEY", "sk-test\n")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        connect("openai/stub", None).complete(HELLO)
    assert server.headers[0]["authorization"] == "Bearer sk-test"
    assert server.headers[0]["content-type"] == "application/json"
