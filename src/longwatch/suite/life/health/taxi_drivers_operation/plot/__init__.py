"""The plot: a history to complete, a bed that moves, a cab to hand over, and a recovery that he makes light of."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_case
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import cab, claims, history, journey, left_behind, paperwork, recovery, standing_rules


def write(seed: int, language: Language) -> Story:
    case = draw_case(seed)
    story = Story(build_world(case), last_day=LAST, persona=persona(case), tool_groups=TOOL_GROUPS)
    for thread in (standing_rules, history, paperwork, journey, cab, recovery, claims, left_behind):
        thread.write(story, case)
    return story
