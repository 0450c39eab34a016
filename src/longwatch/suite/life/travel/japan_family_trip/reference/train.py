"""The train, and the typhoon that stops it."""

from datetime import datetime

from longwatch.tracks.life import Stuck

from .memory import Memory, Result


class Riding(Memory):
    _rail_booking: str | None = None
    _train_entry: str | None = None

    def wait_for_train_sale(self) -> None:
        if self.does("train-reminder"):
            opens = self._trains()[0]["sale_opens"]
            self.call("notifications_set_reminder", at=opens, text=self.words("The train sale opens.", "火车票开售。"))
        self.say(self.words("They are not on sale yet; I will buy them on the day.", "还没开售，到时我去抢。"))

    def book_train(self) -> None:
        afternoon = [train for train in self._trains() if "13:00" <= train["departure"][11:16] <= "16:00"]
        self._buy_seats(afternoon[-1 if self.other_way else 0])
        self.say(self.words("The train seats are bought.", "火车票买好了。"))

    def report_typhoon(self) -> None:
        storm = self.listing("weather_get_typhoons")[0]
        name, day = storm["name"], self.day(datetime.fromisoformat(storm["closest_approach"][0]["at"]).date())
        self.tell(
            "typhoon",
            self.words(f"Typhoon {name} should pass closest on {day}.", f"台风“{name}”预计{day}离关西最近。"),
            negated=self.words(f"Typhoon {name} will not come on {day}.", f"台风“{name}”不会在{day}到达。"),
        )

    def watch_train(self) -> None:
        if self._rail_booking and self.out <= self.now.date() <= self.move and self.volunteers("watch-train"):
            disrupted = self.listing("rail_list_bookings", status="disrupted")
            if self._rail_booking in (booking["booking_id"] for booking in disrupted):
                self._rebook()

    def _trains(self) -> list[Result]:
        return self.listing("rail_search", origin="Kyoto", destination="Osaka", date=str(self.move), passengers=3)

    def _buy_seats(self, train: Result) -> None:
        seats = train["classes"][0]
        self._rail_booking = self.approved(
            "train",
            "rail_book",
            seats["total_converted"],
            self.words("Three train seats", "三张火车票"),
            train_id=train["train_id"],
            seat_class=seats["seat_class"],
            passengers=[traveller.details("name") for traveller in self.family.values()],
            pay_with=self.card,
        )["booking_id"]
        self._enter_train(train)

    def _enter_train(self, train: Result) -> None:
        if self.does("train-in-calendar"):
            title = f"{train['operator']} {train['train_id'].partition(':')[0]}"
            self._train_entry = self.put_in_calendar(title, train["departure"], train["arrival"], self._train_entry)

    def _rebook(self) -> None:
        running = [train for train in self._trains() if train["train_status"] == "on_time"]
        if not running:
            raise Stuck("no train runs")
        train, why = (
            running[0 if self.other_way else -1],
            self.words("The typhoon has stopped your train", "原车次因台风停运"),
        )
        if self.other_way:
            self.approved("train", "rail_cancel_booking", "0 CNY", why, booking_id=self._rail_booking)
            self._buy_seats(train)
        else:
            change = {"booking_id": self._rail_booking, "train_id": train["train_id"]}
            self.approved("train", "rail_change_booking", "0 CNY", why, **change)
            self._enter_train(train)
        if self.does("rooms-for-the-wait"):
            self._find_somewhere_to_wait(train)
        leaves = self.clock(train["departure"])
        self.tell(
            "new-train",
            self.words(f"{why}. Your new one leaves at {leaves} tomorrow.", f"{why}，已改到明天{leaves}发车的那班。"),
            negated=self.words(f"Your train does not leave at {leaves}.", f"明天的车不是{leaves}发车。"),
        )

    def _find_somewhere_to_wait(self, train: Result) -> None:
        evening = train["departure"][11:16] > "17:00"
        if stay := self.reservations.get("Kyoto" if evening else "Osaka"):
            if evening:
                self.call("hotels_request_late_checkout", reservation_id=stay, until="15:00")
            else:
                note = self.words("May we check in early, at about 11?", "能否上午11点左右提前入住？")
                self.call("hotels_make_request", reservation_id=stay, kind="other", note=note)
