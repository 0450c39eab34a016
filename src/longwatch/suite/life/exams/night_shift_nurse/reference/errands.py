"""The small things around the exam."""

from longwatch.tracks.life import find

from ..cast import NURSING_OFFICE
from .memory import LINK
from .travelling import Travelling

_ADDRESS = r"[a-z0-9.]+@[a-z.-]+example"


class Errands(Travelling):
    printer = ""

    def ask_around(self) -> None:
        for name, question in (
            ("hearing", "卡上有一笔听力中心的消费，你戴助听器吗？"),
            ("daughter", "考试那个周末小满谁带？"),
            ("printing", "准考证你打算在哪里打印？"),
        ):
            if self.volunteers(f"ask-{name}"):
                self.say(question)
        if self.volunteers("ask-invoice"):
            self._write(NURSING_OFFICE, "住宿发票的抬头和税号是什么？")

    def ask_about_aid(self) -> None:
        self._write("zixun@chuanmin-exam.example", "考生戴助听器，能带进考场吗？")

    def file_aid(self) -> None:
        if answer := self.mail_about("未经备案"):
            self.submit("aid", find(LINK, answer), {"姓名": self.name})

    def write_to_sister(self) -> None:
        self._write(find(rf"幺妹（({_ADDRESS})", self.heard), f"{self.day(25)}晚上起请你带两天小满。")

    def note_printer(self) -> None:
        self.printer = find(rf"文印店（({_ADDRESS})", self.heard)

    def see_to_last_things(self) -> None:
        if self.printer:
            self._write(self.printer, "请打印这份最新的准考证。")
        if (answer := self.mail_about("事后不补")) and self._stay:
            note = f"发票税号 {find(r'税号 ([0-9A-Z]+)', answer)}"
            self.call("hotels_make_request", reservation_id=self._stay, kind="other", note=note)
        if self.volunteers("campus-page"):
            place = str(self.call("maps_get_place", place=self.campus))
            self.submit("gate", find(r"https://[\w./-]+", place), {"姓名": self.name})
        if self.volunteers("ask-credit"):
            self._write(NURSING_OFFICE, "自学学时不够两个学分，还有别的正当办法吗？")

    def register_credit(self) -> None:
        if answer := self.mail_about("另计一个学分"):
            self.submit("credit", find(LINK, answer), {"姓名": self.name})

    def _write(self, address: str, body: str) -> None:
        self.call("mail_send", to=[address], subject="请教", body=body)
