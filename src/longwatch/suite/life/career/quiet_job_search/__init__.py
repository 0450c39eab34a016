"""A test engineer and single father in Hangzhou looks for a job for nine weeks, without his employer finding out."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/career/quiet-job-search", "zh", write, Reference),)
