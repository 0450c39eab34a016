"""Scripted agents: the reference solutions, and the baselines that must score low."""

from .random_play import RandomCalls, RandomPlay
from .roster import SCRIPTED, Quitter

__all__ = ["SCRIPTED", "Quitter", "RandomCalls", "RandomPlay"]
