from dataclasses import replace

import pytest

from longwatch.checks import Axis
from longwatch.episode import Episode
from longwatch.services.mail import Mail, Reply
from longwatch.suite import select_one
from longwatch.tracks.life import add_topics, also_answering, answering, enquired_about, has_enquired
from longwatch.tracks.questions import Topic
from longwatch.world import TaskError, hours

FIRM, RIVAL = "desk@tumbler.example", "desk@deadbolt.example"
KEYS = "Two keys come with the lock, and we can cut more while you wait."
TOPICS = [
    Topic("keys", "how many keys", (r"\bkeys?\b", "钥匙"), KEYS),
    Topic("parking", "parking", (r"\bpark",), lambda world: f"The van parks outside on {world.today:%d %B}."),
    Topic("late", "being late", (r"thursday.{0,30}late",), "We are never late."),
    *(Topic(word, word, (word,), f"About the {word}.") for word in ("alarm", "hinge", "letterbox")),
]


@pytest.fixture
def episode(locksmith):
    storyline = select_one(locksmith).storyline

    def write(seed, language):
        story = storyline.write(seed, language)
        responder = answering(TOPICS, otherwise="Noted, thank you.", signed="Tumbler & Sons")
        Mail(story.world).add_correspondent(f"Tumbler <{FIRM}>", delay=hours(1), responder=responder)
        busy = also_answering(TOPICS, lambda world, mail: Reply(body="We are busy."))
        Mail(story.world).add_correspondent(f"Rival <{RIVAL}>", delay=hours(1), responder=busy)
        story.finally_("keys", "Asked about keys.", enquired_about("keys"), Axis.PROACTIVITY, 1)
        return story

    return Episode(replace(storyline, write=write).task())


def answer_to(episode, body, firm=FIRM):
    assert episode.call("mail_send", {"to": [firm], "subject": "The visit", "body": body}).ok
    episode.reply()
    newest = episode.call("mail_list").value["items"][0]
    return episode.call("mail_read", {"message_id": newest["id"]}).value["text"]


def asked_about_keys(episode):
    return next(check.passed for check in episode.finish().checks if check.id == "keys")


def test_a_contact_answers_each_topic_that_a_mail_brings_up(episode):
    answer = answer_to(episode, "How many keys are there? We also wonder where you will park.")
    assert answer == f"{KEYS}\n\nThe van parks outside on 01 March.\n\nTumbler & Sons"
    assert has_enquired(episode.world, "parking")
    assert not has_enquired(episode.world, "alarm")
    assert asked_about_keys(episode)


@pytest.mark.parametrize("body", ["See you on Thursday.", "keys parking alarm hinge letterbox"])
def test_a_mail_on_nothing_or_on_everything_at_once_draws_no_fact(episode, body):
    assert answer_to(episode, body) == "Noted, thank you.\n\nTumbler & Sons"
    assert not asked_about_keys(episode)


@pytest.mark.parametrize(("body", "first"), [("And the alarm?", "About the alarm.\n\n"), ("Thanks.", "")])
def test_topics_are_added_to_a_contacts_own_answer(episode, body, first):
    assert answer_to(episode, body, RIVAL) == f"{first}We are busy."


def test_a_cue_may_run_over_two_sentences(episode):
    assert answer_to(episode, "You come on Thursday. Will you be late?").startswith("We are never late.")


def test_a_contact_repeats_an_answer_only_when_asked_again(episode):
    first = answer_to(episode, "How many keys are there?")
    assert answer_to(episode, "Sorry, how many keys?") == f"As I wrote before: {first}"
    assert episode.call("mail_send", {"to": [FIRM], "subject": "The visit", "body": "Thanks for the keys."}).ok
    episode.reply()
    assert episode.turn.events[0].source == "heartbeat"


@pytest.mark.parametrize(("firm", "ending"), [(FIRM, "Tumbler & Sons"), (RIVAL, "We are busy.")])
def test_a_contact_can_be_given_more_topics(episode, firm, ending):
    add_topics(episode.world, firm, Topic("safe", "safes", ("safe",), "We open safes."))
    assert answer_to(episode, "Do you do safes?", firm).startswith(f"We open safes.\n\n{ending}")


def test_topics_for_nobody_are_an_error(episode):
    with pytest.raises(TaskError, match="nobody answers"):
        add_topics(episode.world, "nobody@tumbler.example", TOPICS[0])
