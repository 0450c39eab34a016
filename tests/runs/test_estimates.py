import json

import pytest

from longwatch.models import Message, Price, Toolset
from longwatch.models.window import size_of
from longwatch.report import build_report
from longwatch.runs.estimates import estimate_run
from longwatch.runs.planning import slots_of, tracks_in_turn
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.suite import select
from longwatch.suite.splits import HELD_OUT_STORYLINES
from longwatch.world import TaskError, UsageError
from tests.runs.kit import misbehaving
from tests.scripts import BAKER, FLAGSHIP, LOCKSMITH, SMALL_ONES, by_heart
from tests.stub_server import StubServer

REACT = Settings("react", "openai/stub")
PRICES = {"openai/stub": Price(input=2, output=8, cached_input=0.5)}


def estimate(out, tasks=SMALL_ONES, settings=REACT, **amounts):
    return estimate_run(out, settings, select(tasks), PRICES, **amounts)


def test_it_foretells_what_an_agent_on_the_references_route_sends(tmp_path):
    (foretold,) = estimate(tmp_path)["models"]
    with StubServer(by_heart(SMALL_ONES, 1)) as server:
        Runner(tmp_path, REACT, server.url).run(select(SMALL_ONES))
    sent = 0
    for request in server.requests:
        tools = Toolset(
            each["function"] | {"input_schema": each["function"]["parameters"]} for each in request["tools"]
        )
        sent += size_of(list(map(Message, request["messages"])), tools)
    assert foretold["requests"] == len(server.bodies)
    assert foretold["input_tokens"] == pytest.approx(sent, rel=0.02)
    assert foretold["cost"] == pytest.approx((2 * foretold["input_tokens"] + 8 * foretold["output_tokens"]) / 1e6)
    assert 0 < foretold["cost_with_cache"] < foretold["cost"]


def test_it_grows_with_the_episodes_and_time_falls_with_concurrency(tmp_path):
    one, many = estimate(tmp_path, [LOCKSMITH]), estimate(tmp_path, [LOCKSMITH], seeds=4, attempts=2, concurrency=4)
    assert many["models"][0]["input_tokens"] == 8 * one["models"][0]["input_tokens"]
    assert many["seconds"] == pytest.approx(2 * one["seconds"], abs=2)


def test_scored_episodes_are_left_out_and_scale_the_rest(tmp_path):
    before = estimate(tmp_path, [BAKER])["models"][0]
    with StubServer(by_heart((LOCKSMITH,), 1)) as server:
        Runner(tmp_path, REACT, server.url).run(select([LOCKSMITH]))
    used = build_report([tmp_path])["episodes"][0]["tokens"]["input_tokens"]
    again = estimate(tmp_path, [LOCKSMITH], seeds=3)
    assert (again["episodes"], again["already_scored"], again["models"][0]["input_tokens"]) == (2, 1, 2 * used)
    scaled = estimate(tmp_path, [LOCKSMITH, BAKER])["models"][0]
    assert scaled["requests"] == before["requests"]
    assert 0 < scaled["input_tokens"] < before["input_tokens"] / 10
    with pytest.raises(UsageError, match="model was 'openai/stub', now 'openai/other'"):
        estimate(tmp_path, settings=Settings("react", "openai/other"))


def test_a_judge_that_had_no_work_in_one_track_still_has_in_another(tmp_path):
    judged = Settings("react", "openai/stub", judge="openai/judge")
    before = estimate(tmp_path, [BAKER], judged)["models"][1]
    with StubServer(lambda request: "") as server:
        Runner(tmp_path, judged, server.url, [server.url]).run(select([FLAGSHIP]))
    assert estimate(tmp_path, [FLAGSHIP, BAKER], judged)["models"][1] == before


def test_a_judge_is_counted_and_what_cannot_be_known_is_not_given_as_0(tmp_path):
    outside = estimate(tmp_path, [BAKER], Settings("mine:Agent", judge="openai/judge"))
    (judge,) = outside["models"]
    assert (judge["model"], judge["requests"] > 0, judge["cost"]) == ("openai/judge", True, None)
    assert (outside["agent_seen"], outside["seconds"]) == (False, None)


def test_the_command_needs_no_key_sends_nothing_and_writes_nothing(longwatch, tmp_path):
    with StubServer(lambda request: "Hello.") as server:
        command = ("run", LOCKSMITH, "--model", "openai/stub", "--dry-run", "--out", "out")
        shown = longwatch(*command, "--base-url", server.url).stdout
    assert all(words in shown for words in ("Episodes to run: 1", "unknown", "Time: about", "Nothing was spent"))
    assert json.loads(longwatch(*command, "--json").stdout)["episodes"] == 1
    assert (server.bodies, list(tmp_path.iterdir())) == ([], [])


def test_the_named_selections_nest_and_only_the_full_one_has_held_out_storylines():
    smoke, nightly, full = ({each.id for each in select([name])} for name in ("smoke", "nightly", "full"))
    assert smoke < nightly < full == {each.id for each in select([])}
    assert sorted(each.partition("/")[0] for each in smoke) == ["intent", "life", "search"]
    assert not nightly.intersection(HELD_OUT_STORYLINES)
    domains = [{each.split("/")[1] for each in ids if each.startswith("life")} for ids in (nightly, full)]
    assert domains[0] == domains[1]


def test_a_run_cut_short_anywhere_is_balanced():
    storylines = select(["full"])
    slots = list(slots_of(tracks_in_turn(storylines), seeds=3, attempts=2, first_seed=0))
    for cut in range(1, len(slots)):
        counts = [sum(slot.task == each.id for slot in slots[:cut]) for each in storylines]
        assert max(counts) - min(counts) <= 1
    for cut in range(3, len(storylines)):
        for track in ("life", "intent", "search"):
            share = sum(each.id.startswith(track) for each in storylines) / len(storylines)
            assert sum(slot.task.startswith(track) for slot in slots[:cut]) == pytest.approx(cut * share, abs=1.5)


def test_a_task_that_fails_is_named(tmp_path):
    with pytest.raises(TaskError, match=r"life/home/locksmith cannot be estimated.*ZeroDivisionError"):
        estimate(tmp_path / "out", [str(misbehaving(tmp_path, "1 / 0"))], first_seed=1)
