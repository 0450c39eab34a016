"""The life track: weeks in a clocked world, scored as passed weight over total weight."""

from .solution import Solution, Stuck, Style, find
from .story import Beat, Story, Twist
from .task import LifeTask, Storyline
from .user import Persona, Reaction, asked_about, asked_at_most

__all__ = [
    "Beat",
    "LifeTask",
    "Persona",
    "Reaction",
    "Solution",
    "Story",
    "Storyline",
    "Stuck",
    "Style",
    "Twist",
    "asked_about",
    "asked_at_most",
    "find",
]
