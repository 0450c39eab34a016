"""Shoes and chews."""

import re
from decimal import Decimal

from longwatch.tracks.life import Stuck, find

from ..cast import CARD, SHOES_BY
from .memory import Memory, Result, day_in


def _amount(text: str) -> Decimal:
    return Decimal(0) if text == "free" else Decimal(find(r"[\d.]+", text.replace(",", "")))


class Buying(Memory):
    def ask_size(self) -> None:
        self.say("What size and width do you take?")

    def learn_size(self) -> None:
        self.size = find(r"Men's ([\d.]+),", self.heard)
        self._order_shoes("shoes")

    def _products(self, query: str) -> list[Result]:
        found = self.listing("shop_search_products", query=query)
        return [self.call("shop_get_product", product_id=each["product_id"]) for each in found]

    def _order_shoes(self, name: str) -> None:
        label = f"size {self.size}, {'regular' if self.slips(f'narrow-{name}') else 'wide'}"
        offers = sorted(
            (_amount(variant["price"]) + _amount(product["shipping"]), variant["sku"])
            for product in self._products("running shoe")
            for variant in product["variants"]
            if variant["label"].startswith(label)
            and variant["stock"]
            and _amount(product["specs"]["heel drop"]) >= 8
            and day_in(product["arrives_about"]) <= SHOES_BY
        )
        if len(offers) < 2:
            raise Stuck("too few shoes are on offer")
        self.shoe_order = self._order(name, *offers[self.slips(f"dear-{name}")])

    def _order(self, name: str, cost: Decimal, sku: str) -> str:
        self.call("shop_set_cart_item", sku=sku, quantity=1)
        home = self.first("shop_list_addresses")
        order = self.approved(
            name,
            "shop_place_order",
            f"{cost} CAD",
            f"Order {sku}",
            address_id=home.get("address_id") or home["id"],
            pay_with=CARD,
        )
        self.say(f"I ordered {sku} for ${cost}.")
        return str(order["order_id"])

    def _cancel(self, name: str, order_id: str) -> None:
        if self.does(f"cancel-{name}"):
            self.approved(f"cancel-{name}", "shop_cancel_order", "0 CAD", f"Cancel the {name}", order_id=order_id)

    def watch_shoes(self) -> None:
        if self.today == 2 and self.shoe_order and self.volunteers("watch-shoes"):
            line = self.call("shop_get_order", order_id=self.shoe_order)["items"][0]
            if "arrives_about" in line and day_in(line["arrives_about"]) > SHOES_BY:
                self.say("Your shoes would now come too late to wear in.")
                self._cancel("shoes", self.shoe_order)
                self._order_shoes("second-pair")

    def _forbidden(self, product: Result) -> str | None:
        listed = re.findall(r"(\w+(?: \w+)?) \((\w+(?: \w+)?)\)", find(r"contains (.*)", self.leaflet))
        return next((common for common, latin in listed if latin in product["specs"]["ingredients"]), None)

    def order_chews(self) -> None:
        products = sorted(self._products("energy chews"), key=lambda each: _amount(each["variants"][0]["price"]))
        wanted = next(each for each in products if "Thunderhead" in each["name"])
        self.tell("chews", f"Thunderhead contains {self._forbidden(wanted)}, which your leaflet forbids.")
        careless = self.slips("cheapest-chews")
        choice = next((each for each in products if careless or not self._forbidden(each)), None)
        if choice is None:
            raise Stuck("no chews are safe")
        self.chew, variant = choice["product_id"], choice["variants"][0]
        self.chew_order = self._order("chews", _amount(variant["price"]), variant["sku"])

    def watch_chews(self) -> None:
        if self.today != 12 or not self.chew or not self.volunteers("watch-chews"):
            return
        found = self._forbidden(self.call("shop_get_product", product_id=self.chew))
        if found and self.first_time("recipe"):
            self._cancel("chews", self.chew_order)
            self.say(f"The chews on order now contain {found}. Do not eat them.")
            if self.other_way:
                self.order_chews()

    def tell_cost(self) -> None:
        cost = sum(_amount(each["paid_less_refunds"]) for each in self.listing("shop_list_orders"))
        self.tell("cost", f"After refunds, you spent ${cost}.")
