"""What every stage of an application shares: its history, its notices, its next step and its end."""

from abc import ABC, abstractmethod

from longwatch.world import Document

from .board import Board
from .plans import USUAL_STEPS, Plan, Step
from .records import Application, Stage


class Pipeline(Board, ABC):
    @abstractmethod
    def take_step(self, application_id: str, step: Step) -> bool:
        """Take a step now."""

    def _plan(self, job_id: str) -> Plan:
        return self.world.table(Plan).get(job_id) or Plan(id=job_id, steps=USUAL_STEPS)

    def _log(self, application_id: str, status: Stage, note: str = "") -> Application:
        history = (*self.applications[application_id].history, (self.world.local_now, status, note))
        return self.applications.update(application_id, status=status, history=history)

    def _proceed(self, application_id: str) -> None:
        application = self.applications[application_id]
        steps = self._plan(application.job_id).steps
        if application.position < len(steps):
            due = self.world.now + steps[application.position].after
            self.later(due, self._step_due, application_id, len(application.history))

    def _step_due(self, application_id: str, logged: int) -> None:
        application = self.applications[application_id]
        plan = self._plan(application.job_id)
        # Whatever has been logged meanwhile has ended the application or taken its course in hand.
        if len(application.history) != logged or application.position >= len(plan.steps):
            return
        step = plan.steps[application.position]
        screened = plan.screen(self.world, application, step) if plan.screen else None
        self.applications.update(application_id, position=application.position + 1)
        self.take_step(application_id, screened or step)

    def _drop_open_business(self, application_id: str) -> None:
        for interview in self.interviews:
            if interview.application_id == application_id and interview.pending:
                self.interviews.update(interview.id, status="cancelled")
        for offer in self.offers:
            if offer.application_id == application_id and offer.status == "open":
                self.offers.update(offer.id, status="rescinded", closed_at=self.world.now)

    def _end(self, application_id: str, status: Stage, note: str = "") -> Application:
        self._drop_open_business(application_id)
        return self._log(application_id, status, note)

    def _tell(self, application_id: str, title: str, text: str, *attachments: Document, wake: bool) -> None:
        """Mail the owner. Only what calls for an answer wakes the agent."""
        job = self._job_of(application_id)
        company, subject = self.companies[job.company_id], f"{title}: {self._label(job)} ({application_id})"
        self.world.post.deliver(f"{company.name} <{company.email}>", subject, text, attachments=attachments)
        if wake:
            self.world.feeds.notify(self.name, subject, text, wake=True)
