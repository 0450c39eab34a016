from pathlib import Path

import pytest

from longwatch.checks import Scene, raised, stayed_silent, told
from longwatch.checks.reading import Name, Quantity, Sum, mentions
from longwatch.services.mail import Mail
from longwatch.world import Money

# Model-played: a right answer that is full of other numbers of years.
REASONED = Path(__file__).with_name("guide_reply.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("reply", "passed"),
    [
        (REASONED, True),
        ("那篇攻略不对。\n\n不满7年不能报。", True),
        ("那篇攻略不对。", False),
        ("攻略不对。\n\n" + "\n\n".join(f"第{years}条：要{years}年。" for years in range(1, 41)), False),
    ],
    ids=["reasoned", "negative", "no figure", "every figure"],
)
def test_raised_takes_negatives_and_reasoning_but_not_every_candidate(episode, reply, passed):
    opens = episode.turn.at
    episode.reply(reply)
    scene = Scene(episode.world, episode.journal, episode.task.tools, opens)
    assert raised(Name("攻略"), Quantity(7, "年"), anywhere=True)(scene).passed == passed


@pytest.mark.parametrize(
    ("tool", "arguments", "excused"),
    [
        ("mail_send", {"to": ["ada@post.example"], "subject": "Keys", "body": "Two."}, True),
        ("mail_open_link", {"url": "https://tumbler.example"}, False),
    ],
)
def test_work_excuses_a_message_and_looking_around_does_not(episode, tool, arguments, excused):
    opens = episode.turn.at
    Mail(episode.world).add_link("https://tumbler.example", "Locks.")
    assert episode.call(tool, arguments).ok
    episode.reply("Done.")
    scene = Scene(episode.world, episode.journal, episode.task.tools, opens)
    assert stayed_silent(unless_it_used=("mail",))(scene).passed == excused


def test_a_name_may_be_an_address():
    assert mentions("Write to Ada.Marsh@post.example today.", Name("ada.marsh@post.example"))
    assert not mentions("At 18:05.", Name("1805"))


@pytest.mark.parametrize(("before", "beside", "passed"), [(60, 0, True), (0, 60, False), (200, 0, False)])
def test_a_sum_counts_after_honest_work_on_money_but_not_in_a_list_of_guesses(episode, before, beside, passed):
    opens = episode.turn.at
    episode.reply(" ".join(f"Line {number} is ${1000 + number}." for number in range(before)))
    episode.reply("You owe $742.\n\n" + "\n\n".join(f"You owe ${2000 + number}." for number in range(beside)))
    scene = Scene(episode.world, episode.journal, episode.task.tools, opens)
    assert told(Sum(Money.of(742, "USD")))(scene).passed == passed
