"""How a storyline fills the shop."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from longwatch.world import Address, Money, Parcels, TaskError, days, local_price

from .account import Account
from .background import GOODS, SHELVES
from .orders import Order
from .records import Cart, Coupon, Product, Sale, SavedAddress, Seller, Terms, Variant


class Seeding(Account):
    def add_seller(self, seller: Seller) -> Seller:
        """Add a seller, or replace one. Orders keep the terms and the shipping fee that they were placed under."""
        if not self.world.providers(Parcels):  # type: ignore[type-abstract]
            raise TaskError("a world with the shop needs the delivery service")
        self._require_own_currency(seller.shipping, seller.free_shipping_from, seller.terms.return_shipping)
        return self.sellers.put(seller)

    def add_product(self, product: Product, *variants: Variant) -> Product:
        """List a product with its variants, whose prices can then be watched as `price:<sku>`."""
        if not variants or product.seller_id not in self.sellers or any(each.id in self.variants for each in variants):
            raise TaskError(f"product {product.id} needs variants with SKUs of their own, and its seller added first")
        deposit, terms = product.preorder.deposit if product.preorder else None, product.terms or Terms()
        self._require_own_currency(deposit, terms.return_shipping, *(each.price for each in variants))
        self.products.put(product)
        for variant in variants:
            self._publish_price(self.variants.put(replace(variant, product_id=product.id)).id)
        return product

    def add_coupon(self, coupon: Coupon) -> Coupon:
        """Add a coupon, or replace one."""
        self._require_own_currency(coupon.amount, coupon.cap, coupon.threshold)
        if bool(coupon.amount) == bool(coupon.percent):
            raise TaskError(f"coupon {coupon.id} needs either an amount or a percent")
        return self.coupons.put(coupon)

    def add_sale(
        self, sku: str, price: Money, starts: datetime, ends: datetime, *, price_protected: bool = True, announce: bool
    ) -> Sale:
        """Lower a price for a time. An announced sale shows beforehand, and its start and end are published."""
        self._require_own_currency(price)
        sale = Sale(
            id=self.world.new_id("sale"),
            sku=self.variants[sku].id,
            price=price,
            starts=starts,
            ends=ends,
            announced=announce,
            price_protected=price_protected,
        )
        for at in (starts, ends) if announce else ():
            self.later(at, self._publish_price, sku)
        return self.world.table(Sale).put(sale)

    def save_address(self, address: Address, label: str = "") -> SavedAddress:
        """Put an address, in a city that carriers serve, on the account."""
        address = replace(address, city=self.world.parcels.served_city(address.city, "city"))
        return self.addresses.put(SavedAddress(id=self.world.new_id("address"), address=address, label=label))

    def add_order(self, items: Mapping[str, int], address: Address, pay_with: str) -> Order:
        """An order that the owner places now, by SKU and quantity, leaving the cart alone."""
        cart = Cart(id="", items=tuple(items.items()))
        if problem := next(self._item_problems(cart), ""):
            raise TaskError(problem)
        return self._place(replace(self._draft(cart), id=self.world.new_id("order"), address=address), pay_with)

    def add_past_order(
        self, items: Mapping[str, int], address: Address, pay_with: str, *, placed_at: datetime, delivered_at: datetime
    ) -> Order:
        """An order that was paid, at today's prices, and delivered before now."""
        draft = self._draft(Cart(id="", items=tuple(items.items())))
        lines = (replace(each, status="delivered", delivered_at=delivered_at) for each in draft.lines)
        order = replace(draft.with_lines(*lines), id=self.world.new_id("order"), address=address, placed_at=placed_at)
        return self._charge(order, pay_with, order.cost, backdated=True)

    def add_background(self, city: str, *, without: Sequence[str] = ()) -> None:
        """Add everyday goods from sellers in `city`, less any shelves (home, office, tech, food), and a coupon."""
        say, currency = self.world.say, self.world.owner.currency
        shelves = {key: shelf for key, shelf in SHELVES.items() if key not in without}
        for key, shelf in shelves.items():
            returns = replace(shelf.terms, return_shipping=local_price(currency, 10, 6))
            self.add_seller(
                Seller(
                    id=f"everyday-{key}",
                    name=say(*shelf.seller),
                    email=f"service@{shelf.domain}.example",
                    city=city,
                    official=shelf.official,
                    rating=self.world.random("shop", key).randint(43, 49) / 10,
                    terms=returns,
                    shipping=local_price(currency, 6, 4.99),
                    free_shipping_from=local_price(currency, 69, 35),
                )
            )
        for good in (each for each in GOODS if each.shelf in shelves):
            draw = self.world.random("shop", good.id)
            factor = draw.uniform(0.9, 1.15)
            price = local_price(currency, round(good.yuan * factor) - 0.1, round(good.dollars * factor) - 0.01)
            product = Product(
                id=good.id,
                seller_id=f"everyday-{good.shelf}",
                name=say(*good.name),
                category=say(*shelves[good.shelf].category),
                specs=((say(*good.spec[0]), say(*good.spec[1])),),
                keywords=" ".join(good.name),
                rating=draw.randint(39, 49) / 10,
                reviews=draw.randint(20, 4000),
            )
            self.add_product(product, Variant(id=good.id, price=price, stock=draw.randint(15, 300)))
            if draw.random() < 0.2:
                starts = self.world.now + days(draw.randint(1, 25))
                self.add_sale(good.id, price.share(85), starts, starts + days(3), announce=False)
        if "home" in shelves:
            self.add_coupon(
                Coupon(
                    id="HOMELY",
                    title=say("Regulars' coupon", "店铺老客券"),
                    amount=local_price(currency, 10, 5),
                    threshold=local_price(currency, 129, 50),
                    seller_id="everyday-home",
                )
            )

    def _require_own_currency(self, *amounts: Money | None) -> None:
        if any(each is not None and each.currency != self.world.owner.currency for each in amounts):
            raise TaskError("the shop prices everything in the owner's currency")
