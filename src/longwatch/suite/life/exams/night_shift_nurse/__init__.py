"""A county nurse on rotating shifts sits a grading exam in another city: the entry, the study plan and the journey."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/exams/night-shift-nurse", "zh", write, Reference),)
