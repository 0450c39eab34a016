"""Entry points. `make wheel` really installs the example; here its metadata is written out."""

import json
import shutil
import tomllib
from functools import partial
from pathlib import Path

import pytest

from longwatch.starters import write_starter
from tests.scripts import BAKER, KETTLES

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"
FAULTY = """
from pathlib import Path
from longwatch.judges import Ruling

TASKS = Path(__file__).with_name("tasks")
class Short:
    def decide(self, case):
        return Ruling([True] * (case.decisions + 1))
class Raising:
    def decide(self, case):
        raise KeyError("oops")
"""


@pytest.fixture
def installed(longwatch, tmp_path):
    site = tmp_path / "site"
    shutil.copytree(EXAMPLE / "allotment", site / "allotment")
    groups = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    groups["longwatch.storylines"] |= {"files": "other:TASKS", "broken": "absent:STORYLINES"}
    groups["longwatch.judges"] |= {"short": "other:Short", "raising": "other:Raising"}
    (site / "other.py").write_text(FAULTY)
    write_starter("search", site / "tasks" / "tent")
    (metadata := site / "allotment-1.0.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: allotment\nVersion: 1.0\n")
    lines = (line for group, own in groups.items() for line in (f"[{group}]", *map(" = ".join, own.items())))
    (metadata / "entry_points.txt").write_text("\n".join(lines))
    return partial(longwatch, PYTHONPATH=str(site))


def episodes(done):
    return json.loads(done.stdout)["episodes"]


def test_its_storyline_service_and_agent_work_by_name(installed, tmp_path):
    assert "greenhouse_set_heater(degrees: integer)" in installed("tools").stdout
    assert "2 of 2 tasks are valid" in installed("validate", "allotment", "files", "--seeds", 1).stdout
    (before,) = episodes(installed("run", "life/garden", "--agent", "gardener", "--out", "out", "--json"))
    assert (before["task"], before["score"], before["scripted"]) == ("life/garden/seedlings", 1, False)
    with (tmp_path / "site/allotment/greenhouse.py").open("a") as service:
        service.write("# changed\n")
    assert episodes(installed("regrade", "out", "--json"))[0]["checks_version"] != before["checks_version"]


def test_it_is_listed_beside_a_broken_one_and_joins_no_built_in_selection(installed):
    listed = installed("list", "--json")
    assert [each["id"] for each in json.loads(listed.stdout)][-2:] == ["life/garden/seedlings", "search/mine/tent"]
    assert "broken = absent:STORYLINES in longwatch.storylines could not be loaded" in listed.stderr
    assert "seedlings" not in installed("list", "life").stdout
    assert (
        "Did you mean gardener?" in installed("run", "allotment", "--agent", "gardner", "--out", "x", status=2).stderr
    )


def test_its_judge_gives_the_verdicts_and_can_be_audited(installed):
    assert "shared-words" in installed("audit", "--judge", "shared-words").stdout
    command = ("run", BAKER, KETTLES, "--agent", "idle", "--judge", "shared-words", "--out", "out")
    assert [(each["judge"], each["score"]) for each in episodes(installed(*command, "--json"))] == [
        ("shared-words", 0)
    ] * 2


@pytest.mark.parametrize(("judge", "cause"), [("short", "must return a Ruling"), ("raising", "KeyError: 'oops'")])
def test_a_faulty_judge_leaves_the_episode_unscored(installed, judge, cause):
    (row,) = episodes(
        installed("run", BAKER, "--agent", "reference", "--judge", judge, "--out", "out", "--json", status=1)
    )
    assert (row["score"], row["cause"]["owner"]) == (None, "judge")
    assert cause in row["cause"]["message"]
