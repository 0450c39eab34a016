"""`list` and `tools`."""

import re
import sys
from collections.abc import Iterable
from typing import Any

from .options import Json, OptionalSelectors
from .outputs import print_json

_COLUMNS = {
    "life": ("Storylines", "id", "language", "days", "events", "silent_events", "checks"),
    "intent": ("Personas", "id", "language", "sessions", "groups", "intents", "checks"),
    "search": ("Inquiries", "id", "language", "sphere", "stages", "nodes", "triples"),
}


def list_tasks(selectors: OptionalSelectors = None, as_json: Json = False) -> None:
    """List the storylines, as seed 0 draws them."""
    from rich.console import Console

    from longwatch.report.console import table
    from longwatch.suite import select, select_installed

    added, problems = ([], []) if selectors else select_installed()
    for problem in problems:
        print(f"warning: {problem}", file=sys.stderr)
    rows = [located.storyline.describe() for located in (*select(selectors or []), *added)]
    if as_json:
        print_json(rows)
        return
    for track, (title, *keys) in _COLUMNS.items():
        if own := [[row[key] for key in keys] for row in rows if row["track"] == track]:
            Console().print(table(title, (key.removesuffix("_events") for key in keys), own))
    for row in rows:
        needs = ["it needs a model judge: --judge openai/NAME"] if row.get("needs_model_judge") else []
        for note in (*needs, *row.get("missing", ())):
            print(f"{row['id']}: {note}")


def list_tools(as_json: Json = False) -> None:
    """List the tools of every service."""
    from longwatch.suite.services import all_services, installed_services
    from longwatch.world import tools_of

    print_tools([tool.describe() for tool in tools_of(*all_services(), *installed_services())], as_json)


def print_tools(tools: Iterable[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        print_json(list(tools))
        return
    print("An argument marked ? may be left out. A date is 2027-05-01; a moment is 2027-05-01T18:05+09:00.\n")
    for tool in tools:
        print(f"{signature(tool)} [{tool['effect']}]\n  {tool['description']}")
        for name, note in _notes(tool["input_schema"]):
            print(f"  {name}: {note}")


def signature(tool: dict[str, Any]) -> str:
    return f"{tool['name']}({_fields(tool['input_schema'])})"


def _fields(schema: dict[str, Any]) -> str:
    fields = []
    for name, inner in schema.get("properties", {}).items():
        kind = _kind(inner)
        mark = "" if name in schema.get("required", ()) else "?"
        fields.append(name + mark + ("" if kind == "text" else f": {kind}"))
    return ", ".join(fields)


def _kind(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return "|".join(map(_kind, schema["anyOf"]))
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    if "examples" in schema:
        return "moment" if re.match(r"[\d-]+T", schema["examples"][0]) else f"like {schema['examples'][0]}"
    match schema.get("type"):
        case "array":
            return f"[{_kind(schema.get('items', {}))}]"
        case "object":
            return f"{{{_fields(schema) or 'name: value'}}}"
        case "string" | None:
            return str(schema.get("format", "text"))
        case other:
            return str(other)


def _notes(schema: dict[str, Any]) -> Iterable[tuple[str, str]]:
    for name, inner in schema.get("items", schema).get("properties", {}).items():
        if "description" in inner:
            yield name, inner["description"]
        yield from ((f"{name}.{deeper}", note) for deeper, note in _notes(inner))
