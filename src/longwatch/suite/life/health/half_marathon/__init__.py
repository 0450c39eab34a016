"""A bus mechanic on a blood-pressure medicine trains for his first half marathon, and the assistant keeps the plan."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/health/half-marathon", "en", write, Reference),)
