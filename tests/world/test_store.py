from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longwatch.world import Record, Table, ToolError, record
from longwatch.world.store import Store


@record
class Box(Record):
    size: int = 0


@record
class Crate(Box):
    pass


EDITS = st.lists(st.tuples(st.sampled_from("abcd"), st.none() | st.integers(0, 9)), max_size=20)


def edit(store, edits):
    """A size of None removes the box."""
    boxes = Table(store, Box)
    for name, size in edits:
        if size is not None:
            boxes.put(Box(id=name, size=size))
        elif name in boxes:
            boxes.remove(name)
    return boxes


def test_rows_keep_the_place_of_their_first_put():
    boxes = edit(Store(), [("b", 1), ("a", 2), ("b", 3)])
    assert boxes.update("a", size=4) == boxes["a"]
    assert [(box.id, box.size) for box in boxes] == [("b", 3), ("a", 4)]
    assert boxes.get("c") is None


def test_rows_are_frozen_and_each_type_has_its_own_table():
    store = Store()
    with pytest.raises(FrozenInstanceError):
        Table(store, Crate).put(Crate(id="a")).size = 1
    assert not Table(store, Box)


def test_a_table_can_be_changed_while_it_is_walked():
    boxes = edit(Store(), [("a", 1), ("b", 2)])
    for box in boxes:
        boxes.remove(box.id)
    assert len(boxes) == 0


def test_a_missing_row_is_refused_briefly_with_the_argument_and_a_hint():
    with pytest.raises(ToolError, match=r"^box_id: nothing has the id 'x{80}'\. See the list\.$"):
        Table(Store(), Box).need("x" * 500, "box_id", "See the list.")


def test_the_log_tells_which_entry_wrote_what():
    store = Store()
    edit(store, [("a", 1)])
    store.entry = 7
    edit(store, [("a", None)])
    assert [change[:3] for change in store.changes] == [(0, None, Box(id="a", size=1)), (7, Box(id="a", size=1), None)]


@given(EDITS, EDITS)
def test_undoing_restores_the_rows_and_their_order(kept, undone):
    store = Store()
    boxes = edit(store, kept)
    rows, mark = list(boxes), len(store.changes)
    edit(store, undone)
    store.undo(mark)
    assert (list(boxes), len(store.changes)) == (rows, mark)


@given(EDITS, EDITS)
def test_nothing_done_to_a_fork_reaches_the_original(shared, later):
    store = Store()
    edit(store, shared)
    before, twin = (store.snapshot(), store.changes.copy()), store.fork()
    assert twin.snapshot() == store.snapshot()
    edit(twin, later)
    assert (store.snapshot(), store.changes) == before
    twin.undo(0)
    assert (twin.snapshot(), store.snapshot()) == ({}, before[0])
