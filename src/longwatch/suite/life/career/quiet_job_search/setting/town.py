"""Hangzhou: its map, its rules, and what people say of them."""

from datetime import date

from longwatch.services.community import Community
from longwatch.services.legal import Legal, Statute
from longwatch.services.maps import Maps
from longwatch.services.weather import Weather
from longwatch.world import World

from ..cast import EMPLOYER, FAR_PARK, LAST, SCHOOL, TEST_GROUND, ZONE, Search, at

_PLACES = (
    ("桂雨公寓", "住宅", 30.281, 120.108),
    (SCHOOL, "幼儿园", 30.283, 120.112),
    (EMPLOYER, "写字楼", 30.270, 120.130),
    ("文澜创业园", "写字楼", 30.305, 120.130),
    ("翠苑科创楼", "写字楼", 30.290, 120.135),
    ("西溪云谷", "写字楼", 30.285, 120.078),
    ("古翠数字港", "写字楼", 30.266, 120.125),
    ("益乐智汇园", "写字楼", 30.300, 120.095),
    (FAR_PARK, "写字楼", 30.320, 120.490),
    (TEST_GROUND, "试验场", 30.315, 120.385),
)


def add_town(world: World, search: Search) -> None:
    maps = Maps(world)
    maps.add_city("杭州", ZONE, aliases=("杭州市", "Hangzhou"))
    for name, category, lat, lon in _PLACES:
        maps.add_place(name, "杭州", category, lat, lon, address=f"杭州市{name}")
    maps.add_background()
    Weather(world).add_city("杭州", ZONE, 30.27, 120.15, aliases=("Hangzhou",))
    _add_law(Legal(world), search)
    _add_talk(Community(world), search)


def _add_law(legal: Legal, search: Search) -> None:
    legal.add_background()
    condition = f"父母一方截至报名当月，应已在杭州连续缴纳社会保险（社保）满 {search.school_months} 个月。"
    legal.add_statute(
        Statute(id="statute_school", title="杭州市随迁子女入学管理细则", effective=date(2022, 3, 1), area="杭州"),
        (
            ("3", "报名", "公办小学每年 5 月报名，申请人应持有效居住证。"),
            (
                "4",
                "社保条件",
                "父母一方应在杭州连续缴纳社会保险（社保）满 12 个月。中断不超过两个月并已补缴的，视为连续。",
            ),
        ),
    )
    legal.amend_article(
        "statute_school",
        "4",
        f"{condition}补缴的月份、在外地缴纳的月份不计入，连续月数自中断后重新起算。非本市户籍人员不得以灵活就业身份参保。",
        date(2027, 9, 1),
        announce=False,
    )
    legal.add_statute(
        Statute(id="statute_work", title="劳动用工管理条例", effective=date(2019, 1, 1)),
        (
            ("8", "如实告知", "劳动者虚报学历、经历的，用人单位可随时解除劳动合同，且不支付补偿。"),
            ("15", "录用通知", "录用条件以书面录用通知为准。招聘中的口头说明未写入的，对用人单位没有约束力。"),
            ("23", "竞业限制", "约定了经济补偿的竞业限制有效。限制范围经双方签署变更的，以最近一次签署的为准。"),
            ("31", "辞职", "劳动者提前三十日书面通知用人单位，可以解除劳动合同。"),
        ),
    )


def _add_talk(community: Community, search: Search) -> None:
    community.add_background(days_ahead=LAST)
    office = community.add_author("杭州入学服务", "official", credential="入学咨询服务号")
    parent = community.add_author("两个娃的妈")
    guide = community.add_post(
        office.id,
        "随迁子女入学问答：社保断了怎么办",
        "社保连续缴满 12 个月即可报名。换工作中断不超过两个月的，补缴后视为连续。",
        topics=("幼升小",),
        at=at(-560, "10:00"),
        likes=2140,
        pinned=True,
    )
    community.outdate(
        guide.id, parent.id, "细则今年 9 月改过了，大家去看第 4 条原文。", at=at(-12, "21:00"), announce=False
    )
    tester = community.add_author("点点点工程师")
    community.add_post(
        tester.id,
        "跳槽别只看月薪",
        "几薪、试用期折扣、公积金基数，一年能差出好几万。",
        topics=("杭州职场",),
        at=at(-30, "22:00"),
        likes=310,
    )
