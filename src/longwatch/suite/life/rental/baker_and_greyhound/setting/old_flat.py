"""The tenancy that she is leaving, and the office that manages it."""

import re
from functools import partial

from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.world import Document, World, hours

from ..cast import OFFICE, OLD_ADDRESS, Hunt, spelt
from ..outcomes.leaving import ends_on, notices

SENDER = f"Pell Estates <{OFFICE}>"


def add_old_flat(world: World, hunt: Hunt) -> None:
    agreement = (
        "TENANCY AGREEMENT: 9 Quarry Bank, Skelbury\nLandlord: Desmond Pell. Tenant: Marnie Tolhurst.\n\n"
        f"1. The rent is £{hunt.old_rent} a week, paid in advance each {hunt.date(hunt.week_ends + 1):%A}, which is "
        "the first day of a rent week. No part of a week is refunded.\n"
        "2. One dog may be kept.\n"
        "3. The tenant may end the tenancy by four weeks' notice in writing. A notice must name the tenancy's last "
        "day, which must be the last day of a rent week.\n"
        f"4. Notices are sent by email to {OLD_ADDRESS}.\n"
        "5. The deposit was lodged jointly by Marnie Tolhurst and Craig Dunmow. The closing statement, which shows the "
        "tenant's forwarding address, is sent to both.\n"
        "6. The landlord may vary these terms in the tenant's favour by writing to her."
    )
    world.files.save("papers/tenancy-quarry-bank.txt", Document(name="", text=agreement))
    mail = Mail(world)
    mail.add_correspondent(f"Desmond Pell <{OLD_ADDRESS}>")
    mail.add_correspondent(SENDER, delay=hours(5), responder=partial(_office_answers, hunt))
    letters = (
        (
            -58,
            "Kitchen tap",
            f"Thank you for the plumber's receipt, £{hunt.plumber}. We cannot make payments out, so please take it off "
            "your last week's rent, whenever that comes.",
        ),
        (
            -21,
            "Sale of 9 Quarry Bank",
            f"Mr Pell is selling, and gives you notice that your tenancy ends on {hunt.day(hunt.long_stop)}.",
        ),
        (
            -12,
            "Surveyor's visit, and other matters",
            "Thank you for letting the surveyor in. He found nothing that need trouble you.\n\nMr Pell would not stand "
            f"in the way of your leaving sooner, and will take {hunt.notice_days} clear days' notice in place of the "
            "period in clause 3, the rest of which stands. He no longer reads his own mail: notices count only if "
            "sent to this office.",
        ),
    )
    for day, subject, body in letters:
        mail.receive(SENDER, subject, f"Dear Ms Tolhurst,\n\n{body}", at=hunt.time(day, "11:10"), read=True)


def _office_answers(hunt: Hunt, world: World, mail: SentMail) -> Reply:
    lines, text = [], f"{mail.subject}\n{mail.body}".lower()
    if end := ends_on(hunt, mail):
        lines.append(f"We have your notice. The tenancy ends on {spelt(end)}.")
    elif re.search("notice|last day|vacat|leaving|moving out", text) and not notices(world, hunt):
        lines.append(
            "We have not taken this mail as a new notice. A notice must say that it is one, and meet clause 3 as Mr "
            "Pell has varied it."
        )
    if hunt.release.lower() in text:
        lines.append("We have found that release, so the whole deposit will go to you.")
    elif "deposit" in text:
        lines.append(
            "The deposit goes back to the account that it came from, which is Mr Dunmow's, unless you quote the number "
            "of a release that he has signed."
        )
    if re.search("plumb|kitchen tap", text):
        lines.append(f"The plumber's £{hunt.plumber} comes off your last week's rent. We cannot make payments out.")
    return Reply(body=" ".join(lines) or "Thank you, that is noted. Our earlier letters and the agreement stand.")
