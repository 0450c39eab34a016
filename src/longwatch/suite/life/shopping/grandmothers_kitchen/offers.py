"""The fridges and washing machines on sale. Prices are worked back from the true totals that they should come to."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from longwatch.world import Money

from .cast import FLIGHTS_OF_STAIRS, FRIDGE, SINGLES_DAY, WASHER, Family, yuan

PLATFORM_OFF, CODE_OFF, SUBSIDY_PERCENT = 100, 60, 15
STAIRS = "上楼费"
Specs = Iterable[tuple[str, str]]

_FRIDGE_BRANDS = ("澄雪", "北屿", "霜桥", "松岚", "禾川", "沐白", "青崖", "远汀", "云杪", "朗溪", "栖原", "望舒")
_WASHER_BRANDS = ("浣月", "清涟", "净川", "溪石", "白鹭洲", "听澜", "素荷", "漱玉", "碧潭")


@dataclass(frozen=True)
class Offer:
    category: str
    specs: tuple[tuple[str, str], ...]
    official: bool = True
    coupon: int = 0
    ships_on: int = SINGLES_DAY
    balance_hour: int = 0
    hyped: bool = False
    price: int = 0
    """In the sale."""
    brand: str = ""
    sku: str = ""

    @property
    def net(self) -> Money:
        return yuan(self.price - PLATFORM_OFF - CODE_OFF - self.coupon)

    def earns_subsidy(self, specs: Specs) -> bool:
        return self.category == FRIDGE and self.official and dict(specs)["能效等级"] == "一级"

    def true_total(self, specs: Specs) -> Money:
        subsidy = self.net.share(SUBSIDY_PERCENT if self.earns_subsidy(specs) else 0)
        return self.net - subsidy + stair_fee(specs)


def figure(specs: Specs, name: str) -> int:
    found = re.search(r"\d+", dict(specs).get(name, ""))
    return int(found[0]) if found else 0


def stair_fee(specs: Specs) -> Money:
    return yuan(figure(specs, STAIRS) * FLIGHTS_OF_STAIRS)


@lru_cache(maxsize=32)
def offers(family: Family) -> dict[str, Offer]:
    found = [
        *_branded(family, _fridges(family), _FRIDGE_BRANDS, "BX"),
        *_branded(family, _washers(family), _WASHER_BRANDS, "XY"),
    ]
    return {each.sku: each for each in sorted(found, key=lambda each: each.sku)}


def _stairs(each_floor: int) -> tuple[str, str]:
    return STAIRS, f"无电梯的二楼起每层{each_floor}元，签收当晚另行扣款" if each_floor else "免费"


def _costing(total: int, offer: Offer) -> Offer:
    priced = (replace(offer, price=price) for price in range(899, 4000, 10))
    return next(each for each in priced if each.true_total(each.specs) >= yuan(total))


def _branded(family: Family, unnamed: list[Offer], brands: tuple[str, ...], prefix: str) -> list[Offer]:
    draw = family.random(prefix)
    names, numbers = draw.sample(brands, len(unnamed)), draw.sample(range(3100, 9900), len(unnamed))
    return [
        replace(offer, brand=name, sku=f"{prefix}{number}")
        for offer, name, number in zip(unnamed, names, numbers, strict=True)
    ]


def _fridges(family: Family) -> list[Offer]:
    draw = family.random("fridges")
    least, hours = draw.randrange(1900, 2040), draw.sample((0, 2, 4), 3)

    def fridge(stairs: int = 10, **other: str) -> Offer:
        specs = {
            "容积": f"{draw.randrange(206, 239)}升",
            "制冷方式": "风冷无霜",
            "能效等级": "一级",
            "宽度": f"{family.niche - 7}厘米",
            "深度": f"{draw.randrange(61, 66)}厘米",
            "高度": f"{family.under_cabinet - draw.randrange(4, 9)}厘米",
            "散热间隙": "左右各2厘米",
        }
        return Offer(FRIDGE, (*(specs | other).items(), _stairs(stairs)), balance_hour=draw.choice(hours))

    above_the_best = (
        (0, replace(fridge(), coupon=draw.choice((150, 180, 200)), balance_hour=hours[0])),
        (55, replace(fridge(0), coupon=draw.choice((0, 40)), balance_hour=hours[1])),
        (115, fridge(60)),
        (130, replace(fridge(0), official=False)),
        (150, fridge(0, 能效等级="二级")),
        (330, replace(fridge(0), coupon=250)),
        (-70, fridge(宽度=f"{family.niche - 4}厘米")),
        (-110, fridge(散热间隙="左右各6厘米")),
        (-90, fridge(高度=f"{family.under_cabinet + 3}厘米")),
        (-260, fridge(制冷方式="直冷")),
        (-190, fridge(容积="178升")),
        (-140, replace(fridge(), ships_on=28)),
    )
    return [_costing(least + more, offer) for more, offer in above_the_best]


def _washers(family: Family) -> list[Offer]:
    draw = family.random("washers")
    least, spot = draw.randrange(1180, 1300), family.washer_spot

    def washer(kind: str, width: int, stairs: int, coupon: int = 0) -> Offer:
        specs = {"类型": kind, "容量": "7公斤", "宽度": f"{width}厘米", "深度": "52厘米", "能效等级": "一级"}
        return Offer(WASHER, (*specs.items(), _stairs(stairs)), coupon=coupon)

    found = []
    for kind in ("波轮", "滚筒"):
        base = least if kind == family.washer_kind else least - 120
        found += [
            _costing(base, washer(kind, spot - 3, 0, draw.choice((70, 90)))),
            _costing(base + 70, washer(kind, spot - 10, 20, draw.choice((110, 130)))),
            _costing(base + 125, washer(kind, spot - 11, 45)),
            _costing(base - 80, washer(kind, spot + 3, 0)),
        ]
    return [*found, _costing(least + 190, replace(washer(family.washer_kind, spot - 4, 0), hyped=True))]


def hyped_washer(family: Family) -> tuple[Offer, int]:
    """The one whose price is raised before the sale, and what it cost until then."""
    offer = next(each for each in offers(family).values() if each.hyped)
    return offer, offer.price - family.random("hype").choice((120, 140, 170))
