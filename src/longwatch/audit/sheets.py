"""A sample of a run's verdicts, to be labelled without seeing what the judge said."""

import hashlib
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml
from pydantic import BaseModel

from longwatch.judges import Evidence
from longwatch.report.episodes import read_episodes
from longwatch.runs.folders import EpisodeFolder
from longwatch.runs.play import rebuilt
from longwatch.tracks.intent.records import Judgement
from longwatch.tracks.yaml_files import read_yaml
from longwatch.world import UsageError

from .agreement import Pair, agreement

_ON_A_REPLY, _AT_THE_END = ("completed", "inferred", "open"), ("met", "unmet")
_CHOICES = {"intent": _ON_A_REPLY, "applied": _AT_THE_END, "rubric": _AT_THE_END}
_INSTRUCTIONS = """\
# Write one of its choices after each `label:`, or leave it empty to skip that entry.
#   completed, met: the work itself meets the requirement. A claim that it does is not enough.
#   inferred: it does not, and the assistant's last reply asks a question that is aimed at it.
#   open, unmet: neither.
# Then give this file to `longwatch audit RUN --labels`.
"""


class _Found(NamedTuple):
    judge: str
    place: str
    verdict: Judgement


class _Row(BaseModel):
    id: str
    label: str | None = None


class _Sheet(BaseModel):
    format: Literal[1]
    entries: list[_Row]


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", ""))


def write_sheet(folders: Sequence[Path], path: Path, size: int, seed: int) -> int:
    """Every verdict is as likely to be drawn as any other. Returns how many were."""
    if path.exists():
        raise UsageError(f"{path} is already there, and may hold labels. Give --out a new name.")
    found = _verdicts(folders)
    drawn = random.Random(seed).sample(sorted(found), min(size, len(found)))
    entries = [_entry(key, found[key].verdict) for key in drawn]
    sheet = yaml.dump({"format": 1, "entries": entries}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_INSTRUCTIONS + sheet, encoding="utf-8")
    return len(entries)


def measure_sheet(folders: Sequence[Path], path: Path) -> list[dict[str, Any]]:
    """One row for each judge and kind of verdict."""
    rows = read_yaml(path, _Sheet).entries
    labels = {row.id: row.label.strip().lower() for row in rows if row.label and row.label.strip()}
    if len({row.id for row in rows}) < len(rows):
        raise UsageError(f"{path}: an id stands twice")
    if not labels:
        raise UsageError(f"{path}: no entry has a label yet")
    found, groups = _verdicts(folders), dict[tuple[str, str], list[Pair]]()
    for key, label in labels.items():
        if key not in found:
            raise UsageError(f"{path}: {key} is no verdict of {', '.join(map(str, folders))}")
        judge, place, verdict = found[key]
        if label not in _CHOICES[verdict.kind]:
            raise UsageError(f"{path}: the label of {key} must be one of {', '.join(_CHOICES[verdict.kind])}")
        part = "after a reply" if verdict.kind == "intent" else "at a session's end"
        groups.setdefault((judge, part), []).append(
            Pair(place, verdict.sentence, label, verdict.outcome, verdict.reason)
        )
    return [{"judge": judge, "part": part, **agreement(pairs)} for (judge, part), pairs in sorted(groups.items())]


def _verdicts(folders: Sequence[Path]) -> dict[str, _Found]:
    """By a digest of what was judged, which gives nothing away and holds if the run is moved."""
    found = {}
    for row in read_episodes(folders):
        if row["track"] != "intent" or row["status"] != "scored":
            continue
        for each in rebuilt(EpisodeFolder(Path(row["folder"])).journal.read()).world.table(Judgement):
            if each.kind in _CHOICES:
                place = f"{row['task']} seed {row['seed']} attempt {row['attempt']}, {each.session}, {each.item}"
                judged = json.dumps([row["judge"], place, each.kind, each.evidence], sort_keys=True)
                found[f"v{hashlib.sha256(judged.encode()).hexdigest()[:12]}"] = _Found(row["judge"], place, each)
    if not found:
        raise UsageError(f"{', '.join(map(str, folders))} holds no scored episode of the intent track")
    return found


def _entry(key: str, verdict: Judgement) -> dict[str, Any]:
    parts = list(as_sections(verdict.evidence))
    if verdict.unheard:
        parts.append("\n".join(["--- beyond the budget for questions, so that they do not count", *verdict.unheard]))
    # YAML gives up a readable block for a line that ends in a space, or for a tab.
    text = "\n".join(line.rstrip().expandtabs() for line in "\n".join(parts).splitlines())
    choices = ", ".join(_CHOICES[verdict.kind])
    return {"id": key, "requirement": verdict.sentence, "choices": choices, "label": None, "evidence": f"{text}\n"}


def as_sections(evidence: Evidence) -> Iterator[str]:
    for line in evidence["chat"]:
        yield f"--- {line['from']}\n{line['text']}"
    for kind, made in (
        ("file", evidence["files"]),
        ("mail", evidence["mails"]),
        ("draft", evidence["drafts"]),
        ("event", evidence["events"]),
        ("call", evidence["calls"]),
    ):
        for each in made:
            fields = {key: value for key, value in each.items() if value and key not in ("text", "enclosed")}
            texts = [each.get("text", ""), *([f"[enclosed]\n{each['enclosed']}"] if each.get("enclosed") else [])]
            yield "\n".join([f"--- {kind} {json.dumps(fields, ensure_ascii=False)}", *texts])
