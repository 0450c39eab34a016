import re
from datetime import UTC, date

import pytest

from longwatch.world import WAKE_UP_ALLOWANCE, Event, Request, Service, Suspended, TaskError, hours, stamp
from tests.services.kit import make_world

RING = Event("notification", "bell", "Ring")


class Bell(Service):
    name = "bell"

    def ring(self, text):
        self.world.emit(Event("world", self.name, text))


def ring(world, text):
    Bell(world).ring(text)


def heard(world):
    return [event.text for event in world.events]


def state(world):
    return world.store.snapshot(), world.now, sorted(world.agenda), heard(world)


@pytest.fixture
def world():
    return make_world(Bell)


def test_ids_are_distinct_and_do_not_show_their_order(world):
    ids = [world.new_id("msg") for _ in range(5000)]
    assert len(set(ids)) == len(ids) and ids != sorted(ids)
    assert all(re.fullmatch("msg-[2-9A-HJ-NP-Z]{5}", each) for each in ids)


def test_ids_follow_the_seed_and_not_other_prefixes(world):
    world.new_id("pay")
    assert world.new_id("msg") == make_world().new_id("msg") != make_world(seed=1).new_id("msg")


def test_draws_follow_the_seed_and_the_key_alone(world):
    first = world.random("fare", 1).random()
    assert world.random("fare", 2).random() != first == world.random("fare", 1).random()
    assert make_world(seed=1).random("fare", 1).random() != first


def test_the_clock_runs_in_utc_and_days_turn_at_home(world):
    world.run_until(world.local_now + hours(15))
    assert (world.now.tzinfo, stamp(world.local_now)) == (UTC, "2027-08-24T00:00+08:00")
    assert world.today == world.day_of(world.now) == date(2027, 8, 24)


def test_text_is_in_the_language_of_the_world(world):
    assert (world.say("yes", "是"), make_world(language="zh").say("yes", "是")) == ("yes", "是")


def test_jobs_run_by_time_and_then_in_the_order_of_scheduling(world):
    for offset, text in [(2, "d"), (1, "c"), (1, "a"), (1, "b"), (3, "not yet")]:
        world.schedule(world.now + hours(offset), ring, text)
    world.run_until(world.now + hours(2))
    assert heard(world) == ["c", "a", "b", "d"]


def test_a_job_runs_at_its_own_time_and_can_schedule_another(world):
    def echo(world):
        ring(world, f"{world.local_now:%H:%M}")
        world.schedule(world.now + hours(2), echo)

    world.schedule(world.now + hours(1), echo)
    world.run_until(world.now + hours(4))
    assert (heard(world), world.local_now.hour) == (["10:00", "12:00"], 13)


def test_the_clock_never_goes_back(world):
    start = world.now
    world.schedule(start - hours(5), ring, "overdue")
    world.run_until(start - hours(1))
    assert (heard(world), world.now) == ([], start)
    world.run_until(start)
    assert (heard(world), world.now) == (["overdue"], start)


def test_a_method_scheduled_before_a_fork_runs_on_the_fork_that_reaches_it(world):
    bell = Bell(world)
    bell.later(world.now + hours(1), bell.ring, "once")
    before, twin = state(world), world.fork()
    twin.run_until(twin.now + hours(1))
    twin.new_id("msg")
    assert heard(twin) == ["once"]
    assert state(world) == before


@pytest.mark.parametrize("failure", [ValueError, KeyboardInterrupt])
def test_a_failed_transaction_takes_back_rows_jobs_events_and_time(world, failure):
    world.schedule(world.now + hours(1), ring, "due")
    before = state(world)
    with pytest.raises(failure), world.transaction():
        world.wake(RING)
        world.schedule(world.now + hours(9), ring, "new")
        world.run_until(world.now + hours(2))
        raise failure
    assert state(world) == before
    assert world.wake_ups_left == WAKE_UP_ALLOWANCE


def test_an_inner_transaction_fails_by_itself(world):
    with world.transaction():
        world.count("kept")
        with pytest.raises(ValueError), world.transaction():
            world.count("lost")
            raise ValueError
    assert (world.counted("kept"), world.counted("lost")) == (1, 0)


def test_wake_ups_run_out_but_the_storyline_can_still_give_turns(world):
    assert [world.wake(RING) for _ in range(WAKE_UP_ALLOWANCE + 1)] == [True] * WAKE_UP_ALLOWANCE + [False]
    ring(world, "free")
    assert (world.wake_ups_left, len(world.events)) == (0, WAKE_UP_ALLOWANCE + 1)


def test_a_request_suspends_until_that_very_request_is_answered(world):
    world.answers.append((Request("judge", {"text": "a"}), "yes"))
    assert world.ask("judge", {"text": "a"}) == "yes"
    with pytest.raises(Suspended) as suspended:
        world.ask("judge", {"text": "b"})
    assert suspended.value.request == Request("judge", {"text": "b"})


@pytest.mark.parametrize("port", ["post", "files", "feeds"])
def test_a_port_without_a_provider_is_the_fault_of_the_task(world, port):
    world.services = (Bell,)
    with pytest.raises(TaskError, match=port.title()):
        getattr(world, port)
