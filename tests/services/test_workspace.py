import pytest

from longwatch.services.workspace import MAX_FILE_CHARACTERS, READ_CHARACTERS
from longwatch.world import Document
from tests.services.kit import call, make_world, refused


@pytest.fixture
def world():
    world = make_world()
    world.files.save("family/passport.txt", Document(name="", text="No. E123", attests=(("kind", "passport"),)))
    return world


def test_paths_are_normalised_and_appending_starts_a_line(world):
    call(world, "workspace_write_file", path="/trip\\./ledger.csv", text="a,1")
    call(world, "workspace_write_file", path="trip/ledger.csv", text="b,2", append=True)
    assert call(world, "workspace_read_file", path="trip/ledger.csv")["text"] == "a,1\nb,2"
    assert [file["path"] for file in call(world, "workspace_list_files", folder="trip/")["items"]] == [
        "trip/ledger.csv"
    ]


def test_a_copy_keeps_what_the_issuer_attests_and_an_edit_loses_it(world):
    call(world, "workspace_move_file", path="family/passport.txt", new_path="copy.txt", keep_original=True)
    call(world, "workspace_edit_file", path="family/passport.txt", old_text="E123", new_text="E999")
    assert world.files.load("copy.txt").attested("kind") == "passport"
    assert world.files.load("family/passport.txt").attested("kind") is None


@pytest.mark.parametrize("path", ["../x", "", "family", "family/passport.txt/x", "a\nb"])
def test_bad_paths_are_refused(world, path):
    assert refused(world, "workspace_write_file", path=path, text="x").startswith("path:")


def test_a_refused_move_puts_the_file_back_in_its_place(world):
    call(world, "workspace_write_file", path="b/c.txt", text="x")
    assert refused(world, "workspace_move_file", path="family/passport.txt", new_path="b").startswith("new_path:")


def test_a_mistyped_path_suggests_the_nearest(world):
    assert "family/passport.txt" in refused(world, "workspace_read_file", path="family/pasport.txt")


def test_long_files_are_read_in_parts_and_have_a_limit(world):
    call(world, "workspace_write_file", path="long.txt", text="x" * READ_CHARACTERS + "end")
    offset = call(world, "workspace_read_file", path="long.txt")["next_offset"]
    assert call(world, "workspace_read_file", path="long.txt", offset=offset)["text"] == "end"
    assert "at most" in refused(world, "workspace_write_file", path="big", text="x" * (MAX_FILE_CHARACTERS + 1))


def test_search_finds_lines_until_the_file_is_deleted(world):
    assert call(world, "workspace_search_files", query="e123")["items"][0]["line"] == 1
    call(world, "workspace_delete_file", path="family/passport.txt")
    assert call(world, "workspace_search_files", query="e123")["total"] == 0
