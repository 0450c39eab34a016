"""A Nanjing dentist and her two old room-mates drive the loop of Qinghai, and none of them likes to give bad news."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/travel/plateau-road-trip", "zh", write, Reference),)
