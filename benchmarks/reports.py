"""How quick a report of 600 episodes is: to make, and to use in Chromium."""

import json
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from longwatch.report import build_report
from longwatch.report.page.viewer import Viewer
from longwatch.serve.listening import Listener

from .processes import measure
from .verdicts import RATES, played

_PLAYERS = ((RATES[0], 5), (RATES[1], 4), (RATES[2], 4))
"""Slip rates, and attempts of each of the 46 storylines."""


def reports(repeats: int) -> Iterator[Sequence[str]]:
    def timed(work: Callable[[], object]) -> str:
        spans = []
        for _ in range(repeats):
            began = time.perf_counter()
            work()
            spans.append(time.perf_counter() - began)
        return f"{median(spans):.2f} s"

    with TemporaryDirectory() as name:
        folder, file = Path(name), Path(name, "report.html")
        count = sum(len(played(folder / str(rate), [], rate, attempts)) for rate, attempts in _PLAYERS)
        command = [sys.executable, "-m", "longwatch", "report", folder]
        yield f"{count} episodes", "measured"
        yield "`report`", timed(lambda: measure(command))
        yield "`report --html`", timed(lambda: measure([*command, "--html", file]))
        left_out = json.loads(
            "{" + file.read_text(encoding="utf-8").partition('"leftOut":{')[2].partition("}")[0] + "}"
        )
        held = f"the checks of {count - left_out['grades']} and the timelines of {count - left_out['transcripts']}"
        yield "its file", f"{file.stat().st_size / 1e6:.1f} MB, with {held}"
        if chromium := shutil.which("chromium"):
            listener = Listener()
            with listener.serving(Viewer(lambda: build_report([folder])).app()):
                for source, url in (("the file", file.as_uri()), ("`view`", f"{listener.url}/")):
                    yield from _in_browser(chromium, source, url, timed)


def _in_browser(
    chromium: str, source: str, url: str, timed: Callable[[Callable[[], object]], str]
) -> Iterator[Sequence[str]]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()

        def show(address: str, selector: str) -> None:
            page.goto(address)
            page.wait_for_selector(selector)

        def load() -> None:
            page.goto("about:blank")
            show(url, ".chart svg")

        def open_episode() -> None:
            show(f"{url}#/episodes?q=japan-family-trip&only=held", "td.task")
            page.locator("td.task a").first.click()
            page.wait_for_selector(".moment")

        yield f"loading {source}", timed(load)
        yield "  then filtering, and opening a flagship episode", timed(open_episode)
