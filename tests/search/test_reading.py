import pytest
from hypothesis import given
from hypothesis import strategies as st

from longwatch.tracks.search.graphs import read_triples

ONE = '{"head": "A", "relation": "r", "tail": "B"}'
TWO = '{"head": "C", "relation": "s", "tail": 12}'


@pytest.mark.parametrize(
    "text",
    [
        f"[{ONE}, {TWO}]",
        f"Here you are [1]:\n```json\n[{ONE},\n{TWO},]\n```\nTell me [if, you, like] more.",
        f"```\n[{ONE}]\n```\nAnd the rest:\n```\n[{TWO}]\n```",
        f'{{"triples": [{ONE}, {TWO}], "total": 2}}',
        f"{ONE}\n{TWO}",
        f'[{ONE}, {TWO}, {{"head": "D", "relation": "t", "tail": "12',
        f'[{ONE}, {{"head": "D", "tail": null}}, {TWO}]',
        "[{“head”: “A”, “relation”: “r”, “tail”: “B”}, {“head”：“C”，“relation”：“s”，“tail”：12}]",
        "[{'head': 'A', 'relation': 'r', 'tail': 'B'}, {head: \"C\", relation: \"s\", tail: 12,}]",
        '[{"Subject": "A", "Predicate": "r", "Object": "B", "source": "page"}, {"实体": "C", "属性": "s", "值": "12"}]',
        '[["A", "r", "B"], ["C", "s", 12]]',
        '[{"head": "A\n", "relation": "\tr", "tail": "B"}, ' + TWO + "]",
        "| head | relation | tail |\n|---|---|---|\n| A | r | B |\n| C | s | 12 |",
    ],
)
def test_triples_are_read_however_they_come(text):
    assert read_triples(text) == [("A", "r", "B"), ("C", "s", "12")]


def test_brackets_and_quotation_marks_inside_a_value_are_kept():
    assert read_triples('[{"head": "f{x}", "relation": "is", "tail": "the “best”, [1]"}]') == [
        ("f{x}", "is", "the “best”, [1]")
    ]


def test_a_list_as_the_tail_is_a_triple_for_each_value():
    assert read_triples('[{"head": "A", "relation": "r", "tail": ["B", "C"]}]') == [("A", "r", "B"), ("A", "r", "C")]


@pytest.mark.parametrize(
    "text",
    ["", "I found nothing.", "[]", "[1, 2, 3]", "[" * 50_000, '{"' * 25_000, "|" * 50_000, " " * 50_000],
    ids=lambda text: text[:16],
)
def test_what_holds_no_triple_gives_none(text):
    assert read_triples(text) == []


@given(st.lists(st.sampled_from([*"{}[]\",:'“”\\\n ", "head", "relation", "tail", "1", "\\ud800", ONE])).map("".join))
def test_any_text_gives_only_whole_triples_that_can_be_stored(text):
    assert all(part and part.encode() for triple in read_triples(text) for part in triple)
