from pathlib import Path

import pytest

from longwatch.checks import Scene, raised
from longwatch.checks.reading import Name, Quantity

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
