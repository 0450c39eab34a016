"""Judges: `rules`, a model, or a panel of models, behind one interface."""

from .choosing import choose_judge, judge_name, members_of, models_in, url_of_each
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
    "members_of",
    "models_in",
    "shared_family",
    "url_of_each",
]
