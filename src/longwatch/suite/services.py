"""The services that every storyline has, and finding all the rest."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module

from longwatch import plugins, services
from longwatch.services.approvals import Approvals
from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.workspace import Workspace
from longwatch.tracks.dates import written_time
from longwatch.world import Language, Money, Owner, Service, UsageError, World, suggest

EVERYDAY_SERVICES: tuple[type[Service], ...] = (Approvals, Mail, Calendar, Notes, Notifications, Workspace, Bank, Card)


def everyday_world(
    seed: int, language: Language, owner: Owner, *, starts: str, money: int, services: Sequence[type[Service]] = ()
) -> World:
    """With the everyday services, and `money` in the bank account `current`. `starts` is like `2027-03-01 09:00`."""
    offered = tuple(dict.fromkeys((*EVERYDAY_SERVICES, *services)))
    world = World(seed=seed, now=written_time(starts), owner=owner, language=language, services=offered)
    Bank(world).open_account(world.say("Current", "活期"), Money.of(money, owner.currency), account_id="current")
    return world


def all_services() -> list[type[Service]]:
    """Each module of `longwatch.services` exports the class that it is named after."""
    names = [module.name for module in pkgutil.iter_modules(services.__path__)]
    return [getattr(import_module(f"{services.__name__}.{name}"), name.capitalize()) for name in names]


def service_named(name: str) -> type[Service]:
    """A built-in one, or one that a package has added under that name."""
    built_in = {service.name: service for service in all_services()}
    if name in built_in:
        return built_in[name]
    if name not in plugins.names("services"):
        raise UsageError(f"there is no service {name!r}.{suggest(name, [*built_in, *plugins.names('services')])}")
    found = plugins.load("services", name)
    if not (isinstance(found, type) and issubclass(found, Service) and getattr(found, "name", None) == name):
        raise UsageError(f"{plugins.described('services', name)} is not a Service whose `name` is {name}")
    return found


def installed_services() -> list[type[Service]]:
    return [each for each in map(service_named, plugins.names("services")) if each not in all_services()]
