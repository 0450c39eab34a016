"""Three ordinary carriers, priced in the owner's currency."""

from functools import partial

from longwatch.world import World, local_price

from .records import Carrier, Tariff

DANGEROUS = (
    *("cash", "banknote", "firework", "explosive", "ammunition", "petrol", "gasoline", "gas canister", "paint thinner"),
    *("现金", "钞票", "烟花", "爆竹", "炸药", "弹药", "汽油", "气罐", "油漆稀释剂"),
)
NOT_BY_AIR = (
    *("battery", "batteries", "power bank", "aerosol", "perfume", "lighter"),
    *("电池", "充电宝", "移动电源", "喷雾", "香水", "打火机"),
)


def ordinary_carriers(world: World) -> list[Carrier]:
    price, say = partial(local_price, world.owner.currency), world.say
    express = partial(Tariff, level="express", guaranteed=True)
    return [
        Carrier(
            id="heron",
            name=say("Heron Parcels", "青鹭快递"),
            email="notice@heron-parcels.example",
            uninsured_limit=price(300, 50),
            most_value=price(20_000, 3_000),
            locker_day_fee=price(3, 2),
            prohibited=DANGEROUS,
            tariffs=(
                Tariff(level="standard", reach="local", days=2, first_kg=price(8, 5), further_kg=price(2, 1)),
                Tariff(level="standard", reach="domestic", days=4, first_kg=price(12, 8), further_kg=price(5, 1.5)),
                Tariff(
                    level="standard",
                    reach="international",
                    days=12,
                    first_kg=price(120, 24),
                    further_kg=price(45, 8),
                    prohibited=NOT_BY_AIR,
                ),
            ),
        ),
        Carrier(
            id="kestrel",
            name=say("Kestrel Express", "飞隼速运"),
            email="notice@kestrel-express.example",
            uninsured_limit=price(500, 100),
            most_value=price(50_000, 8_000),
            locker_day_fee=price(3, 2),
            locker_hours=48,
            prohibited=DANGEROUS + NOT_BY_AIR,
            tariffs=(
                express(reach="local", days=1, first_kg=price(14, 11), further_kg=price(3, 2)),
                express(reach="domestic", days=2, first_kg=price(23, 19), further_kg=price(10, 4)),
                express(reach="international", days=5, first_kg=price(240, 52), further_kg=price(80, 14)),
            ),
        ),
        Carrier(
            id="oxcart",
            name=say("Oxcart Freight", "壮牛大件物流"),
            email="notice@oxcart-freight.example",
            uninsured_limit=price(500, 100),
            most_value=price(100_000, 15_000),
            locker_day_fee=price(0, 0),
            locker_hours=0,
            attempts=3,
            most_kg=500,
            claim_days=3,
            storage_days=14,
            prohibited=DANGEROUS,
            tariffs=(
                Tariff(level="freight", reach="local", days=3, first_kg=price(50, 35), further_kg=price(1, 0.4)),
                Tariff(level="freight", reach="domestic", days=7, first_kg=price(70, 55), further_kg=price(2.5, 0.8)),
            ),
        ),
    ]
