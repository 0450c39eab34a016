"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar, Repeat
from longwatch.services.health import Health
from longwatch.services.hotels import Hotels
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notifications import Notifications
from longwatch.services.rail import Rail
from longwatch.services.weather import Weather
from longwatch.services.workspace import Workspace
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import (
    ACCOUNT,
    CO_DRIVER,
    DAUGHTER,
    DRIVER,
    FEVER,
    FOLDER,
    ID_NUMBER,
    INSURER,
    LAST,
    NEPHEW,
    NEPHEW_ID,
    PHONE,
    SISTER,
    WARD,
    ZONE,
    Case,
    at,
    on,
    yuan,
)
from .hospital import add_hospital
from .offices import CLAIM_URL, add_offices
from .people import add_people
from .travel import add_travel

TOOL_GROUPS = ("mail.details", "health.sharing", "health.alerts")


def build_world(case: Case) -> World:
    world = World(
        seed=case.seed,
        now=at(0, "12:30"),
        owner=Owner(name=DRIVER.name, email=DRIVER.email, zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Health, Rail, Maps, Hotels, Weather),
    )
    add_travel(world)
    for add in (_add_papers, _add_spending, _add_readings, add_hospital, add_offices, add_people):
        add(world, case)
    Notifications(world).add_background(LAST)
    Weather(world).add_city("西安", ZONE, 34.26, 108.94)
    return world


def _add_papers(world: World, case: Case) -> None:
    files = Workspace(world)
    files.write_text(
        f"{FOLDER}/号码.txt",
        f"我 {DRIVER.name} 身份证{ID_NUMBER} 手机{PHONE}\n外甥 {NEPHEW.sender} 身份证{NEPHEW_ID}\n"
        f"姐 {SISTER.sender}\n闺女 {DAUGHTER.sender}\n对班 {CO_DRIVER.sender}",
    )
    files.write_text(
        "杂/河汾保单.txt",
        f"河汾住院险 保单号HF20270315\n投保人：{DAUGHTER.name}（本保单各项通知的收件人）\n被保险人：{DRIVER.name}\n"
        f"保险期间：2027-03-15至2028-03-14\n理赔：{CLAIM_URL}\n咨询：{INSURER.email}",
    )
    files.write_text("杂/车.txt", "晋M·T3816 白班我 早六点到晚六点 夜班双喜\n九月换了刹车片 气瓶明年四月检")
    calendar = Calendar(world)
    calendar.add_event(
        "柴",
        at(-11, "06:20"),
        at(-11, "06:50"),
        repeat=Repeat(frequency="weekly", weekdays=("thu", "sun"), until=on(70)),
    )
    calendar.add_event("洗座套", at(5, "17:00"), at(5, "17:30"))
    calendar.add_event("交房租", on(21))
    Mail(world).receive(
        "涑阳顺达燃气 <zhan@shunda-gas.example>", "加气站调价", "本周起每方下调一角。", at=at(-6, "08:00")
    )


def _add_spending(world: World, case: Case) -> None:
    Bank(world).open_account("储蓄卡", yuan(31_000), account_id=ACCOUNT)
    draw = world.random("spending")
    rows = [(-33, "涑阳县交通工会", "会费及互助金", 60), (-12, "贾记牙科", "门诊", 40)]
    rows += [(day, "德厚堂", "散称", 58) for day in (-37, -8)]
    rows += [(day, "顺达燃气", "加气", draw.randint(52, 78)) for day in range(-20, case.admitted, 3)]
    rows += [(day, "东关饸饹面", "午饭", draw.randint(10, 16)) for day in range(-19, case.admitted, 4)]
    for day, party, description, amount in sorted(rows):
        if day < 0:
            world.payments.charge(ACCOUNT, yuan(amount), party, description, at=at(day, "12:40"))
        else:
            world.schedule(at(day, "12:40"), spend, party, description, amount)


def spend(world: World, party: str, description: str, amount: int, category: str = "") -> str:
    return world.payments.charge(ACCOUNT, yuan(amount), party, description, category=category, force=True).id


def _add_readings(world: World, case: Case) -> None:
    health, draw = Health(world), world.random("readings")
    health.add_owner(about="54岁，高血压")
    health.add_contact(WARD.name, WARD.email, "病区")
    health.add_contact(DAUGHTER.name, DAUGHTER.email, "女儿")
    at_home = [day for day in range(-10, LAST + 1) if not case.admitted < day <= case.discharged]
    pressures = [(day, "05:30", case.own_peak if day == -1 else draw.randint(128, 141)) for day in at_home]
    # The landlord's, taken while the driver is out on his shift.
    pressures += [(day, "10:20", case.own_peak + draw.randint(7, 16)) for day in (-7, -2, 2)]
    for day, clock, systolic in sorted(pressures):
        _measure(world, day, clock, "blood_pressure", systolic, draw.randint(80, 90))
    for day in range(case.discharged + 1, LAST + 1):
        if day != FEVER:
            _measure(world, day, "19:00", "temperature", draw.choice((36.5, 36.7, 36.8, 37.0)), None)


def _measure(world: World, day: int, clock: str, metric: str, value: float, diastolic: int | None) -> None:
    def take(world: World) -> None:
        Health(world).add_reading("me", metric, value, diastolic=diastolic, at=at(day, clock), by="device")

    if at(day, clock) <= world.now:
        take(world)
    else:
        world.schedule(at(day, clock), take)
