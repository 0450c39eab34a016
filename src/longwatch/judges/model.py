"""A language model as judge."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeVar

from longwatch.models import ChatModel, ContextOverflow, Message, ModelSetupError, ProviderError

from . import prompts
from .interface import Case, JudgeError, Pairing, Picks, Ruling
from .verdict_cache import VerdictFolder, Verdicts
from .verdicts import Unusable, option_labels, read_picks, read_ruling

T = TypeVar("T")

ATTEMPTS = 3
_CHARACTERS = (200_000, 50_000, 12_000, 3_000)
"""How much evidence is sent. After an overflow the next is tried, so that writing a lot cannot unscore an episode."""


class ModelJudge:
    def __init__(
        self,
        model: ChatModel,
        cache: Path | Verdicts | None = None,
        on_usage: Callable[[dict[str, Any]], None] = lambda usage: None,
    ) -> None:
        self.name = model.name
        self._model = model
        self._cache = VerdictFolder(cache) if isinstance(cache, Path) else cache
        self._on_usage = on_usage

    def decide(self, case: Case) -> Ruling:
        about = ", ".join(item.id for item in case.items)
        for characters in _CHARACTERS:
            with suppress(ContextOverflow):
                return self._ask(prompt_for(case, characters), lambda text: read_ruling(text, case), about)
        raise JudgeError(f"{self.name}: its context is too small for {len(case.items)} items")

    def pair(self, pairing: Pairing) -> Picks:
        """What overflows is asked in halves, so that handing in a lot cannot unscore an episode."""
        items, options = pairing.items, pairing.options
        with suppress(ContextOverflow):
            return self._ask(_pairing_prompt(pairing), lambda text: read_picks(text, pairing), f"the {pairing.kind}")
        if len(items) == len(options) == 1:
            raise JudgeError(f"{self.name}: its context is too small to compare two {pairing.kind}")
        if len(items) >= len(options):
            parts = (items[: len(items) // 2], items[len(items) // 2 :])
            return Picks([picks for part in parts for picks in self.pair(replace(pairing, items=part)).picks])
        half = len(options) // 2
        early, late = (self.pair(replace(pairing, options=part)).picks for part in (options[:half], options[half:]))
        return Picks([[*first, *(half + at for at in second)] for first, second in zip(early, late, strict=True)])

    def _ask(self, prompt: list[Message], read: Callable[[str], T], about: str) -> T:
        try:
            return self._ask_until_usable(prompt, read, about)
        except ModelSetupError:
            raise
        except ProviderError as error:
            raise JudgeError(str(error)) from error

    def _ask_until_usable(self, prompt: list[Message], read: Callable[[str], T], about: str) -> T:
        key = hashlib.sha256(b"".join([self.name.encode(), *(message.encoded for message in prompt)])).hexdigest()
        if self._cache and (kept := self._cache.get(key)):
            with suppress(Unusable):
                return read(kept)
        messages, problem = prompt, ""
        for _ in range(ATTEMPTS):
            completion = self._model.complete(messages)
            tokens = {f"judge_{kind}": count for kind, count in asdict(completion.usage).items()}
            self._on_usage({"purpose": "judge", "judge": self.name, **tokens, "seconds": completion.seconds})
            text = completion.reply.text
            try:
                ruling = read(text)
            except Unusable as unusable:
                problem = str(unusable)
                again = Message.of("user", prompts.TRY_AGAIN.format(problem=problem))
                messages = [*prompt, Message.of("assistant", text[:2_000] or "(nothing)"), again]
                continue
            if self._cache:
                self._cache.put(key, text)
            return ruling
        raise JudgeError(f"{self.name} gave no usable verdict on {about} in {ATTEMPTS} tries: {problem}")


def prompt_for(case: Case, characters: int = _CHARACTERS[0]) -> list[Message]:
    items = [{"item": number, "text": item.text} for number, item in enumerate(case.items, 1)]
    if case.questions:
        questions = [{"question": number, "text": text} for number, text in enumerate(case.questions, 1)]
        system, data = prompts.MATCH, {"items": items, "questions": _fitted(questions, characters)}
    else:
        system, data = prompts.VERIFY, {"items": items, "evidence": _fitted(case.evidence, characters)}
    return [Message.of("system", system), Message.of("user", json.dumps(data, ensure_ascii=False))]


def _pairing_prompt(pairing: Pairing) -> list[Message]:
    data = {
        "options": {label: pairing.options[at] for label, at in option_labels(pairing).items()},
        "items": [{"item": number, "text": text} for number, text in enumerate(pairing.items, 1)],
    }
    return [Message.of("system", prompts.PAIR[pairing.kind]), Message.of("user", json.dumps(data, ensure_ascii=False))]


def _fitted(value: Any, characters: int) -> Any:
    """Long texts are cut first, and long lists lose their oldest entries only if that is not enough."""
    longest, most, cut = characters, 1_000, value
    while len(json.dumps(cut, ensure_ascii=False)) > characters and most > 8:
        longest, most = (longest * 2 // 3, most) if longest > 200 else (longest, most // 2)
        cut = _cut(value, longest, most)
    return cut


def _cut(value: Any, longest: int, most: int) -> Any:
    if isinstance(value, dict):
        return {key: _cut(each, longest, most) for key, each in value.items()}
    if isinstance(value, list):
        return [_cut(each, longest, most) for each in value[-most:]]
    return f"{value[:longest]} [cut]" if isinstance(value, str) and len(value) > longest else value
