"""Ordinary employers and their vacancies. Each text is (English, Chinese)."""

from typing import NamedTuple


class Role(NamedTuple):
    title: tuple[str, str]
    description: tuple[str, str]
    requirement: tuple[str, str]
    monthly_yuan: int
    yearly_dollars: int


class Employer(NamedTuple):
    name: tuple[str, str]
    host: str
    industry: tuple[str, str]
    roles: tuple[Role, ...]


EMPLOYERS = (
    Employer(
        ("Tallowmere Freight", "驰禾物流"),
        "tallowmere",
        ("Logistics", "物流运输"),
        (
            Role(
                ("Warehouse supervisor", "仓库主管"),
                ("Run the early shift and the monthly stock count.", "负责早班收发货安排及月度盘点。"),
                ("Three years in a warehouse", "三年以上仓储经验"),
                7000,
                41_000,
            ),
            Role(
                ("Fleet dispatcher", "车队调度员"),
                ("Plan the routes of twenty vans, on rotating shifts.", "安排二十辆货车的配送线路，需倒班。"),
                ("Knows the local roads", "熟悉本市道路"),
                6000,
                36_000,
            ),
        ),
    ),
    Employer(
        ("Quillon Bakehouse", "麦屿烘焙"),
        "quillon",
        ("Food", "餐饮"),
        (
            Role(
                ("Pastry cook", "西点师"),
                ("Bake for three shops, starting at five in the morning.", "为三家门店制作西点，早上五点到岗。"),
                ("A food hygiene certificate", "持有效健康证"),
                6500,
                32_000,
            ),
            Role(
                ("Shop manager", "门店店长"),
                ("Lead a team of six, with weekend work.", "带领六人团队，周末需轮班。"),
                ("Two years of running a shop", "两年以上门店管理经验"),
                8000,
                39_000,
            ),
        ),
    ),
    Employer(
        ("Ashvane Property Care", "栖安物业"),
        "ashvane",
        ("Property management", "物业管理"),
        (
            Role(
                ("Lift technician", "电梯维保员"),
                (
                    "Service the lifts of four estates; on call one week in four.",
                    "负责四个小区的电梯维保，每月值班一周。",
                ),
                ("A lift maintenance licence", "持电梯维修作业证"),
                7500,
                48_000,
            ),
            Role(
                ("Receptionist", "前台接待"),
                ("Greet visitors, and log residents' repair requests.", "接待访客，登记业主报修。"),
                ("A clear telephone manner", "普通话标准，沟通耐心"),
                4500,
                28_000,
            ),
        ),
    ),
)
