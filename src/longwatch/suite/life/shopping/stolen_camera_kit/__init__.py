"""A wedding photographer's stolen kit has to be claimed for and rebuilt before the next wedding."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/shopping/stolen-camera-kit", "en", write, Reference),)
