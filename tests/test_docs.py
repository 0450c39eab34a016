import re
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_command

from longwatch import writing
from longwatch.cli import app
from longwatch.episode import Episode, drive
from longwatch.runs.config import read_config
from scripts.doc_examples import PAGES
from scripts.llama_cpp_check.check import ReadingTask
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


def example(page, language="python"):
    (found,) = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    return found


def test_the_python_example_runs(capsys):
    exec(example("architecture.md"), {})
    shown = capsys.readouterr().out
    assert shown.startswith("It is Monday")
    assert shown.endswith("0.0\n")


def test_the_training_example_runs(capsys):
    exec(example("training.md"), {})
    assert capsys.readouterr().out == "0.0\n"


def test_the_agent_example_plays_the_llama_cpp_checks_task():
    exec(example("agents.md"), names := {})
    drive(episode := Episode(ReadingTask()), names["Echo"]())
    assert episode.journal[-2].data["text"].endswith("Read the file rent.md")


def test_the_configuration_example_is_read(tmp_path):
    (path := tmp_path / "run.toml").write_text(example("models.md", "toml"))
    config = read_config(path)
    assert (config.agent.model in config.prices, config.judge[0].temperature) == (True, 0)


def test_the_api_example_runs(capsys):
    exec(example("api.md"), {})
    assert capsys.readouterr().out == "0.0\n"


def test_the_listed_api_is_there_and_holds_all_of_writing():
    rows = re.findall(r"(?m)^\| `(longwatch[\w.]*)` \| (.*?) \|", (DOCS / "api.md").read_text(encoding="utf-8"))
    listed = {(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)}
    assert [each for each in listed if each[1] not in import_module(each[0]).__all__] == []
    assert {name for module, name in listed if module == "longwatch.writing"} == set(writing.__all__)


def test_the_package_example_is_the_examples_own():
    assert example("packages.md", "toml") in (DOCS.parent / "examples/plugin/pyproject.toml").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_and_flags_are_real(page):
    """`make examples` runs the commands that need nothing from outside. This also covers those that do."""
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], file
    for name, rest in re.findall(r"(?m)(?:^|`|\. )longwatch ([a-z]+)((?:[^\n`#]|\n {4})*)", text):
        command = get_command(app).commands[name]
        commands = getattr(command, "commands", {name: command}).values()
        flags = {flag for each in commands for option in each.params for flag in option.opts}
        assert set(re.findall(r"--[a-z-]+", rest)) <= flags, f"longwatch {name}{rest}"
