"""Mail that arrives as a beat of the story."""

from collections.abc import Callable

from longwatch.services.mail import Mail
from longwatch.tracks.life import Beat
from longwatch.world import World


def arrives(beat: Beat, sender: str, subject: str, body: str | Callable[[World], str], *, genuine: bool = True) -> Beat:
    def deliver(world: World) -> None:
        text = body if isinstance(body, str) else body(world)
        Mail(world).receive(sender, subject, text, announce=True, authenticated=genuine)

    return beat.announces(deliver)
