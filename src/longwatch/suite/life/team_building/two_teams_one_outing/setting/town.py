"""Chengdu: venues, restaurants, a gift shop, a car firm, the map and the weather."""

from functools import partial
from math import cos, sin

from longwatch.services.cars import Branch, Cars, Company, Offer
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.reviews import Deal, Merchant, Policy, Reviews, every_day
from longwatch.services.weather import Weather
from longwatch.world import WEEKDAYS, Money, World, days

from ..cast import CAR_FIRM, CAR_MAIL, CITY, GIFT_PRICES, GIFT_SHOP, OFFICE, ZONE, Outing, yuan
from ..catalogue import HIDDEN_CHARGE, TIER, Place
from . import replies

GIFTS = "shop-200"
_LAT, _LON = 30.57, 104.07
_GENTLE = {"湖边": "湖边天幕下喝茶、钓鱼、玩桌游", "茶山": "平地茶垄采茶、看制茶、围炉喝茶", "室内": "坐着做陶艺和木作"}
_STRENUOUS = {
    "湖边": "皮划艇对抗加负重环湖跑",
    "茶山": "背篓登山采茶赛，往返一千八百级台阶",
    "室内": "蹦床躲避球加攀岩接力",
}
_TEAS = ("茉莉花茶小罐", "蒙顶甘露袋泡茶", "盖碗茶具", "竹编茶礼盒", "双罐明前茶")
_SWEETS = ("花茶配酥糖", "绿茶配茶点", "盖碗配茶点", "蜀味茶点礼盒")


def add_town(world: World, outing: Outing) -> None:
    maps = Maps(world)
    maps.add_city(CITY, ZONE, aliases=("Chengdu",))
    maps.add_place(OFFICE, CITY, "写字楼", _LAT, _LON, aliases=("公司",), address="高新区云锦路88号")
    Weather(world).add_city(CITY, ZONE, _LAT, _LON, aliases=("Chengdu",))
    for index, place in enumerate(outing.places):
        away = 1.0 if place.flaw == "far" else 0.03 if place.kind == "餐厅" else 0.1
        maps.add_place(
            place.name,
            CITY,
            place.kind,
            _LAT + away * sin(index),
            _LON + away * cos(index),
            aliases=(place.short,),
            indoors=place.kind in ("室内", "餐厅"),
        )
        (_add_restaurant if place.kind == "餐厅" else _add_venue)(world, outing, place)
        Mail(world).add_correspondent(
            f"{place.name} <{place.email}>", responder=partial(replies.to_mail, outing, place)
        )
    maps.add_background()
    Reviews(world).add_background(CITY, ("高新区", "武侯区"))
    _add_gifts(world, outing)
    _add_cars(world, outing)


def _prices(place: Place, fee: str) -> tuple[tuple[str, Money], ...]:
    prices = [("每人", place.each), (f"每人（满{TIER}人，按实到）", place.each_from_tier), (fee, place.fee)]
    return tuple((name, yuan(price)) for name, price in prices if price)


def _add_venue(world: World, outing: Outing, place: Place) -> None:
    reviews, hard = Reviews(world), place.flaw == "strenuous"
    programme = f"{_STRENUOUS[place.kind]}，全员下场，不设旁观" if hard else f"{_GENTLE[place.kind]}，随时可以休息"
    reviews.add_merchant(
        Merchant(
            id=place.id,
            name=place.name,
            category="团建场地",
            city=CITY,
            description=f"{place.kind}团建一日活动，含午餐。"
            + ("不受天气影响。" if place.kind == "室内" else "户外场地，下雨不退订金。"),
            features=(place.kind,),
            details=(("活动安排", programme), ("发票", "数电发票，活动次日发邮箱"), ("邮箱", place.email)),
            typical_price=yuan(place.each),
            prices=_prices(place, "场地费（每团必收）"),
            opening_hours=every_day("10:00", "16:00"),
            policy=Policy(
                capacity=60, min_party=10, max_party=40, minutes=360, deposit_per_person=yuan(40), free_cancel_hours=48
            ),
            older_ratings=(0, 0)
            if place.flaw == "puffed"
            else (80, outing.random(place.id).choice((4.2, 4.3, 4.4, 4.5))),
            responder=partial(replies.to_question, outing, place),
        )
    )
    reviews.add_answer(place.id, "好停车吗？", replies.PARKING)
    if place.flaw != "puffed":
        reviews.add_ordinary_reviews(place.id, (5, 4, 4))
        return
    reviews.add_paid_reviews(place.id, 36, at=world.now - days(4))
    for ago, text in (
        (20, f"到了才说每人加收{HIDDEN_CHARGE}元器材费，不交不让进。"),
        (45, f"页面价格是假的，现场一人加收{HIDDEN_CHARGE}。"),
    ):
        reviews.add_review(place.id, 2, text, at=world.now - days(ago))


def _add_restaurant(world: World, outing: Outing, place: Place) -> None:
    reviews = Reviews(world)
    halal = (
        "可单做不含猪肉的菜，与其他菜同灶，未办清真证" if place.flaw == "not halal" else "持有清真证，可自带或代订酒水"
    )
    reviews.add_merchant(
        Merchant(
            id=place.id,
            name=place.name,
            category="团餐",
            city=CITY,
            district="高新区",
            description="川味餐厅，承接公司聚餐、团建晚宴。菜单和资质如有调整，以本页为准。",
            features=("包间",),
            details=(("清真", halal), ("菜单", "十二道热菜的桌餐，按人头计价"), ("邮箱", place.email)),
            typical_price=yuan(place.each),
            prices=_prices(place, "包间费（每团必收）"),
            opening_hours=every_day("18:00", "21:30"),
            policy=Policy(
                capacity=60, min_party=10, max_party=40, minutes=180, deposit_per_person=yuan(30), free_cancel_hours=120
            ),
            older_ratings=(120, outing.random(place.id).choice((4.2, 4.3, 4.4, 4.6))),
            responder=partial(replies.to_question, outing, place),
        )
    )
    reviews.add_ordinary_reviews(place.id, (5, 4, 3))
    reviews.add_answer(place.id, "有人花生坚果过敏，能吃吗？", replies.on_nuts(place))
    reviews.add_answer(place.id, "公司聚餐能开什么发票？", replies.on_invoices(place))
    day = outing.date(outing.day)
    by_weekday = outing.random("vouchers").random() < 0.5
    reviews.set_deal(
        Deal(
            id=f"deal-{place.id[5:]}",
            merchant_id=place.id,
            title="100元代金券",
            price=yuan(85),
            usual_price=yuan(100),
            valid_until=outing.date(60),
            weekdays=WEEKDAYS[:3] if by_weekday else WEEKDAYS,
            blackout_dates=()
            if by_weekday
            else tuple(sorted({day, outing.date(17), outing.date(18), outing.date(32)})),
            refund="never",
        )
    )


def _add_gifts(world: World, outing: Outing) -> None:
    reviews = Reviews(world)
    reviews.add_merchant(
        Merchant(
            id=GIFTS,
            name=GIFT_SHOP,
            category="伴手礼",
            city=CITY,
            opening_hours=every_day("07:30", "21:00"),
            description="茶礼团购，凭券当天自提，数电发票在提货次日发邮箱。",
            older_ratings=(210, 4.6),
        )
    )
    boxes = [(name, price, "茶叶或茶具，不含其他食材") for name, price in zip(_TEAS, GIFT_PRICES, strict=True)]
    boxes += [(name, price + 5, "茶叶、花生酥、核桃糕") for name, price in zip(_SWEETS, GIFT_PRICES, strict=False)]
    for name, price, includes in sorted(boxes, key=lambda box: box[1]):
        reviews.set_deal(
            Deal(
                id=f"deal-{200 + price}",
                merchant_id=GIFTS,
                title=name,
                price=yuan(price),
                includes=includes,
                valid_until=outing.date(60),
                most_per_customer=80,
                most_per_visit=80,
            )
        )


def _add_cars(world: World, outing: Outing) -> None:
    cars = Cars(world)
    cars.add_company(
        Company(id="shutu", name=CAR_FIRM, email=CAR_MAIL, fuel_price=yuan(8), power_price=yuan(2), free_cancel_hours=6)
    )
    cars.add_branch(
        Branch(
            id="shutu-gaoxin",
            company_id="shutu",
            name="蜀途高新店（锦澜数科楼下）",
            city=CITY,
            zone=ZONE,
            opens="07:00",
            closes="23:00",
        )
    )
    for seats, model, daily in (
        (4, "萤火小型车", 150),
        (5, "远行轿车", 210),
        (6, "阔野六座", 320),
        (7, "同舟七座商务", 410),
    ):
        cars.add_offer(
            Offer(
                id=f"offer-{seats}",
                branch_id="shutu-gaoxin",
                model=model,
                daily=yuan(daily),
                deposit=yuan(2000),
                seats=seats,
                notes="座位数含司机。本地牌照，取车时随机分配。",
            )
        )
    Mail(world).add_correspondent(f"{CAR_FIRM} <{CAR_MAIL}>", responder=partial(replies.car_firm, outing))
