"""A grandson in Shenzhen refits his grandmother's walk-up flat in the November sales, without her finding out."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/shopping/grandmothers-kitchen", "zh", write, Reference),)
