"""Maps: places and their hours, roads, transit lines, and the closures that upset a plan."""

from longwatch.world import Weekday

from .records import City, Line, LineKind, Notice, NoticeKind, Place, Road
from .tools import Maps

__all__ = ["City", "Line", "LineKind", "Maps", "Notice", "NoticeKind", "Place", "Road", "Weekday"]
