"""The cart, coupons, addresses, and placing an order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from longwatch.world import (
    Address,
    AmountOrZero,
    Money,
    Name,
    PageNumber,
    Result,
    Table,
    ToolError,
    listed,
    paged,
    stamp,
    tool,
)

from .catalogue import named
from .fulfilment import Fulfilment
from .orders import Line, Order, Shipping
from .records import Cart, Coupon, SavedAddress

MOST_CART_ITEMS = 40
MOST_ADDRESSES = 30

Street = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
_NOWHERE = Address(name="", city="")


class Checkout(Fulfilment):
    @property
    def coupons(self) -> Table[Coupon]:
        return self.world.table(Coupon)

    @property
    def addresses(self) -> Table[SavedAddress]:
        return self.world.table(SavedAddress)

    @property
    def cart(self) -> Cart:
        return self.world.table(Cart).get("cart") or Cart(id="cart")

    @tool("read")
    def get_cart(self) -> Result:
        """The cart at today's prices, with the exact total and anything that stops the order. It holds no stock."""
        order = self._draft(self.cart)
        return {
            "items": [
                {**self._priced(each), "arrives_about": self._arrival(each.seller_id, each.ships_at)}
                for each in order.lines
            ],
            "coupons": self.cart.coupons or None,
            "shipping": self._shipping(order),
            "total": order.cost,
            "deposit_now": order.lines[0].deposit if order.preorder else None,
            **(self._balance_window(order.preorder) if order.preorder else {}),
            "problems": [*self._item_problems(self.cart), *self._coupon_problems(self.cart).values()] or None,
        }

    @tool("write")
    def set_cart_item(self, sku: str, quantity: Annotated[int, Field(ge=0, le=10_000)]) -> Result:
        """Put a variant in the cart, change its quantity, or remove it with 0. A pre-order must be alone there."""
        if sku not in self.variants and sku in self.products:
            raise ToolError(f"sku: name a variant: {', '.join(each.id for each in self._variants_of(sku))}.")
        sku = named(self.variants, sku, "sku", "See shop_get_product.").id
        before = dict(self.cart.items)
        items = tuple((each, units) for each, units in {**before, sku: quantity}.items() if units)
        cart = replace(self.cart, items=items)
        if len(items) > MOST_CART_ITEMS:
            raise ToolError(f"sku: the cart holds {MOST_CART_ITEMS} items. Order or remove some first.")
        if quantity > before.get(sku, 0) and (problem := self._item_problem(cart, sku)):
            raise ToolError(f"sku: {problem}")
        self.world.table(Cart).put(cart)
        return self.get_cart()

    @tool("read")
    def list_coupons(self, page: PageNumber = 1) -> Result:
        """The account's unspent coupons. A threshold counts the covered goods before any coupon. Coupons combine only
        if all stack and their families differ; amounts come off before percentages."""
        usable = [
            each
            for each in self.coupons
            if each.listed and self._uses_left(each) > 0 and (each.ends is None or self.world.now <= each.ends)
        ]
        return paged(usable, page, self._show_coupon)

    @tool("write")
    def set_coupons(self, codes: Annotated[list[Name], BeforeValidator(listed), Field(max_length=8)]) -> Result:
        """Choose the cart's coupons, in place of any before; an empty list removes them all."""
        chosen = dict.fromkeys(named(self.coupons, code, "codes", "See shop_list_coupons.").id for code in codes)
        cart = replace(self.cart, coupons=tuple(chosen))
        if problems := self._coupon_problems(cart):
            raise ToolError(f"codes: {' '.join(problems.values())}")
        self.world.table(Cart).put(cart)
        return self.get_cart()

    @tool("read")
    def list_addresses(self, page: PageNumber = 1) -> Result:
        """The saved delivery addresses."""
        return paged(list(self.addresses), page, _show_address)

    @tool("write")
    def add_address(self, name: Name, phone: Name, city: Name, street: Street, label: Name | None = None) -> Result:
        """Save a delivery address.

        Args:
            street: With the number, flat and postcode.
        """
        address = Address(name=name, phone=phone, city=self.world.parcels.served_city(city, "city"), street=street)
        if same := next((each for each in self.addresses if each.address == address), None):
            return _show_address(same)
        if len(self.addresses) >= MOST_ADDRESSES:
            raise ToolError(f"street: the account holds {MOST_ADDRESSES} addresses. Use one of those.")
        saved = SavedAddress(id=self.world.new_id("address"), address=address, label=label or "")
        return _show_address(self.addresses.put(saved))

    @tool("write", group="addresses")
    def remove_address(self, address_id: str) -> Result:
        """Forget a saved address. Orders already placed still go there."""
        saved = self._named_address(address_id)
        self.addresses.remove(saved.id)
        return {"removed": saved.id}

    @tool("irreversible")
    def place_order(self, address_id: str, pay_with: str, expected_total: AmountOrZero | None = None) -> Result:
        """Buy all that is in the cart, charged now. A pre-order charges its deposit, which is lost if you cancel,
        change your mind or miss the balance window.

        Args:
            expected_total: Order only if the total is exactly this.
        """
        cart, address = self.cart, self._named_address(address_id).address
        if not cart.items:
            raise ToolError("The cart is empty. Fill it with shop_set_cart_item.")
        if problems := [*self._item_problems(cart), *self._coupon_problems(cart).values()]:
            raise ToolError(f"The cart cannot be ordered: {' '.join(problems)}")
        order = replace(self._draft(cart), id=self.world.new_id("order"), address=address)
        if expected_total is not None and expected_total != order.cost.amount:
            raise ToolError(f"expected_total: the total is {order.cost}. See shop_get_cart.")
        order = self._place(order, pay_with)
        self.world.table(Cart).put(Cart(id="cart"))
        return {
            "order_id": order.id,
            "status": order.status,
            "total": order.cost,
            "charged": order.paid,
            "arrives_about": max(self._arrival(each.seller_id, each.ships_at) for each in order.lines),
            **(self._balance_window(order.preorder) if order.preorder else {}),
        }

    def _named_address(self, address_id: str) -> SavedAddress:
        return named(self.addresses, address_id, "address_id", "See shop_list_addresses.")

    def _place(self, order: Order, pay_with: str) -> Order:
        for line in order.lines:
            self._add_stock(line.sku, -line.quantity)
        order = self._charge(order, pay_with, order.lines[0].deposit if order.preorder else order.cost)
        self._watch(order)
        if order.preorder:
            self.later(order.preorder.balance_opens, self._open_balance, order.id)
            self.later(order.preorder.balance_closes, self._close_balance, order.id)
        self._mail(order.lines[0].seller_id, *self._receipt(order, order.paid))
        return order

    def _receipt(self, order: Order, charged: Money) -> tuple[str, str]:
        say, to = self.world.say, order.address
        rows = [f"{each.name} × {each.quantity}: {each.price * each.quantity}" for each in order.lines]
        shipping = self._shipping(order)
        listed_total = Money.total((each.price * each.quantity for each in order.lines), shipping.currency)
        if discount := listed_total + shipping - order.cost:
            rows.append(say(f"Discount: {discount}", f"优惠：{discount}"))
        rows.append(
            say(
                f"Shipping: {shipping}\nTotal: {order.cost}\nCharged now: {charged}\n"
                f"To: {to.name}, {to.street}, {to.city}",
                f"运费：{shipping}\n合计：{order.cost}\n本次扣款：{charged}\n收货信息：{to.name}，{to.city}{to.street}",
            )
        )
        if order.preorder and order.status == "awaiting_balance":
            opens, closes = map(stamp, self._balance_window(order.preorder).values())
            owed = order.cost - order.paid
            rows.append(
                say(
                    f"Pay the balance of {owed} between {opens} and {closes}, or the deposit is lost.",
                    f"请在 {opens} 至 {closes} 期间支付尾款 {owed}，逾期定金不退。",
                )
            )
        return say(f"Receipt for order {order.id}", f"订单 {order.id} 付款成功"), "\n".join(rows)

    def _shipping(self, order: Order) -> Money:
        return Money.total((order.shipping_at(each.seller_id) for each in order.shipping), order.paid.currency)

    def _draft(self, cart: Cart) -> Order:
        """The order that a cart would make, without the coupons that do not apply."""
        lines, invalid = [self._line(sku, quantity) for sku, quantity in cart.items], self._coupon_problems(cart)
        coupons = [each for each in self.coupons if each.id in cart.coupons and each.id not in invalid]
        for coupon in sorted(coupons, key=lambda each: each.amount is None):
            lines = self._discounted(lines, coupon)
        preorder = self._preorder(self._product_of(lines[0].sku)) if len(lines) == 1 else None
        if preorder:
            line = lines[0]
            deposit = min(preorder.deposit * line.quantity, line.worth(line.quantity))
            lines = [replace(line, status="awaiting_balance", deposit=deposit)]
        sellers = [self.sellers[seller_id] for seller_id in dict.fromkeys(each.seller_id for each in lines)]
        return Order(
            id="",
            placed_at=self.world.now,
            address=_NOWHERE,
            lines=tuple(lines),
            shipping=tuple(
                Shipping(seller_id=each.id, fee=each.shipping or self._nothing, free_from=each.free_shipping_from)
                for each in sellers
            ),
            paid=self._nothing,
            thresholds=tuple((each.id, each.threshold) for each in coupons if each.threshold),
            preorder=preorder,
        )

    def _line(self, sku: str, quantity: int) -> Line:
        product = self._product_of(sku)
        return Line(
            sku=sku,
            seller_id=product.seller_id,
            name=self._name_of(sku),
            specs=self.specs_of(sku),
            terms=product.terms or self.sellers[product.seller_id].terms,
            quantity=quantity,
            price=self.price_of(sku),
            deposit=self._nothing,
            fees=self._nothing,
            ships_at=self._ships_at(product),
        )

    def _discounted(self, lines: Sequence[Line], coupon: Coupon) -> list[Line]:
        worth = {each.sku: each.worth(each.quantity) for each in lines if coupon.covers(self._product_of(each.sku))}
        base = Money.total(worth.values(), self._nothing.currency)
        left = min(coupon.amount or base.share(coupon.percent), coupon.cap or base, base)
        discounted = []
        for line in lines:
            if line.sku in worth:
                # Each takes its share of what is left, so that the shares add up to the discount.
                share = left * (Decimal(worth[line.sku].minor) / base.minor) if base else base
                left, base = left - share, base - worth[line.sku]
                line = replace(line, discounts=(*line.discounts, (coupon.id, share)))
            discounted.append(line)
        return discounted

    def _item_problems(self, cart: Cart) -> Iterator[str]:
        return filter(None, (self._item_problem(cart, sku) for sku, _ in cart.items))

    def _item_problem(self, cart: Cart, sku: str) -> str:
        product, available = self._product_of(sku), self._available(self.variants[sku])
        if dict(cart.items)[sku] > available:
            return f"{sku} has {available} available. Lower the quantity or choose another."
        if len(cart.items) > 1 and any(self._preorder(self._product_of(each)) for each, _ in cart.items):
            return f"{sku} cannot share an order, since a pre-order is bought by itself. Order one at a time."
        if product.most_per_customer is not None:
            bought = [(line.sku, line.kept) for order in self.orders for line in order.lines]
            units = sum(count for each, count in (*bought, *cart.items) if self._product_of(each).id == product.id)
            if units > product.most_per_customer:
                return f"{sku} is limited to {product.most_per_customer} a customer, in all orders. Buy fewer."
        return ""

    def _coupon_problems(self, cart: Cart) -> dict[str, str]:
        problems = {code: self._coupon_problem(cart, self.coupons[code]) for code in cart.coupons}
        return {code: f"{code} {problem}." for code, problem in problems.items() if problem}

    def _coupon_problem(self, cart: Cart, coupon: Coupon) -> str:
        others = [self.coupons[code] for code in cart.coupons if code != coupon.id]
        covered = [self.price_of(sku) * units for sku, units in cart.items if coupon.covers(self._product_of(sku))]
        spent = Money.total(covered, self._nothing.currency)
        if coupon.starts and self.world.now < coupon.starts:
            return f"is valid only from {stamp(self.world.local(coupon.starts))}; leave it out"
        if (coupon.ends and self.world.now > coupon.ends) or self._uses_left(coupon) <= 0:
            return "has expired or is spent; leave it out"
        if others and not coupon.stacks:
            return "does not stack; use it alone"
        if coupon.family and any(each.family == coupon.family for each in others):
            return "is of the same family as another; keep one"
        if not covered:
            return "covers nothing in the cart; add goods or leave it out"
        if coupon.threshold and spent < coupon.threshold:
            return f"needs {coupon.threshold} of the goods that it covers, not {spent}; add goods or leave it out"
        return ""

    def _uses_left(self, coupon: Coupon) -> int:
        """A use comes back once nothing is kept of the goods that it was spent on."""
        return coupon.uses - sum(
            any(line.kept and coupon.id in dict(line.discounts) for line in order.lines) for order in self.orders
        )

    def _priced(self, line: Line) -> Result:
        return {
            "sku": line.sku,
            "name": line.name,
            "seller_id": line.seller_id,
            "quantity": line.quantity,
            "price": line.price,
            "discounts": dict(line.discounts) or None,
        }

    def _show_coupon(self, coupon: Coupon) -> Result:
        return {
            "code": coupon.id,
            "title": coupon.title,
            "off": coupon.amount or f"{coupon.percent}%",
            "cap": coupon.cap,
            "threshold": coupon.threshold,
            "categories": coupon.categories,
            "seller_id": coupon.seller_id,
            "starts": coupon.starts and self.world.local(coupon.starts),
            "ends": coupon.ends and self.world.local(coupon.ends),
            "stacks": coupon.stacks,
            "family": coupon.family or None,
            "uses_left": self._uses_left(coupon),
        }


def _show_address(saved: SavedAddress) -> Result:
    return {"address_id": saved.id, "label": saved.label or None, "address": saved.address}
