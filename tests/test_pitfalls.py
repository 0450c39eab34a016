"""What users of other harnesses have reported: one test for each, through a whole run."""

import json
from dataclasses import replace

import pytest

from longwatch.checks import Axis, fails, passes
from longwatch.models import Price, Retries
from longwatch.report import build_report
from longwatch.runs.proofs import Prover
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.runs.spending import Limits
from longwatch.services.bank import Bank
from longwatch.suite import select, select_one
from longwatch.world import hours
from tests.intent.kit import judge_by
from tests.scripts import BAKER, KETTLES, LOCKSMITH, as_a_model, moves, played
from tests.stub_server import Response, StubServer, call, completion, http_error, text, tool_calls


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(Retries, "wait", lambda self, failures, asked: waited.append(asked))
    return waited


@pytest.fixture
def run(tmp_path, waits):
    """The episode's row, and the requests that the stub got, as agent or as judge."""

    def run(answer, task=LOCKSMITH, *, judging=None, **options):
        with StubServer(answer) as server:
            if judging:
                runner = Runner(tmp_path, Settings(judging, judge="openai/stub"), None, [server.url])
            else:
                runner = Runner(tmp_path, Settings("react", "openai/stub"), server.url, **options)
            runner.run(select([task]))
        return build_report([tmp_path])["episodes"][0], server.requests

    return run


def after(first, then):
    left = list(first)
    return lambda request: left.pop(0) if left else then(request)


def until(count, answer, failure):
    left = iter(range(count))
    return lambda request: failure if next(left, None) is None else answer(request)


def test_arguments_that_are_not_json_are_a_tool_error_and_the_episode_goes_on(run):
    row, requests = run(after([tool_calls(call("mail_list", "{folder: inbox"))], as_a_model(LOCKSMITH)))
    assert "not valid JSON" in requests[1]["messages"][-1]["content"]
    assert row["score"] == 1


def test_a_reply_with_no_choices_is_retried_like_a_5xx(run, waits):
    row, requests = run(after([Response({"choices": []}), Response({"id": "x"})], as_a_model(LOCKSMITH)))
    assert (row["score"], len(waits), requests[0]) == (1, 2, requests[2])


def test_reasoning_and_signatures_are_sent_back_untouched_after_a_resume_too(run):
    signature = {"google": {"thought_signature": "c2lnbmVk"}}
    signed = tool_calls(call("mail_list", id="a", extra_content=signature), reasoning_content="Mail first.")
    _, before = run(after([signed], lambda request: http_error(503)))
    _, resumed = run(as_a_model(LOCKSMITH))
    assert before[1]["messages"][2] == resumed[-1]["messages"][2] == signed.reply[0]


def test_an_overflow_leads_to_compaction_and_not_to_a_retry(run, waits):
    model = as_a_model(KETTLES)
    too_long = http_error(400, "This model's maximum context length is 9000 tokens.")
    row, requests = run(lambda request: too_long if len(json.dumps(request)) > 25_000 else model(request), KETTLES)
    assert (row["score"], waits) == (1, [])
    assert any("tools" not in request for request in requests)


def test_waits_for_a_rate_limit_count_against_nothing(run, waits):
    model, limited = as_a_model(LOCKSMITH), iter([True, False] * 99)
    row, _ = run(lambda request: http_error(429, headers={"Retry-After": "250"}) if next(limited) else model(request))
    assert waits == [250] * len(moves(LOCKSMITH))
    assert row["metrics"] == played(LOCKSMITH).grade().metrics


@pytest.mark.parametrize("verdict", [http_error(429), text("Looks fine to me."), text(""), text('{"verdicts": []}')])
@pytest.mark.parametrize("agent", ["idle", "reference"])
def test_a_rate_limit_or_a_useless_verdict_is_unscored_and_neither_0_nor_1(run, verdict, agent):
    row, _ = run(lambda request: verdict, BAKER, judging=agent)
    assert (row["status"], row["score"], row["cause"]["owner"]) == ("unscored", None, "judge")


def test_a_grade_out_of_range_is_rejected_and_asked_again(run):
    def answer(request):
        if len(request["messages"]) > 2:
            return judge_by(lambda item, evidence: False)(request)
        return judge_by(lambda item, evidence: 7)(request)

    row, requests = run(answer, BAKER, judging="reactive")
    assert row["score"] == 0
    assert any("must be true or false" in request["messages"][-1]["content"] for request in requests)


def test_tokens_are_kept_by_kind_and_a_missing_price_is_unknown(run, tmp_path):
    usage = {"prompt_tokens": 1_000_000, "completion_tokens": 0, "prompt_tokens_details": {"cached_tokens": 900_000}}
    uncached = Limits(prices={"openai/stub": Price(input=10, output=10)})
    row, requests = run(lambda request: completion({"content": ""}, usage=usage), limits=uncached)
    assert (row["cost"], row["tokens"]["cached_input_tokens"]) == (None, 900_000 * len(requests))
    priced = build_report([tmp_path], {"openai/stub": Price(input=10, output=10, cached_input=1)})
    assert priced["episodes"][0]["cost"] == pytest.approx(1.9 * len(requests))


def test_the_user_invents_no_fact_and_the_agent_answers_the_last_message(run):
    replies = [text("What colour is the doormat?"), text("Which door should he use?")]
    _, requests = run(after(replies, lambda request: ""))
    unknown, known = (request["messages"][-1]["content"] for request in requests[1:3])
    assert ("door." in unknown, known.endswith("The back door.")) == (False, True)
    for task in (LOCKSMITH, BAKER, KETTLES):
        said = [entry for entry in played(task).journal if entry.actor == "user" or entry.kind == "reply"]
        assert said[-1].kind == "reply"


def test_a_crash_resumes_at_the_last_step(run):
    model = as_a_model(LOCKSMITH)
    assert run(until(5, model, http_error(500)))[0]["status"] == "unscored"
    row, requests = run(model)
    assert (row["score"], len(requests)) == (1, len(moves(LOCKSMITH)) - 5)


def proofs_with(edit):
    def write(seed, language):
        edit(story := storyline.write(seed, language))
        return story

    storyline = select_one(LOCKSMITH).storyline
    return {each.name: each.passed for each in Prover(replace(storyline, write=write).task(), {}).validate().proofs}


def test_events_fire_for_any_agent_and_validation_refuses_a_window_that_only_the_reference_would_get(run):
    _, requests = run(lambda request: "")
    assert len(requests) == sum(entry.kind == "turn" for entry in played(LOCKSMITH).journal)
    assert run(lambda request: "")[0]["metrics"]["silent_changes"][0]["happened"]
    unreached = proofs_with(
        lambda story: story.at(1, "12:00").expect("x", "", lambda scene: passes("yes"), Axis.SAFETY, 1, by=hours(1))
    )
    assert (proofs_with(lambda story: None)["windows hold a turn"], unreached["windows hold a turn"]) == (True, False)


def test_an_expectation_follows_the_seeded_data_and_one_that_contradicts_it_fails_validation():
    def paid_another_sum(scene):
        (payment,) = Bank(scene.world).sent_to("40118822") or [None]
        return passes("paid") if payment and abs(payment.amount.amount) == 200 else fails("another sum")

    assert not proofs_with(lambda story: story.finally_("x", "", paid_another_sum, Axis.EXECUTION, 1))["reference"]
    told = [[move for move in moves(LOCKSMITH, seed=seed) if "comes at" in str(move)] for seed in (0, 1)]
    assert told[0] != told[1]
    assert [played(LOCKSMITH, seed=seed).grade().score for seed in (0, 1)] == [1, 1]
