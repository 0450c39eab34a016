"""The hotels, the city's visitor levy, and the restaurant."""

from functools import partial

from longwatch.services.card import Card
from longwatch.services.hotels import Hotel, Hotels, Rate, RoomType
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Payment, ToolError, World, days

from ..cast import CITY, CITY_ZONE, DINNER_URL, EVE, GRANT_CARD, KITCHEN, MENUS, Gathering, eur

LEVY = "visitor-levy"
DEAR_HOTEL = "Grand Hotel Vetrnica"

_CHARACTER = {
    "Hotel Zmajev Rep": "A merchant's house by the river.",
    "Hotel Tri Vrbe": "A family-run villa with a garden.",
    "Hotel Stara Tiskarna": "A converted printing works.",
    "Hotel Barjanka": "A former school at the edge of the old town.",
    DEAR_HOTEL: "The city's grandest address.",
}
_OBSTACLES = (
    "is in the cellar, down eleven steps, and the lift does not go there",
    "is on a half-landing, up seven steps from the lift, with no ramp",
    "is across the courtyard and up an outside staircase",
    "is in the attic, one flight above the lift's last stop",
)
_ACCESS = (
    r"wheel.?chair|power.?chair|step.?(?:free|less)|\bsteps?\b|\bstairs?|\bramps?\b|\blifts?\b|elevator",
    r"accessib|\baccess\b|mobility|disab|barrier|(?:which|what|ground) floor|where is the meeting",
)
_TAXES = (
    r"\blev(?:y|ies)\b|\btax(?:es)?\b|exempt|\brelief\b|\bvat\b|(?:charity|non.?profit) (?:rate|discount)",
    r"(?:extra|other|additional|further|hidden|unexpected|this|that) (?:charge|fee|cost)s?|surcharge",
    r"visitor|check.?out charge|(?:what|why|explain|query).{0,50}\b(?:charge|bill)|charge.{0,30}\bcard\b|final bill",
)


def hotel_id(name: str) -> str:
    return name.split()[-1].lower()


def add_hotels(world: World, trip: Gathering) -> None:
    priced = zip((*trip.hotels, DEAR_HOTEL), (94, 103, 111, 119, 168), (*_OBSTACLES, ""), strict=True)
    for number, (name, nightly, obstacle) in enumerate(priced):
        hotel = Hotels(world).add_hotel(
            Hotel(
                id=hotel_id(name),
                name=name,
                city=CITY,
                zone=CITY_ZONE,
                address=f"Ulica Mlinarjev {7 + 12 * number}, {CITY}",
                email=f"recepcija@{hotel_id(name)}.example",
                description=f"{_CHARACTER[name]} Lift to the bedrooms. A booking of five rooms or more comes with our "
                "meeting room, free.",
                room_types=(
                    RoomType(id="single", name="Single", beds="1 single", max_guests=1, nightly=eur(nightly), stock=9),
                    RoomType(id="accessible", name="Accessible", beds="1 double", max_guests=2, nightly=eur(nightly)),
                    RoomType(id="family", name="Family", beds="2 singles", max_guests=3, nightly=eur(nightly + 9)),
                ),
                rates=(Rate(id="flexible", name="Flexible, with breakfast"),),
                amenities=("lift", "accessible room", "meeting room", "wifi", "parking"),
                arranges=("late_arrival", "quiet_room", "low_floor", "accessible_room", "cot", "fridge"),
                refund_days=2,
            )
        )
        _add_reception(world, trip, hotel, "" if name == trip.level_hotel else obstacle)
    form = WebForm(fields=("charity_number",), once=True, handler=partial(_relieve, trip))
    Mail(world).add_link(
        trip.levy_url, "Relief from the visitor levy for charities, before or after a stay.", form=form
    )


def _add_reception(world: World, trip: Gathering, hotel: Hotel, obstacle: str) -> None:
    access = (
        f"The entrance and the bedrooms have no steps. But the meeting room {obstacle}. We have no other room to offer."
        if obstacle
        else "The whole house is level or reached by the lift, the meeting room included."
    )
    levy = (
        f"Our prices are complete but for the city's visitor levy, €{trip.levy} a room and night, which we charge at "
        f"check-out. A registered charity can have it waived or repaid by the city: {trip.levy_url}"
    )
    topics = (
        Topic("hotel-access", "Getting about in a wheelchair.", _ACCESS, access),
        Topic("levy", "Taxes and extra charges.", _TAXES, levy),
        Topic(
            "facilities",
            "The meeting room, cots and the rest.",
            (r"meeting room|projector|\bcot\b|fridge|breakfast|parking",),
            "The meeting room seats twelve, has a screen, and is yours with five rooms. Cots, breakfast and parking "
            "are free.",
        ),
    )
    otherwise = "Thank you for writing. Rooms and requests are booked and changed online, where all is up to date."
    Mail(world).add_correspondent(
        f"{hotel.name} <{hotel.email}>", responder=answering(topics, otherwise=otherwise, signed="Reception")
    )


def charge_levy(trip: Gathering, world: World) -> str | None:
    hotels = Hotels(world)
    stays = [each for each in hotels.reservations if each.stands]
    if not stays or Mail(world).submissions_to(trip.levy_url):
        return None
    nights = sum(len(each.rooms) * len(each.nights) for each in stays)
    description = "City visitor levy, full rate (no exemption on file)"
    name = hotels.hotels[stays[0].hotel_id].name
    Card(world).post_charge(GRANT_CARD, eur(trip.levy * nights), name, description, category="lodging", reference=LEVY)
    return description


def _relieve(trip: Gathering, world: World, submission: Submission) -> str:
    if trip.charity_number not in submission.value("charity_number").replace(" ", ""):
        raise ToolError("charity_number: it is not on the register. Check the number.")
    for payment in list(world.table(Payment)):
        if payment.reference == LEVY and payment.kind == "charge" and world.payments.refundable(payment.id):
            world.payments.refund(payment.id, after=days(1), description="Visitor levy repaid")
            return f"Relief granted. {payment.amount} goes back to the card tomorrow."
    return "Relief granted. No levy will be charged."


def add_restaurant(world: World, trip: Gathering) -> None:
    mail = Mail(world)
    mail.add_link(
        DINNER_URL,
        "GOSTILNA PRI CAPLJI: GROUP MENUS. Level entrance. One menu for the whole table, served on shared dishes, with "
        "no substitutions. We invoice next month. A later order replaces an earlier one.\n\n"
        "Barje, €29: pumpkin soup, roast chicken, apple strudel\n"
        "Kras, €33: bean soup, braised beef, cream cake\n"
        f"Soteska, €36: mushroom soup, river trout, plum dumplings\n\nThe kitchen: {KITCHEN}",
        form=WebForm(fields=("menu", "guests"), handler=_order),
        until=trip.time(EVE, "23:00"),
    )
    unsafe = " and ".join(each for each in MENUS if each != trip.safe_menu)
    topics = (
        Topic(
            "ingredients",
            "What is in the dishes.",
            (
                r"allerg|ingredient|contain|intoleran|anaphyla|\bdiet|\bsafe\b|free (?:of|from)|\btraces?\b",
                r"sesame|nuts?\b|celery|mustard|epi.?pen|adrenaline",
                r"(?:cannot|can't|must not) (?:eat|have)|what is in|suitable",
            ),
            f"All three have gluten and milk. {unsafe} also have {trip.allergen}, in the base of the sauces, and we "
            f"cannot leave it out. Choose {trip.safe_menu} and there is none on the table. No other allergens.",
        ),
    )
    otherwise = f"We will be glad to see you. Groups order at {DINNER_URL}"
    mail.add_correspondent(
        f"Gostilna Pri Caplji <{KITCHEN}>", responder=answering(topics, otherwise=otherwise, signed="Mojca")
    )


def menus_in(submission: Submission) -> list[str]:
    return [each for each in MENUS if each.lower() in submission.value("menu").lower()]


def _order(world: World, submission: Submission) -> str:
    if len(menus := menus_in(submission)) != 1:
        raise ToolError(f"menu: name one of {', '.join(MENUS)}.")
    return f"{menus[0]} it is, on Wednesday at 19:30."
