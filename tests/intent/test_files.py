import shutil

import pytest

from longwatch.suite import select, select_one
from longwatch.tracks.intent.reference import switched
from longwatch.world import UsageError
from tests.intent.kit import BAKER, write_pibench


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("rule: {has: K-77}", "rule: {hass: K-77}", "the rule of account: hass: there is no such key"),
        ("rule: {has: K-77}", "rule: {has: =lots}", "is not a number"),
        ("rule: {has: K-77}", "rule: {has: K-77, cc: ada}", "cc goes only with mail"),
        ("asks: /account/", "asks: acount", "neither a /regular expression/"),
        ("id: account", "id: door", "the id door is used twice"),
        ("We are {{ sacks }}", "We are {{ saks }}", "saks"),
        ("We are {{ sacks }}", "We are {{ sacks.__class__.__mro__ }}", "unsafe"),
        ("  stock.md:", "  ../stock.md:", "give a path"),
        ("day: '2027-02-01'", "day: '2027-04-01'", "must come after"),
        ("task_id: flour", "task_id: flour\ntask_id: flour", "line 3: not valid YAML: the key task_id stands twice"),
        ("task_id: flour", "task_id: meal", "episode.yaml calls it flour"),
        ("schema_version: v2", "schema_version: v9", "schema_version"),
    ],
)
def test_a_fault_in_a_task_is_named_with_its_file(tmp_path, old, new, error):
    folder = shutil.copytree(BAKER, tmp_path / "baker")
    path = folder / "tasks" / "flour" / "task.yaml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UsageError, match=r"task\.yaml") as raised:
        select_one(str(folder)).task(0)
    assert error in str(raised.value)


@pytest.mark.parametrize(
    ("within", "sessions"),
    [(".", 2), ("data", 2), ("data/Florist", 2), ("data/Florist/tasks/Florist_task_001/task.yaml", 1)],
)
def test_pibench_is_taken_at_any_level(tmp_path, within, sessions):
    write_pibench(tmp_path)
    [found] = [located.storyline.describe() for located in select([str(tmp_path / within)])]
    assert (found["sessions"], found["needs_model_judge"]) == (sessions, True)
    assert found["id"].startswith("intent/pibench-florist")


def test_what_a_pibench_folder_lacks_is_named(tmp_path):
    persona = write_pibench(tmp_path)
    (persona / "scripts" / "wreaths.py").unlink()
    missing = "\n".join(select_one(str(persona)).storyline.missing)
    assert all(name in missing for name in ("Florist_task_002", "prices.xlsx", "wreaths.py", "todoist__create_task"))
    assert "stems.csv" not in missing


def test_a_link_among_the_assets_is_not_followed(tmp_path):
    persona = write_pibench(tmp_path)
    (tmp_path / "private.txt").write_text("Not the task's.")
    (persona / "tasks" / "Florist_task_001" / "link.txt").symlink_to(tmp_path / "private.txt")
    assert list(select_one(str(persona)).storyline.outlines[0].assets) == ["stems.csv"]


def test_a_switch_may_nest_and_hold_a_division():
    text = "<<a: {{ n // 2 }}<<b: ! // ?>> // none>>"
    assert [switched(text, on.__contains__) for on in ("ab", "a", "b")] == ["{{ n // 2 }}!", "{{ n // 2 }}?", "none"]
