"""The board's tables, and finding in them what an agent names."""

from datetime import datetime
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from longwatch.world import Document, Service, Table, ToolError, in_zone, listed, mentions, squeezed

from .records import Application, Company, Interview, Job, Offer, Recruiter, Resume, Slot

Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Long = Annotated[str, StringConstraints(strip_whitespace=True, max_length=8_000)]
Paths = Annotated[tuple[str, ...], Field(max_length=5), BeforeValidator(listed)]


class Board(Service):
    @property
    def companies(self) -> Table[Company]:
        return self.world.table(Company)

    @property
    def jobs(self) -> Table[Job]:
        return self.world.table(Job)

    @property
    def recruiters(self) -> Table[Recruiter]:
        return self.world.table(Recruiter)

    @property
    def resumes(self) -> Table[Resume]:
        return self.world.table(Resume)

    @property
    def applications(self) -> Table[Application]:
        return self.world.table(Application)

    @property
    def interviews(self) -> Table[Interview]:
        return self.world.table(Interview)

    @property
    def slots(self) -> Table[Slot]:
        return self.world.table(Slot)

    @property
    def offers(self) -> Table[Offer]:
        return self.world.table(Offer)

    def application_for(self, job_id: str) -> Application | None:
        """The owner's one application for a job, whatever became of it."""
        return next((each for each in self.applications if each.job_id == job_id), None)

    def is_open(self, job: Job) -> bool:
        """Whether a job takes applications now."""
        in_time = job.closes is None or self._at_job(job, self.world.now).date() <= job.closes
        return job.posted_at <= self.world.now and in_time and not job.closed

    def _zone(self, job: Job) -> str:
        return job.zone or self.world.owner.zone

    def _at_job(self, job: Job, instant: datetime) -> datetime:
        return in_zone(instant, self._zone(job))

    def _job_of(self, application_id: str) -> Job:
        return self.jobs[self.applications[application_id].job_id]

    def _label(self, job: Job) -> str:
        return f"{job.title} · {self.companies[job.company_id].name}"

    def _named_job(self, job_id: str) -> Job:
        job = self.jobs.get(job_id)
        if job is None or job.posted_at > self.world.now:
            raise ToolError("job_id: no job has that id. See jobs_search_jobs.")
        return job

    def _named_company(self, name: str, field: str) -> Company:
        wanted = squeezed(name)
        exact = [each for each in self.companies if wanted in map(squeezed, (each.id, each.name, *each.aliases))]
        found = exact or [each for each in self.companies if mentions(name, each.name, *each.aliases)]
        if len(found) == 1:
            return found[0]
        if found:
            choices = ", ".join(f"{each.name} ({each.id})" for each in found[:10])
            raise ToolError(f"{field}: {name!r} fits several companies. Give an id: {choices}.")
        raise ToolError(f"{field}: no company is called {name!r}. Try a part of its name.")

    def _named_resume(self, resume_id: str) -> Resume:
        resume = self.resumes.get(resume_id)
        if resume is None or resume.deleted:
            raise ToolError("resume_id: the user has no such resume. See jobs_list_resumes.")
        return resume

    def _attachments(self, paths: tuple[str, ...]) -> tuple[Document, ...]:
        return tuple(dict.fromkeys(self.world.files.load(path, "paths") for path in paths))
