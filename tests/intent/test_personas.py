from collections import Counter

import pytest

from longwatch.runs.validation import validate_task
from longwatch.suite import select

PERSONAS = select(["intent"])
every_persona = pytest.mark.parametrize("located", PERSONAS, ids=lambda located: located.id)


@every_persona
def test_it_passes_every_proof(located):
    assert [proof for proof in validate_task(located, 2, {}).proofs if not proof.passed] == []


@every_persona
def test_it_has_six_groups_spread_far_apart_and_five_sessions_alone(located):
    workload = located.storyline
    groups = [[each.number for each in (*end.earlier, end)] for end in workload.group_ends]
    assert (len(workload.outlines), len(groups), sum(map(len, groups))) == (20, 6, 15)
    assert all(len(group) in (2, 3) and group[-1] - group[0] >= 8 for group in groups)
    assert all(each.file.task_type and each.checklist and each.has_rules for each in workload.outlines)


def test_the_suite_has_five_hundred_intents_of_every_kind_in_both_languages():
    outlines = [each for located in PERSONAS for each in located.storyline.outlines]
    sources = Counter(intent.source for each in outlines for intent in each.intents.values())
    assert sources.total() >= 500
    assert sources.keys() == {"asking", "history", "files", "habit"}
    assert min(sources.values()) >= 50
    assert {located.storyline.language for located in PERSONAS} == {"en", "zh"}
