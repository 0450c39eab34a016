"""What holds for all three wire formats, and what is particular to each."""

from bisect import bisect
from itertools import pairwise

import anthropic
import openai
import pytest

from longwatch.agents.react import ReactAgent
from longwatch.episode import Episode, drive, replay
from longwatch.models import (
    ContextOverflow,
    Message,
    ModelSetupError,
    Retries,
    Setup,
    Toolset,
    Usage,
    client,
    connect,
)
from longwatch.suite import load_task
from longwatch.world import UsageError
from tests.agents.tiny import TinyTask, entries, replies
from tests.scripts import FLAGSHIP, as_a_model
from tests.stub_formats import FORMATS
from tests.stub_server import (
    PROVIDERS,
    Response,
    StubServer,
    call,
    completion,
    http_error,
    in_order,
    stream,
    text,
    tool_calls,
)

KEY = "sk-test-0123456789abcdef"
HELLO = [Message.of("user", "Hello")]
READ = call("workspace_read_file", {"path": "small.md"}, id="functions.read:0")
each_format = pytest.mark.parametrize("provider", PROVIDERS)


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)


def model_on(server, provider, **setup):
    return connect(f"{provider}/stub", server.url, retries=Retries(sleep=lambda seconds: None), setup=Setup(**setup))


def ask(provider, *answers, **setup):
    with StubServer(in_order(*answers)) as server:
        return model_on(server, provider, **setup).complete(HELLO), server


def play(provider, answer, episode=None, **setup):
    episode = episode or Episode(TinyTask())
    with StubServer(answer) as server:
        drive(episode, ReactAgent(model_on(server, provider, **setup)))
    return episode, server


def test_the_official_sdks_read_the_stubs_streams():
    """Otherwise the stub and the client could agree on a format of their own."""
    with StubServer(lambda request: tool_calls(READ, content="Look.", reasoning_content="Hm.")) as server:
        hello = [{"role": "user", "content": [{"type": "text", "text": "Hello"}]}]
        sdk = anthropic.Anthropic(base_url=server.url.removesuffix("/v1"))
        with sdk.messages.stream(model="stub", max_tokens=9, messages=hello) as events:
            thought, said, used = events.get_final_message().content
        sdk = openai.OpenAI(base_url=server.url)
        with sdk.responses.stream(model="stub", store=False, input=[{"type": "message", **HELLO[0].fields}]) as events:
            response = events.get_final_response()
        with sdk.chat.completions.stream(model="stub", messages=[HELLO[0].fields]) as events:
            message = events.get_final_completion().choices[0].message
    assert (thought.signature, said.text, used.input) == ("signed:Hm.", "Look.", {"path": "small.md"})
    assert (response.output_text, response.output[2].arguments) == ("Look.", '{"path": "small.md"}')
    assert (message.content, message.tool_calls[0].function.arguments) == ("Look.", '{"path": "small.md"}')


@each_format
@pytest.mark.parametrize("streamed", [True, False])
def test_calls_are_made_and_reasoning_goes_back_but_not_to_the_user(provider, streamed):
    calling = tool_calls(READ, call("workspace_list_files"), content="Let me look.", reasoning_content="First 想.")
    answer = in_order(
        calling, text("好的\u2028done", reasoning_content="Private."), text(None, reasoning_content="Only.")
    )
    episode, server = play(provider, answer, Episode(TinyTask(3)), stream=streamed)
    assert ["value" in result for result in entries(episode, "result")] == [True, True]
    assert replies(episode) == ["好的\u2028done", "", ""]
    assert all(bool(request.get("stream")) is streamed for request in server.requests)
    assert all(each.encode() in server.bodies[-1] for each in ("First 想.", "Private.", "Let me look."))


@each_format
def test_a_resume_from_any_entry_sends_the_same_bytes(provider):
    def answer(request):
        last = request["messages"][-1]
        return (
            tool_calls(READ, reasoning_content="Hm.") if last["role"] == "user" else text("Hi", reasoning_content="So.")
        )

    whole, server = play(provider, answer)
    for cut in range(1, len(whole.journal)):
        resumed, again = play(provider, answer, replay(whole.task, whole.journal[:cut]))
        assert resumed.journal == whole.journal
        assert again.bodies == server.bodies[sum(entry.kind == "note" for entry in whole.journal[:cut]) :]


@each_format
def test_arguments_that_are_not_json_are_a_tool_error(provider):
    episode, _ = play(provider, in_order(tool_calls(call("workspace_read_file", '{"path": "sm')), "Sorry."))
    assert "not valid JSON" in entries(episode, "result")[0]["error"]
    assert replies(episode) == ["Sorry.", "Sorry."]


@each_format
@pytest.mark.parametrize(
    "failure",
    [
        Response(None, reply=text("Half of a long reply").reply, cut=True),
        stream(),
        stream("[DONE]"),
        stream("{not JSON"),
        stream({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}),
        Response({}),
        http_error(529, "Overloaded"),
    ],
)
def test_a_broken_stream_or_an_empty_answer_is_retried(provider, failure):
    done, _ = ask(provider, failure, "Whole")
    assert (done.reply.text, done.retries) == ("Whole", 1)


@each_format
def test_a_stream_that_ends_early_but_cleanly_is_no_reply(provider):
    with StubServer(lambda request: text("Half of it")) as server:
        wire = {"openai": "/v1/chat/completions", "anthropic": "/v1/messages"}.get(provider, "/v1/responses")
        events = list(FORMATS[wire].events(FORMATS[wire].whole(*text("Half of it").reply)))
        server.answer = in_order(stream(*events[: -3 if provider != "openai-responses" else -1]), "Whole")
        assert model_on(server, provider).complete(HELLO).reply.text == "Whole"


@each_format
@pytest.mark.parametrize("finish", ["length", "content_filter"])
def test_how_a_reply_ended_is_kept(provider, finish):
    assert ask(provider, text("Half", finish))[0].reply.finish == finish


@each_format
def test_tokens_mean_the_same_in_each_format(provider):
    usage = {
        "prompt_tokens": 100,
        "completion_tokens": 10,
        "prompt_tokens_details": {"cached_tokens": 70, "cache_write_tokens": 20},
        "completion_tokens_details": {"reasoning_tokens": 4},
    }
    assert ask(provider, completion({"content": "Hi"}, usage=usage))[0].usage == Usage(100, 70, 10, 4, 20)
    assert ask(provider, completion({"content": "Hi"}, usage=None))[0].usage == Usage()


@pytest.mark.parametrize(
    ("provider", "sent"),
    [
        ("openai", {"reasoning_effort": "high", "max_tokens": 99}),
        ("openai-responses", {"reasoning": {"effort": "high"}, "max_output_tokens": 99}),
        ("anthropic", {"thinking": {"type": "adaptive"}, "output_config": {"effort": "high"}, "max_tokens": 99}),
    ],
)
def test_settings_are_sent_under_each_formats_names(provider, sent):
    setup = {"reasoning_effort": "high", "temperature": 0.0, "max_output_tokens": 99, "extra": {"top_k": 5}}
    (request,) = ask(provider, "Hi", **setup)[1].requests
    assert request.items() >= {**sent, "temperature": 0, "top_k": 5}.items()
    (plain,) = ask(provider, "Hi")[1].requests
    assert not plain.keys() & {"temperature", "reasoning_effort", "reasoning", "thinking", "output_config"}


@each_format
def test_a_named_key_is_sent_in_place_of_the_default(provider, monkeypatch):
    monkeypatch.setenv("OTHER_KEY", "other-key")
    headers = ask(provider, "Hi", key_env="OTHER_KEY")[1].headers[0]
    assert headers["authorization"] == "Bearer other-key"
    assert KEY not in str(headers)
    with pytest.raises(UsageError, match=r"UNSET_KEY.*not set"):
        ask(provider, "Hi", key_env="UNSET_KEY")


def test_anthropics_format_needs_no_key_on_a_server_of_ones_own(monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert not ask("anthropic", "Hi")[1].headers[0].keys() & {"x-api-key", "authorization"}


@each_format
def test_a_key_in_a_stream_is_blanked_though_it_comes_in_pieces(provider):
    assert ask(provider, KEY)[0].reply.text == "[key]"


@each_format
def test_a_wrong_key_or_model_is_asked_about_once(provider):
    variable = "ANTHROPIC_API_KEY" if provider == "anthropic" else "OPENAI_API_KEY"
    for failure, advice in ((http_error(401, "invalid x-api-key"), variable), (http_error(404, "model: x"), "name")):
        with (
            StubServer(lambda request, failure=failure: failure) as server,
            pytest.raises(ModelSetupError, match=advice),
        ):
            model_on(server, provider).complete(HELLO)
        assert len(server.bodies) == 1


@pytest.mark.parametrize(
    ("provider", "event"),
    [
        ("openai", {"error": {"message": "This model's maximum context length is 8192 tokens."}}),
        ("openai-responses", {"type": "error", "code": "context_length_exceeded", "message": "Too long."}),
        (
            "openai-responses",
            {"type": "response.failed", "response": {"status": "failed", "error": {"code": "context_length_exceeded"}}},
        ),
        ("anthropic", {"type": "error", "error": {"type": "invalid_request_error", "message": "prompt is too long"}}),
    ],
)
def test_an_overflow_inside_a_stream_is_no_outage(provider, event):
    with pytest.raises(ContextOverflow):
        ask(provider, stream(event))


@each_format
def test_an_endpoint_that_refuses_to_stream_is_asked_without(provider):
    def answer(request):
        return http_error(400, "You must be verified to stream this model.") if request.get("stream") else "Hi"

    with StubServer(answer) as server:
        model = model_on(server, provider)
        assert [model.complete(HELLO).reply.text for _ in range(2)] == ["Hi", "Hi"]
    assert len(server.bodies) == 3


def test_an_endless_stream_is_the_models_own_output_limit(monkeypatch):
    monkeypatch.setattr(client, "MOST_EVENTS", 50)
    done, _ = ask("openai", stream(*[{"choices": [{"delta": {"content": "again "}}]}] * 60))
    assert (done.reply.finish, done.retries) == ("length", 0)


def chunks(*deltas):
    events = [{"choices": [{"delta": delta}]} for delta in deltas]
    return stream(*events, {"choices": [{"delta": {}, "finish_reason": "stop", "usage": {"prompt_tokens": 7}}]})


def part(name=None, arguments="", **fields):
    return {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **fields}]}


@pytest.mark.parametrize(
    "deltas",
    [
        [
            part("a", index=0, id="1"),
            part("b", index=1, id="2"),
            part(None, '{"x": 1}', index=0),
            part(None, "{}", index=1),
        ],
        [part("a", '{"x"', index=0, id="1"), part("a", ": 1}", index=0, id="1"), part("b", "{}", index=0, id="2")],
        [part("a", '{"x": 1}', index=0, id=""), part("b", "{}", index=0, id="")],
        [part("a", '{"x"'), part("", ": 1}"), part("b", "{}")],
    ],
    ids=["interleaved", "names repeated", "one index for all", "no index"],
)
def test_calls_are_put_together_however_a_server_streams_them(deltas):
    done, _ = ask("openai", chunks(*deltas))
    assert [(each.name, each.arguments) for each in done.reply.calls] == [("a", '{"x": 1}'), ("b", "{}")]
    assert done.usage.input_tokens == 7


def test_signatures_survive_a_stream():
    signed = {"google": {"thought_signature": "c2ln"}}
    details = [
        {"type": "reasoning.text", "index": 0, "format": "v1", **each} for each in ({"text": "A"}, {"text": "B"})
    ]
    deltas = [*({"reasoning_details": [each]} for each in details), part("a", "{}", index=0, extra_content=signed)]
    message = ask("openai", chunks(*deltas))[0].reply.message
    assert message["tool_calls"][0]["extra_content"] == signed
    assert message["reasoning_details"] == [{"type": "reasoning.text", "index": 0, "format": "v1", "text": "AB"}]


def test_thoughts_in_parts_and_an_answer_in_text_are_both_kept():
    thought = {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}]}
    reply = ask("openai", chunks(thought, {"content": "Hel"}, {"content": "lo"}))[0].reply
    assert (reply.reasoning, reply.text) == ("Hm.", "Hello")


def test_commentary_is_not_part_of_the_answer():
    said = [
        {"type": "message", "phase": phase, "content": [{"type": "output_text", "text": phase}]}
        for phase in ("commentary", "final_answer")
    ]
    assert ask("openai-responses", Response({"status": "completed", "output": said}))[0].reply.text == "final_answer"


def test_a_call_that_the_output_limit_cut_off_is_not_made():
    cut_off = tool_calls(call("workspace_write_file", {"path": "small.md"}), finish_reason="length")
    episode, _ = play("anthropic", in_order(cut_off, "Hi"), stream=False)
    assert not entries(episode, "call")


def test_a_safety_block_is_the_models_own_and_its_tokens_count():
    failed = {"status": "failed", "error": {"code": "misalignment_policy_violation"}, "usage": {"input_tokens": 9}}
    done, _ = ask("openai-responses", stream({"type": "response.failed", "response": failed}))
    assert (done.reply.finish, done.usage.input_tokens, done.retries) == ("content_filter", 9, 0)


def test_a_table_in_extra_joins_the_effort():
    _, server = ask("openai-responses", "Hi", reasoning_effort="high", extra={"reasoning": {"summary": "auto"}})
    assert server.requests[0]["reasoning"] == {"effort": "high", "summary": "auto"}


def test_arguments_with_a_wide_space_after_them_can_be_sent_back():
    episode, _ = play("anthropic", in_order(tool_calls(call("workspace_list_files", '{"page": 1}\u3000')), "Hi"))
    assert replies(episode) == ["Hi", "Hi"]


def test_a_signed_thought_is_sent_back_only_after_the_messages_that_it_was_made_after():
    made_after = {}

    def answer(request):
        messages = request["messages"]
        for at, message in enumerate(messages):
            assert made_after.get(message.get("reasoning_content"), messages[:at]) == messages[:at]
        made_after[thought := f"Thought {len(made_after)}"] = messages
        reading = "tools" in request and messages[-1]["role"] == "user"
        return tool_calls(READ, reasoning_content=thought) if reading else text("Done.", reasoning_content=thought)

    episode = Episode(TinyTask(20))
    with StubServer(answer) as server:
        drive(episode, ReactAgent(model_on(server, "anthropic"), context_tokens=5_000))
    assert any(note.get("keep") for note in entries(episode, "note"))


def test_a_stated_window_is_kept_without_asking():
    with StubServer(lambda request: "Hi") as server, pytest.raises(ContextOverflow):
        model_on(server, "openai", context_tokens=1_000).complete([Message.of("user", "word " * 1_000)])
    assert not server.bodies


def marks(request):
    return [at for at, each in enumerate(request["messages"]) if "cache_control" in each["content"][-1]]


def test_cache_marks_stand_after_the_system_and_where_this_request_and_the_last_one_end():
    many = tool_calls(*[call("workspace_list_files")] * 30)
    requests = play("anthropic", in_order(many, "Hi"))[1].requests
    assert [marks(request) for request in requests] == [[0], [0, 2], [2, 4]]
    assert all(request["system"][-1]["cache_control"] == {"type": "ephemeral"} for request in requests)
    with StubServer(lambda request: "Hi") as server:
        model_on(server, "anthropic").complete(HELLO, Toolset([]))
    assert marks(server.requests[0]) == []


def repeated_share(bodies):
    """Of all input, the part that repeats the start of the request before. Moving a cache mark changes no prefix."""
    prompts = [body.replace(b',"cache_control":{"type":"ephemeral"}', b"") for body in bodies]
    repeated = sum(_shared_start(*pair) for pair in pairwise(prompts))
    return repeated / sum(map(len, prompts))


def _shared_start(earlier, later):
    return bisect(range(1, len(earlier) + 1), False, key=lambda length: not later.startswith(earlier[:length]))


@each_format
def test_over_the_flagship_the_input_repeats_the_previous_prefix(provider):
    episode, server = play(provider, as_a_model(FLAGSHIP, reasoning_content="Next."), Episode(load_task(FLAGSHIP)))
    assert episode.grade().score == 1
    assert any(note["react"] == "summary" for note in entries(episode, "note"))
    assert repeated_share(server.bodies) >= 0.95
