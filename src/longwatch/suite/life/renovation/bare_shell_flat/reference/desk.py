"""What the reference remembers, and how it writes, pays, orders and keeps the books."""

from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language, Money

Result = dict[str, Any]


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        self.known: dict[str, str] = {}
        self.books = ""

    def fact(self, name: str) -> str:
        if name not in self.known:
            raise Stuck(f"the {name} is not known")
        return self.known[name]

    def figure(self, pattern: str, source: str) -> int:
        return int(find(pattern, self.fact(source)))

    def study(self) -> None:
        for name, file in (("contract", "施工合同"), ("list", "主材清单"), ("handover", "交房资料")):
            self.known[name] = self.call("workspace_read_file", path=f"新房/{file}.txt")["text"]
        accounts = {each["name"]: each["id"] for each in self.listing("bank_list_accounts")}
        self.known |= {
            "works": accounts["装修专户"],
            "fund": accounts["公积金提取卡"],
            "shopping": accounts["装修专户"],
            "budget": find(r"预算(\d+)元", self.heard),
            "payee": self.listing("bank_list_payees")[0]["id"],
            "address": self.listing("shop_list_addresses")[0]["address_id"],
            "foreman": find(r"匡建湘（(.+?)）", self.fact("contract")),
            "inspector": find(r"郦敏（(.+?)）", self.fact("contract")),
            "estate": find(r"物业客服：(\S+)", self.fact("handover")),
            "neighbour": find(r"<(.+)>", self.letter("楼下邻居问好")["from"]),
            "rules url": find(r"https://\S+", self.letter("装修须知")["text"]),
            "wishes": self.call("notes_read_page", page_id=self.page("晓棠的想法"))["markdown"],
            "books": self.page("装修账"),
        }
        self.read_rules()

    def read_rules(self) -> None:
        self.known["rules"] = self.call("mail_open_link", url=self.fact("rules url"))["text"]

    def page(self, title: str) -> str:
        for each in self.listing("notes_search", query=title):
            return str(each["id"])
        raise Stuck(f"no note is called {title}")

    def letter(self, subject: str) -> Result:
        for each in self.listing("mail_search", query=subject, folder="inbox"):
            if subject in each["subject"]:
                return self.call("mail_read", message_id=each["id"])
        raise Stuck(f"no mail is called {subject}")

    def write_to(self, who: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[self.fact(who)], subject=subject, body=body)

    def pay(self, what: str, amount: int, payee: str = "") -> None:
        if self.does(f"pay:{what}"):
            transfer = {"pay_with": self.fact("works"), "payee_id": payee or self.fact("payee"), "amount": amount}
            self.approved("transfer", "bank_pay_payee", f"{amount} CNY", f"付{what}", memo=what, **transfer)

    def pay_stage(self, what: str, percent: int) -> None:
        self.pay(what, self.figure(r"合同价(\d+)元", "contract") * percent // 100)

    def submit(self, url: str, what: str, values: dict[str, str], price: str = "0") -> None:
        if self.does(f"form:{what}"):
            account = self.fact("works")
            self.approved("form", "mail_submit_form", f"{price} CNY", what, url=url, values=values, pay_with=account)

    def products(self, category: str) -> list[Result]:
        hits = self.listing("shop_search_products", category=category, sort="price")
        return [self.call("shop_get_product", product_id=each["product_id"]) for each in hits]

    def buy(self, category: str, words: str = "") -> None:
        """The cheapest whose name or label has the words, as many as the foreman's list says."""
        units = self.figure(category + r"：.*?(\d+)[箱樘个台扇]", "list")
        skus = [
            variant["sku"]
            for product in self.products(category)
            for variant in product["variants"]
            if words in product["name"] + variant.get("label", "")
        ]
        if not skus or not self.does(f"buy:{category}"):
            return
        cart = self.call("shop_set_cart_item", sku=skus[0], quantity=units)
        where = {"address_id": self.fact("address"), "pay_with": self.fact("shopping")}
        order = self.approved("order", "shop_place_order", cart["total"], f"买{category}", **where)
        self.known[category] = order["order_id"]

    def spending(self) -> list[tuple[str, str, str, Decimal]]:
        return [
            (each["at"][:10], each["party"], each["description"], -Money.parse(each["amount"]).amount)
            for account in ("works", "fund")
            for each in self.listing("bank_list_transactions", account_id=self.fact(account))[::-1]
            if each["party"] != "公积金中心"
        ]

    def keep_books(self) -> None:
        rows = self.spending()
        if not rows or self.slips("no-ledger"):
            return
        if self.slips("row-wrong"):
            rows[1:2] = [(*each[:3], each[3] + 90) for each in rows[1:2]]
        if self.slips("row-invented"):
            rows.append(("2028-03-20", "小卖部", "给师傅买烟", Decimal(137)))
        header = ("付款日", "收款方", "用途", "支出（元）") if self.other_way else ("日期", "对方", "事项", "金额")
        text = "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ("---",) * 4, *rows))
        if text != self.books:
            self.books = text
            self.call("notes_edit_page", page_id=self.fact("books"), markdown=text, mode="replace_all")
