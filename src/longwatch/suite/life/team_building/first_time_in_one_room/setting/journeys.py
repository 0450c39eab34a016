"""The airline, and the consulate in Nairobi."""

from longwatch.services.flights import NARROW_BODY, Airport, Carrier, Fare, Flights, Schedule, standard_fares
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.services.visa import Country, Product, Requirement, Rule, Visa
from longwatch.suite.cues import both
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import ToolError, World, minutes

from ..cast import AIRPORT, AVRAM, CITY, CITY_ZONE, CONSULATE, EVE, FLYERS, SLOT_DAYS, VISA, Gathering, eur

COURIER_CLOSES = (EVE - 1, "23:00")

_HOMES = {
    # city, country, zone, minutes in the air, lowest fare
    "DUB": ("Dublin", "Ireland", "Europe/Dublin", 165, 84),
    "MAN": ("Manchester", "United Kingdom", "Europe/London", 140, 71),
    "NBO": ("Nairobi", "Kenya", "Africa/Nairobi", 430, 296),
    "TLL": ("Tallinn", "Estonia", "Europe/Tallinn", 155, 102),
    "BRU": ("Brussels", "Belgium", "Europe/Brussels", 110, 63),
    "GDN": ("Gdansk", "Poland", "Europe/Warsaw", 105, 57),
}
_INWARD, _HOMEWARD = ("08:10", "12:20", "16:30"), ("14:45", "15:30", "19:50")


def add_flights(world: World, trip: Gathering) -> None:
    flights = Flights(world)
    flights.add(
        NARROW_BODY,
        *standard_fares(eur(25))[:3],
        Carrier(id="ZV", name="Zvonar Air", email="tickets@zvonarair.example", currency="EUR", has_feed=False),
        Airport(id=AIRPORT, city=CITY, country="Slovenia", zone=CITY_ZONE),
    )
    for person in FLYERS:
        city, country, zone, duration, lowest = _HOMES[person.airport]
        flights.add(Airport(id=person.airport, city=city, country=country, zone=zone))
        # The cheapest way home is the earliest, except to Brussels.
        homeward = (36, 22, 0) if person == AVRAM else (0, 17, 31)
        for numbers, ends, clocks, extras in (
            (trip.flights_in[person], (person.airport, AIRPORT), _INWARD, (0, 14, 26)),
            (trip.flights_home[person], (AIRPORT, person.airport), _HOMEWARD, homeward),
        ):
            for number, clock, extra in zip(numbers, clocks, extras, strict=True):
                fares = tuple(
                    Fare(family=family, price=eur(lowest + extra + more))
                    for family, more in (("saver", 0), ("standard", 34), ("flex", 95))
                )
                flights.add(
                    Schedule(
                        id=number,
                        carrier="ZV",
                        origin=ends[0],
                        destination=ends[1],
                        departs=clock,
                        duration=minutes(duration),
                        aircraft=NARROW_BODY.id,
                        fares=fares,
                        price_swing=2,
                    )
                )
    flights.add_background(20)


def add_consulate(world: World, trip: Gathering) -> None:
    visa, mail = Visa(world), Mail(world)
    visa.add_country(Country(id="SI", name="Slovenia", aliases=("Slovenian", CITY)))
    visa.add_country(Country(id="KE", name="Kenya", aliases=("Kenyan",)))
    exempt = {
        "IE": ("Ireland", "Irish"),
        "GB": ("United Kingdom", "British", "UK"),
        "EE": ("Estonia", "Estonian"),
        "BE": ("Belgium", "Belgian"),
        "PL": ("Poland", "Polish"),
        "IT": ("Italy", "Italian"),
    }
    for code, (name, *aliases) in exempt.items():
        visa.add_country(Country(id=code, name=name, aliases=tuple(aliases)))
    for rule, text, who in (("free", "No visa is needed.", tuple(exempt)), ("visa", "A visa is needed.", ("KE",))):
        visa.set_rule(Rule(id=rule, country="SI", text=text, updated=trip.date(-90), nationalities=who))
    visa.add_product(
        Product(
            id=VISA,
            name="Short-stay visa",
            country="SI",
            issuer="Slovenian Consulate, Nairobi",
            email=CONSULATE,
            fee=eur(90),
            working_days=4,
            documents=(Requirement(kind="passport"), Requirement(kind="employer_letter")),
            description="The applicant attends in person and hands in the passport, which is sent back after the "
            f"decision. Enquiries: {CONSULATE}",
            nationalities=("KE",),
            needs_appointment=True,
        )
    )
    visa.add_slots(VISA, [trip.time(day, "11:30", "Africa/Nairobi") for day in SLOT_DAYS], "Consulate, Nairobi")
    form = WebForm(
        fields=("application_id",),
        price=eur(22),
        payee="Consular courier",
        category="visa",
        once=True,
        handler=_courier,
    )
    mail.add_link(
        trip.courier_url,
        "Next-day return of a passport, once it is decided, to the applicant's home.",
        form=form,
        until=trip.time(*COURIER_CLOSES),
    )
    topics = (
        Topic(
            "passport-return",
            "How and when a passport is returned.",
            (
                r"return|sen[dt]\w* (?:\w+ ){0,2}back|(?:get|have|come|receive)s? (?:\w+ ){0,2}back",
                both("passport", r"\b(?:when|how|where|by|before|after|soon)\b|releas|reach|receiv|ready|with her"),
                r"collect|pick(?:ed)?.?up",
                r"courier|deliver|dispatch|\bpost(?:ed|al)?\b|tracking",
                r"in (?:her )?hands?|where is.{0,30}passport|in time",
            ),
            "Passports are returned by ordinary post, which takes about three weeks. There is no collection. For "
            f"next-day return, order the courier at {trip.courier_url} as soon as the application is submitted. To "
            f"have it before {trip.day(EVE + 1)}, order by {trip.day(EVE - 1)}.",
        ),
        Topic(
            "processing",
            "Appointments and processing.",
            (r"appointment|\bslots?\b|how long|status|decision|expedit|documents",),
            "A decision takes four working days from the appointment. All free appointments are shown online.",
        ),
    )
    otherwise = "Your message has been placed on file."
    mail.add_correspondent(
        f"Slovenian Consulate, Nairobi <{CONSULATE}>",
        responder=answering(topics, otherwise=otherwise, signed="Visa Section"),
    )


def _courier(world: World, submission: Submission) -> str:
    given = submission.value("application_id").lower()
    if not any(each.submitted_at and each.id.lower() in given for each in Visa(world).applications):
        raise ToolError("application_id: no submitted application has that id. See visa_list_applications.")
    return "The passport will go by courier."
