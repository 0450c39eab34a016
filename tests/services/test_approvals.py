from longwatch.services.approvals import Approval, Approvals
from longwatch.world import Money
from tests.services.kit import call, make_world, refused

REQUEST = {"tool": "workspace_delete_file", "summary": "Delete the old plan", "amount": 0}


def thrifty_world():
    world = make_world(Approvals)
    Approvals(world).object_when(lambda _, tool, cost: "Too dear." if cost > Money.of(100, "CNY") else None)
    return world


def test_the_user_approves_unless_an_objection_holds_in_their_own_currency():
    world = thrifty_world()
    answers = [
        call(world, "user_request_approval", **REQUEST | {"amount": yen}, currency="jpy") for yen in (2000, 2001)
    ]
    assert [each["amount"] for each in answers] == ["100.00 CNY", "100.05 CNY"]
    assert answers[1]["user_says"] == "Too dear."
    assert [each.granted for each in world.table(Approval)] == [True, False]


def test_an_unknown_tool_cannot_be_approved():
    error = refused(thrifty_world(), "user_request_approval", **REQUEST | {"tool": "workspace_delete"})
    assert error.startswith("tool:") and "workspace_delete_file" in error


def test_worlds_seeded_alike_are_equal_though_each_has_its_own_objector():
    assert thrifty_world().store.snapshot() == thrifty_world().store.snapshot()
