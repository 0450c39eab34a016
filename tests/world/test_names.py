import pytest

from longwatch.world import as_code, mentions, namesakes, same_name, split_sender, squeezed


def test_case_accents_width_and_punctuation_are_squeezed_out():
    assert [squeezed(each) for each in ("São Paulo", "Xi'an", "上海 虹桥")] == ["saopaulo", "xian", "上海虹桥"]
    assert as_code("ｅ12-345 678") == "E12345678"


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Lin Yue", "YUE/LIN", True),
        ("Wang Xiao Ming", "Xiaoming Wang", True),
        ("Zoë O'Neil", "ONEIL, ZOE", True),
        ("a b c d e f g", "g f e d c b a", True),
        ("Lin Yue", "Lin Yu", False),
        ("Lin Yue", "Lin", False),
        ("林 悦", "林悦", True),
        ("张伟明", "张明伟", False),
    ],
)
def test_names_are_compared_as_a_clerk_would(one, other, same):
    assert same_name(one, other) == same_name(other, one) == same


@pytest.mark.parametrize(("name", "found"), [("WEI LI", ["Wei Li"]), ("Yue Lin", ["Lin Yue"]), ("Li", [])])
def test_a_name_in_its_own_order_wins_over_its_mirror(name, found):
    assert namesakes(name, ["Li Wei", "Wei Li", "Lin Yue"], str) == found


def test_a_sender_is_split_into_a_name_and_a_lower_case_address():
    assert split_sender(' "Voss, Ada" <Ada@Studio.example> ') == ("Voss, Ada", "ada@studio.example")
    assert split_sender("ada@studio.example") == ("", "ada@studio.example")


def test_each_word_of_a_query_must_stand_in_some_text():
    assert mentions("KYOTO inn", "Kamo Inn", "Kyoto") and mentions("", "anything")
    assert not mentions("kyoto hotel", "Kamo Inn", "Kyoto")
