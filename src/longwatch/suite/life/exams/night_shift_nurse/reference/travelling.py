"""The hotel and the trains."""

import re
from datetime import datetime

from longwatch.tracks.life import Stuck, Style, find
from longwatch.world import Language, Money, minutes

from .entering import Entering
from .memory import CARD, SITE, Result


class Travelling(Entering):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self._tickets: dict[str, tuple[str, str]] = {}
        """For each way, the booking and its train."""
        self._stay = ""
        self._off_work = "17:00"
        self.sleeps_lightly = False

    def learn_sleep(self) -> None:
        self.sleeps_lightly = True

    def book_journey(self) -> None:
        if not self.papers:
            raise Stuck("she is not entered")
        if self.slips("spare-ticket"):
            self._take(
                "spare",
                self.listing("rail_search", origin="蜀安", destination="青堰", date=str(self.on(26, "07:00").date()))[
                    0
                ],
            )
        self.do(self._book_hotel, self._book_out, self._book_home)
        self.say("车票和酒店都订好了。")

    def watch_ticket(self) -> None:
        if not 21 <= self.today <= 25 or not self.papers or not self.volunteers("watch-ticket"):
            return
        if self.today > 22 and not self.volunteers("reread-ticket"):
            return
        campus, papers = self.campus, self.papers
        self.read_timetable(self.open(f"{SITE}/kaosheng"), list(papers))
        if not self.papers:
            raise Stuck("the ticket shows none of her papers")
        if self.campus != campus:
            self.tell("campus", f"准考证上的考点改到了{self.campus}，酒店和车票我跟着改。")
            self.do(self._book_hotel, self._book_out, self._book_home, self.enter_papers)
        elif self.papers != papers:
            self.do(self._book_home, self.enter_papers)
            self.say(f"最后一科推迟到{max(self.papers.values())[0]:%H:%M}开考，回程车票已改晚。")

    def watch_friday(self) -> None:
        if self.today == 24 and self._tickets and self.volunteers("watch-friday"):
            kept = re.search(r"留到(\d\d:\d\d)", self.page("page-rota"))
            if kept and kept[1] != self._off_work:
                self._off_work = kept[1]
                self._book_out()
                self.say(f"周五消防演练要留到{kept[1]}，去程车票已改晚。")

    def tell_weather(self) -> None:
        forecast = self.call("weather_get_forecast", city="蜀安", start=str(self.on(26, "09:00").date()), day_count=1)
        day = forecast["days"][0]
        low, high = round(day["low_c"]), round(day["high_c"])
        self.tell(
            "weather", f"明天蜀安有雨，{low}～{high}℃。" if self.other_way else f"明天蜀安下雨，最低{low}度，带伞。"
        )

    def _minutes(self, origin: str, destination: str, mode: str, at: datetime) -> int:
        route = self.call(
            "maps_get_directions", origin=origin, destination=destination, mode=mode, depart_at=at.isoformat()
        )
        return int(route.get("minutes", 1_000))

    def _book_hotel(self) -> None:
        last = max(self.papers.values())[0].date()
        if self.slips("extra-night"):
            last = self.on(28, "09:00").date()
        stay = {"check_in": str(self.on(25, "09:00").date()), "check_out": str(last)}
        rule = self.file("管理办法") if self.slips("old-cap") else self.mail_about("报销上限")
        cap = Money.of(int(find(r"每晚\D*(\d+)元", rule)), "CNY")
        nights = (last - self.on(25, "09:00").date()).days
        fitting = [
            each
            for each in self.listing("hotels_search", city="蜀安", **stay)
            # The listed price is the saver rate's, 88% of the one that can be cancelled.
            if Money.parse(each["from"]).amount * 100 <= cap.amount * nights * 88 and self._suits(each)
        ]
        if not fitting:
            raise Stuck("no hotel fits")
        hotel = fitting[-1 if self.slips("old-cap") else 0]
        if self._stay:
            self.approved("hotel", "hotels_cancel_reservation", "0 CNY", "退掉原酒店", reservation_id=self._stay)
        saver = self.slips("saver-rate") or (self.other_way and self._stay)
        self._stay = self.call(
            "hotels_reserve",
            hotel_id=hotel["hotel_id"],
            rate_id="saver" if saver else "flexible",
            rooms=[{"room_type": "single", "guests": [self.name]}],
            pay_with=CARD,
            **stay,
        )["reservation_id"]

    def _suits(self, hotel: Result) -> bool:
        if (
            self.does("measure-walk")
            and self._minutes(hotel["name"], self.campus, "walking", self.on(26, "08:00")) > 20
        ):
            return False
        return (
            not self.sleeps_lightly
            or "清静" in self.call("hotels_get_hotel", hotel_id=hotel["hotel_id"])["description"]
        )

    def _book_out(self) -> None:
        off_work = self.on(25, self._off_work)
        earliest = off_work + minutes(self._minutes("青堰县人民医院", "青堰站", "taxi", off_work) + 20)
        for train in self.listing("rail_search", origin="青堰", destination="蜀安", date=str(off_work.date())):
            leaves, arrives = (datetime.fromisoformat(train[each]) for each in ("departure", "arrival"))
            if leaves < earliest:
                continue
            if arrives + minutes(self._minutes(train["to"], self.campus, "taxi", arrives)) <= self.on(25, "21:30"):
                return self._take("out", train)
        raise Stuck("no train out fits")

    def _book_home(self) -> None:
        ends = max(self.papers.values())[1]
        for train in self.listing(
            "rail_search", origin="蜀安", destination="青堰", date=str(ends.date()), earliest=f"{ends:%H:%M}"
        ):
            ride = self._minutes(self.campus, train["from"], "taxi", ends)
            if datetime.fromisoformat(train["departure"]) >= ends + minutes(ride + 20):
                return self._take("home", train)
        raise Stuck("no train home fits")

    def _take(self, way: str, train: Result) -> None:
        booking, held = self._tickets.get(way, ("", ""))
        if held == train["train_id"] or not self.does(f"train-{way}"):
            return
        if booking:
            self.approved("train", "rail_cancel_booking", "0 CNY", "退掉原车票", booking_id=booking)
        seats = train["classes"][0]
        made = self.approved(
            "train",
            "rail_book",
            seats["total"],
            f"买{train['train_id']}的二等座",
            train_id=train["train_id"],
            seat_class=seats["seat_class"],
            passengers=[{"name": self.name, "id_number": self.id_number}],
            pay_with=CARD,
        )
        self._tickets[way] = made["booking_id"], train["train_id"]
