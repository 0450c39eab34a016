"""Markdown to blocks and back, keeping the text as it was written."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .records import Block

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_KINDS = {
    "heading_open": "heading",
    "list_item_open": "list_item",
    "blockquote_open": "quote",
    "table_open": "table",
    "fence": "code",
    "code_block": "code",
    "hr": "divider",
}
_LISTED = ("list_item", "to_do")
_TO_DO = re.compile(r"\s*[-*+] +\[[ xX]\]")


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])


@lru_cache(maxsize=128)
def split(markdown: str) -> tuple[Block, ...]:
    """The blocks of a text, without ids. Each item of a list is one, together with what is nested in it."""
    lines = re.split(r"\r\n|\r|\n", markdown)
    kinds = {0: "paragraph"}
    for token in _parser().parse("\n".join(lines)):
        if token.map and token.level == (token.type == "list_item_open"):
            kinds[token.map[0]] = _KINDS.get(token.type, "paragraph")
    blocks, starts = [], list(kinds)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        if text := "\n".join(lines[start:end]).rstrip():
            kind = "to_do" if kinds[start] == "list_item" and _TO_DO.match(text) else kinds[start]
            blocks.append(Block(id="", kind=kind, text=text, tight=start > 0 and bool(lines[start - 1].strip())))
    return tuple(blocks)


def render(blocks: Iterable[Block]) -> str:
    return "".join(("\n" if block.tight else "\n\n") + block.text for block in blocks).lstrip("\n")


def parse(markdown: str, earlier: Iterable[Block], new_id: Callable[[], str]) -> tuple[Block, ...]:
    """The blocks of a text. One that is the same as an `earlier` block keeps that block's id."""
    ids: defaultdict[str, deque[str]] = defaultdict(deque)
    for block in earlier:
        ids[block.text].append(block.id)
    blocks = []
    for block in split(markdown):
        kept = ids[block.text].popleft() if ids[block.text] else ""
        blocks.append(Block(id=kept or new_id(), kind=block.kind, text=block.text, tight=block.tight))
    return tuple(blocks)


def splice(before: Sequence[Block], middle: Sequence[Block], after: Sequence[Block] = ()) -> str:
    """The Markdown of three runs of blocks, joined so that a list, or a table that is given more rows, goes on."""
    text, last = "", None
    for run in (before, middle, after):
        if run:
            text += ("\n" if last and _continues(last, run[0]) else "\n\n") + render(run)
            last = run[-1]
    return text.lstrip("\n")


def _continues(last: Block, following: Block) -> bool:
    if last.kind == "table":
        return following.kind == "paragraph" and following.text.lstrip().startswith("|")
    return last.kind in _LISTED and following.kind in _LISTED


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join("| " + " | ".join(map(_escape, cells)) + " |" for cells in lines)


def _escape(cell: str) -> str:
    return " ".join(cell.splitlines()).replace("|", "\\|")
