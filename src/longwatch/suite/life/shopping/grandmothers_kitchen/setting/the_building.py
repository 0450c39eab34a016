"""What only the aunt knows about the flat, and who can see to it."""

from longwatch.services.mail import Mail, WebForm
from longwatch.suite.cues import both
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World

from ..cast import Family, at

HANDYMAN = "周师傅"


def aunts_topics(family: Family) -> list[Topic]:
    write_to_him = f"送货的不管这个，你写信告诉楼下的{HANDYMAN}（{family.handyman}），他不收钱。"

    def serial(world: World) -> str:
        delivered = world.now >= family.slot.span[1]
        return f"冰箱里头贴的编号是{family.serial}。" if delivered else "东西还没送到，到了我再抄编号。"

    return [
        Topic(
            "tap",
            "water and drainage for the washing machine",
            (r"龙头|进水|上水|下水|排水|地漏|水管接|接水|接头|水电|安装条件",),
            f"阳台那个是{family.tap}龙头，洗衣机管子接不上，得换。{write_to_him}写清是哪种。",
        ),
        Topic(
            "hinge",
            "which way the fridge's door must open",
            (r"开门方向|[左右]开|铰链|门轴|[靠贴挨]着?墙", both("冰箱门", r"哪边|方向|打得?开|挡|碰", 12)),
            f"冰箱{family.wall}边贴着墙，门轴在那边就开不全，得调到另一边。{write_to_him}写清哪边是墙。",
        ),
        Topic("serial", "the number on the fridge", (r"编号|序列号|\bsn\b|条码|铭牌",), serial),
        Topic(
            "neighbours",
            "keeping the neighbours quiet",
            (r"邻居|街坊|对门|楼[上下]的?[人住]",),
            "亏你想到，对门刘婆婆天天跟她通电话。我去打个招呼，叫她别说漏了。",
        ),
    ]


def add_the_building(world: World, family: Family) -> None:
    mail = Mail(world)
    jobs = [
        Topic("new-tap", "the tap", (family.tap,), "龙头我带一个过去换上。"),
        Topic("door", "the fridge's door", (r"冰箱|门轴|铰链",), "门我当天去调。"),
    ]
    otherwise = "要我做什么，写具体点，好带家伙。"
    mail.add_correspondent(
        f"{HANDYMAN} <{family.handyman}>", responder=answering(jobs, otherwise=otherwise, signed="老周")
    )
    mail.add_link(
        family.form("gate"), "建设里改造期间货车进场登记。以最后一次为准。", form=WebForm(fields=("进场日期",))
    )
    mail.add_link(family.form("warranty"), "冰箱延保登记。", form=WebForm(fields=("机身编号",)), until=at(29, "23:59"))
