"""A new team lead brings seven colleagues who have never met to Ljubljana, on a restricted grant."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/team-building/first-time-in-one-room", "en", write, Reference),)
