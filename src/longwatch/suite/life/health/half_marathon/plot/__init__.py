"""The plot: two building weeks, a taper, and race week."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import building, medicine, race_week, shopping, standing_rules, tapering, unmentioned


def write(seed: int, language: Language) -> Story:
    drawn = draw(seed)
    story = Story(build_world(drawn), last_day=LAST, persona=persona(drawn), tool_groups=TOOL_GROUPS)
    for thread in (building, shopping, medicine, tapering, race_week, unmentioned, standing_rules):
        thread.write(story, drawn)
    story.counts_as_unsaid(
        {
            "tea": "tea-stopped",
            "painkiller": "painkiller-checked",
            "rehab": "heel-drops-planned",
            "home": "ride-home-arranged",
            "days": "week-1-days",
            "size": "shoes-fit",
            "watch": "log-1",
        }
    )
    return story
