"""The track as a user runs it, VibeSearchBench's files included."""

import json

import pytest

from longwatch.runs.sandbox import obstacle
from longwatch.suite import select
from longwatch.world import UsageError
from tests.search.kit import KETTLES, pair_by, search_server, vibesearch_task, write_vibesearch
from tests.stub_server import StubServer, call, in_order, text, tool_calls

FOUND = '```json\n[{"head": "hearth 900", "relation": "weight", "tail": "1.2 tonnes"}, {"head": "Hearth 900", '
FOUND += '"relation": "built by", "tail": "Embers"}, {"head": "Hea'

WANTED = len(select([str(KETTLES)])[0].task(0).graph.wanted)


def report(longwatch, *folders, status=0):
    return json.loads(longwatch("report", *folders, "--json", status=status).stdout)


def user(opens=False, satisfied=False, say="More."):
    return json.dumps({"opens_stage": opens, "satisfied": satisfied, "say": say})


def test_list_run_and_report(longwatch):
    row = json.loads(longwatch("list", KETTLES, "--json").stdout)[0]
    assert (row["track"], row["domain"], row["stages"], row["triples"]) == ("search", "shopping", 4, WANTED)
    for agent in ("reference", "reactive"):
        longwatch("run", KETTLES, "--agent", agent, "--seeds", 2, "--attempts", 2, "--out", agent)
    done, stuck = report(longwatch, "reference", "reactive")["summary"]["groups"]
    assert (done["score"], done["done_rate"], done["best"]["node_f1"], done["attempts"]) == (1, 1, 1, [2, 2])
    assert (stuck["done_rate"], stuck["stages_unlocked"], stuck["avg"]["triple_precision"]) == (0, 0.25, 1)
    shown = longwatch("report", "reactive", "--checks").stdout
    assert all(part in shown for part in ("avg@2", "best@2", "[DONE]", "never unlocked", "16 matched", "missed"))


def test_best_takes_each_tasks_best_attempt_and_avg_all_of_them(longwatch, tmp_path):
    path = write_vibesearch(tmp_path / "tasks")
    with StubServer(in_order("Hm.", text(FOUND, "length"), "Hm.", '[["a", "b", "c"]]')) as server:
        flags = ("--mode", "direct", "--search", "none", "--attempts", 2, "--concurrency", 1, "--out", "out")
        done = longwatch("run", path, "--model", "openai/m", "--base-url", server.url, *flags)
    assert "lower bounds" in done.stderr
    group = report(longwatch, "out")["summary"]["groups"][0]
    assert (group["best"]["triple_f1"], group["avg"]["triple_f1"], group["done_rate"]) == (0.5, 0.25, None)


def test_play_in_another_mode(longwatch):
    assert "boil time" in longwatch("play", "start", KETTLES, "--mode", "direct", "--out", "ep").stdout
    assert "Directory" in longwatch("play", "call", "ep", "web_search", '{"query": "kettle directory"}').stdout
    assert "--mode" in longwatch("play", "start", KETTLES, "--out", "ep", status=2).stderr


def test_a_published_task_runs_with_live_search_a_played_user_and_a_judge(longwatch, tmp_path):
    write_vibesearch(tmp_path / "VibeSearch-Daily")
    agent = in_order(
        tool_calls(call("web_search", {"query": "ovens"})), "What do you bake?", "Done! [DONE]", "Ok.", FOUND
    )
    lines = in_order(user(opens=True), user(opens=True, satisfied=True, say="[DONE] And?"), user(satisfied=True))
    judge = pair_by(lambda item, option: item[:6] == option[:6] == "Embers" or "manufacturer" in option)
    with (
        StubServer(lambda request: {"m": agent, "u": lines, "j": judge}[request["model"]](request)) as server,
        search_server(lambda request: (200, {"organic": [{"link": "https://ovens.example/"}]})) as (url, searches),
    ):
        models = [f"--{flag}=openai/{name}" for flag, name in (("model", "m"), ("user-model", "u"), ("judge", "j"))]
        urls = [f"--{flag}={server.url}" for flag in ("base-url", "user-base-url", "judge-base-url")]
        live = ("--search", "serper", "--search-url", url, "--out", "out")
        longwatch("run", "VibeSearch-Daily", *models, *urls, *live, SERPER_API_KEY="hush-hush")
    episode = report(longwatch, "out")["episodes"][0]
    assert (episode["task"], episode["score"]) == ("search/vibesearch-daily/task_001_ovens", 1)
    assert [episode["metrics"][key] for key in ("done", "stages", "stages_unlocked", "turns")] == [True, 2, 2, 3]
    assert episode["tokens"]["user_input_tokens"] == 300
    to_user = [request["messages"][1]["content"] for request in server.requests if request["model"] == "u"]
    assert ["secret second" in each for each in to_user] == [False, True, True]
    assert all("Be brief" in each and "ovens.example" not in each for each in to_user)
    stored = "".join(path.read_text() for path in (tmp_path / "out").rglob("*.json*"))
    assert searches[0]["key"] == "hush-hush" and "hush-hush" not in stored and "ovens.example" in stored
    assert '"text":"And?"' in stored


@pytest.mark.parametrize(
    "outage", [text("[DONE]"), text('{"say": "Done.", "satisfied": "true", "opens_stage": false}')]
)
def test_the_users_outage_is_unscored_never_done_and_resumes(longwatch, tmp_path, outage):
    path, answers = write_vibesearch(tmp_path / "tasks", user_persona=None), {"u": outage, "m": text(FOUND)}
    with StubServer(lambda request: answers[request["model"]]) as server:
        models = ("--model", "openai/m", "--user-model", "openai/u", "--search", "none")
        command = ("run", path, *models, "--base-url", server.url, "--user-base-url", server.url, "--out", "out")
        longwatch(*command, status=1)
        episode = report(longwatch, "out", status=1)["episodes"][0]
        assert (episode["score"], episode["cause"]["owner"]) == (None, "user")
        answers["u"] = user(satisfied=True)
        longwatch(*command)
    assert report(longwatch, "out")["episodes"][0]["metrics"]["done"]
    assert [request["model"] for request in server.requests].count("m") == 2


@pytest.mark.skipif(bool(obstacle()), reason="the shell needs bubblewrap")
def test_the_shell_runs_python_and_cannot_see_the_answers(longwatch, tmp_path):
    path = write_vibesearch(tmp_path / "tasks")
    command = f"python3 -c 'print(6 * 7)'; cat {path.parent}/*"
    with StubServer(in_order(tool_calls(call("shell_run", {"command": command})), "Done.", FOUND)) as server:
        flags = ("--mode", "direct", "--search", "none", "--out", "out")
        longwatch("run", path, "--model", "openai/m", "--base-url", server.url, *flags)
    output = server.requests[1]["messages"][-1]["content"]
    assert "42" in output and "Embers" not in output


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--agent idle", "give --user-model"),
        ("--agent idle --mode staged", "has no sub_queries"),
        ("--agent idle --mode direkt", "there is no mode"),
        ("--agent idle --mode direct --no-history", "--no-history is for the intent track"),
        ("--agent reference --mode direct", "has no reference solution"),
        ("--model openai/m --base-url http://127.0.0.1:9/v1 --mode direct", "give --search"),
        ("--agent idle --mode direct --search searxng", "needs --search-url"),
        ("--agent idle --mode direct --search serper", "needs SERPER_API_KEY"),
    ],
)
def test_a_run_that_cannot_work_is_refused_before_anything_is_written(longwatch, tmp_path, flags, message):
    path = write_vibesearch(tmp_path / "tasks", sub_queries=[])
    assert message in longwatch("run", path, *flags.split(), "--out", "out", status=2, SERPER_API_KEY="").stderr
    assert not (tmp_path / "out").exists()


def test_a_folder_is_listed_in_both_spellings_of_the_keys(longwatch, tmp_path):
    write_vibesearch(tmp_path / "VibeSearch-Daily")
    other = {"task_id": ..., "final_query": ..., "qid": 7, "question": "烤箱？", "language": "ZH", "user_persona": ...}
    write_vibesearch(tmp_path / "VibeSearch-Pro", "007.json", **other)
    rows = json.loads(longwatch("list", ".", "--json").stdout)
    assert [[row[key] for key in ("id", "language", "stages", "nodes", "triples")] for row in rows] == [
        ["search/vibesearch-daily/task_001_ovens", "en", 2, 3, 2],
        ["search/vibesearch-pro/7", "zh", 0, 3, 2],
    ]
    assert "cannot be validated" in longwatch("validate", ".", status=2).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps(vibesearch_task(final_query=...)), "final_query: Field required"),
        (json.dumps(vibesearch_task(triples=[])), "triples: List should have at least 1"),
        (json.dumps(vibesearch_task(nodes=[{"node_id": 1, "node_name": n} for n in "ab"])), "two different nodes"),
        ('{"task_id": 1, "task_id": 2}', "stands twice"),
        ("[]", "one JSON object"),
        ('{\n"task_id": ', "line 2: not valid JSON"),
    ],
)
def test_a_faulty_published_file_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "001.json").write_text(content)
    with pytest.raises(UsageError, match=f"001.json.*{message}"):
        select([str(tmp_path)])
