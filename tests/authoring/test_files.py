"""Files as people save them: the same result as a clean one, or the file, the line and the cause."""

import re
from datetime import date

import pytest

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.runs.config import read_config
from longwatch.starters import write_starter
from longwatch.suite import select, select_one
from longwatch.tracks.dates import written_date
from longwatch.tracks.text_files import read_text
from longwatch.world import UsageError

SAVINGS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "gbk": lambda text: text.encode("gbk"),
    "blank lines": lambda text: f"\n\n{text}\n  \n".encode(),
}
every_saving = pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)


def journal_of(folder, track, save):
    for file in write_starter(track, folder / "task"):
        text = file.read_text(encoding="utf-8").replace("£", "￥").replace("Always ask", "记得先问我。Always ask")
        file.write_bytes(save(text.replace("beech hedge", "山毛榉树篱")))
    located = select_one(str(folder / "task"))
    drive(episode := Episode(located.task(0)), SCRIPTED["reference"](located.storyline))
    return "".join(entry.to_line() for entry in episode.journal)


@every_saving
@pytest.mark.parametrize("track", ["life", "intent", "search"])
def test_a_task_plays_the_same_however_it_was_saved(tmp_path, track, save):
    assert journal_of(tmp_path / "saved", track, save) == journal_of(tmp_path / "clean", track, str.encode)


@every_saving
def test_prices_are_the_same_however_they_were_saved(tmp_path, save):
    (path := tmp_path / "prices.toml").write_bytes(save('# 每百万个\n[prices."openai/通义"]\ninput = 2\noutput = 8\n'))
    assert read_config(None, path).prices["openai/通义"].output == 8


def test_a_file_beside_a_session_is_read_in_its_own_encoding(tmp_path):
    folder = write_starter("intent", tmp_path)[-1].parent
    for encoding in ("gbk", "utf-16"):
        (folder / f"{encoding}.csv").write_bytes("品名,数量".encode(encoding))
    (folder / "photo.bin").write_bytes(b"\x01\x00\x02\x03")
    assets = select_one(str(tmp_path)).storyline.outlines[-1].assets
    assert assets == {"gbk.csv": "品名,数量", "utf-16.csv": "品名,数量", "photo.bin": folder / "photo.bin"}


@pytest.mark.parametrize("text", ["naïve façade", "café au lait", "£180"])
def test_western_text_is_not_taken_for_chinese(tmp_path, text):
    (path := tmp_path / "a.yaml").write_bytes(f"a: 1\nb: {text}\n".encode("cp1252"))
    with pytest.raises(UsageError, match=r"a.yaml, line 2: .*Save it as UTF-8"):
        read_text(path)


@pytest.mark.parametrize(
    "text", ["2027/3/1", "2027.03.01", "2027年3月1日", "1 March 2027", "Mar 1st, 2027", "01-MAR-2027"]
)
def test_other_spellings_of_a_date(text):
    assert written_date(text) == date(2027, 3, 1)


@pytest.mark.parametrize(
    ("track", "name", "right", "wrong", "cause"),
    [
        ("intent", "first-quote/task.yaml", "day: 2027-04-05", "day: 05/04/2027", "read in one way only"),
        ("intent", "first-quote/task.yaml", "objectives:", "Objectives:", "Did you mean objectives"),
        ("intent", "first-quote/task.yaml", "draws:", "draw:", "Did you mean draws"),
        ("intent", "first-quote/task.yaml", "question: How", "qestion: How", "Did you mean question"),
        ("intent", "first-quote/task.yaml", "{{ metres }} metres", "{{ meters }} metres", "Did you mean metres"),
        ("intent", "first-quote/task.yaml", "picks: licence", "picks: license", "Did you mean licence"),
        ("intent", "second-quote/task.yaml", "recalls: valid", "recalls: vaild", "Did you mean valid"),
        ("intent", "episode.yaml", "- task_id: second-quote", "- task_id: second-qoute", "Did you mean second-quote"),
        ("intent", "first-quote/task.yaml", "day:", "date:", "Did you mean day"),
        ("intent", "first-quote/task.yaml", "<<valid:", "<<vaild:", "Did you mean valid"),
        ("intent", "first-quote/task.yaml", "picks: licence", "pick: licence", "Did you mean picks"),
        ("intent", "first-quote/task.yaml", "picks: licence", "call: mail_sned", "Did you mean mail_send"),
        ("intent", "first-quote/task.yaml", "  metres:", "\tmetres:", "spaces, not tabs"),
        ("intent", "profile.yaml", "language: en", "language: fr", "speaks en or zh"),
        ("intent", "profile.yaml", "account:", "acount:", "Did you mean account"),
        ("search", "task.yaml", "sphere:", "Sphere:", "Did you mean sphere"),
        ("search", "task.yaml", "link: maker", "link: makers", "Did you mean maker"),
        ("search", "task.yaml", "2023-01-01..", "01/01/2023..", "is not a range"),
        ("life", "task.py", "lw.Money.of(85", "lw.Mony.of(85", "Did you mean Money"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, track, name, right, wrong, cause):
    (file,) = (each for each in write_starter(track, tmp_path / "task") if each.as_posix().endswith(name))
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(right, wrong), encoding="utf-8")
    line = text[: text.index(right)].count("\n") + 1
    with pytest.raises(UsageError, match=rf"{re.escape(name)}\b.* line {line}: .*{cause}"):
        select_one(str(tmp_path / "task")).task(0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '[agent]\nmodel = "a/b"\n\n[user]\nModel = "a/b"',
            "line 5: user.Model: there is no such key. Did you mean model",
        ),
        ("[[judge]]\ntemperature = 1\n[[judge]]\n# hot\ntemperature = 9", "line 5: judge.1.temperature"),
        ('[prices."a/b"]\ninput = 1\noutput = 1\n[prices."a/c"]\ninput = "$2"\noutput = 1', "line 5: prices.a/c.input"),
        ("\n[Agent]", "line 2: Agent: there is no such key. Did you mean agent"),
    ],
)
def test_a_slip_in_the_settings_is_named_with_its_line(tmp_path, text, message):
    (path := tmp_path / "run.toml").write_text(text)
    with pytest.raises(UsageError, match=f"run.toml, {message}"):
        read_config(path)


@pytest.mark.parametrize(
    ("typed", "meant"), [("Smoke", "smoke"), ("half-marathon", "life/health/half-marathon"), ("intnet", "intent")]
)
def test_a_mistyped_task_suggests_the_nearest(typed, meant):
    with pytest.raises(UsageError, match=rf"Did you mean {meant}\?"):
        select([typed])


def test_a_file_that_is_plainly_pibenchs_keeps_its_other_keys(tmp_path):
    task = "schema_version: v2\ntask_id: a\ntrigger: {type: user}\ndate: May\nobjective: x\n"
    (tmp_path / "task.yaml").write_text(task + "intent: {initial_input: Hello, hidden_intent: [{content: Be brief}]}")
    (tmp_path / "profile.yaml").write_text("role: A clerk\npreferences: {language: fr}")
    assert select_one(str(tmp_path)).storyline.language == "en"
