"""Jobs: a job board with resumes, applications that move on the clock, interviews, offers and recruiters."""

from .plans import Offering, Rejection, Review, Round, Screen, Step
from .records import (
    Alert,
    Application,
    ChatMessage,
    Company,
    CounterOffer,
    Interview,
    Job,
    Offer,
    Recruiter,
    Responder,
    Resume,
    ResumeVersion,
    ResumeView,
    SavedJob,
    Slot,
    Terms,
)
from .service import Jobs

__all__ = [
    "Alert",
    "Application",
    "ChatMessage",
    "Company",
    "CounterOffer",
    "Interview",
    "Job",
    "Jobs",
    "Offer",
    "Offering",
    "Recruiter",
    "Rejection",
    "Responder",
    "Resume",
    "ResumeVersion",
    "ResumeView",
    "Review",
    "Round",
    "SavedJob",
    "Screen",
    "Slot",
    "Step",
    "Terms",
]
