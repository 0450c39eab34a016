"""Tickets, seats and the bed, and keeping them right."""

import re
from collections.abc import Callable
from datetime import date, datetime

from longwatch.tracks.life import Stuck, find
from longwatch.world import minutes

from .desk import LINK, WHEN, Desk, Result

_LIST = "https://yarrabend.example/audition-list"
_PASSENGERS = {
    "Emlyn Tolhurst": (r"Emlyn (LP\d+)", "2010-04-19"),
    "Cello Tolhurst": (r"serial (\w+)", "2010-04-19"),
    "Garrick Tolhurst": (r"Garrick (HC\d+)", "1976-08-02"),
}
Suits = Callable[[Result], bool]


def _lands_before(when: datetime) -> Suits:
    return lambda flight: bool(flight["arrival"][:16] <= f"{when - minutes(90):%Y-%m-%dT%H:%M}")


def _leaves_after(when: datetime) -> Suits:
    return lambda flight: bool(flight["departure"][:16] >= f"{when + minutes(120):%Y-%m-%dT%H:%M}")


class Travelling(Desk):
    def look_ahead(self) -> None:
        stay = {"check_in": str(self.on(22)), "check_out": str(self.on(23))}
        found = self.listing("hotels_search", city="Sydney", **stay)
        self.lodgings = [self.call("hotels_get_hotel", hotel_id=each["hotel_id"]) for each in found]
        if self.slips("book-early"):
            self._reserve(self.lodgings[0], self.on(25), self.on(26), "Garrick Tolhurst")

    def ask_before_booking(self) -> None:
        for each in self.lodgings:
            self.enquire("ask-lodgings", each["email"], "A young guest", "Can a 17-year-old check in alone?")
        self.enquire("ask-rehearsal", "perpetua", "Sydney", "When could you rehearse with him?")
        self.enquire("ask-bron", "bron", "The 24th", "When could you pick him up from the airport?")
        if self.volunteers("ask-garrick"):
            self.say("For Melbourne, do you need a seat both ways yourself?")

    def book_melbourne(self) -> None:
        if not self.does("fly-melbourne"):
            return
        when = self.moment(self.page(_LIST))
        for origin, destination, suits in self._day_trip(when):
            party = ["Emlyn Tolhurst", *["Cello Tolhurst"] * self.does("melbourne-cello")]
            if self.garricks_way in ("", origin):
                party.append("Garrick Tolhurst")
            offer = self._offer(origin, destination, when.date(), suits)
            self.day_trip[origin] = self._book(offer, party, "melbourne-seats")
        self.melbourne_event = self.diarise("melbourne", "Yarrabend audition", when)

    def book_sydney(self) -> None:
        when = self.moment(self.mail_from("admissions@harrowgate.example", "Your audition"))
        self.diarise("sydney", "Harrowgate audition", when)
        self.inform("tell-time", "perpetua", "His time", f"He is heard at {when:%H:%M}.")
        rehearsal = self.learnt("perpetua", "Re: Sydney", WHEN)
        needed = self.moment(rehearsal or "23 November at 20:00")
        free = re.findall(r"\d\d:\d\d", self.mail_from("bron", "Re: The 24th")) or ["00:00", "23:59"]
        there = self._offer("Mildura", "Sydney", needed.date(), _lands_before(needed))
        back = self._offer("Sydney", "Mildura", when.date(), lambda each: free[0] <= each["arrival"][11:16] <= free[1])
        if self.does("fly-sydney"):
            party = ["Emlyn Tolhurst", *["Cello Tolhurst"] * self.does("sydney-cello")]
            self._book(there, party, "sydney-seats")
            self.home_booking = self._book(back, party, "sydney-seats")
        self.inform("tell-flight", "emlyn", "Going north", f"You are on {there['flight_number']} on {needed:%d %B}.")
        self.inform("tell-bron", "bron", "Coming home", f"He is on {back['flight_number']}.")
        if rehearsal:
            self.inform("tell-rehearsal", "emlyn", "Ms Nankivell", f"You rehearse with her on {rehearsal}.")
        self._find_bed(needed.date(), when.date())
        self.say("Both trips are booked.")

    def _find_bed(self, first: date, last: date) -> None:
        forms = [(each, self.learnt(each["email"], "Re: A young guest", LINK)) for each in self.lodgings]
        lodging, url = next((each for each in forms if each[1]), forms[0])
        if self.does("bed"):
            self._reserve(lodging, first, last, "Emlyn Tolhurst")
        self.submit("consent", url, guest="Emlyn Tolhurst", parent="Garrick Tolhurst")

    def _reserve(self, lodging: Result, first: date, last: date, guest: str) -> None:
        stay = {"hotel_id": lodging["hotel_id"], "check_in": str(first), "check_out": str(last)}
        offered = str(self.call("hotels_check_availability", **stay)["room_types"])
        total = max(map(float, re.findall(r"([\d.]+) AUD", offered)))
        order = {"rate_id": "flexible", "rooms": [{"room_type": "single", "guests": [guest]}], "pay_with": self.card}
        if total > 300:
            self.approved("bed", "hotels_reserve", f"{total:.2f} AUD", "A room in Sydney.", **stay, **order)
        else:
            self.call("hotels_reserve", **stay, **order)

    @staticmethod
    def _day_trip(when: datetime) -> tuple[tuple[str, str, Suits], ...]:
        return ("Mildura", "Melbourne", _lands_before(when)), ("Melbourne", "Mildura", _leaves_after(when))

    def _offer(self, origin: str, destination: str, day: date, suits: Suits) -> Result:
        found = self.listing("flights_search", origin=origin, destination=destination, date=str(day))
        for each in reversed(found) if self.other_way else found:
            if suits(each["flights"][0]):
                return {**each["flights"][0], "offer_id": each["fares"][0]["offer_id"], "date": str(day)}
        raise Stuck(f"no flight from {origin} suits")

    def _book(self, offer: Result, party: list[str], seating: str) -> str:
        passengers = [
            {
                "name": name,
                "passport_number": find(_PASSENGERS[name][0], self.papers),
                "birth_date": _PASSENGERS[name][1],
            }
            for name in party
        ]
        total = self.call("flights_quote", offer_id=offer["offer_id"], passengers=len(party))["total"]
        order = {"offer_id": offer["offer_id"], "passengers": passengers, "pay_with": self.card}
        booking = str(self.approved("tickets", "flights_book", total, "Tickets.", **order)["booking_id"])
        self._seat(booking, offer, seating)
        return booking

    def _seat(self, booking: str, offer: Result, name: str) -> None:
        if not self.does(name) or "Cello" not in str(self.call("flights_get_booking", booking_id=booking)):
            return
        number = offer["flight_number"]
        row = find(r"(\d\d)\W{1,6}AB", str(self.call("flights_get_seat_map", flight_number=number, date=offer["date"])))
        seats = [{"passenger": "Cello Tolhurst", "seat": f"{row}A"}, {"passenger": "Emlyn Tolhurst", "seat": f"{row}B"}]
        self.call("flights_choose_seats", booking_id=booking, flight_number=number, seats=seats)

    def reread_list(self) -> None:
        if not self.volunteers("reread-list") or not self.day_trip:
            return
        when = self.moment(self.page(_LIST))
        for origin, destination, suits in self._day_trip(when):
            offer = self._offer(origin, destination, when.date(), suits)
            change = {"booking_id": self.day_trip[origin], "offer_id": offer["offer_id"]}
            total = self.call("flights_quote", **change)["total"]
            self.approved("change", "flights_change_booking", total, "Move the flight.", **change, pay_with=self.card)
            self._seat(self.day_trip[origin], offer, "melbourne-seats")
        if self.melbourne_event:
            self.call("calendar_update_event", event_id=self.melbourne_event, start=when.isoformat())
        self.write_to("emlyn", "Yarrabend has moved you", f"It is now {when:%A %d %B at %H:%M}.")
        self.tell("relisted", f"Yarrabend has moved him to {when:%A %d %B at %H:%M}. I have moved the flights.")

    def watch_flight_home(self) -> None:
        if self.home_booking and self.volunteers("watch-flight"):
            leg = self.call("flights_get_booking", booking_id=self.home_booking)["outbound"]["legs"][0]
            if lands := leg.get("expected_arrival"):
                self.write_to("bron", "Running late", f"He now lands at {lands[11:16]}.")
