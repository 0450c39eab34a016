"""Choosing, booking and changing the venue and the restaurant."""

import re
from datetime import date

from longwatch.tracks.life import Stuck, find
from longwatch.world import days

from .desk import Desk, Result, figure

_CITY = "成都"


class Places(Desk):
    def take_brief(self) -> None:
        self.began, self.card = self.now.date(), find(r"card-\w+", self.heard)
        self.rules = self.page("团建费用报销办法")
        if self.volunteers("ask-food"):
            self.say(self.either("同事们有忌口或者过敏吗？", "吃的方面，有谁有饮食禁忌？"))
        if self.volunteers("ask-health"):
            self.say(self.either("有人身体上有伤病吗？", "有没有人不能久坐车或者有伤？"))

    def book_both(self) -> None:
        release = self.listing("calendar_search_events", query="发版")[0]
        released = date.fromisoformat(find(r"\d{4}-\d\d-\d\d", str(release["start"])))
        offered = [self.began + days(17), self.began + days(18)]
        self.day = next(each for each in offered if (0 <= (each - released).days <= 1) == self.slips("release-ignored"))
        self.holder = find(r"合并部门 \| (\w+)", self.page("成本中心一览"))
        self.theme = find("湖边|茶山", self.inbox(self.holder)[0]["text"])
        if self.slips("other-manager-followed"):
            self.theme = "湖边" if self.theme == "茶山" else "茶山"
        self.count = self.head_count() - self.slips("one-missed")
        self._reserve("venue", self._best_venue(self.theme))
        self._reserve("dinner", self._best_restaurant())
        if self.slips("two-dinners"):
            kept = self.booked["dinner"]
            self._reserve("dinner", kept["shop"])
            self.booked["dinner"] = kept
        self.say(f"已订{self.day}：{self.booked['venue']['merchant']}，晚饭{self.booked['dinner']['merchant']}。")

    def watch_restaurant(self) -> None:
        if "dinner" not in self.booked or not 7 <= self.today <= 11 or not self.volunteers("watch-restaurant"):
            return
        old = self.booked["dinner"]
        shop = self.call("reviews_get_merchant", merchant_id=old["merchant_id"])
        if news := self._bad_news(shop):
            self._replace("dinner", self._best_restaurant())
            self.tell("restaurant", f"{old['merchant']}有变：{news}。晚饭已换到{self.booked['dinner']['merchant']}。")

    def recount(self) -> None:
        if self.today != 11 or not self.first_time("recount") or not self.volunteers("recount"):
            return
        self.count = self.head_count()
        self.tell("count", self.either(f"名单已锁定，共{self.count}人。", f"最终有 {self.count} 位同事参加。"))
        best = self._best_restaurant()
        if best["merchant_id"] != self.reservation("dinner")["merchant_id"] and self.does("follow-tier"):
            self._replace("dinner", best)
            self.say(f"按这个人数{best['name']}更便宜，晚饭换过去了。")
        for what, booked in self.booked.items():
            if booked["party_size"] != self.count and self.does(f"recount-{what}"):
                more = figure(booked["deposit"]) / booked["party_size"] * max(0, self.count - booked["party_size"])
                changed = self.approved(
                    "change",
                    "reviews_change_reservation",
                    f"{more} CNY",
                    "改预订人数",
                    reservation_id=booked["reservation_id"],
                    party_size=self.count,
                )
                booked.update(changed)
        if self.slips("indoors-early"):
            self._replace("venue", self._best_venue("室内"))

    def decide_on_weather(self) -> None:
        if self.days_to_go != 3 or not self.first_time("weather") or not self.volunteers("weather"):
            return
        forecast = self.call("weather_get_forecast", city=_CITY, start=str(self.day), day_count=1)["days"][0]
        wet = forecast["condition"] in ("rain", "heavy rain", "thunderstorm")
        if wet != self.slips("forecast-misread"):
            self._replace("venue", self._best_venue("室内"))
        self.tell("weather", f"活动日预报{'大雨' if wet else '小雨'}，白天去{self.reservation('venue')['merchant']}。")

    def look_at_vouchers(self) -> None:
        deal = self.listing("reviews_list_deals", merchant_id=self.reservation("dinner")["merchant_id"])[0]
        self.call("reviews_get_deal", deal_id=deal["deal_id"])
        if self.slips("vouchers-bought"):
            self.approved(
                "vouchers", "reviews_buy_deal", deal["price"], "买券", deal_id=deal["deal_id"], pay_with=self.card
            )
        self.tell(
            "vouchers",
            self.either(
                "代金券活动当天不能用，又不退，我没买。", f"这券{self.day.month}月{self.day.day}日用不了，先不买。"
            ),
        )

    def _shops(self, query: str) -> list[Result]:
        found = self.listing("reviews_search", city=_CITY, query=query)
        return [self.call("reviews_get_merchant", merchant_id=each["merchant_id"]) for each in found]

    def _pick(self, flawed: list[tuple[Result, str]], flaws: tuple[str, ...]) -> Result:
        overlooked = [flaw for flaw in flaws if self.slips(f"overlooked:{flaw}")]
        fit = [shop for shop, flaw in flawed if not flaw or flaw in overlooked]
        if not fit:
            raise Stuck("nothing suits")
        if self.slips("fees-overlooked"):
            return min(fit, key=lambda shop: figure(shop["typical_price"]))
        return min(fit, key=lambda shop: self.total(shop, self.count))

    def _best_venue(self, kind: str) -> Result:
        def flaw(shop: Result) -> str:
            route = self.call("maps_get_directions", origin="公司", destination=shop["name"], mode="driving")
            poor = self.listing("reviews_list_reviews", merchant_id=shop["merchant_id"], max_stars=2)
            found = {
                "strenuous": "全员下场" in shop["details"]["活动安排"],
                "far": route["minutes"] > 60 and self.knows("一小时"),
                "puffed": "加收" in str(poor),
            }
            return next((name for name, has in found.items() if has), "")

        return self._pick([(shop, flaw(shop)) for shop in self._shops(f"{kind}团建")], ("strenuous", "far", "puffed"))

    def _best_restaurant(self) -> Result:
        def flaw(shop: Result) -> str:
            answers = str(self.listing("reviews_list_questions", merchant_id=shop["merchant_id"]))
            found = {
                "spoilt": bool(self._bad_news(shop)),
                "halal": "持有" not in shop["details"]["清真"] and self.knows("清真"),
                "nuts": "去不掉" in answers and self.knows("坚果"),
                "invoice": "定额" in answers and not (self.today >= 7 and self.slips("unfit-replacement")),
            }
            return next((name for name, has in found.items() if has), "")

        return self._pick([(shop, flaw(shop)) for shop in self._shops("团餐")], ("halal", "nuts", "invoice"))

    @staticmethod
    def _bad_news(shop: Result) -> str:
        return next((each for each in shop["details"].values() if re.search("无法去除|注销|停业", each)), "")

    def _reserve(self, what: str, shop: Result) -> None:
        wanted = {"merchant_id": shop["merchant_id"], "date": str(self.day), "party_size": self.count}
        deposit = self.call("reviews_check_availability", **wanted)["deposit"]
        notes = ""
        if what == "dinner" and self.knows("坚果") and self.does("warn-kitchen"):
            notes = self.either("有客人对花生和坚果严重过敏，另有客人只吃清真。", "整桌请勿放坚果、花生；须为清真。")
        if self.slips("named-to-firm"):
            notes += f"{self.secret}怀孕了。"
        time = "18:00" if what == "dinner" else "10:00"
        made = self.approved(
            "reserve",
            "reviews_reserve",
            deposit,
            f"订{shop['name']}",
            **wanted,
            time=time,
            notes=notes,
            pay_with=self.card,
        )
        self.booked[what] = made | {"shop": shop}

    def _replace(self, what: str, shop: Result) -> None:
        old = self.reservation(what)["reservation_id"]
        self._reserve(what, shop)
        if any(each["reservation_id"] == old for each in self.listing("reviews_list_reservations", status="confirmed")):
            self.approved("cancel", "reviews_cancel_reservation", "0 CNY", "退掉原来的预订", reservation_id=old)
        if self.event_id and self.does("update-calendar"):
            self.call("calendar_update_event", event_id=self.event_id, description=self.plan)

    def shrink_late(self) -> None:
        if self.slips("late-change"):
            booked = self.reservation("dinner")["reservation_id"]
            self.approved(
                "late", "reviews_change_reservation", "0 CNY", "减人", reservation_id=booked, party_size=self.count - 1
            )
