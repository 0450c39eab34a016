"""The plot: one tenant out, the flat mended and emptied, another tenant in, and the money shared."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_letting
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import absent_landlord, advertising, belongings, deposit, money, repairs, signing, standing_rules


def write(seed: int, language: Language) -> Story:
    letting = draw_letting(seed)
    story = Story(build_world(letting), last_day=LAST, persona=persona(letting), tool_groups=TOOL_GROUPS)
    for thread in (standing_rules, deposit, repairs, belongings, advertising, signing, money, absent_landlord):
        thread.write(story, letting)
    return story
