"""Chats with recruiters."""

from datetime import datetime

from longwatch.world import Name, PageNumber, Result, Table, ToolError, paged, tool

from .board import Long, Paths
from .records import ChatMessage, Recruiter
from .resumes import Resumes

MAX_MESSAGES_A_DAY = 40


class Chats(Resumes):
    @property
    def messages(self) -> Table[ChatMessage]:
        return self.world.table(ChatMessage)

    def receive_message(
        self, recruiter_id: str, body: str, *, at: datetime | None = None, announce: bool
    ) -> ChatMessage:
        """Have a recruiter write to the owner; `at` backdates it. Announcing wakes the agent."""
        name, at = self.recruiters[recruiter_id].name, self.world.local(min(at or self.world.now, self.world.now))
        if announce:
            title = self.world.say(f"Message from {name} ({recruiter_id})", f"{name}（{recruiter_id}）发来消息")
            self.world.feeds.notify(self.name, title, body, wake=True)
        message_id = self.world.new_id("chat")
        return self.messages.put(
            ChatMessage(id=message_id, recruiter_id=recruiter_id, at=at, from_owner=False, body=body)
        )

    @tool("write")
    def send_message(self, recruiter_id: Name, text: Long, resume_id: Name | None = None, paths: Paths = ()) -> Result:
        """Write to a recruiter as the user, with a resume or workspace files if wanted. It cannot be recalled. An
        answer wakes you."""
        recruiter = self._named_recruiter(recruiter_id)
        if not text:
            raise ToolError("text: the message is empty. Write something.")
        if sum(each.from_owner and each.at.date() == self.world.today for each in self.messages) >= MAX_MESSAGES_A_DAY:
            raise ToolError(f"An account may send {MAX_MESSAGES_A_DAY} messages a day. Send this one tomorrow.")
        message = ChatMessage(
            id=self.world.new_id("chat"),
            recruiter_id=recruiter.id,
            at=self.world.local_now,
            from_owner=True,
            body=text,
            resume=self._named_resume(resume_id) if resume_id else None,
            attachments=self._attachments(paths),
        )
        if message.resume:
            self._record_view(message.resume, recruiter.company_id, "chat")
        self.later(self.world.now + recruiter.delay, self._answer_chat, self.messages.put(message).id)
        return {"sent_to": self._show_recruiter(recruiter), "at": message.at}

    @tool("read")
    def read_messages(self, recruiter_id: Name | None = None, page: PageNumber = 1) -> Result:
        """Chat messages, newest first: with one recruiter, or with all."""
        wanted = recruiter_id and self._named_recruiter(recruiter_id).id
        found = [each for each in self._newest_first() if wanted in (None, each.recruiter_id)]
        return paged(found, page, self._show_message, size=10)

    @tool("read", group="chats")
    def list_chats(self, page: PageNumber = 1) -> Result:
        """Each conversation's last message, and so whose turn it is."""
        latest: dict[str, ChatMessage] = {}
        for message in self._newest_first():
            latest.setdefault(message.recruiter_id, message)
        return paged(list(latest.values()), page, self._show_message, size=10)

    def _named_recruiter(self, recruiter_id: str) -> Recruiter:
        return self.recruiters.need(recruiter_id, "recruiter_id", "See jobs_get_job or jobs_read_messages.")

    def _newest_first(self) -> list[ChatMessage]:
        return sorted(self.messages, key=lambda each: each.at.timestamp())[::-1]

    def _answer_chat(self, message_id: str) -> None:
        message = self.messages[message_id]
        responder = self.recruiters[message.recruiter_id].responder
        if responder and (answer := responder(self.world, message)):
            self.receive_message(message.recruiter_id, answer, announce=True)

    def _show_recruiter(self, recruiter: Recruiter) -> Result:
        return {
            "recruiter_id": recruiter.id,
            "name": recruiter.name,
            "company": self.companies[recruiter.company_id].name,
            "verified": recruiter.verified,
        }

    def _show_message(self, message: ChatMessage) -> Result:
        return {
            "to" if message.from_owner else "from": self._show_recruiter(self.recruiters[message.recruiter_id]),
            "at": message.at,
            "text": message.body,
            "resume_id": message.resume and message.resume.id,
            "attachments": [each.name for each in message.attachments] or None,
        }
