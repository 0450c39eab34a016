"""Saying what is wrong with a file of keys and values, and on which line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from longwatch.world import suggest

from .text_files import read_text

Place = Sequence[str | int]


class Fault(ValueError):
    """It lies at a `place`, the keys that lead to it, or else where `text` stands."""

    def __init__(self, message: str, *place: str | int, text: str | None = None) -> None:
        super().__init__(message)
        self.place, self.text = place, text


def explain(invalid: ValidationError, model: type[BaseModel] | None = None, also: Sequence[str] = ()) -> str:
    """With its model, an unknown key is offered the nearest known one."""
    error = first_error(invalid)
    message = error["msg"].removeprefix("Value error, ")
    if error["type"] == "extra_forbidden":
        key = str(error["loc"][-1])
        message = "there is no such key" + (
            f".{hint}" if (hint := suggest(key, {*_keys_of(model), *also} - {key})) else ""
        )
    return ": ".join(filter(None, (".".join(map(str, error["loc"])), message)))


def first_error(invalid: ValidationError) -> Any:
    """A misspelt key is also a missing one, and the first says more."""
    return min(invalid.errors(include_url=False), key=lambda error: error["type"] != "extra_forbidden")


def _keys_of(model: type[BaseModel] | None) -> set[str]:
    schema = model.model_json_schema() if model else {}
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}


def described(path: Path, error: Exception, model: type[BaseModel] | None = None) -> str:
    """The file, the line if it can be told, and the cause. The file is YAML, or JSON, which reads as YAML."""
    fault = error
    if isinstance(error, ValidationError):
        found = first_error(error)
        inner = found.get("ctx", {}).get("error")
        fault = Fault(explain(error, model), *found["loc"], *(inner.place if isinstance(inner, Fault) else ()))
    line = _line_of(path, fault) if isinstance(fault, Fault) else None
    return f"{path}{f', line {line}' if line else ''}: {fault}"


def _line_of(path: Path, fault: Fault) -> int | None:
    # Some JSON, such as that with a raw control character, is no YAML.
    with suppress(yaml.YAMLError, RecursionError):
        root = yaml.compose(read_text(path).replace("\t", " "), yaml.SafeLoader)
        if root is None:
            return None
        if fault.text is None:
            return _line_at(root, fault.place)
        whole = next((node.start_mark.line + 1 for node in _scalars(root) if node.value == fault.text), None)
        lines = enumerate(read_text(path).split("\n"), 1)
        return whole or next((number for number, line in lines if fault.text in line), None)
    return None


def _line_at(node: yaml.Node, place: Place) -> int:
    """Of as much of the place as is there."""
    line = node.start_mark.line
    for step in place:
        children = {str(at): (each, each) for at, each in enumerate(node.value) if isinstance(each, yaml.Node)}
        if isinstance(node, yaml.MappingNode):
            children = {str(key.value): (key, value) for key, value in node.value}
        if str(step) in children:
            key, node = children[str(step)]
            line = key.start_mark.line
    return int(line) + 1


def _scalars(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        yield node
        return
    for child in node.value:
        for each in child if isinstance(child, tuple) else (child,):
            yield from _scalars(each)
