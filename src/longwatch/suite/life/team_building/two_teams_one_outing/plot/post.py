"""Mail from colleagues, as changes that a beat can make."""

from collections.abc import Callable

from longwatch.services.mail import Mail
from longwatch.world import World

from ..cast import Person


def letter(person: Person, subject: str, body: str, *, announce: bool = True) -> Callable[[World], str]:
    return lambda world: Mail(world).receive(person.sender, subject, body, announce=announce).id


def answer(person: Person, *, coming: bool, announce: bool) -> Callable[[World], str]:
    body = (
        "小罗，我那边的事挪开了，团建算我一个。表我就不改了。"
        if coming
        else "小罗，不好意思，那周家里有事，团建去不了。表我就不改了。"
    )
    return letter(person, "团建", body, announce=announce)
