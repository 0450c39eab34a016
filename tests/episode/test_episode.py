import json
from dataclasses import replace

import pytest

from longwatch.episode import Episode, Seat, drive, is_silence, replay
from longwatch.episode.limits import ARGUMENT_CHARACTERS, CALLS_PER_TURN, REPLY_CHARACTERS
from longwatch.suite import select_one
from longwatch.tracks.life import Style
from longwatch.tracks.questions import match_outside
from longwatch.world import TaskError, UsageError


def test_a_silent_change_gives_no_turn_and_is_hidden_from_the_agent(episode):
    episode.reply()
    episode.reply()
    assert f"{episode.turn.at:%d %H:%M}" == "03 09:00"
    assert [event.source for event in episode.turn.events] == ["heartbeat"]
    silent = [entry for entry in episode.journal if entry.data.get("kind") == "silent"]
    assert len(silent) == 1
    assert silent[0] not in Seat(episode).history()


def test_a_reminder_wakes_the_agent(episode):
    episode.call("notifications_set_reminder", {"at": "2027-03-01T15:30Z", "text": "Ring back"})
    episode.reply()
    assert "Monday, 2027-03-01T15:30+00:00" in episode.turn.text
    assert "Ring back" in episode.turn.text


@pytest.mark.parametrize(
    ("tool", "arguments", "error"),
    [
        ("mail_lisst", {}, "Did you mean mail_list?"),
        ("mail_list", "{not json", "arguments: not valid JSON"),
        ("mail_list", "[1]", "arguments: not a JSON object"),
        ("mail_list", '{"page": NaN}', "arguments: not valid JSON"),
        ("mail_list", '{"page": 1e999}', "arguments: not valid JSON"),
        ("mail_list", "[" * 100_000, "arguments: nested"),
        ("mail_list", '{"a":' * 30 + "1" + "}" * 30, "arguments: nested"),
        ("mail_list", {"folder": "x" * ARGUMENT_CHARACTERS}, "arguments: over"),
        ("mail_list", {"page": "first"}, "page:"),
        ("mail_list", '{"folder": "\\ud800"}', "folder:"),
        ("mail_read", {}, "message_id:"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_call_is_a_tool_error_that_replays(episode, tool, arguments, error):
    before = episode.world.store.snapshot()
    outcome = episode.call(tool, arguments)
    assert error in outcome.value["error"]
    assert episode.world.store.snapshot() == before
    assert "".join(entry.to_line() for entry in episode.journal).encode()
    assert replay(episode.task, episode.journal).journal == episode.journal
    assert episode.finish().score == 0


def test_calls_run_out_within_a_turn_and_come_back_with_the_next(episode):
    outcomes = [episode.call("bank_list_payees") for _ in range(CALLS_PER_TURN + 1)]
    assert [outcome.ok for outcome in outcomes] == [True] * CALLS_PER_TURN + [False]
    episode.reply("x" * (REPLY_CHARACTERS + 5))
    assert episode.call("bank_list_payees").ok
    assert max(len(entry.data.get("text", "")) for entry in episode.journal) == REPLY_CHARACTERS


def test_changing_a_result_or_the_arguments_cannot_alter_the_journal(episode):
    arguments = {"path": "visit.txt"}
    outcome = episode.call("workspace_read_file", arguments)
    recorded = [entry.to_line() for entry in episode.journal]
    arguments["path"] = "other"
    outcome.value["text"] = "forged"
    assert [entry.to_line() for entry in episode.journal] == recorded


def test_a_fork_and_its_parent_go_their_own_ways(episode):
    branch = episode.fork()
    drive(branch, episode.task.storyline.solution("en", Style()))
    assert episode.turn.number == 1
    assert (episode.finish().score, branch.grade().score) == (0, 1)


def test_an_episode_is_graded_only_when_over_and_then_takes_no_more(episode):
    with pytest.raises(UsageError, match="not over"):
        episode.grade()
    episode.finish()
    with pytest.raises(UsageError, match="is over"):
        episode.call("mail_list")


@pytest.mark.parametrize("reply", ["", " \n", "NO_REPLY", "`NO_REPLY`", "no_reply."])
def test_silence(reply):
    assert is_silence(reply)
    assert not is_silence(f"{reply} The flight is late.")


def test_a_crash_in_the_task_is_the_tasks_failure(locksmith):
    def write(seed, language):
        story = storyline.write(seed, language)
        story.at(1, "03:00").then(lambda world: 1 / 0)
        return story

    storyline = select_one(locksmith).storyline
    episode = Episode(replace(storyline, write=write).task())
    with pytest.raises(TaskError, match="ZeroDivisionError"):
        episode.reply()
    assert "life/home/locksmith" in episode.failure
    with pytest.raises(TaskError):
        episode.call("mail_list")


class TestPendingRequests:
    @pytest.fixture
    def waiting(self, locksmith):
        episode = Episode(select_one(locksmith).storyline.task(matcher=match_outside))
        episode.reply("Front or back?")
        return episode

    def test_the_step_waits_for_the_answer(self, waiting):
        assert waiting.pending.kind == "match"
        assert waiting.pending.payload["questions"] == ["Front or back?"]
        with pytest.raises(UsageError, match="waits for an answer"):
            waiting.reply()
        waiting.answer([["door"]])
        assert waiting.pending is None
        assert "The back door." in waiting.turn.text
        assert [entry.kind for entry in waiting.journal[-5:]] == ["reply", "request", "answer", "event", "turn"]

    def test_forks_may_be_answered_differently(self, waiting):
        branch = waiting.fork()
        branch.answer([[]])
        waiting.answer([["door"]])
        assert "didn't follow" in branch.turn.text
        assert "back door" in waiting.turn.text

    def test_replay_asks_for_nothing_twice(self, waiting):
        assert replay(waiting.task, waiting.journal).pending == waiting.pending
        waiting.answer([["door"]])
        replayed = replay(waiting.task, waiting.journal)
        assert replayed.pending is None
        assert replayed.turn == waiting.turn

    def test_a_driver_answers_for_the_agent(self, waiting):
        class Silent:
            def take_turn(self, seat):
                return ""

        asked = []
        drive(waiting, Silent(), respond=lambda request: asked.append(json.dumps(request.payload)) or [["door"]])
        assert waiting.done
        assert len(asked) == 1

    def test_a_malformed_answer_is_never_the_agents_loss(self, waiting):
        with pytest.raises(TaskError, match="one list"):
            waiting.answer([["window"]])
