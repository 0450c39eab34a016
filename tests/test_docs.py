import re
from pathlib import Path

from scripts.tool_reference import reference

DOCS = Path(__file__).parent.parent / "docs"


def test_the_tool_reference_is_up_to_date():
    assert (DOCS / "tools.md").read_text(encoding="utf-8") == reference()


def test_the_python_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "architecture.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    shown = capsys.readouterr().out
    assert shown.startswith("It is Monday")
    assert shown.endswith("0.0\n")
