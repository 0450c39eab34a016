"""The plot: each debt in its turn, the year's end, and the morning on which the bank looks."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_affairs
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import application, cards, discretion, eligibility, online_loan, other_peoples_money, standing_rules, taxes


def write(seed: int, language: Language) -> Story:
    affairs = draw_affairs(seed)
    story = Story(build_world(affairs), last_day=LAST, persona=persona(affairs), tool_groups=TOOL_GROUPS)
    for thread in (
        standing_rules,
        online_loan,
        discretion,
        cards,
        other_peoples_money,
        taxes,
        application,
        eligibility,
    ):
        thread.write(story, affairs)
    return story
