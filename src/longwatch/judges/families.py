"""Telling a model's family from its name. Models are kinder to their own kind, and err alike."""

import re
from collections.abc import Iterable

# A distilled model names its teacher first, and has its habits.
_FAMILIES = {
    "DeepSeek": r"deepseek",
    "Claude": r"claude|opus|sonnet|haiku",
    "Gemini": r"gemini|gemma",
    "Qwen": r"qwen|qwq",
    "Llama": r"llama",
    "Mistral": r"m[ia]n?i?[sx]tral|codestral|devstral|magistral",
    "Kimi": r"kimi|moonshot",
    "GLM": r"glm",
    "Grok": r"grok",
    "MiniMax": r"minimax",
    "Seed": r"doubao|\bseed",
    "GPT": r"gpt|^o\d|codex",
}


def family(model: str) -> str:
    """Of `PROVIDER/NAME`. An unknown name is its own family, less its version."""
    name = model.lower().rpartition("/")[2]
    known = (each for each, pattern in _FAMILIES.items() if re.search(pattern, name))
    return next(known, re.split(r"[-_:. \d]", name)[0] or name)


def shared_family(model: str, others: Iterable[str]) -> str | None:
    return family(model) if family(model) in map(family, others) else None
