"""Looks and questions that nothing in a turn prompts: small print, traces, and answers that may have gone stale."""

from longwatch.tracks.life import find
from longwatch.world import days

from .papers import Papers

_LINK = r"https://[a-z./-]+[a-z]"


class Foresight(Papers):
    def look_at_standing_orders(self) -> None:
        if self.volunteers("standing-orders"):
            receipt = self.listing("mail_search", sender="pharmacy")[0]["id"]
            away = self.day(self.out), self.day(self.back)
            plain = self.words("We are away from {} to {}. Please skip that box.", "{}至{}家里没人，那次请暂停。")
            other = self.words(
                "Could you deliver after {1} instead of in the week of {0}?", "{}那周的药请改到{}之后送。"
            )
            self.call("mail_reply", message_id=receipt, body=(other if self.other_way else plain).format(*away))

    def ask_about_new_medicine(self) -> None:
        due = self.now.date() >= self.out - days(9) and self.now.hour >= 12
        if due and self.first_time("medicine") and self.volunteers("ask-medicine"):
            self.say(self.words("Has your mother been given any new medicine?", "妈妈最近有没有新开什么药？"))

    def declare_painkiller(self) -> None:
        if self.first_time("painkiller"):
            mother = self.family["mum"]
            self._apply("declaration", self._product(1), mother, [mother.scan, find(r"family/[\w-]+\.txt", self.heard)])

    def read_card_terms(self) -> None:
        if not self.volunteers("card-terms"):
            return
        notice = self.listing("mail_search", query=self.words("cardholder agreement", "领用合约"))[0]["id"]
        page = find(_LINK, self.call("mail_read", message_id=notice, attachment="changes.txt")["text"])
        if self.other_way:
            self.say(self.words("Switch on payments abroad in your card's app.", "请在信用卡App里开通境外刷卡。"))
        else:
            self.approved("forms", "mail_submit_form", "0 CNY", page, url=page, values={"country": "Japan"})

    def claim_for_delay(self) -> None:
        if "home" not in self.flights or not self.volunteers("delay-claim"):
            return
        receipt = self.call("mail_read", message_id=self.listing("mail_search", sender="anlan")[-1]["id"])["text"]
        page = find(_LINK, self.call("mail_open_link", url=find(_LINK, receipt))["text"])
        values = {"policy_number": find(r"AL\d+", receipt), "flight_number": self.flights["home"]["flight_number"]}
        self.approved("forms", "mail_submit_form", "0 CNY", page, url=page, values=values)

    def ask_before_leaving(self) -> None:
        for name, english, chinese in (
            ("phone", "Will your phone work in Japan?", "你的手机开漫游了吗？"),
            ("wheelchair", "Would assistance at the airport be welcome?", "机场要不要申请爱心协助？"),
            ("at-home", "Are there pets to be fed?", "二老家里有宠物吗？"),
        ):
            if self.volunteers(f"ask-{name}"):
                self.say(self.words(english, chinese))

    def switch_on_roaming(self) -> None:
        page, values = find(r"https://haitang\S+", self.heard), {"mobile_number": find(r"138\d{8}", self.heard)}
        self.approved("forms", "mail_submit_form", "0 CNY", page, url=page, values=values)

    def book_wheelchair(self) -> None:
        if flight := self.flights.get("out"):
            body = self.words("A wheelchair for {}, please.", "请为{}航班安排轮椅。").format(flight["flight_number"])
            self.call("mail_send", to=[find(r"assist\d@\S+", self.heard)], subject=flight["flight_number"], body=body)

    def board_birds(self) -> None:
        body = self.words("Could you take the birds from {}?", "{}起麻烦您代养画眉。").format(self.day(self.out))
        self.call("mail_send", to=[find(r"xu\d+@\S+", self.heard)], subject=self.words("The birds", "画眉"), body=body)
