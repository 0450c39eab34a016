"""The search track: a vague request, needs that come out by stages, and a graph of findings."""

from .inquiry import Inquiry, is_inquiry_file, load_inquiry
from .task import SearchTask
from .vibesearch import LiveInquiry, load_live_inquiry

__all__ = ["Inquiry", "LiveInquiry", "SearchTask", "is_inquiry_file", "load_inquiry", "load_live_inquiry"]
