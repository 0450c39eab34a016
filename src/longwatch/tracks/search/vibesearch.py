"""VibeSearchBench's task files, which run on the live web."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, ConfigDict, Field, ValidationError, model_validator

from longwatch.tracks.faults import described
from longwatch.tracks.options import DEFAULTS, DIRECT, STAGED, Options
from longwatch.tracks.text_files import read_text
from longwatch.world import Language, UsageError

from .dialogue import SearchUser
from .graphs import Fact, Graph, Node, Relation
from .graphs.figures import amounts, days
from .graphs.lexicon import name_key
from .graphs.words import main_part, plain
from .prose import Persona, PlayedUser, ScriptedUser
from .task import SearchTask

SUITE = "search/vibesearch"
_SPHERES = {"pro": "professional", "daily": "daily"}


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty")
    return text.strip()


_Text = Annotated[str, AfterValidator(_filled)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class _Node(_Part):
    node_id: _Text
    node_name: _Text


class _Triple(_Part):
    head_id: _Text
    relation: _Text
    tail_id: _Text


class _File(_Part):
    task_id: _Text = Field(validation_alias=AliasChoices("task_id", "qid"))
    final_query: _Text = Field(validation_alias=AliasChoices("final_query", "question"))
    nodes: list[_Node]
    triples: list[_Triple] = Field(min_length=1)
    initial_query: str = ""
    user_persona: str = ""
    sub_queries: list[_Text] = []
    language: Language = "en"

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: dict[str, Any]) -> dict[str, Any]:
        given = {key: value for key, value in fields.items() if value is not None}
        return {**given, "language": str(given.get("language") or "en").strip().lower().partition("-")[0]}


class LiveInquiry:
    def __init__(self, file: _File, path: Path) -> None:
        self.file, self.folder, self.language = file, path.parent, file.language
        part = path.parent.name.lower().rpartition("-")[2]
        self.sphere = _SPHERES.get(part, "unknown")
        name = re.sub(r"\W+", "-", file.task_id.lower()).strip("-")[:60] or "task"
        self.id = f"{SUITE}-{part}/{name}" if part in _SPHERES else f"{SUITE}/{name}"
        self.graph = _graph(file)

    def task(self, seed: int, options: Options = DEFAULTS) -> SearchTask:
        task = SearchTask(self.id, seed, options, self.sphere, self._user(options.mode), self.graph, None)
        task.folder = self.folder
        return task

    def describe(self) -> dict[str, Any]:
        return {**self.task(0).describe(), "missing": list(self._missing())}

    def _missing(self) -> Iterator[str]:
        yield "it needs --search, and either --user-model or another --mode"
        if not self.file.sub_queries:
            yield "it has no sub_queries, and so no staged mode"

    def _user(self, mode: str) -> SearchUser:
        file, opener = self.file, self.file.initial_query.strip() or self.file.final_query
        if mode == DIRECT:
            return ScriptedUser(self.language, file.final_query, ())
        if mode != STAGED:
            return PlayedUser(self.language, opener, Persona.parse(file.user_persona.strip() or file.final_query))
        if not file.sub_queries:
            raise UsageError(f"{self.id} has no sub_queries, so --mode staged would send only its opener")
        return ScriptedUser(self.language, opener, file.sub_queries)


def load_live_inquiry(path: Path) -> LiveInquiry:
    try:
        content = json.loads(read_text(path), object_pairs_hook=_once_each)
        json.dumps(content, ensure_ascii=False).encode()
        if not isinstance(content, dict):
            raise UsageError(f"{path} must hold one JSON object, which is one task")
        return LiveInquiry(_File.model_validate(content), path)
    except ValidationError as invalid:
        raise UsageError(described(path, invalid, _File)) from None
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except UnicodeError:
        raise UsageError(f"{path} holds half of a character, such as \\ud800") from None
    except RecursionError:
        raise UsageError(f"{path} is nested too deeply") from None
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from None


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise ValueError(f"the key {key} stands twice")
    return fields


def _graph(file: _File) -> Graph:
    """Nodes that are spelt alike are one node. An id that no node has serves as a name."""
    names: dict[str, str] = {}
    for each in file.nodes:
        if names.setdefault(each.node_id, each.node_name) != each.node_name:
            raise ValueError(f"two different nodes have the id {each.node_id}")
    nodes, relations, facts = dict[str, Node](), dict[str, Relation](), []
    for triple in file.triples:
        head, tail = (_node(names.get(end, end)) for end in (triple.head_id, triple.tail_id))
        head, tail = nodes.setdefault(head.id, head), nodes.setdefault(tail.id, tail)
        key = plain(triple.relation)
        relations.setdefault(key, Relation(key, (triple.relation,), reversible=not tail.is_figure))
        facts.append(Fact(head.id, key, tail.id))
    return Graph(nodes, relations, tuple(facts))


def _node(name: str) -> Node:
    """Only a name that is a figure and nothing else is read as one: `3M` and `7 Wonders` are names."""
    if main_part(name) == plain(name) and re.search(r"\d", name):
        if len(days(name)) == 1:
            return Node(f"day {days(name)[0]}", (name,), day=days(name)[0])
        if len(found := amounts(name)) == 1 and not found[0].rest and re.match(r"[\d$£€¥-]", name):
            unit = found[0].units[0] if found[0].units else None
            return Node(f"amount {found[0].value.normalize()} {unit and unit.id}", (name,), found[0].value, unit)
    return Node(name_key(name), (name,))
