"""The health tracker: last week's runs, the watch, the cuff and the tablets."""

from longwatch.services.health import Health
from longwatch.services.health.records import Author, Sport
from longwatch.world import World

from ..cast import CLINIC, ME, PHYSIO, RACE, SCHEME, Draw, at, on
from ..running import DUPLICATE_NOTE, MINUTES_A_KM, Session, follow_plans

# From day 7, against the doctor's limit. The drift's seven-day mean first reaches it on day 14.
_DRIFT = (-8, -6, -4, -1, 2, 3, 4, 6, 5, 6, 5, 4, -2, -5, -9, -8)
_CALM = (-8, -6, -9, -5, -8, -7, 13, 1, -8, -7, -9, -6)


def add_tracker(world: World, drawn: Draw) -> None:
    health = Health(world)
    health.add_owner(about="52, bus mechanic. High blood pressure; a mended left Achilles.")
    health.add_background(ME)
    cuff = health.add_device(ME, "Home cuff")
    health.add_trend(cuff.id, "blood_pressure", drawn.pressure_limit - 8, noise=3, times=("05:45",), diastolic=76)
    health.add_threshold(ME, "blood_pressure", above=165, delivery="wake", advice="Ring the clinic today.")
    health.prescribe(
        ME,
        "Bisoprolol",
        "5 mg",
        ("06:00",),
        first_day=on(-14),
        prescriber="Dr. Ilse Varga",
        adherence=1,
        doses_left=drawn.tablets,
    )
    health.add_contact("Noor Haddad", PHYSIO, "physiotherapist")
    health.add_contact("Birch Street Clinic", CLINIC, "family doctor")
    health.add_contact("Brightmile", SCHEME, "employer's wellness scheme")
    health.add_reading(ME, "pain", 1, at=at(-3, "20:00"), note="Left heel")
    tuesday, thursday, friday, sunday = drawn.past_runs
    past: tuple[tuple[int, str, Sport, int, int, Author, str], ...] = (
        (-6, "19:00", "rehab", 20, 0, "person", "Heel drops"),
        (-5, "16:40", "run", tuesday * MINUTES_A_KM, tuesday, "device", ""),
        (-4, "18:30", "walk", 45, 0, "device", ""),
        (-3, "16:35", "run", thursday * MINUTES_A_KM, thursday, "device", ""),
        (-2, "16:45", "run", friday * MINUTES_A_KM, friday, "person", "Watch battery flat"),
        (0, "08:00", "run", sunday * MINUTES_A_KM, sunday, "device", ""),
    )
    for day, clock, sport, length, km, by, note in past:
        health.add_workout(ME, sport, length, at=at(day, clock), distance=km or None, by=by, note=note)
        world.table(Session).put(
            Session(id=f"past{day}", day=day, clock=clock, sport=sport, minutes=length, km=km, synced=True)
        )
    health.add_workout(ME, "run", 55, at=at(-3, "16:30"), distance=thursday, by="person", note=DUPLICATE_NOTE)
    for day in range(1, RACE):
        for clock in ("06:55", "11:55", "17:55", "18:55", "21:55"):
            world.schedule(at(day, clock), follow_plans)


def set_pressure(world: World, drawn: Draw) -> str:
    for day, offset in enumerate(_CALM if drawn.course == "calm" else _DRIFT, start=7):
        Health(world).fix_reading(ME, "blood_pressure", on(day), drawn.pressure_limit + offset)
    return "blood_pressure"
