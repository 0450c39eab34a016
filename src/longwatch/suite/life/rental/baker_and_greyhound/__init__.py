"""A baker who starts at 4 a.m. and does not drive has a month to rehouse herself and an old greyhound."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/rental/baker-and-greyhound", "en", write, Reference),)
