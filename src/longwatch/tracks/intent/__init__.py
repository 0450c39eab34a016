"""The intent track: one persona's sessions of office work, each with things left unsaid."""

from .loading import entry_files, load_workload
from .reference import Manner, Reference
from .task import IntentTask
from .workload import Workload

__all__ = ["IntentTask", "Manner", "Reference", "Workload", "entry_files", "load_workload"]
