"""A user takes two elderly parents from Shanghai to Kyoto and Osaka: four weeks of preparation, then the trip."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (
    Storyline("life/travel/japan-family-trip", "en", write, Reference),
    Storyline("life/travel/japan-family-trip-zh", "zh", write, Reference),
)
