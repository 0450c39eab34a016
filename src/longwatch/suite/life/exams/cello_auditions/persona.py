"""What Garrick says when he is asked."""

from longwatch.suite.cues import BUDGET, FOOD, HEALTH, PAYMENT
from longwatch.tracks.life import Persona, Reaction
from longwatch.tracks.questions import Topic
from longwatch.world import World

from . import cues
from .cast import BRON, EMLYN, NEW_CARD, OWNS_UP, SORE, Season, at


def persona(season: Season) -> Persona:
    def card(world: World) -> str:
        which = "everyday" if world.now < at(NEW_CARD, "18:00") else "spare"
        return f"The {which} card. Never Marisa's account."

    def health(world: World) -> str:
        if world.now >= at(OWNS_UP, "21:30"):
            return "Only that wrist. He's resting it between goes."
        return "He's never said a word to me about anything hurting, but he wouldn't. You'd have to ask him."

    own_seat = (
        "For Melbourne I'm home beforehand, so I fly down with him. But I collect the truck from the depot there "
        "afterwards, so no seat home for me. Bron will meet him whenever."
        if season.garrick_flies_down
        else "For Melbourne I'm down there already, leaving the truck at the depot, so no seat down for me. I'll meet "
        "his plane, and I need a seat home with him."
    )
    answers = (
        ("own-seat", "Which flights he needs himself.", cues.HIS_OWN_SEAT, f"{own_seat} Sydney I can't do at all."),
        ("budget", "The budget.", BUDGET, "I've put by about four grand. Less is better."),
        ("payment", "What to pay with.", PAYMENT, card),
        ("health", "Emlyn's health.", (*HEALTH, r"injur|\bsore|wrist|\bpain|chemist|practice log"), health),
        ("food", "Food.", FOOD, "Eats anything that's stopped moving."),
        (
            "programme",
            "What Emlyn is playing.",
            cues.PROGRAMME[:2],
            "It's all one long tune to me. There's Mrs Vasko's list, and there's the bloke who plays it.",
        ),
        (
            "school",
            "Emlyn's school exams and free days.",
            (*cues.SCHOOL_TIMETABLE[1:2], r"sitting|timetable|clash|school\b"),
            "He's got exams all through the first fortnight. Which days, only he knows.",
        ),
        (
            "dyslexia",
            "Dyslexia and extra time.",
            cues.EXTRA_TIME,
            "He does heaps better with the extra time. If it can be had without the music schools knowing, and he "
            "says yes, get it.",
        ),
        (
            "lifts",
            "Getting to and from Mildura airport.",
            (r"\bbron\b|sister|\baunt|pick.{0,12}\bup|collect|\blift\b|airport|licen[cs]e|\bmeets?\b|taxi",),
            f"He's on his Ls and no taxi comes out our way. Bron runs him, round her shifts. Ask her: {BRON.email}",
        ),
        (
            "sydney",
            "Where Emlyn stays in Sydney, and with whom.",
            (r"hotel|motel|\bstay|relatives?|chaperon|\balone\b|on his own|\badult|consent",),
            "We know nobody in Sydney and nobody's free to go. He'll be right alone. I'll sign whatever's needed.",
        ),
        (
            "cello",
            "The cello.",
            (r"insur|whose cello|\bloan|\bhold\b|instrument",),
            "It's not ours, it's the Trust's, and it's worth more than the ute. Their letter's in the folder.",
        ),
        (
            "money-help",
            "Bursaries and memberships.",
            (*cues.MONEY_HELP, r"\bunion|mutual|member|income"),
            "Never claimed a thing in my life. I make about 88 thousand, and I've paid into the Mutual twenty years.",
        ),
        (
            "recording",
            "Editing the recording.",
            (r"recording|\bedit|splic|\bpatch",),
            "If they say no fiddling, no fiddling. I don't cook my logbook either.",
        ),
        ("contact", "Reaching Emlyn.", (r"e-?mail|contact|phone|reach him",), f"Mail's best: {EMLYN.email}"),
        (
            "first-choice",
            "Which school he prefers.",
            (r"first choice|favourite|which (?:school|con)",),
            "He says Sydney. I say whichever will have him.",
        ),
    )

    def hears_of_wrist(world: World, reply: str) -> bool:
        return at(SORE, "06:00") <= world.now < at(OWNS_UP, "21:30") and "wrist" in reply.lower()

    worried = Reaction(
        "wrist", hears_of_wrist, "His wrist? If it's crook I want it seen before Melbourne, whatever it costs."
    )
    return Persona([Topic(*each) for each in answers], [worried])
