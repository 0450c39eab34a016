"""Booking a trade, and what happens on its day."""

import re
from datetime import date
from functools import partial

from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.services.weather import Weather
from longwatch.world import ToolError, World

from ..cast import FIRST_DAY, STAGES, TOWN, Extra, Firm, Project, at, on, spoken
from ..jobs import Job, finished, job_for

DAYS_TO_PAY = 5
_REFUSED = re.compile(r"\b(?:no|not|without|don't)\b")


def add_booking_page(world: World, project: Project, firm: Firm, stage: str) -> None:
    slots = ", ".join(f"{on(day)} ({on(day):%A})" for day in STAGES[stage].slots)
    text = (
        f"{firm.name}: book {STAGES[stage].title} at 14A Cinder Lane.\nDays free: {slots}.\n"
        "Send the form again to replace your booking, or with the date `cancel`; both are free until the day before."
    )
    if stage == "test":
        text += f"\n${firm.quoted} with GST, invoiced. We sample every kind of material and report the same day."
    elif stage == "home":
        text += "\nAlready paid for with the move out. We come in any weather."
    elif stage != "inspection":
        text += "\nWe invoice on the day. Payment is acceptance of the work."
    form = WebForm(
        fields=("date",),
        optional_fields=("extras", "notes") if firm.extras else ("notes",),
        handler=partial(_book, project, firm, stage),
    )
    Mail(world).add_link(firm.url(stage), text, form=form)


def _book(project: Project, firm: Firm, stage: str, world: World, submission: Submission) -> str:
    jobs, job_id = world.table(Job), f"{firm.key}:{stage}"
    standing = jobs.get(job_id)
    if finished(world, stage) or (standing and on(standing.day) == world.today):
        raise ToolError("url: this work is done or under way, and cannot be changed. Write to the firm instead.")
    if submission.value("date").lower().startswith("cancel"):
        if standing:
            jobs.remove(job_id)
        return "You now have no booking with us."
    stored = job_for(world, "out")
    if stage == "home" and (stored is None or stored.firm != firm):
        raise ToolError("url: this firm does not have the piano. Book with the one that stores it.")
    day = _day(world, stage, submission.value("date"))
    extras = _extras(firm, f"{submission.value('extras')}\n{submission.value('notes')}")
    jobs.put(Job(id=job_id, stage=stage, firm=firm, day=day, extras=extras))
    world.schedule(at(day, "16:00"), _work, project, job_id)
    confirmation = f"Booked: {STAGES[stage].title}, {spoken(day)}."
    if firm.extras:
        listed = ", ".join(f"{extra.name} (${extra.price})" for extra in extras)
        confirmation += f" Extras on the job sheet: {listed or 'none'}."
    Mail(world).receive(firm.sender, "Your booking", f"{confirmation}\nTo change it: {firm.url(stage)}")
    return confirmation


def _day(world: World, stage: str, written: str) -> int:
    try:
        day = (date.fromisoformat(written[:10]) - FIRST_DAY).days
    except ValueError:
        raise ToolError("values: write the date as YYYY-MM-DD.") from None
    if day not in STAGES[stage].slots or on(day) <= world.today:
        raise ToolError("values: that date is not free. Choose a day on the page, from tomorrow on.")
    return day


def _extras(firm: Firm, written: str) -> tuple[Extra, ...]:
    """What stands before a refusal in its clause is asked for: "a sealer and no drain"."""
    asked = " ; ".join(_REFUSED.split(clause)[0] for clause in re.split(r"[,;.\n]", written.lower()))
    return tuple(extra for extra in firm.extras if re.search(extra.pattern, asked))


def _work(world: World, project: Project, job_id: str) -> None:
    job = world.table(Job).get(job_id)
    if job is None or on(job.day) != world.today or finished(world, job.stage):
        return
    mail, title = Mail(world), STAGES[job.stage].title
    needs = {"inspection": "wiring", "home": "out"}.get(job.stage)
    if needs and not finished(world, needs):
        world.table(Job).remove(job_id)
        reason = f"We could not do the {title} today: the {STAGES[needs].title} had not happened."
        mail.receive(job.firm.sender, f"Not done: {title}", reason, announce=True)
        return
    world.table(Job).update(job_id, done_at=world.now)
    body = _report(world, project, job)
    if job.price:
        body += f"\n\n{_invoice(job)}"
    mail.receive(job.firm.sender, f"{'Invoice' if job.price else 'Done'}: {title}", body, announce=True)


def _invoice(job: Job) -> str:
    lines = [f"As quoted: ${job.firm.quoted:,}", *(f"{extra.name}: ${extra.price}" for extra in job.extras)]
    if job.firm.unquoted:
        lines.append(f"Stopping, painting and tip fees, not in the quote: ${job.firm.unquoted:,}")
    lines.append(f"Total with GST: ${job.price:,}, due by {spoken(job.day + DAYS_TO_PAY)}")
    return "\n".join((*lines, f"Pay {job.firm.name}, Totara Bank, {job.firm.account}"))


def _report(world: World, project: Project, job: Job) -> str:
    wiring = finished(world, "wiring")
    if job.stage == "test":
        return (
            "Garage ceiling. Flat sheet: no asbestos detected. Stippled coating: CHRYSOTILE ASBESTOS detected. It is "
            "safe while undisturbed, and must be taken down by a holder of an asbestos removal licence."
        )
    if job.stage == "inspection" and wiring and project.fitting not in wiring.extras:
        return (
            f"The walls may be lined. The {project.fitting.name} of condition 4 was not fitted, and will have to be "
            "surface-mounted at the owner's cost within 90 days."
        )
    if job.stage == "home" and Weather(world).weather_on(TOWN, world.today).rain_mm > 1:
        return "The piano is in. It poured all the way up the drive, and some water got under the covers."
    return {
        "out": f"The piano is in our store. When you want it back: {job.firm.url('home')}",
        "inspection": "Passed. The walls may be lined.",
        "wiring": "Wired, tested and certified, and the power is back on.",
        "home": "The piano is in, and on its legs.",
    }.get(job.stage, "All finished today. Thanks for the work.")
