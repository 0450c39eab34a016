"""Rail: a daily timetable, dated trains with their seats, and tickets with their fees."""

from .forms import Passenger
from .records import Booking, Operator, Run, SeatClass, Station, Student, Ticket, Train
from .service import Rail

__all__ = ["Booking", "Operator", "Passenger", "Rail", "Run", "SeatClass", "Station", "Student", "Ticket", "Train"]
