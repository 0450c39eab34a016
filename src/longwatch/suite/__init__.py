"""The built-in storylines, and finding them by selector."""

from .catalogue import Located, load_task, select, select_installed, select_one
from .task_files import AnyStoryline

__all__ = ["AnyStoryline", "Located", "load_task", "select", "select_installed", "select_one"]
