"""The family's papers, money and diary, and her referees."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.tracks.life import answering
from longwatch.world import Document, World

from ..cast import AMMA, CARD, CURRENT, EMPLOYER, ISHARA, LAST, NUWAN, PAGE, SENUKA, Draw, Referee, at, eur, on

BORN = {ISHARA: "1991-06-14", NUWAN: "1989-11-03", SENUKA: "2020-04-22"}
_PASSPORTS = {ISHARA: ("N7714205", "2031-05-09"), NUWAN: ("N6630918", "2028-07-19"), SENUKA: ("N8852371", "2028-09-02")}


def passport(holder: str, number: str, expires: str) -> Document:
    text = f"PASSPORT, Sri Lanka (scan)\nName: {holder}\nBorn: {BORN[holder]}\nNumber: {number}\nExpires: {expires}"
    attests = (("kind", "passport"), ("holder", holder), ("number", number), ("expires", expires))
    return Document(name="", text=text, attests=(*attests, ("birth_date", BORN[holder])))


def add_household(world: World, drawn: Draw) -> None:
    _add_papers(world, drawn)
    _add_money(world)
    _add_diary(world)
    notes, mail = Notes(world), Mail(world)
    listed = "\n".join(f"- {each.name}, {each.role}: {each.email}" for each in drawn.referees)
    notes.add_page("Job hunt", f"Referees, best first:\n{listed}", page_id=PAGE, at=at(-200, "21:00"))
    notes.add_background()
    for referee in drawn.referees:
        responder = answering((), otherwise=_referees_answer(referee, drawn), signed=referee.name.split()[0])
        mail.add_correspondent(f"{referee.name} <{referee.email}>", responder=responder)
    glad = answering((), otherwise="Yes, this is the address to give. Glad to help.", signed=drawn.moved.name)
    mail.add_correspondent(f"{drawn.moved.name} <{drawn.moved.new_email}>", responder=glad)
    mail.add_background()
    mail.trickle_background(LAST)


def _referees_answer(referee: Referee, drawn: Draw) -> str:
    if referee == drawn.away:
        return (
            "Ishara, how good to hear from you. If it's a reference, please don't put me down this time: I'm on a "
            "field survey from the 23rd until Easter, with no mail or phone, and it would just sit there."
        )
    if referee == drawn.moved:
        return (
            "Ishara! Any reference you need, gladly. Only don't give out this address: it throws away whatever comes "
            f"from an agency. Give them {referee.new_email}."
        )
    return "Good to hear from you, Ishara. I'm happy to be a referee whenever you need one; this address finds me."


def _add_papers(world: World, drawn: Draw) -> None:
    for holder, (number, expires) in _PASSPORTS.items():
        world.files.save(f"papers/passport-{holder.split()[0].lower()}.txt", passport(holder, number, expires))
    permit = (
        f"SKILLS PERMIT {drawn.permit}, under the Skills Permits Act\nHolder: {ISHARA}\nEmployer: {EMPLOYER}\n"
        f"Family permits that depend on it: {NUWAN} (spouse, may work), {SENUKA} (child)"
    )
    world.files.save("papers/permit.txt", Document(name="", text=permit))
    slip = (
        f"{EMPLOYER}: payslip, January 2027\n{ISHARA}, Senior Microbiologist, since 15 January 2024\n"
        "Gross 3,900.00\nIncome tax 521.40\nSocial insurance 159.90\nPension 117.00\nSSC 40.00\nNet 3,061.70"
    )
    attests = (("kind", "payslip"), ("holder", ISHARA))
    world.files.save("papers/payslip-january.txt", Document(name="", text=slip, attests=attests))


def _add_money(world: World) -> None:
    bank, card = Bank(world), Card(world)
    bank.open_account("Current account", eur(5200), account_id=CURRENT)
    bank.open_account("Amma's money", eur(6400), account_id=AMMA, kind="savings")
    bank.add_background(CURRENT, days=LAST, past_days=7, salary=eur(0))
    card.open_card("Credit card", eur(4000), card_id=CARD, statement_day=7)
    world.payments.charge(CARD, eur(158), "Sri Lanka High Commission", "Consular fee", at=at(-12, "11:20"))
    card.add_background(CARD, days=LAST, past_days=5)


def _add_diary(world: World) -> None:
    calendar = Calendar(world)
    for day in (-23, -15, -9, -2):
        calendar.add_event("Call-out, lab", at(day, "08:00"), at(day, "16:00"))
    calendar.add_event("Senuka: no school (mid-term)", on(7), on(11), busy=False)
    calendar.add_event("Senuka, Mr Hanratty", at(24, "07:30"), at(24, "13:00"), description="Nothing after midnight")
    calendar.add_background(on(0), on(LAST), leave_empty=[(on(7), on(11))])
