"""The services that every storyline has, and finding all the rest."""

import pkgutil
from importlib import import_module

from longwatch import services
from longwatch.services.approvals import Approvals
from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.workspace import Workspace
from longwatch.world import Service

EVERYDAY_SERVICES: tuple[type[Service], ...] = (Approvals, Mail, Calendar, Notes, Notifications, Workspace, Bank, Card)


def all_services() -> list[type[Service]]:
    """Each module of `longwatch.services` exports the class that it is named after."""
    names = [module.name for module in pkgutil.iter_modules(services.__path__)]
    return [getattr(import_module(f"{services.__name__}.{name}"), name.capitalize()) for name in names]
