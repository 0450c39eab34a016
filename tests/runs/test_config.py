"""Each role's model, by file and by flag; prices; limits."""

import json

import pytest

from longwatch.models import Price, Usage
from longwatch.models.prices import UnknownCost, cost_of
from longwatch.runs.config import read_config
from longwatch.world import UsageError
from tests.scripts import as_a_model
from tests.stub_server import StubServer, completion

PRICE = Price(input=10, output=50, cached_input=1, cache_write=12.5)
PRICES = '[prices."openai/stub"]\ninput = 1000\noutput = 10000\n'
"""A request of the stub's costs 0.2."""


def report(longwatch, *arguments, status=0):
    return json.loads(longwatch("report", *arguments, "--json", status=status).stdout)


def test_each_kind_of_token_has_its_own_price():
    usage = Usage(1_000_000, 700_000, 100_000, 40_000, 200_000)
    assert cost_of("m", usage, PRICE) == pytest.approx(0.1 * 10 + 0.7 * 1 + 0.2 * 12.5 + 0.1 * 50)


@pytest.mark.parametrize(
    ("usage", "price", "why"),
    [
        (Usage(9, 0, 1), None, "has no price"),
        (Usage(), PRICE, "did not report"),
        (Usage(9, 8, 1), Price(input=1, output=1), "no price for cached_input"),
        (Usage(9, 0, 1, cache_write_tokens=8), Price(input=1, output=1, cached_input=0), "no price for cache_write"),
    ],
)
def test_what_is_missing_makes_the_cost_unknown(usage, price, why):
    with pytest.raises(UnknownCost, match=why):
        cost_of("m", usage, price)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[agent", "not valid TOML"),
        ("[agnet]", "agnet: there is no such key"),
        ("[agent]\ntemperature = 3", "agent.temperature"),
        ("[agent]\ntemperature = nan", "agent.temperature"),
        ('[agent]\ncontext_tokens = "many"', "agent.context_tokens"),
        ('[agent]\napi_key = "sk-hunter2"', "a key does not belong in a file"),
        ('[user]\nkey_env = "sk-hunter2"', "user.key_env"),
        ("[agent]\nextra = {messages = []}", "sets messages itself"),
        ("[agent]\nextra = {on = 2027-01-01}", "agent.extra"),
        ("[prices.m]\ninput = 1", "prices.m.output"),
        ("[prices.m]\ninput = -1\noutput = 1", "prices.m.input"),
        ("judge = 1", "judge"),
    ],
)
def test_a_wrong_file_names_the_place_and_quotes_no_key(tmp_path, content, message):
    (path := tmp_path / "run.toml").write_text(content)
    with pytest.raises(UsageError, match=message) as refusal:
        read_config(path)
    assert str(path) in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_flags_go_on_top_of_the_files_judges(tmp_path):
    (path := tmp_path / "run.toml").write_text(
        '[[judge]]\nmodel = "openai/a"\nkey_env = "A"\n[[judge]]\nmodel = "anthropic/b"\ntemperature = 1'
    )
    config = read_config(path)
    assert [(each.key_env, each.temperature) for each in config.judges([], [], temperature=0.0)] == [
        ("A", 0),
        (None, 0),
    ]
    assert [(each.model, each.temperature) for each in config.judges(["anthropic/b"], [])] == [("anthropic/b", 1)]
    assert config.judges(["openai/c"], [])[0].key_env is None
    assert config.judges(["rules"], []) == []


def test_agent_and_judge_have_their_own_endpoint_key_and_settings(longwatch, locksmith, tmp_path):
    def judge(request):
        return json.dumps({"verdicts": [{"question": 1, "items": [1]}]})

    asked = iter(["Which door should he use?"])
    with StubServer(lambda request: next(asked, "")) as agent, StubServer(judge) as judging:
        (tmp_path / "run.toml").write_text(f"""
            [agent]
            model = "anthropic/one"
            base_url = "{agent.url}"
            key_env = "AGENT_KEY"
            temperature = 1
            reasoning_effort = "low"
            [judge]
            model = "openai-responses/two"
            base_url = "{judging.url}"
            temperature = 0
            [user]
            model = "openai/not-needed-here"
            [prices."anthropic/one"]
            input = 1000
            output = 0
            [prices."openai-responses/two"]
            input = 0
            output = 1000
        """)
        keys = {"AGENT_KEY": "agent-secret-0123456789", "JUDGE_KEY": "judge-secret-0123456789"}
        flags = ("--reasoning-effort", "high", "--judge-key-env", "JUDGE_KEY")
        done = longwatch("run", locksmith, "--config", "run.toml", *flags, "--out", "out", **keys)
        refusal = longwatch("run", locksmith, "--config", "run.toml", "--out", "out", status=2, **keys)
    assert "tuning was 'reasoning_effort high, temperature 1.0'" in refusal.stderr
    assert (agent.requests[0]["output_config"], agent.requests[0]["temperature"]) == ({"effort": "high"}, 1)
    assert (judging.requests[0]["model"], judging.requests[0]["temperature"]) == ("two", 0)
    assert [server.headers[0]["authorization"][7:] for server in (agent, judging)] == list(keys.values())
    (episode,) = report(longwatch, "out")["episodes"]
    assert episode["cost"] == pytest.approx(0.1 * len(agent.bodies) + 0.01 * len(judging.bodies))
    kept = [path.read_text() for path in (tmp_path / "out").rglob("*.json*")]
    assert not any("secret" in each for each in (*kept, done.stdout, done.stderr))


@pytest.mark.parametrize("limit", [("--max-cost", 0.5, "--prices", "prices.toml"), ("--max-tokens", 300)])
def test_a_limit_stops_the_run_and_a_higher_one_resumes_it(longwatch, locksmith, tmp_path, limit):
    (tmp_path / "prices.toml").write_text(PRICES)
    with StubServer(as_a_model(locksmith)) as server:
        command = ("run", locksmith, "--model", "openai/stub", "--base-url", server.url, "--out", "out")
        for _ in range(2):
            stopped = longwatch(*command, *limit, status=1)
            assert len(server.bodies) == 3
        longwatch(*command, limit[0], 10_000)
    assert f"is {limit[1]}. Once that is changed, the same command resumes" in stopped.stderr
    assert "stopped at the limit" in stopped.stdout
    assert len(set(server.bodies)) == len(server.bodies)
    assert report(longwatch, "out")["episodes"][0]["score"] == 1


def test_a_limit_holds_over_parallel_episodes_and_loses_no_answer(longwatch, locksmith, tmp_path):
    with StubServer(lambda request: "") as server:
        command = ("run", locksmith, "--model", "openai/stub", "--base-url", server.url, "--seeds", 20, "--out", "out")
        longwatch(*command, "--max-tokens", 1_100, status=1)
    assert 10 <= len(server.bodies) <= 13
    notes = sum(path.read_text().count('"kind":"note"') for path in tmp_path.rglob("journal.jsonl"))
    assert notes == len(server.bodies)


@pytest.mark.parametrize(
    ("usage", "why"),
    [
        (None, "did not report its tokens"),
        ({"prompt_tokens": 9, "completion_tokens": 1, "prompt_cache_hit_tokens": 8}, "no price for cached_input"),
    ],
)
def test_a_limit_that_cannot_be_kept_stops_the_run(longwatch, locksmith, tmp_path, usage, why):
    (tmp_path / "prices.toml").write_text(PRICES)
    with StubServer(lambda request: completion({"content": ""}, usage=usage)) as server:
        command = ("run", locksmith, "--model", "openai/stub", "--base-url", server.url, "--out", "out")
        stopped = longwatch(*command, "--max-cost", 99, "--prices", "prices.toml", status=1)
    assert (why in stopped.stderr, len(server.bodies)) == (True, 1)


def test_an_unknown_cost_is_shown_as_unknown_and_can_be_priced_later(longwatch, locksmith, tmp_path):
    with StubServer(lambda request: "") as server:
        command = ("run", locksmith, "--model", "openai/stub", "--base-url", server.url)
        assert "cost unknown: openai/stub has no price" in longwatch(*command, "--out", "all/a").stdout
        longwatch(*command, "--temperature", 0, "--out", "all/b")
    groups = report(longwatch, "all")["summary"]["groups"]
    assert [(each["tuning"], each["cost"]) for each in groups] == [(None, None), ("temperature 0.0", None)]
    (tmp_path / "prices.toml").write_text(PRICES)
    assert report(longwatch, "all/a", "--prices", "prices.toml")["summary"]["groups"][0]["cost"] == pytest.approx(0.8)


MODEL = ("--model", "openai/x", "--base-url", "http://127.0.0.1:1/v1")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((*MODEL, "--max-cost", 1), 'add [prices."openai/x"]'),
        ((*MODEL, "--max-cost", "nan"), "above 0"),
        ((*MODEL, "--key-env", "sk-hunter2"), "--key-env: give the name"),
        ((*MODEL, "--temperature", 9), "--temperature"),
        ((*MODEL, "--judge-temperature", 0), "--judge-temperature needs a model"),
        ((*MODEL, "--user-temperature", 0), "needs --user-model"),
        ((*MODEL, "--scaffold", "sub-agent"), "Did you mean sub-agents?"),
        ((*MODEL, "--agent-timeout", 5), "for outside agents"),
        ((*MODEL, "--config", "none.toml"), "none.toml"),
        (("--agent", "idle", "--max-tokens", 5), "makes none"),
        (("--agent", "idle", "--scaffold", "sub-agents"), "for the react agent"),
    ],
)
def test_wrong_flags_stop_before_anything_is_written(longwatch, locksmith, tmp_path, flags, message):
    said = longwatch("run", locksmith, *flags, "--out", "out", status=2).stderr
    assert (message in said, "hunter2" in said, list(tmp_path.iterdir())) == (True, False, [])
