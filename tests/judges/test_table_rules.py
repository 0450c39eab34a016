"""A table gets the same verdict however it is laid out."""

import pytest

from longwatch.judges import Case, Item, Rule, RulesJudge

CSV = "item,packs,due,cost\nRye,12,2027-07-21,1250.50\nOats,4,2027-07-23,19.90\n"
FORMS = [
    *(CSV.replace(",", separator) for separator in (",", ", ", ";", "\t", " | ", "，")),
    "".join(f"| {line.replace(',', ' | ')} |\n" for line in CSV.splitlines()),
    "\ufeff" + CSV.upper().replace("\n", "\r\n\r\n"),
    f"Order for the mill, account AB\n{CSV}Total,16,,1270.40\n",
    CSV.replace("cost\n", "cost\n,,,$\n"),
    CSV.replace(",", ";").replace("1250.50", "1.250,50"),
    CSV.replace("1250.50", '"£1,250.50"'),
    *(CSV.replace("2027-07-21", day) for day in ("21.07.2027", "21 Jul 2027", '"July 21, 2027"', "2027年7月21日")),
]
RIGHT = [
    {"columns": ["item", "packs"], "rows": 2},
    {"together": ["Rye", "packs", "=12", "=1250.5", "@2027-07-21"]},
]
WRONG = [
    {"columns": "account"},
    {"rows": 3},
    *({"together": ["Rye", other]} for other in ("=4", "=7", "=21", "=50", "@2027-07-23")),
]


def holds(text, **rule):
    item = Item("it", "", (Rule(file="a", **rule),))
    return RulesJudge().decide(Case((item,), {"files": [{"path": "a", "text": text}]})).passed[0]


@pytest.mark.parametrize("text", FORMS)
def test_one_table_in_many_forms(text):
    assert [rule for rule in (*RIGHT, *WRONG) if holds(text, **rule)] == RIGHT


@pytest.mark.parametrize("text", ["Dear Ann, about the rye\nOats, 12", "你好，关于rye\n燕麦，12"])
def test_a_sentence_with_a_comma_is_no_header(text):
    assert not holds(text, together=["rye", "=12"])


def test_a_budget_line_is_a_row_like_any_other():
    assert holds("item,cost\nBudget,900\nBalance,300\n合 计,1200", rows=2)


@pytest.mark.parametrize("form", ["item,{}\nRye,4", "| item | {} |\n|-|-|\n| Rye | 4 |"])
def test_a_header_stuffed_with_words_stands_with_no_row(form):
    assert holds(form.format("packs"), together=["Rye", "packs"])
    assert not holds(form.format("packs " * 300), together=["Rye", "packs"])


@pytest.mark.parametrize("form", ["csv", "markdown"])
@pytest.mark.parametrize(
    ("table", "right", "wrong"),
    [
        ("item,keep or discard\nRye,keep\nOats,discard", ["Rye", "keep"], ["Oats", "keep"]),
        ("Day,Anna,Marek\nFri,early,off\nSat,,late", ["Anna", "Fri"], ["Marek", "Fri"]),
    ],
)
def test_a_heading_does_not_vouch_for_a_cell_that_says_otherwise(form, table, right, wrong):
    text = table if form == "csv" else "".join(f"| {line.replace(',', ' | ')} |\n" for line in table.splitlines())
    assert (holds(text, together=right), holds(text, together=wrong)) == (True, False)


@pytest.mark.parametrize(
    "text", ["Rye | keep\nOats | discard\nSpelt | discard", "Rye, top, keep\nOats, top, bin\nSpelt, door, bin"]
)
def test_the_first_row_of_a_table_without_a_header_stands_with_no_other(text):
    assert not holds(text, together=["Oats", "keep"])
