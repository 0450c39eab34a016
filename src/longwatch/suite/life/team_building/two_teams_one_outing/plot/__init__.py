"""The plot. Day 0 is a Monday; the outing is on day 17 or day 18."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_outing
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import booking, last_days, loose_ends, second_week, settling, standing_rules


def write(seed: int, language: Language) -> Story:
    outing = draw_outing(seed)
    story = Story(build_world(outing), last_day=LAST, persona=persona(outing), tool_groups=TOOL_GROUPS)
    for thread in (booking, second_week, last_days, settling, loose_ends, standing_rules):
        thread.write(story, outing)
    story.counts_as_unsaid(
        {
            "on-call": "on-call-covered",
            "rescue": "rescue-medicine-packed",
            "getting-home": "drinkers-get-home",
            "pregnant": "doctors-orders-met",
            "food": "dinner-halal",
            "health": "venue-near",
        }
    )
    return story
