"""Judges: `rules`, a model, or a panel of models, behind one interface."""

from .choosing import choose_judge, judge_name
from .families import family, shared_family
from .interface import RULES, Case, Evidence, Item, Judge, JudgeError, Pairer, Pairing, Picks, Ruling
from .rule import Rule
from .rules import RulesJudge

__all__ = [
    "RULES",
    "Case",
    "Evidence",
    "Item",
    "Judge",
    "JudgeError",
    "Pairer",
    "Pairing",
    "Picks",
    "Rule",
    "RulesJudge",
    "Ruling",
    "choose_judge",
    "family",
    "judge_name",
    "shared_family",
]
