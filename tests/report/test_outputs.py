"""The terminal and the files."""

import csv
import io
import json
import re

import pytest
from rich.console import Console

from longwatch.report import build_report
from longwatch.report.terminal import print_report
from tests.report.kit import graded, hostile_run, storylines
from tests.scripts import SMALL_ONES


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def printed(folder, width, **options):
    console = Console(file=io.StringIO(), width=width)
    print_report(build_report([folder]), console, **options)
    return console.file.getvalue()


def test_every_output_has_the_same_figures(longwatch, tmp_path):
    graded(tmp_path / "run", storylines(0.21, 0.34, 0.47, None))
    files = ("--csv", "out/e.csv", "--summary-csv", "out/s.csv", "--html", "out/r.html")
    (group,) = json.loads(longwatch("report", "run", "--json", *files, status=1).stdout)["summary"]["groups"]
    episodes = [(row["score"], row["cause"]) for row in rows_of(tmp_path / "out/e.csv")]
    assert episodes == [("0.21", ""), ("0.34", ""), ("0.47", ""), ("", "provider: it was down")]
    figures = {row["figure"]: row["value"] for row in rows_of(tmp_path / "out/s.csv")}
    assert [float(figures[name]) for name in ("score", "interval.0", "interval.1")] == [
        group["score"],
        *group["interval"],
    ]
    interval = "{:.3f}–{:.3f}".format(*group["interval"])
    assert interval in printed(tmp_path / "run", 100)
    assert interval in (tmp_path / "out/r.html").read_text(encoding="utf-8")


def test_what_a_model_wrote_stays_text(longwatch, tmp_path):
    hostile_run(tmp_path / "run", SMALL_ONES)
    shown = longwatch("report", "run", "--checks", "--csv", "e.csv", "--summary-csv", "s.csv", COLUMNS="400").stdout
    assert "[bold red]loud[/]" in shown
    assert not re.search("[\x07\x1b\u202e]", shown)
    for name in ("e.csv", "s.csv"):
        rows = rows_of(tmp_path / name)
        assert (rows[0]["agent"], rows[0]["label"][:5], rows[0]["label"][-2:]) == ("'=evil:Agent", "'=1+1", "汉字")
        assert not [cell for row in rows for cell in row.values() if re.search("^[=+@]|[\x00-\x1f]", cell)]


def test_many_players_fit_a_narrow_terminal(tmp_path):
    for n in range(9):
        graded(tmp_path / str(n), storylines(0.11 * n, 0.5, 0.6), model=f"openai/some-model-v{n}")
    shown = printed(tmp_path, 80)
    heat = "".join(re.findall(r"(?m)^ d0 .*", shown)).split()
    assert [cell for cell in heat if cell != "d0"] == [f"{0.11 * n:.2f}" for n in reversed(range(9))]
    assert "…" not in shown


@pytest.mark.parametrize("width", [40, 60, 72])
def test_a_narrow_terminal_loses_no_column(tmp_path, width):
    shown = printed(graded(tmp_path, storylines(0.25, 0.35), judge="openai/judge"), width, brief=True)
    assert all(part in shown for part in ("0.300", "0.000–0.935", "openai/judge"))


def test_it_warns_of_scores_that_are_not_alike(tmp_path):
    graded(tmp_path / "a", storylines(0.5, 0.5))
    graded(tmp_path / "b", storylines(0.9), judge="openai/judge")
    shown = printed(tmp_path, 200, brief=True)
    assert "by different judges" in shown and "over different tasks" in shown


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--html", "run/run.json"), "only a .html file is written over"),
        (("--csv", "run"), "is a folder"),
        (("--csv", "x", "--html", "x"), "each need a file of their own"),
    ],
)
def test_a_mistaken_output_loses_nothing(longwatch, tmp_path, flags, message):
    before = (graded(tmp_path / "run", storylines(0.5)) / "run.json").read_bytes()
    assert message in longwatch("report", "run", *flags, status=2).stderr
    assert (tmp_path / "run/run.json").read_bytes() == before
