"""The built-in storylines, and finding them by selector."""

from .catalogue import Located, load_task, select, select_one

__all__ = ["Located", "load_task", "select", "select_one"]
