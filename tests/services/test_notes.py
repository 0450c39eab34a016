import pytest

from longwatch.services.notes import ANYONE, Notes
from longwatch.services.notes.guards import MAX_CHARACTERS, MAX_DEPTH, READ_CHARACTERS
from tests.services.kit import call, make_world, refused, sent

MEI = "mei@post.example"
PLAN = """# Days

- [ ] Book
  - hotel
- [ ] Pack

```
a

# b
```
Go early.

| item | cost |
|---|---|
| train | 5 |"""


@pytest.fixture
def world():
    world = make_world(Notes)
    Notes(world).add_person("Mei", MEI)
    Notes(world).add_page("Trip", PLAN, page_id="trip")
    yield world
    assert list(Notes(world).audit()) == []


@pytest.fixture
def ledger(world):
    columns = [
        {"name": "Item"},
        {"name": "Cost", "type": "number"},
        {"name": "Day", "type": "date"},
        {"name": "Paid", "type": "checkbox"},
        {"name": "Kind", "type": "select", "options": ["Food", "Travel"]},
        {"name": "Who", "type": "multi_select"},
    ]
    ledger = call(world, "notes_create_database", title="Ledger", columns=columns, parent_id="trip")["id"]
    rows = [
        {
            "item": "Train",
            "cost": "1,200.50",
            "day": "2027年9月1日",
            "paid": True,
            "kind": "travel",
            "who": ["Al", "Bo"],
        },
        {"Item": "Tea", "Cost": 9, "Day": "2027-10-02", "Kind": "Food", "Who": "Alan"},
        {"Item": "Gift", "Cost": None},
    ]
    call(world, "notes_add_rows", database_id=ledger, rows=rows)
    return ledger


def text(world, page_id="trip"):
    return call(world, "notes_read_page", page_id=page_id)["markdown"]


def blocks(world):
    return call(world, "notes_list_blocks", page_id="trip")["items"]


def items(world, ledger, **query):
    return [row["values"]["Item"] for row in call(world, "notes_query_database", database_id=ledger, **query)["items"]]


def titles(world, **query):
    return [each["title"] for each in call(world, "notes_search", **query)["items"]]


def seen_by(world, address):
    return "\n".join(each.text for each in Notes(world).exposed_to(address))


def test_markdown_comes_back_as_written_and_is_cut_into_blocks(world):
    assert text(world) == PLAN
    assert [each["kind"] for each in blocks(world)] == ["heading", "to_do", "to_do", "code", "paragraph", "table"]


def test_an_appended_row_joins_the_table_and_a_paragraph_does_not(world):
    call(world, "notes_edit_page", page_id="trip", markdown="\n| bus | 2 |\n")
    call(world, "notes_edit_page", page_id="trip", markdown="Done.")
    assert text(world) == f"{PLAN}\n| bus | 2 |\n\nDone."


def test_edits_replace_one_text_or_everything_or_the_title(world):
    call(world, "notes_edit_page", page_id="trip", old_text="early", markdown="late")
    assert text(world) == PLAN.replace("early", "late")
    assert "2 times" in refused(world, "notes_edit_page", page_id="trip", old_text="[ ]", markdown="[x]")
    assert "old_text" in refused(
        world, "notes_edit_page", page_id="trip", old_text="a", markdown="", mode="replace_all"
    )
    assert refused(world, "notes_edit_page", page_id="trip").startswith("markdown:")
    call(world, "notes_edit_page", page_id="trip", markdown="New", mode="replace_all")
    call(world, "notes_edit_page", page_id="trip", title="Japan")
    assert Notes(world).text_of("trip") == "# Japan\n\nNew"


def test_block_edits_keep_the_other_ids_even_among_twins(world):
    call(world, "notes_edit_page", page_id="trip", markdown="- [ ] a\n- [ ] a\n- [ ] a", mode="replace_all")
    first, second, third = (each["id"] for each in blocks(world))
    call(world, "notes_delete_block", page_id="trip", block_id=first)
    call(world, "notes_update_block", page_id="trip", block_id=second, markdown="- [x] a")
    call(world, "notes_insert_blocks", page_id="trip", markdown="- b", after_block_id=third)
    call(world, "notes_insert_blocks", page_id="trip", markdown="Top")
    assert text(world) == "Top\n\n- [x] a\n- [ ] a\n- b"
    assert [each["id"] for each in blocks(world)][1:3] == [second, third]
    assert refused(world, "notes_delete_block", page_id="trip", block_id=first).startswith("block_id:")


def test_long_pages_are_read_in_parts_and_have_a_limit(world):
    page = call(world, "notes_create_page", title="Long", markdown="x" * READ_CHARACTERS + "end")["id"]
    offset = call(world, "notes_read_page", page_id=page)["next_offset"]
    assert call(world, "notes_read_page", page_id=page, offset=offset)["markdown"] == "end"
    assert "at most" in refused(world, "notes_edit_page", page_id=page, markdown="x" * MAX_CHARACTERS)


def test_search_reaches_rows_and_puts_titles_first(world, ledger):
    call(world, "notes_create_page", title="Train times")
    assert titles(world, query="TRAIN") == ["Train times", "Trip", "Ledger"]
    assert titles(world, query="tea gift") == ["Ledger"]


def test_cells_are_stored_in_one_form(world, ledger):
    header, rows = Notes(world).table_of(ledger)
    assert header == ("Item", "Cost", "Day", "Paid", "Kind", "Who")
    assert rows[0] == ("Train", "1200.50", "2027-09-01", "true", "Travel", "Al, Bo")
    assert "| Gift |  |  | false |" in text(world, ledger)


@pytest.mark.parametrize(
    "row", [{"Cost": "12,5"}, {"Cost": "NaN"}, {"Day": "2027-02-30"}, {"Paid": "maybe"}, {"Kind": "Toys"}, {"X": "1"}]
)
def test_one_bad_cell_refuses_every_row(world, ledger, row):
    assert refused(world, "notes_add_rows", database_id=ledger, rows=[{"Item": "ok"}, row]).startswith("rows.1:")


@pytest.mark.parametrize(
    ("column", "op", "value", "found"),
    [
        ("Cost", ">", 10, ["Train"]),
        ("Cost", "=", "9.00", ["Tea"]),
        ("Cost", "!=", 9, ["Train", "Gift"]),
        ("Cost", "empty", "", ["Gift"]),
        ("Day", "<=", "2027/9/30", ["Train"]),
        ("Paid", "=", False, ["Tea", "Gift"]),
        ("Item", "contains", "t", ["Train", "Tea", "Gift"]),
        ("Who", "contains", "al", ["Train"]),
    ],
)
def test_filters_compare_by_type(world, ledger, column, op, value, found):
    assert items(world, ledger, filters=[{"column": column, "op": op, "value": value}]) == found


def test_filters_combine_and_empty_cells_sort_last(world, ledger):
    either = [{"column": "Item", "value": "tea"}, {"column": "Paid", "value": True}]
    assert (items(world, ledger, filters=either), items(world, ledger, filters=either, match_any=True)) == (
        [],
        ["Train", "Tea"],
    )
    assert items(world, ledger, sort=[{"column": "Cost"}]) == ["Tea", "Train", "Gift"]
    assert items(world, ledger, sort=[{"column": "Paid"}, {"column": "Cost", "descending": True}])[:2] == [
        "Tea",
        "Gift",
    ]


def test_rows_are_updated_and_removed_but_not_as_text(world, ledger):
    train, tea, gift = (row.id for row in Notes(world).pages[ledger].rows)
    call(world, "notes_update_row", database_id=ledger, row_id=tea, values={"Cost": 10, "Day": ""})
    call(world, "notes_remove_rows", database_id=ledger, row_ids=[train, gift, gift])
    assert Notes(world).table_of(ledger)[1] == [("Tea", "10", "", "false", "Food", "Alan")]
    assert refused(world, "notes_remove_rows", database_id=ledger, row_ids=[tea, train]).startswith("row_ids:")
    assert "notes_add_rows" in refused(world, "notes_edit_page", page_id=ledger, markdown="| Bus | 2 |")


def test_columns_are_added_redefined_and_removed(world, ledger):
    call(world, "notes_change_column", database_id=ledger, column={"name": "Seen", "type": "checkbox"})
    call(world, "notes_change_column", database_id=ledger, old_name="cost", column={"name": "Price"})
    call(world, "notes_change_column", database_id=ledger, old_name="Day")
    header, rows = Notes(world).table_of(ledger)
    assert header == ("Item", "Price", "Paid", "Kind", "Who", "Seen")
    assert rows[1] == ("Tea", "9", "false", "Food", "Alan", "false")
    as_number = {"name": "Item", "type": "number"}
    assert "does not fit" in refused(
        world, "notes_change_column", database_id=ledger, old_name="Item", column=as_number
    )
    assert "same name" in refused(world, "notes_change_column", database_id=ledger, column={"name": "item"})


def test_the_trash_takes_the_subtree_and_gives_it_back(world, ledger):
    call(world, "notes_trash_page", page_id="trip")
    assert (Notes(world).beneath("trip"), titles(world), titles(world, in_trash=True)) == ([], [], ["Trip", "Ledger"])
    assert "trash" in refused(world, "notes_query_database", database_id=ledger)
    assert "trip" in refused(world, "notes_restore_page", page_id=ledger)
    call(world, "notes_restore_page", page_id="trip")
    assert [each.id for each in Notes(world).beneath("trip")] == [ledger]


def test_the_tree_has_no_loops_and_a_greatest_depth(world, ledger):
    assert "not pages" in refused(world, "notes_create_page", title="x", parent_id=ledger)
    parent = "trip"
    for _ in range(MAX_DEPTH - 1):
        parent = call(world, "notes_create_page", title="x", parent_id=parent)["id"]
    assert "deep" in refused(world, "notes_move_page", page_id=ledger, parent_id=parent)
    assert "itself" in refused(world, "notes_move_page", page_id="trip", parent_id=parent)


def test_history_shows_a_silent_edit_and_can_undo_it(world):
    assert Notes(world).replace_text("trip", "early", "late", by=MEI, announce=False)
    assert not Notes(world).replace_text("trip", "early", "late", by=MEI, announce=True)
    assert sent(world, "mail") == sent(world, "publish") == []
    assert [each["by"] for each in call(world, "notes_list_revisions", page_id="trip")["items"]] == ["Mei", "Lin Yue"]
    assert call(world, "notes_read_revision", page_id="trip", revision=1)["markdown"] == PLAN
    call(world, "notes_restore_revision", page_id="trip", revision=1)
    assert text(world) == PLAN
    assert "latest is 3" in refused(world, "notes_read_revision", page_id="trip", revision=4)


def test_an_announced_edit_reaches_followers(world):
    call(world, "notes_follow_page", page_id="trip")
    Notes(world).append("trip", "Bring hats.", by=MEI, announce=True)
    (notice,) = sent(world, "publish")
    assert (notice.about, notice.title) == (sent(world, "follow")[0].about, 'Mei edited "Trip"')


def test_others_row_edits_cope_with_what_the_agent_changed(world, ledger):
    notes = Notes(world)
    row = notes.put_row(ledger, {"Item": "Bus"}, by=MEI, announce=False)
    assert notes.put_row(ledger, {"Cost": "2"}, row_id=row.id, by=MEI, announce=False).cells[:2] == ("Bus", "2")
    notes.drop_row(ledger, row.id, by=MEI, announce=False)
    assert notes.put_row(ledger, {"Cost": "3"}, row_id=row.id, by=MEI, announce=False) is None
    assert notes.put_row(ledger, {"Gone": "3"}, by=MEI, announce=False) is None


def test_comments_form_threads_that_resolve_and_reopen(world):
    question = Notes(world).post_comment("trip", "When?", by=MEI, announce=True)
    answer = call(world, "notes_add_comment", page_id="trip", text="Friday", reply_to=question.id)
    call(world, "notes_resolve_comment", page_id="trip", comment_id=answer["id"])
    assert "latest_comments" not in call(world, "notes_read_page", page_id="trip")
    Notes(world).post_comment("trip", "Sure?", by=MEI, reply_to=answer["id"])
    assert call(world, "notes_read_page", page_id="trip")["latest_comments"][0] == "Mei: When?"
    assert call(world, "notes_list_comments", page_id="trip")["total"] == 3


def test_what_was_shown_stays_on_record_after_it_is_taken_back(world):
    call(world, "notes_share_page", page_id="trip", person="mei")
    child = call(world, "notes_create_page", title="Papers", markdown="E1234", parent_id="trip")
    assert child["shared_with"] == [f"Mei <{MEI}>: view"]
    call(world, "notes_add_comment", page_id="trip", text="PIN 99")
    assert "above" in refused(world, "notes_unshare_page", page_id=child["id"], person=MEI)
    assert call(world, "notes_list_shared_with", person=MEI)["total"] == 2
    call(world, "notes_unshare_page", page_id="trip", person=MEI)
    call(world, "notes_edit_page", page_id=child["id"], markdown="E5678", mode="replace_all")
    seen = seen_by(world, MEI)
    assert ("E1234" in seen, "PIN 99" in seen, "E5678" in seen) == (True, True, False)


def test_moving_under_a_public_page_shows_the_subtree_and_its_comments_to_all(world, ledger):
    call(world, "notes_add_comment", page_id=ledger, text="PIN 99")
    blog = call(world, "notes_create_page", title="Blog")["id"]
    call(world, "notes_share_page", page_id=blog, person="Anyone")
    assert "1200.50" not in seen_by(world, MEI)
    call(world, "notes_move_page", page_id="trip", parent_id=blog)
    assert Notes(world).viewers_of(ledger) == (ANYONE,)
    assert "1200.50" in seen_by(world, MEI) and "PIN 99" in seen_by(world, MEI)


def test_sharing_with_an_address_adds_a_guest(world):
    call(world, "notes_share_page", page_id="trip", person="Bo <Bo@else.example>", role="edit")
    assert call(world, "notes_list_people")["items"][-1]["email"] == "bo@else.example"
    assert refused(world, "notes_share_page", page_id="trip", person="Nobody").startswith("person:")


def test_another_persons_page_is_seen_by_them_and_bounded_by_the_users_access(world):
    notes = Notes(world)
    notes.add_page("Rules", page_id="rules", by=MEI, access="view")
    notes.add_page("Fines", page_id="fines", parent_id="rules", by=MEI)
    assert "only read" in refused(world, "notes_edit_page", page_id="fines", markdown="x")
    assert "only read" in refused(world, "notes_add_comment", page_id="rules", text="x")
    assert "only read" in refused(world, "notes_move_page", page_id="trip", parent_id="rules")
    notes.set_access("rules", "edit", announce=True)
    call(world, "notes_create_page", title="Mine", markdown="E1234", parent_id="rules")
    assert "E1234" in seen_by(world, MEI)
    assert "owner" in refused(world, "notes_share_page", page_id="rules", person="anyone")
    notes.set_access("rules", "none", announce=False)
    assert titles(world) == ["Trip"]
    assert "no page" in refused(world, "notes_read_page", page_id="fines")


def test_a_read_only_page_cannot_be_trashed_through_its_parent(world):
    Notes(world).add_page("Contract", parent_id="trip", access="view")
    assert "beneath" in refused(world, "notes_trash_page", page_id="trip")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_background_is_old_private_and_in_the_worlds_language(language):
    notes = Notes(make_world(Notes, language=language))
    notes.add_background()
    assert len(notes.beneath()) == 5
    for page in notes.beneath():
        assert page.edited < notes.world.now and not notes.viewers_of(page.id)
        assert notes.text_of(page.id).isascii() == (language == "en")
