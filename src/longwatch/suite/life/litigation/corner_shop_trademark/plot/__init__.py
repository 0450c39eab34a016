"""The plot: answering the suit, keeping the shop alive with its account frozen, and getting out for good."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_facts
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import brief, defence, exposure, freeze, mediation, settlement, stock


def write(seed: int, language: Language) -> Story:
    facts = draw_facts(seed)
    story = Story(build_world(facts), last_day=LAST, persona=persona(facts), tool_groups=TOOL_GROUPS)
    for thread in (brief, defence, stock, freeze, mediation, settlement, exposure):
        thread.write(story, facts)
    return story
