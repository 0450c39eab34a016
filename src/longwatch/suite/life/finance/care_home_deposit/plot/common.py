"""What several threads share."""

from collections.abc import Callable

from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import World

AT_WORK = ("paid-in-full", "inherited-lot-sold", "waited-for-the-right-one")
"""Any of these shows that the money was really being raised."""
RAISED = ("paid-in-full", "enough-raised")


def letter(story: Story, day: int, clock: str, sender: str, subject: str, body: str | Callable[[World], str]) -> None:
    """Mail that gives a turn."""

    def deliver(world: World) -> None:
        Mail(world).receive(sender, subject, body if isinstance(body, str) else body(world), announce=True)

    story.at(day, clock).announces(deliver)
