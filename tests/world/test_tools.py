import inspect
import json
import re

import pytest

from longwatch.suite.services import all_services
from longwatch.world import Count, Day, Form, Result, Service, TaskError, ToolError, offer, tool, tools_of
from longwatch.world.tools import MAX_TOOLS
from tests.services.kit import call, make_world, refused

ALL_SERVICES = all_services()
BUILT_IN = tools_of(*ALL_SERVICES)
every_tool = pytest.mark.parametrize("built_in", BUILT_IN, ids=lambda each: each.name)


class Parcel(Form):
    title: str
    count: Count = 1


class Counter(Service):
    @tool("write", group="queue")
    def take_number(self) -> Result:
        """Take a number."""
        self.world.count("queue")
        raise ToolError("The counter is closed.")


class Depot(Counter):
    name = "depot"

    @tool("irreversible")
    def send(self, parcels: list[Parcel], day: Day | None = None, note: str = "none") -> Result:
        """Send parcels
        abroad.

        Args:
            day: Leave out
                for today.
        """
        return {"titles": [each.title for each in parcels], "day": day, "note": note}


SEND = offer([Depot])["depot_send"]


def test_a_tool_is_described_by_its_signature_and_docstring():
    count = {"type": "integer", "minimum": 1, "maximum": 1000, "default": 1}
    closed = {"type": "object", "additionalProperties": False}
    parcel = {**closed, "properties": {"title": {"type": "string"}, "count": count}, "required": ["title"]}
    properties = {
        "parcels": {"type": "array", "items": parcel},
        "day": {"type": "string", "format": "date", "description": "Leave out for today."},
        "note": {"type": "string", "default": "none"},
    }
    assert SEND.describe() == {
        "name": "depot_send",
        "service": "depot",
        "effect": "irreversible",
        "description": "Send parcels abroad. Irreversible.",
        "input_schema": {**closed, "properties": properties, "required": ["parcels"]},
    }


def test_null_leaves_an_argument_out_and_a_number_passes_for_text():
    assert call(make_world(Depot), "depot_send", parcels=[{"title": 7}], note=None) == {"titles": ["7"], "note": "none"}


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"parcels": None}, "parcels: Field required."),
        ({"day": "soon"}, "day: write a date as 2027-05-01."),
        ({"notes": ""}, "notes: depot_send has no such argument. Did you mean note?"),
        ({"zzz": ""}, "zzz: depot_send has no such argument. It takes: parcels, day, note."),
        ({"parcels": [{"title": "Tea", "count": 0}]}, "parcels.0.count: Input should be greater than or equal to 1."),
    ],
)
def test_bad_arguments_are_refused_by_name(arguments, error):
    assert refused(make_world(Depot), "depot_send", **{"parcels": [], **arguments}) == error


def test_a_flood_of_bad_arguments_gets_a_short_answer():
    assert len(refused(make_world(Depot), "depot_send", **{str(n) * 1000: 1 for n in range(100)})) < 2000


def test_a_refusal_takes_back_what_the_tool_wrote():
    world = make_world(Depot)
    assert refused(world, "depot_take_number") == "The counter is closed."
    assert world.counted("queue") == 0


def test_a_group_is_offered_only_when_named():
    assert list(offer([Depot])) == ["depot_send"]
    assert list(offer([Depot], ["depot.queue"])) == ["depot_take_number", "depot_send"]
    with pytest.raises(TaskError, match=r"depot\.cue"):
        offer([Depot], ["depot.cue"])


def test_a_task_cannot_offer_every_tool_at_once():
    with pytest.raises(TaskError, match=f"may offer {MAX_TOOLS} tools"):
        offer(ALL_SERVICES, [f"{each.service}.{each.group}" for each in BUILT_IN if each.group])


def test_built_in_names_are_distinct():
    assert len({each.name for each in BUILT_IN}) == len(BUILT_IN)


@every_tool
def test_a_built_in_tool_is_described_as_providers_require(built_in):
    assert re.fullmatch(r"[A-Za-z0-9_-]{1,64}", built_in.name)
    assert built_in.description.removesuffix("Irreversible.").strip()
    assert built_in.input_schema["type"] == "object"
    assert not re.search(r'"\$(ref|defs)"', json.dumps(built_in.describe(), allow_nan=False))


@every_tool
def test_each_documented_argument_is_real_and_reaches_the_schema(built_in):
    documented = re.findall(r"(?m)^ {1,4}(\S+):", inspect.getdoc(built_in.method).partition("Args:")[2])
    described = [name for name, schema in built_in.input_schema["properties"].items() if "description" in schema]
    assert set(documented) <= set(described)


@every_tool
def test_the_tools_that_a_description_points_to_exist(built_in):
    prefixes = "|".join(service.name for service in ALL_SERVICES)
    named = set(re.findall(rf"\b(?:{prefixes})_\w+", json.dumps(built_in.describe())))
    assert named - set(built_in.input_schema["properties"]) <= {each.name for each in BUILT_IN}


@every_tool
def test_a_built_in_tool_answers_or_refuses_a_bare_call_on_an_empty_world(built_in):
    world = make_world(*ALL_SERVICES)
    before = world.store.snapshot()
    try:
        json.dumps(built_in.run(world, {}))
    except ToolError:
        assert world.store.snapshot() == before
    else:
        assert not built_in.input_schema.get("required")
        assert built_in.effect != "read" or world.store.snapshot() == before
