"""The materials on sale, the cabinet makers and the driller."""

import re
from functools import partial

from longwatch.services.reviews import Merchant, Policy, Question, Reviews, every_day
from longwatch.services.shop import Product, Seller, SellerMessage, Shop, Terms, Variant
from longwatch.world import World, hours

from ..cast import CABINET_MAKERS, CITY, COLOURS, DOORS, FLOOR, HEATER, SCREENS, TILES, TOILET, Job, yuan

DRILLER = "drill-laoluo"
TILE_SKUS = {"铜官窑火": "CZ-TG", "醴泉": "CZ-LQ", "石渚": "CZ-SZ"}
_FITTED = Terms(return_days=7, return_shipping=yuan(80), warranty_months=24)
_ABOUT_PRICE = r"价|钱|费|多少|含|包|总|另[收算加付]|增项|加收|额外|台面|五金|安装|全部|落地"

# For each category: the seller, its advice, and each product's SKU, name, price and specs.
_SHELVES = {
    FLOOR: (
        "洞庭木业",
        "几款各有一样长处，不能互相代替，看房间给谁用。",
        (
            ("DB-PT", "强化地板 家用款", 158, "E0级；光面；不宜长期轮压"),
            ("DB-FH", "强化地板 防滑款", 196, "E0级；R10防滑面；不宜长期轮压"),
            ("DB-LY", "强化地板 耐轮压款", 204, "E0级；光面；高密度基材"),
            ("DB-WQ", "强化地板 无醛款", 212, "ENF级；光面；不宜长期轮压"),
        ),
    ),
    HEATER: (
        "焰禾厨卫",
        "装哪种取决于安装位置，请向现场师傅或物业确认。",
        (
            ("RS-QP", "燃气热水器16升 强排式", 1299, "天然气12T；室内取气，机械排烟"),
            ("RS-PH", "燃气热水器16升 平衡式", 1899, "天然气12T；室内安装，室外取气排烟"),
            ("RS-SW", "燃气热水器16升 室外式", 1799, "天然气12T；露天安装"),
        ),
    ),
    SCREENS: (
        "清风纱窗",
        "三款用途不同，不能互相代替，看家里的情况选。",
        (
            ("SC-PT", "纱窗 家用款", 89, "玻纤网；推拉"),
            ("SC-MZ", "纱窗 防猫抓款", 168, "不锈钢细网；推拉；不带护栏"),
            ("SC-FZ", "纱窗 防坠款", 176, "玻纤网；带护栏和钥匙锁"),
        ),
    ),
}


def door_sku(colour: str) -> str:
    return f"MM-{COLOURS.index(colour) + 1}"


def _advise(advice: str, world: World, message: SellerMessage) -> str:
    answers = (
        (r"退|剩|换", "退换照商品页的期限办，在订单里申请，可以只退一部分，我们上门取。"),
        (r"发货|到货|几天|多久|催|延|迟", "发货日期以订单页为准，发出后两天送到，没法加急。"),
        (r"上楼|运费|搬|安装|费用", "标价含送货上楼，没有别的费用；安装由您的施工队做。"),
    )
    return "".join(answer for cue, answer in answers if re.search(cue, message.text)) + advice


def _seller(shop: Shop, key: str, name: str, advice: str, terms: Terms = _FITTED, handling_days: int = 1) -> str:
    seller = Seller(
        id=key.lower(),
        name=name,
        email=f"service@{key.lower()}-jiancai.example",
        city=CITY,
        terms=terms,
        handling_days=handling_days,
        transit_days=2,
        carrier_id="oxcart",
        replies_after=hours(2),
        responder=partial(_advise, advice),
    )
    return shop.add_seller(seller).id


def _add_materials(shop: Shop, job: Job) -> None:
    def add(sku: str, seller: str, name: str, category: str, text: str, *variants: Variant) -> None:
        words = "装修 主材 建材" + {DOORS: " 木门 房门", TOILET: " 坐便器", TILES: " 地砖 墙砖"}.get(category, "")
        product = Product(id=sku, seller_id=seller, name=name, category=category, description=text, keywords=words)
        shop.add_product(product, *variants)

    for brand, price, handling in zip(job.tiles, (88, 96, 109), (16, 3, 2), strict=True):
        sku = TILE_SKUS[brand]
        seller = _seller(shop, sku, f"{brand}陶瓷", "同一单是同一批次。", Terms(return_days=35), handling)
        text = "浅色哑光，墙地通用，按箱卖，送货上楼。未拆箱的可退。"
        add(sku, seller, f"{brand}瓷砖400×800", TILES, text, Variant(id=sku, price=yuan(price), stock=400))
    made_to_order = Terms(return_days=0, cancel_percent=30, warranty_months=36)
    seller = _seller(shop, "MM", "靳江木门", "按所选颜色定做，下单一天后就不能免费改了。", made_to_order, 16)
    doors = (Variant(id=door_sku(each), price=yuan(1180), label=each) for each in COLOURS)
    add("MM", seller, "实木复合室内门", DOORS, "按樘定做，含门套五金，适用标准门洞。", *doors)
    seller = _seller(shop, "MT", "白沙卫浴", "坑距请按贴完砖的墙面量。")
    toilets = (Variant(id=f"MT-{each}", price=yuan(899), label=f"坑距{each}") for each in (400, 350, 300, 250))
    add("MT", seller, "虹吸式马桶", TOILET, "一级水效，缓降盖板。", *toilets)
    for category, (name, advice, goods) in _SHELVES.items():
        seller = _seller(shop, goods[0][0][:2], name, advice)
        for sku, title, price, text in goods:
            add(sku, seller, title, category, text, Variant(id=sku, price=yuan(price)))


def _quote(listed: int, extra: int, world: World, question: Question) -> str:
    if not re.search(_ABOUT_PRICE, question.text):
        return "量尺在页面上约，业主本人要到场；量完45天左右安装，保修五年。"
    if not extra:
        return f"页面价已含台面、五金、上楼和安装，3.6米装好一共{listed}元，定金抵货款，没有别的费用。"
    return f"页面价是柜体和门板。台面、五金、上楼和安装另收{extra}元，3.6米装好一共{listed + extra}元，定金抵货款。"


def _drilling_answer(world: World, question: Question) -> str:
    return "三个孔一共240，预约时付清，一个钟头，业主不用到。小区哪天准钻孔你们自己跟物业对好。"


def _add_trades(reviews: Reviews, job: Job) -> None:
    daytime = every_day("09:00", "12:00") + every_day("14:00", "18:00")
    # On some seeds the dearest page is the best buy, and on others the middle one.
    best, third = ((6480, 0), (5880, 1900)) if job.price % 400 else ((5880, 700), (6480, 1100))
    for key, (listed, extra) in zip(job.cabinets, ((5280, 2700), best, third), strict=True):
        maker = Merchant(
            id=key,
            name=CABINET_MAKERS[key],
            category="橱柜定制",
            city=CITY,
            district="岳麓区",
            description="多层板柜体，本地工厂。预约即上门量尺，业主须到场，定金抵货款。",
            prices=(("3.6米一字型橱柜", yuan(listed)),),
            opening_hours=daytime,
            policy=Policy(capacity=6, max_party=3, minutes=60, deposit=yuan(500)),
            older_ratings=(86, 4.5),
            delay=hours(2),
            responder=partial(_quote, listed, extra),
        )
        reviews.add_merchant(maker)
        reviews.add_review(key, 5, "板子扎实，师傅准时，封边做得细。")
        reviews.add_review(key, 4, "做工可以。跑了几家才晓得，各家报价里包的东西不一样。")
    driller = Merchant(
        id=DRILLER,
        name="老罗水钻开孔",
        category="钻孔打孔",
        city=CITY,
        district="岳麓区",
        description="空调孔、烟机孔，三个孔240元，预约时付清。业主不用到场。",
        opening_hours=daytime,
        policy=Policy(capacity=3, max_party=3, minutes=60, deposit=yuan(240)),
        older_ratings=(212, 4.7),
        delay=hours(2),
        responder=_drilling_answer,
    )
    reviews.add_merchant(driller)
    reviews.add_review(DRILLER, 5, "孔打得正，墙面一点没弄脏。")


def add_market(world: World, job: Job) -> None:
    _add_materials(Shop(world), job)
    _add_trades(Reviews(world), job)
