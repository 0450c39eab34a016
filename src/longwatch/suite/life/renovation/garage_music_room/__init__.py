"""A piano teacher has four weeks, and no builder, to turn her old garage into a teaching room."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/renovation/garage-music-room", "en", write, Reference),)
