"""Running the real command in the background, and comparing what runs leave."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from tests.scripts import LOCKSMITH

MODEL = ("--model", "openai/stub", "--base-url")


@contextmanager
def started(*command, cwd, **options):
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("OPENAI_", "ANTHROPIC_"))}
    with (Path(cwd) / f"{time.monotonic_ns()}.log").open("w+") as log:
        process = subprocess.Popen(
            [sys.executable, *map(str, command)], cwd=cwd, env=environment, stdout=log, stderr=log, **options
        )
        process.said = Path(log.name).read_text
        try:
            yield process
        finally:
            process.kill()
            process.wait()


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def results(out):
    """Each journal and grade, to the byte."""
    names = ("journal.jsonl", "grade.json", "memory.json")
    return {str(path.relative_to(out)): path.read_bytes() for name in names for path in out.rglob(name)}


def recorded_replies(out):
    lines = (line for path in out.rglob("journal.jsonl") for line in path.read_bytes().split(b"\n")[:-1])
    return sum(json.loads(line)["kind"] == "note" for line in lines)


class Gate:
    """A stub's answer that holds every request from the given one on, until it is opened."""

    def __init__(self, answer, free):
        self.answer, self.free, self.held = answer, free, 0
        self.opened, self._lock = threading.Event(), threading.Lock()

    def __call__(self, request):
        with self._lock:
            self.free -= 1
            self.held += (shut := self.free < 0)
        if shut:
            self.opened.wait()
        return self.answer(request)


def locksmith_with(folder, *edits):
    """A copy of the small task, with each pair's first text replaced by its second."""
    source = Path(LOCKSMITH).read_text(encoding="utf-8")
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    (path := folder / "task.py").write_text(source, encoding="utf-8")
    return path


def misbehaving(folder, statement):
    """The small task, in which seed 1 runs a statement on its second day."""
    twist = f"""
    def trouble(world):
        import os, sys, time
        {statement}

    if seed == 1:
        world.schedule(story.time(1, "12:00"), trouble)
    return story
"""
    return locksmith_with(folder, ("\n    return story\n", twist))
