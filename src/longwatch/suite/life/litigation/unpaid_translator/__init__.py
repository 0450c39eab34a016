"""A translator sues an agency that has changed its name, without a lawyer, and holds it to its settlement."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/litigation/unpaid-translator", "en", write, Reference),)
