"""Agents that are not ours: a Python class, a service, OpenClaw. All go through one life cycle."""

from .lending import TurnOver
from .lifecycle import DEFAULT_TIMEOUT, Assistant, Guest, Start

__all__ = ["DEFAULT_TIMEOUT", "Assistant", "Guest", "Start", "TurnOver"]
