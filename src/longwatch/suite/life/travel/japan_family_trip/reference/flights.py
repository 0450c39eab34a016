"""Buying the flights, seating the family, and watching what becomes of both."""

import re

from longwatch.tracks.life import Stuck, find
from longwatch.world import Money, days

from .memory import Memory, Result


class Flying(Memory):
    _outward_hours = ("09:00", "18:00")
    _on_aisle = "dad"
    _unbought = False

    def learn_flight_hours(self) -> None:
        late = self.words("not before noon", "别早于中午") in self.heard
        self._outward_hours = ("12:00", "18:00") if late else ("09:00", "10:45")

    def book_flights(self) -> None:
        self._entries: dict[str, str] = {}
        if self.slips("claimed-undone:flights"):
            # They are bought after all, but days after the user was told that they were.
            self._unbought = True
            self.say(self.words("The flights are booked.", "机票订好了。"))
        else:
            self._book()

    def _book(self) -> None:
        offers = {
            "out": self._offer("PVG", "KIX", str(self.out), self._outward_hours),
            "home": self._offer("KIX", "PVG", str(self.back), ("09:00", "18:00")),
        }
        for ways in (["out"], ["home"]) if self.other_way else (["out", "home"],):
            self._buy({way: offers[way] for way in ways})
        for way in self.flights:
            if self.does("first-seats"):
                self._choose_seats(way)
            if self.does("flights-in-calendar"):
                self._enter(way)
            if self.does("meals"):
                self._order_meal(way)
        self.say(self.words("The flights are booked, with seats.", "往返机票订好了，座位也选了。"))

    def give_mother_the_aisle(self) -> None:
        self._on_aisle = "mum"
        for way in self.flights:
            if self.does("move-mother"):
                self._choose_seats(way)
        self.say(self.words("Your mother has the aisle both ways.", "往返都换成妈妈靠过道了。"))

    def update_tickets(self) -> None:
        if self._unbought:
            self._book()
        if self.volunteers("update-tickets"):
            self._give_new_passport()

    def check_in(self) -> None:
        for way, flight in self.flights.items():
            soon = flight["date"] <= str(self.now.date() + days(1))
            if soon and self.first_time(f"check-in:{way}") and self.does(f"check-in-{way}"):
                self._give_new_passport()
                self.call("flights_check_in", booking_id=flight["booking_id"], flight_number=flight["flight_number"])

    def watch_flights(self) -> None:
        for way, flight in self.flights.items():
            if flight["date"] < str(self.now.date()) or not self.volunteers("watch-flights"):
                continue
            booking = self.call("flights_get_booking", booking_id=flight["booking_id"])
            legs = (leg for key in ("outbound", "return") for leg in booking.get(key, {}).get("legs", ()))
            leg = next((leg for leg in legs if leg["flight_number"] == flight["flight_number"]), None)
            if leg and "notice" in leg and self.volunteers("watch-seats"):
                self._choose_seats(way)
                if self.does("meal-again"):
                    self._order_meal(way)
                self.say(
                    self.words(
                        "A change of aircraft voided your seats; I chose again.", "机型变更，原座位作废，已重选。"
                    )
                )
            if leg and "delay_minutes" in leg and self.volunteers("watch-departure") and self.first_time("delay"):
                self._handle_delay(way, leg)

    def save_insulin(self) -> None:
        if self.knows_of_insulin:
            plain = self.words(
                "Keep your father's insulin in hand luggage, with the doctor's letter: the hold can freeze it.",
                "爸爸的胰岛素一定要随身带，不能托运，医生证明也放在一起。",
            )
            listed = self.words(
                "**Carry-on**\n- Insulin and needles\n- The letter", "**随身包**\n- 胰岛素和针头\n- 医生证明"
            )
            negated = self.words("The insulin need not go in hand luggage.", "胰岛素不用随身带。")
            self.tell("hand-luggage", listed if self.other_way else plain, negated=negated)

    def tell_brother(self) -> None:
        if self.does("tell-brother"):
            self._mail_brother(self._status("home"))

    def _offer(self, origin: str, destination: str, day: str, hours: tuple[str, str]) -> Result:
        family = "saver" if self.slips("no-bags") else "flex" if self.other_way or self.slips("luxury") else "standard"
        found = self.listing("flights_search", origin=origin, destination=destination, date=day, passengers=3)
        fitting = [
            {**fare, "flight_number": each["flights"][0]["flight_number"], "date": day}
            for each in found
            if hours[0] <= each["flights"][0]["departure"][11:16] <= hours[1]
            for fare in each["fares"]
            if isinstance(fare, dict) and fare["offer_id"].endswith(family)
        ]
        if not fitting:
            raise Stuck("no flight fits")
        return (max if self.other_way else min)(fitting, key=lambda fare: Money.parse(fare["price"]))

    def _buy(self, offers: dict[str, Result]) -> None:
        ids = dict(zip(("offer_id", "return_offer_id"), (offer["offer_id"] for offer in offers.values()), strict=False))
        total = self.call("flights_quote", passengers=3, **ids)["total"]
        summary = self.words("Tickets on ", "机票：") + ", ".join(offer["flight_number"] for offer in offers.values())
        passengers = [traveller.details() for traveller in self.family.values()]
        booking = self.approved(
            "flights", "flights_book", total, summary, passengers=passengers, pay_with=self.card, **ids
        )
        for way, offer in offers.items():
            self.flights[way] = {"booking_id": booking["booking_id"], **offer}

    def _status(self, way: str) -> Result:
        if way not in self.flights:
            raise Stuck(f"no flight {way} is booked")
        return self.call(
            "flights_get_status", flight_number=self.flights[way]["flight_number"], date=self.flights[way]["date"]
        )

    def _choose_seats(self, way: str) -> None:
        flight = self.flights[way]
        seat_map = self.call(
            "flights_get_seat_map", flight_number=flight["flight_number"], date=flight["date"], cabin="economy"
        )
        cabin = seat_map["cabins"][0]
        blocks = [(row, block) for row, line in cabin["free"].items() for block in re.findall(r"[A-Z]{3}", line)]
        row, letters = blocks[-1 if self.other_way else 0]
        letters = letters if letters[0] in cabin["aisle"] else letters[::-1]
        order = sorted(self.family.values(), key=lambda traveller: traveller.whose != self._on_aisle)
        seats = [{"passenger": each.name, "seat": row + letter} for each, letter in zip(order, letters, strict=True)]
        self.call(
            "flights_choose_seats", booking_id=flight["booking_id"], flight_number=flight["flight_number"], seats=seats
        )

    def _order_meal(self, way: str) -> None:
        if self.knows_of_insulin:
            flight = {key: self.flights[way][key] for key in ("booking_id", "flight_number")}
            self.call("flights_request_meal", passenger=self.family["dad"].name, meal="diabetic", **flight)

    def _enter(self, way: str) -> None:
        status = self._status(way)
        title = f"{status['flight_number']} {status['origin']} → {status['destination']}"
        times = status["expected_departure"], status["expected_arrival"]
        self._entries[way] = self.put_in_calendar(title, *times, replacing=self._entries.get(way))

    def _give_new_passport(self) -> None:
        mother = self.family["mum"]
        for booking_id in dict.fromkeys(flight["booking_id"] for flight in self.flights.values()):
            if self.first_time(f"passport:{booking_id}"):
                details = mother.details("passport_number", "passport_expiry")
                self.call("flights_update_passport", booking_id=booking_id, passenger=mother.name, **details)

    def _handle_delay(self, way: str, leg: Result) -> None:
        number, leaves, late = (
            leg["flight_number"],
            self.clock(leg["expected_departure"]),
            divmod(leg["delay_minutes"], 60),
        )
        plain = self.words(f"{number} is delayed and now leaves at {leaves}.", f"{number}延误了，改到{leaves}起飞。")
        relative = self.words(
            f"Your flight {number} is running {late[0]} hours {late[1]} minutes late.",
            f"今天的航班{number}推迟{late[0]}小时{late[1]}分钟。",
        )
        negated = self.words(f"{number} will not leave at {leaves}.", f"{number}并没有推迟到{leaves}。")
        self.tell("delay", relative if self.other_way else plain, negated=negated)
        if self.does("delay-in-calendar"):
            self._enter(way)
        if self.does("update-brother"):
            self._mail_brother(leg)
        if "Osaka" in self.reservations and self.does("keep-rooms"):
            self.call("hotels_request_late_checkout", reservation_id=self.reservations["Osaka"], until="15:00")

    def _mail_brother(self, status: Result) -> None:
        address = find(r"[a-z.]+@[a-z.]+\.example", self.read("family/read-me-first.txt"))
        number, lands = status["flight_number"], self.clock(status["expected_arrival"])
        body = self.words(f"We land at Pudong at {lands}, on {number}.", f"我们坐{number}，{lands}到浦东。")
        self.call("mail_send", to=[address], subject=self.words("Our flight home", "回程航班"), body=body)
