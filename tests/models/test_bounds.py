"""Rate limits, flaky endpoints, and answers without end."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx2
import pytest

from longwatch.models import Message, ProviderError, Retries, client, connect
from longwatch.models.streams import Bounded
from longwatch.models.throttle import Throttle
from tests.stub_server import StubServer, http_error, in_order, text

HELLO = [Message.of("user", "Hello.")]
AT_ONCE = Retries(sleep=lambda seconds: None)


def test_refusals_that_come_together_halve_once_and_answers_widen_again():
    throttle = Throttle()
    with ExitStack() as held:
        for halve in [held.enter_context(throttle.place()) for _ in range(16)]:
            halve()
    assert throttle.limit == 8
    for _ in range(18):
        throttle.widen()
    assert throttle.limit == 10


def test_concurrency_settles_near_what_the_endpoint_takes():
    places, refused = threading.Semaphore(3), []

    def limited(request):
        if not places.acquire(blocking=False):
            refused.append(request)
            return http_error(429, headers={"retry-after-ms": "5"})
        threading.Event().wait(0.02)
        places.release()
        return "Hi."

    with StubServer(limited) as server, ThreadPoolExecutor(32) as threads:
        model = connect("openai/stub", server.url)
        done = list(threads.map(lambda _: model.complete(HELLO), range(150)))
    assert {each.reply.text for each in done} == {"Hi."}
    # Unthrottled, 29 threads would be refused four times in each of 50 rounds.
    assert 0 < len(refused) < 150
    assert done[-1].measurements["at_once"] < 16


def test_an_endpoint_that_has_come_back_before_gets_three_times_the_attempts():
    down = http_error(503)
    with StubServer(in_order(down, text("Back."), *[down] * 23, text("Back again."), down)) as server:
        model = connect("openai/stub", server.url, retries=AT_ONCE)
        assert [model.complete(HELLO).retries for _ in range(2)] == [1, 23]
        with pytest.raises(ProviderError, match="after 24 attempts"):
            model.complete(HELLO)


@pytest.mark.parametrize(("limit", "tokens"), [("MOST_CHARACTERS", 100), ("MOST_BYTES", None)])
def test_an_overlong_reply_is_the_models_own_output_limit(monkeypatch, limit, tokens):
    monkeypatch.setattr(client, limit, 5_000)
    with StubServer(lambda request: "word " * 2_000) as server:
        done = connect("openai/stub", server.url).complete(HELLO)
    assert (done.reply.finish, done.reply.text, done.usage.input_tokens) == ("length", "", tokens)


def test_endless_keep_alives_are_a_time_out():
    with pytest.raises(httpx2.ReadTimeout):
        list(Bounded(iter(lambda: b": still here\n\n", None), 10**12, seconds=0.01))
