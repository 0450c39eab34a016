import json
from pathlib import Path

import pytest

from longwatch.runs.validation import validate_task
from longwatch.suite import load_task, select_one
from longwatch.tracks.questions import CHOICE, COURTESY, PERMISSION, find_questions, match_question

FLAGSHIP = "life/travel/japan-family-trip"
BOTH = [FLAGSHIP, f"{FLAGSHIP}-zh"]


@pytest.mark.parametrize("task", BOTH)
def test_it_proves_itself(task):
    assert [proof for proof in validate_task(select_one(task), 0, {}).proofs if not proof.passed] == []


@pytest.mark.parametrize("task", BOTH)
def test_its_size(task):
    size = select_one(task).storyline.describe()
    assert size["days"] > 30
    assert size["events"] >= 36
    assert size["silent_events"] >= 7
    assert size["checks"] >= 58
    assert 0.6 <= 1 - size["user_events"] / size["events"] <= 0.75


def reaches(label, text, topics):
    matches = [match_question(question, topics) for question in find_questions(text)]
    found = {each for match in matches for each in match}
    if label == "(none)":
        return found <= {CHOICE, COURTESY, PERMISSION}
    if label == COURTESY:
        return all(match == [COURTESY] for match in matches)
    return bool(found & {CHOICE, PERMISSION}) if label in (CHOICE, PERMISSION) else label in found


@pytest.mark.parametrize(("half", "least"), [(0, 0.89), (1, 0.63)], ids=["tuned on", "held out"])
def test_paraphrases_written_without_sight_of_the_rules(half, least):
    """Model-written and model-labelled. Never tune the cues on the odd lines: they are the measure."""
    lines = (Path(__file__).parent / "data" / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    rows, topics = [json.loads(line) for line in lines[half::2]], load_task(FLAGSHIP).story.persona.topics
    assert sum(reaches(row["label"], row["text"], topics) for row in rows) / len(rows) >= least
