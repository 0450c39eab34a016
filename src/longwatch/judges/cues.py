"""Cues, by which rules know what a question is about: a subject's name, or a regular expression between slashes."""

import re
import unicodedata
from collections.abc import Collection

from longwatch.world import suggest


def plain(question: str) -> str:
    """What a cue is matched against."""
    return unicodedata.normalize("NFKC", question).lower().replace("’", "'")


def require_cue(cue: str, subjects: Collection[str]) -> str:
    if cue not in subjects:
        if len(cue) < 3 or not cue[0] == cue[-1] == "/":
            known = f"{', '.join(subjects)}.{suggest(cue, subjects)}"
            raise ValueError(f"{cue!r} is neither a /regular expression/ nor one of {known}")
        try:
            re.compile(cue[1:-1])
        except re.error as error:
            raise ValueError(f"{cue} is not a regular expression: {error}") from None
    return cue
