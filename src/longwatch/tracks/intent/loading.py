"""From a data folder, a persona's folder or one task.yaml to workloads."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TypeVar

from longwatch.tracks.faults import Fault, described
from longwatch.tracks.yaml_files import read_yaml
from longwatch.world import UsageError, days, suggest

from .assets import absent_inputs, read_assets
from .drawing import Draws
from .format import Criterion, EpisodeFile, HiddenIntent, Listed, ProfileFile, TaskFile, ToolsFile
from .reference import OTHER_ROUTE
from .workload import Outline, Workload

T = TypeVar("T", HiddenIntent, Criterion)

EPISODE, TASK = "episode.yaml", "task.yaml"
_FIRST_DAY = date(2027, 1, 4)


def entry_files(path: Path) -> list[Path]:
    """One for each workload: an episode.yaml, or a lone task's file."""
    if not path.is_dir():
        return [path] if path.suffix.lower() in (".yaml", ".yml") else []
    for pattern in (EPISODE, TASK, f"*/{EPISODE}", f"data/*/{EPISODE}"):
        if found := sorted(path.glob(pattern)):
            return found
    return []


def load_workload(file: Path) -> Workload:
    if file.name == EPISODE:
        episode, folder = read_yaml(file, EpisodeFile), file.parent
        name, paths = episode.user_id, [folder / "tasks" / each.task_id / TASK for each in episode.tasks]
    else:
        # A lone task takes its persona's profile and tools, if it lies in one's folder.
        folder = file.parents[2] if file.parent.parent.name == "tasks" else file.parent
        name, paths = read_yaml(file, TaskFile).task_id, [file]
        persona = folder / EPISODE
        shared = read_yaml(persona, EpisodeFile).model_dump(include={"shell", "files"}) if persona.is_file() else {}
        episode = EpisodeFile(schema_version="v2", user_id=name, tasks=(Listed(task_id=name),), **shared)
    outlines = _outlines(file, episode.tasks, paths)
    if all(each.has_rules for each in outlines):
        _require_every_task(file, episode.tasks, paths)
    profile = read_yaml(path, ProfileFile) if (path := folder / "profile.yaml").is_file() else ProfileFile()
    tools = read_yaml(path, ToolsFile).tool_names if (path := folder / "tools.yaml").is_file() else ()
    ours = all(each.has_rules for each in outlines)
    slug = re.sub(r"[\W_]+", "-", name.lower()).strip("-") or "persona"
    return Workload(
        # π-Bench's personas have the names of ours, and their scores must never be pooled.
        id=f"intent/{slug}" if ours else f"intent/pibench-{slug}",
        folder=folder,
        language=profile.language,
        account=profile.account,
        outlines=outlines,
        files={**read_assets(folder / "skills", "skills/"), **episode.files},
        shell=not ours if episode.shell is None else episode.shell,
        missing=tuple(_missing(episode, outlines, tools)),
    )


def _require_every_task(file: Path, listed: Sequence[Listed], paths: Sequence[Path]) -> None:
    """Part of a persona may be run. A folder that is not listed, beside a name that has none, is a slip of the pen."""
    names = {each.task_id for each in listed}
    for at, path in enumerate(paths):
        unlisted = (each.parent.name for each in path.parent.parent.glob(f"*/{TASK}") if each.parent.name not in names)
        if not path.is_file() and (hint := suggest(path.parent.name, unlisted)):
            raise UsageError(described(file, Fault(f"there is no task {path.parent.name}.{hint}", "tasks", at)))


def files_of(workload: Workload) -> Iterator[Path]:
    """All that `load_workload` read."""
    shared = (EPISODE, "profile.yaml", "tools.yaml", *read_assets(workload.folder / "skills", "skills/"))
    yield from (path for name in shared if (path := workload.folder / name).is_file())
    for outline in workload.outlines:
        yield from (outline.path, *(outline.path.parent / name for name in outline.assets))
        if outline.script:
            yield outline.script


def _outlines(file: Path, listed: Sequence[Listed], paths: Sequence[Path]) -> tuple[Outline, ...]:
    made: dict[str, Outline] = {}
    for at, (each, path) in enumerate(zip(listed, paths, strict=True)):
        before = [other.task_id for other in listed[:at]]
        if each.task_id in before:
            raise UsageError(described(file, Fault(f"{each.task_id} is listed twice", "tasks", at)))
        if strays := [name for name in each.depends_on if name not in before]:
            problem = (
                f"{each.task_id} depends on {strays[0]}, which is not listed before it.{suggest(strays[0], before)}"
            )
            raise UsageError(described(file, Fault(problem, "tasks", at, "depends_on")))
        if not path.is_file():
            continue
        task = read_yaml(path, TaskFile)
        if task.task_id != each.task_id:
            problem = f"its task_id is {task.task_id}, and {EPISODE} calls it {each.task_id}"
            raise UsageError(described(path, Fault(problem, "task_id")))
        direct = [made[name] for name in each.depends_on if name in made]
        earlier = tuple(old for old in made.values() if any(old is one or old in one.earlier for one in direct))
        last_day = max((old.day for old in made.values()), default=None)
        try:
            made[task.task_id] = _outline(at + 1, path, task, earlier, last_day)
        except ValueError as error:
            raise UsageError(described(path, error)) from None
    if not made:
        raise UsageError(f"{file}: none of its tasks is there, such as {paths[0]}")
    return tuple(made.values())


def _outline(number: int, path: Path, task: TaskFile, earlier: tuple[Outline, ...], last_day: date | None) -> Outline:
    day = task.day or (last_day + days(1) if last_day else _FIRST_DAY)
    if (last_day and day <= last_day) or not 1970 < day.year < 2200:
        raise Fault(f"day: {day} must come after the session before it, and lie between 1971 and 2199", "day")
    intents = _by_id([_inherited(each, earlier) for each in task.intent.hidden_intent], "intent")
    checklist = _by_id([each for each in task.objectives.checklist if each.criterion.strip()], "criterion")
    if shared := sorted(intents.keys() & checklist.keys()):
        raise Fault(f"an intent and a criterion share the id {shared[0]}", text=shared[0])
    for step in task.reference:
        for name in re.findall(r"<<([\w.-]+):", step.model_dump_json()):
            if name not in (known := [*intents, *checklist, OTHER_ROUTE]):
                raise Fault(f"<<{name}: names no intent or criterion.{suggest(name, known)}", text=f"<<{name}:")
    inherited = [each.draws for each in earlier if each.draws]
    templated = task.draws or task.let or task.reference or inherited
    return Outline(
        number=number,
        path=path,
        file=task,
        day=day,
        earlier=earlier,
        intents=intents,
        checklist=checklist,
        draws=Draws(task.task_id, task.draws, task.let, inherited) if templated else None,
        # A file of another name may lie anywhere, among things that are not the task's.
        assets=read_assets(path.parent) if path.name == TASK else {},
        script=_script(path, task.objectives.tools_evaluation_path),
    )


def _inherited(intent: HiddenIntent, earlier: Sequence[Outline]) -> HiddenIntent:
    """What it does not say itself, it takes from the latest intent of that id in its group."""
    if not intent.recalls:
        return intent
    origin = next((each.intents[intent.recalls] for each in reversed(earlier) if intent.recalls in each.intents), None)
    if origin is None:
        hint = suggest(intent.recalls, [name for each in earlier for name in each.intents])
        raise Fault(
            f"it recalls {intent.recalls}, and depends on no task that has that intent.{hint}", text=intent.recalls
        )
    own = {key: getattr(intent, key) for key in intent.model_fields_set}
    return origin.model_copy(update={"source": "history", **own})


def _by_id(items: Sequence[T], kind: str) -> Mapping[str, T]:
    found: dict[str, T] = {}
    for number, each in enumerate(items, 1):
        if (key := each.id or f"{kind}-{number}") in found:
            raise Fault(f"the id {key} is used twice", text=key)
        found[key] = each
    return found


def _script(task_path: Path, written: str) -> Path | None:
    """The path is given from the root of a repository, of which only the persona's folder may be here."""
    parts = Path(written).parts
    tails = [Path(*parts[cut:]) for cut in range(len(parts)) if ".." not in parts and parts[cut] != "/"]
    places = (folder / tail for tail in tails for folder in list(task_path.parents)[:5])
    return next((place for place in places if place.is_file()), None)


def _missing(episode: EpisodeFile, outlines: Sequence[Outline], tools: Sequence[str]) -> Iterator[str]:
    here = {each.id for each in outlines}
    if absent := [each.task_id for each in episode.tasks if each.task_id not in here]:
        yield f"these tasks are listed and have no {TASK}: {', '.join(absent)}"
    present = [*episode.files]
    for outline, listed in zip(outlines, (each for each in episode.tasks if each.task_id in here), strict=True):
        task = outline.file
        present += [*outline.assets, *task.files]
        if gone := [name for name in listed.depends_on if name not in here]:
            yield f"{outline.id} runs without {', '.join(gone)}, on which it depends"
        if not outline.has_rules and (names := list(absent_inputs(task, present))):
            yield f"{outline.id} names files that are not among its assets: {', '.join(names)}"
        if task.objectives.tools_evaluation_path and not outline.script:
            yield f"{outline.id} has no grader script at {task.objectives.tools_evaluation_path}"
        if wanted := [name for name in task.objectives.tool_names if "__" in name]:
            yield f"{outline.id} is graded on AppWorld tools that Longwatch does not have: {', '.join(wanted)}"
        present += task.objectives.files_read
    if tools:
        yield f"Longwatch does not have the AppWorld tools of tools.yaml: {', '.join(tools)}"
