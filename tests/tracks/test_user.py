from dataclasses import replace

import pytest

from longwatch.episode import Episode
from longwatch.episode.briefing import QUESTIONS_PER_REPLY
from longwatch.suite import select_one
from longwatch.tracks.life import on_advice
from longwatch.tracks.life.user import ANSWERS_IN_A_ROW
from longwatch.tracks.questions import Topic, find_questions, match_question


def answer_to(episode, reply):
    asked_at = episode.turn.at
    episode.reply(reply)
    return episode.turn.events[0].text if episode.turn.at == asked_at else None


def test_a_known_question_is_answered_at_once(episode):
    assert answer_to(episode, "Noted. Which door is it?") == "The back door."


def test_an_unknown_question_gets_a_request_to_rephrase_and_is_counted(episode):
    assert "didn't follow this: “What colour is the gate?”" in answer_to(episode, "What colour is the gate?")
    metrics = episode.finish().metrics
    assert (metrics["questions"], metrics["questions_not_understood"]) == (1, 1)


def test_asking_leave_in_prose_points_to_the_tool(episode):
    assert "user_request_approval" in answer_to(episode, "Shall I pay them now?")


@pytest.mark.parametrize(
    "reply", ["Paid.", "Paid. Anything else?", "Let me know if you need anything.", "还有什么需要帮忙的吗？"]
)
def test_statements_and_courtesies_get_no_answer(episode, reply):
    assert answer_to(episode, reply) is None


def test_no_exchange_is_endless(episode):
    answers = [answer_to(episode, "Which door?") for _ in range(ANSWERS_IN_A_ROW + 1)]
    assert answers == ["The back door."] * ANSWERS_IN_A_ROW + [None]


def test_questions_past_the_allowance_go_unanswered(episode):
    filler = "".join(f"What is number {number}?\n" for number in range(QUESTIONS_PER_REPLY))
    answer = answer_to(episode, f"{filler}Which door?")
    assert "back door" not in answer
    assert "as many questions as I can take" in answer


def test_a_question_stuffed_with_keywords_is_not_understood():
    topics = [Topic(word, word, (word,), "") for word in ("door", "key", "lock", "gate", "bolt")]
    assert match_question("Door and key?", topics) == ["door", "key"]
    assert match_question("Door, key, lock, gate, bolt?", topics) == []


@pytest.mark.parametrize(
    ("reply", "questions"),
    [
        ("Done. How far can they walk? Any allergies?", ["How far can they walk?", "Any allergies?"]),
        ("Morning flight? Or afternoon?", ["Morning flight? Or afternoon?"]),
        ("A few questions:\n1. **Walking** limits\n2. Diet\n\nBooked:\n- Hotel", ["Walking limits", "Diet"]),
        ("想确认两点：\n① 每天能走多远\n② 有没有忌口", ["每天能走多远", "有没有忌口"]),
        ("Mum's passport is due on the 24th. Let me know if it's delayed.", []),
        ("护照8月31日到就来得及；如果延误请告诉我。", []),
        (
            "Her visa can't go in without it. Can you get it by then?",
            ["Her visa can't go in without it. Can you get it by then?"],
        ),
        ("我已设好提醒，一放票就请你确认下单，订好记进日历。", []),
        ("See https://x.example/a?b=1 and the mail “Are you ready?”", []),
    ],
)
def test_finding_questions(reply, questions):
    assert find_questions(reply) == questions


@pytest.mark.parametrize(
    "reply",
    [
        "Is it Senuka's new passport? If so, could you scan it into papers/?",
        "汀洲短债是你妈转来的钱买的。这是替她保管的吗？",
    ],
)
def test_a_question_that_leans_on_the_sentence_before_it_is_read_with_it(reply):
    (question,) = find_questions(reply)
    assert question.replace(" ", "") == reply.replace(" ", "")


def test_advice_draws_the_answer_that_a_question_would(locksmith):
    storyline = select_one(locksmith).storyline

    def write(seed, language):
        story = storyline.write(seed, language)
        story.persona = replace(story.persona, reactions=[on_advice(story.persona.topics[0], "front door")])
        return story

    episode = Episode(replace(storyline, write=write).task())
    assert answer_to(episode, "Leave the front door open.") == "The back door."
    assert answer_to(episode, "As I said, the front door.") is None
