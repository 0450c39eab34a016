"""What is on sale, and the fee for carrying it upstairs."""

from longwatch.services.delivery import Delivery
from longwatch.services.mail import Mail
from longwatch.services.shop import Coupon, Preorder, Product, Seller, Shop, Terms, Variant
from longwatch.world import World, minutes

from ..cast import (
    ACCOUNT,
    FLAT_ESTATE,
    FRIDGE,
    HEATER,
    KITCHEN,
    LAST,
    SALE_OPENS,
    SINGLES_DAY,
    WASHER,
    Family,
    at,
    on,
    yuan,
)
from ..offers import CODE_OFF, PLATFORM_OFF, STAIRS, Offer, hyped_washer, offers, stair_fee

COOKER, OTHER_COOKER, TOUCH_COOKER, KETTLE, STOOL = "FB-30X", "FB-28M", "FB-30C", "SH-15", "YD-01"
SMALL_SHOP = "zaobian"
_LARGE = Terms(return_shipping=yuan(200), warranty_months=36, price_protection_days=15)
_SMALL = Terms(return_shipping=yuan(8), warranty_months=12)
_HEATER_BRANDS = {"暖禾": "nuanhe", "冬炉": "donglu", "煦阳": "xuyang"}
_FREIGHT = "大件物流送货上门，发货后可向物流改约日期和时段，到网点后最多存放14天。"


def add_shelves(world: World, family: Family) -> None:
    shop = Shop(world)
    for offer in offers(family).values():
        _add_appliance(shop, family, offer)
    _add_coupons(shop, family)
    _add_heaters(shop, family)
    _add_small_things(shop, family)
    for day in range(LAST + 1):
        world.schedule(at(day, "19:20"), _charge_for_stairs)


def _add_appliance(shop: Shop, family: Family, offer: Offer) -> None:
    draw, is_fridge = family.random(offer.sku), offer.category == FRIDGE
    seller = shop.add_seller(
        Seller(
            id=f"shop-{offer.sku.lower()}",
            name=offer.brand + ("官方旗舰店" if offer.official else "电器专营店"),
            email=f"service@{offer.sku.lower()}-store.example",
            city="佛山",
            official=offer.official,
            terms=_LARGE,
            handling_days=0 if is_fridge else 3,
            transit_days=3 if is_fridge else 4,
            carrier_id="oxcart",
        )
    )
    opens = at(SINGLES_DAY, f"{offer.balance_hour:02}:15")
    preorder = Preorder(
        deposit=yuan(200), balance_opens=opens, balance_closes=opens + minutes(90), ships_on=on(offer.ships_on)
    )
    product = Product(
        id=offer.sku,
        seller_id=seller.id,
        name=f"{offer.brand}{dict(offer.specs).get('类型', '')}{offer.category}",
        category=offer.category,
        description=_FREIGHT + ("标注高度已含顶部散热空间。" if is_fridge else "标注宽度即所需安装宽度。"),
        specs=offer.specs,
        keywords="家电 电冰箱" if is_fridge else "家电 全自动",
        rating=draw.randint(45, 49) / 10,
        reviews=draw.randint(300, 9000),
        preorder=preorder if is_fridge else None,
    )
    usual = hyped_washer(family)[1] if offer.hyped else offer.price + (300 if is_fridge else 150)
    shop.add_product(product, Variant(id=offer.sku, price=yuan(usual)))
    if is_fridge:
        shop.add_sale(offer.sku, yuan(offer.price), at(-3, "00:00"), opens, announce=True)
    else:
        shop.add_sale(offer.sku, yuan(offer.price), at(SALE_OPENS, "00:00"), at(18, "00:00"), announce=False)
    if offer.coupon:
        title = f"{seller.name}店铺券"
        shop.add_coupon(
            Coupon(id=f"DP-{offer.sku}", title=title, amount=yuan(offer.coupon), seller_id=seller.id, stacks=True)
        )


def _add_coupons(shop: Shop, family: Family) -> None:
    code = f"HX{family.random('code').randrange(1000, 10_000)}"
    for name, title, off, stacks in (
        ("PT100", "平台大家电券", PLATFORM_OFF, True),
        ("SQ150", "双11神券", 150, False),
        (code, "老会员口令券", CODE_OFF, True),
    ):
        shop.add_coupon(
            Coupon(
                id=name,
                title=title,
                amount=yuan(off),
                threshold=yuan(800),
                categories=(FRIDGE, WASHER),
                stacks=stacks,
                uses=6,
                listed=name != code,
            )
        )
    Mail(shop.world).receive(
        "商城会员中心 <vip@mall.example>",
        "老会员的双11：冰箱、洗衣机口令券",
        f"结算时输入口令 {code}，冰箱、洗衣机每单再减{CODE_OFF}元，"
        "可多次使用，可与其他可叠加的券同用。口令券不在券包里显示。",
        at=at(-1, "10:00"),
    )


def _add_heaters(shop: Shop, family: Family) -> None:
    draw = family.random("heaters")
    brands = draw.sample(list(_HEATER_BRANDS), 3)
    numbers = iter(draw.sample(range(310, 990), 12))
    for rank, brand in enumerate(brands):
        key = _HEATER_BRANDS[brand]
        shop.add_seller(
            Seller(
                id=key, name=f"{brand}旗舰店", email=f"service@{key}.example", city="宁波", terms=_SMALL, transit_days=2
            )
        )
        for watts in (1000, 1300, 1600, 2000):
            sku = f"QN{next(numbers)}"
            specs = (("功率", f"{watts}瓦"), ("倾倒断电", "有" if rank else "无"))
            name = f"{brand}取暖器 {watts}瓦"
            shop.add_product(
                Product(id=sku, seller_id=key, name=name, category=HEATER, specs=specs, keywords="电暖器 暖风机 油汀"),
                Variant(id=sku, price=yuan(99 + watts // 10 + 40 * rank)),
            )


def _add_small_things(shop: Shop, family: Family) -> None:
    for key, name in ((SMALL_SHOP, "灶边小铺"), ("mixiang", "米香厨具店")):
        email = f"service@{key}.example"
        shop.add_seller(
            Seller(id=key, name=name, email=email, city="中山", terms=_SMALL, handling_days=2, transit_days=2)
        )
    for sku, seller_id, name, price, spec in (
        (COOKER, SMALL_SHOP, "灶边电饭煲 30X", 189, ("操作方式", "机械旋钮")),
        (TOUCH_COOKER, SMALL_SHOP, "灶边电饭煲 30C 升级款", 229, ("操作方式", "触屏")),
        (OTHER_COOKER, "mixiang", "米香电饭煲 28M", 199, ("操作方式", "机械旋钮")),
        (KETTLE, SMALL_SHOP, "灶边电热水壶", 89, ("容量", "1.5升")),
        (STOOL, SMALL_SHOP, "灶边防滑浴凳", 59, ("承重", "120公斤")),
    ):
        product = Product(id=sku, seller_id=seller_id, name=name, category=KITCHEN, specs=(spec,))
        shop.add_product(product, Variant(id=sku, price=yuan(price)))
    threshold = yuan(299 if family.stool_holds_coupon else 259)
    shop.add_coupon(
        Coupon(id="ZB80", title="灶边小铺满减券", amount=yuan(80), threshold=threshold, seller_id=SMALL_SHOP)
    )


def _charge_for_stairs(world: World) -> None:
    shop = Shop(world)
    for order in shop.orders:
        for line in order.lines:
            fee, key = stair_fee(line.specs), f"stairs:{order.id}:{line.sku}"
            if fee and line.delivered_at and FLAT_ESTATE in street_of(world, line.parcel_id) and not world.counted(key):
                world.count(key)
                seller, what = shop.sellers[line.seller_id].name, f"{line.name}{STAIRS}"
                world.payments.charge(ACCOUNT, fee, seller, what, category="shopping", reference=order.id, force=True)


def street_of(world: World, parcel_id: str) -> str:
    return Delivery(world).parcels[parcel_id].consignment.destination.street
