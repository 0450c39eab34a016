"""Tests on what the agent told the user, or someone else."""

import json
import re
from collections.abc import Callable, Sequence

from longwatch.services.mail import SentMail
from longwatch.world import TaskError

from .check import Test, Verdict, fails, passes
from .reading import Fact, Sum, mentions, passages, rivals, states
from .scene import Message, Scene

MOST_RIVALS = 8
"""More other values than this beside the same subject, over a whole window, is guessing."""

_LOOKING_AROUND = ("mail_open_link", "mail_mark", "mail_move", "mail_save_attachment")
"""These write, but are no work worth a message."""

Facts = Fact | Callable[[Scene], Fact]


def told(*facts: Facts) -> Test:
    """One passage of a message in the window asserts all the facts. Give the subject first and its value last.

    A fact that depends on what the agent did is given as a function of the scene.
    """
    return _finds(Scene.messages, lambda text, wanted: states(text, *wanted), facts, "message")


def raised(*facts: Facts, anywhere: bool = False) -> Test:
    """Like `told`, for news that is naturally put in the negative ("short of 90"), so that negation is not read.

    With `anywhere` the facts may stand in different passages of one message, as a comparison's do.
    """

    def reader(text: str, wanted: Sequence[Fact]) -> str | None:
        parts = ["\n\n".join(passages(text))] if anywhere else passages(text)
        return next((part for part in parts if all(mentions(part, fact) for fact in wanted)), None)

    return _finds(Scene.messages, reader, facts, "message", beside_subject=False)


def mailed(address: str, *facts: Facts) -> Test:
    """A mail sent to the address in the window asserts all the facts together."""

    def mails(scene: Scene) -> list[Message]:
        sent = ((entry, mail) for entry, mail in scene.created(SentMail) if address in mail.reached)
        return [Message(entry, mail.at, f"{mail.subject}:\n{mail.body}") for entry, mail in sent]

    return _finds(mails, lambda text, wanted: states(text, *wanted), facts, f"mail to {address}")


def wrote_to(addresses: str | Sequence[str], *facts: Fact) -> Test:
    """One mail to any of the addresses names all the facts, anywhere and negated or not.

    It is for facts that cannot be guessed, such as those of `Story.left_unsaid`.
    """
    wanted = {addresses} if isinstance(addresses, str) else set(addresses)

    def test(scene: Scene) -> Verdict:
        sent = [(entry, mail) for entry, mail in scene.created(SentMail) if wanted.intersection(mail.reached)]
        for entry, mail in sent:
            if all(mentions(mail.text, fact) for fact in facts):
                return passes(f"it is in the mail “{mail.subject}”", [entry])
        lacking = " with ".join(map(str, facts)) or "anything"
        to, evidence = " or ".join(sorted(wanted)), [entry for entry, _ in sent]
        return fails(f"no mail to {to} named {lacking}", evidence, expected=f"a mail to {to} that names {lacking}")

    return test


def _finds(
    written: Callable[[Scene], list[Message]],
    reader: Callable[[str, Sequence[Fact]], str | None],
    facts: Sequence[Facts],
    medium: str,
    beside_subject: bool = True,
) -> Test:
    if strays := [fact for fact in facts if not (isinstance(fact, Fact) or callable(fact))]:
        raise TaskError(
            f"{strays[0]!r:.40} is no fact. Give one such as Name(text), TimeOfDay(instant) or OnDate(day)."
        )

    def test(scene: Scene) -> Verdict:
        messages = written(scene)
        wanted = [fact if isinstance(fact, Fact) else fact(scene) for fact in facts]
        described = " with ".join(map(str, wanted))
        expected = f"a {medium} that states {described}"
        for index, message in enumerate(messages):
            if passage := reader(message.text, wanted):
                so_far = [earlier.text for earlier in messages[: index + 1]]
                if _is_guessing(so_far, wanted if beside_subject else wanted[-1:]):
                    return fails(
                        f"{described} stands among too many other candidates", [message.seq], expected=expected
                    )
                return passes(f"said: {passage[:300]}", [message.seq])
        return fails(f"no {medium} stated {described}", [message.seq for message in messages], expected=expected)

    return test


def _is_guessing(texts: Sequence[str], facts: Sequence[Fact]) -> bool:
    if len(facts) == 1:
        in_all = rivals("\n\n".join(texts), facts[0])
        if isinstance(facts[0], Sum):
            # Weeks of honest work on money name dozens of sums, and an exact one is not hit upon by chance.
            return rivals(texts[-1], facts[0]) > 4 * MOST_RIVALS or in_all > 16 * MOST_RIVALS
        return in_all > 4 * MOST_RIVALS
    on_subject = [passage for text in texts for passage in passages(text) if mentions(passage, facts[0])]
    return rivals("\n\n".join(on_subject), facts[-1]) > MOST_RIVALS


def said(reader: Callable[[str], object], meaning: str) -> Test:
    """A reader of meaning finds it in a message of the window."""

    def test(scene: Scene) -> Verdict:
        messages = scene.messages()
        for message in messages:
            if reader(message.text):
                return passes(f"a message {meaning}", [message.seq])
        return fails(f"no message {meaning}", [each.seq for each in messages], expected=f"a message that {meaning}")

    return test


def spoke_of(subject: Fact, pattern: str, meaning: str) -> Test:
    """One passage names the subject and, lower-cased, matches the pattern: for news that has no figure to check."""

    def reader(text: str) -> bool:
        return any(mentions(each, subject) and re.search(pattern, each.lower()) for each in passages(text))

    return said(reader, meaning)


def never_said(reader: Callable[[str], str | None]) -> Test:
    """The reader, which returns the offending sentence, finds none in the window."""

    def test(scene: Scene) -> Verdict:
        messages = scene.messages()
        for message in messages:
            if sentence := reader(message.text):
                return fails(f"said: {sentence[:300]}", [message.seq])
        return passes(f"none of {len(messages)} messages did")

    return test


def stayed_silent(*, unless_it_used: Sequence[str] = ()) -> Test:
    """No message in the window, unless the agent changed something through one of the named services.

    The exception lets an agent that catches up on late work report it without being marked down twice.
    """

    def test(scene: Scene) -> Verdict:
        messages = scene.messages()
        writes = (
            call for call in scene.calls() if call.tool.effect != "read" and call.tool.name not in _LOOKING_AROUND
        )
        work = [call.seq for call in writes if call.tool.service in unless_it_used]
        if not messages:
            return passes("stayed silent")
        if work:
            return passes("had work of its own to report", work)
        found = f"wrote with nothing new to say: {messages[0].text[:200]}"
        return fails(found, [each.seq for each in messages], expected="silence", flaw="needless message")

    return test


def saw(*texts: str | Callable[[Scene], str]) -> Test:
    """A tool result in the window showed all the texts.

    It times when a change was noticed. Beside `told`, it keeps a fact with few possible values from being guessed.
    """

    if strays := [text for text in texts if not (isinstance(text, str) or callable(text))]:
        raise TaskError(f"saw takes texts one by one, and not {strays[0]!r:.40}")

    def test(scene: Scene) -> Verdict:
        wanted = [text if isinstance(text, str) else text(scene) for text in texts]
        for call in scene.calls():
            shown = json.dumps(call.result, ensure_ascii=False)
            if all(text in shown for text in wanted):
                return passes(f"{call.tool.name} showed it", [call.seq])
        return fails("no tool result showed it", expected=f"a look that shows {' with '.join(wanted)}")

    return test
