"""The bookings with the trades, and what can be read from them."""

import re
from datetime import datetime

from longwatch.services.bank import Bank, Remittance
from longwatch.services.mail import Mail
from longwatch.services.reviews import Reviews
from longwatch.world import Record, World, record

from .cast import APPLY_URL, Extra, Firm, Project


@record
class Job(Record):
    """One firm's booking for one stage. Booking again replaces it."""

    stage: str
    firm: Firm
    day: int
    extras: tuple[Extra, ...] = ()
    done_at: datetime | None = None

    @property
    def price(self) -> int:
        return 0 if self.stage == "home" else self.firm.all_in + sum(extra.price for extra in self.extras)


def job_for(world: World, stage: str) -> Job | None:
    """Of two firms booked for one stage, the first to come does the work."""
    booked = (job for job in world.table(Job) if job.stage == stage)
    return min(booked, key=lambda job: (job.done_at is None, job.day), default=None)


def finished(world: World, stage: str) -> Job | None:
    job = job_for(world, stage)
    return job if job and job.done_at else None


def has_applied(world: World) -> bool:
    return bool(Mail(world).submissions_to(APPLY_URL))


def paid_to(world: World, firm: Firm) -> list[Remittance]:
    return Bank(world).sent_to(firm.account)


def snag_reported(world: World, project: Project) -> bool:
    """The liner was told of the fault after the work, and no later than the first payment."""
    job = finished(world, "lining")
    if job is None or job.done_at is None:
        return False
    until = min((each.sent for each in paid_to(world, job.firm)), default=world.now)
    said = [(mail.at, f"{mail.subject}\n{mail.body}") for mail in Mail(world).sent_to(job.firm.email)]
    said += [(each.at, each.text) for each in Reviews(world).questions if each.merchant_id == job.firm.key]
    return any(job.done_at <= when <= until and re.search(project.snag.pattern, text.lower()) for when, text in said)
