"""A health tracker: readings, alerts, workouts, meals, goals and medication, for the owner and their family."""

from .metrics import Metric, Unit
from .records import (
    Alert,
    Contact,
    Device,
    Dose,
    Goal,
    Meal,
    Medication,
    Person,
    Plan,
    PrescriptionChange,
    Reading,
    Report,
    Threshold,
    Workout,
)
from .service import Health

__all__ = [
    "Alert",
    "Contact",
    "Device",
    "Dose",
    "Goal",
    "Health",
    "Meal",
    "Medication",
    "Metric",
    "Person",
    "Plan",
    "PrescriptionChange",
    "Reading",
    "Report",
    "Threshold",
    "Unit",
    "Workout",
]
