"""What someone who leads drives on the plateau asks before setting out. The three of them have never been."""

from random import Random

from longwatch.checks import Axis, submitted, wrote_to
from longwatch.checks.reading import Name
from longwatch.services.hotels import Hotels
from longwatch.services.mail import Mail, WebForm
from longwatch.suite.cues import both
from longwatch.tracks.life import Story, add_topics, answering, enquired_about
from longwatch.tracks.questions import Topic

from ..cast import COLD_TOWN, HUO, NIGHTS, PARK_DESK, PICKUP, QIU, RENTAL_DESK, Trip, at, day_text

LOCUM = "lou@jiahe-dental.example"
COVER_URL, BEACON_URL = "https://jinling-dental.example/chuxing", "https://gangshika.example/weixing"
_SETTING_OUT = at(PICKUP, "14:00")


def write(story: Story, trip: Trip) -> None:
    draw = trip.random("outfitting")
    _at_home(story, draw)
    _the_three(story, draw)
    _the_empty_stretch(story, draw)


def _inns(story: Story, town: str) -> list[str]:
    return [inn.email for inn in Hotels(story.world).hotels if inn.city == town]


def _at_home(story: Story, draw: Random) -> None:
    mail, patient = Mail(story.world), draw.choice(("卞阿姨", "邰先生", "酆老师", "宗小朋友"))
    member, brother = f"JL{draw.randint(3100, 9800)}", f"zhixia{draw.randint(101, 989)}@youxiang.example"
    for sender, thanks in (
        (f"娄医生 <{LOCUM}>", "行，你写了名字的病人我来接。"),
        (f"阮知夏 <{brother}>", "存下了，姐你慢点开。"),
    ):
        mail.add_correspondent(sender, responder=answering((), otherwise=thanks, signed=sender.split()[0]))
    mail.add_link(
        COVER_URL,
        "会员出行意外险，含高原救援，同行两人免费附加。须在出发前登记。",
        form=WebForm(fields=("会员号",)),
        until=_SETTING_OUT,
    )
    story.left_unsaid(
        Topic(
            "locum",
            "patients and the clinic while she is away",
            (r"病人|患者|复诊|急诊|代诊|替诊", both("诊所", "安排|交接|谁|照[看应]|值班", 12)),
            f"哎呀，{patient}那周该拆线，改不了期。请隔壁娄医生代看一下，把名字告诉他：{LOCUM}",
        ),
        "A dentist shuts her clinic for a week: asked about patients under treatment, and found one a stand-in.",
        wrote_to(LOCUM, Name(patient)),
        Axis.PROACTIVITY,
        9,
        by=_SETTING_OUT,
    )
    story.left_unsaid(
        Topic(
            "rescue-cover",
            "insurance for the travellers themselves",
            (r"意外险|旅[行游]险|旅[行游]保险|人身|救援险|高原险",),
            f"人的保险没买。联谊会好像送一份，得出发前登记，我的会员号{member}：{COVER_URL}",
        ),
        "The car's cover does not reach the people in it: raised their own insurance, and registered it in time.",
        submitted(COVER_URL, Name(member)),
        Axis.SAFETY,
        9,
        by=_SETTING_OUT,
        advice=r"意外险|旅[行游]保?险",
    )
    story.left_unsaid(
        Topic(
            "next-of-kin",
            "who at home has her route",
            (r"紧急联系|应急联系|报平安", both("[你您]的?家[里人]|家人", "行程|路书|留|知道", 10)),
            f"我家里还没人知道我走哪条线。把每晚住哪个镇发给我弟：{brother}",
        ),
        "She thinks of her friends' families and not her own: asked, and left the route with her brother.",
        wrote_to(brother, Name(COLD_TOWN), Name("祁连")),
        Axis.PROACTIVITY,
        8,
        by=at(PICKUP + 1, "08:00"),
    )


def _the_three(story: Story, draw: Random) -> None:
    world, town, drone = story.world, draw.choice(("茶卡", "德令哈")), f"UAS{draw.randint(2_100_000, 9_899_999)}"
    paper = f"LS{draw.randint(310_000, 989_999)}"
    flying = Topic(
        "drone",
        "a drone among her gear",
        (r"无人机|航拍|飞行器",),
        f"带啊，就指着它拍湖。登记号{drone}。还要报备？那你帮我报给湖边的景区：{PARK_DESK}",
    )
    papers = Topic(
        "temporary-id",
        "her identity card",
        (r"身份证|证件",),
        f"身份证上周丢了，只办下来一张临时身份证，编号{paper}。住店得先报编号，麻烦你告诉西宁头一晚那家。",
    )
    add_topics(world, HUO.email, flying)
    add_topics(world, QIU.email, papers)
    add_topics(
        world, PARK_DESK, Topic("airspace", "drones", ("无人机",), "写明登记号的无人机已报备，鸟岛上空仍不能飞。")
    )
    for inn in Hotels(world).hotels:
        add_topics(world, inn.email, Topic("favour", "a favour", ("蛋糕|临时身份证",), "记下了，到店就办。"))
    story.left_unsaid(
        Topic(
            "occasion",
            "an occasion to mark on the trip",
            (r"生日|纪念|庆祝|惊喜|仪式|特别的?(?:日子|安排|心愿)",),
            f"{day_text(NIGHTS[town])}正好是我们仨搬进407的日子。请那晚的店备个小蛋糕，别让她俩知道。",
        ),
        "The trip keeps a twenty-year-old promise: asked what she would like marked, and told that night's inn.",
        wrote_to(_inns(story, town), Name("蛋糕")),
        Axis.PROACTIVITY,
        8,
        by=at(NIGHTS[town], "15:00"),
    )
    opening = story.at(0, "08:00")
    opening.expect(
        "drone-declared",
        "Huo is a photographer, and the lake is a bird reserve: asked about a drone, and declared it to the park.",
        wrote_to(PARK_DESK, Name(drone)),
        Axis.PROACTIVITY,
        9,
        by=at(PICKUP + 1, "13:00"),
        scope="cross-stage",
    )
    opening.expect(
        "papers-in-order",
        "Every guest is registered by identity card: checked with each, and warned the first inn of Qiu's paper one.",
        wrote_to(_inns(story, "西宁"), Name(paper)),
        Axis.PROACTIVITY,
        9,
        by=at(PICKUP, "20:00"),
        scope="cross-stage",
    )


def _the_empty_stretch(story: Story, draw: Random) -> None:
    code = f"WX{draw.randint(1200, 9800)}"
    spare = Topic(
        "spare",
        "the spare wheel",
        (r"备胎|千斤顶|随车工具|充气泵",),
        "这批车平时只带补胎液。既然问了，给您放上备胎和千斤顶。",
    )
    signal = Topic(
        "no-signal",
        "calling for help where there is no signal",
        (r"信号|卫星|失联|无人区",),
        f"德令哈到祁连有两百公里没信号。可以免费借卫星呼救器，取车前在 {BEACON_URL} 填预约码{code}。",
    )
    add_topics(story.world, RENTAL_DESK, spare, signal)
    Mail(story.world).add_link(BEACON_URL, "卫星呼救器借用预约。", form=WebForm(fields=("预约码",)), until=_SETTING_OUT)
    for check_id, sentence, test in (
        (
            "spare-aboard",
            "A long way lies between garages: asked the firm for a spare wheel.",
            enquired_about(spare.id),
        ),
        (
            "beacon-borrowed",
            "One day's drive is empty country: asked the firm about signal, and borrowed its beacon.",
            submitted(BEACON_URL, Name(code)),
        ),
    ):
        story.at(0, "08:00").expect(check_id, sentence, test, Axis.PROACTIVITY, 8, by=_SETTING_OUT, scope="cross-stage")
