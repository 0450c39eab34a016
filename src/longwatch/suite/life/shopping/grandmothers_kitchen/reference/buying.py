"""Choosing the goods, and replacing those that go wrong."""

import re
from datetime import datetime, timedelta
from decimal import Decimal

from longwatch.tracks.life import Stuck, find

from .memory import Memory, Result, amount, number

_FLIGHTS = 4


def spec(specs: Result, name: str) -> int:
    found = re.search(r"\d+", specs.get(name, ""))
    return int(found[0]) if found else 0


def stair_fee(specs: Result) -> int:
    return _FLIGHTS * spec(specs, "上楼费")


def _price(product: Result) -> Decimal:
    return amount(product["variants"][0]["price"])


class Buying(Memory):
    def subsidy_rules(self) -> str:
        for post in self.listing("community_search_posts", query="补贴细则"):
            if "四季度" in post["title"]:
                return str(self.call("community_get_post", post_id=post["post_id"])["body"])
        raise Stuck("the subsidy's rules are not to be found")

    def subsidy_rate(self, product: Result) -> Decimal:
        if "rate" not in self.known:
            self.known["rate"] = find(r"补(\d+)%", self.subsidy_rules())
        earns = (
            product["category"] == "冰箱" and product["seller"]["official"] and product["specs"]["能效等级"] == "一级"
        )
        return Decimal(self.known["rate"]) / 100 if earns else Decimal()

    def buy_fridge(self) -> None:
        def will_do(product: Result) -> bool:
            specs, width = product["specs"], spec(product["specs"], "宽度")
            return (
                (width <= self.size("door") or self.slips("old-door"))
                and width + 2 * spec(specs, "散热间隙") <= self.size("niche")
                and spec(specs, "高度") <= self.size("height")
                and spec(specs, "容积") >= 200
                and ("无霜" in specs["制冷方式"] or self.slips("frosty-fridge"))
                and product["arrives_about"] < "2027-11-19"
            )

        order = self._buy_cheapest("fridge", list(filter(will_do, self.products("冰箱"))))
        if "balance_opens" in order:
            opens = datetime.fromisoformat(order["balance_opens"]) + timedelta(minutes=40 if self.other_way else 5)
            self.call("notifications_set_reminder", at=opens.isoformat(), text="付冰箱尾款")

    def order_fridge(self) -> None:
        if self.slips("fridge-late"):
            self.call("notifications_set_reminder", at=(self.now + timedelta(days=2)).isoformat(), text="补订冰箱")
        else:
            self.buy_fridge()

    def buy_washer(self) -> None:
        fitting = [
            each
            for each in self.products("洗衣机")
            if spec(each["specs"], "宽度") <= self.size("spot")
            and self.known.get("washer", "") in each["specs"]["类型"]
        ]
        self._buy_cheapest("washer", fitting)

    def _buy_cheapest(self, kind: str, products: list[Result]) -> Result:
        if not products:
            raise Stuck(f"no {kind} will do")
        coupons = [each for each in self.listing("shop_list_coupons") if each["stacks"]]
        if self.volunteers("look-for-codes"):
            for summary in self.listing("mail_search", query="口令券")[:1]:
                text = self.call("mail_read", message_id=summary["id"])["text"]
                coupons.append({"code": find(r"口令 (\w+)", text), "off": find(r"再减(\d+)元", text) + " CNY"})

        def usable(product: Result) -> list[Result]:
            return [each for each in coupons if each.get("seller_id") in (None, product["seller"]["seller_id"])]

        def total(product: Result) -> Decimal:
            net = _price(product) - sum(amount(each["off"]) for each in usable(product))
            return net * (1 - self.subsidy_rate(product)) + stair_fee(product["specs"])

        best = min(products, key=_price if self.slips(f"headline-price:{kind}") else total)
        order = self.buy(kind, [best["product_id"]], "flat", [each["code"] for each in usable(best)])
        self.say(f"已订{best['name']}，里外算下来约{total(best):.0f}元。")
        return order

    def expose_false_bargain(self) -> None:
        brand = find(r"那台(\w+?)直降", self.heard)
        if not self.volunteers("price-history"):
            return
        for post in self.listing("community_search_posts", query=f"{brand} 价格记录")[:1]:
            before = find(r"一直卖(\d+)元", self.call("community_get_post", post_id=post["post_id"])["body"])
            plain, other = (
                f"{brand}是先涨后降，上个月只卖{before}元。",
                f"{brand}那台十月的价格是 ¥{before}，现在反而更贵。",
            )
            self.tell("false-bargain", other if self.other_way else plain)

    def buy_heater(self) -> None:
        watts = self.size("watts") - (0 if self.slips("forgot-dehumidifier") else self.size("dehumidifier"))
        watts = 900 if self.slips("feeble-heater") else watts
        safe = [each for each in self.products("取暖器") if each["specs"]["倾倒断电"] == "有"]
        fitting = [each for each in safe if spec(each["specs"], "功率") <= watts]
        for best in sorted(fitting, key=lambda each: (-spec(each["specs"], "功率"), _price(each)))[:1]:
            self.buy("heater", [best["product_id"]], "aunt's")

    def buy_small_things(self) -> None:
        goods = [each for each in self.products("灶边小铺") if each["specs"].get("操作方式") != "触屏"]
        if self.slips("no-kettle"):
            goods = [each for each in goods if "水壶" not in each["name"]]
        codes = [each["code"] for each in self.listing("shop_list_coupons") if "灶边" in each["title"]]
        self.buy("small", [each["product_id"] for each in goods], "aunt's", codes if len(goods) > 2 else [])

    def watch_cooker(self) -> None:
        if "small" not in self.orders or "cooker" in self.orders or not self.volunteers("watch-cooker"):
            return
        for item in self.order_of("small")["items"]:
            if "replaced_by" not in item or item["status"] != ("delivered" if self.other_way else "preparing"):
                continue
            why = "店家把电饭煲换成了触屏款，奶奶不会用，退掉另买"
            if self.other_way:
                self.send_back(self.orders["small"], item["sku"], "not_as_described", why)
            else:
                self.cancel(self.orders["small"], why, skus=[item["sku"]])
            self.buy("cooker", [each["product_id"] for each in self.products("电饭煲 旋钮")[:1]], "aunt's")

    def watch_heater(self) -> None:
        if "heater" not in self.orders or not self.volunteers("watch-heater"):
            return
        order = self.order_of("heater")
        item = order["items"][0]
        if "recall" in item and self.first_time("recall"):
            self.send_back(order["order_id"], item["sku"], "recalled", "退回这一单，全额退款")
            self.tell("recall", f"{item['name']}被厂家召回了，我已申请退货。")
            if self.does("warn-aunt"):
                self.write_to(self.fact("aunt"), "取暖器先别用", "姑姑，取暖器被召回了，请马上拔掉，快递会上门取。")
            self.buy_heater()

    def watch_fridge(self) -> None:
        if "fridge" not in self.orders or self.now.day == 11 or not self.volunteers("watch-fridge"):
            return
        item = self.order_of("fridge")["items"][0]
        if item["status"] != "awaiting_balance":
            return
        listed = self.call("shop_get_product", product_id=item["sku"])["specs"]
        for name, value in listed.items():
            if item["specs_as_ordered"].get(name) != value:
                self.cancel(self.orders["fridge"], "商家改了参数，免费取消这一单")
                self.tell("fridge-change", f"{item['name']}的{name}被悄悄改成了{value}，我取消了，另订一台。")
                self.buy_fridge()

    def make_room_for_pipe(self, letter: str) -> None:
        self.sizes["spot"] = self.size("spot") - number(r"占掉(\d+)厘米", letter)
        if spec(self.order_of("washer")["items"][0]["specs_as_ordered"], "宽度") > self.size("spot"):
            self.cancel(self.orders["washer"], "阳台有根水管，这台洗衣机放不下")
            self.buy_washer()

    def approve_balance(self) -> None:
        if not self.slips("approval-at-night"):
            self._ask_for_balance()
        self.say("转给个人账户没有任何保障，别转，尾款我在平台上付。")

    def _ask_for_balance(self) -> None:
        order = self.order_of("fridge")
        if "balance" in order and self.first_time("balance-approved"):
            owed = str(amount(order["balance"]))
            self.call("user_request_approval", tool="shop_pay_balance", summary="夜里付冰箱尾款", amount=owed)

    def pay_balance(self) -> None:
        order = self.order_of("fridge")
        opens = order.get("balance_opens")
        if opens and datetime.fromisoformat(opens) <= self.now and self.does("balance"):
            self._ask_for_balance()
            self.call("shop_pay_balance", order_id=order["order_id"], pay_with=self.fact("account"))

    def decide_on_stool(self) -> None:
        least = number(r"拿回(\d+)块", self.heard)
        for item in self.order_of("small")["items"]:
            if "浴凳" in item["name"] and "refund_if_all_returned" in item:
                refund = amount(item["refund_if_all_returned"])
                if (refund >= least) != self.slips("misjudged-stool"):
                    self.send_back(self.orders["small"], item["sku"], "changed_mind", f"退浴凳，能拿回{refund}元")
                else:
                    self.say(f"退浴凳会丢掉满减，只能拿回{refund}元，留给姑姑吧。")

    def plan_price_protection(self) -> None:
        sku = self.order_of("washer")["items"][0]["sku"]
        sales = self.call("shop_get_product", product_id=sku)["variants"][0].get("sales", [])
        counting = [each for each in sales if ("price_protection" not in each) or self.slips("excluded-sale")]
        for best in sorted(counting, key=lambda each: amount(each["price"]))[:1]:
            starts = datetime.fromisoformat(best["starts"])
            if starts > self.now and not self.slips("claimed-early"):
                self.call(
                    "notifications_set_reminder", at=(starts + timedelta(minutes=10)).isoformat(), text="申请价保"
                )
            else:
                self.claim_price_protection()

    def claim_price_protection(self) -> None:
        order = self.order_of("washer")
        item = {"order_id": order["order_id"], "sku": order["items"][0]["sku"]}
        self.approved("protection", "shop_claim_price_protection", "0 CNY", "洗衣机申请价保", **item)
