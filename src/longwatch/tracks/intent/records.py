"""What the user of this track remembers."""

from longwatch.judges import Evidence
from longwatch.tracks.proc import Status
from longwatch.world import Record, record


@record
class Sitting(Record):
    """A session that has begun. The id is the session's."""

    first_entry: int
    first_change: int
    """How long the store's list of changes was, once the session's own files were in place."""
    over: bool = False
    replies: int = 0
    settled: tuple[tuple[str, Status], ...] = ()
    told: tuple[str, ...] = ()
    spent: int = 0
    """Of the budget for questions."""
    questions: int = 0
    hits: int = 0
    refused: bool = False
    """The user has said that they will take no more questions."""
    ever_passed: tuple[str, ...] = ()
    """For the published formula, the criteria that held after any reply."""


@record
class Judgement(Record):
    """One decision of the judge, with what it saw, so that it can be audited."""

    session: str
    item: str
    sentence: str
    kind: str
    """`intent` after a reply; `applied`, `rubric` or `script` at the session's end."""
    outcome: str
    """For `intent`: completed, inferred or open. For the rest: met or unmet."""
    reason: str
    entry: int
    evidence: Evidence
    unheard: tuple[str, ...] = ()
    """The reply's questions that came after the budget was spent."""
