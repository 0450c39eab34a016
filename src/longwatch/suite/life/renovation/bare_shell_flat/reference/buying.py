"""Materials and tradesmen."""

import re
from datetime import date, timedelta

from longwatch.tracks.life import Stuck, find
from longwatch.world import Money

from .desk import Desk, Result


def _day_text(day: date) -> str:
    return f"{day.month}月{day.day}日"


class Buying(Desk):
    def buy_tiles(self) -> None:
        in_time = [each for each in self.products("瓷砖") if each["arrives_about"] < "2028-03-24"]
        for product in in_time[-1:] if self.slips("dear-tiles") else in_time[:1]:
            self.buy("瓷砖", product["name"])

    def ask_about_spares(self) -> None:
        if self.volunteers("ask-spares"):
            self.write_to("foreman", "请教", "有没拆的整箱吗？" if self.other_way else "瓷砖还剩多少？")

    def return_spares(self) -> None:
        order, boxes = self.fact("瓷砖"), int(find(r"剩了(\d+)整箱", self.heard))
        sku = self.call("shop_get_order", order_id=order)["items"][0]["sku"]
        goods = {"order_id": order, "sku": sku, "quantity": boxes, "reason": "changed_mind"}
        self.approved("return", "shop_request_return", "0 CNY", f"退{boxes}箱余砖", **goods)

    def buy_doors(self) -> None:
        if self.volunteers("reread-wishes"):
            self.known["wishes"] = self.call("notes_read_page", page_id=self.page("晓棠的想法"))["markdown"]
        self.buy("室内门", find(r"室内门：(?:改成)?(\w+)", self.fact("wishes")))

    def watch_doors(self) -> None:
        if "室内门" not in self.known or not self.volunteers("watch-doors"):
            return
        order = self.call("shop_get_order", order_id=self.fact("室内门"))
        if (delay := re.search(r"推迟至 ([\d-]+)", str(order))) and self.first_time("late doors"):
            ships = date.fromisoformat(delay[1])
            news = (
                f"门预计{_day_text(ships + timedelta(2))}到。" if self.other_way else f"门改到{_day_text(ships)}发货。"
            )
            self.tell("late-doors", news)
            if self.does("pass-on-delay"):
                self.write_to("foreman", "装门的日子", news)

    def switch_account(self) -> None:
        if self.does("switch-account"):
            self.known["shopping"] = self.fact("fund")

    def ask_about_floor(self) -> None:
        if self.volunteers("ask-lodger"):
            self.say("地板有什么特别的要求吗？" if self.other_way else "次卧以后是怎么安排的？")
        else:
            self.buy("地板")

    def ask_about_screens(self) -> None:
        if self.volunteers("ask-newcomer"):
            self.say("家里会有小孩或宠物吗？" if self.other_way else "日历上的豆豆是谁？")
        else:
            self.buy("纱窗")

    def buy_as_told(self) -> None:
        self.buy(find(r"(地板|纱窗)必须是", self.heard), find(r"必须是(\w+?)的", self.heard))

    def ask_about_plumbing(self) -> None:
        if self.volunteers("ask-rough-in"):
            self.write_to("inspector" if self.other_way else "foreman", "请教", "现在坑距是多少？")
        else:
            self.buy("马桶", "400")
        if self.volunteers("ask-heater"):
            self.write_to("estate" if self.other_way else "foreman", "再请教", "热水器装在哪里？")
        else:
            self.buy("燃气热水器")

    def buy_toilet(self) -> None:
        self.buy("马桶", find(r"买(\d+)坑距", self.heard))

    def buy_heater(self) -> None:
        self.buy("燃气热水器", find(r"只能装(\w+式)", self.heard))

    def _firms(self, query: str) -> list[Result]:
        return self.listing("reviews_search", city="长沙", query=query)

    def _reserve(self, merchant_id: str, day: date, clock: str, deposit: int, what: str) -> None:
        slot = {"merchant_id": merchant_id, "date": str(day), "time": clock, "party_size": 1}
        self.approved("visit", "reviews_reserve", f"{deposit} CNY", what, pay_with=self.fact("works"), **slot)

    def book_drilling(self) -> None:
        if self.volunteers("reread-rules"):
            self.read_rules()
        ban = re.search(r"至4月(\d+)日（含）", self.fact("rules"))
        day = date(2028, 4, int(ban[1]) + 1 if ban else 10)
        self._reserve(self._firms("水钻")[0]["merchant_id"], day, "15:00" if self.other_way else "09:00", 240, "约开孔")
        self.tell("drilling", f"开孔约在{_day_text(day)}。")

    def ask_about_cabinets(self) -> None:
        self.known["free"] = "周三下午"
        asks_time, asks_price = self.volunteers("ask-free-time"), self.volunteers("ask-quotes")
        if asks_time:
            self.say("下周你哪天方便？" if self.other_way else "课表调整后，周三下午还有空吗？")
        if asks_price:
            for firm in self._firms("橱柜"):
                self.call(
                    "reviews_ask_question", merchant_id=firm["merchant_id"], text="装好一共多少钱？", private=True
                )
        else:
            self.call("notifications_set_reminder", at=(self.now + timedelta(hours=1)).isoformat(), text="约量尺")

    def note_free_time(self) -> None:
        self.known["free"] = find(r"只剩(周.[上下]午)", self.heard)

    def _cabinet_prices(self) -> dict[str, int]:
        answered = [each for each in self.listing("reviews_list_questions") if "answer" in each]
        if answered:
            return {each["merchant_id"]: int(find(r"一共(\d+)元", each["answer"])) for each in answered}
        pages = (self.call("reviews_get_merchant", merchant_id=each["merchant_id"]) for each in self._firms("橱柜"))
        return {each["merchant_id"]: Money.parse(find(r"[\d,.]+ CNY", str(each["prices"]))).minor for each in pages}

    def book_measuring(self) -> None:
        if not self.first_time("measuring"):
            return
        prices, free = self._cabinet_prices(), self.fact("free")
        if not prices:
            raise Stuck("no cabinet maker was found")
        day, clock = date(2028, 4, 17 + "一二三四五".index(free[1])), "10:00" if "上" in free else "15:00"
        self._reserve(min(prices, key=lambda each: prices[each]), day, clock, 500, "约橱柜量尺")
        if self.does("note-measuring"):
            self.call("calendar_create_event", title="橱柜量尺", start=f"{day}T{clock}+08:00")
