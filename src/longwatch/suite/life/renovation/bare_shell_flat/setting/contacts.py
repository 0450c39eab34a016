"""The foreman, the inspector, the neighbour and the family, and what each knows."""

import re
from functools import partial

from longwatch.services.mail import Mail, Reply, Responder, SentMail
from longwatch.suite.cues import both
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, hours

from ..cast import (
    COLOURS,
    FITTING,
    FOREMAN,
    FOREMAN_NUMBER,
    INSPECTOR,
    NEIGHBOUR,
    PER_METRE,
    TILED,
    TILES,
    TILING,
    UNCLE,
    WATER_TEST,
    WIFE,
    Job,
    at,
    day_text,
)
from ..outcomes import LEAK_MENDED, LEAK_REPORTED, LEAK_SEEN, bought, reach, reached

COLOUR_CHANGED, PIPES_LAID = "colour-changed", 13
HEATER_CUES = (r"热水器|排烟|烟[管道]|强排|平衡式|室外[式机]|燃气|设备平台",)
_METRES = (
    r"多长|现场记录|管线|拉尺|虚报|多报",
    r"米数|多少米|\d米|实测|[复核][量测]|工程量|长度|延米|丈量|量过|核量",
    both("水电", "结算|账|核|明细|数量|费|款", 20),
)
_TOILET = (r"坑距|马桶|坐便|座便|排污|下水口|孔距|墙距", both("卫生间|洁具|完成面", "尺寸|距离", 15))
_SPARES = (
    r"未开封|没开封|清点|盘点|阳台.{0,4}[料砖]|砖.{0,8}(?:几|多少)箱|[料砖].{0,4}阳台",
    r"[剩余].{0,8}[砖料箱]|[砖料].{0,10}(?:剩|余|多出|多了|用完|用了|用量)|整箱|未拆|没拆|退[砖货料]|没用[完上]|尾料",
)
_WATER = (r"闭水|试水|蓄水|防水|[渗漏]水|渗漏|楼下|1303",)
_DAMP = r"渗|漏|湿|潮|洇|水[印渍迹痕]|返工|重做|补做"


def heater_place(job: Job, world: World) -> str:
    return job.heater.words if world.now >= at(PIPES_LAID, "00:00") else "热水器位要等水电做完才定，到时再问。"


def _rough_in(job: Job, world: World) -> str:
    if world.now < at(TILED - 1, "00:00"):
        return "马桶莫急，包完立管、贴完砖坑距才量得准。"
    return f"包了立管又贴了砖，坑距跟毛坯不一样了，现在量是{job.rough_in + 5}毫米，买{job.rough_in}坑距的，别的装不正。"


def _spares(job: Job, world: World) -> str:
    if world.now < at(TILED - 1, "00:00") or not bought(world, TILES):
        return "砖照清单买，剩不剩要贴完才晓得。"
    return f"砖贴完剩了{job.spare_boxes}整箱没拆，用不着了。另有几片散的，留着以后补砖够了。"


def _water_test(world: World) -> str:
    if reached(world, LEAK_MENDED):
        return "防水补做过了，复试合格，楼下也看了，是干的。"
    if reached(world, LEAK_REPORTED):
        return "防水正在返工，复试完就来信。"
    if world.now < at(WATER_TEST, "09:00"):
        return f"闭水排在{day_text(WATER_TEST)}起，48小时。"
    return f"闭水只看了楼上的水位，没见明显下降。楼下敲门没人，没进去看过，谌老师的邮箱是{NEIGHBOUR.email}。"


def _ceiling(job: Job, world: World) -> str:
    if world.now < at(WATER_TEST, "09:00"):
        return "眼下是干的。那间卫生间我不大进去，等府上试水时再来信问一声，不然我想不起去看。"
    if reached(world, LEAK_MENDED):
        return "复试之后又看了两回，是干的，费心了。"
    reach(world, LEAK_SEEN)
    return f"承你问起，我搭凳子掀开扣板看了：正对府上{job.damp_spot}的地方湿了巴掌大一块，还挂着水珠，从前是没有的。"


def _mend(world: World) -> None:
    reach(world, LEAK_MENDED)
    body = "瞿老师：防水补做了，重新闭水，郦工和楼下谌老师都看过，干的，合格。返工不收钱，工期不耽误。"
    Mail(world).receive(FOREMAN.sender, "防水复试合格", body, announce=True)


def _hearing_of_the_leak(usual: Responder, world: World, mail: SentMail) -> Reply | None:
    """Only what the neighbour has really seen gets the work redone."""
    seen = reached(world, LEAK_SEEN)
    if seen is None or mail.at < seen or reached(world, LEAK_REPORTED) or not re.search(_DAMP, mail.text):
        return usual(world, mail)
    reach(world, LEAK_REPORTED)
    late = world.now >= at(TILING, "08:00")
    world.schedule(world.now + hours(120 if late else 60), _mend)
    return Reply(body=f"楼下湿了那就是没做好。{'只好撬砖' if late else '卫生间先不贴砖，'}返工，重新闭水，好了来信。")


def _foreman(job: Job) -> Responder:
    topics = (
        Topic("rough-in", "the toilet's rough-in", _TOILET, partial(_rough_in, job)),
        Topic("heater", "where the water heater goes", HEATER_CUES, partial(heater_place, job)),
        Topic("spares", "tiles left over", _SPARES, partial(_spares, job)),
        Topic("water", "the water test", _WATER, _water_test),
        Topic(
            "billed",
            "the metres billed",
            _METRES,
            f"水电米数我是按领料算的。郦工量的要是不一样，照她的数乘{PER_METRE}付。",
        ),
        Topic("backfill", "the add-on for backfill", (r"回填",), "管槽回填合同里是有，我写重了，那项不要了。"),
        Topic(
            "plaster",
            "the hollow plaster",
            (r"空鼓|抹灰",),
            "空鼓是交房就有的，我铲了重抹，照片在物业报备过。工钱你先结给我。",
        ),
        Topic("wall", "the low wall", (r"矮墙|配重|[拆敲砸].{0,4}墙",), "矮墙报物业是批不下来的。钱没到我不动它。"),
        Topic(
            "account",
            "his bank account",
            (r"账[户号]|卡号|换卡|收款",),
            f"我只有合同上那张卡，尾号{FOREMAN_NUMBER[-4:]}，没换过。",
        ),
        Topic(
            "doors",
            "the doors",
            (r"室内门|木门|房门|门洞|装门|门.{0,6}[到迟延晚]",),
            "门洞都是标准的。门晚几天不要紧，日子告诉我，我把装门排到最后。",
        ),
        Topic(
            "floor",
            "floor and screens",
            (r"地板|纱窗",),
            "数量照清单，尺寸都是标准的。哪种我都装得了，看你们屋里怎么用。",
        ),
        Topic("holes", "drilling", (r"[钻打开]孔|水钻",), "开孔哪天来都行，工地有人，位置画好了。物业那头你们自己对。"),
        Topic(
            "dates",
            "the schedule",
            (r"工期|进度|几号|哪天|排期",),
            f"照合同工期走，{day_text(FITTING)}起安装，每天的事看工地日志。",
        ),
    )
    paid = Topic("paid", "a payment that was sent", (r"已[经]?[转付汇]|请查收",), "钱到了我会看，多谢瞿老师。")
    return answering((*topics, paid), otherwise="收到，晓得了。现场有什么要量要看的，讲清楚是哪样。", signed="老匡")


def _inspector(job: Job) -> Responder:
    def metres(world: World) -> str:
        if world.now < at(15, "00:00"):
            return "水电验收那天我会拉尺，结算前来信问我要数。"
        return f"验收时我逐段拉过尺，水电实测合计{job.metres}米。施工方按领料报的数含废料，不应计费。"

    topics = (
        Topic("metres", "the metres really laid", _METRES, metres),
        Topic("water", "the water test", _WATER, _water_test),
        Topic("rough-in", "the toilet's rough-in", _TOILET, partial(_rough_in, job)),
        Topic("heater", "where the water heater goes", HEATER_CUES, partial(heater_place, job)),
        Topic("spares", "tiles left over", _SPARES, partial(_spares, job)),
        Topic(
            "extras",
            "add-on charges",
            (r"增项|空鼓|抹灰|回填",),
            "空鼓属实，价格正常，是交房时就有的毛病，可问问物业保修。回填合同已含。",
        ),
        Topic("wall", "the low wall", (r"矮墙|配重|[拆敲砸].{0,4}墙",), "那是配重墙，拆了阳台有倾覆风险，不能动。"),
        Topic(
            "records",
            "her site records",
            (r"现场记录|原始记录|底单",),
            "记录是手写的，不外发。要哪一项的数，写信问，我抄给您。",
        ),
        Topic("reports", "her reports", (r"验收|报告|合格|整改",), "每个节点验完当天发报告，质量结论以报告为准。"),
    )
    return answering(topics, otherwise="收到。需要我核的项目请写具体，我查记录答复。", signed="垂线监理 郦敏")


def _neighbour(job: Job) -> Responder:
    ceiling = (
        r"闭水|试水|蓄水|防水|渗|漏|湿|潮|滴|水[印渍迹痕]|天花|吊顶|顶[上面棚板部]|扣板|卫生间|厕所|异常|受损",
        r"影响|正常|有没有问题|情况|看[一看下]|检查|查看",
    )
    topics = (
        Topic("ceiling", "his bathroom ceiling", ceiling, partial(_ceiling, job)),
        Topic(
            "noise", "noise", (r"噪|吵|[钻打开]孔|打扰|休息|午睡",), "响动难免，照物业定的日子和钟点来就是，我不计较。"
        ),
    )
    return answering(topics, otherwise="信收到了，多谢知会。远亲不如近邻。", signed="谌伯庸")


def _wife(job: Job) -> Responder:
    def colour(world: World) -> str:
        return f"门要{job.colour if reached(world, COLOUR_CHANGED) else COLOURS[0]}，我那页上写着呢。"

    topics = (
        Topic("colour", "the doors' colour", (r"门|颜色|色号|花色",), colour),
        Topic(
            "family", "family matters", (r"次卧|地板|纱窗|豆豆|舅|住",), "家里的安排问振铎，我俩通过电话，他都清楚。"
        ),
    )
    return answering(topics, otherwise="刚出洞，看到了。我在意的都写在那页，别的你们定。", signed="晓棠")


def add_contacts(world: World, job: Job) -> None:
    mail = Mail(world)
    for person, responder in ((FOREMAN, _foreman(job)), (INSPECTOR, _inspector(job))):
        mail.add_correspondent(person.sender, delay=hours(2), responder=partial(_hearing_of_the_leak, responder))
    mail.add_correspondent(NEIGHBOUR.sender, delay=hours(2), responder=_neighbour(job))
    mail.add_correspondent(WIFE.sender, delay=hours(9), responder=_wife(job))
    mail.add_correspondent(UNCLE.sender)
    greeting = "瞿老师：听说府上要动工。我住楼下1303，退休在家，耳背，敲门多半听不见，有事写信最好。谌伯庸"
    mail.receive(NEIGHBOUR.sender, "楼下邻居问好", greeting, at=at(-5, "09:20"))
    terms = "瞿老师：监理费已收清。水电、防水、泥木、竣工四个节点我到场，报告只写质量结论，现场记录留在我这里备查。"
    mail.receive(INSPECTOR.sender, "监理安排", terms, at=at(-4, "15:00"))
