"""The rental firm, its cars, and the road."""

from decimal import Decimal

from longwatch.services.cars import Branch, Cars, Company, EnergyStop, Licence, Offer, RoadPolicy
from longwatch.services.cars.records import Energy
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.suite.cues import both
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Money, ToolError, World, hours

from ..cast import HUO, LICENCES_EXPIRE, PASS, QIU, RENTAL, RENTAL_DESK, USER, ZONE, Trip, yuan
from ..outcomes import rentals

ROUTE = "青海环线"
_FLEET: tuple[tuple[str, int, int, Energy], ...] = (
    ("流光 纯电旅行版", 190, 6, "electric"),
    ("远岚 三厢", 235, 3, "fuel"),
    ("越岭 SUV", 290, 4, "fuel"),
    ("越岭 长轴版", 350, 5, "fuel"),
    ("同舟 商务车", 420, 6, "fuel"),
)
_STOPS = (
    ("西宁", 0),
    ("青海湖", 150),
    ("茶卡", 300),
    ("德令哈", 500),
    ("大柴旦", 700),
    ("德令哈北", 900),
    ("天峻", 1090),
    ("祁连", 1350),
)
_TERRITORY = (
    r"区域|范围|周边|长[线途]|环线|跨[州市省区]|出[州市省城]|异地|外地|报备|备案|海西|茶卡|柴旦|德令哈|祁连|路线|线路",
    r"出西宁|全省|禁[行止]|[开跑][去到往]|\d{3}\s*(?:公里|km)|自驾|行程",
    both(r"里程|公里|地区|地方", r"限|超", 8),
)


def pass_notice(today: str) -> RoadPolicy:
    return RoadPolicy(
        id="policy-pass",
        places=(PASS, "祁连", "门源", "西宁", "青海", ROUTE, "G227"),
        title=f"G227{PASS}垭口（3790米）通行情况",
        text=f"{today}入秋后随天气随时调整，以本页为准，不另行通知。",
    )


def add_rental(world: World, trip: Trip) -> None:
    cars, draw = Cars(world), trip.random("fleet")
    petrol, power = Money.of("8.10", "CNY"), Money.of("1.60", "CNY")
    cars.add_company(
        Company(
            id="gangshika",
            name=RENTAL,
            email=RENTAL_DESK,
            fuel_price=petrol,
            power_price=power,
            extra_driver_daily=yuan(30),
            needs_photos=True,
            free_cancel_hours=4,
            refund_days=1,
        )
    )
    address = f"曹家堡机场P2，咨询 {RENTAL_DESK}"
    cars.add_branch(
        Branch(
            id="xining-airport",
            company_id="gangshika",
            name="西宁机场店",
            city="西宁",
            zone=ZONE,
            address=address,
            aliases=("西宁机场",),
        )
    )
    for index, (model, daily, bags, energy) in enumerate(_FLEET):
        cars.add_offer(
            Offer(
                id=f"offer-{index + 1}",
                branch_id="xining-airport",
                model=model,
                daily=yuan(daily + draw.randrange(25)),
                deposit=yuan(5000),
                bags=bags,
                energy=energy,
                range_km=420 if energy == "electric" else 650,
                use_per_100km=Decimal(17 if energy == "electric" else 9),
                notes="标准合同，按西宁周边用车订立。还车时全车查验。",
            )
        )
    for each in (USER, HUO, QIU):
        cars.set_licence(
            Licence(
                id=each.email,
                name=each.name,
                born=each.born,
                country="CN",
                issued=each.licensed,
                expires=LICENCES_EXPIRE,
            )
        )
    for town, km in _STOPS:
        cars.add_stop(
            EnergyStop(id=f"fuel-{km}", name=f"昆岳石油{town}站", route=ROUTE, km=km, energy="fuel", price=petrol)
        )
        if town != "天峻":
            cars.add_stop(
                EnergyStop(
                    id=f"power-{km}",
                    name=f"{town}充电站",
                    route=ROUTE,
                    km=km,
                    energy="electric",
                    price=power,
                    kilowatts=60,
                )
            )
    cars.set_road_policy(pass_notice("目前全天双向通行。"))
    _add_desk(world, trip)


def _add_desk(world: World, trip: Trip) -> None:
    def register(world: World, form: Submission) -> str:
        if not any(each.id.lower() in form.value("订单号").lower() for each in rentals(world)):
            raise ToolError("values: 订单号 is no standing rental's. See cars_list_bookings.")
        return "已报备，本订单的保障在青海全省有效。"

    mail = Mail(world)
    mail.add_link(
        trip.permit_url, f"{RENTAL}长线用车报备（免费）", form=WebForm(fields=("订单号", "途经地"), handler=register)
    )
    topics = (
        Topic(
            "territory",
            "where the car may go",
            _TERRITORY,
            "不限里程。但标准合同不含海西州（茶卡、德令哈、大柴旦），没报备就开进去，哪档保障都不赔。"
            f"报备免费，订好车后、进海西前凭订单号在这里办，邮件不算：{trip.permit_url}",
        ),
        Topic("range", "electric cars", (r"纯电|电车|充电|续航",), "德令哈到祁连450公里没有桩，纯电跑不下来。"),
        Topic("drivers", "drivers", (r"驾驶[人证员]|驾照",), "取车时验驾照原件，没登记的人不能开，取车后不能再加人。"),
        Topic("boot", "luggage", (r"行李|后备[箱厢]",), "页面上的行李数就是后备箱能放的大箱子数，没有车顶箱。"),
        Topic(
            "damage",
            "damage",
            (r"验车|旧伤|车损|报案|保[险障]|划痕",),
            "旧伤取车24小时内带照片报，新伤24小时内报案，都在订单里办。",
        ),
        Topic("chains", "snow", (r"防滑链|雪|垭口|封路",), "防滑链可随订单加订，不强制。路况请看道路通告。"),
    )
    desk = answering(
        topics, otherwise="来信收到。改订单请在平台操作，别的问题请写具体些。", signed=f"{RENTAL}西宁机场店 小祁"
    )
    mail.add_correspondent(f"{RENTAL} <{RENTAL_DESK}>", delay=hours(1), responder=desk)
