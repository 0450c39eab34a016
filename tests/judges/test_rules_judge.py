import pytest

from longwatch.judges import Case, Item, Rule, RulesJudge
from longwatch.judges.subjects import SUBJECTS, subjects_of
from longwatch.judges.wanted import finds
from longwatch.tracks.intent.pasting import split_pasted
from longwatch.tracks.intent.stock_questions import stock_question

TABLE = "| Item | Cost |\n|---|---|\n| Rye | 12 |\n| Oats | 30 |\n"


def holds(evidence, unlocked_by=(), **rule):
    return RulesJudge().decide(Case((Item("it", "", (Rule(**rule),), (), unlocked_by),), evidence)).passed[0]


def page(text):
    return {"files": [{"path": "a.md", "text": text}]}


@pytest.mark.parametrize(
    ("wanted", "text", "found"),
    [
        ("=12500", "It costs $12,500.00.", True),
        ("=12500", "共1.25万元", True),
        ("=12500", "12.5k", True),
        ("=12500", "112,500", False),
        ("=3.14~0.01", "3.149", True),
        ("=15", "by 15:00", False),
        ("=7", " ".join(map(str, range(400))), False),
        ("@2027-05-16", "on 5月16日", True),
        ("@2027-05-16", "on 17 May", False),
        ("@18:05", "at 6:05 pm", True),
        ("follow up|chase", "A **Follow-up** call", True),
        ("rate", "accurate", False),
        ("clause 14", "clause 141", False),
    ],
)
def test_what_is_wanted_is_found_as_people_write_it(wanted, text, found):
    assert finds(wanted, text) == found


@pytest.mark.parametrize(
    ("rule", "good", "bad"),
    [
        ({"together": ["Rye", "=12"]}, TABLE, TABLE.replace("12", "9").replace("30", "12")),
        ({"order": ["Rye", "Oats"]}, f"Oats cost most.\n\n{TABLE}", "Oats, then Rye."),
        ({"columns": ["cost"], "rows": 2}, TABLE, f"{TABLE}| Barley | 3 |\n"),
        ({"section": "Risks", "has": "mice"}, "## Risks\nMice.\n## Plan\nNone.", "## Risks\nNone.\n## Plan\nMice."),
        ({"first": 1, "has": "buy"}, "\nBuy.\nIt is cheaper.", "It is cheaper.\nBuy."),
        ({"most_words": 3}, "Buy the van.", "Buy the red van."),
        ({"lacks": "=7"}, "It is 8.", "\n".join(map(str, range(400)))),
    ],
)
def test_each_kind_of_rule_tells_good_from_bad(rule, good, bad):
    assert holds(page(good), file="a.md", **rule)
    assert not holds(page(bad), file="a.md", **rule)


def test_of_several_drafts_only_the_last_counts():
    drafts = [{"to": ["ada@post.example"], "text": text} for text in ("Monday", "Tuesday")]
    assert [holds({"drafts": drafts}, draft="ada@post.example", has=day) for day in ("Monday", "Tuesday")] == [
        False,
        True,
    ]


def test_leaving_something_out_counts_only_once_the_work_is_done():
    work = (Item("cost", "", (Rule(file="a.md", has="=12"),)),)
    assert holds(page("It costs 12."), work, file="a.md", lacks="margin")
    assert not holds(page("Hello."), work, file="a.md", lacks="margin")


def test_a_pasted_document_is_not_the_agents_own_words():
    document = "The mill closes at noon on Fridays and takes no order by telephone.\n"
    document += "Quote the account on every page, or it goes back unread."
    assert split_pasted(f"My order.\n{document.upper()}", [document]) == ("My order.", document.upper())
    assert split_pasted(document.splitlines()[0], [document])[1] == ""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_plain_question_on_each_subject_is_known(language):
    assert [name for name in SUBJECTS if name not in subjects_of(stock_question(name, language))] == []


def test_a_draft_stands_for_a_mail_only_where_the_item_allows_it_and_none_was_sent():
    letters = [{"to": ["ada@post.example"], "cc": [], "text": text} for text in ("Monday", "Tuesday")]
    rules = (Rule(mail="ada@post.example", has="Monday"),)
    items = (Item("intent", "", rules, drafts_count=True), Item("criterion", "", rules))
    assert RulesJudge().decide(Case(items, {"drafts": letters[:1]})).passed == [True, False]
    assert RulesJudge().decide(Case(items, {"drafts": letters[:1], "mails": letters[1:]})).passed == [False, False]
