"""A school administrator has a month to raise her husband's care-home fee from investments that he always managed."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/finance/care-home-deposit", "en", write, Reference),)
