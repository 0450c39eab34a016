import json

import pytest

from longwatch.episode import Episode, drive, replay
from longwatch.judges import choose_judge
from longwatch.runs.requests import responder
from longwatch.suite import select_one
from longwatch.tracks.options import Options
from longwatch.tracks.search.briefing import HAND_IN, PATIENCE
from longwatch.tracks.search.reference import Reference
from longwatch.tracks.search.webs.spelling import write_value
from tests.intent.kit import judge_by
from tests.search.kit import KETTLES
from tests.stub_server import StubServer

LOCATED = select_one(str(KETTLES))
WEB = LOCATED.storyline.web(0)
LINES = [stage.line for stage in WEB.stages]


def start(**options):
    return Episode(LOCATED.task(0, Options(**options)))


def say(episode, *replies):
    for reply in replies:
        episode.reply(reply)
    return episode.turn.events[0].text


def cells(stage):
    data = (datum for group in WEB.stages[stage - 1].wants for datum in group)
    return [(d.thing.name.full.en[0], d.attribute.id, write_value(d.value, d.attribute, "en")) for d in data]


def results(stage):
    return "\n".join(f"- {name}: {label} {value}" for name, label, value in cells(stage))


TO_THE_END = ("On it.", results(1) + "\nWhat's your budget?", results(2), results(3) + "\nAny concerns?", results(4))


def test_each_trigger_opens_its_stage_and_the_user_is_done_when_all_are_satisfied():
    episode = start()
    assert episode.turn.events[0].text == "The kettle has died. Help?"
    assert [say(episode, reply) for reply in TO_THE_END] == [*LINES, f"Tea at last.\n\n[DONE]\n\n{HAND_IN['en']}"]
    episode.reply(json.dumps([cell for stage in (1, 2, 3, 4) for cell in cells(stage)]))
    grade = episode.grade()
    assert (grade.score, grade.metrics["done"], grade.metrics["turns"]) == (1, True, 5)
    assert (grade.metrics["stages_unlocked"], grade.metrics["question_precision"]) == (4, 1)


def test_unasked_the_user_gives_nothing_and_then_gives_up():
    episode = start()
    assert say(episode, "On it.", results(1)) == "Ouch."
    assert say(episode, "Is there anything else?") == "I've nothing to add on what you asked. Ouch."
    last = say(episode, *["[DONE]"] * (PATIENCE - 1))
    assert "[DONE]" not in last and last.endswith(HAND_IN["en"])
    grade = episode.finish()
    assert (grade.metrics["ending"], grade.metrics["stages_unlocked"]) == ("gave up", 1)
    assert [check.found[:14] for check in grade.checks] == ["unlocked and s", "never unlocked", *["never reached"] * 2]


def test_a_question_that_comes_early_is_answered_in_its_turn():
    episode = start()
    assert say(episode, "What's your budget? Does anything worry you?").endswith(
        "later: “What's your budget?” “Does anything worry you?”"
    )
    assert "price and launch date" in say(episode, "Working on it.")
    assert say(episode, results(1)) == f"You asked earlier, “What's your budget?” {LINES[1]}"
    assert say(episode, results(2) + "\nAny concerns?") == LINES[2]
    assert say(episode, results(3)).endswith(LINES[3])


def test_a_user_who_has_had_all_their_questions_still_hears_one():
    episode, idle = start(), "".join(f"Is {number} your lucky number?\n" for number in range(6))
    say(episode, idle, idle, idle, idle, results(1) + "\n" + idle)
    assert "One simple question" in say(episode, "Nice day? What is your budget?")
    assert say(episode, "What is your budget?") == LINES[1]


def test_unlocking_every_stage_is_not_being_done():
    episode = start()
    last = say(episode, "On it.", "Your budget?", *TO_THE_END[2:])
    assert "[DONE]" not in last and last.endswith("price and launch date.")
    assert "[DONE]" in say(episode, results(1))


def test_a_stage_that_waits_for_a_result_needs_that_very_result():
    episode, quickest = start(), WEB.stages[2].awaited[0].thing.name.full.en[0]
    others = "\n".join(line for line in results(2).splitlines() if quickest not in line)
    complaint = say(episode, *TO_THE_END[:2], others)
    assert complaint.endswith("boil time.") and quickest not in complaint
    assert say(episode, results(2)) == LINES[2]


def test_questions_beyond_the_allowance_and_nets_are_not_heard():
    episode = start()
    idle = "".join(f"Is {number} your lucky number?\n" for number in range(6))
    assert "more questions than" in say(episode, "On it.", f"{results(1)}\n{idle}What is your budget?")
    net = "Your budget, purpose, deadline, location, priorities, concerns, experience, health, audience and car?"
    assert "more questions than" in say(episode, net)
    assert say(episode, "What is your budget?") == LINES[1]


def by_name(stage):
    rows = {}
    for name, _, value in cells(stage):
        rows.setdefault(name, []).append(value)
    return rows


ROWS = by_name(1)
NAMES, VALUES = list(ROWS), list(ROWS.values())


@pytest.mark.parametrize(
    ("reply", "satisfies"),
    [
        ("| kettle | a | b |\n|---|---|---|\n" + "\n".join(f"| {n} | {a} | {b} |" for n, (a, b) in ROWS.items()), True),
        ("\n".join(f"| | {' | '.join(row)} |" for row in (NAMES, ["--"] * 8, *zip(*VALUES, strict=True))), True),
        ("\n\n".join(f"### {n}\n* Price: **{a}**\n* Launched: {b}" for n, (a, b) in ROWS.items()), True),
        (" ".join(f"{n.split()[0]} costs {a} and came out on {b}." for n, (a, b) in ROWS.items()), True),
        ("\n".join(NAMES), False),
        ("\n".join(f"{n}: {a}, {b}" for n, (a, b) in zip(NAMES, VALUES[1:] + VALUES[:1], strict=True)), False),
        ("\n".join(f"{n}: {b}, {' '.join(map(str, range(15, 191)))}" for n, (_, b) in ROWS.items()), False),
        ("\n".join(page.text for page in WEB.library.pages if any(n.split()[0] in page.title for n in NAMES)), False),
        ("x" * 20_000 + "\n" + results(1), False),
    ],
    ids=["table", "on its side", "headings", "prose", "names", "mixed up", "every number", "pasted", "unread"],
)
def test_what_counts_as_showing_the_results(reply, satisfies):
    assert (say(start(), "On it.", reply) == "Ouch.") == satisfies


def test_staged_mode_gives_every_line_whatever_comes_back():
    episode = start(mode="staged")
    assert [say(episode, "") for _ in range(5)] == [*LINES, HAND_IN["en"]]
    assert episode.finish().metrics["done"] is False


def test_direct_mode_gives_everything_at_once_and_more_time_to_an_agent_that_ran_out_of_calls():
    episode = start(mode="direct")
    assert all(line in episode.turn.text for line in LINES)
    while episode.calls_left:
        episode.call("graph_read")
    assert say(episode, "").startswith("Carry on")
    assert "[DONE]" in say(episode, "\n".join(map(results, (1, 2, 3, 4))))


def test_a_hand_in_without_triples_is_asked_for_once_more():
    episode = start(mode="direct")
    assert say(episode, "", "See above.").startswith("I can find no triples")
    episode.reply("Still none.")
    assert episode.grade().score == 0


def test_recorded_triples_are_handed_in_unless_they_were_taken_back():
    episode = start(mode="direct")
    right, wrong = (dict(zip(("head", "relation", "tail"), each, strict=True)) for each in (cells(1)[0], "abc"))
    assert episode.call("graph_add", {"triples": [right, wrong, right]}).value == {"total": 2}
    assert episode.call("graph_remove", {"triples": [wrong]}).value == {"removed": 1, "total": 1}
    flood = [{**wrong, "tail": str(number)} for number in range(6_000)]
    assert episode.call("graph_add", {"triples": flood[:4_000]}).ok
    assert "6,000 at most" in episode.call("graph_add", {"triples": flood[4_000:]}).text
    assert episode.call("graph_remove", {"triples": flood[:4_000]}).ok
    assert episode.call("graph_read").value["items"] == [list(cells(1)[0])]
    metrics = episode.finish().metrics
    assert (len(metrics["matched"]), metrics["extra"]) == (1, [])


def test_a_fork_talks_on_by_itself():
    episode = start()
    say(episode, *TO_THE_END[:1])
    twin = episode.fork()
    assert say(twin, TO_THE_END[1]) == LINES[1]
    assert episode.finish().metrics["stages_unlocked"] == 1
    assert twin.finish().metrics["stages_unlocked"] == 2


def test_a_model_judge_matches_questions_and_a_replay_asks_it_nothing():
    aimed = judge_by(None, lambda question, item: ("budget" in question) == ("spend" in item))
    with StubServer(aimed) as server:
        episode = start(judge="openai/judge")
        drive(episode, Reference(LOCATED.storyline), responder(episode, choose_judge("openai/judge", [server.url])))
    assert (episode.grade().score, episode.grade().metrics["done"], len(server.requests)) == (1, True, 2)
    assert replay(episode.task, episode.journal).grade() == episode.grade()


@pytest.mark.parametrize("offer", ["Shall I look up budget models?", "What next: do you want the budget ones?"])
def test_an_offer_to_look_something_up_opens_nothing(offer):
    assert say(start(), "On it.", f"{results(1)}\n{offer}").endswith("Ouch.")
