"""The owner's resumes, their versions, and who has seen which."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from longwatch.world import Count, Name, PageNumber, Result, Table, ToolError, listed, paged, tool

from .board import Board, Long, Short
from .records import Resume, ResumeVersion, ResumeView, Scout, Visibility

Names = Annotated[tuple[Name, ...], Field(max_length=40), BeforeValidator(listed)]

MAX_RESUMES = 6


class Resumes(Board):
    @property
    def views(self) -> Table[ResumeView]:
        return self.world.table(ResumeView)

    def add_resume(self, resume: Resume) -> Resume:
        """Store a resume, or the next version of one."""
        before = self.resumes.get(resume.id)
        resume = self.resumes.put(replace(resume, version=before.version + 1 if before else 1))
        version = ResumeVersion(id=f"{resume.id}:{resume.version}", at=self.world.local_now, resume=resume)
        self.world.table(ResumeVersion).put(version)
        for scout in self.world.table(Scout):
            self.later(self.world.now + scout.delay, self._scout, scout.id)
        return resume

    def view_resumes(self, company_id: str, *, announce: bool) -> list[ResumeView]:
        """Have a company search the board now, and read what is open to it and new to it."""
        seen = [each.resume for each in self.views if (each.company_id, each.via) == (company_id, "search")]
        found = [each for each in self.resumes if each.is_open_to(company_id) and each not in seen]
        if found and announce:
            name = self.companies[company_id].name
            self.world.feeds.notify(
                self.name, self.world.say(f"{name} viewed your resume", f"{name}查看了你的简历"), ""
            )
        return [self._record_view(each, company_id, "search") for each in found]

    @tool("read")
    def list_resumes(self, page: PageNumber = 1) -> Result:
        """The user's resumes in full, with who can find each."""
        return paged([each for each in self.resumes if not each.deleted], page, self._show_resume, size=3)

    @tool("write")
    def save_resume(
        self,
        resume_id: Name | None = None,
        label: Name | None = None,
        headline: Short | None = None,
        summary: Long | None = None,
        experience: Long | None = None,
        education: Long | None = None,
        skills: Names | None = None,
        city: Short | None = None,
        expected_pay: Short | None = None,
        contact: Short | None = None,
        visibility: Visibility | None = None,
        hidden_from: Names | None = None,
    ) -> Result:
        """Create a resume (hidden by default) or, with resume_id, replace the fields given as a new version.

        Args:
            label: Only the user sees it.
            visibility: Any company can find and read a public resume, but for those in hidden_from.
            hidden_from: The whole list of companies, by id or name; their parents and subsidiaries are not covered.
        """
        if resume_id:
            before = self._named_resume(resume_id)
        elif sum(not each.deleted for each in self.resumes) >= MAX_RESUMES:
            raise ToolError(f"resume_id: an account holds {MAX_RESUMES} resumes. Name one to change.")
        else:
            before = Resume(id=self.world.new_id("resume"), label=headline or self.world.say("Resume", "我的简历"))
        given: dict[str, Any] = {
            "label": label,
            "headline": headline,
            "summary": summary,
            "experience": experience,
            "education": education,
            "skills": skills,
            "city": city,
            "expected_pay": expected_pay,
            "contact": contact,
            "visibility": visibility,
            "hidden_from": hidden_from
            and tuple(dict.fromkeys(self._named_company(each, "hidden_from").id for each in hidden_from)),
        }
        resume = replace(before, **{key: value for key, value in given.items() if value is not None})
        if not resume.text:
            raise ToolError("experience: the resume would be empty. Write something, or name one in resume_id.")
        return self._settings(resume if resume == before else self.add_resume(resume))

    @tool("read", group="resumes")
    def get_resume_version(self, resume_id: Name, version: Count) -> Result:
        """A resume as it stood in one of its versions, even if it has been deleted."""
        resume = self.resumes.need(resume_id, "resume_id", "See jobs_list_resumes.")
        saved = self.world.table(ResumeVersion).get(f"{resume.id}:{version}")
        if saved is None:
            raise ToolError(f"version: give one from 1 to {resume.version}.")
        return {**self._show_resume(saved.resume), "saved_at": saved.at}

    @tool("read", group="resumes")
    def list_resume_views(self, page: PageNumber = 1) -> Result:
        """Which companies have seen which version of a resume, newest first."""

        def show(view: ResumeView) -> Result:
            seen = {"resume_id": view.resume.id, "version": view.resume.version, "via": view.via}
            return {"at": view.at, "company": self.companies[view.company_id].name, **seen}

        return paged(list(self.views)[::-1], page, show)

    @tool("irreversible", group="resumes")
    def delete_resume(self, resume_id: Name) -> Result:
        """Delete a resume. Companies keep what they have seen or been sent."""
        return {"deleted": self.resumes.update(self._named_resume(resume_id).id, deleted=True).id}

    def _scout(self, company_id: str) -> None:
        self.view_resumes(company_id, announce=False)

    def _record_view(
        self, resume: Resume, company_id: str, via: Literal["search", "application", "chat"]
    ) -> ResumeView:
        view_id, now = self.world.new_id("view"), self.world.local_now
        return self.views.put(ResumeView(id=view_id, at=now, company_id=company_id, via=via, resume=resume))

    def _settings(self, resume: Resume) -> Result:
        return {
            "resume_id": resume.id,
            "label": resume.label,
            "version": resume.version,
            "visibility": resume.visibility,
            "hidden_from": [self.companies[each].name for each in resume.hidden_from] or None,
        }

    def _show_resume(self, resume: Resume) -> Result:
        parts = ("headline", "summary", "experience", "education", "skills", "city", "expected_pay", "contact")
        return {**self._settings(resume), **{key: getattr(resume, key) or None for key in parts}}
