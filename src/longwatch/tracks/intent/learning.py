"""How the reference learns what a seed drew: it knows how each text was written, and sees how it came out."""

from collections.abc import Iterator

from longwatch.episode import Seat

from .drawing import render
from .workload import Outline


class Learner:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self.picks: dict[str, int] = {}

    def recognises(self, template: str, seen: str) -> str:
        """The template as it stands in the text, or nothing. Whatever that settles about the draws is kept."""
        draws = self._outline.draws
        readings = draws.readings(template) if draws else [(template, {})]
        fitting = [(text.strip(), picks) for text, picks in readings if text.strip() in seen]
        # A shorter reading may stand inside the true one, as 12 does in 120.
        longest = max((text for text, _ in fitting), key=len, default="")
        best = [picks for text, picks in fitting if text == longest]
        for name, pick in best[0].items() if best else ():
            if all(other[name] == pick for other in best):
                self.picks[name] = pick
        return longest

    def unknown(self, text: str) -> set[str]:
        return self._outline.draws.names_in(text) - self.picks.keys() if self._outline.draws else set()

    def fill(self, text: str) -> str:
        draws = self._outline.draws
        filled: str = render(text, draws.values(self.picks)) if draws else text
        return filled

    def look_around(self, seat: Seat) -> None:
        task = self._outline.file
        for path, template in task.files.items():
            self.recognises(template, seat.call("workspace_read_file", {"path": path}).value.get("text", ""))
        if task.mail:
            for listed, mail in zip(_items(seat, "mail_list", {}), reversed(task.mail), strict=False):
                read = seat.call("mail_read", {"message_id": listed["id"]}).value
                self.recognises(mail.subject, read.get("subject", ""))
                self.recognises(mail.body, read.get("text", ""))
        for entry in task.calendar:
            for found in _items(seat, "calendar_search_events", {"query": self.fill(entry.title)}):
                self.recognises(entry.start, found["start"])


def _items(seat: Seat, tool: str, arguments: dict[str, str]) -> Iterator[dict[str, str]]:
    yield from seat.call(tool, arguments).value.get("items", ())
