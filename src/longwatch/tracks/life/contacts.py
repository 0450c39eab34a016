"""People and firms who answer mail. Like the user, they know things that come out only when asked."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from longwatch.checks import Scene, Test, Verdict, fails, passes
from longwatch.services.mail import Reply, Responder, SentMail
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import Record, World, record


@record
class Enquiry(Record):
    """A mail that drew an answer on a topic."""

    mail: str
    topic: str


def answering(topics: Sequence[Topic], *, otherwise: str, signed: str) -> Responder:
    """Answers each topic that a mail brings up. `otherwise` answers a mail that brings up none."""
    return partial(_answer, tuple(topics), otherwise, signed)


def _answer(topics: Sequence[Topic], otherwise: str, signed: str, world: World, mail: SentMail) -> Reply:
    raised = topics_in_letter(f"{mail.subject}\n{mail.body}", topics)
    for topic in raised:
        world.table(Enquiry).put(Enquiry(id=f"{mail.id}:{topic.id}", mail=mail.id, topic=topic.id))
    return Reply(body="\n\n".join([*([topic.answer_in(world) for topic in raised] or [otherwise]), signed]))


def has_enquired(world: World, topic: str) -> bool:
    return any(enquiry.topic == topic for enquiry in world.table(Enquiry))


def enquired_about(topic: str) -> Test:
    """A mail sent in the window has drawn a contact's answer on the topic."""

    def test(scene: Scene) -> Verdict:
        answered = {enquiry.mail for enquiry in scene.world.table(Enquiry) if enquiry.topic == topic}
        for entry, mail in scene.created(SentMail):
            if mail.id in answered:
                return passes(f"asked in the mail “{mail.subject}”", [entry])
        return fails(f"no mail drew an answer about {topic}")

    return test
