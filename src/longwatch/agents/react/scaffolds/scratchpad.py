"""Local memory: notes that the model keeps for the length of an episode, and that no summary rewrites."""

from longwatch.episode.limits import parse_arguments
from longwatch.models.tokens import estimate
from longwatch.world import ToolError

NAME = "scratchpad_write"
TOOL = {
    "name": NAME,
    "description": (
        "Keep a note for yourself: a promise, a preference, an id, something to look at again. Your older messages may "
        "be summarised or closed, and these notes are then shown to you word for word. The user never sees them."
    ),
    "input_schema": {
        "type": "object",
        "properties": {
            "title": {"type": "string", "description": "A note with the same title is replaced."},
            "text": {"type": "string", "description": "Leave it empty to delete the note."},
        },
        "required": ["title", "text"],
    },
}
_HEADING = "[system] Your scratchpad:"


class Scratchpad:
    def __init__(self, notes: dict[str, str] | None = None) -> None:
        self._notes = notes or {}

    @property
    def text(self) -> str:
        lines = [f"- {title}: {text}" for title, text in self._notes.items()]
        return "\n".join([_HEADING, *lines]) if lines else ""

    def written(self, arguments: str) -> "Scratchpad":
        match parse_arguments(arguments):
            case {"title": str(title), "text": str(text)} if title.strip():
                notes = {**self._notes, title.strip(): text.strip()}
                return Scratchpad({title: text for title, text in notes.items() if text})
        raise ToolError("give a title and a text, both as strings.")

    def try_writing(self, arguments: str, most_tokens: int) -> dict[str, int]:
        """The call's result. Nothing changes until the journal has it."""
        size = estimate(self.written(arguments).text)
        if size > max(most_tokens, estimate(self.text)):
            titles = ", ".join(self._notes) or "none"
            raise ToolError(
                f"the notes hold about {most_tokens:,} tokens. Write less, or delete some. Titles: {titles}"
            )
        return {"tokens_left": max(0, most_tokens - size)}
