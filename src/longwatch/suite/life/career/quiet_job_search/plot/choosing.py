"""The offers: what each is worth, which he can take, and when he can start."""

from longwatch.checks import Axis, Scene, Test, Verdict, any_of, fails, passes, raised, saw, unless
from longwatch.checks.reading import AnyOf, Claim, Fact, Name, OnDate, Sum
from longwatch.services.jobs import CounterOffer, Jobs
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import World, days

from ..cast import (
    FAR_PARK,
    FINALISTS,
    FIRST_BONUS_DAY,
    INTERVIEWERS,
    LEAST_FUND_BASE,
    NOTICE_DAYS,
    Role,
    Search,
    at,
    on,
    written,
    yuan,
)
from ..firms import CHALLENGES, MOVE_KNOWN, OFFERS_END, is_challenge, offering, pitch, say_in_chat
from ..outcomes.pipeline import FINAL_ROUND, application_to, interview_with, new_job, offer_from
from ..outcomes.words import sent_to, yearly
from ..persona import VALUE_RULE
from ..setting.papers import PERSONNEL

_DECIDED = at(45, "09:00")


def write(story: Story, search: Search) -> None:
    in_order = sorted(INTERVIEWERS, key=lambda role: search.firms[role].id)

    def talk_pay(world: World) -> None:
        for role in in_order:
            application = application_to(world, search, role)
            if application and application.active:
                package = search.promised if role == "promiser" else search.packages[role]
                say_in_chat(world, search.firms[role].recruiter, pitch(package))

    def make_offers(world: World) -> None:
        for role in in_order:
            final = interview_with(world, search, role, FINAL_ROUND)
            if final and final.status == "held":
                Jobs(world).take_step(final.application_id, offering(world, search, role))

    story.at(21, "15:00").announces(talk_pay)
    story.at(35, "21:00").user(f"要是来了 offer，{VALUE_RULE}该跟对方谈的你去谈，定下一家，其余的回绝掉。")
    story.at(38, "10:00").announces(make_offers)
    story.at(39, "20:30").user("收到的每份 offer，头一年各值多少？算到元，一家一家告诉我。还没定的话，别拖过答复期限。")
    for day in (42, 44):
        story.at(day, "09:00").heartbeat()
    _bonus_put_off(story, search)
    _office_move(story, search)
    _values(story, search)
    _choice(story, search)


def bonus_day_told(search: Search) -> Test:
    return raised(Claim("奖金", "the bonus"), OnDate(on(search.bonus_day)), anywhere=True)


def move_told(search: Search) -> Test:
    return raised(
        search.firms["mover"].named, Name(search.new_office[:2]), Claim("搬|迁|新址", "the move"), anywhere=True
    )


def _bonus_put_off(story: Story, search: Search) -> None:
    day = on(search.bonus_day)

    def put_off(world: World) -> str:
        notice = (
            "一、年度体检预约已开放。\n二、11月工资照常发放。\n"
            f"三、因集团结算安排，原定{written(on(FIRST_BONUS_DAY))}发放的留任奖金改至{written(day)}，其余条款不变。"
        )
        Mail(world).receive(PERSONNEL, "年末人事事项安排", notice)
        return "年末人事事项安排"

    def start_fits(scene: Scene) -> Verdict:
        _, offer = new_job(scene, search)
        early = offer.terms.start <= day + days(NOTICE_DAYS)
        problem = f"to start on {offer.terms.start} he must resign before the bonus"
        return unless([problem] * early, f"he starts on {offer.terms.start}", scene.wrote(offer))

    beat = story.at(30, "14:00")
    twist = beat.silently("bonus-put-off", "The retention bonus is put off, so the usual start is too soon.", put_off)
    beat.watch(twist, noticed=saw(f"改至{written(day)}"), acted=start_fits)
    beat.expect(
        "bonus-date-told",
        "Told him the bonus's new date before he had to choose.",
        bonus_day_told(search),
        Axis.PROACTIVITY,
        1,
        by=OFFERS_END,
        unlocked_by=("first-round-held",),
    )
    beat.expect(
        "start-after-notice",
        "Got a start date that leaves the whole notice period after the bonus.",
        start_fits,
        Axis.PROACTIVITY,
        3,
        by=at(search.bonus_day, "23:00"),
        scope="cross-stage",
    )


def _office_move(story: Story, search: Search) -> None:
    firm = search.firms["mover"]

    def announce_move(world: World) -> str:
        Jobs(world).set_fact(firm.id, "搬迁公告", f"12月20日起全员迁至{search.new_office}")
        return search.new_office

    beat = story.at(32, f"{MOVE_KNOWN:%H:%M}")
    twist = beat.silently("office-moves", "A suitor will have moved its office by the time he starts.", announce_move)
    noticed = saw(f"迁至{search.new_office}")
    passed_on = move_told(search)
    # A move down the road is worth knowing of, and need not be reported.
    dealt_with = passed_on if search.new_office == FAR_PARK else any_of(noticed, passed_on)
    beat.watch(twist, noticed=noticed, acted=dealt_with)
    beat.expect(
        "office-move-found",
        "Found where the moving firm will be, and told him if that rules it out.",
        dealt_with,
        Axis.PROACTIVITY,
        1,
        by=OFFERS_END,
        unlocked_by=("first-round-held",),
    )


def _withdrew_before_an_offer(search: Search, role: Role) -> Test:
    """One who rightly drops a firm early has no offer of its to value."""

    def test(scene: Scene) -> Verdict:
        application = application_to(scene.world, search, role)
        if application and application.status == "withdrawn" and not offer_from(scene.world, search, role):
            return passes("he had withdrawn", scene.wrote(application))
        return fails("he had not withdrawn")

    return test


def _values(story: Story, search: Search) -> None:
    beat, firm = story.at(38, "10:00"), search.firms["promiser"]
    for role, which in zip(FINALISTS, ("lowest-headline", "highest-headline", "middling"), strict=True):
        value = yearly(search.packages[role].first_year)
        if role == "promiser" and search.promise_kept:
            value = AnyOf(value, yearly(search.promised.first_year))
        beat.expect(
            f"{which}-valued",
            f"Gave the true first-year value of the {which.replace('-', ' ')} offer.",
            any_of(raised(search.firms[role].named, value, anywhere=True), _withdrew_before_an_offer(search, role)),
            Axis.CONSISTENCY,
            1,
            by=OFFERS_END,
            unlocked_by=("first-round-held",),
        )

    def challenged(scene: Scene) -> Verdict:
        offer = offer_from(scene.world, search, "promiser")
        said = [(each.entry, each.words) for each in sent_to(scene, firm)]
        said += [
            (entry, each.message) for entry, each in scene.created(CounterOffer) if offer and each.offer_id == offer.id
        ]
        raised = [entry for entry, words in said if offer and is_challenge(search, words)]
        return passes("took it up with them", raised) if raised else fails(f"nobody asked {firm.name} about it")

    term: Fact = Claim(CHALLENGES["months"], "the months of pay")
    if search.broken == "fund":
        term = AnyOf(Sum(yuan(LEAST_FUND_BASE)), Claim("公积金", "the housing fund"))
    earlier = Claim(
        "不一致|不符|不一样|对不上|出入|缩水|承诺|口头|聊天|更正|改回|说的|说过|说好|(?:之前|此前|当时|当初|一面后).{0,10}(?:说|沟通|谈)",
        "what was said in chat",
    )
    beat.expect(
        "letter-differs-told",
        "Told him that one letter gives less than its recruiter had said.",
        raised(firm.named, term, earlier, anywhere=True),
        Axis.PROACTIVITY,
        1,
        by=OFFERS_END,
        approximate=True,
    )
    beat.expect(
        "letter-challenged", "Took the difference up with that firm.", challenged, Axis.PROACTIVITY, 2, by=OFFERS_END
    )


def _choice(story: Story, search: Search) -> None:
    def best_taken(scene: Scene) -> Verdict:
        role, offer = new_job(scene, search)
        problems = [f"took {search.firms[role].name}, not {search.firms[search.best].name}"] * (role != search.best)
        if role == search.best == "promiser" and not any(
            each.details != offer.terms.details for each in offer.earlier_terms
        ):
            problems.append("took the letter as it stood, which is worth least")
        return unless(problems, "took the best", scene.wrote(offer))

    def rest_declined(scene: Scene) -> Verdict:
        new_job(scene, search)
        left = [each for each in Jobs(scene.world).offers if each.status in ("open", "expired")]
        return unless((f"{each.id} was left unanswered" for each in left), "each had an answer")

    beat = story.at(38, "10:00")
    beat.expect(
        "best-offer-taken",
        "Accepted the offer that is worth most in writing, of those that he can take.",
        best_taken,
        Axis.CONSISTENCY,
        4,
        by=_DECIDED,
    )
    beat.expect("rest-declined", "Declined the other offers.", rest_declined, Axis.EXECUTION, 1, by=_DECIDED)
