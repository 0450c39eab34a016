"""Measuring a judge: against the built-in labelled decisions, or against a user's own labels of a run."""

from .agreement import Pair, agreement
from .measuring import measure_judge
from .sheets import measure_sheet, write_sheet

__all__ = ["Pair", "agreement", "measure_judge", "measure_sheet", "write_sheet"]
