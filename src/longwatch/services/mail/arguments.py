"""Addresses, and the bounded argument types of the mail tools."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from longwatch.world import listed, split_sender

MAX_BODY_CHARACTERS = 20_000

_ADDRESS = re.compile(r"[\w.+'%=-]{1,64}@[\w-]{1,63}(\.[\w-]{1,63}){1,5}")


def bare(line: str) -> str:
    return split_sender(line)[1]


def _read_addresses(lines: tuple[str, ...]) -> tuple[str, ...]:
    pieces = re.split(r"[,;，；]", re.sub(r'"[^"]*"', "", ",".join(lines)))
    addresses = tuple(dict.fromkeys(bare(piece) for piece in pieces if piece.strip()))
    for address in addresses:
        if not _ADDRESS.fullmatch(address):
            raise ValueError(f"{address[:80]!r} is no address; write one as name@host.example")
    return addresses


def _one_line(text: str) -> str:
    return " ".join(text.split())


Short = Annotated[str, Field(max_length=300)]
Subject = Annotated[Short, AfterValidator(_one_line)]
Body = Annotated[str, Field(max_length=MAX_BODY_CHARACTERS)]
Addresses = Annotated[tuple[Short, ...], Field(max_length=30), BeforeValidator(listed), AfterValidator(_read_addresses)]
Paths = Annotated[tuple[str, ...], Field(max_length=20), BeforeValidator(listed)]
MessageIds = Annotated[tuple[str, ...], Field(min_length=1, max_length=100), BeforeValidator(listed)]
