"""A junior administrator in Chengdu organises a day out and a dinner for two teams that have just been merged."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/team-building/two-teams-one-outing", "zh", write, Reference),)
