"""News that has no one figure to check, and that is often put as a negative."""

from longwatch.checks.reading import Name

from ..cast import Flat


def called(flat: Flat) -> Name:
    """People shorten a street to its first word."""
    return Name(flat.street, flat.street.split()[0])
