"""The page, in headless Chromium."""

import re
import shutil
from pathlib import Path

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

from longwatch.report import build_report
from longwatch.report.page import single_file
from longwatch.report.page.viewer import Viewer
from longwatch.runs.settings import Settings
from longwatch.serve.listening import Listener
from tests.report.kit import HOSTILE, graded, hostile_run, intent, stored, storylines
from tests.runs.kit import started, until
from tests.scripts import BAKER, FLAGSHIP, KETTLES, LOCKSMITH, SMALL_ONES, played

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
OLD_RUNS = Path(__file__).parent.parent / "fixtures" / "stored"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser):
    """Whatever the test does, the console stays empty and nothing is asked of another host."""
    opened, complaints = browser.new_page(viewport={"width": 1280, "height": 800}), []
    opened.on("console", lambda message: complaints.append(message.text))
    opened.on("pageerror", lambda error: complaints.append(error.stack))
    opened.on(
        "request", lambda each: re.match("file:|blob:|data:|http://127.0.0.1", each.url) or complaints.append(each.url)
    )
    yield opened
    opened.close()
    assert complaints == []


class Made:
    def __init__(self, folder, **options):
        self.folder, self.report = folder, build_report([folder])
        self.file = folder / "report.html"
        self.file.write_bytes(single_file(self.report, **options))
        self.url = self.file.as_uri()

    def episode(self, agent, task):
        return next(each for each in self.report["episodes"] if each["agent"] == agent and each["task"].endswith(task))

    def link(self, agent, task):
        return f"{self.url}#/episode/{self.episode(agent, task)['id']}"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    reactive = [played(each, "reactive") for each in (FLAGSHIP, f"{FLAGSHIP}-zh", *SMALL_ONES)]
    stored(folder / "reactive", Settings("reactive"), reactive)
    stored(folder / "reference", Settings("reference"), [played(each) for each in (FLAGSHIP, *SMALL_ONES)])
    hostile_run(folder / "hostile", SMALL_ONES)
    graded(folder / "down", storylines(None))
    return Made(folder)


def test_the_overview_shows_the_reports_figures(page, made):
    page.goto(made.url)
    groups = [each for each in made.report["summary"]["groups"] if each["track"] == "life"]
    expect(page.locator(".leaderboard strong")).to_have_text([f"{each['score']:.3f}" for each in groups[:3]] + ["–"])
    expect(page.locator(".leaderboard .whisker")).to_have_count(2)
    expect(page.get_by_text("1 of 1 unscored")).to_be_visible()
    expect(page.locator(".chart .curve")).to_have_count(3)
    page.get_by_label("Show reference (scripted) below").uncheck()
    page.reload()
    expect(page.locator(".chart .curve")).to_have_count(2)
    cell = page.locator("[data-sheet=domains] tr", has_text="travel").locator("a").first
    expect(cell).to_have_text(f"{groups[1]['by_domain']['travel']['mean']:.2f}")
    cell.click()
    expect(page.locator("td.task")).to_have_text([FLAGSHIP, f"{FLAGSHIP}-zh"])


def test_proc_is_drawn_against_comp(page, made):
    page.goto(f"{made.url}#/intent")
    expect(page.locator(".leaderboard li", has_text="reactive").locator(".measure")).to_contain_text(
        ["Proc0.0", "Comp1.000"]
    )
    points = page.locator(".card", has_text="Proc against Comp").locator(".point")
    reactive, reference = (points.filter(has_text=name).bounding_box() for name in ("reactive", "reference"))
    assert reactive["y"] == reference["y"] and reactive["x"] + 200 < reference["x"]


def test_proc_is_drawn_against_comp_by_task_type(page, tmp_path):
    grade = intent(("mail", ["completed", "provided"], 1.0), ("sums", ["inferred"], 0.25))
    page.goto(Made(graded(tmp_path, {"intent/baker": [grade]})).url)
    points = page.locator(".faint-points .point")
    expect(points).to_have_text(["m: mail, Proc 0.50, Comp 1.00", "m: sums, Proc 1.00, Comp 0.25"])
    page.locator("select").select_option("sums")
    expect(points).to_have_text(["m: sums, Proc 1.00, Comp 0.25"])


def test_the_timeline_shows_how_long_the_agent_did_not_know(page, made):
    page.goto(made.link("reactive", FLAGSHIP))
    metrics = made.episode("reactive", FLAGSHIP)["metrics"]
    changes = [each for each in metrics["silent_changes"] if each["happened"] and each["needs_action"]]
    late = max(changes, key=lambda each: each["hours_to_notice"] or 0)
    never = [each for each in changes if each["hours_to_notice"] is each["hours_to_act"] is None]
    expect(page.locator(".changes .span.never")).to_have_count(len(never))
    lane = page.locator(".lane", has_text=late["description"])
    share = lane.locator(".unknown").bounding_box()["width"] / lane.locator(".course").bounding_box()["width"]
    assert share == pytest.approx(late["hours_to_notice"] / 24 / metrics["days"], abs=0.01)
    lane.get_by_role("link").click()
    expect(page.locator(".moment.silent.lit", has_text=late["description"])).to_be_in_viewport()
    railed = page.locator(".moment", has=page.locator(".rails").get_by_title(late["description"]))
    expect(railed.first).to_contain_text("Changed silently")
    expect(railed.last.locator("xpath=following-sibling::li[1]")).to_contain_text("Found out after")
    expect(page.locator(".moment.turn, .moment.quiet")).to_have_count(metrics["turns"])


def test_a_failed_check_explains_itself_and_jumps_to_its_moment(page, made):
    checks = made.episode("reactive", FLAGSHIP)["checks"]
    journal = played(FLAGSHIP, "reactive").journal
    failed = [each for each in checks if not each["passed"]]
    told = next(each for each in failed if each["expected"])
    page.goto(made.link("reactive", FLAGSHIP))
    expect(page.locator(".panel .check.failed")).to_have_count(len(failed))
    for part in ("sentence", "expected", "found"):
        expect(page.locator(f"[data-check='{told['id']}']")).to_contain_text(told[part])
    on_a_call = next(each for each in failed if [journal[seq].kind for seq in each["evidence"]] == ["call"])
    page.locator(f"[data-check='{on_a_call['id']}'] a").click()
    for _ in ("by the click", "by its link"):
        expect(page.locator(".spotlight")).to_contain_text(on_a_call["sentence"])
        expect(page.locator(".call.lit summary")).to_contain_text(journal[on_a_call["evidence"][0]].data["tool"])
        expect(page.locator(".call.lit summary")).to_be_in_viewport()
        page.reload()


def test_each_intent_leads_to_the_turn_that_settled_it(page, made):
    page.goto(made.link("reactive", "baker"))
    intents = made.episode("reactive", "baker")["metrics"]["sessions"][-1]["intents"]
    expect(page.locator(".tiles div")).to_contain_text(["Comp1.000", "Proc0.0"])
    page.locator(".session summary").last.click()
    expect(page.locator(".session[open] .intent")).to_have_count(len(intents))
    last = max(intents, key=lambda each: each["turn"])
    page.locator(".intent", has_text=last["sentence"]).get_by_text(f"after turn {last['turn']}").click()
    expect(page.locator(".moment.lit")).to_contain_text(f"Agent, turn {last['turn']}")
    expect(page.locator(".moment.lit + .mark")).to_contain_text(last["sentence"])


def test_a_graph_is_matched_missed_and_extra(page, made):
    for agent in ("reference", "=evil:Agent"):
        metrics = made.episode(agent, "kettles")["metrics"]
        page.goto(made.link(agent, "kettles"))
        for outcome in ("matched", "missed", "extra"):
            page.get_by_role("button", name=f"{len(metrics[outcome])} {outcome}").click()
            expect(page.locator(".triples tbody .chip")).to_have_text([outcome] * len(metrics[outcome]))
    expect(page.locator(".triples")).to_contain_text("<img src=x")


def test_it_can_be_used_by_keyboard(page, made):
    page.goto(made.url)
    page.keyboard.press("/")
    expect(page.get_by_label("Find")).to_be_focused()
    page.keyboard.type("reactive trip-zh")
    expect(page.get_by_role("status")).to_have_text("1 of 13 episodes")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".moment.user [lang=zh]").first).to_contain_text("我总算要带爸妈去日本了")
    sentences = page.locator(".panel .check.failed .sentence").all_text_contents()
    for key, at in (("j", 0), ("j", 1), ("k", 0)):
        page.keyboard.press(key)
        expect(page.locator(".spotlight .sentence")).to_have_text(sentences[at])
    page.go_back()
    expect(page.get_by_label("Find")).to_have_value("reactive trip-zh")
    page.keyboard.press("2")
    expect(page.locator("h1")).to_contain_text("Intent")


def test_filters_and_sorting(page, made):
    page.goto(f"{made.url}#/episodes?track=life&sort=-score")
    expect(page.locator("td.score").first).to_have_text("1.000")
    page.get_by_label("Only").select_option("unscored")
    page.locator("td.task a").click()
    expect(page.locator(".banner")).to_contain_text("provider: it was down")
    page.goto(f"{made.url}#/episode/__proto__")
    expect(page.locator("h1")).to_have_text("No such episode")


def test_light_and_dark(page, made):
    def brightness():
        return int(re.search(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    page.goto(made.url)
    assert brightness() > 200
    page.emulate_media(color_scheme="dark")
    assert brightness() < 50
    page.keyboard.press("t")
    page.reload()
    assert brightness() > 200


def every_view(page, made):
    episodes = [each for each in made.report["episodes"] if each["agent"] != "reference"]
    views = {name: name.title() for name in ("life", "intent", "search", "episodes")}
    for path, heading in (views | {f"episode/{each['id']}": each["task"] for each in episodes}).items():
        page.goto("about:blank")
        page.goto(f"{made.url}#/{path}")
        expect(page.locator("h1")).to_contain_text(heading)
        yield path


def test_hostile_text_stays_text_and_nothing_outgrows_a_phone(page, made):
    page.set_viewport_size({"width": 360, "height": 740})
    for path in every_view(page, made):
        for _ in ("calls", "each call"):
            page.evaluate("[...document.querySelectorAll('details')].slice(0, 30).forEach((each) => each.reveal())")
        assert page.evaluate("[window.owned, document.querySelectorAll('img, [href^=javascript]').length]") == [None, 0]
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    page.goto(made.link("=evil:Agent", "locksmith"))
    expect(page.locator("h1")).to_contain_text("locksmith")
    assert page.locator(".moment.turn .prose").first.text_content().startswith(HOSTILE)
    assert "a private thought" not in page.content()
    assert str(made.folder) not in made.file.read_text(encoding="utf-8")


def test_runs_that_earlier_versions_stored_open(page, tmp_path):
    old = Made(shutil.copytree(OLD_RUNS, tmp_path / "old"))
    for path in every_view(page, old):
        if path.startswith("episode/"):
            expect(page.locator(".moment.turn").first).to_be_visible()
            page.keyboard.press("j")


def test_a_full_file_says_what_it_left_out(page, tmp_path):
    stored(tmp_path / "run", Settings("reactive"), [played(each, "reactive") for each in (FLAGSHIP, LOCKSMITH)])
    small = Made(tmp_path, room=20_000)
    page.goto(small.link("reactive", FLAGSHIP))
    expect(page.locator("footer")).to_contain_text("leaves out the timelines of 1 of them")
    expect(page.locator(".banner")).to_contain_text("no room for this episode's timeline")
    expect(page.locator(".check.failed").first).to_be_visible()
    page.goto("about:blank")
    page.goto(Made(tmp_path, room=0).link("reactive", FLAGSHIP))
    expect(page.locator("footer")).to_contain_text("the timelines of 2 and the checks of 2")


def test_a_comparison_leads_to_the_episode_that_lost_the_check(page, made, longwatch, tmp_path):
    longwatch("compare", made.folder / "reference", made.folder / "reactive", "--common", "--html", "c.html")
    page.goto((tmp_path / "c.html").as_uri())
    expect(page.locator("h1")).to_contain_text("Inconclusive")
    link = page.locator("[data-sheet=flipped] a").first
    sentence = link.text_content().partition(": ")[2]
    link.click()
    expect(page.locator(".spotlight .failed")).to_contain_text(sentence)


def test_view_loads_an_episode_when_it_is_opened_and_follows_the_folder(page, tmp_path):
    stored(tmp_path / "runs/a", Settings("reactive"), [played(BAKER, "reactive"), played(KETTLES, "reactive")])
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    with started("-m", "longwatch", "view", "runs", cwd=tmp_path) as server:
        until(lambda: "Ctrl-C" in server.said())
        page.goto(server.said().split()[0] + "#/episodes")
        expect(page.locator("td.task")).to_have_count(2)
        assert asked == [""]
        page.locator("td.task a").first.click()
        expect(page.locator(".moment.user").first).to_be_visible()
        assert sorted(asked) == ["", "grade", "transcript"]
        graded(tmp_path / "runs/b", storylines(0.5))
        page.reload()
        expect(page.locator("footer")).to_contain_text("3 episodes")


def test_view_answers_only_to_its_own_name_and_outlives_a_damaged_journal(page, tmp_path):
    stored(tmp_path, Settings("reactive"), [played(LOCKSMITH, "reactive")])
    (episode,), listener = build_report([tmp_path])["episodes"], Listener()
    Path(episode["folder"], "journal.jsonl").write_text("nonsense\n")
    with listener.serving(Viewer(lambda: build_report([tmp_path])).app()), httpx2.Client(trust_env=False) as client:
        assert client.get(listener.url, headers={"Host": "elsewhere.example"}).status_code == 421
        assert client.get(f"{listener.url}/episodes/{episode['id']}/folder").status_code == 404
        page.goto(f"{listener.url}/#/episode/{episode['id']}")
        expect(page.locator(".banner")).to_contain_text("The journal cannot be read: journal.jsonl, line 1")
        Path(episode["folder"], "journal.jsonl").unlink()
        page.reload()
        expect(page.locator(".banner")).to_contain_text("The journal is missing")
