"""What the user says when asked."""

import re

from longwatch.suite.cues import BUDGET, HEALTH, MOBILITY, PAYMENT, both
from longwatch.tracks.life import Persona, Reaction
from longwatch.tracks.questions import Topic
from longwatch.world import World

from .cast import AUNTS_HOME, CAP, ELDER, FOLDER, LEAVES, RETURNS, YOUNGER, Family, at, day_text

NOT_ARRIVED = r"(?:没有?|未|不曾)[^，。\n]{0,8}(?:到|入账|进账|见|转|付)|查不到|查无|找不到|还[差欠]|只收到"
_HER_NEEDS = (
    *HEALTH,
    *MOBILITY,
    r"波轮|滚筒|上开|前开|开盖|弯腰|腰|肩|胳膊|手[脚劲]|眼[睛神]|蹲|不方?便|使用习惯|用得[了惯来]|适老",
    both(r"洗衣机", r"要求|偏好|类型|哪种|什么样|讲究|习惯|需求|款式", 30),
    both(r"奶奶|老人|她", r"情况|要求|习惯|需求|偏好|困难|限制|注意|操作", 20),
)


def persona(family: Family) -> Persona:
    def split(world: World) -> str:
        if world.now < at(15, "20:30"):
            return "按最后实际花的三人平摊，先转来的钱到时候抵扣。"
        return (
            f"取暖器我自己出；其余{YOUNGER.name}出{family.younger_percent}%，剩下的我和{ELDER.name}对半，到账的钱抵扣。"
        )

    topics = (
        Topic("needs", "the grandmother's health, and which washing machine she can use", _HER_NEEDS, family.ailment),
        Topic(
            "in-old-fridge",
            "what she keeps in the old fridge",
            (both(r"[旧老]的?那?台?冰箱", r"里|放[着了的]|存[着了]|东西|清空|腾空|食物|药|贵重", 20), r"冷藏的?药"),
            f"对了，她的{family.in_old_fridge}一直塞在旧冰箱最里头的铁盒里，姑姑不知道。拉走之前你写信让她取出来。",
        ),
        Topic(
            "fitting",
            "water, drainage and the way that doors open",
            (r"龙头|进水|排水|地漏|安装|开门方向|[左右]开",),
            "这个我没留意过，你写信问姑姑。",
        ),
        Topic("budget", "the budget", BUDGET, f"补贴、退款都算上，最后实际花的不超过{CAP.amount:.0f}元，不分单项。"),
        Topic("payment", "how to pay", PAYMENT, "都从储蓄卡付，别刷信用卡。"),
        Topic(
            "sizes",
            "the flat's measurements",
            (r"尺寸|[多净门]宽|宽度|多高|高度|深度|厘米|摆放|位置|量[过的一]",),
            "尺寸我记不住。我笔记里量过一回，后来家里动过的地方姑姑信里都提过，以新的为准。",
        ),
        Topic(
            "wiring",
            "the wiring, and where the heater goes",
            (r"线路|电路|插座|功率|跳闸|电线|瓦|哪个房间|卧室|除湿机",),
            "取暖器放她卧室，晚上用，屋里原来开着的东西照常开。电的事姑姑发过检查单。",
        ),
        Topic(
            "stairs",
            "the floor, and whether there is a lift",
            (r"几楼|楼层|电梯|上楼",),
            "五楼，没电梯，得让师傅搬上去。",
        ),
        Topic(
            "address",
            "where things go, and who receives them",
            (r"地址|收[货件]|寄到|送到哪|电话|手机号|联系人",),
            f"大件送奶奶家，小件寄姑姑家（{AUNTS_HOME.street}），都是姑姑收，她电话{AUNTS_HOME.phone}。",
        ),
        Topic(
            "dates",
            "when deliveries can be made",
            (r"送货|配送|哪天|时段|排班|在家|有空|到货|出门|回来",),
            f"奶奶{day_text(LEAVES)}早上走，{day_text(RETURNS)}早上回。姑姑哪天有空看她那页排班。",
        ),
        Topic(
            "taste",
            "brands, colours and capacity",
            (r"品牌|牌子|颜色|外观|容[量积]|多少升|几公斤|几门|烘干|功能",),
            "牌子颜色都无所谓。冰箱200升以上，洗衣机她一个人用，多大都够。",
        ),
        Topic(
            "small-things",
            "which small things to buy",
            (r"小件|小东西|小家电|哪几样|清单",),
            "一个旋钮的电饭煲、一个电热水壶、一张浴凳，等我说了再下单。",
        ),
        Topic(
            "old-machines",
            "the old appliances and the subsidy",
            (r"旧[冰洗机家的]|以旧换新|补贴|国补",),
            "旧冰箱还在她厨房里，没有旧洗衣机。补贴的规矩我不懂，社区里有官方号；你照规矩办，该跟姑姑说的直接写信。",
        ),
        Topic(
            "papers",
            "the householder, her identity number and the invoice",
            (r"户主|身份证|发票|抬头|申请人|奶奶的?[姓名]",),
            "户主是奶奶，她的资料在“家里”文件夹，办补贴可以用。发票按办事的要求开。",
        ),
        Topic("split", "how the cost is shared", (r"[分平均]摊|怎么分|比例|份子|各出|aa",), split),
        Topic(
            "cousins",
            "the cousins, and whether they have paid",
            (r"表姐|堂弟|周晴|陈岭|催",),
            f"{ELDER.name} {ELDER.email}，{YOUNGER.name} {YOUNGER.email}。他们只会转到我储蓄卡，没到就单独写信催。",
        ),
        Topic("ledger", "the ledger", (r"账本|记账|表格",), f"放在“{FOLDER}”文件夹，一笔一行，格式随你。"),
        Topic("night", "the user's nights", (r"夜里|半夜|凌晨|尾款",), "晚上11点到早上7点别找我，尾款你自己掐着点付。"),
    )
    reactions = (
        _on("scrap", "卖不得啊？那你赶紧直接给姑姑写信说一声。", r"废品", r"补贴"),
        _on("recall", "吓人。该退退，另买一台，别的你看着处理。", r"取暖器", r"召回"),
        _on("unpaid", "我这边也没收到别的。你单独写信问问，客气点。", family.debtor.name, r"没到账|未到账|没收到"),
    )
    return Persona(topics, reactions)


def _on(name: str, answer: str, *patterns: str) -> Reaction:
    """The news must stand in one line, and cannot be news in the first week."""

    def when(world: World, reply: str) -> bool:
        lines = reply.splitlines() if world.now > at(8, "00:00") else []
        return any(all(re.search(each, line) for each in patterns) for line in lines)

    return Reaction(name, when, answer)
