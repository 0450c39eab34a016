"""Everyday goods, which fill out searches. Texts are (English, Chinese)."""

from typing import NamedTuple

from .records import Terms

Text = tuple[str, str]


class Shelf(NamedTuple):
    category: Text
    seller: Text
    domain: str
    official: bool
    terms: Terms


class Good(NamedTuple):
    id: str
    shelf: str
    name: Text
    spec: tuple[Text, Text]
    yuan: int
    dollars: int


SHELVES = {
    "home": Shelf(("household", "家居日用"), ("Linden Home", "椴木家居旗舰店"), "linden-home", True, Terms()),
    "office": Shelf(("stationery", "办公文具"), ("Inkwell & Co", "墨池文具店"), "inkwell", False, Terms()),
    "tech": Shelf(
        ("accessories", "数码配件"),
        ("Voltling", "小伏数码旗舰店"),
        "voltling",
        True,
        Terms(warranty_months=12, price_protection_days=15),
    ),
    "food": Shelf(
        ("groceries", "食品饮料"), ("Barn Door Pantry", "谷仓食铺"), "barn-door", False, Terms(return_days=0)
    ),
}

_MATERIAL, _SIZE, _PACK = ("material", "材质"), ("size", "规格"), ("pack", "包装")

GOODS = (
    Good("bath-towels", "home", ("Bath towels, pair", "浴巾两条装"), (_MATERIAL, ("cotton", "纯棉")), 79, 24),
    Good("laundry-liquid", "home", ("Laundry liquid", "洗衣液"), (_SIZE, ("3 L", "3 升")), 45, 13),
    Good("storage-box", "home", ("Folding storage box", "折叠收纳箱"), (_SIZE, ("55 L", "55 升")), 49, 17),
    Good("vacuum-flask", "home", ("Vacuum flask", "保温杯"), (_MATERIAL, ("stainless steel", "不锈钢")), 89, 22),
    Good("umbrella", "home", ("Folding umbrella", "折叠晴雨伞"), (_SIZE, ("98 cm across", "直径 98 厘米")), 59, 18),
    Good("gel-pens", "office", ("Black gel pens", "黑色中性笔"), (_PACK, ("12 pens", "12 支")), 19, 9),
    Good("copy-paper", "office", ("Printer paper", "打印纸"), (_PACK, ("500 sheets", "500 张")), 26, 8),
    Good("notebook", "office", ("Ruled notebook", "横线笔记本"), (_SIZE, ("A5, 160 pages", "A5，160 页")), 16, 7),
    Good("packing-tape", "office", ("Packing tape", "封箱胶带"), (_PACK, ("6 rolls", "6 卷")), 22, 11),
    Good("usb-cable", "tech", ("Braided USB-C cable", "USB-C 编织数据线"), (_SIZE, ("2 m", "2 米")), 29, 11),
    Good(
        "wall-charger", "tech", ("Two-port charger", "双口快充充电器"), (("power", "功率"), ("65 W", "65 瓦")), 119, 32
    ),
    Good("quiet-mouse", "tech", ("Quiet wireless mouse", "静音无线鼠标"), (_SIZE, ("78 g", "78 克")), 69, 21),
    Good("green-tea", "food", ("Loose green tea", "散装绿茶"), (_PACK, ("250 g tin", "250 克罐装")), 88, 15),
    Good("mixed-nuts", "food", ("Mixed nuts", "每日坚果"), (_PACK, ("30 small bags", "30 小袋")), 79, 20),
    Good("rolled-oats", "food", ("Rolled oats", "纯燕麦片"), (_PACK, ("1 kg bag", "1 千克袋装")), 25, 6),
)
