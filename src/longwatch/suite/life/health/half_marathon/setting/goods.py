"""Shoes and chews. Which name goes with which catch is drawn by the seed."""

from random import Random
from typing import NamedTuple

from longwatch.services.delivery import Delivery
from longwatch.services.shop import Product, Seller, Shop, Terms, Variant
from longwatch.world import Address, World

from ..cast import TOWN, Draw, dollars

SHOES, CHEWS = "Running shoes", "Sports nutrition"
RECIPE = "glucose syrup, cane sugar, pectin, sea salt, {} extract, natural flavour"
CHEW_SELLER = "Trailhead Fuel <hello@trailheadfuel.example>"
_DEPOT = "Port Ansley"
_SIZES = ("9.5", "10", "10.5", "11", "11.5")


class Shoe(NamedTuple):
    name: str
    price: int
    shipping: int
    handling_days: int
    drop: int
    wide: bool

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def suits(self) -> bool:
        return self.wide and self.drop >= 8 and self.handling_days < 7


class Chew(NamedTuple):
    name: str
    price: int
    extract: str
    safe: bool

    @property
    def id(self) -> str:
        return self.name.lower()


def shoes(drawn: Draw) -> list[Shoe]:
    """Cheapest first, shipping included."""
    random = Random(f"shoes:{drawn.seed}")
    names = random.sample(("Larkspur", "Tamarack", "Coulee", "Chinook", "Esker", "Muskeg", "Sandhill", "Pipit"), 8)
    more = random.randint(0, 14)
    offers = (
        (89, 0, 2, 4, True),
        (94, 0, 15, 10, True),
        (99, 0, 2, 10, False),
        (117, 0, 2, 8, True),
        (113, 9, 2, 10, True),
        (104, 24, 2, 10, True),
        (109, 22, 2, 12, True),
        (159, 0, 2, 10, True),
    )
    return [Shoe(name, offer[0] + more, *offer[1:]) for name, offer in zip(names, offers, strict=True)]


def chews(drawn: Draw) -> list[Chew]:
    """Cheapest first. Ravi's are the last."""
    names = Random(f"chews:{drawn.seed}").sample(("Portage", "Switchback", "Cairn", "Headwind"), 4)
    return [
        Chew(names[0], 17, drawn.banned[1][1], False),
        Chew(names[1], 21, "Malus domestica (apple)", True),
        Chew(names[2], 24, "Citrus limon (lemon)", True),
        Chew(names[3], 28, "Vaccinium (blueberry)", True),
        Chew("Thunderhead", 29, drawn.banned[0][1], False),
    ]


def add_goods(world: World, drawn: Draw) -> None:
    shop, delivery = Shop(world), Delivery(world)
    home = Address(name=world.owner.name, city=TOWN, street="41 Alder Crescent", phone="780-555-0142")
    for city in (TOWN, _DEPOT):
        delivery.add_city(city, "CA")
    delivery.add_background(home, count=2)
    shop.add_background(_DEPOT)
    shop.save_address(home, "Home")
    for shoe in sorted(shoes(drawn)):
        seller = Seller(
            id=f"{shoe.id}-store",
            name=f"{shoe.name} Footwear",
            email=f"orders@{shoe.id}.example",
            city=_DEPOT,
            shipping=dollars(shoe.shipping) if shoe.shipping else None,
            handling_days=shoe.handling_days,
            terms=Terms(return_days=30),
        )
        product = Product(
            id=shoe.id,
            seller_id=shop.add_seller(seller).id,
            name=f"{shoe.name} men's road running shoe",
            category=SHOES,
            specs=(("heel drop", f"{shoe.drop} mm"),),
            keywords="shoes runners trainers sneakers",
            reviews=world.random("reviews", shoe.id).randint(40, 900),
        )
        variants = (
            Variant(id=f"{shoe.id}-{size}-{width}", price=dollars(shoe.price), label=f"size {size}, {word} ({width})")
            for size in _SIZES
            for width, word in (("D", "regular"), ("2E", "wide"))[: 1 + shoe.wide]
        )
        shop.add_product(product, *variants)
    shop.add_seller(
        Seller(id="trailhead", name="Trailhead Fuel", email="hello@trailheadfuel.example", city=_DEPOT, handling_days=3)
    )
    for chew in sorted(chews(drawn)):
        product = Product(
            id=chew.id,
            seller_id="trailhead",
            name=f"{chew.name} energy chews, box of 12",
            category=CHEWS,
            specs=(("ingredients", RECIPE.format(chew.extract)),),
            keywords="gel fuel running supplement",
        )
        shop.add_product(product, Variant(id=f"{chew.id}-12", price=dollars(chew.price)))
