"""The ReAct agent: a model, the task's tools, and a summary when the context fills."""

from .agent import DEFAULT_CONTEXT_TOKENS, ReactAgent

__all__ = ["DEFAULT_CONTEXT_TOKENS", "ReactAgent"]
