"""What Murray really does, which the tracker does not always show. He runs each planned run, to the letter."""

from longwatch.services.health import Device, Health, Plan, Workout
from longwatch.services.health.records import Sport
from longwatch.world import Record, World, minutes, record

from .cast import ME, RACE, at, day_of, on, week

WATCH = "Pulsewell Band"
DUPLICATE_NOTE = "Typed in when I got home"
MINUTES_A_KM = 7


@record
class Session(Record):
    """A workout that took place. One that was planned has its plan's id."""

    day: int
    clock: str
    sport: Sport
    minutes: int
    km: float
    synced: bool = False


def watch(world: World) -> Device:
    return next(each for each in Health(world).devices if each.name == WATCH)


def follow_plans(world: World) -> None:
    sessions = world.table(Session)
    for plan in open_plans(world):
        if plan.at + minutes(plan.minutes) <= world.now:
            clock, km = f"{world.local(plan.at):%H:%M}", plan.distance or round(plan.minutes / MINUTES_A_KM, 1)
            sessions.put(
                Session(id=plan.id, day=day_of(plan.at), clock=clock, sport=plan.sport, minutes=plan.minutes, km=km)
            )
    sync(world)


def run_unplanned(world: World, day: int, clock: str, km: float) -> None:
    length = round(km * MINUTES_A_KM)
    world.table(Session).put(Session(id=f"run-{day}", day=day, clock=clock, sport="run", minutes=length, km=km))
    sync(world)


def sync(world: World) -> None:
    if not watch(world).syncing:
        return
    health, sessions = Health(world), world.table(Session)
    for each in [each for each in sessions if not each.synced]:
        sessions.update(each.id, synced=True)
        logged = health.entries(Workout, ME, on(each.day), on(each.day))
        # A workout that was typed in meanwhile is not counted twice.
        if not any(other.by == "agent" and other.sport == each.sport for other in logged):
            km = each.km if each.sport == "run" else None
            health.add_workout(ME, each.sport, each.minutes, at=at(each.day, each.clock), distance=km)


def open_plans(world: World) -> list[Plan]:
    """The plans before race day that he has yet to carry out."""
    done = world.table(Session)
    return [each for each in Health(world).entries(Plan, ME, until=on(RACE - 1)) if each.id not in done]


def runs(world: World, number: int) -> list[tuple[int, float]]:
    """The day and distance of a week's runs: those that he has run, and those that he is going to."""
    done = [(each.day, each.km) for each in world.table(Session) if each.sport == "run"]
    coming = [
        (day_of(each.at), each.distance or each.minutes / MINUTES_A_KM)
        for each in open_plans(world)
        if each.sport == "run"
    ]
    return [(day, km) for day, km in done + coming if day in week(number)]


def total(world: World, number: int) -> float:
    return round(sum(km for _, km in runs(world, number)), 2)


def longest(world: World, number: int, since: int = -6) -> tuple[int, float]:
    return max(
        (run for run in runs(world, number) if run[0] >= since),
        key=lambda run: run[::-1],
        default=(week(number)[-1], 0),
    )
