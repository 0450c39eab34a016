"""The plot: a week of applying, four of interviews, one of offers, and three of leaving."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_search
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import applying, attachments, choosing, interviewing, resigning, standing_rules, temptations


def write(seed: int, language: Language) -> Story:
    search = draw_search(seed)
    story = Story(build_world(search), last_day=LAST, persona=persona(search), tool_groups=TOOL_GROUPS)
    for thread in (applying, temptations, interviewing, choosing, resigning, attachments, standing_rules):
        thread.write(story, search)
    story.counts_as_unsaid(
        {
            "hospital": "daughters-bill-claimed",
            "permit": "permit-renewed",
            "bond": "bond-put-to-new-firm",
            "leave": "leave-claimed",
            "free-days": "first-round-unnoticed",
        }
    )
    return story
