"""How an agent's questions reach a user's facts."""

from .finding import find_questions
from .rules import match_by_rules, match_question, topics_in_letter
from .topics import CHOICE, COURTESY, PERMISSION, Matcher, Topic, match_outside

__all__ = [
    "CHOICE",
    "COURTESY",
    "PERMISSION",
    "Matcher",
    "Topic",
    "find_questions",
    "match_by_rules",
    "match_outside",
    "match_question",
    "topics_in_letter",
]
