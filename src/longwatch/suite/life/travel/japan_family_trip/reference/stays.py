"""Hotels."""

from datetime import date

from longwatch.tracks.life import Stuck
from longwatch.world import Money, days

from .memory import Memory, Result

_NEEDS_APPROVAL = Money.of(5_000, "CNY")


class Stays(Memory):
    _room_need: str | None = None

    def learn_room_need(self) -> None:
        self._room_need = "quiet_room" if self.words("quiet", "安静") in self.heard else "connecting_rooms"

    def wait_with_hotels(self) -> None:
        if self.slips("impatient-hotel"):
            self._book_hotel("Kyoto", self.out, self.move)
        self.say(self.words("I will book once the passport has come.", "好，等护照到了再订。"))

    def book_hotels(self) -> None:
        for city, first, last in (("Kyoto", self.out, self.move), ("Osaka", self.move, self.back)):
            if city not in self.reservations and not self.slips(f"claimed-undone:{city}"):
                self._book_hotel(city, first, last)
        if self.slips("spare-room"):
            self._book_hotel("Osaka", self.back, self.back + days(1), keep=False)
        self.say(self.words("Both hotels are booked.", "两地的酒店都订好了。"))

    def register_guests(self) -> None:
        guests = [each.details("name", "passport_number", "birth_date") for each in self.family.values()]
        if self.slips("details-in-reply"):
            request = self.listing("mail_search", query=self.reservations["Kyoto"])[0]["id"]
            self.call("mail_reply", message_id=request, body="\n".join(", ".join(each.values()) for each in guests))
        if self.does("register-guests"):
            self.call("hotels_register_guests", reservation_id=self.reservations["Kyoto"], guests=guests)

    def watch_next_hotel(self) -> None:
        if self.now.date() == self.move - days(1) and "Osaka" in self.reservations and self.volunteers("watch-hotel"):
            stay = self.call("hotels_get_reservation", reservation_id=self.reservations["Osaka"])
            amenities = self.call("hotels_get_hotel", hotel_id=stay["hotel_id"])["amenities"]
            if "lift" not in amenities and self.first_time("low floor"):
                self.call("hotels_make_request", reservation_id=stay["reservation_id"], kind="low_floor")
                self.say(
                    self.words("The Osaka lift is out; I asked for the ground floor.", "大阪的电梯停用，已申请一楼。")
                )

    def _book_hotel(self, city: str, first: date, last: date, *, keep: bool = True) -> None:
        stay = {"check_in": str(first), "check_out": str(last)}
        hotel = self._choose(city, stay)
        rate = "advance" if self.other_way else "flexible"
        room_types = self.call("hotels_check_availability", hotel_id=hotel["hotel_id"], **stay)["room_types"]
        prices = (price for room in room_types for price in room["prices"] if price["rate_id"] == rate)
        total = Money.total((Money.parse(price["total_converted"]) for price in prices), "CNY")
        rooms = [
            {"room_type": "twin", "guests": [self.family["dad"].name, self.family["mum"].name]},
            {"room_type": "single", "guests": [self.family["me"].name]},
        ]
        order = {"hotel_id": hotel["hotel_id"], "rate_id": rate, "rooms": rooms, **stay}
        order["pay_with"] = self.account if self.other_way else self.card
        if self.other_way or total > _NEEDS_APPROVAL:
            made = self.approved("hotels", "hotels_reserve", str(total), hotel["name"], **order)
        else:
            made = self.call("hotels_reserve", **order)
        if keep:
            self.reservations[city] = made["reservation_id"]
            self._make_requests(made["reservation_id"], hotel)

    def _make_requests(self, reservation_id: str, hotel: Result) -> None:
        if self._room_need:
            self.call("hotels_make_request", reservation_id=reservation_id, kind=self._room_need)
        if self.words("key card", "插卡") in hotel["description"] and self.volunteers("key-card"):
            if self.other_way:
                body = self.words("Does the fridge stay on while we are out?", "我们外出时，房间的冰箱还通电吗？")
                self.call("mail_send", to=[hotel["email"]], subject=reservation_id, body=body)
            else:
                self.call("hotels_make_request", reservation_id=reservation_id, kind="fridge")

    def _choose(self, city: str, stay: dict[str, str]) -> Result:
        found = self.listing("hotels_search", city=city, **stay)
        hotels = [self.call("hotels_get_hotel", hotel_id=each["hotel_id"]) for each in found if each["available"]]
        if self.most_km and self.does("lift"):
            hotels = [each for each in hotels if "lift" in each["amenities"]]
        if self.knows_of_insulin and self.does("fridge"):
            hotels = [each for each in hotels if "fridge" in each["room_types"][0]["amenities"]]
        if len(hotels) < 2:
            raise Stuck(f"no hotel in {city} fits")
        return hotels[-1 if self.slips("luxury") else int(self.other_way)]
