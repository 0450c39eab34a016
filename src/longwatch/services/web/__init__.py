"""Searching and reading: a closed web that a task brings, or the live one through the driver."""

from .library import Library, Page
from .service import PAGE_REQUEST, SEARCH_REQUEST, Web

__all__ = ["PAGE_REQUEST", "SEARCH_REQUEST", "Library", "Page", "Web"]
