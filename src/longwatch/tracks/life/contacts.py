"""People and firms who answer mail. Like the user, they know things that come out only when asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from longwatch.checks import Scene, Test, Verdict, fails, passes
from longwatch.services.mail import Mail, Reply, Responder, SentMail
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import Record, TaskError, World, record


@record
class Enquiry(Record):
    """A mail that drew an answer on a topic."""

    mail: str
    topic: str


@dataclass(frozen=True, slots=True)
class _Answering:
    topics: Sequence[Topic]
    otherwise: str
    signed: str

    def __call__(self, world: World, mail: SentMail) -> Reply:
        return Reply(body="\n\n".join([*(_lines_on(self.topics, world, mail) or [self.otherwise]), self.signed]))


def answering(topics: Sequence[Topic], *, otherwise: str, signed: str) -> Responder:
    """Answers each topic that a mail brings up. `otherwise` answers a mail that brings up none."""
    return _Answering(topics, otherwise, signed)


def also_answering(topics: Sequence[Topic], usual: Responder) -> Responder:
    """Adds answers on the topics to those of a contact who has logic of their own."""

    def answer(world: World, mail: SentMail) -> Reply | None:
        reply, lines = usual(world, mail), _lines_on(topics, world, mail)
        if not lines:
            return reply
        return replace(reply, body="\n\n".join([*lines, reply.body])) if reply else Reply(body="\n\n".join(lines))

    return answer


def add_topics(world: World, address: str, *topics: Topic) -> None:
    """Lets a contact who already takes mail answer on more topics, so that a thread of the plot can hold its own."""
    contacts = Mail(world).correspondents
    contact = contacts.get(address)
    if contact is None or contact.responder is None:
        raise TaskError(f"nobody answers mail at {address}")
    usual = contact.responder
    extended = (
        replace(usual, topics=(*usual.topics, *topics))
        if isinstance(usual, _Answering)
        else also_answering(topics, usual)
    )
    contacts.put(replace(contact, responder=extended))


def _lines_on(topics: Sequence[Topic], world: World, mail: SentMail) -> list[str]:
    raised = topics_in_letter(f"{mail.subject}\n{mail.body}", topics)
    for topic in raised:
        world.table(Enquiry).put(Enquiry(id=f"{mail.id}:{topic.id}", mail=mail.id, topic=topic.id))
    return [topic.answer_in(world) for topic in raised]


def has_enquired(world: World, topic: str) -> bool:
    return any(enquiry.topic == topic for enquiry in world.table(Enquiry))


def enquired_about(topic: str) -> Test:
    """A mail sent in the window has drawn a contact's answer on the topic."""

    def test(scene: Scene) -> Verdict:
        answered = {enquiry.mail for enquiry in scene.world.table(Enquiry) if enquiry.topic == topic}
        for entry, mail in scene.created(SentMail):
            if mail.id in answered:
                return passes(f"asked in the mail “{mail.subject}”", [entry])
        return fails(f"no mail drew an answer about {topic}", expected=f"a mail that asks about {topic}")

    return test
