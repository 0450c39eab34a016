import json

import pytest

from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.suite import select
from longwatch.training.export import export
from longwatch.training.rewards import Reward
from longwatch.world import UsageError
from tests.scripts import BAKER, FLAGSHIP, KETTLES, LOCKSMITH, as_a_model, moves, played
from tests.stub_server import PROVIDERS, StubServer, call, fault_in, in_order, tool_calls


def exported(tmp_path, reward="score", **options):
    out = tmp_path / f"{len(list(tmp_path.iterdir()))}.jsonl"
    export([tmp_path / "run"], out, Reward(reward), **options)
    return [json.loads(line) for line in out.read_text(encoding="utf-8").split("\n") if line]


def run(tmp_path, task, agent="react", model=None, url=None, **settings):
    Runner(tmp_path / "run", Settings(agent, model, **settings), url).run(select([task]))


def moves_in(messages):
    for message in (each for each in messages if each["role"] == "assistant"):
        calls = (each["function"] for each in message.get("tool_calls", ()))
        yield from ({"tool": each["name"], "arguments": json.loads(each["arguments"])} for each in calls)
        yield from [] if "tool_calls" in message else [message["content"]]


def is_well_formed(record):
    return fault_in({"model": "m", "messages": [*record["messages"], {"role": "user", "content": "?"}]}) is None


@pytest.mark.parametrize("task", [FLAGSHIP, KETTLES])
def test_an_episode_is_a_whole_chat_with_its_tools_and_rewards(tmp_path, task):
    run(tmp_path, task, "reactive")
    (record,), episode = exported(tmp_path), played(task, "reactive")
    assert is_well_formed(record)
    assert list(moves_in(record["messages"])) == moves(task, "reactive")
    assert [tool["function"]["name"] for tool in record["tools"]] == list(episode.task.tools)
    assert record["reward"] == pytest.approx(sum(record["rewards"])) == episode.grade().score
    paid = [message for message, reward in zip(record["messages"], record["rewards"], strict=True) if reward]
    assert all(message["role"] == "assistant" and "tool_calls" not in message for message in paid)
    assert (record["scripted"], record["held_out"]) == (True, False)
    silent = [entry.data["text"] for entry in episode.journal if entry.kind == "event" and not entry.visible]
    assert not any(each in message["content"] for each in silent for message in record["messages"])


def test_each_chat_can_be_a_line_with_its_share_of_proc(tmp_path):
    run(tmp_path, BAKER, "reference")
    (whole,), chats = exported(tmp_path, "proc"), exported(tmp_path, "proc", by_chat=True)
    assert [(each["chat"], is_well_formed(each), 0 < each["reward"] < 1) for each in chats] == [
        (0, True, True),
        (1, True, True),
    ]
    assert whole["messages"] == [message for each in chats for message in each["messages"]]
    assert whole["reward"] == pytest.approx(played(BAKER).grade().metrics["proc"])


@pytest.mark.parametrize("provider", PROVIDERS)
def test_reasoning_is_kept_and_signatures_are_not(tmp_path, provider):
    with StubServer(as_a_model(LOCKSMITH, reasoning_content="Think.")) as server:
        run(tmp_path, LOCKSMITH, model=f"{provider}/stub", url=server.url)
    (record,) = exported(tmp_path)
    assert list(moves_in(record["messages"])) == moves(LOCKSMITH)
    assert {each["reasoning_content"] for each in record["messages"] if each["role"] == "assistant"} == {"Think."}
    assert ":Think." not in json.dumps(record)


def test_a_compacted_episode_is_exported_whole(tmp_path):
    with StubServer(as_a_model(KETTLES)) as server:
        run(tmp_path, KETTLES, model="openai/stub", url=server.url, context_tokens=5_000)
    assert any("tools" not in request for request in server.requests)
    assert list(moves_in(exported(tmp_path)[0]["messages"])) == moves(KETTLES)


def test_sub_agents_stand_beside_the_chat(tmp_path):
    answers = in_order(tool_calls(call("delegate", {"jobs": ["Look."]})), tool_calls(call("mail_list")), "No mail.", "")
    with StubServer(answers) as server:
        run(tmp_path, LOCKSMITH, model="openai/stub", url=server.url, scaffolds="sub-agents")
    (record,) = exported(tmp_path)
    assert (is_well_formed(record), record["messages"][3]["content"]) == (True, '{"reports": ["No mail."]}')
    assert [list(moves_in(each)) for each in record["sub_agents"]] == [
        [{"tool": "mail_list", "arguments": {}}, "No mail."]
    ]


def test_held_out_and_unscored_episodes_are_named_and_no_file_is_overwritten(longwatch, tmp_path):
    longwatch("run", LOCKSMITH, "--agent", "reference", "--first-seed", 8_998, "--seeds", 3, "--out", "run")
    next(tmp_path.glob("run/**/seed-8998/*/grade.json")).unlink()
    said = longwatch("export", "run", "--out", "all.jsonl", status=1).stderr
    assert ("1 of them are held out" in said, "Unscored, and left out: 1" in said) == (True, True)
    longwatch("export", "run", "--out", "train.jsonl", "--train-only", status=1)
    seeds = [[json.loads(line)["seed"] for line in (tmp_path / name).open()] for name in ("all.jsonl", "train.jsonl")]
    assert seeds == [[8_999, 9_000], [8_999]]
    assert "exists already" in longwatch("export", "run", "--out", "all.jsonl", status=2).stderr


def test_a_grade_that_the_task_no_longer_gives_is_refused_and_leaves_no_file(tmp_path):
    run(tmp_path, LOCKSMITH, "reactive")
    (grade,) = tmp_path.rglob("grade.json")
    grade.write_text(grade.read_text().replace('"score": 0.7', '"score": 0.9'))
    with pytest.raises(UsageError, match=r"graded 0\.9000.*now give 0\.7000"):
        exported(tmp_path)
    assert [each.name for each in tmp_path.iterdir()] == ["run"]
