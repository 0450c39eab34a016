"""The plot: a week of viewings, two applications, notice on the old flat, and the move on day 27 or 28."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_hunt
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import applying, changing_address, leaving, looking, moving, secrecy, standing_rules


def write(seed: int, language: Language) -> Story:
    hunt = draw_hunt(seed)
    story = Story(build_world(hunt, language), last_day=LAST, persona=persona(hunt), tool_groups=TOOL_GROUPS)
    for thread in (looking, applying, leaving, moving, secrecy, changing_address, standing_rules):
        thread.write(story, hunt)
    story.counts_as_unsaid(
        {
            "appliances": "appliance-disconnected",
            "hands": "third-pair-of-hands",
            "chip": "microchip-secured",
            "meter": "meter-reading-sent",
            "old-deposit": "old-deposit-redirected",
            "sleep": "sleep-asked",
        }
    )
    return story
