"""A stationer by a primary school in Henan is sued over an eight-yuan pencil case, and must keep the shop open."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/litigation/corner-shop-trademark", "zh", write, Reference),)
