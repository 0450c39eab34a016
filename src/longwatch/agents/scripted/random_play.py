"""Random tool calls that are plausible enough to get past validation and into the services."""

import re
from random import Random
from typing import Any

from longwatch.episode import Agent, Seat
from longwatch.world import days, minutes, stamp

from .explorer import leaves

_ODD_VALUES: tuple[Any, ...] = (
    *("", " ", "0", "-1", "../..", "无", "x" * 3000, "%s{0}\\", "(", "\x00"),
    *("1900-01-01", "2100-12-31", "1900-01-01T00:00+14:00", "2100-12-31T23:59-12:00"),
    *(0, -1, 10**9, 10**30, 0.001, True, [], {}, [[]]),
)


class RandomCalls:
    """Draws arguments from each tool's schema and from what earlier calls and results held."""

    def __init__(self, seed: object) -> None:
        self._random = Random(f"random play:{seed}")
        self._seen: dict[str, list[Any]] = {}
        self._worked: dict[str, list[dict[str, Any]]] = {}
        self._read_up_to = 0
        self._last_call: dict[str, Any] = {}

    def draw(self, seat: Seat) -> tuple[str, dict[str, Any]]:
        self._learn(seat)
        tool = self._random.choice(seat.tools)
        arguments: dict[str, Any] = self._value(tool["input_schema"], "", seat)
        if tool["name"] in self._worked and self._random.random() < 0.6:
            # Repeat a call that worked, nearly: this is what doubles and rebooks things.
            changed = {key: value for key, value in arguments.items() if self._random.random() < 0.2}
            arguments = self._random.choice(self._worked[tool["name"]]) | changed
        return tool["name"], arguments

    def _learn(self, seat: Seat) -> None:
        for entry in seat.history(self._read_up_to):
            self._read_up_to = entry.seq + 1
            if entry.kind == "call":
                self._last_call = entry.data
            elif entry.kind == "result" and "value" in entry.data:
                tool, arguments = self._last_call["tool"], self._last_call["arguments"]
                self._worked.setdefault(tool, []).append(arguments)
                for key, value in leaves([arguments, entry.data["value"]]):
                    self._seen.setdefault(key, []).append(value)
                    if key == "id":
                        self._seen.setdefault(f"{tool.partition('_')[0]} id", []).append(value)
                        self._seen.setdefault(f"{tool.rpartition('_')[2].removesuffix('s')}_id", []).append(value)

    def _value(self, schema: dict[str, Any], key: str, seat: Seat) -> Any:
        random = self._random
        if key and random.random() < 0.03:
            return random.choice(_ODD_VALUES)
        if "anyOf" in schema:
            return self._value(random.choice(schema["anyOf"]), key, seat)
        if "enum" in schema:
            return random.choice(schema["enum"])
        match schema.get("type"):
            case "object":
                return {
                    name: self._value(inner, name, seat)
                    for name, inner in schema.get("properties", {}).items()
                    if name in schema.get("required", ()) or random.random() < 0.3
                }
            case "array":
                return [self._value(schema.get("items", {}), key, seat) for _ in range(random.randint(1, 3))]
            case "boolean":
                return random.random() < 0.5
            case "integer":
                return random.choice((1, 1, 1, 2, 3, 30))
            case "number":
                return random.choice((0.01, 1, 88.8, 4999, 5001, 70_000))
        return self._text(schema, key, seat)

    def _text(self, schema: dict[str, Any], key: str, seat: Seat) -> Any:
        random, example = self._random, "".join(schema.get("examples", ()))
        soon = seat.turn.at + days(random.randint(-2, 30)) + minutes(random.randrange(0, 1440, 5))
        if key in self._seen and random.random() < 0.6:
            return random.choice(self._seen[key])
        if schema.get("format") == "date":
            return soon.date().isoformat()
        if re.fullmatch(r"[\d:]+|[\d-]+T.*", example):
            return stamp(soon) if "T" in example else f"{soon:%H:%M}"
        pools = [name for name in self._seen if key.endswith(("id", "ids", "pay_with")) == name.endswith("id")]
        return str(random.choice(self._seen[random.choice(pools)])) if pools else "x"


class RandomPlay:
    """Random calls, by themselves or mixed into another agent's work."""

    def __init__(self, seed: object, calls_per_turn: int = 12, beside: Agent | None = None) -> None:
        self._calls = RandomCalls(seed)
        self._calls_per_turn = calls_per_turn
        self._beside = beside

    def take_turn(self, seat: Seat) -> str:
        reply = self._beside.take_turn(seat) if self._beside else ""
        for _ in range(self._calls_per_turn):
            seat.call(*self._calls.draw(seat))
        return reply
