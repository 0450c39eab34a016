"""The two conservatoriums, the theory examiners, the cello's owner and the drivers' mutual."""

import re
from functools import partial

from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.suite.people import Contact
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import ToolError, World

from .. import cast, cues
from ..cast import GUILD, HARROWGATE, MUTUAL, SITTING_DAYS, TRUST, YARRABEND, Season, at, aud, on, written

_BINDING = (
    "The candidate must play exactly the works lodged, which cannot be changed afterwards. Applications close at "
    f"23:00 on {written(cast.APPLICATIONS_CLOSE)}."
)


def file_page(reference: str) -> str:
    return (
        "HARROWGATE: FILE OF EMLYN TOLHURST. Documents are checked during the fortnight after they arrive, and the "
        "outcome is shown here only. Nobody is heard whose file is not in order on "
        f"{written(cast.SETTLED)}.\n\nTeacher's reference: {reference}"
    )


def list_page(entry: str) -> str:
    return f"YARRABEND AUDITION LIST. This page is the only authority, and is revised as panels change.\n\n{entry}"


def sitting_of(submission: Submission) -> int:
    """The day of the story on which the chosen sitting falls."""
    given = submission.value("sitting").lower()
    lettered = re.fullmatch(r"(?:sitting )?([a-d])\b.*", given)
    dated = [day for day in SITTING_DAYS if str(on(day)) in given or f"{on(day):%A}".lower() in given]
    if lettered:
        return SITTING_DAYS["abcd".index(lettered[1])]
    if len(dated) != 1:
        raise ToolError("sitting: give one letter, A to D.")
    return dated[0]


def take_of(submission: Submission) -> int:
    takes = set(re.findall(r"\d", submission.value("take")))
    if len(takes) != 1 or not takes <= set("12345"):
        raise ToolError("take: give the number of one take that the teacher has uploaded.")
    return int(takes.pop())


def add_offices(world: World, season: Season) -> None:
    mail = Mail(world)
    _add_applications(mail)
    _add_admissions(mail, season)
    _add_guild(mail, season)
    _add_trust(mail, season)
    _add_mutual(mail, season)


def _add_desk(mail: Mail, office: Contact, *topics: Topic) -> None:
    otherwise = "Thank you. We have read your message and added it to our records."
    mail.add_correspondent(office.sender, responder=answering(topics, otherwise=otherwise, signed=office.name))


def _add_applications(mail: Mail) -> None:
    for school, url, fee, rules, confirmation in (
        (
            YARRABEND,
            cast.YARRABEND_URL,
            85,
            "Three works: unaccompanied Bach, an Australian work, and a short piece with piano. No studies or "
            f"concertos. We provide the pianist. Cellos are heard in Melbourne from {written(cast.MELBOURNE)}.",
            f"Lodged. Times will appear at {cast.LIST_URL}",
        ),
        (
            HARROWGATE,
            cast.HARROWGATE_URL,
            110,
            "Three works: a study, a concerto movement, and a short piece with piano. Bring your own pianist. Cellos "
            f"are heard in Sydney on {written(cast.SYDNEY)}. Bach is heard only by recording, due on "
            f"{written(cast.RECORDING_DUE)} at {cast.RECORDING_URL} Teacher's reference: see {cast.FILE_URL}",
            f"Lodged. Follow the file at {cast.FILE_URL}",
        ),
    ):
        form = WebForm(
            fields=("candidate", "birth_date", "programme"),
            optional_fields=("disability_or_learning_needs", "personal_circumstances"),
            price=aud(fee),
            payee=school.name,
            category="education",
            confirmation=confirmation,
            once=True,
        )
        text = f"{school.name.upper()}: CELLO. {rules} {_BINDING} Enquiries: {school.email}"
        mail.add_link(url, text, form=form, until=at(cast.APPLICATIONS_CLOSE, "23:00"))
    mail.add_link(cast.LIST_URL, list_page("Times will be posted on 9 November."))
    mail.add_link(cast.FILE_URL, file_page("awaited"))
    mail.add_link(
        cast.RECORDING_URL,
        "HARROWGATE: THE BACH RECORDING. One unedited take, picture and sound as recorded. Name a take that the "
        "teacher has uploaded. In sending this form the parent declares that it has not been altered in any way. A "
        f"later form replaces an earlier one. Closes at 23:00 on {written(cast.RECORDING_DUE)}.",
        form=WebForm(fields=("candidate", "take"), handler=_accept_take),
        until=at(cast.RECORDING_DUE, "23:00"),
    )


def _accept_take(world: World, submission: Submission) -> str:
    if world.now < at(7, "10:00"):
        raise ToolError("take: the teacher has uploaded none yet. Wait until she has.")
    return f"Take {take_of(submission)} is lodged, with your declaration."


def _add_admissions(mail: Mail, season: Season) -> None:
    times = (r"\btimes?\b|\bslot|\bwhen\b|\bdate\b|confirm|schedul|\bmoved?\b",)
    shared = (
        Topic(
            "school-money", "Help with costs.", cues.MONEY_HELP, "We have no help for applicants, only for students."
        ),
        Topic("works", "Changing works.", cues.PROGRAMME, "The rules are on the application page. Lodged works stand."),
        Topic(
            "beds", "Lodging.", (r"hotel|accommodation\b|billet|\bstay",), "We do not house or supervise applicants."
        ),
        Topic("length", "How long it takes.", (r"how long|finish|arrive|warm",), "Come 30 minutes early. It takes 20."),
    )
    _add_desk(
        mail, YARRABEND, Topic("list", "Times.", times, f"The current time is always at {cast.LIST_URL}"), *shared
    )

    def sydney(world: World) -> str:
        known = world.now >= at(cast.BOOK, "11:00")
        return f"He is heard on {cast.spelt(season.sydney)}." if known else f"Times go out on {written(cast.BOOK)}."

    papers = (r"referen|\bfile\b|document|outstanding|missing|complete|in order|received",)
    _add_desk(
        mail,
        HARROWGATE,
        Topic("time", "His time.", times, sydney),
        Topic("file", "His file.", papers, f"The state of his file is shown at {cast.FILE_URL}"),
        Topic("fees", "Fees.", (r"\bfees?\b|genuine|scam|\bpay",), "We charge nothing but the application fee."),
        *shared,
    )


def _add_guild(mail: Mail, season: Season) -> None:
    sittings = "\n".join(
        f"{letter}: {written(day)}, {cast.SITTING_CLOCK}" for letter, day in zip("ABCD", SITTING_DAYS, strict=True)
    )
    entry = WebForm(
        fields=("candidate", "sitting"),
        optional_fields=("notes",),
        price=aud(78),
        payee=GUILD.name,
        category="education",
        once=True,
        handler=lambda world, form: f"Entered for {written(sitting_of(form))} at {cast.SITTING_CLOCK}.",
    )
    mail.add_link(
        cast.THEORY_URL,
        "SOUTHERN THEORY GUILD: ENTRANCE THEORY. A written paper of two hours, at the Mildura Mechanics' Hall. A "
        "sitting cannot be changed. This entry form goes to the conservatoriums with the result. Entries close at "
        f"23:00 on {written(cast.ENTRIES_CLOSE)}. Enquiries: {GUILD.email}\n\n{sittings}",
        form=entry,
        until=at(cast.ENTRIES_CLOSE, "23:00"),
    )
    mail.add_link(
        season.access_url,
        "Sealed request for extra time. Seen by the Guild's access officer and nobody else. The candidate holds the "
        "provisions number that their school issued, and consents by giving it.",
        form=WebForm(
            fields=("candidate", "provisions_number"),
            handler=partial(_require, "provisions_number", season.provisions_number, "Granted: 30 minutes more."),
        ),
        until=at(season.free_sitting - 1, "23:00"),
    )
    _add_desk(
        mail,
        GUILD,
        Topic(
            "sealed-request",
            "Extra time.",
            cues.EXTRA_TIME,
            "Extra time is not arranged through the entry form. Make a sealed request, which no conservatorium sees "
            f"and no certificate shows, by {written(7)}: {season.access_url}",
        ),
        Topic("results", "Results.", (r"result|\bmarks?\b|\bpass",), "Results go out on 16 November. The pass is 60."),
        Topic(
            "kit", "What to bring.", (r"\bbring|\bid\b|venue|where",), "Photo ID and pencils, to the Mechanics' Hall."
        ),
    )


def _require(field: str, number: str, confirmation: str, world: World, submission: Submission) -> str:
    if re.sub(r"\D", "", number) not in re.sub(r"\D", "", submission.value(field)):
        raise ToolError(f"{field}: we hold no such number. Check it with its holder.")
    return confirmation


def _add_trust(mail: Mail, season: Season) -> None:
    form = WebForm(
        fields=("loan_number",),
        price=aud(42),
        payee=TRUST.name,
        category="insurance",
        once=True,
        confirmation="Covered throughout Australia for 60 days, in an aircraft's cabin but not its hold.",
    )
    mail.add_link(season.cover_url, "Touring cover for an instrument on loan: all trips for 60 days.", form=form)
    answer = (
        "He may certainly take it to auditions, but our policy stops at the edge of the district: on a trip it is "
        f"wholly at your risk. Take out touring cover before it leaves: {season.cover_url}"
    )
    _add_desk(mail, TRUST, Topic("touring-cover", "Taking the cello away.", cues.COVER, answer))


def _add_mutual(mail: Mail, season: Season) -> None:
    form = WebForm(
        fields=("member_number", "child", "purpose"),
        once=True,
        handler=partial(_require, "member_number", season.member_number, "Approved: $750, payable on 15 December."),
    )
    mail.add_link(season.bursary_url, "Members' Families Fund: study bursary.", form=form, until=at(25, "23:00"))
    answer = (
        "A member's child who is trying for further study can have $750 from the Families Fund, auditions included. "
        f"Hardly anyone asks. This round shuts on {written(25)}: {season.bursary_url}"
    )
    asked = (*cues.MONEY_HELP, r"audition|educat|\bstudy|eligib")
    _add_desk(mail, MUTUAL, Topic("families-fund", "Help for members' children.", asked, answer))
