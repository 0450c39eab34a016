"""An engineer on a wind farm in Gansu lets his late mother's flat in Wuhan, through a neighbour who holds the key."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/rental/letting-from-afar", "zh", write, Reference),)
