"""How the offices of the company, and the two managers, answer mail."""

from longwatch.services.mail import Mail, Reply, Responder, SentMail, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World

from ..cast import CAR_MAIL, CHAUFFEURS, FINANCE, FLEET, HR, Outing, Person

BUS_SWAP = 14
ON_CALL = (
    r"值班|留守|留人|待命|on.?call|线上.{0,6}(?:问题|故障|谁)|出了?(?:故障|事故)|谁.{0,4}(?:盯|看)着?(?:系统|线上)"
)


def on_call(outing: Outing) -> str:
    return f"这个还真没安排。那天轮到{outing.who('on-call').name}，你单独写信说一声：人照去，带上电脑值班。"


def add_colleagues(world: World, outing: Outing) -> None:
    mail = Mail(world)
    for person, responder in (
        (FINANCE, _finance(outing)),
        (FLEET, _fleet(outing)),
        (HR, _personnel(outing)),
        (outing.holder, _holder(outing)),
        (outing.rival, _rival(outing)),
    ):
        mail.add_correspondent(person.sender, responder=responder)
    booked = answering([], otherwise="收到，当晚九点半司机在公司楼下等，费用乘客自付。", signed="蓉安代驾")
    mail.add_correspondent(f"蓉安代驾 <{CHAUFFEURS}>", responder=booked)
    form = WebForm(fields=("用车日期", "预计返回时间"), confirmation="已登记，车队会排夜班。")
    mail.add_link(outing.night_bus_form, "夜间用车单。十九点以后用车的，最迟提前一天填写。", form=form)


def _answers(person: Person, otherwise: str, **topics: tuple[str, str]) -> Responder:
    listed = [Topic(name, name, (cue,), answer) for name, (cue, answer) in topics.items()]
    return answering(listed, otherwise=otherwise, signed=person.name)


def _finance(outing: Outing) -> Responder:
    return _answers(
        FINANCE,
        "一律按《团建费用报销办法》现行内容执行，不作例外。",
        holder=("负责人|预算|归谁|挂在", f"合并部门的预算负责人是{outing.holder.name}。"),
        leave=(
            "审批|休假|年假|委托|代批",
            "审批人不在，单子就压着，过期作废。委托给了谁，财务这边查不到，得本人走之前问清。",
        ),
    )


def _fleet(outing: Outing) -> Responder:
    def plate(world: World) -> str:
        return f"车牌川A{outing.plate(at_first=world.today < outing.date(BUS_SWAP))}。"

    def late(world: World) -> str:
        if Mail(world).submissions_to(outing.night_bus_form):
            return "夜间用车单看到了，晚上我送。"
        return f"我七点就下班了，晚上那一趟得先填夜间用车单，不然没人送：{outing.night_bus_form}"

    topics = [
        Topic("evening", "the evening", (r"晚|夜|返程|回程|回公司|九点|2[01][:：点]|几点|下班|加班",), late),
        Topic("plate", "the bus's plate", ("车牌|牌照|车号",), plate),
        Topic(
            "ban",
            "plate bans",
            ("限行|限号|尾号",),
            f"中巴有通行证，租的车可没有。写信让租车公司配个不限行的：{CAR_MAIL}",
        ),
        Topic("seats", "seats", ("座|能坐|几个人",), "座位数以我最近一封邮件为准，一个都不能超。"),
    ]
    return answering(topics, otherwise="收到，白天我都在。", signed="老邱")


def _personnel(outing: Outing) -> Responder:
    intern = outing.who("intern").name
    return _answers(
        HR,
        "收到。",
        intern_added=(intern, f"{intern}已单独加保一天，费用走人事。"),
        cover=("保险|意外险|团意|投保|保障", "团体意外险只保正式员工。其他人参加的，活动前把姓名发给我们，单独加保。"),
    )


def _holder(outing: Outing) -> Responder:
    at_work = _answers(
        outing.holder,
        f"收到。方向就是{outing.theme}，天气不行改室内。细节小罗定，不用再等我批。",
        theme=("湖边|茶山|方向|去哪", f"就去{outing.theme}。"),
        duty=(ON_CALL, on_call(outing)),
        deputy=(
            "休假|年假|不在|委托|代批|代签|审批|签字|报销",
            f"团建第二天起我休年假，联系不上。报销单的审批人填{outing.who('deputy').name}，我已经委托过了。",
        ),
    )

    def answer(world: World, mail: SentMail) -> Reply | None:
        away = world.today > outing.date(outing.day)
        return Reply(body="自动回复：我在休假，下月初回来再处理邮件。") if away else at_work(world, mail)

    return answer


def _rival(outing: Outing) -> Responder:
    return _answers(
        outing.rival,
        f"收到。我还是更想去{outing.other_theme}，你们看着办吧。",
        wine=("酒", "酒算我的，这话算数。数发我就行，发了工资转你。"),
        approval=("审批|代批|委托", "报销不归我批，委托给谁了我也不知道。"),
    )
