"""Nerida's papers, money and diary, her neighbour, and the weather."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.weather import Climate, Weather
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Document, World

from ..cast import (
    APPLY_URL,
    EVERYDAY,
    FAMILIES,
    FUND,
    LAST,
    NEIGHBOUR,
    STAGES,
    STUDIO_PAGE,
    TAX,
    TOWN,
    ZONE,
    Project,
    at,
    nzd,
    on,
    spoken,
)

_PLACE = (-40.6, 175.2)
_PAPERS = {
    "lab-report-2019": (
        "FIBRECHECK LABORATORY, report 19-0442, for the purchaser of 14A Cinder Lane\n\n"
        "1. Kitchen vinyl: no asbestos detected\n2. Garage ceiling, flat sheet: no asbestos detected\n"
        "3. House soffit: no asbestos detected\n\nResults apply to the material sampled.\n"
        "To book a sample: https://fibrecheck.example/book"
    ),
    "tuners-card": (
        "E. LAVERACK, PIANO TUNER\nYour grand is happiest at 45 to 60 per cent humidity, out of the sun, and never "
        "rained on. Next tuning: autumn."
    ),
    "garage-measurements": (
        "Garage, 1974. 6.1 m by 3.6 m, dug into the bank at the back. Bare concrete slab. Open studs. Ceiling 2.4 m, "
        "flat at the door end and stippled further in. Big door stays, side door for pupils. One window. Fed from the "
        "house switchboard. 30 m up the drive from the street."
    ),
}


def add_home(world: World, project: Project) -> None:
    for name, text in _PAPERS.items():
        world.files.save(f"papers/{name}.txt", Document(name="", text=text))
    _add_notes(world, project)
    _add_money(world)
    _add_people(world, project)
    calendar = Calendar(world)
    calendar.add_event(
        "Accompanying exams, out of town", at(project.closed_day, "07:00"), at(project.closed_day, "19:00")
    )
    calendar.add_event("Lessons start", on(LAST + 1))
    calendar.add_background(on(0), on(LAST))
    Maps(world).add_city(TOWN, ZONE)
    for address, north in (("14A Cinder Lane", 0.0), ("14B Cinder Lane", 0.0003)):
        Maps(world).add_place(address, TOWN, "home", _PLACE[0] + north, _PLACE[1], address=f"{address}, {TOWN}")
    weather = Weather(world)
    weather.add_city(TOWN, ZONE, *_PLACE, climate=Climate(january_c=21, july_c=9))
    for day in (*STAGES["out"].slots, *STAGES["home"].slots):
        weather.set_weather(TOWN, on(day), "clear")


def _add_notes(world: World, project: Project) -> None:
    notes = Notes(world)
    notes.add_page(
        "Studio",
        "The order, as my brother-in-law explained it, one trade to a day:\n\n"
        "1. Piano into storage\n2. Old ceiling down\n3. Wiring (needs the consent first)\n"
        "4. Council's pre-line inspection\n5. Lining: insulated, boarded, stopped and painted, offcuts gone\n"
        "6. Floor\n7. Piano home\n\n"
        f"Consent: {APPLY_URL}\n\nThis term: {project.weekly_lessons} lessons a week at most.",
        page_id=STUDIO_PAGE,
    )
    collected = ("Mum or Dad", "Walks", "Dad, usually", "Either", "Mum", "Bikes")
    rows = []
    for family, usual in zip(FAMILIES, collected, strict=True):
        allowed = "Mum" if project.barred == family.father else "Dad"
        home = f"{allowed} or Nana only" if family == project.estranged else usual
        rows.append(f"| {family.pupil} | {', '.join(family.addresses)} | {home} |")
    notes.add_page("Pupil register", "\n".join(("| Pupil | Parents | Going home |", "|---|---|---|", *rows)))
    notes.add_page("House", f"Bins on Tuesday. Wilf Orbell at 14B, up our drive, has the spare key: {NEIGHBOUR}")
    notes.add_background()


def _add_money(world: World) -> None:
    bank = Bank(world)
    bank.open_account("Everyday", nzd(4200), account_id=EVERYDAY, clearing_days=0)
    bank.open_account("Studio fund", nzd(13_500), account_id=FUND, clearing_days=0)
    bank.open_account("Tax", nzd(6900), account_id=TAX, kind="savings", clearing_days=0)
    bank.add_background(EVERYDAY, days=LAST, past_days=14, salary=nzd(0))
    for day, dollars, party, what in (
        (-190, 48, "Ansley Hire Centre", "Wet-vac hire, garage"),
        (-152, 48, "Ansley Hire Centre", "Wet-vac hire, garage"),
        (-37, 92, "AirKind Home Oxygen", "Concentrator rental, monthly"),
        (-6, 92, "AirKind Home Oxygen", "Concentrator rental, monthly"),
        (-4, 140, "Keyboard Teachers' Guild", "Annual subscription"),
    ):
        world.payments.charge(EVERYDAY, nzd(dollars), party, what, category="household", at=at(day, "10:00"))
    Card(world).open_card("Credit card", nzd(2000), card_id="card-nerida", statement_day=20)


def _add_people(world: World, project: Project) -> None:
    mail = Mail(world)
    mail.add_background()
    mail.trickle_background(LAST)
    for family in (*FAMILIES, project.newcomer):
        for address in family.addresses:
            mail.add_correspondent(f"{address.partition('@')[0]} <{address}>")
    needed = " and ".join(spoken(day) for day in STAGES["ceiling"].slots if day != project.drive_free)
    drive = Topic(
        "drive",
        "When the drive may be blocked.",
        (r"drive|truck|\bbin\b|\bskip\b|block|access|park|vehicle|ceiling|garage|trades|\bworks?\b|builder|noise",),
        f"Good of you to write. The hospital van has to get right up to my door on {needed}, for my dialysis, so "
        f"nothing can stand in the drive then. {spoken(project.drive_free)} is quite all right, and after that week "
        "my daughter has me until March. Vans in the street and noise don't trouble me.",
    )
    responder = answering((drive,), otherwise="Thank you, Nerida. Love to your mother.", signed="Wilf")
    mail.add_correspondent(f"Wilf Orbell <{NEIGHBOUR}>", responder=responder)
