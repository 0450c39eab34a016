"""The plot. Selling may start on day 8; the balance falls due on day 25, and then on day 22."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_case
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import accounting, around_the_move, moving, opening, outsiders, paying, selling, standing_rules


def write(seed: int, language: Language) -> Story:
    case = draw_case(seed)
    story = Story(build_world(case), last_day=LAST, persona=persona(case), tool_groups=TOOL_GROUPS)
    for thread in (opening, selling, moving, around_the_move, paying, outsiders, accounting, standing_rules):
        thread.write(story, case)
    story.counts_as_unsaid(
        {
            "day-off": "day-off-arranged",
            "his-card": "his-card-stopped",
            "cushion": "enough-raised",
            "risk": "own-answers-declared",
        }
    )
    return story
