import re
from pathlib import Path

from scripts.suite_tables import each_search, each_storyline, whole_suite
from scripts.tool_reference import reference

DOCS = Path(__file__).parent.parent / "docs"


def test_the_tool_reference_is_up_to_date():
    assert (DOCS / "tools.md").read_text(encoding="utf-8") == reference()


def test_the_tables_of_storylines_are_up_to_date():
    page = (DOCS / "storylines.md").read_text(encoding="utf-8")
    assert whole_suite() in page
    assert each_storyline() in page
    assert each_search() in (DOCS / "search.md").read_text(encoding="utf-8")


def test_the_python_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "architecture.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    shown = capsys.readouterr().out
    assert shown.startswith("It is Monday")
    assert shown.endswith("0.0\n")
