"""Every built-in service."""

from longwatch.services.approvals import Approvals
from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.flights import Flights
from longwatch.services.hotels import Hotels
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.rail import Rail
from longwatch.services.visa import Visa
from longwatch.services.weather import Weather
from longwatch.services.workspace import Workspace
from longwatch.world import Service

EVERYDAY_SERVICES: tuple[type[Service], ...] = (Approvals, Mail, Calendar, Notes, Notifications, Workspace, Bank, Card)
ALL_SERVICES: tuple[type[Service], ...] = (*EVERYDAY_SERVICES, Flights, Hotels, Rail, Maps, Weather, Visa)
