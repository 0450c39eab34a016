import json
import re
from datetime import datetime

import pytest

from longwatch import writing as lw
from longwatch.runs.validation import validate_task
from longwatch.starters import write_starter
from longwatch.suite import select, select_one
from longwatch.world import UsageError, stamp


def test_a_folder_of_all_three_is_valid_and_runs(longwatch):
    for track, path in (("life", "tasks/My Bike"), ("intent", "tasks/marketer"), ("search", "tasks/tent.yaml")):
        longwatch("new", track, path)
    assert "3 of 3 tasks are valid" in longwatch("validate", "tasks", "--seeds", 1).stdout
    episodes = json.loads(longwatch("run", "tasks", "--agent", "reference", "--out", "out", "--json").stdout)[
        "episodes"
    ]
    scores = {each["task"]: each["score"] for each in episodes}
    assert scores == {"life/mine/my-bike": 1, "intent/my-marketer": 1, "search/mine/tent": 1}


def test_the_life_starter_is_short_and_valid_on_many_seeds(tmp_path):
    (file,) = write_starter("life", tmp_path / "bike.py")
    assert len(file.read_text().splitlines()) < 120
    assert all(validate_task(select_one(str(file)), seed, {}).passed for seed in range(10))


@pytest.mark.parametrize(
    ("track", "name", "message"),
    [("life", "mine.py", "exists already"), ("search", "mine.py", "a .yaml file"), ("intent", "a.yaml", "is a folder")],
)
def test_nothing_is_written_over_or_under_a_wrong_name(tmp_path, track, name, message):
    (tmp_path / "mine.py").write_text("kept")
    with pytest.raises(UsageError, match=message):
        write_starter(track, tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_shared_code_is_each_folders_own_and_part_of_the_task(tmp_path):
    for name in ("one", "two"):
        (file,) = write_starter("life", tmp_path / name)
        file.with_name("_shared.py").write_text(f"NAME = 'life/shared/{name}'")
        file.write_text(
            file.read_text().replace(f'"life/mine/{name}"', "NAME").replace("\nFEE", "\nfrom ._shared import NAME\nFEE")
        )
    found = {located.id: [path.name for path in located.files] for located in select([str(tmp_path)])}
    assert found == {f"life/shared/{name}": [f"{name}.py", "_shared.py"] for name in ("one", "two")}


@pytest.mark.parametrize(
    ("right", "wrong", "proof", "explanation"),
    [
        (
            'title="Bike service"',
            'title="Errand"',
            "reference",
            r"calendar: no calendar entry has .* open from day 5 02:00 to day 7 02:00",
        ),
        (
            '"calendar_create_event"',
            '"calendar_create_evnt"',
            "reference",
            "got stuck: .*Did you mean calendar_create_event",
        ),
        ('self.slips("late-slot")', "False", "every check can fail", "booked never fails: it passes under each"),
        (
            ':\n            slot = self.slots("free")[1 if self.slips("late-slot") else 0]',
            ' and self.does("book"):\n            slot = self.slots("free")[0]',
            "every check can fail",
            "booked fails only with much else: the smallest fault, skip:book, also fails rebooked, told, calendar",
        ),
        (', unlocked_by=["booked"]', "", "idle score ≤ 0.02", "it gets 0.09, by asked.*unlocked_by"),
        ("(1, 2, 4, 5, 6, 8)", "(1, 2, 4, 8)", "windows hold a turn", "told is open from day 5 02:00 .* nothing wakes"),
        (
            "return slot.at\n",
            "return slot.att\n",
            "reference",
            r"bike.py, line \d+: in the check booked: AttributeError.*Did you mean at\?",
        ),
        ('world.random("slots")', '__import__("random")', "replay gives the same grade", "draw from world.random"),
        (
            'status: str = "free"',
            'status: str = "free"\n    notes: list = __import__("dataclasses").field(default_factory=list)',
            "rows cannot be altered",
            "Slot.notes holds a list",
        ),
        ('"""Service slots:', "# Service slots:", "tools are described", "workshop_list_slots has no docstring"),
        ("story.approval_rule", "story.aproval_rule", "the story builds", "line .*no attribute 'aproval_rule'"),
        ("@lw.record\n", "", "the story builds", "line .*marked @record"),
        ("lambda scene: lw.TimeOfDay(booked_time(scene))", '"moved"', "the story builds", "line .*is no fact"),
        ("story.at(5,", "story.at(15,", "the story builds", r"bike.py, line \d+: day 15 02:00 lies outside the story"),
        (
            'lw.passes(f"{first.id} is booked", scene.wrote(first))',
            "True",
            "reference",
            "in the check booked: is_earliest returned True",
        ),
    ],
)
def test_a_failure_is_explained_in_the_authors_terms(tmp_path, right, wrong, proof, explanation):
    (file,) = write_starter("life", tmp_path / "bike.py")
    assert right in file.read_text()
    file.write_text(file.read_text().replace(right, wrong))
    (found,) = (each for each in validate_task(select_one(str(file)), 0, {}).proofs if each.name == proof)
    assert not found.passed
    assert re.search(explanation, f"{found.detail} {found.advice}", re.DOTALL), found.detail


def test_a_time_without_a_zone_is_the_owners_and_one_cue_is_one_cue():
    owner = lw.Owner(name="A", email="a@post.example", zone="Asia/Tokyo", currency="JPY")
    world = lw.everyday_world(0, "en", owner, starts="3 May 2027 9:00", money=1)
    event = lw.Calendar(world).add_event("Race", datetime.fromisoformat("2027-05-12T10:00"))
    assert [stamp(world.local_now), stamp(event.start)] == ["2027-05-03T09:00+09:00", "2027-05-12T10:00+09:00"]
    assert lw.Topic("race", "the race", "race", "Sunday").cues == ("race",)


def test_a_folder_gives_the_tasks_in_it_and_runs_no_other_program(tmp_path):
    write_starter("intent", tmp_path / "data" / "office")
    write_starter("life", tmp_path / "renamed" / "bike.py")
    (tmp_path / "deploy").mkdir()
    for name in ("deploy/deploy.py", "evaluate.py"):
        (tmp_path / name).write_text("from elsewhere import SMOKE_STORYLINES")
    (tmp_path / "deploy/pipeline.yaml").write_text("stages: [build]")
    assert [each.id for each in select([str(tmp_path)])] == ["intent/my-office", "life/mine/bike"]
