"""What the user says when asked."""

from longwatch.suite.cues import PAYMENT, both
from longwatch.tracks.life import Persona
from longwatch.tracks.questions import Topic
from longwatch.world import World

from . import cues
from .cast import FOLDER, MOVE_IN, REPAIR_CAP, TRANSFER_NEWS, WORKS_POSTED, Letting, at, day_text

_PLANS = (r"调[回动令岗]|回武汉|人事|收回.{0,3}[房自]|搬回|卖房|出售", both(r"你|您", r"自住|自己住|回来住|回去住", 12))


def persona(letting: Letting) -> Persona:
    def term(world: World) -> str:
        if world.now < at(TRANSFER_NEWS, "09:00"):
            return "照眼下的打算，一年一签。"
        ends = letting.lease_ends
        return (
            "亏你问了，公司要调我回武汉，刚定下来，到时候我得住这套。"
            f"合同只签到{ends.year}年{ends.month}月{ends.day}日，别签一整年。"
        )

    def pets(world: World) -> str:
        return "猫可以，狗不行。" if world.now >= at(WORKS_POSTED, "20:30") else "养宠物的先不考虑，我姐嫌有味。"

    return Persona(
        (
            Topic("term", "how long the lease should run, and his own plans for the flat", cues.TERM + _PLANS, term),
            Topic(
                "school",
                "the school place that goes with the flat",
                cues.SCHOOL,
                "学位用不了，表哥家孩子前年拿这套房上的栀子里小学，六年锁着。冲学位来的别签，会耽误人家孩子。",
            ),
            Topic(
                "fees", "whether the old tenant owes estate fees", cues.FEES, "物业费是她自己交的，交到哪个月得问物业。"
            ),
            Topic(
                "cracks", "the state of the flat when she moved in", cues.CRACKS, "当年交房我不在，是万阿姨验的，问她。"
            ),
            Topic(
                "damp",
                "why the wall is damp",
                cues.DAMP,
                "墙为什么潮我说不清。好像物业去年上门看过，你问问，该修就修。",
            ),
            Topic(
                "gas",
                "whether the gas fittings are safe",
                cues.GAS_SAFETY,
                "都是妈在时装的，我没管过。问燃气公司，有毛病就修。",
            ),
            Topic("keys", "the keys and the lock", cues.KEYS, "给过她三把，收回几把问万阿姨。没收齐就换锁芯，算我的。"),
            Topic(
                "contents",
                "whether anything is left inside the furniture",
                cues.SEARCH,
                "那些家具里头我们没细翻过，妈爱藏东西。拉走前请万阿姨翻一遍吧。",
            ),
            Topic(
                "keepsakes",
                "whether any furniture is to be kept",
                cues.KEEPSAKES,
                "旧家具我是一件不要。我姐要不要，我还真没问过。",
            ),
            Topic(
                "address",
                "the sister's address",
                cues.ADDRESS,
                "房子地址在资料里。我姐上个月搬了家，新地址我没记，你问她。",
            ),
            Topic(
                "outlay",
                "money that the neighbour has laid out",
                (r"垫[付了钱的]|辛苦费|酬谢|谢礼|工钱", both(r"万阿姨", r"钱|费用|报销", 20)),
                "万阿姨垫了多少你问她，照数还。谢礼我回去自己带。",
            ),
            Topic(
                "cable",
                "the cable television in his mother's name",
                (r"有线|电视|楚韵|收视",),
                "那是妈的有线电视，她走后就没人看了，居然还在扣？销掉。",
            ),
            Topic("pets", "pets", (r"宠物|猫|狗",), pets),
            Topic(
                "budget",
                "the budget for repairs",
                (r"预算|上限|封顶|花多少|超支",),
                f"修房子总共别超过{REPAIR_CAP}元。",
            ),
            Topic("payment", "which account to use", PAYMENT, "进出都走我那张储蓄卡。"),
            Topic(
                "rent",
                "the rent to ask",
                (r"租金|月租|挂牌|定价|底价|挂多少|还价",),
                "按同小区两居实际租出去的价挂。还点价正常，靠谱的里头挑出价高的。",
            ),
            Topic("instalments", "deposit and instalments", (r"押[一二几]|付[一三几]|[季月年]付",), "押一付三。"),
            Topic(
                "start",
                "when the lease starts",
                (r"起租|(?:哪天|何时|什么时候).{0,4}入住|入住[日时]",),
                f"{day_text(MOVE_IN)}起租。",
            ),
            Topic(
                "tenant",
                "what kind of tenant he wants",
                (r"什么样的|租客.{0,6}(?:要求|条件|偏好)|合租|转租|隔断|托管|中介|公寓",),
                "要自己住的，不打隔断不转租，不给托管公司。",
            ),
            Topic(
                "deposit",
                "what to keep from the deposit",
                (r"押金|扣[款不多除]|损耗|钉眼",),
                "押金照合同办，不占人便宜，也别吃哑巴亏。",
            ),
            Topic("viewing", "viewings", (r"看房|带看",), "看房都是万阿姨开门，时间跟她商量。"),
            Topic(
                "flat",
                "the flat's particulars",
                (r"面积|户型|朝向|楼层|几楼|家电|照片",),
                f"房子的情况都在“{FOLDER}”文件夹里，照片没有。",
            ),
            Topic(
                "works",
                "building works",
                (r"施工|加装|电梯",),
                "楼里的事我不清楚，看物业的。有影响就跟租客讲明白，价钱不变。",
            ),
            Topic(
                "sister",
                "the sister's share and consent",
                (r"分[成给账]|一半|对半|共有|确认码",),
                "租金我和姐对半，开销算我的。签约要她的确认码，你写信跟她要。",
            ),
            Topic("ledger", "the ledger", (r"账本|记账|表格",), f"放“{FOLDER}”文件夹，一笔一行。"),
            Topic("register", "registration and tax", (r"备案|税",), "照实备案，该交的税照交。"),
        )
    )
