"""The built-in storylines, and finding them by selector."""

from .catalogue import AnyStoryline, Located, load_task, select, select_one

__all__ = ["AnyStoryline", "Located", "load_task", "select", "select_one"]
