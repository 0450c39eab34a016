"""The plot: a claim, what else went with the bag, two rounds of buying, the swap board, and the books."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import aftermath, claim, first_order, loose_ends, standing_rules, swap_board, wedding


def write(seed: int, language: Language) -> Story:
    drawn = draw(seed)
    story = Story(build_world(drawn), last_day=LAST, persona=persona(drawn), tool_groups=TOOL_GROUPS)
    for thread in (standing_rules, claim, loose_ends, first_order, swap_board, wedding, aftermath):
        thread.write(story, drawn)
    return story
