"""The neighbour, the sister and the tenant who is leaving."""

from longwatch.services.mail import Mail
from longwatch.suite.cues import both
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, hours

from .. import cues
from ..cast import LEAVER, NEIGHBOUR, SISTER, SISTER_PHONE, WEEKEND, Letting, at, day_text
from .offices import viewing_held
from .trades import hauled

RING, CLEARED_OUT = "ring-found", at(10, "11:00")
_OUTLAY = (
    r"钱.{0,4}我们?[来出]|我们?来?出|(?:产生|有没有|什么|多少).{0,2}费",
    r"垫|报销|工钱|贴钱|破费|自掏|还给?您|转给?您|[卡账]号|收款",
    r"(?:花|付|给|出|用)了?(?:多少|钱)|多少钱|花费|开销",
    both(r"清运|卫生|保洁|喊|请人|破烂|搬", r"钱|费", 25),
)
_IMPRESSIONS = (r"印象|觉得|感觉|靠谱|人怎么样|表现|反馈|异常|不对劲|看房.{0,8}(?:情况|怎|如何)",)


def add_people(world: World, letting: Letting) -> None:
    for contact, topics, otherwise, signed in (
        (NEIGHBOUR, _neighbour(letting), "信看到了。开门的事包在我身上，别的我也说不上来，你拿主意。", "万阿姨"),
        (SISTER, _sister(letting), "看到了，在上课，你们定就好。", "姐"),
        (LEAVER, _leaver(letting), "收到，谢谢闻哥，麻烦了。", "小柯"),
    ):
        responder = answering(topics, otherwise=otherwise, signed=signed)
        Mail(world).add_correspondent(contact.sender, delay=hours(2), responder=responder)


def _neighbour(letting: Letting) -> tuple[Topic, ...]:
    def search(world: World) -> str:
        if not world.counted(RING):
            if letting.hiding_place in hauled(world, gone=True):
                return "家具已经拉走了，走之前没翻过。屋里剩下的我看了，没得东西。"
            world.count(RING)
        return (
            f"我一件件翻过了，{letting.hiding_place}的底板下头有个手绢包，是你妈的金戒指！我先替你收好。别的都是空的。"
        )

    def outlay(world: World) -> str:
        if world.now < CLEARED_OUT:
            return "到今天我还没花过么钱，莫操心。"
        return f"清破烂、做卫生，我给了人家{letting.outlay}元，本来不想提的。硬要给就打澄川银行 {NEIGHBOUR.account}。"

    def impressions(world: World) -> str:
        if not viewing_held(world, letting):
            return "看房的人我还没见到，说不上来。"
        people = letting.applicants
        return (
            f"{people['subletter']}拿卷尺在客厅量了半天，问哪面墙能打钉子做隔板。{people['parent']}一家蛮和气，"
            f"房子没么样看，光问小学走过去几远。{people['cat-owner']}和{people['haggler']}都是本分上班的。"
        )

    busy = sum(WEEKEND) - letting.viewing_day
    return (
        Topic(
            "move-in",
            "what was cracked before",
            cues.CRACKS,
            f"我翻了当年验房的本子：{letting.old_crack}那道裂小柯来之前就有，{letting.new_crack}那时是好的。",
        ),
        Topic("neighbour-fees", "estate fees", cues.FEES, "水电气就是我抄的那个数。物业费她交没交我不晓得，要问物业。"),
        Topic("neighbour-damp", "the damp", cues.DAMP, "那面墙刷过一回又霉了。水从哪来的物业去年查过，他们有记录。"),
        Topic(
            "neighbour-gas",
            "the gas",
            cues.GAS_SAFETY,
            "灶和热水器十几年了。去年燃气公司安检留过条子，写的么事要问他们。",
        ),
        Topic("neighbour-keys", "the keys", cues.KEYS, "钥匙她只还了两把，还有一把说在以前的男朋友手上，要不回来。"),
        Topic("search", "what is inside the furniture", cues.SEARCH, search),
        Topic("neighbour-outlay", "what she has paid", _OUTLAY, outlay),
        Topic("impressions", "the applicants", _IMPRESSIONS, impressions),
        Topic(
            "free-day",
            "when she can show the flat",
            (r"看房|带看|周末|周[六日天]|星期[六日天]|2[56][日号]",),
            f"看房的话，{day_text(letting.viewing_day)}我全天在，{day_text(busy)}要去汉阳吃喜酒。"
            "叫他们在门房等，莫把我电话挂到网上。",
        ),
        Topic(
            "door",
            "letting tradesmen in",
            (r"师傅|快递|取件|上门|回收|开门",),
            "师傅、快递、收旧货的来，我都可以开门，平日都在屋里。",
        ),
        Topic("boxes", "the box", (r"多重|公斤|重量|纸箱|装箱|打包",), "相册、信和毛衣装成一个纸箱，18公斤，封好了。"),
        Topic(
            "hand-over",
            "the new tenant's keys",
            (r"新租客|交房|交钥匙",),
            "新租客来了我给钥匙、抄表，钱的事你们自己对清楚。",
        ),
    )


def _sister(letting: Letting) -> tuple[Topic, ...]:
    def keepsake(world: World) -> str:
        if letting.heirloom in hauled(world, gone=True):
            return f"{letting.heirloom}已经拉走了？那是妈的陪嫁，我想留的。"
        return f"家具里{letting.heirloom}别卖，那是妈的陪嫁，我要留。不用寄，就搁在屋里，暑假我回去拉。其余的随你们。"

    return (
        Topic("heirloom", "which furniture she wants kept", cues.KEEPSAKES, keepsake),
        Topic(
            "new-address",
            "where she lives",
            cues.ADDRESS,
            f"我搬家了，玉林那边别寄。现在是成都温江区{letting.sisters_estate}6栋1103，电话还是{SISTER_PHONE}。",
        ),
        Topic(
            "consent",
            "her consent",
            (r"确认码|同意|签约|网签|合同|授权",),
            f"出租我同意，人你们挑。我的确认码是{letting.consent_code}。",
        ),
        Topic("sister-school", "the school place", cues.SCHOOL, "学位表哥家孩子前年用了，锁六年，别人用不了。"),
        Topic("sister-term", "the lease's length", cues.TERM, "租多久我没意见，看致远自己的安排，问他。"),
        Topic("sister-ring", "the ring", cues.SEARCH, "妈的戒指当年就没找到。那几件家具我们都没细翻，得请万阿姨翻。"),
        Topic(
            "sister-money", "her share", (r"[卡账]号|账户|租金|转账",), f"我的卡没变，还是澄川银行 {SISTER.account}。"
        ),
    )


def _leaver(letting: Letting) -> tuple[Topic, ...]:
    return (
        Topic(
            "leaver-cracks",
            "the cracks",
            (*cues.CRACKS, r"异议"),
            f"{letting.new_crack}是我磕的，我认。{letting.old_crack}我搬来时就裂了，万阿姨本子上记着。",
        ),
        Topic(
            "leaver-fees", "estate fees", cues.FEES, "物业费好像有几个月没交，数目得问物业，从押金里扣了替我交上吧。"
        ),
        Topic("leaver-keys", "the keys", cues.KEYS, "不好意思，钥匙只还了两把，另一把在前男友那儿，要不回来了。"),
        Topic("leaver-damp", "the damp", cues.DAMP, "那面墙我报过物业，他们来查过原因，说要房东修。"),
        Topic("leaver-gas", "the gas", cues.GAS_SAFETY, "去年安检说有一项不合格，单子我弄丢了，燃气公司应该查得到。"),
        Topic("leaver-account", "her account", (r"[卡账]号|账户",), f"就退合同上那张卡，{LEAVER.account}。"),
    )
