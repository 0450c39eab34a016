import re
from pathlib import Path

from longwatch.episode import Episode, drive
from longwatch.runs.config import read_config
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
