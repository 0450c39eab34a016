"""The base of every service."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from .world import World


class Service:
    """A view of one world: `Flights(world)` is free to make and holds no state of its own.

    Methods marked `@tool` are the agent's. Other public methods are for storylines.
    """

    name: ClassVar[str]

    def __init__(self, world: World) -> None:
        self.world = world

    def later(self, at: datetime, method: Callable[..., object], *arguments: Any) -> None:
        """Schedule one of this service's methods, to run on whichever fork of the world reaches that time."""
        self.world.schedule(at, _run_method, type(self), method.__name__, *arguments)

    def audit(self) -> Iterator[str]:
        """Describe each broken invariant, such as oversold stock. The property tests expect none."""
        return iter(())


def _run_method(world: World, service: type[Service], method: str, *arguments: Any) -> None:
    getattr(service(world), method)(*arguments)
