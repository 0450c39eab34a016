"""A workload with a seed."""

from pathlib import Path

from longwatch.judges import RULES
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail
from longwatch.services.memory import Memory
from longwatch.services.notifications import Notifications
from longwatch.services.shell import Shell
from longwatch.services.workspace import Workspace
from longwatch.tracks.faults import Fault, described
from longwatch.tracks.options import PUBLISHED, Options
from longwatch.world import Owner, ToolError, UsageError, World, hours, offer, suggest

from .briefing import briefing
from .grader import IntentGrader
from .published import scored_groups
from .sessions import draw_session
from .staging import open_session, place_files, stand_in
from .user import OfficeUser
from .workload import Workload

_SERVICES = (Workspace, Mail, Calendar, Notifications, Memory)
_TOOL_GROUPS = ("workspace.tidying", "mail.drafts", "calendar.planning")


class IntentTask:
    def __init__(self, workload: Workload, seed: int, options: Options) -> None:
        if options.judge == RULES and not workload.has_rules:
            raise UsageError(
                f"{workload.id} needs a model judge: not all of its intents and criteria have rules. "
                "Run it with --judge openai/NAME."
            )
        self.workload = workload
        self.id = workload.id
        self.seed = seed
        self.options = options
        running = workload.chosen(options)
        self.sessions = {each.id: draw_session(workload, each, seed) for each in running}
        self.published_groups = scored_groups(workload, running, options) if options.metric == PUBLISHED else []
        self.briefing = briefing(workload.language)
        self.user = OfficeUser(self.sessions, options)
        self.end = self.sessions[running[-1].id].opens + hours(1)
        self._world = self._first_world()
        self.tools = offer(self._world.services, _TOOL_GROUPS)
        self._require_stageable()
        self._require_real_tools()

    @property
    def host_files(self) -> dict[str, Path]:
        """The files that only the shell can read, by the text that stands in for each."""
        everything = (self.workload.files, *(each.files for each in self.sessions.values()))
        return {stand_in(each): each for files in everything for each in files.values() if isinstance(each, Path)}

    def new_world(self) -> World:
        return self._world.fork()

    def new_grader(self) -> IntentGrader:
        return IntentGrader(self)

    def _first_world(self) -> World:
        workload, sessions = self.workload, list(self.sessions.values())
        world = World(
            seed=self.seed,
            now=sessions[0].opens - hours(1),
            owner=Owner(**workload.account.model_dump()),
            language=workload.language,
            services=(*_SERVICES, Shell) if workload.shell else _SERVICES,
        )
        try:
            place_files(world, workload.files)
        except ToolError as refusal:
            raise UsageError(f"{self.id}: the workspace cannot hold its files: {refusal}") from None
        for session in sessions:
            world.schedule(session.opens, open_session, session)
        world.store.changes.clear()
        return world

    def _require_real_tools(self) -> None:
        for session in self.sessions.values():
            items = (*session.checklist, *(each.item for each in session.intents))
            rules = (each for item in items for rule in item.rules for each in (rule, *rule.any_of))
            for name in (rule.call for rule in rules if rule.call and rule.call not in self.tools):
                fault = Fault(f"there is no tool {name}.{suggest(name, self.tools)}", text=name)
                raise UsageError(described(session.outline.path, fault))

    def _require_stageable(self) -> None:
        """Found now, a bad path or date costs nobody the sessions before it."""
        world = self.new_world()
        for session in self.sessions.values():
            try:
                world.run_until(session.opens)
            except (ToolError, ValueError) as error:
                fault = Fault(str(error), "calendar" if isinstance(error, ValueError) else "files")
                raise UsageError(described(session.outline.path, fault)) from None
