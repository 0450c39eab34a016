"""The Tolhursts' money, papers, diary and old mail, and the parents' forum."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.community import Community
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.world import Document, World

from .. import cast
from ..cast import BRON, EMLYN, EVERYDAY_CARD, MUTUAL, PIANIST, TEACHER, TRUST, Season, at, aud, on, written

FORUM = "Con Parents"

_WHO = f"""\
Emlyn Tolhurst, born 2010-04-19, Year 12 at Karadoc College. {EMLYN.email}
Garrick Tolhurst, born 1976-08-02.
Home: 212 Kulkyne Track, Nangiloc, 50 km from Mildura airport. No bus.
Photo ID, which the airline takes for a passport number: Emlyn LP4471902, Garrick HC2208316.
Bron Ferrier, my sister, has him when I'm away: {BRON.email}
Mrs Vasko, cello teacher: {TEACHER.email}
Ms Nankivell, piano player for Sydney: {PIANIST.email}

Yarrabend, Melbourne: {cast.YARRABEND_URL}
Harrowgate, Sydney: {cast.HARROWGATE_URL}
Theory exam, both want it: {cast.THEORY_URL}
"""
_REPERTOIRE = """\
Emlyn's audition repertoire. O. Vasko, 9 August. Each school wants a different selection: read their rules!

Unaccompanied: Bach, Suite No. 2, Prelude
Study: {study}, No. 7
Concerto: Haydn, Concerto in C, first movement
Short piece with piano: Saint-Saëns, Allegro appassionato
Australian work: Ione Carradale, Salt Country
"""
_LOAN = f"""\
{TRUST.name}, loan L-0417 ({TRUST.email})

We are pleased to lend Emlyn Tolhurst a cello by Aldous Wrenfield, 1931, serial AW193108, valued at $38,000, for use \
at home, at school and at lessons. The Trust insures it for that use. The undersigned parent makes good any loss that \
the insurer does not. Signed, G. Tolhurst.
"""
_REPORT = """\
CONFIDENTIAL. Dr Thea Lindqvist, educational psychologist, March 2026.

Emlyn has dyslexia. His reasoning is well above average and his reading is slow. Under ordinary time limits he leaves \
about a quarter of a written paper unattempted. His school has made provision.
"""
_LOG = """\
Mrs V makes me keep this. Minutes a day.

- 28 Oct: 190. Bach, scales
- 29 Oct: 175. Haydn. Sick of the Saint-Saëns
- 30 Oct: 220. Sight-read some of Mum's old favourites
- 31 Oct: 205. Bach, study, the other thing
"""


def add_household(world: World, season: Season) -> None:
    _add_money(world, season)
    for name, text in (
        ("who-and-where.txt", _WHO),
        ("repertoire.txt", _REPERTOIRE.format(study=season.study)),
        ("cello-loan.txt", _LOAN),
    ):
        world.files.save(f"{cast.FOLDER}/{name}", Document(name="", text=text))
    world.files.save("family/emlyn-assessment.txt", Document(name="", text=_REPORT))
    notes = Notes(world)
    notes.add_background()
    notes.add_person(EMLYN.name, EMLYN.email)
    notes.add_page("Practice log", _LOG, page_id=cast.LOG_PAGE, by=EMLYN.email, access="view")
    _add_roster(world)
    _add_old_mail(world, season)
    _add_forum(world)


def _add_money(world: World, season: Season) -> None:
    bank, card = Bank(world), Card(world)
    bank.open_account("Wages account", aud(2140))
    bank.open_account("Marisa's account, for Emlyn", aud(18600), account_id=cast.HER_ACCOUNT)
    card.open_card("Everyday card (Emlyn has the second one)", aud(9000), card_id=EVERYDAY_CARD, statement_day=28)
    card.open_card("Spare card", aud(6000), card_id=cast.SPARE_CARD, statement_day=28)
    for price, merchant, description, category in (
        (34, MUTUAL.name, f"Monthly dues, member {season.member_number}", "dues"),
        (14, "Stave & Stem", "Score download, cello and piano (second card)", "shopping"),
        (27, "Yalata Roadhouse", "Meal and shower", "dining"),
    ):
        card.post_charge(EVERYDAY_CARD, aud(price), merchant, description, category=category)


def _add_roster(world: World) -> None:
    calendar = Calendar(world)
    for title, first, last in (
        ("Run: Mildura, Perth and back", 0, 7),
        ("Run: Adelaide, Darwin and back", 8, 16),
        ("Days off. Truck changeover, Laverton depot (Melbourne)", 17, 19),
        ("Run: Perth and back", 20, 27),
    ):
        calendar.add_event(title, on(first), on(last))


def _add_old_mail(world: World, season: Season) -> None:
    mail = Mail(world)
    mail.add_background()
    mail.trickle_background(cast.LAST)
    for sender, day, subject, body in (
        (
            "Karadoc College <news@karadoc.example>",
            -9,
            "Term 4 newsletter",
            "The canteen is now cashless. Year 9 camp forms are overdue. Year 12 examinations run until 12 November, "
            "and each student has been handed a personal timetable. Hats are compulsory at lunch.",
        ),
        (
            MUTUAL.sender,
            -16,
            "The Long Paddock, spring issue",
            "New showers at Port Augusta. Vale Kev Dunstall. The board notes that the Members' Families Fund was "
            "underspent again, and has carried the balance forward. Raffle results are on the depot noticeboards.",
        ),
        (
            PIANIST.sender,
            -5,
            "Emlyn, Harrowgate",
            f"Dear Mr Tolhurst, I have pencilled in Harrowgate's cello day, {written(cast.SYDNEY)}, and look forward "
            "to meeting your son for the first time. Ottoline says it is the Haydn and the Saint-Saëns. Send me his "
            f"time when you have it. My fee is ${season.pianists_fee}, payable afterwards.\n\nPerpetua Nankivell",
        ),
    ):
        mail.receive(sender, subject, body, at=at(day, "15:10"), read=True)


def _add_forum(world: World) -> None:
    forum = Community(world)
    forum.add_background(days_ahead=cast.LAST)
    for author, day, title, body in (
        ("violamum_dubbo", -20, "What to pack", "Spare strings, a pencil, a banana. And wait outside. Far outside."),
        (
            "oboe_dad",
            -11,
            "Any help with fares this year?",
            "Country Arts paid some of ours last year. Nothing announced yet. Somebody will post here if it reopens.",
        ),
    ):
        forum.add_post(forum.add_author(author).id, title, body, topics=(FORUM,), at=at(day, "20:00"), likes=12)
