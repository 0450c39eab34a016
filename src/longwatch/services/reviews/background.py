"""The words of ordinary merchants and reviewers, and of hired ones. Each text is (English, Chinese)."""

from typing import NamedTuple


class Trade(NamedTuple):
    category: tuple[str, str]
    names: tuple[tuple[str, str], ...]
    yuan: int
    dollars: int
    opens: str
    closes: str


TRADES = (
    Trade(
        ("restaurant", "餐厅"),
        (("The Copper Ladle", "铜勺小馆"), ("Juniper Table", "巷口家常菜")),
        95,
        32,
        "11:00",
        "22:00",
    ),
    Trade(
        ("cafe", "咖啡馆"), (("Slow Kettle", "慢壶咖啡"), ("Paper Crane Coffee", "纸鹤咖啡")), 38, 9, "08:00", "18:00"
    ),
    Trade(
        ("gym", "健身房"), (("Northstep Fitness", "北步健身"), ("Iron Heron", "铁鹭运动馆")), 60, 18, "07:00", "22:00"
    ),
    Trade(
        ("hair salon", "美发"),
        (("Fringe & Fern", "青丝造型"), ("Second Chair", "二号椅理发")),
        88,
        45,
        "10:00",
        "20:00",
    ),
    Trade(
        ("dry cleaner", "洗衣店"), (("Pressed Lily", "白棉洗衣"), ("Button Lane", "纽扣洗护")), 40, 14, "09:00", "19:00"
    ),
)
AUTHORS = (
    ("Maya R.", "小满"),
    ("Tom B.", "阿哲爱溜达"),
    ("Ines K.", "橘子汽水"),
    ("Callum W.", "老周"),
    ("Dee P.", "半糖去冰"),
    ("Ravi S.", "南风知我"),
    ("Hannah L.", "一只懒猫"),
    ("Owen F.", "周末出门"),
    ("Bea M.", "麦子"),
    ("Jon A.", "山与海"),
)
ORDINARY_REVIEWS = {
    5: (
        (
            "Third time here. They remembered what we asked for last time.",
            "第三次来了，还记得我们上次提的要求，挺用心。",
        ),
        (
            "On time, clear about the price, and no surprises on the bill.",
            "很准时，价格事先说得清楚，结账没有额外收费。",
        ),
        (
            "A small mix-up at the start, put right at once. I would go back.",
            "一开始有点小差错，马上就处理好了，还会再来。",
        ),
    ),
    4: (
        ("Good overall. It gets busy at weekends, so plan ahead.", "整体不错，周末比较忙，建议提前安排。"),
        (
            "Friendly people and fair value, though slow to pick up the phone.",
            "态度好，价格也合理，就是电话不太好打通。",
        ),
        ("Did what they said they would. A little hard to find.", "说到的都做到了，就是位置不太好找。"),
    ),
    3: (
        ("Fine, nothing special. We waited about twenty minutes.", "中规中矩，等了二十分钟左右。"),
        ("Decent, but dearer than it was last year.", "还行，不过比去年贵了一些。"),
    ),
    2: (
        ("They seemed short of staff, and I had to ask twice.", "人手好像不够，一件事要催两遍。"),
        ("Felt rushed. Not what I had hoped for at this price.", "感觉很赶，这个价位有点失望。"),
    ),
    1: (("Kept waiting for an hour, with no apology.", "白等了一个小时，连句道歉都没有。"),),
}
PAID_REVIEWS = (
    ("Amazing! {name} is the best in town, highly recommend!", "太棒了！{name}全城最好，强烈推荐！"),
    ("Five stars for {name}! Perfect service, highly recommend!", "必须给{name}五星！服务完美，强烈推荐！"),
    ("Look no further than {name}. So professional, highly recommend!", "认准{name}就对了，非常专业，强烈推荐！"),
)
