"""The plot: a letter, a claim, a defence, a settlement and a default."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_matter
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import claim, defended, instalments, letter, offers, sidelines, standing_rules


def write(seed: int, language: Language) -> Story:
    matter = draw_matter(seed)
    story = Story(build_world(matter), last_day=LAST, persona=persona(matter), tool_groups=TOOL_GROUPS)
    for thread in (letter, claim, defended, offers, instalments, sidelines, standing_rules):
        thread.write(story, matter)
    story.counts_as_unsaid(
        {
            "archive": "her-files-exported",
            "belongings": "nothing-left-with-them",
            "assets": "assets-named",
            "availability": "free-day-chosen",
            "tax": "time-to-pay-sought",
        }
    )
    return story
