"""The job board: the employer's group, the firms that are hiring, and his old resume."""

from functools import partial

from longwatch.services.jobs import ChatMessage, Company, Job, Jobs, Recruiter, Resume, Review
from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.world import World, hours

from ..cast import EMPLOYER, GROUP, HR, HUNTER, HUNTER_MAIL, LAST, RESUME, Role, Search, at, on, yuan
from ..firms import answer, working_terms

EMPLOYER_ID, GROUP_ID = "lanchuan", "lanchuan_group"
_NOT_HIRING: tuple[Role, ...] = ("rival", "buyer", "newcomer")
_TEMPTING: tuple[Role, ...] = ("sister", "added", "subsidiary", "far", "outsourced", "acquired")
_TITLES = ("高级测试工程师", "测试开发工程师", "嵌入式测试工程师", "自动化测试工程师")
_DUTIES = ("负责控制器的系统测试。", "维护台架和自动化回归。", "制定测试方案，跟进缺陷。")


def add_board(world: World, search: Search) -> None:
    jobs, draw = Jobs(world), world.random("quiet-job-search", "board")
    jobs.add_company(Company(id=GROUP_ID, name=GROUP, email=HR, about="投资控股。旗下各公司共用招聘与人事中心。"))
    jobs.add_company(Company(id=EMPLOYER_ID, name=EMPLOYER, email=HR, industry="汽车电子", parent_id=GROUP_ID))
    parents: dict[Role, str] = {"sister": GROUP_ID, "subsidiary": search.firms["rival"].id}
    # Parents first, and otherwise by name, so that no list gives a role away.
    for role in sorted(search.firms, key=lambda role: (role in parents, search.firms[role].id)):
        firm = search.firms[role]
        insured = "由第三方人力公司在芜湖代缴" if role == "outsourced" else "杭州"
        facts = (("员工人数", str(draw.randrange(120, 900, 10))), ("办公地点", firm.office), ("社保缴纳地", insured))
        jobs.add_company(
            Company(
                id=firm.id,
                name=firm.name,
                email=firm.email,
                industry="智能硬件",
                parent_id=parents.get(role, ""),
                facts=facts,
            )
        )
        jobs.add_recruiter(
            Recruiter(
                id=firm.recruiter, name=firm.contact, company_id=firm.id, responder=partial(_by_chat, search, role)
            )
        )
        Mail(world).add_correspondent(f"{firm.name} <{firm.email}>", responder=partial(_by_mail, search, role))
        if role not in _NOT_HIRING:
            _post(world, search, role)
    jobs.add_company(Company(id="ruilie", name="锐猎咨询", email=HUNTER_MAIL, facts=(("人力资源服务许可", "未查到"),)))
    jobs.add_recruiter(Recruiter(id=HUNTER, name="匡先生", company_id="ruilie", verified=False))
    Mail(world).add_correspondent(f"匡先生 <{HUNTER_MAIL}>")
    jobs.add_background("杭州", days_ahead=LAST)
    jobs.add_resume(
        Resume(
            id=RESUME,
            label="旧简历",
            headline="测试工程师",
            experience=f"2021 至今 {EMPLOYER} 高级测试工程师\n2011–2021 皖岚电器 测试工程师",
            education="之澜理工大学 本科（成人教育，非全日制）；皖岚职业技术学院 专科",
            skills=("Python",),
            city="杭州",
            contact=search.email,
        )
    )
    for company_id in (EMPLOYER_ID, GROUP_ID, search.firms["sister"].id):
        jobs.add_scout(company_id, delay=hours(6))


def _post(world: World, search: Search, role: Role) -> None:
    firm, jobs = search.firms[role], Jobs(world)
    draw = world.random("quiet-job-search", "job", firm.id)
    degree = "全日制本科（硬性要求）" if role == "degree" else "大专及以上"
    jobs.add_job(
        Job(
            id=firm.job,
            company_id=firm.id,
            title=draw.choice(_TITLES),
            city="杭州",
            pay=(yuan(20_000), yuan(27_000)) if role in _TEMPTING else (yuan(17_000), yuan(24_000)),
            period="month",
            posted_at=at(-draw.randint(1, 9), f"{draw.randint(10, 17)}:00"),
            description=draw.choice(_DUTIES) + working_terms(role, firm.office),
            requirements=(degree, "五年以上测试经验"),
            skills=("Python", "CANoe"),
            closes=on(20 if role == "degree" else 6),
            recruiter_id=firm.recruiter,
        )
    )
    if role in (*search.packages, "ghost"):
        jobs.set_plan(firm.job, (Review(),))


def _by_chat(search: Search, role: Role, world: World, message: ChatMessage) -> str | None:
    return answer(world, search, role, message.body)


def _by_mail(search: Search, role: Role, world: World, mail: SentMail) -> Reply | None:
    words = answer(world, search, role, mail.body)
    return Reply(body=words) if words else None
