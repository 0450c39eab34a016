import json
import threading
import zlib
from random import Random

import pytest

from longwatch.agents.react import ReactAgent
from longwatch.agents.react.agent import OWN_CALLS_PER_TURN
from longwatch.agents.react.scaffolds import SCAFFOLDS, lifelong
from longwatch.agents.react.scaffolds.lifelong import Memory
from longwatch.episode import Episode, Seat, drive, replay
from longwatch.episode.limits import CALLS_PER_TURN
from longwatch.models import ProviderError, Retries, connect
from tests.agents.tiny import TinyTask, entries, replies
from tests.stub_server import StubServer, call, http_error, in_order, text, tool_calls


def play(answer, *scaffolds, episode=None, **options):
    episode = episode or Episode(TinyTask(1))
    with StubServer(answer) as server:
        model = connect("openai/stub", server.url, retries=Retries(attempts=1))
        agent = ReactAgent(model, scaffolds=scaffolds, **options)
        drive(episode, agent)
        episode.memories = agent.memories_after(Seat(episode))
    return episode, server.requests


def job_of(request):
    return request["messages"][1]["content"].partition("[job] ")[2]


def last(request):
    return request["messages"][-1]


def delegate(*jobs):
    return tool_calls(call("delegate", {"jobs": list(jobs)}))


def write(path):
    return call("workspace_write_file", {"path": path, "text": "x"})


def test_sub_agents_ask_at_once_and_their_calls_land_in_the_order_of_the_jobs():
    together, answered = threading.Barrier(3, timeout=20), {job: threading.Event() for job in "abcd"}
    answered["d"].set()

    def answer(request):
        if not (job := job_of(request)):
            return delegate("a", "b", "c") if last(request)["role"] == "user" else last(request)["content"]
        if (made := len(request["messages"])) == 2:
            together.wait()
            answered[chr(ord(job) + 1)].wait(20)
            answered[job].set()
            return tool_calls(write(f"{job}1"), write(f"{job}2"))
        return tool_calls(write(f"{job}3")) if made == 5 and job != "b" else f"Did {job}."

    episode, requests = play(answer, "sub-agents")
    paths = [each["arguments"]["path"] for each in entries(episode, "call")]
    assert paths == ["a1", "a2", "b1", "b2", "c1", "c2", "a3", "c3"]
    assert json.loads(replies(episode)[0]) == {"reports": ["Did a.", "Did b.", "Did c."]}
    for request in filter(job_of, requests):
        assert "Job 1" not in json.dumps(request["messages"])
        assert "delegate" not in [tool["function"]["name"] for tool in request["tools"]]
        assert request["messages"][1]["content"].startswith("It is Monday")


def test_sub_agents_share_the_turns_allowance():
    def answer(request):
        if job_of(request):
            return tool_calls(*[call("workspace_list_files")] * 40)
        return delegate("a", "b") if len(request["messages"]) == 2 else "Done."

    episode, _ = play(answer, "sub-agents")
    assert sum("value" in result for result in entries(episode, "result")) == CALLS_PER_TURN
    assert replies(episode) == ["Done."]


def test_an_outage_of_one_sub_agent_keeps_what_the_others_paid_for():
    down = [True]

    def answer(request):
        if not (job := job_of(request)):
            return delegate("a", "b") if last(request)["role"] == "user" else "Done."
        if job == "a" and down:
            return http_error(503)
        return tool_calls(write(job)) if last(request)["role"] == "user" else "Did it."

    episode = Episode(TinyTask(1))
    with pytest.raises(ProviderError):
        play(answer, "sub-agents", episode=episode)
    down.clear()
    episode, requests = play(answer, "sub-agents", episode=replay(episode.task, episode.journal))
    assert [each["arguments"]["path"] for each in entries(episode, "call")] == ["a", "b"]
    assert [len(each["messages"]) for each in requests if job_of(each) == "b"] == [4]


def test_a_job_that_the_endpoint_refuses_is_no_way_to_go_unscored():
    def answer(request):
        if job_of(request):
            return http_error(400, "No.")
        return delegate("a") if last(request)["role"] == "user" else last(request)["content"]

    whole, _ = play(answer, "sub-agents")
    assert "(no report)" in replies(whole)[0]
    delegated = next(entry.seq for entry in whole.journal if entry.data.get("react") == "delegation")
    assert play(answer, "sub-agents", episode=replay(whole.task, whole.journal[:delegated]))[0].journal == whole.journal


@pytest.mark.parametrize(
    "wrong",
    [
        call("delegate", {"jobs": "one"}),
        call("delegate", {"jobs": []}),
        call("delegate", {"jobs": ["job"] * 9}),
        call("delegate", "{"),
        call("scratchpad_write", {"title": 1, "text": "x"}),
        call("scratchpad_write", {"title": "long", "text": "word " * 20_000}),
    ],
)
def test_a_wrong_call_of_a_scaffolds_tool_is_a_tool_error(wrong):
    episode, requests = play(in_order(tool_calls(wrong), "Hi"), *SCAFFOLDS[:2])
    assert "error" in json.loads(last(requests[1])["content"])
    assert not entries(episode, "call")


def test_a_scaffold_that_is_off_offers_no_tool():
    episode, requests = play(in_order(delegate("a"), "Hi"), "local-memory")
    assert "no tool 'delegate'" in entries(episode, "result")[0]["error"]
    assert requests[0]["tools"][-1]["function"]["name"] == "scratchpad_write"


def test_a_model_that_only_ever_writes_notes_still_ends_its_turn():
    episode, requests = play(lambda request: jot("a", "b"), "local-memory")
    assert (replies(episode), len(requests)) == ([""], OWN_CALLS_PER_TURN + 1)


def jot(title, note):
    return tool_calls(call("scratchpad_write", {"title": title, "text": note}))


@pytest.mark.parametrize(("scaffolds", "kept"), [(["local-memory"], True), ([], False)])
def test_notes_survive_a_summary_that_forgets_them(scaffolds, kept):
    script = in_order(jot("gate", "OLD"), jot("gate", "Code 4471"), jot("gone", "SOON"), jot("gone", ""), "Noted.")
    read = tool_calls(call("workspace_read_file", {"path": "large.md"}))

    def answer(request):
        if "tools" not in request:
            return "Nothing worth keeping."
        return (
            script(request)
            if "Job 1" in str(request["messages"][1]) and len(request["messages"]) < 11
            else (read if last(request)["role"] == "user" else "Read.")
        )

    _, requests = play(answer, *scaffolds, episode=Episode(TinyTask(8)), context_tokens=16_000)
    seen = json.dumps(requests[-1]["messages"])
    assert "Nothing worth keeping." in seen
    assert ("gate: Code 4471" in seen, "OLD" in seen, "SOON" in seen) == (kept, False, False)


def test_notes_outlast_a_chat_and_nothing_else_does():
    _, requests = play(
        in_order(jot("gate", "Code 4471"), "SAID"), "local-memory", episode=Episode(TinyTask(3, turns_a_chat=2))
    )
    (_, opening) = requests[-1]["messages"]
    assert "gate: Code 4471" in opening["content"]
    assert "Job 3" in opening["content"]


TABLES = {"kind": "preference", "text": "Put figures in a table.", "when": "reports"}
CAT = {"kind": "fact", "text": "Her cat is Miso.", "when": "pets"}


def remembering(reflect, fits=lambda memory: memory["when"] == "reports"):
    def answer(request):
        if "tools" in request:
            return "Done."
        data = json.loads(last(request)["content"])
        if "transcript" in data:
            return reflect(data)
        return json.dumps({"fit": [each["number"] for each in data["memories"] if fits(each)] + [999, "x"]})

    return answer


def test_a_preference_is_drawn_from_one_chat_and_brought_back_in_the_next():
    read = []

    def reflect(data):
        read.append(data["transcript"])
        return f"```json\n{json.dumps({'add': [TABLES, CAT]})}\n```"

    episode, requests = play(remembering(reflect), "lifelong-memory", episode=Episode(TinyTask(4, turns_a_chat=2)))
    assert [[job in each for job in ("Job 1", "Job 2", "Job 3", "UNSEEN")] for each in read] == [
        [True, True, False, False],
        [False, False, True, False],
    ]
    turns = [json.dumps(each["messages"]) for each in requests if "tools" in each]
    assert [each.count(TABLES["text"]) for each in turns] == [0, 0, 1, 1]
    assert not any("Miso" in each for each in turns)
    assert episode.memories == [Memory(**TABLES), Memory(**CAT)]


def test_inherited_memories_are_in_the_journal_marked_as_from_elsewhere_and_can_be_outdated():
    old = [Memory(**TABLES, origin="life/x/y"), Memory(**CAT, origin="life/x/y")]
    episode, requests = play(remembering(lambda data: '{"forget": [2]}'), "lifelong-memory", memories=old)
    assert len(entries(episode, "note")[0]["memories"]) == 2
    assert "Put figures in a table. (from an earlier job" in last(requests[1])["content"]
    assert "life/x/y" not in json.dumps(requests)
    assert episode.memories == old[:1]


@pytest.mark.parametrize("nonsense", ["", "No.", "[1]", '{"add": [1, {"text": 2}], "forget": "all"}', http_error(400)])
def test_a_useless_reflection_teaches_nothing_and_stops_nothing(nonsense):
    episode, _ = play(
        remembering(lambda data: nonsense), "lifelong-memory", episode=Episode(TinyTask(3, turns_a_chat=2))
    )
    assert (episode.done, episode.memories) == (True, [])


def test_a_full_memory_lets_go_of_its_oldest_facts_first():
    facts = [{**CAT, "text": f"Fact {number}"} for number in range(lifelong.MOST_MEMORIES + 5)]
    episode, _ = play(remembering(lambda data: json.dumps({"add": [TABLES, *facts]})), "lifelong-memory")
    assert [each.text for each in episode.memories[:2]] == [TABLES["text"], "Fact 6"]
    assert len(episode.memories) == lifelong.MOST_MEMORIES


@pytest.mark.parametrize("seed", range(2))
def test_with_all_scaffolds_a_resume_gives_the_same_journal(seed):
    def answer(request):
        draw = Random(zlib.crc32(json.dumps(request).encode()) + seed)
        if "tools" not in request:
            return json.dumps({"add": [{**TABLES, "text": f"Rule {draw.random()}"}], "fit": [1, 2]})
        large = tool_calls(call("workspace_read_file", {"path": "large.md"}), write(f"f{draw.random()}"))
        own = [] if job_of(request) else [delegate("a", "b"), jot(str(draw.random()), "note")]
        return draw.choice([large, large, text("Done."), text("Done."), *own])

    options = {"context_tokens": 9_000}
    whole, _ = play(answer, *SCAFFOLDS, episode=Episode(TinyTask(8, turns_a_chat=2)), **options)
    kinds = {note["react"] for note in entries(whole, "note")}
    assert kinds >= {"delegation", "own_result", "summary", "reflection", "recall"}
    with StubServer(answer) as server:
        model = connect("openai/stub", server.url)
        for cut in range(1, len(whole.journal), 7):
            resumed, server.bodies = replay(whole.task, whole.journal[:cut]), []
            drive(resumed, ReactAgent(model, scaffolds=SCAFFOLDS, **options))
            assert resumed.journal == whole.journal
            assert len(server.bodies) == sum(e.kind == "note" and "message" in e.data for e in whole.journal[cut:])
