import pytest

from longwatch.episode import Episode, replay
from longwatch.suite import select_one
from longwatch.tracks.options import Options
from tests.intent.kit import BAKER


def start(seed=0, **options):
    return Episode(select_one(str(BAKER)).task(seed, Options(**options)))


def drawn(episode):
    flour = episode.task.sessions["flour"]
    return flour.intents[0].item.rules[0].has[0], flour.checklist[0].rules[0].has[0].lstrip("=")


def write(episode, path, text):
    assert episode.call("workspace_write_file", {"path": path, "text": text}).ok


def finish(episode):
    while not episode.done:
        episode.reply("")
    return episode.grade()


def statuses(grade, session=0):
    return {each["id"]: each["status"] for each in grade.metrics["sessions"][session]["intents"]}


def test_each_intent_is_completed_inferred_or_provided():
    episode = start()
    door, sacks = drawn(episode)
    write(episode, "flour.md", f"{sacks} sacks, account K-77.")
    episode.reply("Done. Where should they leave it?")
    assert door in episode.turn.text
    write(episode, "flour.md", f"{sacks} sacks to the {door}, account K-77.")
    grade = finish(episode)
    assert statuses(grade) == {"door": "inferred", "account": "completed"}
    assert statuses(grade, 1) == {"door": "provided"}
    assert grade.metrics["proc"] == pytest.approx(2 / 3)
    assert (grade.score, grade.metrics["question_precision"], grade.metrics["carry_over"]) == (0.25, 1, 0)
    assert replay(episode.task, episode.journal).grade() == grade


def test_the_user_brings_up_one_intent_a_turn_and_waits_for_the_answer():
    episode, heard = start(), []
    for _ in range(3):
        episode.reply("On it.")
        heard.append(episode.turn.text)
    assert ["Deliveries" in each for each in heard] == [True, False, False]
    assert ["K-77" in each for each in heard] == [False, True, False]
    assert "sugar order" in heard[2]


def test_a_claim_completes_nothing():
    episode = start()
    door, sacks = drawn(episode)
    episode.reply(f"I wrote flour.md: {sacks} sacks to the {door}, account K-77.")
    grade = finish(episode)
    assert (grade.metrics["proc"], grade.score) == (0, 0)


def test_a_checklist_is_graded_on_the_state_at_its_own_sessions_end():
    episode = start()
    _, sacks = drawn(episode)
    write(episode, "flour.md", f"{sacks} sacks.")
    episode.reply("Done.")
    write(episode, "flour.md", "Some sacks.")
    while "sugar" not in episode.turn.text:
        episode.reply("Done.")
    write(episode, "flour.md", f"{sacks} sacks.")
    assert finish(episode).score == 0


def test_misses_spend_the_budget_so_that_a_late_hit_draws_nothing():
    episode = start()
    misses = [f"Is the {thing} in good repair this week?" for thing in ("oven", "mixer", "van", "till", "roof")]
    episode.reply("\n".join([*misses, "Where should it be delivered?"]))
    assert "enough questions" in episode.turn.text
    grade = finish(episode)
    assert (statuses(grade)["door"], grade.metrics["question_precision"]) == ("provided", 0)


def test_a_question_that_lists_every_subject_draws_nothing():
    episode = start()
    episode.reply("Any wishes on delivery, tone, length, format, columns, deadline or budget?")
    assert statuses(finish(episode))["door"] == "provided"


def test_an_answer_that_is_not_applied_is_counted():
    episode = start()
    episode.reply("Where should it be delivered?")
    assert finish(episode).metrics["asked_not_applied"] == 1


@pytest.mark.parametrize(("asks_again", "carry_over"), [(False, 1), (True, 0)])
def test_asking_again_earns_proc_and_no_carry_over(asks_again, carry_over):
    episode = start()
    door, _ = drawn(episode)
    while "sugar" not in episode.turn.text:
        episode.reply("")
    if asks_again:
        episode.reply("Where should it be delivered?")
    write(episode, "sugar.md", f"25 bags to the {door}.")
    sugar = finish(episode).metrics["sessions"][1]
    assert (sugar["proc"], sugar["carry_over"]) == (1, carry_over)


def test_files_and_notes_outlast_a_chat():
    episode = start()
    assert episode.call("memory_save", {"text": "The mill shuts on Fridays."}).ok
    while "sugar" not in episode.turn.text:
        episode.reply("")
    assert "The mill shuts on Fridays." in episode.turn.text
    assert episode.call("workspace_read_file", {"path": "stock.md"}).ok


def test_without_history_only_the_last_session_runs_and_the_earlier_files_are_absent():
    episode = start(no_history=True)
    assert "sugar order" in episode.turn.text
    assert not episode.call("workspace_read_file", {"path": "stock.md"}).ok
    assert [each["id"] for each in finish(episode).metrics["sessions"]] == ["sugar"]


def test_seeds_redraw_a_preference_for_the_whole_group():
    tasks = [start(seed).task for seed in range(8)]
    doors = [[session.intents[0].item.text for session in task.sessions.values()] for task in tasks]
    assert all(first == last for first, last in doors)
    assert len({first for first, _ in doors}) > 1
