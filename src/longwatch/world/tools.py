"""Typed methods as tools: the decorator, the derived schema, and the checked call."""

from __future__ import annotations

import inspect
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args, get_type_hints

from pydantic import Field, ValidationError, create_model

from .arguments import Form
from .errors import TaskError, ToolError, suggest
from .results import Result, plain
from .service import Service

if TYPE_CHECKING:
    from .world import World

Effect = Literal["read", "write", "irreversible"]
Method = TypeVar("Method", bound=Callable[..., Result])

MAX_TOOLS = 120
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_MARK = "__longwatch_tool__"
_TOOLS: dict[type[Service], list[Tool]] = {}


def tool(effect: Effect, *, group: str = "") -> Callable[[Method], Method]:
    """Offer a method to agents as `<service>_<method>`. One in a `group` is offered only by tasks that name it.

    The docstring is the description; its `Args:` section describes the arguments.
    """

    if effect not in get_args(Effect):
        raise TaskError(f'a tool is marked @tool("read"), @tool("write") or @tool("irreversible"), not {effect!r:.40}')

    def mark(method: Method) -> Method:
        setattr(method, _MARK, (effect, group))
        return method

    return mark


@dataclass(frozen=True)
class Tool:
    name: str
    effect: Effect
    group: str
    provider: type[Service]
    method: Callable[..., Result]

    @property
    def service(self) -> str:
        return self.provider.name

    @cached_property
    def description(self) -> str:
        text = " ".join(inspect.cleandoc(self.method.__doc__ or "").partition("Args:")[0].split())
        return f"{text} Irreversible." if self.effect == "irreversible" else text

    @cached_property
    def input_schema(self) -> dict[str, Any]:
        schema = self._form.model_json_schema()
        simple: dict[str, Any] = _simplify(schema, schema.get("$defs", {}))
        return simple

    def describe(self) -> dict[str, Any]:
        keys = ("name", "service", "effect", "description", "input_schema")
        return {key: getattr(self, key) for key in keys}

    def run(self, world: World, arguments: Mapping[str, Any]) -> Result:
        """Validate and call. A ToolError leaves the world as it was."""
        # Models often send null for an optional argument that they mean to leave out.
        given = {key: value for key, value in arguments.items() if value is not None}
        try:
            form = self._form.model_validate(given)
        except ValidationError as invalid:
            raise ToolError(self._explain(invalid)) from None
        with world.transaction():
            result: Result = plain(self.method(self.provider(world), **form.__dict__))
        if not isinstance(result, dict):
            raise TaskError(f'{self.name} must return a dict. Put a list under "items".')
        return result

    @cached_property
    def _form(self) -> type[Form]:
        hints = get_type_hints(self.method, include_extras=True)
        section = inspect.cleandoc(self.method.__doc__ or "").partition("Args:")[2]
        notes = dict(re.findall(r"^    (\w+): (.*(?:\n {5,}.*)*)", section, re.MULTILINE))
        fields: dict[str, Any] = {}
        for parameter in list(inspect.signature(self.method).parameters.values())[1:]:
            if parameter.name not in hints:
                raise TaskError(f"{self.name}: its argument {parameter.name} needs a type, such as `: str`")
            default = ... if parameter.default is parameter.empty else parameter.default
            note = " ".join(notes.get(parameter.name, "").split()) or None
            fields[parameter.name] = (hints[parameter.name], Field(default, description=note))
        return create_model(self.name, __base__=Form, **fields)

    def _explain(self, invalid: ValidationError) -> str:
        known = list(self._form.model_fields)
        problems = []
        # What was sent wrongly comes before what was left out, since only so many are shown.
        for error in sorted(invalid.errors(include_url=False), key=lambda error: error["type"] == "missing")[:8]:
            field = ".".join(map(str, error["loc"]))[:120]
            if error["type"] == "extra_forbidden" and len(error["loc"]) == 1:
                hint = suggest(field, known) or f" It takes: {', '.join(known) or 'nothing'}."
                problems.append(f"{field}: {self.name} has no such argument.{hint}")
            else:
                problems.append(f"{field}: {error['msg'].removeprefix('Value error, ')}.")
        return " ".join(problems)


def _simplify(schema: Any, definitions: dict[str, Any]) -> Any:
    """Inline references and drop titles and nulls, which cost tokens and which some providers refuse."""
    if "$ref" in schema:
        schema = {**definitions[schema["$ref"].rpartition("/")[2]], **schema}
    options = [option for option in schema.get("anyOf", ()) if option != {"type": "null"}]
    if len(options) == 1:
        return _simplify({**options[0], **{key: schema[key] for key in schema if key != "anyOf"}}, definitions)
    simple: dict[str, Any] = {}
    for key, value in schema.items():
        if key in ("title", "$defs", "$ref") or (key == "default" and value in (None, "", [])):
            continue
        if key == "properties":
            simple[key] = {name: _simplify(inner, definitions) for name, inner in value.items()}
        elif key == "anyOf":
            simple[key] = [_simplify(option, definitions) for option in options]
        else:
            simple[key] = _simplify(value, definitions) if key != "default" and isinstance(value, dict) else value
    return simple


def tools_of(*services: type[Service]) -> list[Tool]:
    for service in services:
        if service not in _TOOLS:
            members = {name: member for base in reversed(service.__mro__) for name, member in vars(base).items()}
            marked = ((name, member, getattr(member, _MARK, None)) for name, member in members.items())
            _TOOLS[service] = [
                Tool(f"{service.name}_{name}", mark[0], mark[1], service, member)
                for name, member, mark in marked
                if mark
            ]
    return [each for service in services for each in _TOOLS[service]]


def offer(services: Iterable[type[Service]], groups: Collection[str] = ()) -> dict[str, Tool]:
    """The tools that a task offers: its services' ungrouped ones, and the groups named as `service.group`.

    Groups are left out unless named, so that a service can gain one without changing any task.
    """
    every = tools_of(*services)
    if unknown := sorted(set(groups) - {f"{each.service}.{each.group}" for each in every}):
        hint = suggest(unknown[0], {f"{each.service}.{each.group}" for each in every if each.group})
        raise TaskError(f"no such group of tools: {', '.join(unknown)}.{hint}")
    if twice := [name for name, count in Counter(each.name for each in every).items() if count > 1]:
        raise TaskError(f"two services offer {twice[0]}. Give each service a `name` of its own.")
    if unfit := [each.name for each in every if not _NAME.fullmatch(each.name)]:
        raise TaskError(f"{unfit[0]} cannot name a tool: providers take up to 64 letters, digits, _ and -")
    offered = {each.name: each for each in every if not each.group or f"{each.service}.{each.group}" in groups}
    if len(offered) > MAX_TOOLS:
        raise TaskError(f"a task may offer {MAX_TOOLS} tools and this one offers {len(offered)}; leave out a group")
    return offered
