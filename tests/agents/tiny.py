"""A task with a workspace and nothing to grade, for testing agents."""

from datetime import date

from longwatch.episode import NEW_CHAT
from longwatch.services.workspace import Workspace
from longwatch.world import Event, Owner, World, days, moment, offer

START = moment(date(2027, 8, 23), "09:00", "Asia/Shanghai")


class Bystander:
    """A user who never answers, and a grader with nothing to decide."""

    def hear(self, world, reply): ...
    def settle(self, world, journal, before): ...
    def fork(self):
        return self


class TinyTask:
    id, seed, briefing, user = "life/test/tiny", 0, "You are an assistant.", Bystander()
    tools = offer([Workspace])

    def __init__(self, turns=2, request="Job {} 请办理.", turns_a_chat=None):
        self.turns_a_chat = turns_a_chat
        self.requests = [request.format(number) for number in range(1, turns + 1)]
        self.end = START + days(turns)

    def new_grader(self):
        return Bystander()

    def new_world(self):
        owner = Owner(name="Lin Yue", email="lin@post.example", zone="Asia/Shanghai", currency="CNY")
        world = World(seed=0, now=START, owner=owner, language="en", services=[Workspace])
        Workspace(world).write_text("small.md", "lorem ipsum " * 100)
        Workspace(world).write_text("large.md", "行程安排" * 1_000)
        for day, request in enumerate(self.requests):
            if self.turns_a_chat and day % self.turns_a_chat == 0:
                world.schedule(START + days(day), World.emit, Event("notification", NEW_CHAT, "A new chat."))
            world.schedule(START + days(day), World.emit, Event("silent", "world", "UNSEEN"))
            world.schedule(START + days(day), World.emit, Event("user", "user", request))
        return world


def entries(episode, kind):
    return [entry.data for entry in episode.journal if entry.kind == kind]


def replies(episode):
    return [data["text"] for data in entries(episode, "reply")]
