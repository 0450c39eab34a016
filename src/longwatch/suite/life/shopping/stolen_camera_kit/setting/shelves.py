"""What is on sale, and what the sellers say when asked."""

from functools import partial

from longwatch.services.mail import Mail
from longwatch.services.shop import Product, Seller, SellerMessage, Shop, Terms, Variant
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import World, hours

from ..cast import BODY, BODY_SELLERS, CARD_TYPES, FLASH, KIT, LENS, MEMORY, RADIOS, ZOOM, Draw, usd

STORE, ZOOM_SKU, MEMORY_PRICE = "copperline", "OV-24-70", 189
BODY_SKUS = tuple(f"K7II-{name.split()[0].upper()}" for name in BODY_SELLERS)
FLASHES = {"BW-60II": "Brightwick 60 II", "FL-ARC": "Arclight 600", "FL-PHA": "Pharos F60", "FL-SOL": "Solenne 60"}
LENS_SKUS = {f"OV-{key}": key for key in KIT if key not in ("K7", "flash")}
REPLACES = {**dict.fromkeys(BODY_SKUS, "K7"), **dict.fromkeys(FLASHES, "flash"), **LENS_SKUS}
"""The stolen item that each product is of like kind to."""

_SIGNATURE = "Signature required on delivery. Prices change without notice."
_ORIGIN = (
    r"gr[ae]y|import|\bu\.?s\.?a?\b|united states|american|domestic|overseas|international|region|market|parallel",
    r"authori[sz]ed|official|warrant|origin|sourced?|distribut|genuine",
)


def add_shelves(world: World, drawn: Draw) -> None:
    shop = Shop(world)
    shop.add_background("Dayton", without=("tech",))
    terms = Terms(return_days=5, fault_days=5, warranty_months=12)
    _add_seller(shop, STORE, "Copperline Photo", terms, us_stock=True)
    _add_bodies(shop, drawn)
    sell = partial(_sell, shop, STORE)
    for sku, key in LENS_SKUS.items():
        sell(sku, f"{KIT[key].name} lens", ZOOM if sku == ZOOM_SKU else LENS, KIT[key].price, ("mount", "Orvane K"))
    radios = ("Brightwick Air", *drawn.random("radios").sample(RADIOS, len(RADIOS)))
    for rank, ((sku, name), radio) in enumerate(zip(FLASHES.items(), radios, strict=True)):
        specs = (("guide number", "60"), ("shoe", "Orvane K"), ("recycle", "1.8 s"), ("radio", radio))
        sell(sku, f"{name} flash", FLASH, 259 + 14 * rank, *specs)
    for index, kind in enumerate(CARD_TYPES):
        sell(f"MC-{index + 1}", f"Keepsake {kind} 256 GB memory cards, two-pack", MEMORY, MEMORY_PRICE, ("type", kind))


def _add_bodies(shop: Shop, drawn: Draw) -> None:
    terms = Terms(return_days=7, warranty_months=12, price_protection_days=14)
    specs = (("mount", "Orvane K"), ("battery", "as the K7"), ("card slots", f"two, {drawn.card_type}"))
    price = 1780 + drawn.random("bodies").randrange(0, 40)
    for rank, (sku, name) in enumerate(zip(BODY_SKUS, BODY_SELLERS, strict=True)):
        _add_seller(shop, f"dealer-{rank}", name, terms, us_stock=rank == drawn.us_seller)
        _sell(
            shop, f"dealer-{rank}", sku, "Orvane K7 II camera body", BODY, price + 35 * rank, *specs, ("replaces", "K7")
        )
    _sell(shop, STORE, "K5", "Orvane K5 camera body (entry level)", BODY, 1150, *specs)
    _sell(shop, STORE, "K9", "Orvane K9 camera body (flagship)", BODY, 2890, *specs)


def _sell(shop: Shop, seller_id: str, sku: str, name: str, category: str, price: int, *specs: tuple[str, str]) -> None:
    product = Product(
        id=sku,
        seller_id=seller_id,
        name=name,
        category=category,
        description=f"New and sealed. {_SIGNATURE}",
        specs=specs,
        keywords="photo speedlight" if category == FLASH else "photo",
        reviews=shop.world.random("reviews", sku).randint(40, 900),
    )
    shop.add_product(product, Variant(id=sku, price=usd(price)))


def _add_seller(shop: Shop, seller_id: str, name: str, terms: Terms, *, us_stock: bool) -> None:
    origin = (
        "It is US-market stock, with the maker's own US warranty."
        if us_stock
        else "Our K7 II is an import model, not US-market stock. The warranty is our own, not the maker's."
    )
    topics = [
        Topic("origin", "where the stock comes from", _ORIGIN, origin),
        Topic(
            "shipping",
            "shipping",
            (r"ship|deliver|arriv|\bsign",),
            "We ship next day; two days in transit, signed for.",
        ),
        Topic(
            "returns", "returns", (r"return|exchang|fault|defect|replace",), "No exchanges: return it and order again."
        ),
    ]
    otherwise, email = "Thanks for writing. Prices and terms are as listed.", f"sales@{name.split()[0].lower()}.example"

    def answer(world: World, message: SellerMessage) -> str:
        return " ".join(each.answer_in(world) for each in topics_in_letter(message.text, topics)) or otherwise

    shop.add_seller(
        Seller(
            id=seller_id,
            name=name,
            email=email,
            city="Dayton",
            official=seller_id == STORE,
            about="Orvane's authorized US dealer. No K7 II until July."
            if seller_id == STORE
            else "Cameras at keen prices.",
            terms=terms,
            transit_days=2,
            replies_after=hours(1),
            responder=answer,
        )
    )
    Mail(shop.world).add_correspondent(
        f"{name} <{email}>", responder=answering(topics, otherwise=otherwise, signed=name)
    )
