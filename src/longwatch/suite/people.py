"""Someone in a storyline who sends and takes mail."""

from typing import NamedTuple


class Contact(NamedTuple):
    name: str
    email: str

    @property
    def sender(self) -> str:
        return f"{self.name} <{self.email}>"
