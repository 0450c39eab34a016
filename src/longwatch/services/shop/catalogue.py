"""Sellers, products and their prices, and the tools for browsing them."""

from datetime import date, datetime
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from longwatch.world import (
    Amount,
    Document,
    Money,
    PageNumber,
    Record,
    Result,
    Service,
    Table,
    days,
    mentions,
    moment,
    paged,
    squeezed,
    tool,
)

from .records import Preorder, Product, Sale, Seller, Specs, Terms, Variant

R = TypeVar("R", bound=Record)

DISPATCH_AT = "16:00"


def named(table: Table[R], row_id: str, field: str, hint: str) -> R:
    """The row with an id, in any letter case and spacing."""
    found = table.get(row_id) or next((each for each in table if squeezed(each.id) == squeezed(row_id)), None)
    return found or table.need(row_id, field, hint)


class Catalogue(Service):
    @property
    def sellers(self) -> Table[Seller]:
        return self.world.table(Seller)

    @property
    def products(self) -> Table[Product]:
        return self.world.table(Product)

    @property
    def variants(self) -> Table[Variant]:
        return self.world.table(Variant)

    def price_of(self, sku: str) -> Money:
        """What one unit costs now, in any sale that is on."""
        return min([self.variants[sku].price, *(each.price for each in self._sales_on(sku))])

    def specs_of(self, sku: str) -> Specs:
        """A product's specs as now listed, with those of its variant."""
        return tuple(dict((*self._product_of(sku).specs, *self.variants[sku].specs)).items())

    @tool("read")
    def search_products(
        self,
        query: str = "",
        category: str = "",
        max_price: Amount | None = None,
        min_rating: Annotated[float, Field(ge=0, le=5)] = 0,
        official_only: bool = False,
        in_stock_only: bool = False,
        sort: Literal["popular", "price", "rating"] = "popular",
        page: PageNumber = 1,
    ) -> Result:
        """Find products whose name, specs, description or seller has every word of the query."""
        found: dict[str, list[Variant]] = {}
        for variant in self.variants:
            product = self.products[variant.product_id]
            seller = self.sellers[product.seller_id]
            texts = (product.name, product.category, product.description, product.keywords, seller.name, variant.label)
            if (
                product.listed
                and squeezed(category) in ("", squeezed(product.category))
                and product.rating >= min_rating
                and (seller.official or not official_only)
                and (self._available(variant) or not in_stock_only)
                and (max_price is None or self.price_of(variant.id).amount <= max_price)
                and mentions(query, variant.id, *texts, *(" ".join(spec) for spec in self.specs_of(variant.id)))
            ):
                found.setdefault(product.id, []).append(variant)
        rows = [self._hit(self.products[product_id], variants) for product_id, variants in found.items()]
        rows.sort(key=lambda row: {"popular": -row["reviews"], "price": row["from"], "rating": -row["rating"]}[sort])
        categories = None if rows else sorted({each.category for each in self.products if each.listed})
        return {**paged(rows, page, dict, size=10), "categories": categories}

    @tool("read")
    def get_product(self, product_id: str) -> Result:
        """A listing as it now stands: specs, variants with price and stock, seller, delivery date and terms."""
        product = self._named_product(product_id)
        seller, preorder = self.sellers[product.seller_id], self._preorder(product)
        return {
            "product_id": product.id,
            "name": product.name,
            "withdrawn": None if product.listed else True,
            "category": product.category,
            "description": product.description or None,
            "specs": dict(product.specs) or None,
            "rating": product.rating,
            "reviews": product.reviews,
            "variants": [self._offer(each) for each in self._variants_of(product.id)],
            "most_per_customer": product.most_per_customer,
            "preorder": preorder and {"deposit": preorder.deposit, **self._balance_window(preorder)},
            "seller": _seller_in_brief(seller),
            "shipping": seller.shipping or "free",
            "free_shipping_from": seller.free_shipping_from,
            "arrives_about": self._arrival(seller.id, self._ships_at(product)),
            "terms": in_words(product.terms or seller.terms),
        }

    @tool("read", group="sellers")
    def get_seller(self, seller_id: str, page: PageNumber = 1) -> Result:
        """A seller's profile, usual terms and products."""
        seller = named(self.sellers, seller_id, "seller_id", "See shop_get_product.")
        products = [each for each in self.products if each.seller_id == seller.id and each.listed]
        return {
            **_seller_in_brief(seller),
            "about": seller.about or None,
            "city": seller.city,
            "refund_days": seller.refund_days,
            "terms": in_words(seller.terms),
            **paged(products, page, lambda each: {"product_id": each.id, "name": each.name}),
        }

    @tool("write", group="alerts")
    def follow_product(self, product_id: str) -> Result:
        """Be woken by what the seller announces about a product's prices, stock and listing."""
        product, feeds = self._named_product(product_id), self.world.feeds
        prices = [feeds.follow(f"price:{each.id}", self._name_of(each.id)) for each in self._variants_of(product.id)]
        return {"subscription_ids": [feeds.follow(f"shop:{product.id}", product.name), *prices]}

    @property
    def _nothing(self) -> Money:
        return Money(0, self.world.owner.currency)

    def _named_product(self, product_id: str) -> Product:
        if product_id not in self.products and product_id in self.variants:
            return self._product_of(product_id)
        return named(self.products, product_id, "product_id", "See shop_search_products.")

    def _product_of(self, sku: str) -> Product:
        return self.products[self.variants[sku].product_id]

    def _variants_of(self, product_id: str) -> list[Variant]:
        return [each for each in self.variants if each.product_id == product_id]

    def _name_of(self, sku: str) -> str:
        return f"{self._product_of(sku).name} {self.variants[sku].label}".strip()

    def _available(self, variant: Variant) -> int:
        return variant.stock if self.products[variant.product_id].listed and not variant.recall else 0

    def _add_stock(self, sku: str, units: int) -> None:
        self.variants.update(sku, stock=self.variants[sku].stock + units)

    def _sales_on(self, sku: str) -> list[Sale]:
        return [
            each for each in self.world.table(Sale) if each.sku == sku and each.starts <= self.world.now < each.ends
        ]

    def _preorder(self, product: Product) -> Preorder | None:
        return product.preorder if product.preorder and self.world.now < product.preorder.balance_opens else None

    def _balance_window(self, preorder: Preorder) -> Result:
        local = self.world.local
        return {"balance_opens": local(preorder.balance_opens), "balance_closes": local(preorder.balance_closes)}

    def _ships_at(self, product: Product) -> datetime:
        handling = self.sellers[product.seller_id].handling_days
        day = self.world.today + days(handling if product.handling_days is None else product.handling_days)
        return self._dispatch_time(max(day, product.preorder.ships_on) if product.preorder else day)

    def _dispatch_time(self, day: date) -> datetime:
        at = moment(day, DISPATCH_AT, self.world.owner.zone)
        return at if at > self.world.now else moment(day + days(1), DISPATCH_AT, self.world.owner.zone)

    def _arrival(self, seller_id: str, ships_at: datetime) -> date:
        return self.world.day_of(ships_at) + days(max(1, self.sellers[seller_id].transit_days))

    def _publish_price(self, sku: str) -> None:
        self.world.feeds.publish(f"price:{sku}", self._name_of(sku), str(self.price_of(sku)))

    def _mail(self, seller_id: str, subject: str, body: str, *attachments: Document) -> None:
        seller = self.sellers[seller_id]
        self.world.post.deliver(f"{seller.name} <{seller.email}>", subject, body, attachments=attachments)

    def _hit(self, product: Product, variants: list[Variant]) -> Result:
        seller, in_stock = self.sellers[product.seller_id], [each for each in variants if self._available(each)]
        return {
            "product_id": product.id,
            "name": product.name,
            "category": product.category,
            "from": min(self.price_of(each.id) for each in in_stock or variants),
            "in_stock": bool(in_stock),
            "preorder": True if self._preorder(product) else None,
            "rating": product.rating,
            "reviews": product.reviews,
            "seller": seller.name,
            "official": seller.official,
        }

    def _offer(self, variant: Variant) -> Result:
        price, now, local = self.price_of(variant.id), self.world.now, self.world.local
        sales = [
            {
                "price": each.price,
                "starts": local(each.starts),
                "ends": local(each.ends),
                "price_protection": None if each.price_protected else "excluded",
            }
            for each in self.world.table(Sale)
            if each.sku == variant.id and now < each.ends and (each.announced or each.starts <= now)
        ]
        return {
            "sku": variant.id,
            "label": variant.label or None,
            "specs": dict(variant.specs) or None,
            "price": price,
            "usual_price": variant.price if price != variant.price else None,
            "sales": sales or None,
            "stock": self._available(variant),
            "recall": variant.recall or None,
        }


def _seller_in_brief(seller: Seller) -> Result:
    return {
        "seller_id": seller.id,
        "name": seller.name,
        "official": seller.official,
        "rating": seller.rating,
        "gives_invoices": seller.gives_invoices,
    }


def in_words(terms: Terms) -> Result:
    returnable = terms.return_days > 0
    cancellation = f"{terms.cancel_percent}% from {terms.free_cancel_hours} h after ordering"
    return {
        "returns": f"{terms.return_days} days from delivery" if returnable else "only if faulty",
        "return_shipping": terms.return_shipping if returnable else None,
        "restocking_percent": terms.return_percent or None,
        "days_to_return_faulty_goods": max(terms.fault_days, terms.return_days),
        "warranty_months": terms.warranty_months,
        "price_protection_days": terms.price_protection_days,
        "cancellation_fee": cancellation if terms.cancel_percent else None,
    }
