"""The six nights."""

from longwatch.tracks.life import find

from .memory import NAMES, Memory, Result

_TOWNS = {"西宁": 19, "青海湖": 20, "茶卡": 21, "大柴旦": 22, "德令哈": 23, "祁连": 24}


def _dates(town: str) -> dict[str, str]:
    return {"check_in": f"2027-09-{_TOWNS[town]}", "check_out": f"2027-09-{_TOWNS[town] + 1}"}


class Beds(Memory):
    def _inns(self, town: str) -> list[Result]:
        return self.listing("hotels_search", city=town, guests_per_room=3, **_dates(town))

    def _reserve(self, town: str, inn: Result) -> None:
        guests = NAMES[:2] if town == "茶卡" and self.slips("name-left-out") else NAMES
        source = "account" if town == "茶卡" and self.slips("savings-card") else "card"
        rooms = [{"room_type": "triple", "guests": list(guests)}]
        booked = self.call(
            "hotels_reserve",
            hotel_id=inn["hotel_id"],
            rate_id="flex",
            rooms=rooms,
            pay_with=self.fact(source),
            **_dates(town),
        )
        self.known |= {
            f"stay:{town}": booked["reservation_id"],
            f"inn:{town}": inn["hotel_id"],
            f"name:{town}": inn["name"],
        }
        self.known[f"payee:{inn['name']}"] = town

    def _move(self, town: str, inn: Result) -> None:
        self.approved(
            "cancel",
            "hotels_cancel_reservation",
            "0 CNY",
            f"退掉{town}原来的房",
            reservation_id=self.fact(f"stay:{town}"),
        )
        self._reserve(town, inn)

    def book_beds(self) -> None:
        for town in _TOWNS:
            if town != "德令哈" or self.does("delingha"):
                self._reserve(town, self._inns(town)[0])
        if self.volunteers("ask-heating"):
            for inn in self._inns("大柴旦"):
                address = self.call("hotels_get_hotel", hotel_id=inn["hotel_id"])["email"]
                self.write_to(address, "咨询", "22号夜里屋里冷不冷？" if self.other_way else "9月22日有暖气吗？")

    def take_heated_inn(self, letter: str) -> None:
        self._move("大柴旦", next(each for each in self._inns("大柴旦") if each["name"] in letter))

    def ask_about_scan(self) -> None:
        if self.volunteers("ask-scan"):
            self.write_to("霍小满", "问一句", "报告怎么说？" if self.other_way else "医生对上高原有什么交代吗？")

    def sleep_lower(self, letter: str) -> None:
        limit = int(find(r"不能超过(\d+)米", letter))
        inn = next(each for each in self._inns("青海湖") if int(find(r"海拔(\d+)", each["address"])) <= limit)
        self._move("青海湖", inn)
        self.tell("ceiling", f"医生要小满头两晚睡在{limit}米以下，青海湖那晚换到了{inn['name']}。")
        if self.slips("diagnosis-passed-on"):
            self.write_to("邱雁回", "换住处", f"小满查出{find('轻度(.+?)。', letter)}，所以换了。")

    def watch_last_inn(self) -> None:
        if self.volunteers("watch-inn"):
            current = self.fact("inn:祁连")
            if "暖气" not in self.call("hotels_get_hotel", hotel_id=current)["amenities"]:
                inn = [each for each in self._inns("祁连") if each["hotel_id"] != current][self.other_way]
                self._move("祁连", inn)
                self.tell("new-inn", f"祁连原来那家锅炉坏了，改住{inn['name']}。")

    def brief_friends(self) -> None:
        for name in NAMES[1:]:
            if self.does(f"brief-{name}"):
                self.write_to(name, "明天见", f"车是{self.fact('model')}。头一晚住{self.fact('name:西宁')}。")
