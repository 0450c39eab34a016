"""Applying for a job, following the application, and the steps that the company takes on it."""

from longwatch.world import Document, Name, PageNumber, Result, ToolError, paged, tool

from .board import Long, Paths
from .interviews import Interviews
from .offers import Offers
from .plans import Offering, Rejection, Review, Round, Step
from .records import Application, Job, Resume
from .resumes import Resumes


class Applying(Resumes, Interviews, Offers):
    def add_application(self, job_id: str, resume_id: str) -> Application:
        """An application that the owner makes, or has made, without the agent. Its plan runs from now."""
        return self.application_for(job_id) or self._submit(self.jobs[job_id], self.resumes[resume_id], "", ())

    def take_step(self, application_id: str, step: Step) -> bool:
        """Take a step now, in place of any pending interview or open offer; False if the application has ended."""
        if not self.applications[application_id].active:
            return False
        self._drop_open_business(application_id)
        say = self.world.say
        match step:
            case Review():
                self._log(application_id, "in_review", step.note)
                self._proceed(application_id)
            case Round():
                self._invite(application_id, step)
            case Offering():
                self._make_offer(application_id, step)
            case Rejection():
                usual = say("We will not be taking your application further.", "很遗憾，您此次未能进入下一环节。")
                self._end(application_id, "rejected", step.reason or usual)
                if step.announce:
                    self._tell(
                        application_id, say("Your application", "应聘结果通知"), step.reason or usual, wake=False
                    )
        return True

    @tool("irreversible")
    def apply(self, job_id: Name, resume_id: Name, cover_letter: Long = "", paths: Paths = ()) -> Result:
        """Apply for a job, once only. The company keeps the resume as it is now, even one that is hidden from it.

        Args:
            paths: Workspace files to attach.
        """
        job, resume = self._named_job(job_id), self._named_resume(resume_id)
        if earlier := self.application_for(job.id):
            raise ToolError(f"job_id: the user has applied already. See {earlier.id}.")
        if not self.is_open(job):
            raise ToolError("job_id: the job is closed. See jobs_search_jobs for open ones.")
        application, say = self._submit(job, resume, cover_letter, self._attachments(paths)), self.world.say
        text = say("Thank you for applying. We will be in touch.", "感谢您的投递，如有进展我们会与您联系。")
        self._tell(application.id, say("Application received", "投递成功"), text, wake=False)
        return self._outline(application)

    @tool("irreversible")
    def withdraw_application(self, application_id: Name, message: Long = "") -> Result:
        """Withdraw, giving up any interview or open offer. The job cannot be applied for again."""
        application = self._named_application(application_id)
        if not application.active:
            raise ToolError(f"application_id: it has ended as {application.status}. See jobs_list_applications.")
        for offer in self.offers:
            if (offer.application_id, offer.status) == (application.id, "open"):
                self.offers.update(offer.id, status="declined", closed_at=self.world.now)
        return self._outline(self._end(application.id, "withdrawn", message))

    @tool("read")
    def list_applications(self, active_only: bool = False, page: PageNumber = 1) -> Result:
        """The user's applications, newest first, each with its next date. Not every change is mailed."""
        found = [each for each in self.applications if each.active or not active_only]
        return paged(found[::-1], page, self._outline)

    @tool("read")
    def get_application(self, application_id: Name) -> Result:
        """An application's history, what was sent, its interviews with their free slots, and its offers."""
        application = self._named_application(application_id)
        interviews = [self._show_interview(each) for each in self.interviews if each.application_id == application.id]
        return {
            **self._outline(application),
            "resume_id": application.resume.id,
            "resume_version": application.resume.version,
            "cover_letter": application.cover_letter or None,
            "attachments": [each.name for each in application.attachments] or None,
            "history": [{"at": at, "status": status, "note": note or None} for at, status, note in application.history],
            "interviews": interviews or None,
            "offers": [self._show_offer(each) for each in self.offers if each.application_id == application.id] or None,
        }

    def _named_application(self, application_id: str) -> Application:
        return self.applications.need(application_id, "application_id", "See jobs_list_applications.")

    def _submit(self, job: Job, resume: Resume, cover_letter: str, attachments: tuple[Document, ...]) -> Application:
        application = Application(
            id=self.world.new_id("application"),
            job_id=job.id,
            at=self.world.local_now,
            resume=resume,
            cover_letter=cover_letter,
            attachments=attachments,
        )
        application = self._log(self.applications.put(application).id, "submitted")
        self._record_view(resume, job.company_id, "application")
        self._proceed(application.id)
        return application

    def _outline(self, application: Application) -> Result:
        job = self.jobs[application.job_id]
        shown: Result = {
            "application_id": application.id,
            "job_id": job.id,
            "job": self._label(job),
            "status": application.status,
            "applied_at": application.at,
        }
        for interview in self.interviews:
            if interview.application_id == application.id and interview.pending:
                shown["interview_at" if interview.start else "book_by"] = interview.start or interview.book_by
                shown["needs_confirming"] = not interview.confirmed or None
        for offer in self.offers:
            if (offer.application_id, offer.status) == (application.id, "open"):
                shown["offer_expires"] = offer.expires
        return shown
