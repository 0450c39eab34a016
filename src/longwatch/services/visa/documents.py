"""Holding what was typed against what the documents attest."""

from collections.abc import Iterator

from longwatch.world import Document, same_name, squeezed

from .records import Application, Requirement


def holders(document: Document) -> list[str]:
    """A document may attest several: a family, or one name in two scripts."""
    return [value for key, value in document.attests if key == "holder"]


def contradictions(application: Application, document: Document) -> Iterator[str]:
    kind, names = document.attested("kind"), holders(document)
    if names and not any(same_name(application.name, name) for name in names):
        yield f"the {kind} is in the name of {names[0]}, not {application.name}"
    if kind != "passport":
        return
    for key, field in (
        ("number", "passport_number"),
        ("expires", "passport_expiry"),
        ("birth_date", "birth_date"),
        ("nationality", "nationality"),
    ):
        attested = document.attested(key)
        if attested and squeezed(attested) != squeezed(str(getattr(application, field))):
            yield f"the application's {field} differs from the passport"


def shortfalls(requirement: Requirement, document: Document) -> Iterator[str]:
    for key, value in requirement.needs:
        if (document.attested(key) or "").casefold() != value.casefold():
            yield f"the {requirement.kind} must be issued with {key}={value}"
