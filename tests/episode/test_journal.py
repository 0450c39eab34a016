from dataclasses import replace

import pytest

from longwatch.episode import JournalFile, ReplayError, drive, replay
from longwatch.services.workspace import Workspace
from longwatch.tracks.life import Style
from longwatch.world import UsageError


@pytest.fixture
def played(episode):
    drive(episode, episode.task.storyline.solution("en", Style()))
    return episode


def edited(task, edit):
    def write(seed, language):
        story = task.storyline.write(seed, language)
        edit(story)
        return story

    return replace(task.storyline, write=write).task()


def test_a_journal_cut_at_any_byte_resumes_to_the_same_file(played, tmp_path):
    path = tmp_path / "journal.jsonl"
    JournalFile(path).extend(played.journal)
    whole = path.read_bytes()
    for size in range(0, len(whole), 97):
        path.write_bytes(whole[:size])
        file = JournalFile(path)
        kept = file.read()
        if kept:
            assert replay(played.task, kept).journal[: len(kept)] == played.journal[: len(kept)]
        file.extend(played.journal)
        assert path.read_bytes() == whole


def test_replay_grades_by_the_checks_as_they_are_now(played):
    assert replay(edited(played.task, lambda story: story.checks.pop("told")), played.journal).grade().checks == tuple(
        check for check in played.grade().checks if check.id != "told"
    )


def test_replay_says_where_a_changed_world_differs(played):
    def edit(story):
        story.at(2, "07:00").then(lambda world: Workspace(world).write_text("visit.txt", "Called off"))

    seq = next(entry.seq for entry in played.journal if "Now at" in entry.to_line())
    with pytest.raises(ReplayError, match=f"at entry {seq} "):
        replay(edited(played.task, edit), played.journal)


@pytest.mark.parametrize(
    ("damage", "error"),
    [
        (lambda lines: [lines[0], b"{oops", *lines[2:]], "line 2: not a journal entry"),
        (lambda lines: [lines[0], *lines[2:]], "line 2: expected entry 1"),
        (lambda lines: [lines[0].replace(b'"format":1', b'"format":9'), *lines[1:]], "journal format 9"),
    ],
)
def test_a_damaged_journal_is_refused_by_line(played, tmp_path, damage, error):
    path = tmp_path / "journal.jsonl"
    JournalFile(path).extend(played.journal)
    path.write_bytes(b"\n".join(damage(path.read_bytes().split(b"\n"))))
    with pytest.raises(UsageError, match=error):
        JournalFile(path).read()
