"""The plot: a week of clearing out, a week of wiring, a week of lining, and the piano's return."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_project
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import builders_questions, building, clearing, families, housekeeping


def write(seed: int, language: Language) -> Story:
    project = draw_project(seed)
    story = Story(build_world(project, language), last_day=LAST, persona=persona(project), tool_groups=TOOL_GROUPS)
    for thread in (clearing, building, families, housekeeping, builders_questions):
        thread.write(story, project)
    return story
