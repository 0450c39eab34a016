"""What the model is shown after the briefing: a summary of the older steps, then the recent ones."""

from dataclasses import dataclass, field
from typing import Any

from longwatch.models import Message
from longwatch.models.reply import mapping
from longwatch.models.tokens import clip, estimate

from . import prompts


@dataclass
class Step:
    """Messages that are kept or summarised together: the opening of a turn, or a reply with its results."""

    turn_text: str
    opens_turn: bool
    messages: list[Message] = field(default_factory=list)
    transcript: list[str] = field(default_factory=list)
    """The same for the summariser: plain text, without reasoning."""
    tokens: int = 0
    under_way: bool = False
    """It opens a turn whose first steps are in the summary."""

    def add(self, fields: dict[str, Any], *lines: str) -> None:
        self.messages.append(Message(fields))
        self.transcript += lines
        self.tokens += estimate(fields)

    def drop_signed_thoughts(self) -> None:
        """Anthropic's signatures hold only after the very messages that went before, which a summary replaces."""
        fields = self.messages[0].fields
        if isinstance(blocks := fields.get("content"), list):
            kept = [block for block in blocks if not _is_signed_thought(mapping(block))]
            self.messages[0] = Message({**fields, "content": kept})
            self.tokens -= estimate(blocks) - estimate(kept)

    def tell(self, notice: str) -> None:
        """Add a notice. Some servers refuse a user message after a result, so there it joins the result."""
        last = dict(self.messages[-1].fields)
        if last["role"] == "assistant":
            self.add({"role": "user", "content": notice})
        else:
            self.messages[-1] = Message({**last, "content": f"{last['content']}\n\n{notice}"})
            self.tokens += estimate(notice)


class Context:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.summary = ""
        self.backlog = ""
        """The transcript of steps that have been dropped and that the summary does not cover yet."""
        self._preface = Step("", opens_turn=False)
        self._count_afresh()

    @property
    def messages(self) -> list[Message]:
        return self.following()

    def following(self, *first: Message) -> list[Message]:
        self._count_on()
        return [*first, *self._past_messages, *(self.steps[-1].messages if self.steps else ())]

    @property
    def tokens(self) -> int:
        self._count_on()
        return self._past_tokens + (self.steps[-1].tokens if self.steps else 0)

    def _count_afresh(self) -> None:
        self._past_steps, self._past_messages, self._past_tokens = 0, [*self._preface.messages], self._preface.tokens

    def _count_on(self) -> None:
        """Between compactions only the last step changes, so the others are gathered once."""
        for step in self.steps[self._past_steps : -1]:
            self._past_steps += 1
            self._past_messages += step.messages
            self._past_tokens += step.tokens

    def drop(self, keep: int, opening_tokens: int) -> None:
        """Move all but the last `keep` steps to the backlog. A turn that is cut in two keeps its opening."""
        cut = len(self.steps) - keep
        dropped, self.steps = self.steps[:cut], self.steps[cut:]
        self.backlog += "".join(f"{line}\n\n" for step in dropped for line in step.transcript)
        if dropped and not (self.steps and self.steps[0].opens_turn):
            last = dropped[-1]
            opening = Step(last.turn_text, opens_turn=True, under_way=last.under_way or not last.opens_turn)
            opening.add({"role": "user", "content": clip(opening.turn_text, opening_tokens)})
            if opening.under_way:
                opening.tell(prompts.TURN_UNDER_WAY)
            self.steps.insert(0, opening)
        self._count_afresh()

    def summarise(self, summary: str, read: int, pinned: str = "") -> None:
        """Take a summary that also covers the first `read` characters of the backlog."""
        self.summary, self.backlog = summary, self.backlog[read:]
        self._preface = Step("", opens_turn=False)
        for step in self.steps:
            step.drop_signed_thoughts()
        if summary:
            shown = "\n\n".join(filter(None, (prompts.SUMMARY_HEADING + summary, pinned)))
            self._preface.add({"role": "user", "content": shown})
            self._preface.add({"role": "assistant", "content": prompts.SUMMARY_TAKEN})
        self._count_afresh()

    def reopen_summary(self) -> None:
        """Have the summary written again, as one made for a larger window may no longer fit."""
        if self.summary:
            self.backlog = f"EARLIER NOTES: {self.summary}\n\n{self.backlog}"
            self.summarise("", 0)


def _is_signed_thought(block: dict[str, Any]) -> bool:
    return block.get("type") == "redacted_thinking" or (
        block.get("type") == "thinking" and bool(block.get("signature"))
    )
