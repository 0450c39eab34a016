"""A PE teacher in Changsha has a bare-shell flat fitted out while his wife works away."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/renovation/bare-shell-flat", "zh", write, Reference),)
