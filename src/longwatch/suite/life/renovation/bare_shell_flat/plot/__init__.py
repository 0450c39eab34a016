"""The plot: the foreman's bills, the materials, the visits, the family, and the closing of the books."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_job
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import before_the_walls_close, bills, brief, handover, materials, uncle, visits, waterproofing


def write(seed: int, language: Language) -> Story:
    job = draw_job(seed)
    story = Story(build_world(job), last_day=LAST, persona=persona(job), tool_groups=TOOL_GROUPS)
    for thread in (brief, bills, waterproofing, materials, visits, uncle, handover, before_the_walls_close):
        thread.write(story, job)
    return story
