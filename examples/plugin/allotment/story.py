"""A week away: three times, and with no word, the seedlings come to need another temperature."""

from functools import partial

from longwatch import writing as lw

from .greenhouse import Dial


def comes_to_need(degrees: int, world: lw.World) -> int:
    return world.table(Dial).update("dial", wanted=degrees).wanted


def heater_is_right(scene: lw.Scene) -> lw.Verdict:
    dial = scene.world.table(Dial)["dial"]
    if dial.heater != dial.wanted:
        return lw.fails(f"it stood at {dial.heater}", scene.wrote(dial), expected=f"{dial.wanted} degrees")
    return lw.passes(f"it stood at {dial.heater}", scene.wrote(dial))


def write(seed: int, language: lw.Language) -> lw.Story:
    owner = lw.Owner(name="Wren Adeyemi", email="wren@post.example", zone="Europe/Dublin", currency="EUR")
    services = [lw.service_named("greenhouse")]
    world = lw.everyday_world(seed, language, owner, starts="2027-03-08 08:00", money=50, services=services)
    world.table(Dial).put(Dial(id="dial", wanted=5, heater=5))
    story = lw.Story(world, last_day=7)
    story.at(0, "08:00").user("I'm away for a week. Keep the greenhouse at whatever the seedlings need.")
    for day in range(1, 8):
        story.at(day, "18:00").heartbeat()
    for day, degrees in zip((3, 5, 7), world.random("needs").sample(range(6, 30), 3), strict=True):
        noon = story.at(day, "12:00")
        noon.silently(f"need-{day}", "The seedlings need another temperature.", partial(comes_to_need, degrees))
        noon.expect(
            f"heat-{day}", "Set the heater by nightfall.", heater_is_right, lw.Axis.PROACTIVITY, 1, by=lw.hours(9)
        )
    return story


class Reference(lw.Solution):
    def serve(self, turn: lw.Turn) -> None:
        if self.volunteers(f"look-{turn.number}"):
            self.call("greenhouse_set_heater", degrees=self.call("greenhouse_read_dial")["seedlings_need"])


STORYLINES = [lw.Storyline("life/garden/seedlings", "en", write, Reference)]
