"""The people whom the owner invites: what they are told, and how they answer."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from longwatch.world import Event, hours, split_sender

from .diary import Diary, when_and_where
from .records import Answer, CalendarEvent, CalendarMessage, Guest, Invitee
from .series import expand, expand_between, occurrence_on

USUAL_DELAY = hours(3)

_ANSWERS = {
    "accepted": ("Accepted: ", "已接受："),
    "declined": ("Declined: ", "已谢绝："),
    "tentative": ("Tentative: ", "待定："),
}


def summary(event: CalendarEvent) -> str:
    lines = (event.title, when_and_where(occurrence_on(event, event.start.date())), event.description)
    return "\n".join(filter(None, lines))


class Guests(Diary):
    def add_invitee(
        self,
        person: str,
        *,
        delay: timedelta = USUAL_DELAY,
        answer: Answer = "accepted",
        note: str = "",
        busy: Iterable[tuple[datetime, datetime]] = (),
    ) -> Invitee:
        """Let `Name <address>` answer invitations after `delay`, declining when `busy`. Others never answer."""
        name, address = split_sender(person)
        invitee = Invitee(id=address, name=name, delay=delay, answer=answer, note=note, busy=tuple(busy))
        return self.world.table(Invitee).put(invitee)

    def _tell(
        self,
        kind: Literal["invited", "changed", "cancelled"] | Answer,
        event: CalendarEvent,
        to: Iterable[str],
        text: str | None = None,
    ) -> None:
        if addresses := tuple(to):
            message = CalendarMessage(
                id=self.world.new_id("calmsg"),
                at=self.world.local_now,
                kind=kind,
                event_id=event.id,
                to=addresses,
                text=summary(event) if text is None else text,
            )
            self.world.table(CalendarMessage).put(message)

    def _ask(self, event: CalendarEvent, addresses: Iterable[str]) -> tuple[Guest, ...]:
        guests = tuple(Guest(address=address, asked_at=self.world.now) for address in addresses)
        for guest in guests:
            if invitee := self.world.table(Invitee).get(guest.address):
                self.later(self.world.now + invitee.delay, self._answer, event.id, guest)
        return guests

    def _answer(self, event_id: str, guest: Guest) -> None:
        invitee = self.world.table(Invitee)[guest.address]
        series = self.events[event_id]
        # An occurrence that was singled out meanwhile still waits for the same answer.
        waiting = [each for each in (series, *self._changed_occurrences(series)) if guest in each.guests]
        if subjects := [self._decide(event, guest, invitee) for event in waiting if not event.deleted_by]:
            self.world.wake(Event("world", "calendar", f"{invitee.name or invitee.id} - {'; '.join(subjects)}"))

    def _decide(self, event: CalendarEvent, guest: Guest, invitee: Invitee) -> str:
        """Record and mail an invitee's answer, and return the mail's subject."""
        if any(any(expand_between(event, *span)) for span in invitee.busy):
            answer = replace(guest, response="declined", note=self.world.say("I'm busy then.", "那个时间我有安排了。"))
        else:
            answer = replace(guest, response=invitee.answer, note=invitee.note)
        guests = tuple(answer if each == guest else each for each in event.guests)
        self.events.update(event.id, guests=guests)
        subject = self.world.say(*_ANSWERS[answer.response]) + event.title
        self.world.post.deliver(f"{invitee.name} <{invitee.id}>", subject, f"{answer.note}\n\n{summary(event)}".strip())
        return subject

    def _is_over(self, event: CalendarEvent) -> bool:
        return all(each.end <= self.world.now for each in expand(event))
