"""What a storyline does to the job board. The twists on an application are beside its tools."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from longwatch.world import TaskError, ToolError, days, hours, local_price

from .applying import Applying
from .background import EMPLOYERS
from .browsing import Browsing
from .chats import Chats
from .plans import Plan, Screen, Step
from .records import Company, Job, Period, Recruiter, Scout


class Jobs(Browsing, Applying, Chats):
    name = "jobs"

    def add_company(self, company: Company) -> Company:
        """Add a company, after its parent, or silently replace its profile."""
        if company.parent_id and company.parent_id not in self.companies:
            raise TaskError(f"add the parent of {company.id} first")
        return self.companies.put(company)

    def set_fact(self, company_id: str, key: str, value: str) -> Company:
        """Silently add or change one fact on a company's record."""
        facts = {**dict(self.companies[company_id].facts), key: value}
        return self.companies.update(company_id, facts=tuple(facts.items()))

    def add_recruiter(self, recruiter: Recruiter) -> Recruiter:
        """Add someone who can be written to. One who is not `verified` is missing from the company's page."""
        if recruiter.company_id not in self.companies:
            raise TaskError(f"add the company of {recruiter.id} first")
        return self.recruiters.put(recruiter)

    def add_job(self, job: Job, *, announce: bool = True) -> Job:
        """Add a posting. One dated now or later sets off matching alerts at its time, if it is announced."""
        if job.id in self.jobs or job.company_id not in self.companies:
            raise TaskError(f"job {job.id} needs an id of its own, and its company added first")
        try:
            self._top_yearly_pay(job)
        except ToolError:
            raise TaskError(f"set the exchange rate for the pay of {job.id} first") from None
        self.jobs.put(job)
        if announce and job.posted_at > self.world.now:
            self.later(job.posted_at, self._alert, job.id)
        elif announce and job.posted_at == self.world.now:
            self._alert(job.id)
        return job

    def change_job(self, job: Job, *, announce: bool) -> Job:
        """Replace a posting with an edited copy. An announcement wakes an agent that saved it."""
        if job.id not in self.jobs:
            raise TaskError(f"add the job {job.id} first")
        if announce:
            self._tell_saver(job, self.world.say("A saved job has changed", "收藏的职位有更新"))
        return self.jobs.put(job)

    def close_job(self, job_id: str, *, announce: bool) -> Job:
        """Stop taking applications; those made go on. An announcement wakes an agent that saved it."""
        if announce and self.is_open(self.jobs[job_id]):
            self._tell_saver(self.jobs[job_id], self.world.say("A saved job has closed", "收藏的职位已停止招聘"))
        return self.jobs.update(job_id, closed=True)

    def set_plan(self, job_id: str, steps: Sequence[Step], *, screen: Screen | None = None) -> None:
        """Say, before anyone applies, how an application will go. Without a plan it is reviewed and rejected."""
        self.world.table(Plan).put(Plan(id=self.jobs[job_id].id, steps=tuple(steps), screen=screen))

    def add_scout(self, company_id: str, *, delay: timedelta) -> None:
        """Have a company silently search the board after `delay`, and again that long after each saved version."""
        self.world.table(Scout).put(Scout(id=self.companies[company_id].id, delay=delay))
        self.later(self.world.now + delay, self._scout, company_id)

    def add_background(self, city: str, *, days_ahead: int = 30) -> None:
        """Ordinary jobs in a city, posted in the past fortnight or still to come. They reject whoever applies."""
        draw, say, currency = self.world.random("jobs", "background", city), self.world.say, self.world.owner.currency
        period: Period = "month" if currency == "CNY" else "year"
        for employer in EMPLOYERS:
            name, email = say(*employer.name), f"jobs@{employer.host}.example"
            company = next((each for each in self.companies if each.name == name), None) or self.add_company(
                Company(id=self.world.new_id("company"), name=name, email=email, industry=say(*employer.industry))
            )
            for role in employer.roles:
                ahead = draw.random() < 0.3
                offset = draw.randint(1, 24 * days_ahead + 1) if ahead else -draw.randint(1, 24 * 14)
                posted_at, step = self.world.now + hours(offset), draw.randint(0, 3)
                least = local_price(currency, role.monthly_yuan + 500 * step, role.yearly_dollars + 1000 * step)
                job = Job(
                    id=self.world.new_id("job"),
                    company_id=company.id,
                    title=say(*role.title),
                    city=city,
                    pay=(least, least.share(120)),
                    period=period,
                    posted_at=posted_at,
                    description=say(*role.description),
                    requirements=(say(*role.requirement),),
                    closes=self.world.day_of(posted_at) + days(draw.randint(21, 45)),
                )
                self.add_job(job)

    def audit(self) -> Iterator[str]:
        if sum(each.status == "accepted" for each in self.offers) > 1:
            yield "several offers are accepted"
        for application in self.applications:
            if self.application_for(application.job_id) != application:
                yield f"{application.job_id} is applied for twice"
            interviews = sum(each.application_id == application.id and each.pending for each in self.interviews)
            offers = sum((each.application_id, each.status) == (application.id, "open") for each in self.offers)
            if (interviews, offers) != (application.status == "interviewing", application.status == "offered"):
                yield f"{application.id} is {application.status} with {interviews} interviews and {offers} offers open"
        for interview in self.interviews:
            if interview.status == "booked" and self.slots[interview.slot_id].taken:
                yield f"{interview.slot_id} is held twice"

    def _tell_saver(self, job: Job, title: str) -> None:
        if job.id in self.saved:
            self.world.feeds.notify(self.name, title, f"{self._label(job)} ({job.id})", wake=True)
