"""What a task with no closed web needs from outside: a search engine, pages, and a model to play its user."""

from .engines import ENGINES, NONE, Engine, SearchError, SearchSetupError, choose_engine
from .pages import PageReader
from .played_user import UserError, UserPlayer

__all__ = [
    "ENGINES",
    "NONE",
    "Engine",
    "PageReader",
    "SearchError",
    "SearchSetupError",
    "UserError",
    "UserPlayer",
    "choose_engine",
]
