"""What an endpoint's error means. Providers agree on neither status nor code, so the wording decides."""

import re
from typing import Literal

Cause = Literal["overflow", "content_filter", "malformed", "key", "quota", "model", "tools", "outage", "rejected"]

ADVICE: dict[Cause, str] = {
    "key": "Check {key}, and that it may use this model.",
    "quota": "The account's credit or limits do not cover this run.",
    "model": "Check the model's name and {url}, which usually ends in /v1.",
    "tools": "Longwatch needs a model and a server that take tools.",
}


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_OVERFLOW = _any_of(
    r"context[_ ](length|window)[_ ]exceeded|exceeds? (the |model )?context (window|limit)",  # OpenAI, Anthropic
    r"input tokens exceed the configured limit",  # OpenAI
    r"maximum context (length|limit)",  # OpenAI, vLLM, DeepSeek, OpenRouter, Mistral
    r"longer than the maximum model length|context length is only|max_tokens must be at least 1, got -",  # vLLM
    r"exceeds the available context size|exceed_context_size",  # llama.cpp
    r"exceeds the maximum number of tokens",  # Gemini
    r"(prompt|input) (is )?too long",  # Anthropic, Bedrock
    r"(longer|greater) than the (model.{0,3}s )?context length",  # SGLang, Together, LM Studio
    r"maximum prompt length",  # xAI
    r"reduce the length of the messages",  # Groq, Cerebras
    r"exceeded model token limit",  # Kimi
    r"context window exceeds limit",  # MiniMax
    r"range of input length should be",  # Qwen
    r"(input length|prompt).{0,30} exceeds (the )?max(imum)? (allowed )?length",  # Volcano Engine, GLM, SGLang
    r"`inputs` tokens \+ `max_new_tokens` must be",  # TGI
)
_WINDOW = _any_of(
    r"(?:context length|prompt length) is (?:only )?(\d+)",
    r"(?:context size|context length|tokens allowed|maximum length) \(?(\d+)",
    r"(?:model length of|configured limit of|token limit:|tokens >|should be \[1,) (\d+)",
    r"(\d+) maximum context length",
)
_FILTERED = _any_of(
    r"content_filter|content management policy|content_policy_violation|flagged as potentially violating",
    r"misalignment_policy_violation|bio_policy|cyber_policy",
    r"data_?inspection_?failed|content exists risk|input was flagged|PROHIBITED_CONTENT|content filtering policy",
)
_MALFORMED = _any_of(
    r"tool_use_failed|output_parse_failed|malformed_function_call|error parsing tool call",
    r"failed to parse (tool call|input at pos)|model produced (invalid content|output that does not match)",
)
# Not "exceeded your current quota" or "allocated quota": Gemini and Qwen say so of their limits for one minute.
_NO_QUOTA = _any_of(
    r"^(?!.*allocated quota).*insufficient[_ ](quota|balance|credit)",
    r"credit balance is too low|reached your specified.{0,20} usage limits",
    r"exceeded_current_quota|arrearage|余额不足|request too large for.{0,200}per min",
)
_NO_TOOLS = _any_of(
    r"(not|n't) support (tool|function)|support tool use|enable-auto-tool-choice|requires --jinja",
    r"\b(tools?|tool use|tool calling|function calling)\W{0,2} (is |are )?(not |un)(supported|enabled)",
    r"(unrecognized request argument supplied|unknown parameter|unsupported parameter)\W{1,4}tools\b",
)
_BAD_KEY = _any_of(r"(invalid|incorrect|valid)[_ ](x-)?api[-_ ]key|api[_ ]key[_ ](not valid|invalid|expired)")
_NO_MODEL = _any_of(
    r"model_not_found|(invalid|unknown) model|not a valid model|unexpected endpoint",
    r"\bmodel (\S+ )?(does not exist|not exist|not found)",
)


def diagnose(status: int, text: str) -> Cause:
    if status == 402 or _NO_QUOTA.search(text):
        return "quota"
    if status == 429:
        return "outage"
    if status == 413 or _OVERFLOW.search(text):
        return "overflow"
    if _MALFORMED.search(text):
        return "malformed"
    if _FILTERED.search(text):
        return "content_filter"
    if _NO_TOOLS.search(text):
        return "tools"
    if status in (401, 403) or _BAD_KEY.search(text):
        return "key"
    if status in (404, 405, 410, 501) or _NO_MODEL.search(text):
        return "model"
    return "rejected" if 300 <= status < 500 and status not in (408, 409, 425, 499) else "outage"


def stated_window(text: str) -> int | None:
    """The size of the context, if an overflow's message gives it."""
    found = _WINDOW.search(text)
    return int(next(filter(None, found.groups()))) if found else None
