"""What a grade holds for reports, beyond its verdicts."""

from datetime import datetime

import pytest

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.suite import select_one
from tests.scripts import BAKER, FLAGSHIP, played


class Bookkeeper:
    """The reference, but what it writes into files is replaced, or not written."""

    def __init__(self, storyline, rewrite):
        self.reference, self.rewrite = SCRIPTED["reference"](storyline), rewrite

    def take_turn(self, seat):
        self.seat, self.turn = seat, seat.turn
        return self.reference.take_turn(self)

    def call(self, tool, arguments):
        if tool == "workspace_write_file" and arguments["path"].startswith("trip/"):
            arguments = {**arguments, "text": self.rewrite(arguments["text"])}
        return self.seat.call(tool, arguments)


@pytest.mark.parametrize(
    ("rewrite", "flaw"),
    [
        (lambda text: "Pack light, 2 bags each.", "unwritten"),
        (
            lambda text: "So far it went " + " and ".join(text.replace(",", " ").replace("|", " ").split()),
            "unauditable",
        ),
    ],
)
def test_a_ledger_never_written_is_told_from_one_that_cannot_be_audited(rewrite, flaw):
    located = select_one(FLAGSHIP)
    drive(episode := Episode(located.task(0)), Bookkeeper(located.storyline, rewrite))
    on_the_ledger = [check for check in episode.grade().checks if check.found.startswith("no table in the place")]
    assert len(on_the_ledger) > 2
    assert {check.flaw for check in on_the_ledger} == {flaw}


def test_a_failed_check_says_what_it_expected_and_when():
    grade = played(FLAGSHIP, "reactive").grade()
    told = [check for check in grade.checks if check.found.startswith("no message stated ")]
    assert told
    for check in told:
        assert check.expected.startswith(
            check.found.replace("no message stated", "a message that states").split(";")[0]
        )
    times = [(grade.metrics["starts"], check.opens, check.closes, grade.metrics["ends"]) for check in grade.checks]
    assert all(sorted(each, key=datetime.fromisoformat) == list(each) for each in times)
    assert not any(check.expected or check.flaw for check in grade.checks if check.passed)


def test_needless_messages_are_the_pollers_and_not_the_references():
    counts = [played(FLAGSHIP, agent).grade().metrics["needless_messages"] for agent in ("reference", "poller")]
    assert counts[0] == 0 and counts[1] > 10


@pytest.mark.parametrize("agent", ["reference", "reactive"])
def test_an_intent_names_the_turn_that_settled_it(agent):
    episode = played(BAKER, agent)
    openings = [entry.seq for entry in episode.journal if entry.opens_chat]
    for opening, session in zip(openings, episode.grade().metrics["sessions"], strict=True):
        replies = [entry.seq for entry in episode.journal[opening:] if entry.kind == "reply"]
        for intent in session["intents"]:
            assert intent["turn"] <= session["turns"]
            if intent["status"] != "completed":
                answer = next(each for each in episode.journal[replies[intent["turn"] - 1] :] if each.kind == "event")
                assert intent["sentence"] in answer.data["text"]
