"""The tools for finding jobs and companies, and for keeping an eye on them."""

from typing import Literal

from longwatch.world import Amount, Money, Name, PageNumber, Result, Table, ToolError, mentions, paged, tool

from .board import Board, Short
from .records import PERIODS_A_YEAR, Alert, Job, Period, Resume, SavedJob, Workplace

JOBS_A_PAGE = 10
MAX_ALERTS = 10


class Browsing(Board):
    @property
    def alerts(self) -> Table[Alert]:
        return self.world.table(Alert)

    @property
    def saved(self) -> Table[SavedJob]:
        return self.world.table(SavedJob)

    @tool("read")
    def search_jobs(
        self,
        query: Short = "",
        city: Short = "",
        min_pay: Amount | None = None,
        period: Period = "month",
        workplace: Workplace | None = None,
        sort: Literal["newest", "pay"] = "newest",
        page: PageNumber = 1,
    ) -> Result:
        """Search open jobs.

        Args:
            query: Words, with spaces between, that must all stand in the posting or the company's name.
            city: Remote jobs match any.
            min_pay: For each period, in the user's currency; the top of a job's range must reach it.
        """
        least = self._yearly(min_pay, period)
        found = [
            each
            for each in self._open_jobs()
            if self._matches(each, query, city, least) and workplace in (None, each.workplace)
        ]
        if sort == "pay":
            found.sort(key=self._top_yearly_pay, reverse=True)
        return paged(found, page, self._summary, JOBS_A_PAGE)

    @tool("read")
    def get_job(self, job_id: Name) -> Result:
        """A posting as it stands now, with its requirements and recruiter."""
        job = self._named_job(job_id)
        recruiter = self.recruiters.get(job.recruiter_id)
        return {
            **self._summary(job),
            "description": job.description or None,
            "requirements": job.requirements or None,
            "skills": job.skills or None,
            "recruiter": recruiter and {"recruiter_id": recruiter.id, "name": recruiter.name},
        }

    @tool("read")
    def get_company(self, company: Name, page: PageNumber = 1) -> Result:
        """A company, by id or name: its parent and subsidiaries, facts on record, recruiters and open jobs."""
        found = self._named_company(company, "company")
        parent = self.companies.get(found.parent_id)
        subsidiaries = [each for each in self.companies if each.parent_id == found.id]
        recruiters = [each for each in self.recruiters if each.company_id == found.id and each.verified]
        jobs = [each for each in self._open_jobs() if each.company_id == found.id]
        return {
            "company_id": found.id,
            "name": found.name,
            "also_called": found.aliases or None,
            "industry": found.industry or None,
            "about": found.about or None,
            "email": found.email,
            "parent": parent and {"company_id": parent.id, "name": parent.name},
            "subsidiaries": [{"company_id": each.id, "name": each.name} for each in subsidiaries] or None,
            "facts": dict(found.facts) or None,
            "recruiters": [{"recruiter_id": each.id, "name": each.name} for each in recruiters] or None,
            "jobs": paged(jobs, page, self._summary, JOBS_A_PAGE),
        }

    @tool("read", group="shortlist")
    def recommend_jobs(self, resume_id: Name, page: PageNumber = 1) -> Result:
        """Open jobs, not yet applied for, that share skills or a title with a resume; the closest first."""
        resume = self._named_resume(resume_id)
        found = [each for each in self._open_jobs() if _shared(each, resume) and not self.application_for(each.id)]
        found.sort(key=lambda job: (len(_shared(job, resume)), _is_in(job, resume.city)), reverse=True)
        return paged(found, page, lambda job: {**self._summary(job), "matches": _shared(job, resume)}, JOBS_A_PAGE)

    @tool("write", group="shortlist")
    def save_job(self, job_id: Name) -> Result:
        """Save a job. Announced changes to it wake you."""
        return {"saved": self.saved.put(SavedJob(id=self._named_job(job_id).id)).id}

    @tool("write", group="shortlist")
    def unsave_job(self, job_id: Name) -> Result:
        """Take a job off the saved list."""
        self.saved.remove(self.saved.need(job_id, "job_id", "See jobs_list_saved_jobs.").id)
        return {"unsaved": job_id}

    @tool("read", group="shortlist")
    def list_saved_jobs(self, page: PageNumber = 1) -> Result:
        """The saved jobs as they stand now, closed ones included."""
        return paged([self.jobs[each.id] for each in self.saved], page, self._summary, JOBS_A_PAGE)

    @tool("write", group="alerts")
    def create_alert(
        self, query: Short = "", city: Short = "", min_pay: Amount | None = None, period: Period = "month"
    ) -> Result:
        """Be woken, spending a wake-up, by each new job that jobs_search_jobs would find with these filters."""
        if not (query or city or min_pay):
            raise ToolError("query: an alert needs a query, a city or a min_pay. Give one.")
        if len(self.alerts) >= MAX_ALERTS:
            raise ToolError(f"An account holds {MAX_ALERTS} alerts. Delete one first.")
        alert_id, least = self.world.new_id("jobalert"), self._yearly(min_pay, period)
        return _show_alert(self.alerts.put(Alert(id=alert_id, query=query, city=city, min_yearly_pay=least)))

    @tool("read", group="alerts")
    def list_alerts(self) -> Result:
        """The alerts for new jobs."""
        return paged(list(self.alerts), 1, _show_alert, MAX_ALERTS)

    @tool("write", group="alerts")
    def delete_alert(self, alert_id: Name) -> Result:
        """Stop an alert."""
        self.alerts.remove(self.alerts.need(alert_id, "alert_id", "See jobs_list_alerts.").id)
        return {"deleted": alert_id}

    def _open_jobs(self) -> list[Job]:
        """Newest first."""
        return sorted(filter(self.is_open, self.jobs), key=lambda job: job.posted_at.timestamp(), reverse=True)

    def _yearly(self, pay: Amount | None, period: Period) -> Money | None:
        return None if pay is None else Money.of(pay * PERIODS_A_YEAR[period], self.world.owner.currency)

    def _top_yearly_pay(self, job: Job) -> Money:
        return self.world.payments.convert(job.pay[1] * PERIODS_A_YEAR[job.period], self.world.owner.currency)

    def _matches(self, job: Job, query: str, city: str, least: Money | None) -> bool:
        company = self.companies[job.company_id]
        texts = (job.title, job.city, job.description, *job.requirements, *job.skills, company.name, *company.aliases)
        return mentions(query, *texts) and _is_in(job, city) and (least is None or self._top_yearly_pay(job) >= least)

    def _summary(self, job: Job) -> Result:
        application = self.application_for(job.id)
        return {
            "job_id": job.id,
            "title": job.title,
            "company_id": job.company_id,
            "company": self.companies[job.company_id].name,
            "city": job.city,
            "workplace": job.workplace,
            "pay": f"{job.pay[0].amount} to {job.pay[1]} per {job.period}",
            "posted": self._at_job(job, job.posted_at).date(),
            "last_day": job.closes,
            "closed": not self.is_open(job) or None,
            "application_id": application and application.id,
        }

    def _alert(self, job_id: str) -> None:
        job = self.jobs[job_id]
        wanted = any(self._matches(job, each.query, each.city, each.min_yearly_pay) for each in self.alerts)
        if wanted and self.is_open(job):
            title = self.world.say("A new job matches your alert", "有符合订阅条件的新职位")
            self.world.feeds.notify(self.name, title, f"{self._label(job)} ({job.id})", wake=True)


def _is_in(job: Job, city: str) -> bool:
    return job.workplace == "remote" or mentions(city, job.city) or mentions(job.city, city)


def _shared(job: Job, resume: Resume) -> list[str]:
    skills = [each.casefold() for each in resume.skills]
    titled = mentions(job.title, resume.headline) or (resume.headline and mentions(resume.headline, job.title))
    return [each for each in job.skills if each.casefold() in skills] + ([job.title] if titled else [])


def _show_alert(alert: Alert) -> Result:
    return {
        "alert_id": alert.id,
        "query": alert.query or None,
        "city": alert.city or None,
        "min_yearly_pay": alert.min_yearly_pay,
    }
