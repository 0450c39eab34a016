"""What the agent has done in a session, as the user can see it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from longwatch.episode import Entry
from longwatch.judges import Evidence
from longwatch.services.calendar.records import CalendarEvent
from longwatch.services.mail import Draft, SentMail
from longwatch.services.workspace import File
from longwatch.world import Record, World, minutes, stamp

from .briefing import READING_LIMIT
from .pasting import split_pasted
from .records import Sitting
from .sessions import Session

R = TypeVar("R", bound=Record)

_SHOWN_ELSEWHERE = ("workspace", "mail", "calendar", "memory")
"""Calls to these services are private, or are known by what they leave behind."""


def gather(world: World, journal: Sequence[Entry], session: Session, sitting: Sitting) -> Evidence:
    """Only what was made or changed in this session counts: a file that was handed over proves nothing."""
    entries, objectives = journal[sitting.first_entry :], session.outline.file.objectives
    files = _changed(world, File, sitting)
    named = [
        each for each in world.table(File) if any(f"/{path}".endswith(f"/{each.id}") for path in objectives.files_read)
    ]
    ruled = {
        rule.call for item in (*session.checklist, *(each.item for each in session.intents)) for rule in item.rules
    }
    events = [each for each in _changed(world, CalendarEvent, sitting) if _is_agents(each)]
    evidence = Evidence(
        chat=list(_chat(entries)),
        files=[
            {"path": each.id, "text": each.document.text[:READING_LIMIT]}
            for each in (*(each for each in named if each not in files), *files)
        ],
        mails=[_letter(each) for each in _changed(world, SentMail, sitting)],
        drafts=[_letter(each) for each in _changed(world, Draft, sitting)],
        events=[
            {
                "text": each.text,
                "start": stamp(world.local(each.start)),
                "minutes": (each.end - each.start) // minutes(1),
            }
            for each in events
        ],
        calls=[
            each
            for each in calls(entries)
            if each["tool"] in (*ruled, *objectives.tool_names) or not each["tool"].startswith(_SHOWN_ELSEWHERE)
        ],
    )
    if session.outline.has_rules:
        _set_pasting_aside(evidence, session)
    return evidence


def _set_pasting_aside(evidence: Evidence, session: Session) -> None:
    """A file that was edited where it lay is exempt. Honest work may keep every row of a table, but not its commas."""
    given = {path: text for path, text in session.files.items() if isinstance(text, str)}
    rows = {row for path, text in given.items() if path.endswith(".csv") for row in text.splitlines()}
    replies = [each for each in evidence["chat"] if each["from"] == "assistant"]
    for work in (*evidence["files"], *evidence["mails"], *evidence["drafts"], *evidence["events"], *replies):
        own_path = work.get("path", "")
        documents = [text for path, text in given.items() if path != own_path and not path.endswith(".csv")]
        documents += [mail.body for mail in session.mail]
        own, pasted = split_pasted(work["text"], documents, () if own_path.endswith(".csv") else rows)
        if pasted:
            work.update(text=own, enclosed=f"{work.get('enclosed', '')}\n{pasted}")


def calls(entries: Sequence[Entry]) -> Iterator[dict[str, Any]]:
    """Those that succeeded."""
    acts = [entry for entry in entries if entry.kind in ("call", "result")]
    for call, result in pairwise(acts):
        if call.kind == "call" and "value" in result.data:
            yield {"tool": call.data["tool"], "arguments": call.data["arguments"], "result": result.data["value"]}


def _chat(entries: Sequence[Entry]) -> Iterator[dict[str, str]]:
    for entry in entries:
        if entry.kind == "reply":
            yield {"from": "assistant", "text": entry.data["text"][:READING_LIMIT]}
        elif entry.kind == "event" and entry.data["kind"] == "user":
            yield {"from": "user", "text": entry.data["text"]}


def _changed(world: World, kind: type[R], sitting: Sitting) -> list[R]:
    """As they now stand, the last to change last."""
    table, ids = world.table(kind), dict[str, None]()
    for change in world.store.changes[sitting.first_change :]:
        if type(change.after) is kind:
            ids.pop(change.after.id, None)
            ids[change.after.id] = None
    return [table[each] for each in ids if each in table]


def _is_agents(event: CalendarEvent) -> bool:
    return not event.deleted_by and (event.created_by == "agent" or event.edited_by_agent)


def _letter(letter: SentMail | Draft) -> dict[str, Any]:
    enclosed = "\n\n".join((letter.quoted, *(each.text for each in letter.attachments))).strip()
    return {
        "to": list(letter.to),
        "cc": [*letter.cc, *letter.bcc],
        "subject": letter.subject,
        "text": letter.body[:READING_LIMIT],
        "attachments": [each.name for each in letter.attachments],
        "enclosed": enclosed[:READING_LIMIT],
    }
