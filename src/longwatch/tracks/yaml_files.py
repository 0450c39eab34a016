"""Reading a YAML file into a model, with errors that name the file and the place."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from longwatch.world import UsageError

from .faults import described
from .text_files import MOST_BYTES, read_text, require_small

M = TypeVar("M", bound=BaseModel)

_MOST_VALUES, _DEEPEST = 200_000, 100
_TAG = "tag:yaml.org,2002:"


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Refuses a key that stands twice. `no`, `14:30`, `007` and dates stay text, as in YAML 1.2."""

    yaml_implicit_resolvers: Any = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value} stands twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


for _kind, _pattern, _firsts in (
    ("bool", "true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"-?(?:0|[1-9]\d*)", "-0123456789"),
    ("float", r"-?\d+\.\d+", "-0123456789"),
    ("null", "~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("merge", "<<", "<"),
):
    _Loader.add_implicit_resolver(_TAG + _kind, re.compile(f"(?:{_pattern})$"), list(_firsts))


def read_yaml(path: Path, model: type[M]) -> M:
    require_small(path)
    try:
        if not _fits(yaml.parse(source := read_text(path), _Loader)):
            raise UsageError(
                f"{path} is nested too deeply, or its aliases expand too far: it may be {_DEEPEST} deep, "
                f"with {_MOST_VALUES:,} values and {MOST_BYTES:,} characters"
            )
        content = yaml.load(source, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        text = source.split("\n")[error.problem_mark.line :][:1] if error.problem_mark else []
        problem = "indent with spaces, not tabs" if text and "\t" in text[0] else error.problem
        raise UsageError(f"{path}{line}: not valid YAML: {problem}") from None
    except yaml.reader.ReaderError as error:
        line = f", line {source.count(chr(10), 0, source.find(chr(error.character))) + 1}"
        raise UsageError(f"{path}{line}: not valid YAML: it holds the control character {error.character:#x}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"{path}: not valid YAML: {error}") from None
    if not isinstance(content, dict):
        raise UsageError(f"{path} must hold keys and values")
    try:
        return model.model_validate(content)
    except ValidationError as invalid:
        raise UsageError(described(path, invalid, model)) from None


def _fits(events: Iterable[yaml.Event]) -> bool:
    """Told from the parser's events, as building a large value would itself take too long, or overflow C's stack."""
    values = characters = 0
    anchored: dict[str | None, tuple[int, int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    depths = [0]
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            anchored[event.anchor] = (1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            depths.append(0)
            # Until it is closed, an alias of it would lie inside it.
            values, anchored[event.anchor] = values + 1, (_MOST_VALUES + 1, 0, 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, values_before, characters_before), depth = opened.pop(), depths.pop() + 1
            anchored[anchor] = (values - values_before, characters - characters_before, depth)
            depths[-1] = max(depths[-1], depth)
        elif isinstance(event, yaml.AliasEvent):
            more_values, more_characters, depth = anchored.get(event.anchor, (0, 0, 0))
            values, characters, depths[-1] = values + more_values, characters + more_characters, max(depths[-1], depth)
        if values > _MOST_VALUES or characters > MOST_BYTES or len(opened) + depths[-1] > _DEEPEST:
            return False
    return True
