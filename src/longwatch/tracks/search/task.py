"""A search storyline with a seed."""

from datetime import datetime, time
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from longwatch.services.graph import Graph as GraphService
from longwatch.services.shell import Shell
from longwatch.services.web import Library, Web
from longwatch.services.workspace import Workspace
from longwatch.tracks.options import Options
from longwatch.world import Owner, World, offer

from .briefing import briefing
from .dialogue import MOST_EXTRA_TURNS, TURN, SearchUser
from .grader import SearchGrader
from .graphs import Graph
from .webs.pages import TODAY

_OWNERS = {
    "en": Owner(name="The user", email="user@home.example", zone="Europe/London", currency="GBP"),
    "zh": Owner(name="用户", email="user@home.example", zone="Asia/Shanghai", currency="CNY"),
}


class SearchTask:
    """Without a library, its web is the live one, and it has a shell."""

    folder: Path | None = None
    """Where its answers lie, which the shell must not see."""

    def __init__(
        self, id: str, seed: int, options: Options, sphere: str, user: SearchUser, graph: Graph, library: Library | None
    ) -> None:
        self.id, self.seed, self.options, self.sphere = id, seed, options, sphere
        self.user, self.graph, self.library = user, graph, library
        self.briefing = briefing(user.language)
        owner = _OWNERS[user.language]
        start = datetime.combine(TODAY, time(9), ZoneInfo(owner.zone))
        self.end = start + TURN * (user.most_turns + MOST_EXTRA_TURNS + 2)
        services = (Web, GraphService) if library else (Web, GraphService, Workspace, Shell)
        self._world = World(seed=seed, now=start, owner=owner, language=user.language, services=services)
        if library:
            Web(self._world).close(library)
        user.begin(self._world)
        self.tools = offer(services, ())

    def new_world(self) -> World:
        return self._world.fork()

    def new_grader(self) -> SearchGrader:
        return SearchGrader(self.user, self.graph, self.options, self.sphere)

    def describe(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "track": "search",
            "language": self.user.language,
            "domain": self.id.split("/")[1],
            "sphere": self.sphere,
            "stages": self.user.stages,
            "nodes": len(self.graph.wanted_nodes),
            "triples": len(set(self.graph.wanted)),
            "pages": len(self.library.pages) if self.library else None,
        }
