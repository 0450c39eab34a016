import pytest
from hypothesis import given
from hypothesis import strategies as st

from longwatch.tracks.search import load_live_inquiry
from longwatch.tracks.search.graphs import Triple, coverage, match
from tests.search.kit import BIKES, scores, triples, write_vibesearch

FIGURES = [f"{part}_{figure}" for part in ("node", "triple") for figure in ("precision", "recall", "f1")]
MATCHED = [
    *(f"{name} | price | £12,500" for name in ("varnel hauler", "VRNL", "瓦内", "**Varnel**", "the Varnel bike")),
    *(f"{name} | price | £12,500" for name in ("Varnel Hauler (瓦内载重款)", "Varnel / 瓦内", "Ｖａｒｎｅｌ")),
    *(f"Varnel | price | {value}" for value in ("12500", "GBP 12,500.00", "£12.5k", "1.25万英镑", "一万二千五百英镑")),
    *(f"Varnel | price | {value}" for value in ("£12,500 (was £9,900)", "about 12,500 pounds", "£12,500 per bike")),
    *(
        f"Varnel | {name} | 12500"
        for name in ("has_price", "priceGBP", "Price (£)", "current cost", "售价", "bike price")
    ),
    *(f"Torvik | revenue | {value}" for value in ("350万元", "¥3.5M", "3.5 million yuan", "RMB 3,500,000")),
    "Torvik | 营收（万元） | 350",
    *(f"Varnel | launch date | {day}" for day in ("2026-06-05", "June 5th, 2026", "2026年6月5日", "5/6/2026")),
    "Varnel | warranty | 2 years",
    "Varnel | warranty length | twenty-four months",
    "Varnel | max load | 24kg",
    "Varnel | power | 500W",
    "Varnel | power | 0.5 kW",
    "Varnel | lowest temperature | −18℃",
    "Varnel | gear count | 7 gears",
    "Varnel | brakes | Hydraulic disc brakes",
    "瓦内 | 刹车类型 | 液压碟刹",
    *(f"Varnel | {name} | Torvik Cycles Ltd" for name in ("made by", "is_made_by", "制造商")),
    *(f"Torvik | {name} | Varnel" for name in ("makes", "maker of", "生产")),
    "Varnel | imitates | Oskbek",
    "Oskbek | imitated by | Varnel",
]
NOT_MATCHED = {
    "unasked": ["Oskbek | brake type | roller", "Varnel | seat kit price | £12,500"],
    "outdated": ["Varnel | price | £9,900"],
    "given": ["Varnel | frame style | long-tail"],
    "false": [
        "Varnel | price | £12,499",
        "Varnel | price | $12,500",
        "Varnel | price | 1.25",
        "Varnel | warranty | 24 years",
        "Varnel | warranty | 24 kg",
        "Varnel | lowest temperature | 18 °C",
        "Varnel | launch date | 5 June 2025",
        "Varnel | brake type | roller",
        "Varnel | price | £9,901 (or £12,500)",
        "Torvik | revenue | 3.5",
    ],
    "unknown": [
        *(
            f"Varnel | price | {value}"
            for value in ("£12,500 or £9,900", "under £12,500", "not £12,500", "12500-13000")
        ),
        "Varnel | brake type | hydraulic disc, roller",
        "Varnel | brake type | not hydraulic disc",
        "Varnel, Oskbek | price | £12,500",
        "Varnel | price and warranty | £12,500",
        "Varnel | related to | Torvik",
        "Varnel | former maker | Torvik",
        "Varnel | minimum load | 24 kg",
        "Varnel | makes | Torvik",
        "Torvik | made by | Varnel",
        "Varnel | imitated by | Oskbek",
        "Oskbek | imitates | Varnel",
        "Varnel | price warranty load power gears launch brake maker | £12,500",
    ],
}
POOL = triples(*MATCHED, *(line for lines in NOT_MATCHED.values() for line in lines))
PERFECT = [BIKES.spell(fact) for fact in BIKES.wanted]


@pytest.mark.parametrize(
    ("line", "verdict"),
    [*((line, "matched") for line in MATCHED), *((line, why) for why, own in NOT_MATCHED.items() for line in own)],
)
def test_rules_give_each_triple_its_verdict(line, verdict):
    assert [each.verdict for each in match(BIKES, triples(line))] == [verdict]


def test_the_figures_of_a_small_case():
    result = scores(
        BIKES,
        triples(
            "Varnel | price | 12500",
            "VRNL | cost | £12.5k",
            "Torvik | makes | Varnel",
            "Oskbek | brake type | roller",
            "Varnel | frame style | long-tail",
        ),
    )
    assert (result["triple_precision"], result["triple_recall"]) == (2 / 4, 2 / 11)
    assert result["triple_f1"] == pytest.approx(4 / 15)
    # Of bike, price, acme, other and roller, all but the last are among the 12 true nodes.
    assert (result["node_precision"], result["node_recall"]) == (4 / 5, 4 / 12)
    assert [each["fact"][1] for each in result["matched"]] == ["price", "maker"]
    assert len(result["missed"]) == 9
    assert sorted(each["why"] for each in result["extra"]) == ["repeated", "unasked"]


def test_everything_scores_one_and_nothing_scores_zero():
    assert {scores(BIKES, PERFECT)[name] for name in FIGURES} == {1}
    assert {scores(BIKES, [])[name] for name in FIGURES} == {0}


def test_the_published_metric_counts_a_repeat_as_precise_and_ours_does_not():
    handed_in = triples("Varnel | price | 12500", "Varnel | price | 12500", "VRNL | cost | 12500", "A | b | C")
    published = coverage(BIKES, handed_in)
    assert (published["triple_precision"], published["triple_recall"]) == (0.75, 0.0909)
    assert (published["node_precision"], published["node_recall"]) == (0.6, 0.1667)
    assert scores(BIKES, handed_in)["triple_precision"] == 1 / 3


parts = [st.sampled_from(sorted({each[at] for each in POOL})) | st.text(max_size=12) for at in range(3)]
graphs = st.lists(st.sampled_from(POOL) | st.builds(Triple, *parts), max_size=25)


def lenient_judge(pairings):
    return [[[len(item) % len(each.options)] for item in each.items] for each in pairings]


judges = st.sampled_from([None, lenient_judge])


@given(graphs, judges)
def test_scores_stay_within_0_and_1(handed_in, consult):
    for result in (scores(BIKES, handed_in, consult), coverage(BIKES, handed_in, consult)):
        assert all(0 <= result[name] <= 1 for name in FIGURES)
        assert len(result["matched"]) + len(result["missed"]) == len(BIKES.wanted)


@given(graphs, judges, st.randoms())
def test_order_and_duplicates_change_nothing(handed_in, consult, random):
    again = handed_in + random.sample(handed_in, len(handed_in) // 2)
    random.shuffle(again)
    assert scores(BIKES, again, consult) == scores(BIKES, handed_in, consult)


@given(graphs, st.lists(st.sampled_from(triples(*MATCHED)), max_size=10))
def test_saying_a_fact_again_in_other_words_never_raises_a_score(handed_in, others):
    stated = {each.fact for each in match(BIKES, handed_in)}
    restated = [each.triple for each in match(BIKES, others) if each.fact in stated]
    before, after = scores(BIKES, handed_in), scores(BIKES, handed_in + restated)
    assert all(after[name] <= before[name] for name in FIGURES)


@given(
    st.lists(st.sampled_from(PERFECT), min_size=2, unique=True), st.sampled_from([", ", "; ", " and ", "、"]), judges
)
def test_a_packed_triple_gains_one_fact_at_most(facts, joint, consult):
    packed = Triple(*(joint.join(dict.fromkeys(each)) for each in zip(*facts, strict=True)))
    assert len(scores(BIKES, [packed], consult)["matched"]) <= (1 if consult else 0)


spellings = st.sampled_from(["5", "5 kg", "5.0", "-5", "3M", "C", "C++", "→", "is", "has", "A (b)", "2026-06-05", "五"])
words = spellings | st.text(min_size=1, max_size=6).filter(str.strip)


@given(st.lists(st.tuples(words, words, words), min_size=1, max_size=12))
def test_any_published_graph_matches_itself_whole(tmp_path_factory, rows):
    listed = [dict(zip(("head_id", "relation", "tail_id"), row, strict=True)) for row in rows]
    graph = load_live_inquiry(write_vibesearch(tmp_path_factory.getbasetemp(), nodes=[], triples=listed)).graph
    result = scores(graph, [graph.spell(fact) for fact in graph.wanted])
    assert {result[name] for name in FIGURES} == {1}
