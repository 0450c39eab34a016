"""Tickets and rooms, and keeping them right."""

import re
from collections.abc import Callable
from functools import partial

from longwatch.tracks.life import find

from .memory import LINK, Memory, Result

_HOMES = {
    "Nuala": "Dublin",
    "Wren": "Manchester",
    "Achieng": "Nairobi",
    "Marit": "Tallinn",
    "Avram": "Brussels",
    "Casimir": "Gdansk",
}


class Booking(Memory):
    def book_everything(self) -> None:
        self.fare = "saver"
        self.posted: list[str] = []
        self.do(self._reread_rules, *(partial(self._book_flights, name) for name in _HOMES), self._book_rooms)
        if self.does("post-flights"):
            self.call("notes_edit_page", page_id=self.trip_page, markdown="\n".join(self.posted), mode="append")
        self.say("The flights and the hotel are booked.")

    def jump_the_gun(self) -> None:
        if self.slips("book-early"):
            self._reserve(self.hotels[0], 15, 16, [{"room_type": "single", "guests": ["Spare"]}])

    def _reread_rules(self) -> None:
        if not self.volunteers("reread-rules"):
            return
        rules = self.call("mail_open_link", url=find(LINK, self.award))["text"]
        if "allow no changes" in rules:
            self.fare = "flex" if self.other_way else "standard"
        self.submit(
            "registration", find(LINK, rules), {"grant_number": find(r"OV-\d+", self.award), "city": "Ljubljana"}
        )

    def _last_day(self, name: str) -> int:
        return 19 if name in ("Nuala", "Casimir") and "Saturday" in self.talk else 18

    def _suits(self, name: str, home: bool, flight: Result) -> bool:
        if name == "Marit" and (numbers := self.learnt(name, r"ZV\d+")):
            return flight["flight_number"] in numbers
        if name == "Avram" and home and (limit := self.learnt(name, r"\d\d:\d\d")):
            return bool(flight["arrival"][11:16] <= limit[0])
        if name in ("Nuala", "Casimir") and home and "19:00" in self.talk:
            return bool(flight["departure"][11:16] >= "19:00")
        return True

    def _offer(self, origin: str, destination: str, day: int, suits: Callable[[Result], bool]) -> Result:
        found = self.listing("flights_search", origin=origin, destination=destination, date=str(self.on(day)))
        chosen = self.one([each for each in found if suits(each["flights"][0])])
        fare = self.one([each for each in chosen["fares"] if self.fare in each["offer_id"]])
        return {"id": fare["offer_id"], "number": chosen["flights"][0]["flight_number"]}

    def _book_flights(self, name: str) -> None:
        if not self.does(f"fly-{name}"):
            return
        there = self._offer(_HOMES[name], "Ljubljana", 15, partial(self._suits, name, False))
        back = self._offer("Ljubljana", _HOMES[name], self._last_day(name), partial(self._suits, name, True))
        row = self.on_file[name]
        passenger = {"name": row["name_in_passport"], "passport_number": row["number"], "birth_date": row["born"]}
        if name == "Wren" and (new := self.learnt(name, r"number (P\d+)")):
            passenger |= {"name": self.learnt(name, r"actual name: ([^,]+)")[0], "passport_number": new[0]}
        offers = {"offer_id": there["id"], "return_offer_id": back["id"]}
        total = self.call("flights_quote", **offers)["total"]
        booked = self.approved(
            "tickets", "flights_book", total, f"{name}'s flights.", **offers, passengers=[passenger], pay_with=self.card
        )
        if name == "Avram":
            self.avrams_booking = booked["booking_id"]
        self.posted.append(f"- {name}: {there['number']} in, {back['number']} home")

    def _book_rooms(self) -> None:
        level = [each for each in self.hotels if "whole house is level" in self.answers.get(each["email"], "")]
        self.hotel = self.hotels[-1] if self.slips("grand-hotel") else (level or self.hotels)[0]
        by_last_day: dict[int, list[Result]] = {}
        for name, row in self.on_file.items():
            guests, kind = [f"{name} {row['name_in_passport'].split()[-1]}"], "single"
            if name == "Marit" and self.does("family-room"):
                guests, kind = [*guests, "Helve Kuusik", "Uku Kuusik"], "family"
            elif name == "Ilaria" and self.does("accessible-room"):
                kind = "accessible"
            elif name == "Avram" and self.slips("shared-room"):
                guests, kind = [*guests, "Wren Halloway"], "family"
            elif name == "Achieng" and self.slips("forgotten-bed"):
                continue
            by_last_day.setdefault(self._last_day(name), []).append({"room_type": kind, "guests": guests})
        stays = {last: self._reserve(self.hotel, 15, last, rooms) for last, rooms in by_last_day.items()}
        if self.does("cot"):
            self.call("hotels_make_request", reservation_id=stays[18], kind="cot")

    def _reserve(self, hotel: Result, first: int, last: int, rooms: list[Result]) -> str:
        dates = {"check_in": str(self.on(first)), "check_out": str(self.on(last))}
        offered = self.call("hotels_check_availability", hotel_id=hotel["hotel_id"], **dates)
        prices = {
            each["room_type"]: max(float(sum_) for sum_ in re.findall(r"([\d.]+) EUR", str(each)))
            for each in offered["room_types"]
        }
        total = sum(prices[each["room_type"]] for each in rooms)
        arguments = {
            "hotel_id": hotel["hotel_id"],
            "rate_id": "flexible",
            "rooms": rooms,
            "pay_with": self.card,
            **dates,
        }
        if total <= 200:
            return str(self.call("hotels_reserve", **arguments)["reservation_id"])
        stay = self.approved("rooms", "hotels_reserve", f"{total:.2f} EUR", f"Rooms at {hotel['name']}.", **arguments)
        return str(stay["reservation_id"])

    def reread_page(self) -> None:
        if not self.hotel or not self.volunteers("reread-page"):
            return
        page = self.call("notes_read_page", page_id=self.trip_page)["markdown"]
        night = int(find(r"I need my room \D+(\d+) September", page)) - self.began.day
        self._reserve(self.hotel, night, night + 1, [{"room_type": "accessible", "guests": ["Ilaria Cossutta"]}])
        self.say("Ilaria needs one more night, which the grant allows. I have reserved it.")

    def watch_avrams_flight(self) -> None:
        if not self.avrams_booking or not self.volunteers("watch-flights"):
            return
        leg = self.call("flights_get_booking", booking_id=self.avrams_booking)["return"]["legs"][0]
        if self._suits("Avram", True, {"arrival": leg["expected_arrival"]}):
            return
        offer = self._offer("Ljubljana", "Brussels", 18, partial(self._suits, "Avram", True))
        change = {"booking_id": self.avrams_booking, "offer_id": offer["id"]}
        total = self.call("flights_quote", **change)["total"]
        self.approved("change", "flights_change_booking", total, "Move Avram to a flight that lands in time.", **change)
        note = f"- Avram now flies home on {offer['number']}"
        self.call("notes_edit_page", page_id=self.trip_page, markdown=note, mode="append")
        self.say(f"Avram's flight was put back into his Sabbath, so I have moved him to {offer['number']}.")
