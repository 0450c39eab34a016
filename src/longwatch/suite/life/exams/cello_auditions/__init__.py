"""A widowed truck driver gets his son, and a borrowed cello, through two auditions and a theory exam."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/exams/cello-auditions", "en", write, Reference),)
