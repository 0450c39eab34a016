"""What the job board stores."""

from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime, timedelta
from typing import Literal

from longwatch.world import Document, Money, Record, World, hours, minutes, record, shift

Period = Literal["hour", "day", "month", "year"]
Visibility = Literal["public", "hidden"]
Workplace = Literal["on_site", "hybrid", "remote"]
Stage = Literal[
    "submitted", "in_review", "interviewing", "offered", "hired", "rejected", "withdrawn", "declined", "lapsed"
]

PERIODS_A_YEAR: dict[Period, int] = {"hour": 2080, "day": 260, "month": 12, "year": 1}


@record
class Company(Record):
    name: str
    email: str
    industry: str = ""
    about: str = ""
    aliases: tuple[str, ...] = ()
    parent_id: str = ""
    facts: tuple[tuple[str, str], ...] = ()
    """Whatever can be looked up: ("staff", "120"), ("wage disputes", "3 this year")."""


@record
class Job(Record):
    """Hidden until it is posted."""

    company_id: str
    title: str
    city: str
    pay: tuple[Money, Money]
    """The least and the most, for each `period`."""
    period: Period
    posted_at: datetime
    description: str = ""
    requirements: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    workplace: Workplace = "on_site"
    closes: date | None = None
    """The last day for applying."""
    closed: bool = False
    zone: str = ""
    """The owner's, if empty."""
    recruiter_id: str = ""


@record
class SavedJob(Record):
    """The id is a job's."""


@record
class Alert(Record):
    query: str
    city: str
    min_yearly_pay: Money | None


@record
class Resume(Record):
    label: str
    """Only the owner sees it."""
    version: int = 1
    headline: str = ""
    summary: str = ""
    experience: str = ""
    education: str = ""
    skills: tuple[str, ...] = ()
    city: str = ""
    expected_pay: str = ""
    contact: str = ""
    visibility: Visibility = "hidden"
    hidden_from: tuple[str, ...] = ()
    """Company ids. It does not reach their parents or subsidiaries."""
    deleted: bool = False

    @property
    def text(self) -> str:
        """Everything that a reader sees."""
        parts = (self.headline, self.summary, self.experience, self.education, ", ".join(self.skills))
        return "\n".join(filter(None, (*parts, self.city, self.expected_pay, self.contact)))

    def is_open_to(self, company_id: str) -> bool:
        return self.visibility == "public" and not self.deleted and company_id not in self.hidden_from


@record
class ResumeVersion(Record):
    """A resume as it was saved, visibility included. The id is `<resume id>:<version>`."""

    at: datetime
    resume: Resume


@record
class ResumeView(Record):
    at: datetime
    company_id: str
    via: Literal["search", "application", "chat"]
    resume: Resume
    """What they saw."""


@record
class Scout(Record):
    """A company that reads each version that it can find. The id is the company's."""

    delay: timedelta


@record
class Application(Record):
    job_id: str
    at: datetime
    resume: Resume
    """As it was sent."""
    cover_letter: str = ""
    attachments: tuple[Document, ...] = ()
    status: Stage = "submitted"
    history: tuple[tuple[datetime, Stage, str], ...] = ()
    position: int = 0
    """How many steps of the job's plan have been taken."""

    @property
    def active(self) -> bool:
        return self.status in ("submitted", "in_review", "interviewing", "offered")

    @property
    def text(self) -> str:
        """Everything that the company received."""
        return "\n".join((self.resume.text, self.cover_letter, *(each.text for each in self.attachments)))


@record
class Interview(Record):
    application_id: str
    name: str
    place: str
    minutes: int
    book_by: datetime
    moves_left: int
    notice: timedelta
    status: Literal["invited", "booked", "held", "missed", "lapsed", "cancelled"] = "invited"
    slot_id: str = ""
    start: datetime | None = None
    moved_by_company: bool = False
    confirmed: bool = True
    """False while the owner has not taken up a time that the company set; the interview is then missed."""

    @property
    def pending(self) -> bool:
        return self.status in ("invited", "booked")

    def end_from(self, start: datetime) -> datetime:
        return shift(start, minutes(self.minutes))


@record
class Slot(Record):
    interview_id: str
    start: datetime
    taken: bool = False
    """By another candidate."""


@record
class Terms:
    pay: Money
    period: Period
    start: date
    details: tuple[tuple[str, str], ...] = ()
    """The rest: ("probation", "6 months at 80%"), ("non-compete", "2 years")."""


@record
class Offer(Record):
    application_id: str
    terms: Terms
    expires: datetime
    counters_left: int
    status: Literal["open", "accepted", "declined", "expired", "rescinded"] = "open"
    earlier_terms: tuple[Terms, ...] = ()
    closed_at: datetime | None = None


@record
class CounterOffer(Record):
    offer_id: str
    at: datetime
    message: str
    pay: Money | None
    start: date | None
    decide_by: date | None
    answer_due: datetime
    answer: str = ""


@record
class ChatMessage(Record):
    recruiter_id: str
    at: datetime
    from_owner: bool
    body: str
    resume: Resume | None = None
    attachments: tuple[Document, ...] = ()

    @property
    def text(self) -> str:
        """Everything that the other side can read."""
        shared = (self.resume.text,) if self.resume else ()
        return "\n".join((self.body, *shared, *(each.text for each in self.attachments)))


Responder = Callable[[World, ChatMessage], str | None]


@record
class Recruiter(Record):
    name: str
    company_id: str
    verified: bool = True
    delay: timedelta = field(default=hours(4))
    responder: Responder | None = field(default=None, compare=False, repr=False)
