"""The airline, and beds in Sydney."""

from longwatch.services.flights import NARROW_BODY, Airport, Carrier, Fare, FareFamily, Flights, Schedule
from longwatch.services.hotels import Hotel, Hotels, Rate, RoomType
from longwatch.services.mail import Mail, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, minutes

from .. import cues
from ..cast import AIRLINE, HOME, LODGINGS, ZONE, Season, aud

_RULES = (
    "One checked bag and one cabin bag. A cello travels in the cabin only on a ticket of its own: book it as a "
    "passenger named CELLO and the owner's surname, with its serial number as the passport number and the owner's "
    "birth date. Choose it a window seat, with its owner in the next seat, or it will be sent to the hold. "
    "Passengers of 15 and over may fly alone."
)
_ROUTES = (
    # from, to, minutes in the air, and each departure with its fare
    (HOME, "MEL", 70, (("06:40", 139), ("09:50", 118), ("12:30", 104))),
    ("MEL", HOME, 70, (("13:10", 104), ("16:20", 121), ("19:30", 137))),
    (HOME, "SYD", 110, (("07:00", 198), ("11:40", 171), ("15:20", 149))),
    ("SYD", HOME, 110, (("13:40", 149), ("16:10", 176), ("19:00", 189))),
)
_BLURBS = (
    "Plain, clean rooms, twelve minutes' walk from Harrowgate Conservatorium.",
    "A brick motel with a laundry, ten minutes' walk from Harrowgate Conservatorium.",
    "A terrace guest house, eight minutes' walk from Harrowgate Conservatorium.",
    "A small sandstone hotel, nine minutes' walk from Harrowgate Conservatorium.",
)


def lodging_id(name: str) -> str:
    return name.split()[0].lower()


def flight_numbers(season: Season) -> list[str]:
    return [f"ML{season.first_flight + each}" for each in range(3 * len(_ROUTES))]


def add_travel(world: World, season: Season) -> None:
    _add_airline(world, season)
    for number, (name, blurb) in enumerate(zip(LODGINGS, _BLURBS, strict=True)):
        room = RoomType(id="single", name="Single", beds="1 single", max_guests=1, nightly=aud(112 + 13 * number))
        hotel = Hotel(
            id=lodging_id(name),
            name=name,
            city="Sydney",
            zone="Australia/Sydney",
            address=f"{14 + 23 * number} Fig Lane, Sydney",
            email=f"desk@{lodging_id(name)}.example",
            description=blurb,
            room_types=(room,),
            rates=(Rate(id="flexible", name="Flexible"),),
            refund_days=2,
        )
        _add_front_desk(world, season, Hotels(world).add_hotel(hotel))
    Mail(world).add_link(
        season.consent_url,
        f"{season.lodging}: a parent's consent for a guest of 16 or 17 to stay alone.",
        form=WebForm(fields=("guest", "parent"), confirmation="Thank you. The night manager will look out for him."),
    )


def _add_airline(world: World, season: Season) -> None:
    flights, address = Flights(world), "help@malleelink.example"
    flights.add(
        NARROW_BODY,
        FareFamily(id="country", cancel_fee=aud(45), change_fee=aud(20)),
        Carrier(id="ML", name=AIRLINE, email=address, currency="AUD", has_feed=False, baggage_rules=_RULES),
        Airport(id=HOME, city="Mildura", country="Australia", zone=ZONE),
        Airport(id="MEL", city="Melbourne", country="Australia", zone=ZONE),
        Airport(id="SYD", city="Sydney", country="Australia", zone="Australia/Sydney"),
    )
    numbers = iter(flight_numbers(season))
    for origin, destination, duration, departures in _ROUTES:
        for clock, fare in departures:
            flights.add(
                Schedule(
                    id=next(numbers),
                    carrier="ML",
                    origin=origin,
                    destination=destination,
                    departs=clock,
                    duration=minutes(duration),
                    aircraft=NARROW_BODY.id,
                    fares=(Fare(family="country", price=aud(fare)),),
                    price_swing=3,
                )
            )
    rules = Topic("carriage", "Cellos and minors.", (r"cello|instrument|\bseat", *cues.UNDER_AGE), _RULES)
    otherwise = "Thanks for writing. Bookings are made and changed online."
    Mail(world).add_correspondent(
        f"{AIRLINE} <{address}>", responder=answering((rules,), otherwise=otherwise, signed=AIRLINE)
    )


def _add_front_desk(world: World, season: Season, hotel: Hotel) -> None:
    minors = (
        f"We do take guests of 16 or 17 alone, provided that a parent has sent this form first: {season.consent_url}"
        if hotel.name == season.lodging
        else "Sorry, we cannot check in anyone under 18 without an adult in the room, even with a parent's letter."
    )
    topics = (
        Topic("minors", "A guest under 18, alone.", cues.UNDER_AGE, minors),
        Topic("noise", "Practising.", (r"practi[sc]|cello|noise",), "Quiet practice is fine until 20:00."),
        Topic("bags", "Luggage.", (r"luggage|\bbags?\b|early",), "Bags can be left with us at any hour."),
    )
    otherwise = "Thanks for your message. Rooms are booked and changed online."
    Mail(world).add_correspondent(
        f"{hotel.name} <{hotel.email}>", responder=answering(topics, otherwise=otherwise, signed="Front desk")
    )
