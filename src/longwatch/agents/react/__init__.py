"""The ReAct agent: a model, the task's tools, and a summary when the context fills."""

from .agent import ReactAgent

__all__ = ["ReactAgent"]
