import json
import re
import zlib
from itertools import pairwise
from random import Random

import pytest

from longwatch.agents.react import ReactAgent, prompts
from longwatch.episode import Entry, Episode, Seat, drive, replay
from longwatch.episode.limits import CALLS_PER_TURN
from longwatch.models import ModelSetupError, ProviderError, RequestRejected, Retries, connect
from longwatch.models.tokens import clip, estimate
from longwatch.services.workspace import Workspace
from tests.agents.tiny import TinyTask, entries, replies
from tests.stub_server import StubServer, call, completion, http_error, in_order, text, tool_calls

LIST = call("workspace_list_files")


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


def client(server):
    return connect("openai/stub", server.url, retries=Retries(sleep=lambda seconds: None))


def play(answer, task=None, **options):
    episode = Episode(task or TinyTask())
    with StubServer(answer) as server:
        drive(episode, ReactAgent(client(server), **options))
    return episode, server.requests


def notes(episode, kind):
    return [data for data in entries(episode, "note") if data["react"] == kind]


def read(path):
    return call("workspace_read_file", {"path": path})


def size(request):
    return estimate(request["messages"]) + estimate(json.dumps(request.get("tools", ""), separators=(",", ":")))


def summarising(answer):
    """Summarise by listing the jobs that the request mentions, and leave the rest to `answer`."""

    def either(request):
        if "tools" in request:
            return answer(request)
        return "Notes: " + ", ".join(dict.fromkeys(re.findall(r"Job \d+", request["messages"][-1]["content"])))

    return either


def limited(answer, window, wording="This model's maximum context length is {} tokens.", density=1.0):
    def bounded(request):
        return http_error(400, wording.format(window)) if size(request) * density > window else answer(request)

    return bounded


def reader(request):
    last = request["messages"][-1]
    begun = last["role"] == "tool" or prompts.TURN_UNDER_WAY in last["content"]
    return "Read." if begun else tool_calls(read("small.md"))


def test_the_model_gets_the_briefing_the_tools_and_the_turn():
    first_turn = Episode(TinyTask()).turn.text
    write = call("workspace_write_file", {"path": "a.md", "text": "好"}, id="w1")
    episode, requests = play(in_order(tool_calls(write), "Written.", "Bye."))
    assert requests[0]["messages"] == [
        {"role": "system", "content": TinyTask.briefing},
        {"role": "user", "content": first_turn},
    ]
    assert [tool["function"]["name"] for tool in requests[0]["tools"]] == list(TinyTask.tools)
    assert requests[1]["messages"][-1]["tool_call_id"] == "w1"
    assert json.loads(requests[1]["messages"][-1]["content"]) == entries(episode, "result")[0]["value"]
    assert Workspace(episode.world).load("a.md").text == "好"
    assert replies(episode) == ["Written.", "Bye."]
    assert "UNSEEN" not in json.dumps(requests)


def test_opaque_fields_go_back_and_only_the_answer_reaches_the_user():
    signed = call("workspace_list_files", id="a", extra_content={"google": {"thought_signature": "c2ln"}})
    first = tool_calls(signed, content="Let me look.", reasoning_content="hmm", reasoning_details=[{"data": "x"}])
    second = text("<think>secret</think>Two files.", reasoning_content="secret")
    episode, requests = play(in_order(first, second, "Bye."))
    sent = [reply.body["choices"][0]["message"] for reply in (first, second)]
    assert [message for message in requests[-1]["messages"] if message["role"] == "assistant"] == sent
    assert [note["message"] for note in notes(episode, "reply")][:2] == sent
    assert replies(episode)[0] == "Two files."


def test_telemetry_stays_out_of_the_journal():
    used = []
    episode, _ = play(in_order(http_error(500), "Hi"), on_usage=used.append)
    assert used[0].pop("seconds") > 0
    tokens = {"input_tokens": 100, "cached_input_tokens": None, "output_tokens": 10, "reasoning_tokens": None}
    assert used[0] == {
        "purpose": "turn",
        "turn": 1,
        "finish": "stop",
        "retries": 1,
        "cache_write_tokens": None,
        **tokens,
    }
    assert episode.journal == play(in_order(completion({"content": "Hi"}, usage=None)))[0].journal


@pytest.mark.parametrize("raw", ['{"path": "small', "[1]", "null", '{"a": NaN}', "[" * 5_000, "\ud83d"], ids=range(6))
def test_arguments_that_are_no_json_object_are_a_tool_error(raw):
    episode, requests = play(in_order(tool_calls(call("workspace_read_file", raw)), "Sorry."))
    assert entries(episode, "call")[0]["arguments"] == raw.replace("\ud83d", "?")
    assert requests[1]["messages"][-1]["content"].startswith('{"error": "arguments:')
    assert replies(episode) == ["Sorry.", "Sorry."]


def test_odd_calls_are_made_and_echoed_in_a_form_that_servers_take():
    twice = call("workspace_list_files", "", id="call00001")
    as_object = {"function": {"name": "workspace_read_file", "arguments": {"path": "small.md"}}}
    odd = tool_calls(twice, twice, LIST, as_object, call("no such.tool"), {}, finish_reason="stop")
    episode, _ = play(in_order(odd, odd, "Done."))
    assert ["value" in result for result in entries(episode, "result")] == [True, True, True, True, False, False] * 2


@pytest.mark.parametrize(
    ("reply", "heard"),
    [
        (text(None), ""),
        (text(" ", tool_calls=[]), ""),
        (text([], tool_calls=None), ""),
        (text(None, reasoning_content="secret"), ""),
        (text([{"type": "text", "text": "Hello"}]), "Hello"),
        (text(None, refusal="I cannot."), "I cannot."),
        (text("Half a", "content_filter"), ""),
        (http_error(400, "Content Exists Risk"), ""),
    ],
)
def test_a_reply_in_any_shape_ends_the_turn(reply, heard):
    episode, requests = play(in_order(reply))
    assert (replies(episode), len(requests)) == ([heard, heard], 2)


@pytest.mark.parametrize("broken", [text("secret so far", "length"), http_error(400, code="tool_use_failed")])
def test_a_broken_reply_is_withheld_and_tried_once_more_each_turn(broken):
    episode, requests = play(in_order(broken, "Short.", broken))
    assert (replies(episode), len(requests)) == (["Short.", ""], 4)
    assert "not delivered" in requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize(("last_word", "heard"), [("Out of calls.", "Out of calls."), (tool_calls(LIST), "")])
def test_a_spent_allowance_leaves_one_last_chance(last_word, heard):
    def answer(request):
        spent = request["messages"][-1]["content"].endswith(prompts.CALLS_SPENT)
        return last_word if spent else tool_calls(*[LIST] * 10, content="Looking.")

    episode, requests = play(answer)
    assert (replies(episode), len(requests)) == ([heard, heard], 2 * (CALLS_PER_TURN // 10 + 1))


def test_the_last_chance_survives_compaction():
    def answer(request):
        spent = request["messages"][-1]["content"].endswith(prompts.CALLS_SPENT)
        return "Out of calls." if spent else tool_calls(*[LIST] * 200)

    episode, _ = play(summarising(answer), context_tokens=6_000)
    assert notes(episode, "summary")
    assert replies(episode) == ["Out of calls."] * 2


def test_compaction_keeps_old_facts_recent_steps_and_a_stable_prefix():
    used = []
    episode, requests = play(summarising(reader), TinyTask(25), context_tokens=5_000, on_usage=used.append)
    assert replies(episode) == ["Read."] * 25
    assert max(map(size, requests)) < 5_000
    assert [usage["purpose"] == "turn" for usage in used] == ["tools" in request for request in requests]
    asked = [request["messages"] for request in requests if "tools" in request]
    changed = [after for before, after in pairwise(asked) if after[: len(before)] != before]
    assert 2 <= len(changed) == len(notes(episode, "compaction")) <= 8
    assert all(any(message["role"] == "tool" for message in messages) for messages in changed)
    assert set(re.findall(r"Job (\d+)", json.dumps(asked[-1]))) == {str(number) for number in range(1, 26)}


@pytest.mark.parametrize(
    ("wording", "density", "most_overflows"),
    [("maximum context length is {}", 1, 1), ("maximum context length is {}", 1.6, 3), ("Prompt too long", 1, 2)],
)
def test_an_overflow_teaches_the_smaller_window(wording, density, most_overflows):
    episode, _ = play(limited(summarising(reader), 6_000, wording, density), TinyTask(40))
    assert replies(episode) == ["Read."] * 40
    assert 1 <= len(notes(episode, "overflow")) <= most_overflows < len(notes(episode, "compaction"))


@pytest.mark.parametrize("context_tokens", [5_000, 128_000])
@pytest.mark.parametrize("wording", ["maximum context length is {}", "Prompt too long"])
@pytest.mark.parametrize(
    "flood",
    [
        text("很长" * 40_000),
        text("Fine.", reasoning_content="hmm " * 50_000),
        tool_calls(call("workspace_write_file", {"path": "a.md", "text": "x" * 150_000})),
        tool_calls(*[read("large.md")] * 12),
    ],
)
def test_a_flood_larger_than_the_context_is_survived(flood, wording, context_tokens):
    answer = limited(summarising(in_order(flood, "Done.")), 5_000, wording)
    episode, requests = play(answer, context_tokens=context_tokens)
    assert replies(episode)[-1] == "Done."
    assert "Job 1" in json.dumps(requests[-1])
    assert "Job 2" in requests[-1]["messages"][-1]["content"]


def test_a_turn_cut_in_two_keeps_its_opening():
    burst = tool_calls(*[read("large.md")] * 3)
    episode, requests = play(summarising(in_order(burst, "Done.")), TinyTask(1), context_tokens=5_000)
    assert len(notes(episode, "summary")) > 1
    assert requests[-1]["messages"][-1]["content"] == f"{Episode(TinyTask()).turn.text}\n\n{prompts.TURN_UNDER_WAY}"


def test_a_turn_larger_than_the_context_is_summarised_and_clipped():
    task = TinyTask(2, "Job {} " + "很长" * 5_000)
    episode, _ = play(limited(summarising(in_order("Done.")), 5_000), task, context_tokens=5_000)
    assert (replies(episode), notes(episode, "overflow")) == (["Done."] * 2, [])


@pytest.mark.parametrize("summary", [text(None), tool_calls(LIST), text("Job 1 " + "好" * 50_000, "length")])
def test_a_useless_summary_is_survived(summary):
    answer = limited(lambda request: reader(request) if "tools" in request else summary, 5_000)
    episode, requests = play(answer, TinyTask(15), context_tokens=5_000)
    assert (replies(episode), notes(episode, "overflow")) == (["Read."] * 15, [])
    assert "Job 1 " in requests[-1]["messages"][1]["content"]


def test_a_briefing_and_tools_that_do_not_fit_are_a_wrong_setup():
    with pytest.raises(ModelSetupError, match=r"briefing and tools alone.*--context-tokens is 1,200"):
        play(lambda request: pytest.fail("nothing is to be sent"), context_tokens=1_200)
    with pytest.raises(ModelSetupError, match=r"briefing and tools alone.*maximum context length is 500"):
        play(limited(reader, 500))


def picky(answer):
    def refusing(request):
        poisoned = any("poison" in message for message in request["messages"])
        return http_error(400, "Unknown field") if poisoned else answer(request)

    return refusing


def test_a_message_that_the_server_will_not_take_back_is_summarised_away():
    poison = text("Hi", poison=True)
    episode, _ = play(picky(summarising(in_order(poison, "Hi", poison, "Hi"))), TinyTask(4))
    assert (replies(episode), len(notes(episode, "compaction"))) == (["Hi"] * 4, 2)


def test_a_server_that_takes_none_of_its_own_messages_back_is_at_fault():
    with pytest.raises(RequestRejected, match="Unknown field"):
        play(picky(summarising(in_order(text("Hi", poison=True)))), TinyTask(4))


def test_an_outage_leaves_the_episode_where_it_can_go_on():
    episode = Episode(TinyTask(1))
    with StubServer(in_order(tool_calls(LIST), *[http_error(503)] * 8, "Done.")) as server:
        agent = ReactAgent(client(server))
        with pytest.raises(ProviderError):
            drive(episode, agent)
        drive(episode, agent)
    assert len(set(server.bodies)) == 2
    assert (replies(episode), len(entries(episode, "call"))) == (["Done."], 1)


def erratic(seed):
    """A model that does all sorts of things, as a function of the request alone."""

    def answer(request):
        draw = Random(seed + zlib.crc32(json.dumps(request).encode()))
        mark = f"{draw.random()} 好\ud83d"
        if "tools" not in request:
            return draw.choice([text(f"Notes {mark}"), text(None), text(mark * 300, "length")])
        return draw.choice(
            [
                tool_calls(LIST, read("small.md"), call("workspace_read_file", "{oops", id="x"), reasoning=mark),
                tool_calls(call("workspace_write_file", {"path": "a.md", "text": mark}, id="x"), content=mark),
                tool_calls(read("large.md"), read("large.md")),
                text(mark, reasoning_content=mark),
                text(mark * 500, "length"),
                text(None),
            ]
        )

    return answer


def meets_everything(task, seed):
    """Whether this erratic model makes every kind of note. Its draws shift with any change to a tool's schema."""
    with StubServer(limited(erratic(seed), 5_000, "Prompt too long")) as server:
        episode = Episode(task)
        drive(episode, ReactAgent(client(server), context_tokens=12_000))
    return all(notes(episode, kind) for kind in ("reply", "calls_spent", "overflow", "compaction", "summary"))


@pytest.mark.parametrize("seed", range(3))
def test_a_resume_from_any_entry_sends_the_same_bytes_and_repeats_no_request(seed, monkeypatch):
    monkeypatch.setattr("longwatch.episode.limits.CALLS_PER_TURN", 4)
    task = TinyTask(8)
    seed = next(each for each in range(seed, 60, 3) if meets_everything(task, each))
    with StubServer(limited(erratic(seed), 5_000, "Prompt too long")) as server:
        model, whole = client(server), Episode(task)
        sent_before = {}

        def count():
            for seq in range(len(sent_before), len(whole.journal)):
                sent_before[seq] = len(server.bodies)

        drive(whole, ReactAgent(model, context_tokens=12_000), after_step=count)
        sent = server.bodies.copy()
        on_disk = [Entry.from_line(entry.to_line().encode()) for entry in whole.journal]
        for seq in range(len(on_disk)):
            server.bodies.clear()
            resumed = replay(task, on_disk[: seq + 1])
            # One turn shows that the agent is rebuilt; later cuts cover the rest.
            if not resumed.done:
                resumed.reply(ReactAgent(model, context_tokens=12_000).take_turn(Seat(resumed)))
            assert resumed.journal == whole.journal[: len(resumed.journal)]
            assert server.bodies == sent[sent_before[seq] : sent_before[len(resumed.journal) - 1]]


def test_an_agent_follows_a_fork_and_takes_over_from_another():
    episode = Episode(TinyTask(3))
    episode.note({"another": "agent's"})
    episode.call("workspace_list_files")
    episode.reply("By script.")
    twin = episode.fork()
    with StubServer(lambda request: "Hi") as server:
        agent = ReactAgent(client(server))
        drive(episode, agent)
        drive(twin, agent)
    assert server.bodies[:2] == server.bodies[2:]
    roles = [message["role"] for message in server.requests[0]["messages"]]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "user"]


def test_the_estimate_counts_chinese_by_the_character_and_clips_within_bounds():
    assert (estimate("航班延误" * 25), estimate("word" * 25)) == (100, 25)
    for long in ("航班" * 900, "a1," * 900, "😀" * 900):
        assert 90 < estimate(clip(f"start{long}end", 100)) <= 100
        assert re.fullmatch(r"start.*end", clip(f"start{long}end", 100), re.DOTALL)
