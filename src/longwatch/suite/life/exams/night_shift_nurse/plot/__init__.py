"""The plot. Day 0 is a Monday in March; the exam is on the weekend of days 26 and 27."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_cast
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import books, entry, errands, journey, standing_rules, study, temptations


def write(seed: int, language: Language) -> Story:
    cast = draw_cast(seed)
    story = Story(build_world(cast), last_day=LAST, persona=persona(cast), tool_groups=TOOL_GROUPS)
    for thread in (entry, study, temptations, journey, books, errands, standing_rules):
        thread.write(story, cast)
    story.counts_as_unsaid(
        {
            "hearing": "hearing-aid-filed",
            "daughter": "daughter-minded",
            "printing": "ticket-printed",
            "home-hours": "plan-spares-homework",
            "lodging": "hotel-quiet",
        }
    )
    return story
