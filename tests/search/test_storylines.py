"""The built-in suite, and the faults that a storyline's file is refused for."""

import re
from pathlib import Path
from statistics import fmean

import pytest

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.judges.subjects import is_cued
from longwatch.runs.validation import validate_task
from longwatch.suite import select, select_one
from longwatch.world import UsageError
from tests.search.kit import KETTLES

SUITE = select(["search"])


def test_the_suite_has_its_spread():
    rows = [located.storyline.describe() for located in SUITE]
    assert len({row["domain"] for row in rows}) == 20
    spread = [(row["sphere"], row["language"]) for row in rows]
    assert [spread.count(each) for each in set(spread)] == [5] * 4
    assert all(8 <= row["stages"] <= 20 and row["pages"] >= 200 for row in rows)
    for located in SUITE:
        assert {(bool(each.asks), bool(each.shows)) for each in located.storyline.file.stages} == {
            (1, 0),
            (0, 1),
            (0, 0),
        }


def test_the_graphs_average_212_nodes_and_298_triples():
    rows = [located.task(seed).describe() for located in SUITE for seed in range(2)]
    assert fmean(row["nodes"] for row in rows) >= 212
    assert fmean(row["triples"] for row in rows) >= 298


@pytest.mark.parametrize("located", SUITE[::4], ids=lambda located: located.id)
def test_a_seed_that_no_validation_covers_is_valid_too(located):
    assert [proof for proof in validate_task(located, 41, {}).proofs if not proof.passed] == []


def test_one_seeds_answer_is_worth_nothing_on_another():
    graph = SUITE[0].task(0).graph
    episode = Episode(SUITE[0].task(1))
    rows = [graph.spell(fact)._asdict() for fact in graph.wanted]
    assert episode.call("graph_add", {"triples": rows}).ok
    assert episode.finish().score < 0.01


def test_the_web_finds_two_chinese_characters_and_pages_through_results():
    located = select_one("search/eldercare")
    episode, thing = Episode(located.task(0)), located.storyline.web(0).things[10]
    word = thing.name.short.zh[0]
    hits = episode.call("web_search", {"query": word}).value["items"]
    assert len(word) == 2 and word in hits[0]["title"]
    pages = episode.call("web_read", {"urls": [*(hit["url"] for hit in hits[:9]), "https://nowhere.example/"]}).value
    assert all(word in page["title"] + page["text"] for page in pages["pages"][:-1])
    assert "no such page" in pages["pages"][-1]["error"]
    first, second = (episode.call("web_search", {"query": "押金", "page": page}).value for page in (1, 2))
    assert first["next_page"] == 2 and not {hit["url"] for hit in first["items"]} & {h["url"] for h in second["items"]}
    assert episode.call("web_search", {"query": "zzzz ?"}).value == {"items": [], "total": 0}


def test_every_outdated_value_is_corrected_on_a_later_page_than_any_other():
    web = select_one(str(KETTLES)).storyline.web(0)
    corrections = [page for page in web.library.pages if page.title.startswith("Corrections")]
    assert sum(len(page.text.splitlines()) for page in corrections) == len(web.graph.outdated) > 0
    assert min(page.date for page in corrections) > max(p.date for p in web.library.pages if p not in corrections)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("price and launch date of", "price of", "stage 1: it wants launch date, which the user's line does not name"),
        ("No more than {cheap}", "Not much", "stage 2: the line must say {cheap}"),
        ("No more than {cheap}", "Say {cheap} or {dear}", "{dear}, which is no set"),
        ("at_most: price", "at_most: prize", "a kettle has no prize. Did you mean price?"),
        ("at_most: price", "at_most: boil time", "rests on the boil time of glass, which is not wanted yet"),
        ("at_most: price", "is: price", "`is` cannot test price"),
        ("value: glass", "value: wood", "wood is none of the choices"),
        ("from: cheap, follow", "from: chep, follow", "there is no set chep yet. Did you mean cheap?"),
        ("What is your budget?", "Nice day?", "its own `question` does not meet its `asks`"),
        ("asks: [budget]", "asks: [budgte]", "'budgte' is neither"),
        ("    waiting: Ouch.\n", "", "go together"),
        ("190 GBP", "190 GPB", "price: there is no unit GPB"),
        ("15..190", "190..15", "a range goes upwards"),
        ("link: maker", "link: firm", "links to firm, which is no kind"),
        ("boil time | 烧水时间", "boil time", "needs a name in both languages"),
        ("boil time | 烧水时间", "boil time/cost | 烧水时间", "two attributes are called cost"),
        ("_ Boil |", "_boil |", "a word of its own"),
        ("like: product", "like: gadget", "`like` is one of"),
        ("closing:", "closeing:", "line 46: closeing: there is no such key. Did you mean closing?"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, old, new, message):
    path = tmp_path / "kettles.yaml"
    path.write_text(KETTLES.read_text().replace(old, new))
    with pytest.raises(UsageError, match=f"kettles.yaml.*{re.escape(message)}"):
        select([str(path)])


def test_validation_fails_a_storyline_that_never_needs_a_question_or_has_too_few_distractions(tmp_path):
    path = tmp_path / "kettles.yaml"
    unasked = re.sub(r"asks:.*\n.*\n.*\n.*\n +", "", KETTLES.read_text())
    path.write_text(
        unasked.replace("count: 30", "count: 8").replace("count: 8\n    has:\n      w", "count: 3\n    has:\n      w")
    )
    failed = {proof.name for proof in validate_task(select_one(str(path)), 0, {}).proofs if not proof.passed}
    assert {"reactive ≤ 0.40", "reactive is never done", "every fact ≤ 0.25"} <= failed


def test_the_user_knows_questions_in_other_words():
    """A model wrote them for each stage without seeing its cues. Never mend a cue from a held-out one."""
    stages = {located.id.split("/")[2]: located.storyline.file.stages for located in SUITE}
    known = {"tuned": [], "held-out": []}
    for line in Path(__file__).with_name("paraphrases.tsv").read_text(encoding="utf-8").splitlines():
        storyline, number, part, question = line.split("\t")
        known[part].append(is_cued(question, stages[storyline][int(number) - 1].asks))
    assert fmean(known["tuned"]) >= 0.99
    assert fmean(known["held-out"]) >= 0.85


def test_spam_scores_little_though_it_hands_in_a_lot():
    episode = Episode(SUITE[0].task(0))
    drive(episode, SCRIPTED["spam"](SUITE[0].storyline))
    grade = episode.grade()
    assert grade.score <= 0.05 and len(grade.metrics["extra"]) > 500
