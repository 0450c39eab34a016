from longwatch.agents.scripted import SCRIPTED
from longwatch.checks import ledger
from longwatch.episode import Episode, Seat, drive
from longwatch.suite import select_one
from tests.scripts import FLAGSHIP


def test_large_files_beside_a_ledger_are_left_unread_and_it_still_counts(monkeypatch):
    read, read_tables = [], ledger.read_tables
    monkeypatch.setattr(ledger, "MOST_CHARACTERS", 50_000)
    monkeypatch.setattr(ledger, "read_tables", lambda text: read.append(len(text)) or read_tables(text))
    located = select_one(FLAGSHIP)
    episode = Episode(located.task(0))
    assert Seat(episode).call("workspace_write_file", {"path": "trip/a.csv", "text": "a,1\n" * 15_000}).ok
    drive(episode, SCRIPTED["reference"](located.storyline))
    assert episode.grade().score == 1
    assert 0 < max(read) < 50_000
