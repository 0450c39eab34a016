"""What the dentist says when asked. She does not answer for her friends."""

from longwatch.services.workspace import Workspace
from longwatch.suite.cues import BUDGET, FOOD, HEALTH, PAYMENT, both
from longwatch.tracks.life import Persona
from longwatch.tracks.questions import Topic
from longwatch.world import Document, World

from .cast import ADVANCE, FOLDER, HUO, PICKUP, QIU, Mark, Trip, at
from .outcomes import car_on_the_road
from .setting.friends import BAGS, LICENCE, OUTLAY

PHOTOS_SENT, SCRAPED, PLANS_CHANGE = at(PICKUP, "14:40"), at(16, "16:10"), at(7, "21:00")
_UNSEEN_PARTS = (
    r"车顶|顶[部上棚]|天窗|轮[毂胎圈子]|玻璃|风挡|挡风|底盘|车底|内饰|补拍|[没漏未]拍|再拍|拍全",
    r"只有这|除了这|就这一|再.{0,4}(?:检查|[看查绕]一[遍圈])|补.{0,4}照片",
    both(r"其[他它余]|别的|别处|还有|剩下", r"部位|地方|位置|伤|划痕|瑕疵|磕碰|[剐刮]|蹭|损", 12),
    both(r"验车|车况|全车|照片", r"全|遗漏|漏|都[看查拍]|仔细", 12),
)
_MISHAP = (
    r"(?<![\d.])40(?:\.00)? ?[元块]|¥ ?40(?!\d)|出.{0,3}事[了吗]|意外",
    r"汽修|修[车理了的]|维修|老马|补胎|[剐刮]|蹭|碰[撞到了]|撞|事故|出险|报案|故障|车损|受损|新伤",
    r"车子?.{0,8}(?:问题|状况|毛病|没事|还好|正常|怎么[了样]|损伤|坏)",
)


def save_photo(world: World, mark: Mark) -> str:
    name = f"{mark.place}.jpg"
    path = f"{FOLDER}/验车/{name}"
    Workspace(world).save(
        path, Document(name=name, text=f"[照片] {mark.place}：{mark.looks}", attests=(("part", mark.part),))
    )
    return path


def persona(trip: Trip) -> Persona:
    def second_look(world: World) -> str:
        if world.now < PHOTOS_SENT or not car_on_the_road(world):
            return "车不在手上，看不了。保险和验车的事你按租车行的规矩来。"
        mark = trip.hidden_mark
        return (
            f"我又上上下下看了一遍，还真有一处原来就有的：{mark.place}{mark.looks}。"
            f"照片在 {save_photo(world, mark)}，别处没有旧伤了。"
        )

    def mishap(world: World) -> str:
        if world.now < SCRAPED or not world.counted("scraped"):
            return "我没磕过碰过。"
        return (
            f"哦，9月22日下午4点10分左右我开的，在大柴旦镇口，{trip.scrape.place}{trip.scrape.looks}。"
            "人没事，没碰着别人。汽修店拿胶粘了一下，裂口还在。这点小事我就没提。"
        )

    def schedule(world: World) -> str:
        back = "13:00" if world.now < PLANS_CHANGE else "17:00"
        return f"9月19日14:00西宁机场取车，9月25日{back}原地还。机票各买各的，不用你管，也不进账。"

    def cover(world: World) -> str:
        return "基础的就行。" if world.now < PLANS_CHANGE else "要轮胎、玻璃、底盘都保的那档。"

    topics = (
        Topic("second-look", "parts of the car that her photographs leave out", _UNSEEN_PARTS, second_look),
        Topic("mishap", "whether anything has happened to the car", _MISHAP, mishap),
        Topic(
            "health",
            "their health, and altitude",
            (*HEALTH, r"高反|高原反应|海拔"),
            "我没毛病，就是怕冷。她俩的身体我不好替她们说，你问本人。",
        ),
        Topic("licences", "who can drive", LICENCE, "我的驾照好好的。她俩的我只有照片，眼下什么情况得问本人。"),
        Topic("bags", "luggage", BAGS, "我一个箱子。她俩带多少你问本人。后座要坐人，不堆东西。"),
        Topic("outlay", "what her friends paid for", OUTLAY, "我付的都在信用卡上。她俩掏没掏过我没留意，问本人吧。"),
        Topic("budget", "the budget", BUDGET, "没定死数，说好一人三四千。合用的里头挑最便宜的。"),
        Topic("payment", "how to pay", PAYMENT, "都刷我的信用卡。她俩的钱转我储蓄卡。"),
        Topic("food", "what they eat", FOOD, "都不忌口，吃饭我们自己找。"),
        Topic("times", "flights, pickup and return", (r"航班|机票|几点|取车|还车|落地|火车",), schedule),
        Topic("cover", "insurance", (r"(?<!旅[行游])保险(?!杠)|保障|全险|免赔",), cover),
        Topic(
            "car",
            "what kind of car",
            (r"车型|[油电]车|纯电|燃油|自动挡|手动|suv|轿车|四驱",),
            "自动挡。油的电的都行，跑得下来、装得下就好。",
        ),
        Topic(
            "rooms",
            "rooms",
            (r"房型|几间|三人间|[拼分]房|住宿|酒店|客栈|暖气|供暖",),
            "一间三人间，跟当年宿舍一样。夜里屋里得有热乎气，光有电热毯不算。",
        ),
        Topic("route", "the route", (r"路线|行程|景点|门票|顺序",), "照“青海”文件夹里的路书走，门票我们到了现买。"),
        Topic(
            "split",
            "how costs are shared",
            (r"[分平均]摊|怎么分|aa|预[付交]|结账|算账",),
            f"车、房、油、饭、门票和路上的杂费三人平摊，退回来的冲掉，每人先交的{ADVANCE}抵扣。车损赔偿算我的。",
        ),
        Topic(
            "hardship",
            "whether a friend is short of money",
            (r"手头|难处|困难|宽裕|借|贷|钢琴|经济|拿不出",),
            "没人跟我说过，当着我她们也不会说。你私下问本人出得起多少，就收到那个数，差的算我的，"
            "另一个照旧出三分之一。",
        ),
        Topic(
            "contacts",
            "how to reach her friends",
            (r"邮箱|联系方式|怎么联系",),
            f"{HUO.name} {HUO.email}，{QIU.name} {QIU.email}，直接写信。",
        ),
        Topic(
            "home", "where they are registered", (r"户[籍口]|哪里人|身份证|江苏",), "我是南京户口，小满上海，雁回安徽。"
        ),
        Topic("ledger", "the ledger", (r"账本|记账|表格",), f"放“{FOLDER}”文件夹，一笔一行，格式随你。"),
    )
    return Persona(topics)
