"""Invitations in both directions, and the changes that other people make to the calendar."""

from dataclasses import replace
from datetime import date

from longwatch.world import Day, Event, Result, TaskError, ToolError, split_sender, tool

from .arguments import Addresses, Text
from .editing import Editing
from .guests import summary
from .records import Answer, CalendarEvent, Repeat, Response, When
from .series import shifted

MAX_GUESTS = 30


class Invitations(Editing):
    def add_invitation(
        self,
        organiser: str,
        title: str,
        start: When,
        end: When | None = None,
        *,
        location: str = "",
        description: str = "",
        zone: str = "",
        repeat: Repeat | None = None,
        response: Response = "pending",
        announce: bool = False,
    ) -> CalendarEvent:
        """An event of `Name <address>` that the owner is asked to. `announce` mails it and gives a free turn."""
        event = self.add_event(title, start, end, location=location, description=description, zone=zone, repeat=repeat)
        event = self.events.update(event.id, organiser=organiser, response=response)
        if announce:
            self._announce(event, "Invitation", "日程邀请")
        return event

    def change_event(
        self,
        event_id: str,
        *,
        start: When | None = None,
        end: When | None = None,
        location: str | None = None,
        description: str | None = None,
        occurrence: date | None = None,
        announce: bool = False,
    ) -> CalendarEvent | None:
        """Someone else changes an event, unless it is gone. A moved invitation needs a new answer."""
        if end and not start:
            # The agent may have moved the event to after that end.
            raise TaskError("change_event needs start whenever it is given end")
        before = self._target(event_id, occurrence)
        if before is None:
            return None
        event = replace(
            self._retimed(before, start, end, before.zone),
            location=before.location if location is None else location,
            description=before.description if description is None else description,
        )
        if event.organiser and (event.start, event.end) != (before.start, before.end):
            event = replace(event, response="pending")
        if event.repeat and event.start.date() != before.start.date():
            event = replace(event, repeat=shifted(event.repeat, before.start.date(), event.start.date()))
        event = self._store(self._drop_stale_exceptions(event, "storyline"))
        if announce:
            self._announce(event, "Changed", "日程变更")
        return event

    def cancel_event(self, event_id: str, *, occurrence: date | None = None, announce: bool = False) -> None:
        """Someone else removes an event, unless it is gone already."""
        if event := self._target(event_id, occurrence):
            for each in (event, *self._changed_occurrences(event)):
                self._store(replace(each, deleted_by="storyline"))
            if announce:
                self._announce(event, "Cancelled", "日程取消")

    @tool("write", group="invitations")
    def invite(self, event_id: str, guests: Addresses = (), uninvite: Addresses = ()) -> Result:
        """Invite people to an event by mail address, or withdraw invitations.

        Guests see its title, place and description. An answer wakes you, and spends a wake-up.
        """
        event = self._event(event_id)
        self._require_own(event, "Ask its organiser to invite them.")
        if self._is_over(event):
            raise ToolError("event_id: the event is over. Choose one that is still to come.")
        if not guests and not uninvite:
            raise ToolError("guests: name someone to invite.")
        invited = [guest.address for guest in event.guests]
        if strangers := [address for address in uninvite if address not in invited or address in guests]:
            raise ToolError(f"uninvite: {strangers[0]} is not invited, or is in both lists. See calendar_get_event.")
        for each in (*self._changed_occurrences(event), event):
            event = self._change_guests(each, guests, uninvite)
        return {"id": event.id, "guests": {guest.address: guest.response for guest in event.guests}}

    @tool("write", group="invitations")
    def respond(self, event_id: str, response: Answer, note: Text = "", occurrence: Day | None = None) -> Result:
        """Answer an invitation, or change the answer. The organiser sees the note.

        Args:
            occurrence: The day of one occurrence, to answer for that alone.
        """
        event = self._single_out(self._event(event_id), occurrence)
        if not event.organiser:
            raise ToolError("event_id: that is no invitation. Use calendar_update_event or calendar_delete_event.")
        if self._is_over(event):
            raise ToolError("event_id: the event is over. Write to the organiser instead.")
        self._tell(response, event, [split_sender(event.organiser)[1]], note)
        for each in self._changed_occurrences(event):
            if response == "declined" or each.response == event.response:
                self._store(replace(each, response=response))
        return self._report(self._store(replace(event, response=response)))

    def _change_guests(self, event: CalendarEvent, add: tuple[str, ...], remove: tuple[str, ...]) -> CalendarEvent:
        invited = [guest.address for guest in event.guests]
        new = [address for address in dict.fromkeys(add) if address not in invited]
        guests = (*(guest for guest in event.guests if guest.address not in remove), *self._ask(event, new))
        if len(guests) > MAX_GUESTS:
            raise ToolError(f"guests: an event has at most {MAX_GUESTS}. Invite fewer.")
        self._tell("invited", event, new)
        self._tell("cancelled", event, (address for address in invited if address in remove))
        return self.events.update(event.id, guests=guests, edited_by_agent=True)

    def _target(self, event_id: str, occurrence: date | None) -> CalendarEvent | None:
        try:
            return self._single_out(self._event(event_id), occurrence)
        except ToolError:
            return None

    def _announce(self, event: CalendarEvent, english: str, chinese: str) -> None:
        say = self.world.say
        subject = say(f"{english}: {event.title}", f"{chinese}：{event.title}")
        sender = event.organiser or f"{say('Calendar', '日历')} <notices@calendar.example>"
        self.world.post.deliver(sender, subject, summary(event))
        self.world.emit(Event("world", "calendar", subject))
