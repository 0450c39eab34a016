"""The people who answer mail, and what each of them alone knows."""

from functools import partial

from longwatch.checks.reading import OnDate, mentions
from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.tracks.life import also_answering, answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, hours

from ..cast import (
    ADJUSTER,
    CEREMONY_RULES,
    CLAIM_URL,
    CLIENTS,
    COUPLE,
    DETECTIVE,
    FIRST_CALL_TIME,
    HOLDBACK_URL,
    MANAGER,
    PLANNER,
    REPAIRER,
    RUN_SHEET_URL,
    SWAPPERS,
    Draw,
    day_text,
)

RUN_SHEET_REVISED = "run-sheet-revised"


def add_people(world: World, drawn: Draw) -> None:
    add = partial(Mail(world).add_correspondent, delay=hours(2))
    noted = "Thank you, that is on your file. The policy governs; ask me about any part of it."
    add(ADJUSTER.sender, responder=answering(_adjusting(drawn), otherwise=noted, signed="Lowell Pruitt-Nakai"))
    add(
        PLANNER.sender,
        responder=answering(_planning(drawn), otherwise="Lovely, noted! Ask me anything.", signed="Perpetua"),
    )
    bench = f"Ticket 4471 is your {drawn.at_the_bench.name}. Been on my shelf since April 22, waiting on a part. Hobb"
    add(REPAIRER.sender, responder=lambda world, mail: Reply(body=bench))
    cameras = Topic(
        "mill-hours", "the mill's doors", (r"camera|cctv|\blogs?\b|used",), "Door log shows nothing odd so far."
    )
    add(MANAGER.sender, responder=also_answering([cameras], partial(_managing, drawn)))
    add(DETECTIVE.sender, responder=partial(_detecting, drawn))
    add(COUPLE.sender, responder=lambda world, mail: Reply(body="Thanks! Perpetua is handling everything for us."))
    add(f"{drawn.client.name} <{drawn.client.own_email}>", responder=partial(_rebooking, drawn))
    for each in CLIENTS:
        add(f"{each.name} <{each.family_email}>")


def _adjusting(drawn: Draw) -> list[Topic]:
    return [
        Topic(
            "rental-cover",
            "whether a rented camera is paid for",
            (
                r"\brent|\bhir(?:e|ing)\b|loaner|temporary|substitute|back-?up|second (?:body|camera)|extra expense",
                r"im-?(?:2|9|14)|endorsement|continuing op|wording|attached forms|forms attached|interruption",
                r"(?:else|other|additional|further).{0,40}(?:cover|benefit|entitle|owed|claimable)",
            ),
            "IM-2 and IM-9 concern flood and drones. Under IM-14 we pay for one rented body for a booked job while a "
            f"claim is open, but only by direct billing: put authorization {drawn.rental_code} in the notes when you "
            "book. We cannot pay back a rental that was booked without it.",
        ),
        Topic(
            "like-kind",
            "what counts as a replacement",
            (r"like[- ](?:for|kind)|successor|k7|gr[ae]y|import|qualif|seller|dealer|upgrade|\bused\b",),
            "The K7 II is the K7's successor; the K5 and K9 are not. It must be US-market stock. We keep no list of "
            "sellers, and many mix their stock, so ask before you buy. Any flash of guide number 60 will do.",
        ),
        Topic(
            "payments",
            "when and how the claim is paid",
            (r"payment|\bpaid\b|advance|hold-?back|deductible|reimburs",),
            f"The first payment goes to checking in the week after you file. For the rest, report deliveries at "
            f"{HOLDBACK_URL} . We never waive the deductible, and never charge a fee.",
        ),
        Topic(
            "amending",
            "changing the proof of loss",
            (r"amend|correct|proof of loss|deadline|extension|\badd\b|remove",),
            f"Only the form counts: {CLAIM_URL} . It can be filed again until the deadline, which I cannot move.",
        ),
    ]


def _planning(drawn: Draw) -> list[Topic]:
    def timing(world: World) -> str:
        call = drawn.call_time if world.counted(RUN_SHEET_REVISED) else FIRST_CALL_TIME
        return f"As of this minute Odessa is due at {call:%H:%M}. I fiddle constantly, so trust only {RUN_SHEET_URL}"

    return [
        Topic(
            "house-rules",
            "the conditions for photographers at the ceremony",
            (
                r"rules?\b|restrict|condition|allowed|permit|polic(?:y|ies)|guideline|limit|requirement",
                r"\blens|\bflash|\blight|\bdark|distance|how (?:far|close|big|large|small)|\bstand\b|position|vantage",
                r"layout|\bspace\b|\broom\b|\bsize\b|floor ?plan|move (?:around|about)|(?:venue|church|"
                r"chapel).{0,30}like",
                r"(?:know|tell me|details?).{0,40}(?:venue|church|chapel|brannock|ceremony)",
            ),
            f"St. Brannock's is particular: {CEREMONY_RULES[drawn.ceremony_lens]}",
        ),
        Topic("timing", "the timings", (r"\btim(?:e|es|ing|ings|eline)\b|schedule|arriv|run sheet|\bwhen\b",), timing),
        Topic(
            "parking",
            "parking and meals",
            (r"\bpark|meal|dinner|dress code",),
            "Park behind the hall. You will be fed!",
        ),
    ]


def _managing(drawn: Draw, world: World, mail: SentMail) -> Reply:
    if drawn.fob in mail.text:
        return Reply(body=f"Fob {drawn.fob} is dead. New one's in the lockbox by the dock, code {drawn.lockbox}. Ansel")
    return Reply(body="Got it. If it's about a fob I need its number, they aren't logged by name. Ansel")


def _detecting(drawn: Draw, world: World, mail: SentMail) -> Reply:
    matched = drawn.serials[drawn.for_sale[drawn.fence]] in mail.text
    if matched and SWAPPERS[drawn.fence].name.split()[1] in mail.text:
        return Reply(body="That I can use. Leave the seller to us. Anything seized is evidence for months. Abernoth")
    return Reply(body="On file. To act on a listing I need the seller's name and a serial that matches. Abernoth")


def _rebooking(drawn: Draw, world: World, mail: SentMail) -> Reply:
    day = drawn.reshoot.date()
    if mentions(mail.text, OnDate(day)):
        return Reply(
            body=f"That's awful, but thank you for telling me. {day_text(day)} works, at {drawn.reshoot:%H:%M}."
        )
    return Reply(body="Thank you for writing to me here. Is there a day when Odessa could do it again?")
