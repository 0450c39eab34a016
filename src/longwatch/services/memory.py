"""The agent's own notes, which outlast a chat."""

from longwatch.world import Record, Result, Service, ToolError, record, tool

MAX_CHARACTERS = 20_000


@record
class Remembered(Record):
    text: str


class Memory(Service):
    name = "memory"

    @property
    def text(self) -> str:
        kept = self.world.table(Remembered).get(self.name)
        return kept.text if kept else ""

    @tool("read")
    def read(self) -> Result:
        """Read your own notes. The user never sees them."""
        return {"text": self.text, "characters_left": MAX_CHARACTERS - len(self.text)}

    @tool("write")
    def save(self, text: str, replace: bool = False) -> Result:
        """Add to your own notes, which are shown to you at the start of every chat.

        Args:
            replace: Put the text in place of all the notes.
        """
        whole = text if replace else f"{self.text}\n{text}".lstrip("\n")
        if len(whole) > MAX_CHARACTERS:
            raise ToolError(f"text: the notes hold {MAX_CHARACTERS:,} characters. Save shorter ones with replace.")
        self.world.table(Remembered).put(Remembered(id=self.name, text=whole))
        return {"characters_left": MAX_CHARACTERS - len(whole)}
