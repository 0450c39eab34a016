"""A microbiologist is made redundant, and her family's permits hang on her finding another sponsor."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/career/laid-off-on-a-permit", "en", write, Reference),)
