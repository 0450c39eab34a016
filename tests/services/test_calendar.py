from datetime import date, datetime

import pytest

from longwatch.services.calendar import Calendar, CalendarMessage, Repeat
from longwatch.world import WAKE_UP_ALLOWANCE, days, hours, stamp, tools_of
from tests.services.kit import call, make_world, refused, sent

ADA = "Ada Voss <ada@studio.example>"
WEEKLY = {"frequency": "weekly", "count": 3}


@pytest.fixture
def world():
    world = make_world(Calendar)
    yield world
    assert list(Calendar(world).audit()) == []


@pytest.fixture
def calendar(world):
    return Calendar(world)


def at(day, clock):
    return f"2027-{day}T{clock}+08:00"


def instant(day, clock):
    return datetime.fromisoformat(at(day, clock))


def create(world, title="Lesson", start="2027-08-24T10:00+08:00", **more):
    return call(world, "calendar_create_event", title=title, start=start, **more)


def starts(world):
    return [stamp(each.start) for each in Calendar(world).occurrences(date(2027, 1, 1), date(2029, 1, 1))]


def told(world):
    return [(each.kind, each.to) for each in world.table(CalendarMessage)]


def test_six_tools_are_ungrouped():
    assert sum(not each.group for each in tools_of(Calendar)) == 6


def test_an_event_is_shown_in_its_zone_and_knows_its_author(world, calendar):
    home = create(world, start="2027-08-24T10:00+09:00")
    away = create(world, start="2027-08-25T10:00+08:00", timezone="Asia/Tokyo")
    assert (home["start"], home["end"]) == (at("08-24", "09:00"), at("08-24", "10:00"))
    assert away["start"] == "2027-08-25T11:00+09:00"
    seeded = calendar.add_event("Dentist", instant("08-26", "09:00"))
    call(world, "calendar_update_event", event_id=seeded.id, location="Room 2")
    authors = [(each.created_by, each.edited_by_agent) for each in calendar.events]
    assert authors == [("agent", False), ("agent", False), ("storyline", True)]


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ({"start": "2027-08-24T10:00"}, "start"),
        ({"start": "tomorrow"}, "start"),
        ({"end": at("08-24", "10:00")}, "end"),
        ({"end": "2027-08-25"}, "end"),
        ({"end": "2029-08-24T10:00+08:00"}, "end"),
        ({"title": " "}, "title"),
        ({"calendar": "work"}, "calendar"),
        ({"repeat": {"frequency": "daily"}}, "repeat"),
        ({"repeat": {"frequency": "daily", "until": "2027-08-01"}}, "repeat"),
        ({"repeat": {"frequency": "daily", "until": "2030-01-01"}}, "repeat"),
        ({"repeat": {**WEEKLY, "weekdays": ["wed"]}}, "repeat"),
        ({"repeat": {"frequency": "monthly", "count": 2, "weekdays": ["tue"]}}, "repeat"),
    ],
)
def test_bad_events_are_refused(world, arguments, field):
    arguments = {"title": "x", "start": at("08-24", "10:00"), **arguments}
    assert refused(world, "calendar_create_event", **arguments).startswith(f"{field}:")


def test_an_all_day_event_includes_its_last_day_and_keeps_its_length(world):
    trip = create(world, start="2027-08-25", end="2027-08-27")["id"]
    for day, total in (("2027-08-24", 0), ("2027-08-27", 1), ("2027-08-28", 0)):
        assert call(world, "calendar_list_events", start=day, end=day)["total"] == total
    assert call(world, "calendar_update_event", event_id=trip, start="2027-09-01")["end"] == "2027-09-03"
    assert call(world, "calendar_update_event", event_id=trip, timezone="Europe/Paris")["start"] == "2027-09-01"


def test_a_move_keeps_the_length(world):
    event = create(world, end=at("08-24", "12:30"))["id"]
    moved = call(world, "calendar_update_event", event_id=event, start=at("08-25", "08:00"))
    assert moved["end"] == at("08-25", "10:30")
    assert "nothing" in refused(world, "calendar_update_event", event_id=event)


def test_only_busy_events_that_overlap_clash(world):
    series = create(world, repeat=WEEKLY)["id"]
    assert "clashes" not in create(world, start=at("08-31", "11:00"))
    assert "clashes" not in create(world, start="2027-08-31")
    assert "clashes" not in create(world, start=at("08-31", "10:00"), busy=False)
    clashing = create(world, start="2027-09-07T11:30+09:00")
    assert [(each["id"], each["start"]) for each in clashing["clashes"]] == [(series, at("09-07", "10:00"))]
    assert [each["id"] for each in call(world, "calendar_get_event", event_id=series)["clashes"]] == [clashing["id"]]
    assert call(world, "calendar_list_events", start="2027-09-07")["items"][0]["clashes_with"] == [clashing["id"]]


@pytest.mark.parametrize(
    ("repeat", "expected"),
    [
        ({"frequency": "daily", "interval": 2, "until": "2027-09-04"}, ["08-31", "09-02", "09-04"]),
        ({"frequency": "weekly", "weekdays": ["mon", "tue"], "count": 3}, ["08-31", "09-06", "09-07"]),
        ({"frequency": "monthly", "count": 3}, ["08-31", "09-30", "10-31"]),
    ],
)
def test_series_are_expanded(world, repeat, expected):
    create(world, start=at("08-31", "10:00"), repeat=repeat)
    assert starts(world) == [at(day, "10:00") for day in expected]


def test_a_series_keeps_its_wall_time_when_the_clocks_change(world):
    create(world, start="2027-10-26T09:00+01:00", timezone="Europe/London", repeat={**WEEKLY, "count": 2})
    assert starts(world) == ["2027-10-26T09:00+01:00", "2027-11-02T09:00+00:00"]


def test_one_occurrence_can_be_changed_or_removed(world):
    series = create(world, repeat=WEEKLY)["id"]
    call(world, "calendar_delete_event", event_id=series, occurrence="2027-08-24")
    for clock in ("15:00", "16:00"):
        moved = call(world, "calendar_update_event", event_id=series, occurrence="2027-08-31", start=at("09-01", clock))
    assert starts(world) == [at("09-01", "16:00"), at("09-07", "10:00")]
    shown = call(world, "calendar_get_event", event_id=series)
    assert (shown["removed_occurrences"], shown["changed_occurrences"][0]["id"]) == (["2027-08-24"], moved["id"])
    for day in ("2027-08-24", "2027-08-25"):
        assert refused(world, "calendar_delete_event", event_id=series, occurrence=day).startswith("occurrence:")
    assert refused(world, "calendar_update_event", event_id=moved["id"], repeat=WEEKLY).startswith("repeat:")
    call(world, "calendar_delete_event", event_id=series)
    assert starts(world) == []
    assert refused(world, "calendar_get_event", event_id=series).startswith("event_id:")


def test_exceptions_survive_a_new_time_but_not_new_days(world):
    series = create(world, repeat=WEEKLY)["id"]
    call(world, "calendar_update_event", event_id=series, occurrence="2027-08-31", title="Test")
    call(world, "calendar_update_event", event_id=series, start=at("08-24", "11:00"))
    assert starts(world) == [at("08-24", "11:00"), at("08-31", "10:00"), at("09-07", "11:00")]
    moved = call(world, "calendar_update_event", event_id=series, start=at("08-25", "11:00"))
    assert moved["exceptions_dropped"] == ["2027-08-31"]
    assert starts(world) == [at(day, "11:00") for day in ("08-25", "09-01", "09-08")]


def test_search_shows_the_next_occurrence(world):
    create(world, location="Blue Room", repeat=WEEKLY)
    create(world, title="Other")
    world.run_until(world.now + days(3))
    found = call(world, "calendar_search_events", query="blue LESSON")["items"]
    assert [each["start"] for each in found] == [at("08-31", "10:00")]


def test_reminders_follow_the_event(world):
    series = create(world, repeat=WEEKLY, reminders=[30, 2_000])
    assert series["next_reminder"] == at("08-24", "09:30")
    call(world, "calendar_update_event", event_id=series["id"], start=at("08-24", "12:00"), reminders=30)
    call(world, "calendar_delete_event", event_id=series["id"], occurrence="2027-08-31")
    world.run_until(instant("08-24", "11:29"))
    assert sent(world, "notify") == []
    world.run_until(world.now + days(30))
    assert [each.body[:22] for each in sent(world, "notify")] == [at("08-24", "12:00"), at("09-07", "12:00")]


def test_a_reminder_fires_once_even_if_its_event_changes_at_that_instant(world):
    def relocate(world):
        for event in Calendar(world).events:
            Calendar(world).change_event(event.id, location="Annex")

    world.schedule(instant("08-24", "09:30"), relocate)
    create(world, reminders=[30])
    call(world, "calendar_delete_event", event_id=create(world, title="Gone", reminders=[30])["id"])
    world.run_until(world.now + days(3))
    assert [(each.title, each.body[-5:]) for each in sent(world, "notify")] == [("Coming up: Lesson", "Annex")]


def test_guests_answer_after_a_delay_and_again_after_a_move(world, calendar):
    calendar.add_invitee(ADA, delay=hours(2), busy=[(instant("08-24", "09:00"), instant("08-24", "12:00"))])
    event = create(world, description="Code 4417")["id"]

    def answers():
        return [each["response"] for each in call(world, "calendar_get_event", event_id=event)["guests"]]

    call(world, "calendar_invite", event_id=event, guests=[ADA, "nobody@x.example"])
    world.run_until(world.now + hours(2))
    assert answers() == ["declined", "pending"]
    call(world, "calendar_update_event", event_id=event, start=at("08-25", "10:00"))
    world.run_until(world.now + hours(1))
    assert answers() == ["pending", "pending"]
    world.run_until(world.now + hours(1))
    assert answers() == ["accepted", "pending"]
    assert [each.title for each in sent(world, "mail")] == ["Declined: Lesson", "Accepted: Lesson"]
    assert world.wake_ups_left == WAKE_UP_ALLOWANCE - 2
    call(world, "calendar_delete_event", event_id=event)
    assert [kind for kind, _ in told(world)] == ["invited", "changed", "cancelled"]
    assert "4417" in next(iter(world.table(CalendarMessage))).text


def test_a_withdrawn_or_cancelled_invitation_gets_no_answer(world, calendar):
    calendar.add_invitee(ADA)
    first, second = create(world)["id"], create(world)["id"]
    assert refused(world, "calendar_invite", event_id=first, uninvite=ADA).startswith("uninvite:")
    for event in (first, second):
        call(world, "calendar_invite", event_id=event, guests=ADA)
    call(world, "calendar_invite", event_id=first, uninvite=ADA)
    call(world, "calendar_delete_event", event_id=second)
    world.run_until(world.now + days(2))
    assert (world.events, sent(world, "mail")) == ([], [])
    assert "over" in refused(world, "calendar_invite", event_id=first, guests=ADA)


def test_an_invitation_can_be_answered_but_not_edited(world, calendar):
    event = calendar.add_invitation(ADA, "Review", instant("08-24", "10:00"), announce=True).id
    assert ([each.text for each in world.events], len(sent(world, "mail"))) == (["Invitation: Review"], 1)
    assert "belongs to" in refused(world, "calendar_update_event", event_id=event, title="Mine")
    assert "belongs to" in refused(world, "calendar_delete_event", event_id=event)
    call(world, "calendar_update_event", event_id=event, reminders=[10])
    call(world, "calendar_respond", event_id=event, response="declined", note="Away")
    assert (starts(world), told(world)) == ([], [("declined", ("ada@studio.example",))])
    assert call(world, "calendar_list_events")["items"][0]["response"] == "declined"
    assert "no invitation" in refused(world, "calendar_respond", event_id=create(world)["id"], response="accepted")
    world.run_until(world.now + days(2))
    assert sent(world, "notify") == []
    assert "over" in refused(world, "calendar_respond", event_id=event, response="accepted")


def test_one_occurrence_can_be_declined(world, calendar):
    event = calendar.add_invitation(ADA, "Review", instant("08-24", "10:00"), repeat=Repeat(**WEEKLY)).id
    call(world, "calendar_respond", event_id=event, response="declined", occurrence="2027-08-31")
    call(world, "calendar_respond", event_id=event, response="accepted")
    assert starts(world) == [at("08-24", "10:00"), at("09-07", "10:00")]


def test_others_change_events_silently_or_not_and_cope_with_their_absence(world, calendar):
    repeat = Repeat(frequency="weekly", weekdays=("tue",), until=date(2027, 8, 31))
    event = calendar.add_invitation(ADA, "Review", instant("08-24", "10:00"), repeat=repeat, response="accepted").id
    assert calendar.change_event(event, start=instant("08-25", "10:00")).response == "pending"
    assert starts(world) == [at("08-25", "10:00"), at("09-01", "10:00")]
    assert (world.events, sent(world, "mail")) == ([], [])
    for _ in range(2):
        calendar.cancel_event(event, announce=True)
    assert [each.text for each in world.events] == ["Cancelled: Review"]
    assert calendar.change_event(event, location="x") is None


def test_calendars_keep_events_apart_and_may_be_read_only(world, calendar):
    calendar.add_calendar("School", read_only=True)
    exam = calendar.add_event("Exam", date(2027, 8, 25), calendar="School").id
    call(world, "calendar_create_calendar", name="Trip")
    assert refused(world, "calendar_create_calendar", name="trip").startswith("name:")
    create(world, calendar="TRIP")
    assert [each["events"] for each in call(world, "calendar_list_calendars")["calendars"]] == [0, 1, 1]
    assert call(world, "calendar_list_events", calendar="school")["total"] == 1
    assert "read-only" in refused(world, "calendar_delete_event", event_id=exam)
    assert "read-only" in refused(world, "calendar_create_event", title="x", start="2027-08-25", calendar="school")


def test_free_time_lies_between_busy_events_and_after_now(world):
    create(world, start=at("08-23", "10:00"), end=at("08-23", "13:00"))
    create(world, start=at("08-23", "11:00"))
    create(world, start=at("08-23", "13:30"))
    day = {"first_day": "2027-08-23", "last_day": "2027-08-23"}
    gaps = call(world, "calendar_find_free_time", **day, earliest="7:00", latest="18:00")["items"]
    assert [(gap["start"][11:16], gap["end"][11:16]) for gap in gaps] == [("09:00", "10:00"), ("14:30", "18:00")]
    assert refused(world, "calendar_find_free_time", **day, latest="08:00").startswith("latest:")
    assert refused(world, "calendar_list_events", end="2027-08-01").startswith("end:")


@pytest.mark.parametrize("seed", range(5))
def test_background_avoids_the_empty_range_and_what_is_there(seed):
    calendar = Calendar(make_world(Calendar, seed=seed, language="zh"))
    away = (date(2027, 9, 10), date(2027, 9, 20))
    calendar.add_event("出差", date(2027, 10, 1), date(2027, 10, 8), busy=True)
    calendar.add_background(date(2027, 8, 16), date(2027, 10, 31), leave_empty=[away])
    assert calendar.occurrences(*away) == []
    assert len(calendar.occurrences(date(2027, 8, 16), date(2027, 10, 31))) > 15
    assert not any(calendar.clashes(event) or event.title.isascii() for event in calendar.events)
    assert (calendar.world.agenda, list(calendar.audit())) == ([], [])
