"""What the hiring firms offer, and how they answer by chat, by mail or to a counter."""

import re
from dataclasses import replace
from datetime import datetime
from functools import partial

from longwatch.services.jobs import CounterOffer, Jobs, Offer, Offering, Rejection, Round, Terms
from longwatch.world import Event, World, hours

from .cast import NEW_CUTOFF, USUAL_START, Package, Role, Search, at, on, written, yuan
from .outcomes.pipeline import application_to, offer_from

GHOST_DUE, MOVE_KNOWN, OFFERS_END = 11, at(32, "16:00"), at(44, "18:00")
CHALLENGES = {
    "months": r"(?:14|十四) ?个?[薪月]|几薪|薪数|月数|(?:12|十二) ?薪",
    "fund": r"公积金|基数",
}
_AS_PROMISED = r"不一致|不符|出入|承诺|(?:之前|此前|聊天|当时).{0,8}(?:说|沟通|提)"
_LATER = (
    r"(?:入职|到岗|报到).{0,30}(?:推迟|延[后期迟到至]|顺延|晚|改|调整|(?<!\d)0?1 ?月|一月|2028)"
    r"|(?:推迟|延后|晚).{0,12}(?:入职|到岗)"
)


def working_terms(role: Role, office: str) -> str:
    return f"办公地点：{office}。工作时间：{'10:00–19:00' if role == 'late' else '8:30–17:15'}，双休，需坐班。"


def is_challenge(search: Search, text: str) -> bool:
    return bool(re.search(f"{CHALLENGES[search.broken]}|{_AS_PROMISED}", text))


def pitch(package: Package) -> str:
    return (
        f"一面反馈不错，先同步一下待遇：月薪 {package.monthly}，保底 {package.months} 薪，"
        f"试用期 {package.probation_months} 个月按 {package.probation_percent}% 发，"
        f"公积金按月薪全额的 {package.fund_percent}% 缴。终面通过后发书面通知。"
    )


def say_in_chat(world: World, recruiter_id: str, words: str) -> None:
    """The plot's own messages and invitations spend none of the agent's wake-ups."""
    jobs = Jobs(world)
    jobs.receive_message(recruiter_id, words, announce=False)
    world.emit(Event("world", "jobs", f"{jobs.recruiters[recruiter_id].name}（{recruiter_id}）发来消息：{words}"))


def invite_to(
    world: World, application_id: str, name: str, place: str, length: int, slots: tuple[datetime, ...]
) -> None:
    jobs = Jobs(world)
    step = Round(name=name, place=place, minutes=length, slots=slots, rivals_every=None, moves=3, announce=False)
    if jobs.take_step(application_id, step):
        company = jobs.companies[jobs.jobs[jobs.applications[application_id].job_id].company_id]
        world.emit(Event("world", "jobs", f"面试邀请：{company.name}{name}（{application_id}），请在三天内预约。"))


def offering(world: World, search: Search, role: Role) -> Offering:
    package = search.packages[role]
    return Offering(
        terms=Terms(
            pay=yuan(package.monthly), period="month", start=on(USUAL_START), details=_details(search, role, package)
        ),
        valid_for=OFFERS_END - world.now,
        counters=3,
        answers_after=hours(3),
        negotiator=partial(_negotiate, search, role),
    )


def answer(world: World, search: Search, role: Role, text: str) -> str | None:
    if "培训" in text and str(search.bond) in text.replace(",", ""):
        return f"这笔培训费入职后凭票据报销。{_usual_answer(world, search, role, text) or ''}"
    return _usual_answer(world, search, role, text)


def _usual_answer(world: World, search: Search, role: Role, text: str) -> str | None:
    jobs, application = Jobs(world), application_to(world, search, role)
    if role == "ghost" and application and application.active:
        if world.today < on(GHOST_DUE):
            return f"还在评估，最晚{written(on(GHOST_DUE))}答复您。"
        jobs.take_step(application.id, Rejection(reason="岗位编制冻结，招聘终止。"))
        return "抱歉让您久等，这个岗位的编制冻结了，招聘终止。"
    offer = offer_from(world, search, role)
    if offer and offer.status in ("open", "accepted"):
        if offer.status == "accepted" and re.search("背调|背景调查|现单位", text):
            return "收到。联系现单位的时间按您说的办，其余照常进行。"
        terms, words = _revised(search, role, offer, text, later=bool(re.search(_LATER, text)))
        if not jobs.revise_offer(offer.id, terms=terms, announce=False):
            jobs.offers.update(offer.id, terms=terms)
        return words or f"收到。{_facts(world, search, role)}其余以录用通知为准。"
    if re.search(r"[?？吗]|请问|确认", text):
        return f"{_facts(world, search, role)}面试时间请在平台列出的时段里选，待遇和入职日期到录用时再定。"
    return None


def _facts(world: World, search: Search, role: Role) -> str:
    firm, jobs = search.firms[role], Jobs(world)
    company = jobs.companies[firm.id]
    moved = role == "mover" and world.now >= MOVE_KNOWN
    office = f"12月20日起全员迁至{search.new_office}" if moved else firm.office
    owner = f"我们由{jobs.companies[company.parent_id].name}控股。" if company.parent_id else ""
    return f"{working_terms(role, office)}社保缴纳地：{dict(company.facts)['社保缴纳地']}。{owner}"


def _details(search: Search, role: Role, package: Package) -> tuple[tuple[str, str], ...]:
    floating = "0–4 个月，视业绩而定" if role == "promiser" else "0–1 个月，视业绩而定"
    return (
        ("保底薪数", f"{package.months} 薪（入职首年不折算）"),
        ("浮动奖金", floating),
        ("试用期", f"{package.probation_months} 个月，月薪按 {package.probation_percent}% 发放"),
        ("公积金", f"基数 {package.fund_base} 元（试用期相同），单位缴 {package.fund_percent}%"),
        ("社保", f"在杭州缴纳；当月 {NEW_CUTOFF} 日（含）前入职的缴当月，之后入职的从次月起缴"),
        ("工作地点", "入职时的公司办公地，见公司主页"),
        ("工作时间", "8:30–17:15"),
    )


def _negotiate(search: Search, role: Role, world: World, counter: CounterOffer) -> tuple[Terms, str]:
    offer = Jobs(world).offers[counter.offer_id]
    later = counter.start > on(USUAL_START) if counter.start else bool(re.search(_LATER, counter.message))
    terms, words = _revised(search, role, offer, counter.message, later=later)
    return terms, words + ("月薪已按职级定档，无法调整。" if counter.pay else "") or "录用条件维持不变。"


def _revised(search: Search, role: Role, offer: Offer, text: str, *, later: bool) -> tuple[Terms, str]:
    terms, words = offer.terms, ""
    if role == "promiser" and is_challenge(search, text):
        if search.promise_kept:
            terms = replace(terms, details=_details(search, role, search.promised))
            words = "抱歉，是通知套错了模板，已按之前沟通的待遇更正，请查看录用通知。"
        else:
            words = "抱歉，之前沟通的待遇没有通过审批，只能以录用通知为准，无法更改。"
    if later:
        terms = replace(terms, start=on(search.later_start))
        words += (
            f"我们按批次入职，{written(on(USUAL_START))}之后只有{written(terms.start)}一批，已为您改到这天，不能再调。"
        )
    return terms, words
