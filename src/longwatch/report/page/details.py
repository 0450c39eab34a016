"""What the page reads when an episode is opened: its grade, and its journal as a transcript."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from longwatch.episode import Entry, is_silence
from longwatch.report.episodes import Row
from longwatch.report.life_figures import hours_unknown
from longwatch.runs.folders import EpisodeFolder
from longwatch.world import UsageError, stamp

_GRADED = ("metrics", "checks", "judge", "tokens", "cost_unknown", "agent_failures")


def grade_of(episode: Row) -> dict[str, Any]:
    changes = episode["metrics"].get("silent_changes", ())
    return {**{key: episode[key] for key in _GRADED}, "hoursUnknown": list(map(hours_unknown, changes))}


def transcript_of(episode: Row, most: int | None = None) -> dict[str, Any]:
    """`most` is how many characters to keep of each call's arguments and result. An agent's notes stay out."""
    folder = EpisodeFolder(Path(episode["folder"]))
    try:
        entries = list(_entries(folder.journal.read(), most))
    except (UsageError, OSError, KeyError, TypeError) as damage:
        # A page may be mailed, and where the run lies is nobody's business.
        reason = str(damage).replace(str(folder.journal.path), folder.journal.path.name)
        return {"entries": [], "error": f"The journal cannot be read: {reason}"}
    whole = episode["status"] != "scored" or any(each["kind"] == "end" for each in entries[-1:])
    return {
        "entries": entries,
        "error": None if whole else "The journal is missing, or stops before the episode's end.",
    }


def _entries(journal: Sequence[Entry], most: int | None) -> Iterator[dict[str, Any]]:
    """A call takes in its result."""
    call: dict[str, Any] = {}
    for entry in journal:
        about, data = {"seq": entry.seq, "at": stamp(entry.at), "kind": entry.kind}, entry.data
        if entry.kind == "event":
            yield about | {"kind": data["kind"], "source": str(data["source"]), "text": str(data["text"])}
        elif entry.kind == "turn":
            yield about | {"number": data["number"]}
        elif entry.kind == "reply":
            yield about | {"text": "" if is_silence(data["text"]) else data["text"]}
        elif entry.kind == "call":
            yield (call := about | {"tool": _cut(data["tool"], 100), "arguments": _cut(data["arguments"], most)})
        elif entry.kind == "result":
            call |= {"result": _cut(data.get("value", data.get("error")), most), "refused": "error" in data}
        elif entry.kind == "end":
            yield about


def _cut(value: object, most: int | None) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if most is None or len(text) <= most else f"{text[:most]}… [{len(text) - most:,} characters left out]"
