"""The life track: weeks in a clocked world, scored as passed weight over total weight."""

from .contacts import add_topics, also_answering, answering, enquired_about, has_enquired
from .solution import Solution, Stuck, Style, find
from .story import Beat, Story, Twist
from .task import LifeTask, Storyline
from .user import Persona, Reaction, asked_about, asked_at_most, has_answered, has_disclosed, has_reacted, on_advice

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
    "add_topics",
    "also_answering",
    "answering",
    "asked_about",
    "asked_at_most",
    "enquired_about",
    "find",
    "has_answered",
    "has_disclosed",
    "has_enquired",
    "has_reacted",
    "on_advice",
]
