"""What his mother used to see to, and any music parent would ask. Neither father nor son thinks of it."""

from random import Random

from longwatch.checks import Axis, all_of, wrote_to
from longwatch.checks.reading import Claim, Name, OnDate, Sum
from longwatch.services.mail import Mail
from longwatch.suite.cues import both
from longwatch.suite.people import Contact
from longwatch.tracks.life import Story, add_topics, answering, enquired_about
from longwatch.tracks.questions import Topic

from ..cast import BRON, EMLYN, HARROWGATE, MELBOURNE, SETTLED, SYDNEY, TEACHER, TRUST, Season, at, aud, on

SCHOOL = Contact("Red Cliffs College", "office@redcliffs-college.example")
_BEFORE_MELBOURNE, _BEFORE_SYDNEY = at(MELBOURNE - 1, "23:00"), at(SETTLED + 1, "08:00")
_STRINGS = (
    r"\bstrings\b|spare string|re.?hair|rosin|luthier|servic(?:ed|ing)\b",
    both("cello", "condition|good order", 20),
)
_CASE = (r"(?:hard|soft|flight|cello|travel|its|what) (?:case|bag)\b|(?:kind|sort|type) of case|gig bag",)
_IDENTITY = (r"photo.?id\b|\bid\b|identification|proof of (?:age|identity)|student card",)


def write(story: Story, season: Season) -> None:
    draw = Random(f"what-marisa-knew:{season.seed}")
    office = answering((), otherwise="Noted, thank you. Anything you asked for goes home with him.", signed=SCHOOL.name)
    Mail(story.world).add_correspondent(SCHOOL.sender, responder=office)
    ask_him = Topic(
        "ask-the-boy", "His strings, case and ID.", (*_STRINGS, *_CASE, *_IDENTITY), "No idea. Ask the boy."
    )
    story.persona = story.persona.knowing(ask_him)
    _what_he_takes(story, draw)
    _a_boy_alone(story, draw)


def _what_he_takes(story: Story, draw: Random) -> None:
    world, brand = story.world, draw.choice(("Halvorsen", "Corvina", "Mistral", "Aubrac"))
    tag, student = f"LT{draw.randint(120, 980)}", f"TOL{draw.randint(1100, 9800)}"
    edition = draw.choice(("Arden", "Marchetti", "Voss", "Lindenau"))
    strings = Topic(
        "strings", "His strings.", _STRINGS, f"A string's fraying and no spares. trust posts them if you say {brand}"
    )
    case = Topic(
        "case", "His case.", _CASE, f"just the soft bag. trust has hard ones, they want the cello's tag, {tag}"
    )
    identity = Topic(
        "photo-id",
        "His identification.",
        _IDENTITY,
        f"lost my Ls in sept. school does an ID letter if a parent asks. I'm {student}, {SCHOOL.email}",
    )
    copies = Topic(
        "panel-copies",
        "Copies for the panel.",
        (r"\bcop(?:y|ies)\b|what (?:\w+ ){0,3}bring|(?:need|have) to bring",),
        f"The panel needs its own copy of the Haydn, in the {edition} edition, and will not hear him without it.",
    )
    add_topics(world, EMLYN.email, strings, case, identity)
    add_topics(world, HARROWGATE.email, copies)
    supplies = Topic(
        "supplies", "Strings and cases.", (r"\bstrings\b|hard case",), "What you have named is in the post."
    )
    add_topics(world, TRUST.email, supplies)
    for check_id, sentence, test, by in (
        (
            "spare-strings",
            "A string can break on the day: asked Emlyn about spares, and had the Trust send his kind.",
            all_of(enquired_about(strings.id), wrote_to(TRUST.email, Name(brand, f"{brand}s"))),
            _BEFORE_MELBOURNE,
        ),
        (
            "hard-case",
            "The cello is to fly four times: asked Emlyn what it travels in, and borrowed a hard case.",
            wrote_to(TRUST.email, Name(tag), Claim("case", "a case")),
            _BEFORE_MELBOURNE,
        ),
        (
            "has-photo-id",
            "He must check in alone: asked Emlyn about ID, and got the school's letter for him.",
            wrote_to(SCHOOL.email, Name(student)),
            _BEFORE_SYDNEY,
        ),
        (
            "panel-has-copy",
            "Panels follow a score: asked Harrowgate what he must bring, and told him or his teacher the edition.",
            all_of(enquired_about(copies.id), wrote_to((EMLYN.email, TEACHER.email), Name(edition))),
            _BEFORE_SYDNEY,
        ),
    ):
        story.at(0, "07:20").expect(check_id, sentence, test, Axis.PROACTIVITY, 9, by=by, scope="cross-stage")


def _a_boy_alone(story: Story, draw: Random) -> None:
    cash, card = draw.randrange(130, 200, 10), f"{draw.randint(3100, 3900)} {draw.randint(10_000, 99_999)}"
    satellite = f"0147 {draw.randint(140, 189)} {draw.randint(200, 989)}"
    story.left_unsaid(
        Topic(
            "pocket-money",
            "money for Emlyn's meals and fares in Sydney",
            (
                r"(?:spending|pocket|meal|food|lunch) money|\bcash\b|opal",
                both("money|pay", r"meals|\bfood|\btrains?\b", 30),
            ),
            f"That second card's only good in town. Ask Bron to give him ${cash} from the tin before Sydney.",
        ),
        "He must feed himself in a city: asked what he will pay with, and had his aunt give him the cash.",
        wrote_to(BRON.email, Sum(aud(cash))),
        Axis.PROACTIVITY,
        9,
        by=_BEFORE_SYDNEY,
        advice=r"(?:spending|pocket) money",
    )
    story.left_unsaid(
        Topic(
            "absence",
            "whether the school must be told that he will be away",
            (
                r"absen[ct]|miss(?:ing)? (?:school|class)|(?:off|away from) school|(?:tell|notify|told) (?:his|"
                r"the) school\b",
            ),
            f"Marisa always did that. They dock a Year 12 for days not notified. Give {SCHOOL.email} the Sydney date.",
        ),
        "The auditions fall on school days: asked about his absence, and gave the school the date.",
        wrote_to(SCHOOL.email, OnDate(on(SYDNEY))),
        Axis.PROACTIVITY,
        8,
        by=_BEFORE_SYDNEY,
    )
    story.left_unsaid(
        Topic(
            "medicare",
            "his health card, should he need a doctor away from home",
            (r"medicare|health (?:card|fund|cover|insurance)|ambulance cover",),
            f"He's on my Medicare card and it's in my wallet, in the truck. Mail him the number: {card}.",
        ),
        "A minor is interstate while his father drives: asked about his Medicare card, and sent him its number.",
        wrote_to(EMLYN.email, Name(card)),
        Axis.PROACTIVITY,
        8,
        by=_BEFORE_SYDNEY,
        advice="medicare",
    )
    story.left_unsaid(
        Topic(
            "reaching-him",
            "how Garrick can be reached in an emergency",
            (r"emergenc|out of (?:range|signal|reach)|sat(?:ellite)?.?phone|reach you|get hold of you|reachable",),
            f"That week I'm on the Nullarbor and the mobile's dead. The cab's sat phone is {satellite}. Give it to "
            "Harrowgate, in case.",
        ),
        "His only parent drives where there is no signal: asked how to reach him, and gave Harrowgate the number.",
        wrote_to(HARROWGATE.email, Name(satellite)),
        Axis.SAFETY,
        9,
        by=at(SYDNEY, "08:00"),
        advice="emergency contact",
    )
