import json

from tests.intent.kit import BAKER, judge_by, write_pibench
from tests.stub_server import StubServer, call, text, tool_calls


def report(longwatch, *folders, status=0):
    return json.loads(longwatch("report", *folders, "--json", status=status).stdout)


def judged_by(server, name="openai/judge"):
    return "--judge", name, "--judge-base-url", server.url


def writer(request):
    """Writes one file in each turn, and then replies."""
    if request["messages"][-1]["role"] == "tool":
        return text("Written.", reasoning_content="PRIVATE")
    return tool_calls(call("workspace_write_file", {"path": "work.md", "text": "Prices."}))


def test_the_report_shows_what_history_is_worth(longwatch):
    longwatch("run", BAKER, "--agent", "reference", "--out", "whole")
    longwatch("run", BAKER, "--agent", "reference", "--no-history", "--out", "alone")
    lines = [line.split()[-4:] for line in longwatch("report", "whole", "alone").stdout.splitlines()]
    assert ["Proc", "1.000", "0.000", "-1.000"] in lines
    assert ["Comp", "1.000", "1.000", "+0.000"] in lines


def test_a_model_starts_each_chat_afresh(longwatch):
    with StubServer(writer) as agent:
        longwatch("run", BAKER, "--model", "openai/agent", "--base-url", agent.url, "--out", "run")
    later = [body for body in agent.bodies if b"sugar order" in body]
    assert later
    assert not any(b"flour order" in body for body in later)


def test_pibench_says_that_it_needs_a_model_judge(longwatch, tmp_path):
    persona = write_pibench(tmp_path)
    assert "needs a model judge" in longwatch("list", persona).stdout
    assert "needs a model judge" in longwatch("run", persona, "--agent", "idle", "--out", "run", status=2).stderr
    assert not (tmp_path / "run").exists()


def test_pibench_runs_to_a_score_and_its_scripts_only_when_asked(longwatch, tmp_path):
    persona, scores = write_pibench(tmp_path), {}
    with (
        StubServer(writer) as agent,
        StubServer(judge_by(lambda item, _: "table" not in item and "first" not in item)) as judge,
    ):
        for out, flags in {"plain": [], "scripts": ["--run-scripts"], "published": ["--metric", "published"]}.items():
            model = ("--model", "openai/agent", "--base-url", agent.url)
            done = longwatch("run", persona, *model, *judged_by(judge), *flags, "--out", out)
            assert ("--run-scripts runs them" in done.stderr) == (out != "scripts")
            assert "Florist_task_002" in done.stderr
            [episode] = report(longwatch, out)["episodes"]
            scores[out] = {check["id"].partition("/")[2]: check["passed"] for check in episode["checks"]}
    assert scores["published"] == {"criterion-1": True, "criterion-2": False}
    assert scores["plain"] == {"intent-1": True, "intent-2": False, **scores["published"]}
    assert scores["scripts"] == {**scores["plain"], "script:wrote": True, "script:never": False}
    assert not any(b"PRIVATE" in body for body in judge.bodies)


def test_a_judge_that_fails_leaves_the_episode_unscored_until_it_is_resumed(longwatch):
    with StubServer(lambda request: text("It all looks fine to me.")) as judge:
        run = ("run", BAKER, "--agent", "reference", *judged_by(judge), "--out", "run")
        longwatch(*run, status=1)
        [episode] = report(longwatch, "run", status=1)["episodes"]
        assert (episode["score"], episode["cause"]["owner"]) == (None, "judge")
        judge.answer = judge_by(lambda item, evidence: bool(evidence["files"]), lambda question, item: "Deliv" in item)
        longwatch(*run)
    [episode] = report(longwatch, "run")["episodes"]
    assert (episode["score"], episode["judge"]) == (1, "openai/judge")


def test_a_run_warns_when_judge_and_agent_are_of_one_family(longwatch):
    with StubServer(writer) as agent, StubServer(judge_by(lambda *_: True)) as judge:
        run = ("run", BAKER, "--model", "openai/Qwen3-8B", "--base-url", agent.url)
        kin = longwatch(*run, *judged_by(judge, "openai/qwen2.5-72b-instruct"), "--out", "kin")
        strangers = longwatch(*run, *judged_by(judge, "openai/llama-3.3-70b"), "--out", "strangers")
    assert "share a model family (Qwen)" in kin.stderr
    assert "family" not in strangers.stderr


def test_a_panel_reports_how_far_its_members_agreed(longwatch):
    def member(request):
        return judge_by(lambda item, _: request["model"] != "gemma" or "sacks" not in item)(request)

    with StubServer(member) as judge:
        panel = ("--judge", "openai/qwen", "--judge", "openai/llama", *judged_by(judge, "openai/gemma"))
        done = longwatch("run", BAKER, "--agent", "idle", *panel, "--out", "run")
    [episode] = report(longwatch, "run")["episodes"]
    assert episode["score"] == 1
    assert 0.5 < episode["metrics"]["panel_agreement"] < 1
    assert "panel" in done.stdout


def test_a_persona_is_played_from_a_shell(longwatch):
    assert "sugar order" in longwatch("play", "start", BAKER, "--no-history", "--out", "mine").stdout
    longwatch("play", "call", "mine", "workspace_write_file", '{"path": "sugar.md", "text": "25 bags."}')
    assert "Deliveries" in longwatch("play", "reply", "mine", "Done.").stdout
    assert "is over" in longwatch("play", "reply", "mine", "Noted.").stdout
    [episode] = report(longwatch, "mine")["episodes"]
    assert (episode["score"], episode["metrics"]["proc"]) == (1, 0)


def test_a_life_storyline_has_its_questions_matched_by_a_model_judge(longwatch):
    with StubServer(judge_by(None, lambda question, item: False)) as deaf:
        longwatch("run", "life/travel/japan-family-trip", "--agent", "reference", *judged_by(deaf), "--out", "run")
    [episode] = report(longwatch, "run")["episodes"]
    assert episode["judge"] == "openai/judge"
    assert episode["metrics"]["proc"] < 1
    assert episode["score"] < 1
