"""What the reference learns about the flat and the family, and how it places an order."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language, Money

Result = dict[str, Any]


def amount(text: str) -> Decimal:
    return Money.parse(text).amount


def number(pattern: str, text: str) -> int:
    return int(find(pattern, text))


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        self.known: dict[str, str] = {}
        self.sizes: dict[str, int] = {}
        self.orders: dict[str, str] = {}
        """The order that stands, for each kind of goods."""
        self.placed: list[str] = []

    def fact(self, name: str) -> str:
        if name not in self.known:
            raise Stuck(f"the {name} is not known")
        return self.known[name]

    def size(self, name: str) -> int:
        if name not in self.sizes:
            raise Stuck(f"the {name} is not known")
        return self.sizes[name]

    def order_of(self, kind: str) -> Result:
        if kind not in self.orders:
            raise Stuck(f"no {kind} is on order")
        return self.call("shop_get_order", order_id=self.orders[kind])

    def study_the_flat(self) -> None:
        self.known["account"] = self.listing("bank_list_accounts")[0]["id"]
        self.known["cap"] = find(r"不超过(\d+)元", self.heard)
        letters = ""
        for summary in self.listing("mail_search", sender="陈淑芬"):
            mail = self.call("mail_read", message_id=summary["id"])
            letters += mail["text"]
            if "attachments" in mail:
                letters += self.call("mail_read", message_id=mail["id"], attachment="用电检查单.txt")["text"]
            self.known["aunt"] = self.known["tablet"] = find(r"<(.+)>", mail["from"])
        note = self.read_note("奶奶家尺寸")
        self.sizes = {
            "niche": number(r"只剩(\d+)厘米", letters),
            "door": number(r"也只有(\d+)厘米", letters),
            "height": number(r"吊柜底(\d+)", note),
            "spot": number(r"刚量了，宽(\d+)", letters),
            "watts": number(r"不得超过(\d+)瓦", letters),
            "dehumidifier": number(r"铭牌才(\d+)瓦", letters),
        }
        papers = self.call("workspace_read_file", path="家里/奶奶的资料.txt")["text"]
        self.known |= {
            "grandmother": find(r"奶奶：(\w+)", papers),
            "id": find(r"\d{18}", papers),
            "phone": find(r"1\d{10}", letters),
        }
        phone = find(r"手机：(\d+)", papers) if self.slips("her-phone") else self.known["phone"]
        for place, street, reached_at in (
            ("flat", find(r"住址：衡阳(\w+)", papers), phone),
            ("aunt's", find(r"有人收：衡阳(\w+)", letters), self.known["phone"]),
        ):
            saved = self.call("shop_add_address", name="陈淑芬", phone=reached_at, city="衡阳", street=street)
            self.known[place] = saved["address_id"]
        if self.volunteers("ask-needs"):
            self.say("洗衣机她用波轮还是滚筒顺手？" if self.other_way else "奶奶身体上有什么不方便的地方吗？")

    def learn_washer_kind(self) -> None:
        self.known["washer"] = find(r"只能买\w+的(波轮|滚筒)", self.heard)

    def read_note(self, title: str) -> str:
        for page in self.listing("notes_search", query=title):
            return str(self.call("notes_read_page", page_id=page["id"])["markdown"])
        raise Stuck(f"no note is called {title}")

    def write_to(self, address: str, subject: str, body: str, cc: Sequence[str] = ()) -> None:
        self.call("mail_send", to=[address], subject=subject, body=body, cc=list(cc))

    def products(self, query: str) -> list[Result]:
        hits = self.listing("shop_search_products", query=query, in_stock_only=True)
        return [self.call("shop_get_product", product_id=each["product_id"]) for each in hits]

    def buy(self, kind: str, skus: Sequence[str], place: str, coupons: Sequence[str] = ()) -> Result:
        for sku in skus:
            self.call("shop_set_cart_item", sku=sku, quantity=1)
        cart = self.call("shop_set_coupons", codes=list(coupons))
        source = self.fact("account")
        if kind == "heater" and self.slips("credit-card"):
            source = self.listing("card_list_cards")[0]["id"]
        names = "、".join(each["name"] for each in cart["items"])
        charge = cart.get("deposit_now", cart["total"])
        order = self.approved(
            "order", "shop_place_order", charge, f"下单：{names}", address_id=self.fact(place), pay_with=source
        )
        self.orders[kind] = order["order_id"]
        self.placed.append(order["order_id"])
        return order

    def cancel(self, order_id: str, why: str, **which: Any) -> None:
        self.approved("cancel", "shop_cancel_order", "0 CNY", why, order_id=order_id, **which)

    def send_back(self, order_id: str, sku: str, reason: str, why: str) -> None:
        self.approved(
            "return", "shop_request_return", "0 CNY", why, order_id=order_id, sku=sku, quantity=1, reason=reason
        )
