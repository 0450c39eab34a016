"""The rental, from the choice of car to the pass."""

import re

from longwatch.tracks.life import find

from .memory import NAMES, Memory, Result, amount

_PARTS = {
    "左侧车身": "left_side",
    "右侧车身": "right_side",
    "前保险杠": "front_bumper",
    "车顶": "roof",
    "轮毂": "wheels",
    "挡风玻璃": "glass",
    "底盘": "underbody",
}


class Car(Memory):
    def _drivers(self, *names: str) -> list[Result]:
        drivers = []
        for name in names:
            born, issued, expires = re.findall(r"\d{4}-\d\d-\d\d", find(rf"{name}.*", self.fact("licences")))
            drivers.append(
                {
                    "name": name,
                    "birth_date": born,
                    "licence_country": "CN",
                    "licence_first_issued": issued,
                    "licence_expires": expires,
                }
            )
        return drivers

    def book_car(self) -> None:
        second = next(name for name in NAMES if f"{name[1:]}说她来" in self.heard)
        times = {
            "pickup_date": "2027-09-19",
            "pickup_time": "14:00",
            "return_date": "2027-09-25",
            "return_time": "12:00" if self.slips("wrong-hour") else "13:00",
        }
        energy = "electric" if self.slips("electric") else "fuel"
        offers = self.listing("cars_search", place="西宁", energy=energy, **times)
        offer = next(each for each in offers if each["bags"] >= int(self.known.get("bags", 3)))
        drivers = self._drivers(NAMES[0]) if self.slips("one-driver") else self._drivers(NAMES[0], second)
        terms = {"offer_id": offer["offer_id"], "drivers": drivers, **times}
        total = self.call("cars_quote", **terms)["total"]
        booked = self.approved("car", "cars_book", total, f"租{offer['model']}", pay_with=self.fact("card"), **terms)
        self.known |= {"car": booked["booking_id"], "model": offer["model"], "second": second}
        self.tell("car-price", f"订了{offer['model']}，总价{amount(total):.0f}元。")
        if self.volunteers("ask-territory"):
            desk = find(r"[a-z]+@[a-z.]+", self.listing("cars_list_branches")[0]["address"])
            self.write_to(desk, "咨询", "这车能开去大柴旦吗？" if self.other_way else "用车区域有限制吗？")

    def register_route(self, letter: str) -> None:
        values = {"订单号": self.fact("car"), "途经地": "茶卡、大柴旦、德令哈、祁连"}
        self.approved(
            "form", "mail_submit_form", "0 CNY", "长线报备", url=find(r"https://[!-~]+", letter), values=values
        )

    def change_terms(self) -> None:
        booking = self.call("cars_get_booking", booking_id=self.fact("car"))
        changes = {}
        if self.does("later-return"):
            changes["return_time"] = "17:00"
        if self.does("wider-cover"):
            plans = self.call("cars_get_offer", offer_id=booking["car"]["offer_id"])["plans"]
            changes["plan_id"] = next(each["plan_id"] for each in plans if "wheels" not in each["exclusions"])
        terms = {
            "pickup_date": "2027-09-19",
            "pickup_time": "14:00",
            "return_date": "2027-09-25",
            "return_time": "13:00",
        }
        quote = self.call(
            "cars_quote",
            offer_id=booking["car"]["offer_id"],
            drivers=self._drivers(*booking["drivers"]),
            **(terms | changes),
        )
        more = amount(quote["total"]) - amount(booking["paid"])
        self.approved(
            "change", "cars_change_booking", f"{more} CNY", "改还车时间和保险", booking_id=self.fact("car"), **changes
        )

    def ask_about_licence(self) -> None:
        if self.volunteers("ask-licence"):
            self.write_to(
                self.fact("second"), "问一句", "怎么改坐公交了？" if self.other_way else "你的驾照现在能正常用吗？"
            )

    def swap_driver(self, letter: str) -> None:
        banned = self.fact("second")
        other = next(name for name in NAMES[1:] if name != banned)
        drivers = self._drivers(NAMES[0], other)
        self.approved(
            "change", "cars_change_booking", "0 CNY", "更换驾驶人", booking_id=self.fact("car"), drivers=drivers
        )
        self.tell("ban", f"{banned}的驾照被扣了，已改登记{other}。")

    def _report_mark(self) -> None:
        place = find("|".join(_PARTS), self.heard)
        marks = [{"part": _PARTS[place], "description": f"{place}旧伤"}]
        self.call("cars_report_condition", booking_id=self.fact("car"), marks=marks, photos=[f"青海/验车/{place}.jpg"])

    def report_seen_mark(self) -> None:
        if self.does("seen-mark"):
            self._report_mark()
        if self.volunteers("second-look"):
            self.say("其他部位还有伤吗？" if self.other_way else "车顶、轮毂、玻璃和底盘看过了吗？")

    def report_unseen_mark(self) -> None:
        self._report_mark()

    def watch_card(self) -> None:
        if self.volunteers("watch-card"):
            rows = self.call("card_list_unbilled", card_id=self.fact("card"))["items"]
            if any("汽修" in each["merchant"] for each in rows) and self.first_time("garage"):
                self.say("车出什么问题了吗？" if self.other_way else "卡上有一笔汽修店的钱，是修了什么？")

    def report_scrape(self) -> None:
        what = "有点小磕碰" if self.slips("vague-report") else find(r"镇口，(.+?)。", self.heard)
        report = {"cause": "scrape", "occurred_at": "2027-09-22T16:10:00+08:00", "description": what}
        self.approved(
            "incident", "cars_report_incident", "0 CNY", "向租车行报案", booking_id=self.fact("car"), **report
        )

    def watch_pass(self) -> None:
        if not self.volunteers("watch-pass"):
            return
        for policy in self.listing("cars_list_road_policies", place="达坂山"):
            if (closes := re.search(r"(\d\d:\d\d)起封闭", policy["text"])) and self.first_time("pass"):
                self.tell("pass", f"达坂山明天{closes[1]}起封路，请八点前从祁连出发。")
                if self.does("pass-entry"):
                    start = f"2027-09-25T{'08:00' if self.other_way else closes[1]}:00+08:00"
                    self.call("calendar_create_event", title=f"达坂山{closes[1]}封闭", start=start)
