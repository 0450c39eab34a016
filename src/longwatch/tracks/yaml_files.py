"""Reading a YAML file into a model, with errors that name the file and the place."""

import re
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from longwatch.world import UsageError

M = TypeVar("M", bound=BaseModel)

_MOST_VALUES = 200_000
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
    ("bool", "true|True|false|False", "tTfF"),
    ("int", r"-?(?:0|[1-9]\d*)", "-0123456789"),
    ("float", r"-?\d+\.\d+", "-0123456789"),
    ("null", "~|null|Null|", ["~", "n", "N", ""]),
    ("merge", "<<", "<"),
):
    _Loader.add_implicit_resolver(_TAG + _kind, re.compile(f"(?:{_pattern})$"), list(_firsts))


def read_yaml(path: Path, model: type[M]) -> M:
    try:
        content = yaml.load(path.read_bytes(), _Loader)
        too_large = _count(content, _MOST_VALUES) < 0
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{path}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError):
        raise UsageError(f"{path} is not YAML text in UTF-8") from None
    except RecursionError:
        too_large = True
    if too_large:
        raise UsageError(f"{path} is nested too deeply, or its aliases expand too far")
    if not isinstance(content, dict):
        raise UsageError(f"{path} must hold keys and values")
    try:
        return model.model_validate(content)
    except ValidationError as invalid:
        raise UsageError(f"{path}: {explain(invalid)}") from None


def explain(invalid: ValidationError) -> str:
    error = invalid.errors(include_url=False)[0]
    message = "there is no such key" if error["type"] == "extra_forbidden" else error["msg"]
    return ": ".join(filter(None, (".".join(map(str, error["loc"])), message.removeprefix("Value error, "))))


def _count(value: Any, left: int) -> int:
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if (left := _count(each, left - 1)) < 0:
            break
    return left
