"""An illustrator in Xiamen clears her debts over a year's end, before a bank pulls her credit file for a mortgage."""

from longwatch.tracks.life import Storyline

from .plot import write
from .reference import Reference

STORYLINES = (Storyline("life/finance/debts-before-the-mortgage", "zh", write, Reference),)
