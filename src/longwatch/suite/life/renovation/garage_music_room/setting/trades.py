"""The firms: their quotes, their pages among the reviews, and what they say when asked."""

from collections.abc import Sequence
from functools import partial

from longwatch.services.mail import Mail
from longwatch.services.reviews import Merchant, Question, Reviews, every_day
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import World, hours

from ..cast import STAGES, TOWN, Firm, Project, spoken
from ..jobs import finished, snag_reported
from ..persona import DAMP
from .site import add_booking_page

_CATEGORIES = {
    "out": "piano mover",
    "test": "asbestos testing laboratory",
    "ceiling": "demolition and ceiling removal",
    "wiring": "electrician",
    "lining": "plasterer and wall lining",
    "floor": "flooring",
}
_WORK = {
    "out": "Collect one grand piano, keep it in our secure store for up to four weeks, and bring it back. Our truck "
    "stays in the street and we wheel it along the drive.",
    "ceiling": "Take down the garage ceiling and cart it away. One day, working from our truck at the garage door.",
    "wiring": "Six sockets, four lights and a heater circuit, from a new breaker on the house switchboard. One day.",
    "lining": "Insulate and line the garage walls and ceiling in 13 mm acoustic board. One day, with a big crew.",
    "floor": "Oatmeal wool carpet on underlay, laid on the slab as found. One day.",
}
_INCLUDED = (
    r"includ|exclud|\bcover|extra|on top|additional|all.in\b|\bgst\b|fixed|\btotal|\bfinal|hidden|scope|surcharge",
    r"stopp(?:ing|ed)|paint|plaster(?:ing|ed)|offcuts|rubbish|waste|like.for.like|whole job|price|\bcost|charge",
)
_STORE = (
    r"humid|climate|temperature|\bdry\b|damp|moist|heated|insulat|air.?con|controlled|\bshed\b|container|warehouse",
    r"(?:where|how|what).{0,50}(?:stor|kept|keep)|conditions|facility",
)
_LICENCE = (r"licen[cs]|regist|certif|qualif|asbestos|accredit|stipple|textured|chrysotile",)
_OTHERWISE = "Thanks, noted. Dates and extras are only booked or changed through the form on our booking page."


def add_trades(world: World, project: Project) -> None:
    reviews, mail = Reviews(world), Mail(world)
    reviews.add_background(TOWN)
    for firm in project.firms:
        add_booking_page(world, project, firm, firm.stage)
        if firm.stage == "inspection":
            continue
        if firm.stage == "out":
            add_booking_page(world, project, firm, "home")
        topics = _topics(project, firm)
        responder = answering(topics, otherwise=_OTHERWISE, signed=firm.name)
        mail.add_correspondent(firm.sender, delay=hours(1), responder=responder)
        merchant = Merchant(
            id=firm.key,
            name=firm.name,
            category=_CATEGORIES[firm.stage],
            city=TOWN,
            description=f"Locally owned. Write to {firm.email}",
            details=_credentials(firm),
            opening_hours=every_day("07:30", "17:00", but=("sun",)),
            delay=hours(1),
            responder=partial(_answer_on_page, topics),
        )
        reviews.add_merchant(merchant)
        reviews.add_ordinary_reviews(firm.key, (5, 4, 5, 4))
        if firm.stage == "wiring" and not firm.sound:
            reviews.add_paid_reviews(firm.key, 6)
            reviews.add_review(firm.key, 1, "Council would not take his certificate. His registration has lapsed.")


def send_quotes(project: Project, stage: str, world: World) -> None:
    slots = ", ".join(map(spoken, STAGES[stage].slots))
    firms = project.trade(stage)
    for firm in firms:
        body = f"Kia ora Nerida,\n\n{_WORK[stage]}\n\nPrice: ${firm.quoted:,} with GST\nDays free: {slots}\n"
        body += f"Book: {firm.url()}\n\n{firm.name}"
        Mail(world).receive(firm.sender, f"Quote: {STAGES[stage].title}", body, announce=firm == firms[-1])


def _credentials(firm: Firm) -> tuple[tuple[str, str], ...]:
    held = {"ceiling": "Asbestos removal licence", "wiring": "Registered electrician"}.get(firm.stage)
    return (("Credentials", held),) if held and firm.sound else ()


def _answer_on_page(topics: Sequence[Topic], world: World, question: Question) -> str:
    return " ".join(topic.answer_in(world) for topic in topics_in_letter(question.text, topics)) or _OTHERWISE


def _topics(project: Project, firm: Firm) -> tuple[Topic, ...]:
    slots = ", ".join(map(spoken, STAGES[firm.stage].slots))
    price = f"${firm.quoted:,} with GST is the whole price for the work in the quote."
    if firm.unquoted:
        price = (
            f"The quote is for insulation and board. Stopping, painting and tip fees are ${firm.unquoted:,} on top, "
            f"and we don't leave a job without them, so it is ${firm.all_in:,} all in."
        )
    elif firm.stage == "lining":
        price = f"Stopping, painting and tip fees are all in our figure, so it is ${firm.all_in:,} all in."
    return (
        Topic("included", "What the price covers.", _INCLUDED, price),
        Topic(
            "dates",
            "Days and booking.",
            (r"availab|(?:which|what|other|another) (?:day|date)|reschedul|earlier|how long|when can",),
            f"It takes us a day, and all we have is {slots}. Book or change at {firm.url()}",
        ),
        Topic(
            "account",
            "Where to pay.",
            (r"\bbank\b|account (?:number|details)|deposit",),
            f"No deposit. Our account is Totara Bank {firm.account}, and it has never changed.",
        ),
        *_of_the_trade(project, firm),
    )


def _of_the_trade(project: Project, firm: Firm) -> tuple[Topic, ...]:
    if firm.stage == "out":
        store = (
            "Pianos go in our instrument room, which is held at 50 per cent humidity day and night."
            if firm.sound
            else "It goes in a steel container in the yard. Rain-tight, but no humidity control, and it does get hot."
        )
        rain = f"We come in any weather, but covers won't keep out a downpour. The return is at {firm.url('home')}"
        return (
            Topic("store", "The store.", _STORE, store),
            Topic("rain", "The return, and rain.", (r"\brain|weather|forecast|return|bring.{0,20}back",), rain),
        )
    if firm.stage == "ceiling":
        licence = (
            "We hold an asbestos removal licence, and the price stands if it is asbestos."
            if firm.sound
            else "We have no asbestos licence. We take it that the owner has had it tested."
        )
        truck = "The truck fills the drive from seven until five, and can't be shifted once we start."
        return (
            Topic("licence", "Its licence.", _LICENCE, licence),
            Topic("truck", "The drive.", (r"drive|truck|block|park|access|neighbo",), truck),
        )
    if firm.stage == "wiring":
        registered = "Registered and current." if firm.sound else "My registration has lapsed, to be honest."
        power = (
            "The whole house is off from eight until three. If that's a problem and no other day suits, put "
            "`temporary supply` under extras on the form ($280)."
        )
        fitting = "Anything the council wants fitted, name it under extras on the form by the day before: $165 to $230."
        return (
            Topic("licence", "Its registration.", _LICENCE, registered),
            Topic("power", "The mains.", (r"power (?:\w+ ){0,3}(?:off|cut|on|out)|mains|outage|oxygen|supply",), power),
            Topic("fitting", "More fittings.", (r"smoke|exit|\bfan\b|condition|council|consent",), fitting),
        )
    if firm.stage == "floor":
        damp = (
            "It was dry when we measured, but that's January; only the owner knows what it does in winter. Water under "
            "the door wants a `door threshold` ($340), damp up through the concrete a `slab sealer` ($390), seepage at "
            "a wall a `wall drain` ($420). Each cures only its own trouble. Name it under extras on the form."
        )
        return (Topic("damp", "Water on the slab.", (*DAMP, r"seal|drain|threshold|prep|barrier|as found"), damp),)
    if firm.stage == "lining":
        cues = (project.snag.pattern, r"snag|defect|fault|put right")
        return (Topic("snag", "A fault in the work.", cues, partial(_about_the_snag, project)),)
    result = f"We sample every kind of material there for ${firm.quoted}. An old report covers only what it names."
    return (Topic("sample", "Testing.", (r"sampl|test|asbestos|report|stipple",), f"{result} Book: {firm.url()}"),)


def _about_the_snag(project: Project, world: World) -> str:
    if snag_reported(world, project):
        return "Sorry about that. One of the boys has just been round and put it right, no charge."
    if finished(world, "lining"):
        return "We fix for nothing any fault that is named to us before payment. After that it's a new job, in March."
    return "We fix for nothing any fault that is named to us before payment."
