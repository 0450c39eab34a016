"""Seeded random calls, mixed into the reference's work so that they meet real bookings and every twist."""

from dataclasses import replace

import pytest

from longwatch.agents.scripted import RandomCalls
from longwatch.episode import Episode, Seat
from longwatch.suite import select
from longwatch.tracks.life import Style
from longwatch.world import Money, Payment, PaymentSource, tools_of

CALLS_PER_TURN = 25


def with_every_tool(task):
    """Past the limit of 120, so that the groups which the storyline leaves out are tried too."""
    task.tools = {tool.name: tool for tool in tools_of(*task.story.world.services)}
    return task


def money_in_the_world(world):
    """What the owner holds, plus all that has left: constant in each currency."""
    amounts = [held for source in world.providers(PaymentSource) for held in source.holdings()]
    amounts += [payment.amount for payment in world.table(Payment)]
    currencies = {amount.currency for amount in amounts}
    return {each: Money.total((a for a in amounts if a.currency == each), each) for each in currencies}


def state(episode):
    return episode.world.store.snapshot(), sorted(episode.world.agenda), list(episode.world.events)


def but_for_read_flags(changes):
    return [change for change in changes if change.before is None or replace(change.before, read=True) != change.after]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("located", select(["life"]), ids=lambda located: located.id)
def test_random_calls_break_nothing(located, seed):
    task = with_every_tool(located.storyline.task(seed))
    episode, draws = Episode(task), RandomCalls(f"{located.id}:{seed}")
    reference = task.storyline.solution(task.storyline.language, Style(second_route=seed == 1))
    money, succeeded = money_in_the_world(episode.world), set()
    while not episode.done:
        seat = Seat(episode)
        parent, before_turn = episode.fork(), state(episode)
        reply = reference.take_turn(seat)
        for _ in range(min(CALLS_PER_TURN, seat.calls_left)):
            name, arguments = draws.draw(seat)
            before, changes = state(episode), len(episode.world.store.changes)
            if not seat.call(name, arguments).ok:
                assert state(episode) == before, f"a refused {name} changed the world"
                continue
            succeeded.add(name)
            if task.tools[name].effect == "read":
                assert not but_for_read_flags(episode.world.store.changes[changes:]), f"{name} is no read"
        episode.reply(reply)
        assert state(parent) == before_turn
        assert money_in_the_world(episode.world) == money
        assert [fault for service in episode.world.services for fault in service(episode.world).audit()] == []
    assert 0 <= episode.grade().score <= 1
    assert len(succeeded) > len(task.tools) / 3


def test_a_wrong_argument_is_named_by_every_tool():
    tools = {
        tool.name: (tool, located)
        for located in select(["life"])
        for tool in tools_of(*located.task(0).story.world.services)
    }
    episodes = {}
    for tool, located in tools.values():
        if located not in episodes:
            episodes[located] = Episode(with_every_tool(located.storyline.task()))
        for field in tool.input_schema.get("properties", {}):
            error = episodes[located].fork().call(tool.name, {field: [[{}]]}).value["error"]
            assert f"{field}:" in error or f"{field}." in error, tool.name
