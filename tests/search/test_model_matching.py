"""What rules leave to a model: how little it is asked, and how far it is believed."""

import json

import pytest

from longwatch.judges import JudgeError, Pairing, choose_judge
from longwatch.tracks.search.graphs import Fact, Graph, Node, Relation, Triple, coverage
from tests.search.kit import BIKES, pair_by, scores, triples
from tests.stub_server import StubServer, http_error, text


def through(judge):
    return lambda pairings: [judge.pair(each).picks for each in pairings]


def recording(asked, picks=lambda pairing, item: []):
    def consult(pairings):
        asked.extend(pairings)
        return [[picks(each, item) for item in each.items] for each in pairings]

    return consult


def test_a_model_aligns_names_and_then_relations_and_is_asked_nothing_twice(tmp_path):
    def fits(item, option):
        return (item.startswith("The Big V") and option.startswith("Varnel")) or (
            "assembled" in item and "maker" in option
        )

    handed_in = triples("The Big V | assembled at | Torvik", "Varnel | price | 12500", "Varnel | warranty | 3 years")
    with StubServer(pair_by(fits)) as server:
        for _ in range(2):
            result = scores(BIKES, handed_in, through(choose_judge("openai/judge", [server.url], tmp_path)))
            assert [each["fact"][1] for each in result["matched"]] == ["price", "maker"]
    items = [[each["text"] for each in json.loads(r["messages"][1]["content"])["items"]] for r in server.requests]
    assert items == [
        ["The Big V (in: The Big V | assembled at | Torvik)"],
        ["Varnel Hauler | assembled at | Torvik Cycles"],
    ]


def test_what_rules_settle_never_reaches_a_model():
    asked = []
    settled = ("Varnel | price | £7", "Varnel | seat kit price | 12500", "Varnel, Oskbek | price | 12500")
    scores(BIKES, [*map(BIKES.spell, BIKES.wanted), *triples(*settled)], recording(asked))
    assert asked == []


def test_a_model_cannot_credit_a_fact_between_other_ends():
    def swapped(pairing, item):
        return [at for at, option in enumerate(pairing.options) if option[-5:] != item[-5:]]

    handed_in = triples("Varnel | comes from | Torvik", "Varnel | sets you back | 12500")
    assert scores(BIKES, handed_in, recording([], swapped))["matched"] == []


def chains(size):
    """A graph in which rules can settle nothing of what is handed in."""
    nodes = {f"{end}{n}": Node(f"{end}{n}", (f"{end} w{n}",)) for n in range(size) for end in ("from", "to")}
    facts = tuple(Fact(f"from{n}", "r", f"to{n}") for n in range(size))
    handed_in = [Triple(f"起点 w{n}", "通往", f"终点 w{n}") for n in range(size)]
    return Graph(nodes, {"r": Relation("r", ("leads",))}, facts), handed_in


def work_for(size):
    def by_number(pairing, item):
        name = item.split(" (in")[0].replace("起点", "from").replace("终点", "to").replace("通往", "leads")
        return [pairing.options.index(name)] if name in pairing.options else []

    asked = []
    assert scores(*chains(size), recording(asked, by_number))["triple_f1"] == 1
    return len(asked), sum(len(text) for each in asked for text in (*each.items, *each.options))


def test_300_triples_cost_at_most_10_calls_and_ten_times_as_many_about_ten_times_the_work():
    (calls, characters), (more_calls, more_characters) = work_for(300), work_for(3_000)
    assert calls <= 10
    assert more_calls <= 10 * calls
    assert more_characters <= 11 * characters


def test_the_published_metric_sends_five_near_equal_batches_with_every_prediction():
    graph, handed_in = chains(298)
    asked = []
    result = coverage(graph, handed_in[:4], recording(asked, lambda _, item: [0, 2] if " w7 " in item else []))
    assert [(len(each.items), len(each.options)) for each in asked] == [(60, 4)] * 3 + [(59, 4)] * 2
    assert (result["triple_precision"], result["triple_recall"]) == (0.5, round(1 / 298, 4))


PAIRING = Pairing("names", ("a", "b", "c"), ("c", "x", "a", "y"))


@pytest.mark.parametrize("options", [[1], ["x9"], "x1", None, [["x1"]]])
def test_an_answer_that_names_no_real_option_is_refused(options):
    answer = json.dumps({"verdicts": [{"item": item, "options": options} for item in (1, 2, 3)]})
    with StubServer(lambda request: text(answer)) as server, pytest.raises(JudgeError, match="labels from x1 to x4"):
        choose_judge("openai/judge", [server.url]).pair(PAIRING)


def test_what_overflows_a_judge_is_asked_in_parts():
    def answer(request):
        data = json.loads(request["messages"][1]["content"])
        if len(data["items"]) + len(data["options"]) > 3:
            return http_error(400, "too long", code="context_length_exceeded")
        return pair_by(str.__eq__)(request)

    with StubServer(answer) as server:
        assert choose_judge("openai/judge", [server.url]).pair(PAIRING).picks == [[2], [], [0]]


def test_a_panel_picks_by_majority():
    def answer(request):
        return pair_by(lambda item, option: option == ("x" if request["model"] == "odd" else item))(request)

    with StubServer(answer) as server:
        picked = choose_judge("openai/one,openai/odd,openai/two", [server.url]).pair(PAIRING)
    assert (picked.picks, picked.split) == ([[2], [], [0]], 3)
