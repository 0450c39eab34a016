"""Reading a model's answer, which must cover exactly what was asked."""

import json
import re
from typing import Any

from .interface import Case, Pairing, Picks, Ruling

_FENCED = re.compile(r"```(?:json)?\s*(.*?)\s*```", re.DOTALL | re.IGNORECASE)


class Unusable(Exception):
    """Says what is wrong with an answer."""


def read_ruling(text: str, case: Case) -> Ruling:
    numbers = range(1, len(case.items) + 1)
    if case.questions:
        aims = [entry.get("items") for entry in _entries(text, "question", len(case.questions))]
        if not all(isinstance(aim, list) and all(type(n) is int and n in numbers for n in aim) for aim in aims):
            raise Unusable(f"each `items` must be a list of numbers from 1 to {len(numbers)}")
        return Ruling([number in (aim or ()) for aim in aims for number in numbers])
    entries = _entries(text, "item", len(numbers))
    if not all(isinstance(entry.get("met"), bool) for entry in entries):
        raise Unusable("each `met` must be true or false")
    return Ruling([entry["met"] for entry in entries], [str(entry.get("reason", ""))[:300] for entry in entries])


def option_labels(pairing: Pairing) -> dict[str, int]:
    """Not plain numbers, so that an answer which repeats each item's own number is refused."""
    return {f"x{at + 1}": at for at in range(len(pairing.options))}


def read_picks(text: str, pairing: Pairing) -> Picks:
    labels = option_labels(pairing)
    picks: list[Any] = [entry.get("options") for entry in _entries(text, "item", len(pairing.items))]
    if not all(isinstance(each, list) and all(isinstance(x, str) and x in labels for x in each) for each in picks):
        raise Unusable(f"each `options` must be a list of labels from x1 to x{len(labels)}")
    return Picks([sorted({labels[label] for label in each}) for each in picks])


def _entries(text: str, key: str, count: int) -> list[dict[str, Any]]:
    """The whole answer must be the JSON, or one fenced block that ends it: JSON inside prose may be a quotation."""
    text = text.strip()
    if not text:
        raise Unusable("it is empty")
    blocks = _FENCED.findall(text)
    try:
        answer = json.loads(blocks[0] if len(blocks) == 1 and text.endswith("```") else text)
    except (ValueError, RecursionError):
        raise Unusable("it is not JSON") from None
    entries = answer.get("verdicts") if isinstance(answer, dict) else None
    if not isinstance(entries, list) or not all(isinstance(e, dict) and type(e.get(key)) is int for e in entries):
        raise Unusable(f"it needs `verdicts`, a list of objects that each have a number as `{key}`")
    if sorted(entry[key] for entry in entries) != list(range(1, count + 1)):
        raise Unusable(f"it must have each {key} from 1 to {count}, once")
    return sorted(entries, key=lambda entry: entry[key])
