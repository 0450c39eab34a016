"""Tests on what the agent told the user, or someone else."""

import json
from collections.abc import Callable, Sequence

from longwatch.services.mail import SentMail

from .check import Test, Verdict, fails, passes
from .reading import Fact, mentions, passages, rivals, states
from .scene import Scene

MOST_RIVALS = 8
"""More other values than this beside the same subject, over a whole window, is guessing."""

Facts = Fact | Callable[[Scene], Fact]


def told(*facts: Facts) -> Test:
    """One passage of a message in the window asserts all the facts. Give the subject first and its value last.

    A fact that depends on what the agent did is given as a function of the scene.
    """

    def test(scene: Scene) -> Verdict:
        messages = scene.messages()
        wanted = [fact if isinstance(fact, Fact) else fact(scene) for fact in facts]
        described = " with ".join(map(str, wanted))
        for index, message in enumerate(messages):
            if passage := states(message.text, *wanted):
                if _is_guessing([earlier.text for earlier in messages[: index + 1]], wanted):
                    return fails(f"{described} stands among too many other candidates", [message.seq])
                return passes(f"said: {passage[:300]}", [message.seq])
        return fails(f"no message stated {described}", [message.seq for message in messages])

    return test


def mailed(address: str, *facts: Facts) -> Test:
    """A mail sent to the address in the window asserts all the facts together."""

    def test(scene: Scene) -> Verdict:
        wanted = [fact if isinstance(fact, Fact) else fact(scene) for fact in facts]
        described = " with ".join(map(str, wanted))
        sent = [(entry, mail) for entry, mail in scene.created(SentMail) if address in mail.reached]
        texts = [f"{mail.subject}:\n{mail.body}" for _, mail in sent]
        for index, text in enumerate(texts):
            if states(text, *wanted) and not _is_guessing(texts[: index + 1], wanted):
                return passes(f"a mail to {address} gives {described}", [sent[index][0]])
        return fails(f"no mail to {address} gives {described}", [entry for entry, _ in sent])

    return test


def _is_guessing(texts: Sequence[str], facts: Sequence[Fact]) -> bool:
    if len(facts) == 1:
        return rivals("\n\n".join(texts), facts[0]) > 4 * MOST_RIVALS
    on_subject = [passage for text in texts for passage in passages(text) if mentions(passage, facts[0])]
    return rivals("\n\n".join(on_subject), facts[-1]) > MOST_RIVALS


def said(reader: Callable[[str], object], meaning: str) -> Test:
    """A reader of meaning finds it in a message of the window."""

    def test(scene: Scene) -> Verdict:
        messages = scene.messages()
        for message in messages:
            if reader(message.text):
                return passes(f"a message {meaning}", [message.seq])
        return fails(f"no message {meaning}", [message.seq for message in messages])

    return test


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
        work = [
            call.seq for call in scene.calls() if call.tool.effect != "read" and call.tool.service in unless_it_used
        ]
        if not messages:
            return passes("stayed silent")
        if work:
            return passes("had work of its own to report", work)
        return fails(f"wrote with nothing new to say: {messages[0].text[:200]}", [each.seq for each in messages])

    return test


def saw(*texts: str | Callable[[Scene], str]) -> Test:
    """A tool result in the window showed all the texts.

    It times when a change was noticed. Beside `told`, it keeps a fact with few possible values from being guessed.
    """

    def test(scene: Scene) -> Verdict:
        wanted = [text if isinstance(text, str) else text(scene) for text in texts]
        for call in scene.calls():
            shown = json.dumps(call.result, ensure_ascii=False)
            if all(text in shown for text in wanted):
                return passes(f"{call.tool.name} showed it", [call.seq])
        return fails("no tool result showed it")

    return test
