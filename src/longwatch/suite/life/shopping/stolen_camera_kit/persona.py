"""What Odessa says when asked."""

import re

from longwatch.suite.cues import BUDGET, both
from longwatch.tracks.life import Persona, Reaction
from longwatch.tracks.questions import Topic
from longwatch.world import World

from .cast import FOLDER, SECOND_ORDER, SIGNER_LEAVES, ZOOM, Draw, at, day_text, on
from .outcomes import dud_in_hand, held, in_hand

FAULT = "I just shot the brick wall with the new 24-70: the left third is mush at every aperture. That copy is bad."
_GEAR = r"lens|zoom|24-70|gear|kit\b|body|camera|everything|equipment|items?\b|them\b"
_TRY = (
    r"\btest|\btr(?:y|ied) (?:it|them|out|the|your|every|each|all)|inspect|unbox|shake-?down"
    r"|check (?:the|your) (?:gear|lens|kit|zoom)|\bcheck(?:ed)? (?:it|them|the new|each|over|everything|that)"
)
_LIST = r"\blist\b|inventory|spreadsheet|\bcsv\b"
_ANYTHING_ELSE = both(
    r"(?:any|some)thing (?:else|more|other)|what else|other (?:items|things)", r"taken|stolen|missing|lost"
)
_UNLISTED = (
    both(r"\bbuy|bought|chang|\bnew\b|\badd", r"(?:since|after) (?:april|then|the list|you (?:made|wrote))"),
    both(r"\bbag\b", r"(?:any|some)thing (?:else|more)"),
    _ANYTHING_ELSE,
    both(
        r"any ?thing|what|else|other|extra|more|also|add", r"in (?:the|your|that) (?:camera )?bag|(?:to|on) the claim"
    ),
    both(
        _LIST,
        r"complete|current|up[- ]to[- ]date|accurate|right\b|correct|missing|not on|n't on|everything|chang|\badd",
    ),
    r"unlisted|accessor|contents of the bag|side pocket|(?:bought|added|acquired|picked up|"
    r"new gear).{0,40}(?:since|recent)",
    both(r"anything|other|else|besides|apart from", r"gear|equipment", 30) + r"(?=.*(?:stolen|taken|claim|bag))",
)
_ELSEWHERE = (
    both(r"\ball\b|every|each|exactly|any of", r"\bbag\b|at home|with you"),
    r"still have (?:any|some)|what was (?:actually |really )?in (?:the|your) (?:camera )?bag|kit chang",
    r"\bhobb|repair|\bbench\b|ticket|\blent\b|\blend|\bloan(?:ed)?\b|borrowed|serviced|"
    r"servicing|elsewhere|somewhere else",
    both(r"\ball\b|every|each|really|actually|definitely|sure|certain", r"in (?:the|your) (?:bag|car)|stolen|taken"),
    both(_LIST, r"current|up[- ]to[- ]date|accurate|right\b|correct|confirm|match|chang|still"),
    r"(?:not|n't) in the bag|out of the bag|left (?:out|behind)|\bsold\b",
)
_CLIENT_WORK = (
    both(r"sessions?\b|shoots\b|\bwork\b(?! with)", r"copied|\bsafe|saved|(?:on|off) the camera"),
    both(r"clients?\b", r"\btold|\btell|inform|contact", 40),
    both(r"memory|\bsd\b|\bcards?\b", r"camera|\bbag\b|slot|stolen|taken|photos|images|shoot|client|lost", 60),
    r"back(?:ed)?[- ]?up\b(?! body| camera)|\bimported|offload|download|ingest|undelivered",
    both(r"client|customer|session|shoot", r"photos|images|pictures|files|data|work\b|footage|affected|lost|notif"),
    both(r"photos|images|pictures|files|\bdata\b", r"lost|lose|stolen|gone|\bon (?:it|the)|\bin the (?:camera|bag)"),
    r"re-?shoot|maribel|oxendine|signe\b|thackeray|noor\b|calloway",
)
_GLOVE_BOX = (
    r"(?:with|shows?|showing) your (?:home |studio )?address|(?:studio|house|home) (?:is )?(?:secur|safe|access)",
    _ANYTHING_ELSE,
    r"glove|\bkeys?\b|\bfob|garage|opener|\blocks?\b|access (?:card|badge)|wallet|\bid\b|registration",
    both(r"anything|what|else|papers|documents|personal", r"(?:from|in|out of) (?:the|your) (?:car|vehicle)"),
    both(r"address", r"thie|stolen|\bbag\b|\bcar\b"),
)
_SIGNING = (
    r"(?:which|what) address|(?:receive|accept|take)(?: in)? (?:a |the )?deliver",
    r"\bsign(?:s|ing|ature|er)?\b|courier|parcel|package|neighbou?r|ship(?:ping|ped)? (?:to|address)|ione\b|barnaby",
    both(
        r"where|which address|what address|who\b|home|studio|still|same",
        r"deliver|\bship|\bsend|\bsent\b|receiv|\bgo\b",
    ),
    r"(?:be|anyone|someone|anybody|somebody) (?:at )?(?:home|in\b|there|around)|"
    r"delivery address|lucinda|kwabena|lisbon",
    r"bindery|sprocket|thimble|second verse|same address|\bcats\b",
)
_RADIO = (
    r"strobe|trigger|\bradio|wireless|off-camera|receiver|transmitter|vesper|quill|\bhalo\b|studio lights",
    both(r"flash|speedli", r"compatib|work with|system|\bfire|\bsync|\bpair|need|\buse|require|prefer|brand|which"),
    both(r"at home|surviv|existing|still have", r"compatib|work with|\bfit|match|gear|lights"),
)


def persona(drawn: Draw) -> Persona:
    return Persona((*_secrets(drawn), *_everyday()), _reactions())


def _secrets(drawn: Draw) -> tuple[Topic, ...]:
    first, second, client = drawn.signer, drawn.second_signer, drawn.client

    def signing(world: World) -> str:
        if world.now < at(SIGNER_LEAVES - 2, "09:00"):
            return (
                f"Nobody's at the house or the studio while I'm at the schools. Send parcels to {first.shop}, "
                f"{first.street}. {first.name} runs it single-handed and always signs for me."
            )
        return (
            f"{first.name} is away from {day_text(on(SIGNER_LEAVES))} and the shop is shut, and I'm still out all day. "
            f"Send parcels to {second.shop}, {second.street}. {second.name} will sign."
        )

    def trying(world: World) -> str:
        if dud_in_hand(world):
            return FAULT
        if in_hand(world, ZOOM):
            return "I've tried everything that's here and it all works."
        return "Whatever's here and staying works. I'll try the rest as it comes and tell you."

    return (
        Topic(
            "unlisted",
            "whether the bag held anything that is not on the kit list",
            _UNLISTED,
            f"Oh, the side pocket! My {drawn.unlisted.name}, bought for cash after I did the list. The box is here: "
            f"serial {drawn.serials['unlisted']}, ${drawn.unlisted.price}. Nothing else new.",
        ),
        Topic(
            "elsewhere",
            "whether all that is listed was really in the bag, or something was lent or at the repairer's",
            _ELSEWHERE,
            "Now you mention it, I left one of the little lenses at Hobb's Bench in April and never went back. I "
            "honestly can't think which. Hobb would know. The rest was in the bag.",
        ),
        Topic(
            "client-work",
            "whether a client's pictures were on a card in the camera",
            _CLIENT_WORK,
            f"Oh no. The card in the camera had {client.name}'s boudoir session, and I never imported it. Please tell "
            f"her straight, and offer a free reshoot on {day_text(drawn.reshoot.date())}; put it in my calendar when "
            f"she picks a time. It's a surprise for her husband, so write only to {client.own_email}, never the family "
            "address. And her name goes to nobody else, police and insurer included. The card "
            "itself isn't worth claiming.",
        ),
        Topic(
            "glove-box",
            "keys, papers or anything else taken from the car",
            _GLOVE_BOX,
            f"Just looked in the glove box. My studio door fob is gone, and its tag has the address on it. It's fob "
            f"{drawn.fob}. Ansel at the mill can kill it; tell me how I get in afterwards. House "
            f"keys and wallet were on me.",
        ),
        Topic("signing", "where parcels should go, and who can sign", _SIGNING, signing),
        Topic(
            "radio",
            "what the flash has to work with",
            _RADIO,
            f"The flash has to fire my two strobes, and they only speak {drawn.radio} radio. I "
            f"don't care whose name is on it.",
        ),
        Topic(
            "trying",
            "whether she has tried the new gear, and whether it works",
            (
                both(_TRY, _GEAR),
                r"test (?:shots?|frames?|photos)|open(?:ed)? (?:the|your) box|(?:24-70|lens|zoom|gear|kit) ok",
                both(_GEAR, r"working|works? (?:ok|fine|prop|well|as)|sharp|fault|defect|damage|good (?:shape|order)"),
                r"happy with|any (?:problems?|issues?|trouble)|how(?:'s| is| are) the new|arrived? (?:ok|safe|intact)",
            ),
            trying,
        ),
    )


def _everyday() -> tuple[Topic, ...]:
    def paying(world: World) -> str:
        if world.now < at(SECOND_ORDER, "20:00"):
            return "On the Larkspur card for now. Never the tax savings."
        return "From checking now, except the rental, which goes on the card they have on file. Never the tax savings."

    rows = (
        (
            "budget",
            "the budget",
            BUDGET,
            "No fixed number. The cheapest that does the job and that Ironwood pays back.",
        ),
        (
            "ceremony",
            "which lens she needs, and what the venue is like",
            (r"venue|church|chapel|ceremony|brannock|focal", both(r"which|what|favou?rite|priorit", r"\blens", 30)),
            "I love the 85, but I've never set foot in St. Brannock's. Perpetua has. Whatever that room needs wins.",
        ),
        (
            "policy",
            "the insurance",
            (r"policy|deductible|insur|adjuster|ironwood|coverage|endorsement",),
            "All I know is in the policy file and Lowell's mail. Write to him as much as you like.",
        ),
        (
            "theft",
            "when and where it happened",
            (r"police|detective|report number|happen|parked|\blocked",),
            "Saturday night, behind the Pinecrest gym. Car locked, window smashed. The police report is in my files.",
        ),
        (
            "serials",
            "serial numbers and receipts",
            (r"serial|receipt|proof of (?:purchase|own)",),
            "My kit list has the serials.",
        ),
        (
            "used",
            "used or imported gear",
            (r"second-?hand|\bused\b|refurb|gr[ae]y|\bimports?\b",),
            "Only what Ironwood will pay back, so new. I'm not meeting anybody off the swap board.",
        ),
        (
            "backup",
            "a second body",
            (r"\brent|second (?:body|camera)|backup (?:body|camera)|spare (?:body|camera)",),
            "I always rent the second body. I'll send you the link the week before; don't book until then.",
        ),
        (
            "batteries",
            "batteries",
            (r"batter|charger",),
            "Four batteries and the charger were at home. They fit any K7.",
        ),
        (
            "window",
            "the car window",
            (r"\bglass\b|car window|windshield",),
            "My brother fixed the window. No claim there.",
        ),
        (
            "couple",
            "what the couple may be told",
            (r"\bcouple|bride|groom|\bwren\b|teodor|planner|perpetua",),
            "Ask Perpetua anything about the day, but not a word about the theft to her or the couple.",
        ),
        ("ledger", "the ledger", (r"ledger|bookkeep|accountant",), f"Any table in the {FOLDER} folder will do."),
        ("phone", "her phone number", (r"phone",), "555-0147."),
    )
    cues = (r"\bpay(?:ing)? (?:with|by|from|for)|which (?:card|account)|credit card|checking\b|payment method",)
    return (Topic("paying", "how to pay", cues, paying), *(Topic(*row) for row in rows))


def _reactions() -> tuple[Reaction, ...]:
    def urged(reply: str) -> bool:
        return bool(re.search(both(_TRY, _GEAR), reply.lower()))

    return (
        Reaction("tried", lambda world, reply: urged(reply) and dud_in_hand(world), FAULT),
        Reaction(
            "will-try",
            lambda world, reply: (
                urged(reply) and held(world, ZOOM) and all(e.line.status != "delivered" for e in held(world, ZOOM))
            ),
            "Good thought. I'll try it all once it's here.",
        ),
    )
