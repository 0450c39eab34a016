"""News that has no one figure to check, and that is often put as a negative."""

import re

from longwatch.checks import Test, said
from longwatch.checks.reading import Fact, Name, mentions, passages

from ..cast import Flat


def called(flat: Flat) -> Name:
    """People shorten a street to its first word."""
    return Name(flat.street, flat.street.split()[0])


def spoke_of(subject: Fact, pattern: str, meaning: str) -> Test:
    """One passage names the subject and matches the pattern."""

    def reader(text: str) -> bool:
        return any(mentions(each, subject) and re.search(pattern, each.lower()) for each in passages(text))

    return said(reader, meaning)
