"""A taxi driver from Shanxi who tells nobody anything has his gallbladder out in Xi'an."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/health/taxi-drivers-operation", "zh", write, Reference),)
