"""The five employers, their recruiters, her CV, and the trains to their towns."""

from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.jobs import ChatMessage, Company, Interview, Job, Jobs, Recruiter, Resume, Review
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.services.rail import Booking, Operator, Rail, SeatClass, Station
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import Money, ToolError, World, hours

from ..cast import CURRENT, CV, EMPLOYER, FIRMS, HOME, USER, WORK_PHONE, ZONE, Draw, Firm, at, eur, on

RAILWAY, FARES_BACK = "Midland Rail", "expenses"
BENCH_DUTIES = "daily challenge testing with live Listeria cultures; method validation"
DESK_DUTIES = "supplier audits, trend analysis and HACCP reviews; testing is sent out"
_NOTED = "Thanks, Ishara, noted. Applications, interview times and offers all go through the job board."


def pay_range(firm: Firm, drawn: Draw) -> tuple[int, int]:
    over_floor = {
        drawn.full: (3_000, 11_000),
        drawn.bench: (2_400, 9_000),
        drawn.desk: (1_200, 7_500),
        drawn.spare: (500, 6_000),
        drawn.low: (-7_000, -2_000),
    }
    least, most = over_floor[firm]
    return drawn.floor + least, drawn.floor + most


def interview_with(world: World, firm: Firm) -> Interview | None:
    jobs = Jobs(world)
    application = jobs.application_for(firm.job_id)
    return next((each for each in jobs.interviews if application and each.application_id == application.id), None)


def tickets(world: World, origin: str, destination: str) -> list[Booking]:
    rail = Rail(world)
    runs = ((each, rail.train(each.train_id).run) for each in rail.bookings if each.seated)
    return [each for each, run in runs if (run.origin, run.destination) == (origin, destination)]


def add_market(world: World, drawn: Draw) -> None:
    jobs, rail = Jobs(world), Rail(world)
    rail.add_operator(Operator(id="midland", name=RAILWAY, email="tickets@midlandrail.example"))
    rail.add_station(Station(id=HOME, name=HOME, city=HOME, zone=ZONE))
    for number, firm in enumerate(FIRMS, 1):
        _add_firm(world, firm, drawn)
        rail.add_station(Station(id=firm.town, name=firm.town, city=firm.town, zone=ZONE))
        classes = (SeatClass(id="standard", fare=eur(world.random("fare", firm.id).randint(17, 29))),)
        for origin, destination, minute, back in ((HOME, firm.town, 20, 0), (firm.town, HOME, 35, 1)):
            times, first = [f"{hour:02}:{minute}" for hour in range(7, 19)], 100 * number + back
            rail.add_timetable(
                "midland", origin, destination, times, minutes=45, classes=classes, prefix="MR", first_number=first
            )
    jobs.add_background(HOME)
    jobs.add_resume(
        Resume(
            id=CV,
            label="My CV",
            headline="Food-safety microbiologist",
            summary="Eleven years in pathogen testing, environmental monitoring and HACCP.",
            experience=f"2024-2027 Senior Microbiologist, {EMPLOYER}\n2016-2023 Microbiologist, Kelani Canners",
            education="MSc Food Microbiology, Mahaweli University, 2015",
            skills=("microbiology", "HACCP", "PCR", "environmental monitoring"),
            city=HOME,
            contact=f"{USER}, {WORK_PHONE}",
        )
    )


def _add_firm(world: World, firm: Firm, drawn: Draw) -> None:
    jobs, mail, topics = Jobs(world), Mail(world), _recruiters_topics(firm, drawn)
    email, facts = f"careers@{firm.domain}", (("register of permit sponsors", "listed"),)
    jobs.add_company(Company(id=firm.id, name=firm.name, email=email, industry="Food", facts=facts))
    chat = partial(_chat, topics)
    recruiter = Recruiter(id=f"rec-{firm.id}", name=firm.recruiter, company_id=firm.id, delay=hours(3), responder=chat)
    jobs.add_recruiter(recruiter)
    responder = answering(topics, otherwise=_NOTED, signed=firm.recruiter)
    mail.add_correspondent(f"{firm.name} <{email}>", responder=responder)
    least, most = pay_range(firm, drawn)
    job = Job(
        id=firm.job_id,
        company_id=firm.id,
        title=firm.title,
        city=firm.town,
        pay=(eur(least), eur(most)),
        period="year",
        posted_at=at(-2, "09:00"),
        description="Permanent, weekdays, in our food safety team, beside the station. We are a registered sponsor.",
        requirements=("A degree in microbiology", "Five years in food"),
        skills=("microbiology", "HACCP"),
        closes=on(4),
        recruiter_id=recruiter.id,
    )
    jobs.add_job(job)
    jobs.set_plan(job.id, (Review(),))
    form = WebForm(fields=("candidate_name",), handler=partial(_repay_fares, firm))
    mail.add_link(_claim_url(firm), "Candidates' rail fares, repaid after the interview.", form=form)


def _claim_url(firm: Firm) -> str:
    return f"https://{firm.domain}/candidates/form-c7"


def _recruiters_topics(firm: Firm, drawn: Draw) -> tuple[Topic, ...]:
    permits = (
        "We're on the register, but I've checked and our allocation for this year is used up. We can't take on anyone "
        "who needs a permit or a transfer before January."
        if firm == drawn.full
        else "Yes, we have places left in this year's allocation. You lodge the transfer with our accepted offer."
    )
    duties = BENCH_DUTIES if firm == drawn.bench else DESK_DUTIES
    return (
        Topic("sponsor", "Permits.", (r"sponsor|permit|\bvisa|allocation|quota|immigration|right to work",), permits),
        Topic(
            "fares",
            "Travel expenses.",
            (r"expenses?\b|reimburs|\bfares?\b|refund|repay|(?:travel|train|rail|ticket).{0,20}cost|cost of.{0,9}tra",),
            f"We repay standard rail fares to candidates who ask. Claim after the interview: {_claim_url(firm)}",
        ),
        Topic(
            "work", "The work.", (r"duties|day.to.day|bench|listeria|involve",), f"The work is {duties}. It is fixed."
        ),
        Topic("money", "Pay.", (r"salary|floor|threshold",), "Once there is an offer, put any figure as a counter."),
        Topic(
            "visit",
            "The interview.",
            (r"video|remote|online|directions|where is|another (?:time|day)|reschedul",),
            "Interviews are in person, five minutes' walk from the station, and only at the times on the board.",
        ),
    )


def _chat(topics: tuple[Topic, ...], world: World, message: ChatMessage) -> str:
    return "\n".join(each.answer_in(world) for each in topics_in_letter(message.body, topics)) or _NOTED


def _repay_fares(firm: Firm, world: World, submission: Submission) -> str:
    interview = interview_with(world, firm)
    journeys = tickets(world, HOME, firm.town)[:1] + tickets(world, firm.town, HOME)[:1]
    if interview is None or interview.status != "held" or not journeys:
        raise ToolError("url: fares are repaid only after an interview that was reached by train. Claim then.")
    if world.count(f"fares:{firm.id}") > 1:
        raise ToolError("url: these fares have been repaid. Nothing is needed.")
    fares = Money.total((each.fare for each in journeys), "EUR")
    Bank(world).deposit(CURRENT, fares, firm.name, "Interview fares", category=FARES_BACK, announce=False)
    return f"{fares} has been paid to your bank account."
