"""An agent's triples, out of whatever it wrote round them and however it broke the JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .graph import Triple

_KEYS = (
    ("head", "subject", "source", "entity", "from", "h", "s", "头实体", "主体", "主语", "实体"),
    ("relation", "predicate", "attribute", "relationship", "property", "r", "p", "关系", "属性", "谓语"),
    ("tail", "object", "target", "value", "to", "t", "o", "尾实体", "客体", "宾语", "值"),
)
_STRING = r'"(?:[^"\\]|\\.){0,2000}+"'
_FLAT = rf"(?:{_STRING}|[^{{}}\[\]])"
_LIST = rf"\[{_FLAT}{{0,600}}+\]"
# Innermost objects and rows only, so that a reply which is cut off loses no more than its last triple.
_PIECE = re.compile(rf"\{{(?:{_FLAT}|{_LIST}){{1,600}}+\}}|\[{_FLAT}{{1,600}}+(?:{_LIST}\s*)?\]")
_CURLY = re.compile(r"(?<=[{\[,:，：])\s*[“”‘’]|[“”‘’]\s*(?=[}\],:，：])")
_WIDE = re.compile(r'(?<=")\s*([，：])\s*(?=["\d])')


def read_triples(text: str) -> list[Triple]:
    """Objects, or rows of three; failing those, a table of three columns. Duplicates stay."""
    found = [triple for piece in _PIECE.findall(text) for triple in as_triples(_parsed(piece))]
    rows = (line.strip().strip("|").split("|") for line in text.splitlines() if line.strip("|-: \t"))
    return found or [triple for row in rows for triple in as_triples(row)]


def as_triples(value: Any) -> Iterator[Triple]:
    """A list as the tail gives a triple for each of its values."""
    if isinstance(value, dict):
        named = {str(key).strip().lower().removesuffix("_entity"): each for key, each in value.items()}
        value = [next((named[key] for key in keys if key in named), None) for keys in _KEYS]
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
        yield from as_triples(value[0])
    elif isinstance(value, list) and len(value) == 3 and isinstance(value[1], str):
        for tail in value[2] if isinstance(value[2], list) else [value[2]]:
            parts = [_text(each) for each in (*value[:2], tail)]
            is_heading = all(part.lower() in keys for part, keys in zip(parts, _KEYS, strict=True))
            if all(parts) and not is_heading:
                yield Triple(*parts)


def _text(value: Any) -> str:
    if not isinstance(value, (str, int, float)):
        return ""
    return " ".join(str(value).encode(errors="replace").decode().split())


def _parsed(piece: str) -> Any:
    try:
        return json.loads(piece, strict=False)
    except ValueError:
        # An aside in brackets has no quotation marks.
        if piece[0] == "[" and not re.search("[\"'“‘]", piece):
            return None
    import json_repair

    straight = _WIDE.sub(lambda mark: ",:"["，：".index(mark[1])], _CURLY.sub('"', piece))
    try:
        return json_repair.loads(straight)
    except (ValueError, RecursionError):
        return None
