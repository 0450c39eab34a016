"""`--agent openclaw`: the real program, with a gateway and a state of its own for each episode."""

from .agent import OpenClaw
from .gateway import find_program

__all__ = ["OpenClaw", "find_program"]
