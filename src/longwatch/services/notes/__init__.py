"""The owner's notebook: a tree of pages and databases, some of them shared with other people."""

from .background import Background
from .database_tools import DatabaseTools
from .page_tools import PageTools
from .people_tools import PeopleTools
from .records import ANYONE, Block, Column, Comment, Exposure, Page, Person, Revision, Row

__all__ = ["ANYONE", "Block", "Column", "Comment", "Exposure", "Notes", "Page", "Person", "Revision", "Row"]


class Notes(PeopleTools, DatabaseTools, PageTools, Background):
    name = "notes"
