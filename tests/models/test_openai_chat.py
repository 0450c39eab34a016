import logging
import socket
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from longwatch.models import (
    ContextOverflow,
    Message,
    ModelSetupError,
    ProviderError,
    RequestRejected,
    Retries,
    Toolset,
    Usage,
    connect,
)
from tests.stub_server import Response, StubServer, completion, http_error, in_order, text

KEY = "sk-test-0123456789abcdef"
HELLO = [Message.of("user", "Hello")]


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)


def ask(*replies, waits=None):
    with StubServer(in_order(*replies)) as server:
        sleep = waits.append if waits is not None else lambda seconds: pytest.fail("it was retried")
        return connect("openai/stub", server.url, retries=Retries(sleep=sleep)).complete(HELLO)


def test_tools_are_offered_as_functions():
    schema = {"type": "object", "properties": {}}
    tools = Toolset([{"name": "look", "description": "看。", "input_schema": schema, "effect": "read"}])
    with StubServer(lambda request: "Hi") as server:
        connect("openai/stub", server.url).complete(HELLO, tools)
    function = {"name": "look", "description": "看。", "parameters": schema}
    assert server.requests[0]["tools"] == [{"type": "function", "function": function}]


@pytest.mark.parametrize(
    ("reported", "usage"),
    [
        (None, Usage()),
        ({"prompt_tokens": 9, "completion_tokens": 2, "prompt_tokens_details": None}, Usage(9, None, 2, None)),
        (
            {"prompt_tokens_details": {"cached_tokens": 0}, "completion_tokens_details": {"reasoning_tokens": 5}},
            Usage(None, 0, None, 5),
        ),
        ({"prompt_tokens": 9, "prompt_cache_hit_tokens": 8}, Usage(9, 8)),
        ({"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 30}, Usage(9, None, 21)),
        ({"prompt_tokens": "many", "completion_tokens": -1}, Usage()),
    ],
)
def test_usage_is_kept_by_kind_and_unknown_stays_unknown(reported, usage):
    assert ask(completion({"content": "Hi"}, usage=reported)).usage == usage


@pytest.mark.parametrize(
    "failure",
    [
        http_error(500),
        http_error(503, "Loading model"),
        http_error(500, "Context size has been exceeded."),  # llama.cpp, when other requests fill a shared cache
        http_error(408),
        http_error(429, "Too many tokens, please wait before trying again."),
        http_error(429, "You exceeded your current quota, please check your plan and billing details."),
        Response(b"<html>Bad gateway</html>", 502),
        Response(b"<html>Welcome</html>"),
        Response(b"\xff\xfe"),
        Response([]),
        Response({"choices": []}),
        Response({"choices": None}),
        Response({"choices": [{"message": None}]}),
        Response({"error": {"message": "Upstream failed", "code": 502}}),
        Response(text("Half").body, cut=True),
        text("The maximum context length is 5", "error"),
    ],
)
def test_an_outage_is_retried(failure):
    waits = []
    done = ask(failure, failure, "Hi", waits=waits)
    assert (done.reply.text, done.retries, len(waits)) == ("Hi", 2, 2)


def test_a_time_out_is_retried():
    release, calls = threading.Event(), iter(range(99))

    def answer(request):
        if next(calls) == 0:
            release.wait(10)
        return "Hi"

    with StubServer(answer) as server:
        retries = Retries(timeout=0.3, sleep=lambda seconds: release.set())
        done = connect("openai/stub", server.url, retries=retries).complete(HELLO)
    assert done.reply.text == "Hi"
    assert done.retries >= 1


@pytest.mark.parametrize(
    ("headers", "least", "most"),
    [
        ({"Retry-After": "7"}, 7, 7),
        ({"retry-after-ms": "1500", "Retry-After": "2"}, 1.5, 1.5),
        ({"Retry-After": "86400"}, 300, 300),
        ({"Retry-After": formatdate(time.time() + 86400, usegmt=True)}, 300, 300),
        ({"Retry-After": "soon"}, 0.75, 1),
        ({"Retry-After": "nan"}, 0.75, 1),
        ({"Retry-After": "-3"}, 0.75, 1),
    ],
)
def test_retry_after_is_obeyed_within_bounds(headers, least, most):
    waits = []
    ask(http_error(429, headers=headers), "Hi", waits=waits)
    assert least <= waits[0] <= most


def test_a_lasting_outage_ends_in_a_provider_error():
    waits = []
    with pytest.raises(ProviderError, match=r"8 attempts.*HTTP 503.*Overloaded") as failure:
        ask(http_error(503, "Overloaded"), waits=waits)
    assert type(failure.value) is ProviderError
    assert len(waits) == 7
    assert waits == sorted(waits)
    assert waits[-1] <= 60


@pytest.mark.parametrize(
    ("failure", "advice"),
    [
        (http_error(401), "OPENAI_API_KEY"),
        (http_error(403), "OPENAI_API_KEY"),
        (http_error(400, "API key not valid. Please pass a valid API key."), "OPENAI_API_KEY"),
        (http_error(404, "The model `x` does not exist"), "model's name"),
        (http_error(400, "Model Not Exist"), "model's name"),
        (Response(b"<html>Not allowed</html>", 405), "--base-url"),
        (Response({"error": "Unexpected endpoint or method. (POST /chat/completions)"}), "--base-url"),
        (http_error(429, "You exceeded your current quota.", code="insufficient_quota"), "credit"),
        (http_error(429, "Request too large for gpt-4o in organization o on tokens per min (TPM)"), "limits"),
        (http_error(402, "Insufficient Balance"), "credit"),
        (http_error(400, "gemma:2b does not support tools"), "take tools"),
        (http_error(400, '"auto" tool choice requires --enable-auto-tool-choice'), "take tools"),
        (http_error(500, "tools param requires --jinja flag"), "take tools"),
        (http_error(404, "No endpoints found that support tool use."), "take tools"),
        (http_error(422, "Something unheard of"), "first request.*unheard of"),
    ],
)
def test_a_wrong_setup_fails_at_once(failure, advice):
    with pytest.raises(ModelSetupError, match=advice):
        ask(failure)


def test_nothing_listening_is_a_wrong_setup():
    waits = []
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{bound.getsockname()[1]}/v1"
        with pytest.raises(ModelSetupError, match="nothing answers"):
            connect("openai/stub", url, retries=Retries(sleep=waits.append)).complete(HELLO)
    assert sum(waits) <= 1


def test_a_server_that_goes_away_is_an_outage():
    with StubServer(lambda request: "Hi") as server:
        model = connect("openai/stub", server.url, retries=Retries(sleep=lambda seconds: None))
        model.complete(HELLO)
    with socket.socket() as bound:
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind(server.address)
        with pytest.raises(ProviderError, match="8 attempts"):
            model.complete(HELLO)


def test_a_later_refusal_concerns_one_conversation():
    with StubServer(in_order("Hi", http_error(400))) as server:
        model = connect("openai/stub", server.url)
        model.complete(HELLO)
        with pytest.raises(RequestRejected):
            model.complete(HELLO)
    assert len(server.bodies) == 2


@pytest.mark.parametrize(
    ("status", "wording", "window"),
    [
        (400, "This model's maximum context length is 8192 tokens. However, your messages resulted in 8545.", 8192),
        (400, "Your input exceeds the context window of this model.", None),
        (400, "Input tokens exceed the configured limit of 272000 tokens.", 272000),
        (400, "The decoder prompt (length 5000) is longer than the maximum model length of 4096.", 4096),
        (400, "request (5000 tokens) exceeds the available context size (4096 tokens), try increasing it", 4096),
        (500, "the request exceeds the available context size, try increasing it", None),
        (400, "The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).", 1048575),
        (400, "prompt is too long: 213462 tokens > 200000 maximum", 200000),
        (400, "Input is too long for requested model.", None),
        (400, "This model's maximum prompt length is 131072 but the request contains 537812 tokens.", 131072),
        (400, "Please reduce the length of the messages or completion.", None),
        (400, "Prompt contains 40000 tokens, too large for model with 32768 maximum context length", 32768),
        (400, "The input (9000 tokens) is longer than the model's context length (8192 tokens).", 8192),
        (400, "Your request exceeded model token limit: 262144 (requested: 300000)", 262144),
        (400, "invalid params, context window exceeds limit", None),
        (400, "InternalError.Algo.InvalidParameter: Range of input length should be [1, 204800]", 204800),
        (400, "Input length 203743 exceeds the maximum length 202752", 202752),
        (200, "This endpoint's maximum context length is 65536 tokens.", 65536),
        (413, "Request Entity Too Large", None),
    ],
)
def test_an_overflow_is_recognised_and_never_retried(status, wording, window):
    with pytest.raises(ContextOverflow) as overflow:
        ask(http_error(status, wording))
    assert overflow.value.window == window


@pytest.mark.parametrize(
    ("reply", "finish"),
    [
        (text("Half", "length"), "length"),
        (Response({"choices": [{"finish_reason": "content_filter"}]}), "content_filter"),
        (http_error(400, "Content Exists Risk"), "content_filter"),
        (http_error(400, "Failed to call a function.", code="tool_use_failed"), "malformed"),
        (http_error(500, "Failed to parse tool call arguments as JSON"), "malformed"),
        (text(None, "function_call_filter: MALFORMED_FUNCTION_CALL"), "malformed"),
        (text("Hi", None), "stop"),
    ],
)
def test_the_models_own_failure_is_a_reply(reply, finish):
    assert ask(reply).reply.finish == finish


@pytest.mark.parametrize("status", [200, 400, 401, 413, 500])
def test_the_key_reaches_no_error_or_log(status, caplog):
    caplog.set_level(logging.DEBUG)
    with pytest.raises((ProviderError, ContextOverflow)) as failure:
        ask(http_error(status, f"Sent {KEY}, or sk-test-0123****cdef"), waits=[])
    assert "-0123" not in "".join(traceback.format_exception(failure.value, limit=0))
    assert KEY not in caplog.text


def test_the_key_reaches_no_reply():
    assert ask(f"You sent {KEY}").reply.message["content"] == "You sent [key]"


def test_threads_share_one_client_and_run_at_once():
    together = threading.Barrier(8, timeout=20)

    def answer(request):
        together.wait()
        return request["messages"][0]["content"]

    words = [f"word {number}" for number in range(16)]
    with StubServer(answer) as server, ThreadPoolExecutor(8) as pool:
        model = connect("openai/stub", server.url)
        assert list(pool.map(lambda word: model.complete([Message.of("user", word)]).reply.text, words)) == words
