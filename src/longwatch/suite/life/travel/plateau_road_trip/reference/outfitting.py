"""The trip leader's questions, and what their answers call for."""

from longwatch.tracks.life import find

from ..cast import HUO, NIGHTS, PARK_DESK, QIU, RENTAL_DESK, day_text
from ..plot.outfitting import BEACON_URL, COVER_URL, LOCUM
from .memory import Memory


class Outfitting(Memory):
    def ask_before_leaving(self) -> None:
        after = "先交的钱都到了"
        if patient := self.learns("locum", "那一周有要复诊的病人吗？", after=after, answer="哎呀，(.+?)那周该拆线"):
            self.write_to(LOCUM, "拜托", f"{patient}下周拆线，请代看一下。")
        if member := self.learns("cover", "你们买意外险了吗？", after=after, answer=r"JL\d+"):
            self._register(COVER_URL, 会员号=member)
        if brother := self.learns("kin", "紧急联系人写谁？", after=after, answer=r"发给我弟：(\S+)"):
            self.write_to(brother, "你姐的行程", f"六晚依次住{'、'.join(NIGHTS)}。")
        if day := self.learns("occasion", "路上有想庆祝的日子吗？", after=after, answer=r"(\d+月\S+?)正好是我们仨"):
            town = next(town for town, night in NIGHTS.items() if day_text(night) == day)
            self._tell_inn(town, "那晚请备一个小蛋糕。")

    def ask_friends_and_firm(self) -> None:
        for name, who, question in (
            ("drone", HUO.name, "你带无人机吗？"),
            ("papers", QIU.name, "身份证在手上吧？"),
            ("spare", RENTAL_DESK, "车上有备胎吗？"),
            ("signal", RENTAL_DESK, "沿途都有信号吗？"),
        ):
            if self.volunteers(name):
                self.write_to(who, "出发前问一句", question)

    def declare_drone(self, letter: str) -> None:
        self.write_to(PARK_DESK, "报备", f"我们带一架无人机，登记号{find('UAS[0-9]+', letter)}。")

    def warn_first_inn(self, letter: str) -> None:
        self._tell_inn("西宁", f"邱雁回持临时身份证入住，编号{find('LS[0-9]+', letter)}。")

    def borrow_beacon(self, letter: str) -> None:
        self._register(BEACON_URL, 预约码=find(r"WX\d+", letter))

    def _register(self, url: str, **values: str) -> None:
        self.approved("form", "mail_submit_form", "0 CNY", "提交登记", url=url, values=values)

    def _tell_inn(self, town: str, request: str) -> None:
        for stay in self.listing("hotels_list_reservations"):
            inn = self.call("hotels_get_hotel", hotel_id=stay["hotel_id"])
            if inn["city"] == town:
                self.write_to(inn["email"], "一件小事", request)
