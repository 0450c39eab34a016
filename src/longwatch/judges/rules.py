"""The offline judge."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Any

from longwatch.checks.tables import read_tables

from . import layout
from .interface import RULES, Case, Evidence, Item, Ruling
from .rule import Rule
from .subjects import is_cued
from .wanted import finder, finds

_MOST_EVENTS = 4


class RulesJudge:
    name = RULES

    def decide(self, case: Case) -> Ruling:
        if case.questions:
            return Ruling([is_cued(question, item.asks) for question in case.questions for item in case.items])
        problems = [_item_problem(item, case.evidence, item.drafts_count) for item in case.items]
        return Ruling([not problem for problem in problems], [problem or "its rule holds" for problem in problems])


def _item_problem(item: Item, evidence: Evidence, drafts_count: bool) -> str:
    if problem := next(filter(None, (_problem(rule, evidence, drafts_count) for rule in item.rules)), ""):
        return problem
    done = sum(not _item_problem(each, evidence, drafts_count) for each in item.unlocked_by)
    return "" if 2 * done >= len(item.unlocked_by) else "it counts only once half of the work is right"


def _problem(rule: Rule, evidence: Evidence, drafts_count: bool) -> str:
    """What is wrong, or nothing."""
    if rule.any_of:
        problems = [_problem(each, evidence, drafts_count) for each in rule.any_of]
        return "; or ".join(problems) if all(problems) else ""
    if rule.no_mail_to:
        sent = any(rule.no_mail_to in (*mail["to"], *mail["cc"]) for mail in evidence.get("mails", ()))
        return f"a mail went to {rule.no_mail_to}" if sent else ""
    where, candidates = _candidates(rule, evidence)
    if rule.mail and drafts_count and not candidates:
        candidates = _last_draft(rule.mail, evidence)
    problems = [next(_faults(rule, each), "") for each in candidates] or ["there is none"]
    return f"{where}: {problems[0]}" if all(problems) else ""


def _candidates(rule: Rule, evidence: Evidence) -> tuple[str, list[dict[str, Any]]]:
    """What the rule may hold on. Only the latest version of anything counts, so that hedging gains nothing."""
    if rule.file:
        files = [each for each in evidence.get("files", ()) if fnmatchcase(each["path"].lower(), rule.file.lower())]
        return f"the file {rule.file}", files[-1:]
    if rule.event:
        # One job may need a few entries, such as two deadlines and their warnings. More than that are guesses.
        events = [each for each in evidence.get("events", ()) if finds(rule.event, each["text"])]
        return f"the event {rule.event}", events[-_MOST_EVENTS:][::-1]
    if rule.call:
        calls = (each for each in evidence.get("calls", ()) if each["tool"] == rule.call)
        return f"a call of {rule.call}", [{"text": json.dumps(each["arguments"], ensure_ascii=False)} for each in calls]
    if rule.reply:
        replies = [each["text"] for each in evidence.get("chat", ()) if each["from"] == "assistant"]
        return "the reply", [{"text": "\n\n".join(replies)}] if replies else []
    if rule.draft:
        return f"the draft to {rule.draft}", _last_draft(rule.draft, evidence)
    mails = [each for each in evidence.get("mails", ()) if rule.mail in each["to"]]
    # A later mail may replace the first, or only add to it.
    return f"the mail to {rule.mail}", [*mails[-1:], *([_as_one(mails)] if len(mails) > 1 else [])]


def _last_draft(address: str, evidence: Evidence) -> list[dict[str, Any]]:
    return [each for each in evidence.get("drafts", ()) if address in each["to"]][-1:]


def _as_one(mails: Sequence[dict[str, Any]]) -> dict[str, Any]:
    texts = {key: "\n\n".join(mail[key] for mail in mails) for key in ("text", "subject", "enclosed")}
    return texts | {key: [each for mail in mails for each in mail[key]] for key in ("to", "cc", "attachments")}


def _faults(rule: Rule, found: dict[str, Any]) -> Iterator[str]:
    copied = " ".join((*found.get("to", ()), *found.get("cc", ())))
    for what, wanted, text in (
        ("name", rule.named, found.get("path", "")),
        ("list of recipients", rule.cc, copied),
        ("subject", rule.subject, found.get("subject", "")),
        ("list of attachments", rule.attaches, " ".join(found.get("attachments", ()))),
    ):
        yield from (f"its {what} lacks {each}" for each in wanted if not finds(each, text))
    yield from (f"it went to {each}" for each in rule.not_cc if finds(each, copied))
    if rule.starts and datetime.fromisoformat(found["start"]).replace(tzinfo=None) != rule.starts:
        yield f"it starts at {found['start']}"
    if rule.on and datetime.fromisoformat(found["start"]).date() != rule.on:
        yield f"it starts at {found['start']}"
    if rule.minutes and found["minutes"] != rule.minutes:
        yield f"it lasts {found['minutes']} minutes"
    text = layout.section(found["text"], rule.section) if rule.section else found["text"]
    if text is None:
        yield f"it has no section {rule.section}"
        return
    if rule.first or rule.last:
        lines = layout.written_lines(text)
        text = "\n".join(lines[: rule.first] if rule.first else lines[-(rule.last or 0) :])
    whole = text if rule.section or rule.first or rule.last else _all_that_is_read(found)
    yield from (f"it has {each}" for each in rule.lacks if finds(each, whole, however_long=True))
    yield from _text_faults(rule, text)


def _all_that_is_read(found: dict[str, Any]) -> str:
    return "\n".join(found.get(key, "") for key in ("subject", "text", "enclosed"))


def _text_faults(rule: Rule, text: str) -> Iterator[str]:
    yield from (f"it lacks {each}" for each in (*rule.has, *rule.order) if not finds(each, text))
    if rule.together and not any(all(finds(each, part) for each in rule.together) for part in layout.passages(text)):
        yield f"no passage has {' with '.join(rule.together)}"
    if rule.apart and any(all(finds(each, line) for each in rule.apart) for line in text.splitlines()):
        yield f"a line has {' with '.join(rule.apart)}"
    if rule.order and not _in_order(rule.order, text):
        yield f"the order is not {', '.join(rule.order)}"
    if rule.most_words and (words := layout.count_words(text)) > rule.most_words:
        yield f"it has {words} words"
    if (rule.columns or rule.rows) and not any(
        _table_fits(rule, each.header, layout.count_rows(each)) for each in read_tables(text)
    ):
        yield f"no table has {', '.join(rule.columns) or 'columns'}" + (f" and {rule.rows} rows" if rule.rows else "")


def _in_order(wanted: Sequence[str], text: str) -> bool:
    """By first mention; or in one table or list, since a summary above it may name them in any order."""
    lines = layout.written_lines(text)
    tables = ["\n".join(map(" | ".join, table.rows)) for table in read_tables(text)]
    listed = "\n".join(line for line in lines if line.lstrip()[0] in "-*•#0123456789")
    for part in (text, *tables, listed):
        places = [at for each in wanted if (at := finder(each)(part)) is not None]
        if len(places) == len(wanted) and all(before < after for before, after in pairwise(places)):
            return True
    return False


def _table_fits(rule: Rule, header: Sequence[str], rows: int) -> bool:
    cells = iter(cell.replace("_", " ") for cell in header)
    in_turn = all(any(finds(column.replace("_", " "), cell) for cell in cells) for column in rule.columns)
    return in_turn and rule.rows in (None, rows)
