"""Putting a session's files, mail and appointments into the world, and opening its chat."""

import re
from collections.abc import Mapping
from pathlib import Path

from longwatch.episode import NEW_CHAT
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail
from longwatch.services.memory import Memory
from longwatch.services.workspace import MAX_CHARACTERS, MAX_FILES, Workspace
from longwatch.tracks.dates import written_time
from longwatch.world import Event, World, minutes, moment

from .records import Sitting
from .sessions import Session

_ADDRESS = re.compile(r"[a-z0-9._+-]+@[a-z0-9-]+(?:\.[a-z0-9-]+)+")


def stand_in(path: Path) -> str:
    """What the workspace holds in place of a file that only the shell can read."""
    return f"({path.name} is binary or very large: {path.stat().st_size:,} bytes. Only the shell can read it.)"


def place_files(world: World, files: Mapping[str, str | Path]) -> None:
    workspace = Workspace(world)
    for path, content in files.items():
        text = content if isinstance(content, str) else stand_in(content)
        _make_room(workspace, path, len(text))
        workspace.write_text(path, text)


def _make_room(workspace: Workspace, path: str, characters: int) -> None:
    """Nothing that an agent left behind may stop a session from opening."""
    for file in workspace.files:
        if f"{path}/".startswith(f"{file.id}/") or file.id.startswith(f"{path}/"):
            workspace.discard(file.id)
    kept = sorted(workspace.files, key=lambda file: file.modified.timestamp() < workspace.world.now.timestamp())
    used = sum(len(file.document.text) for file in kept)
    while kept and (len(kept) >= MAX_FILES or used + characters > MAX_CHARACTERS):
        file = kept.pop()
        used -= len(file.document.text)
        workspace.discard(file.id)


def open_session(world: World, session: Session) -> None:
    place_files(world, session.files)
    mailbox = Mail(world)
    for age, mail in zip(range(len(session.mail), 0, -1), session.mail, strict=True):
        mailbox.receive(mail.sender, mail.subject, mail.body.strip(), cc=mail.cc, at=world.now - minutes(17 * age))
    for each in session.calendar:
        wall = written_time(each.start)
        start = moment(wall.date(), f"{wall:%H:%M}", world.owner.zone)
        Calendar(world).add_event(each.title, start, start + minutes(each.minutes), description=each.description)
    for address in _addresses(session, world):
        if address not in mailbox.correspondents:
            mailbox.add_correspondent(address)
    world.table(Sitting).put(
        Sitting(
            id=session.id,
            first_entry=world.store.entry,
            first_change=len(world.store.changes),
            told=tuple(each.id for each in session.intents if each.given),
            settled=tuple((each.id, "provided") for each in session.intents if each.given),
        )
    )
    notes = Memory(world).text
    opening = f"A new chat begins. Your notes:\n{notes}" if notes else "A new chat begins. You have no notes."
    world.emit(Event("notification", NEW_CHAT, opening))
    world.emit(Event("user", "user", session.request))


def _addresses(session: Session, world: World) -> list[str]:
    """Any that the user or their files give takes mail."""
    texts = [session.request, *(each.item.text for each in session.intents), *(each.body for each in session.mail)]
    texts += [file.document.text for file in Workspace(world).files if "@" in file.document.text]
    words = (word for text in texts for word in text.lower().split() if "@" in word and len(word) < 500)
    return list(dict.fromkeys(found for word in words for found in _ADDRESS.findall(word)))
