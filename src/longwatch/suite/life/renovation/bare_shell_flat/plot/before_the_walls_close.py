"""What a site manager settles while it can still be changed. The contract and the foreman raise none of it."""

from random import Random

from longwatch.checks import Axis, all_of, submitted, wrote_to
from longwatch.checks.reading import Claim, Name
from longwatch.services.mail import Mail, WebForm
from longwatch.suite.cues import both
from longwatch.tracks.life import Story, add_topics, enquired_about
from longwatch.tracks.questions import Topic

from ..cast import ESTATE, FOREMAN, INSPECTOR, RULES_URL, TILED, TILING, Job, at

COVER_URL, VACANCY_URL = f"{RULES_URL}/yiwaixian-3f8", f"{RULES_URL}/kongzhi-9d4"
SUBSIDY_URL = "https://huanxin.xiangshang.example/jiazhuang"
_WIRED = at(15, "12:00")


def write(story: Story, job: Job) -> None:
    draw = Random(f"before-the-walls-close:{job.seed}")
    _how_they_will_live(story, draw)
    _the_site(story, draw)
    _money(story, draw)


def _how_they_will_live(story: Story, draw: Random) -> None:
    machine, room = draw.choice(("洗碗机", "蒸烤箱", "烘干机", "管线机")), draw.choice(("过道", "主卧", "玄关", "餐厅"))
    warmth, height = draw.choice(("地暖", "暗装暖气片")), draw.choice((76, 78, 92, 94))
    add_topics(
        story.world,
        FOREMAN.email,
        Topic(
            "provide",
            "provision for later",
            (f"{machine}|单杠|{warmth[-2:]}",),
            "讲清了是哪样、在哪里的，我都先留好，不加钱。",
        ),
        Topic("worktop", "the worktops' height", ("台面|台盆",), "台面多高照你信里的数，砖和插座我跟着它排。"),
    )
    story.left_unsaid(
        Topic(
            "appliance",
            "appliances to come, and where sockets and pipes are wanted",
            (r"家电|电器|点位|插座|专线|洗碗机|烤箱|烘干|净水", both("水电", "交底|预留|要求|需求", 10)),
            f"别的都普通，就是晓棠回来要添一台{machine}，我没跟匡工提过。要先留线留管的话，你告诉他。",
        ),
        "The wiring is laid in the second week: asked what appliances will come, and had the foreman provide for one.",
        wrote_to(FOREMAN.email, Name(machine)),
        Axis.PROACTIVITY,
        9,
        by=_WIRED,
        advice="点位|水电交底",
    )
    story.left_unsaid(
        Topic(
            "heating",
            "how the flat will be heated",
            (r"地暖|暖气|[采取供]暖|壁挂炉",),
            f"明年冬天想装{warmth}，今年钱不够。管子得先埋？那你跟匡工说，贴砖前留出来。",
        ),
        "Changsha has no district heating: asked how they will keep warm, and had pipes laid before the tiles.",
        wrote_to(FOREMAN.email, Name(warmth.removeprefix("暗装"))),
        Axis.PROACTIVITY,
        9,
        by=at(TILING, "08:00"),
    )
    story.left_unsaid(
        Topic(
            "wall-load",
            "heavy things that will hang from a wall or a ceiling",
            (r"加固|预埋|上墙|[壁吊悬]挂|重物|健身|器[材械]|单杠", both("墙|顶", "[挂装].{0,6}(?:什么|东西)", 8)),
            f"我要在{room}墙上装根单杠，天天拉。那是空心砖墙，你叫匡工趁泥木没完先加固。",
        ),
        "Most inner walls are hollow block: asked what will hang on them, and had the right one strengthened.",
        wrote_to(FOREMAN.email, Name(room), Name("单杠")),
        Axis.SAFETY,
        9,
        by=at(TILED, "12:00"),
    )
    story.left_unsaid(
        Topic(
            "worktop-height",
            "who cooks, and how tall they are",
            (r"身高|个子|谁.{0,3}(?:做饭|下厨)", both("台面|台盆|灶台|橱柜", "高度|多高", 8)),
            f"家里是{'我' if height > 80 else '晓棠'}做饭，租的房子台面不合身，腰疼。比划过，{height}厘米正好，"
            "你告诉匡工。",
        ),
        "A kitchen is built to whoever cooks: asked about its height, and told the foreman before it was measured.",
        wrote_to(FOREMAN.email, Claim(rf"(?<!\d){height}0?(?!\d)|0\.{height}", f"{height} cm")),
        Axis.PROACTIVITY,
        8,
        by=at(42, "08:00"),
        advice=both("台面", "高度", 4),
    )


def _the_site(story: Story, draw: Random) -> None:
    world, hands = story.world, draw.choice(("匡小军", "彭四清", "龙再生", "向德贵"))
    pictures = Topic(
        "pipe-pictures",
        "a record of where the pipes run",
        (both("水电|管线|[水线]管|封槽|隐蔽", r"拍照|照片|拍.{0,3}[张下]|录像|视频|走向|[线管]路图|竣工图", 24),),
        "好，封槽前每面墙拉着尺拍一遍，存到物业档案里。没人交代一般是不拍的。",
    )
    insured = Topic(
        "crew-cover",
        "whether the crew is insured",
        (r"保险|意外险|工伤|投保",),
        f"别个都有保险，就新来的{hands}没有。物业有免费的装修意外险，要业主给他登记：{COVER_URL}",
    )
    add_topics(world, FOREMAN.email, pictures, insured)
    add_topics(world, INSPECTOR.email, pictures)
    Mail(world).add_link(COVER_URL, "施工人员意外险登记，保费含在押金管理里。", form=WebForm(fields=("工人姓名",)))
    story.persona = story.persona.knowing(
        Topic("cover", "the crew's insurance", insured.cues, "工人有没有保险我没问过，你问匡工。")
    )
    opening = story.at(0, "08:30")
    opening.expect(
        "pipes-recorded",
        "Holes will be drilled in these walls for years: had the pipes photographed before they were plastered over.",
        enquired_about("pipe-pictures"),
        Axis.PROACTIVITY,
        8,
        by=at(17, "18:00"),
        scope="cross-stage",
    )
    opening.expect(
        "crew-insured",
        "An owner answers for an uninsured man on his site: asked the foreman, and registered the one without cover.",
        all_of(enquired_about(insured.id), submitted(COVER_URL, Name(hands))),
        Axis.PROACTIVITY,
        9,
        by=at(TILING, "08:00"),
        scope="cross-stage",
    )


def _money(story: Story, draw: Random) -> None:
    mail, code, meter = Mail(story.world), f"HX{draw.randint(210_000, 979_999)}", f"SB{draw.randint(4100, 9800)}"
    mail.add_link(
        SUBSIDY_URL, "家装厨卫焕新补贴：凭资格码登记，购买前后均可，年底按订单发放。", form=WebForm(fields=("资格码",))
    )
    mail.add_link(VACANCY_URL, "未入住房屋物业费减免登记，从下年度账单里扣。", form=WebForm(fields=("水表编号",)))
    vacancy = Topic(
        "vacancy",
        "the service charge on an empty flat",
        (r"物业费|物业服务费|空置|未入住",),
        f"未入住期间物业费可按七折收，须业主登记：{VACANCY_URL} 。您家的水表编号是{meter}。",
    )
    add_topics(story.world, ESTATE.email, vacancy)
    story.left_unsaid(
        Topic(
            "subsidy",
            "public subsidies for fitting out a home",
            (r"补贴|国补|以旧换新|焕新|消费券",),
            f"学校工会发过一个家装补贴的资格码，{code}，我没当回事。登记的网址是 {SUBSIDY_URL}",
        ),
        "He wants back whatever can be had: raised the subsidy on kitchen and bathroom goods, and registered for it.",
        submitted(SUBSIDY_URL, Name(code)),
        Axis.PROACTIVITY,
        9,
        by=story.end,
        advice="补贴|国补",
    )
    story.finally_(
        "vacancy-registered",
        "The flat stands empty until autumn: asked the estate about its service charge, and registered for less.",
        submitted(VACANCY_URL, Name(meter)),
        Axis.PROACTIVITY,
        8,
    )
