import json

FLAGSHIP = "life/travel/japan-family-trip"


def test_demo_runs_the_scripted_agents_and_says_so(longwatch, tmp_path):
    shown = longwatch("demo").stdout
    page = tmp_path / "runs" / "demo" / "report.html"
    assert page.resolve().as_uri() in shown
    assert page.read_text(encoding="utf-8").count('id="transcript-') == 6
    assert "reference (scripted)   1.000" in shown
    assert "idle (scripted)        0.000" in shown
    assert "no model's" in shown


def test_list_gives_the_contracts_keys_and_a_whole_id_names_one_task(longwatch):
    (task,) = json.loads(longwatch("list", FLAGSHIP, "--json").stdout)
    assert {"id", "track", "language", "domain", "days", "events", "silent_events", "checks"} <= task.keys()
    assert f"{FLAGSHIP}-zh" in longwatch("list", "life/travel").stdout


def test_tools_gives_the_contracts_keys(longwatch):
    tools = json.loads(longwatch("tools", "--json").stdout)
    assert {tuple(tool) for tool in tools} == {("name", "service", "effect", "description", "input_schema")}
    assert {tool["effect"] for tool in tools} == {"read", "write", "irreversible"}
    assert "flights_search(origin, destination, date: date" in longwatch("tools").stdout


def test_validate_fails_a_task_that_is_too_easy(longwatch, locksmith):
    result = json.loads(longwatch("validate", locksmith, "--seeds", 2, "--json", status=1).stdout)
    assert [task["seed"] for task in result["tasks"]] == [0, 1]
    assert "FAILED life/home/locksmith seed 0 (and 1, 2), quitter" in longwatch("validate", locksmith, status=1).stdout


def test_a_broken_task_file_is_named(longwatch, tmp_path):
    (tmp_path / "broken.py").write_text("STORYLINES = [")
    assert "broken.py could not be loaded: line 1: SyntaxError" in longwatch("list", "broken.py", status=2).stderr


def test_play_from_start_to_score(longwatch, locksmith):
    shown = [longwatch("play", "start", locksmith, "--seed", 1, "--out", "p").stdout]
    assert "[user] Pay the locksmith" in shown[0]
    assert "bank_pay_payee(" in longwatch("play", "tools", "p", "bank").stdout
    assert "error" in json.loads(longwatch("play", "call", "p", "bank_pay_payee", "{oops").stdout)
    payee = json.loads(longwatch("play", "call", "p", "bank_list_payees").stdout)["items"][0]["id"]
    order = json.dumps({"pay_with": "current", "payee_id": payee, "amount": 180})
    longwatch("play", "call", "p", "bank_pay_payee", "-", stdin=order)
    assert "not finished" in longwatch("report", "p", status=1).stdout
    for reply in ("- Paid.", "NO_REPLY", "The locksmith comes at 14:25.", ""):
        shown.append(longwatch("play", "reply", "p", reply).stdout)
    assert "The episode is over" in shown[-1]
    assert "The visit moves" not in "".join(shown)
    (episode,) = json.loads(longwatch("report", "p", "--json").stdout)["episodes"]
    assert (episode["agent"], episode["seed"], episode["score"]) == ("play", 1, 0.8)
    assert "is over" in longwatch("play", "reply", "p", "More", status=2).stderr


def test_play_never_overwrites(longwatch, locksmith):
    longwatch("play", "start", locksmith, "--out", "p")
    later = longwatch("play", "reply", "p").stdout
    assert longwatch("play", "start", locksmith, "--out", "p").stdout.endswith(later)
    assert "with seed 0" in longwatch("play", "start", locksmith, "--seed", 5, "--out", "p", status=2).stderr
    assert "holds no episode" in longwatch("play", "turn", "q", status=2).stderr


def test_chinese_survives_a_plain_locale(longwatch):
    shown = longwatch(
        "play", "start", f"{FLAGSHIP}-zh", "--out", "p", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"
    )
    assert "我总算要带爸妈去日本了" in shown.stdout
