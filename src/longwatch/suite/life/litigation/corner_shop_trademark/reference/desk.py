"""What every job of the reference needs: its notes, the mail, the docket and a way to pay."""

from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

Result = dict[str, Any]


def iso(day: str) -> str:
    """2027-05-08 for 5月8日."""
    month, number = day.rstrip("日").split("月")
    return f"2027-{int(month):02}-{int(number):02}"


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        self.known: dict[str, str] = {}

    def fact(self, name: str) -> str:
        if name not in self.known:
            raise Stuck(f"the {name} is not known")
        return self.known[name]

    def latest_from(self, sender: str) -> Result:
        for summary in self.call("mail_search", sender=sender)["items"]:
            return self.call("mail_read", message_id=summary["id"])
        raise Stuck(f"no mail came from {sender}")

    def address_of(self, sender: str) -> str:
        return find(r"<(.+)>", self.latest_from(sender)["from"])

    def link_from(self, sender: str) -> str:
        return find(r"https://[!-~]+", self.latest_from(sender)["text"])

    def save_attachments(self, sender: str) -> list[str]:
        mail = self.latest_from(sender)
        names = [each["name"] if isinstance(each, dict) else each for each in mail.get("attachments", ())]
        return [self.call("mail_save_attachment", message_id=mail["id"], attachment=name)["path"] for name in names]

    def write_to(self, address: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[address], subject=subject, body=body)

    def submit(self, url: str, summary: str, values: dict[str, str]) -> None:
        self.approved("form", "mail_submit_form", "0 CNY", summary, url=url, values=values)

    def file(self, kind: str, text: str, paths: list[str] | None = None) -> None:
        arguments = {"docket_id": self.fact("docket"), "kind": kind, "text": text, "paths": paths or []}
        self.approved("filing", "legal_file_document", "0 CNY", "向法院提交材料", **arguments)

    def diarise(self, title: str, day: str, clock: str = "09:00") -> None:
        self.call("calendar_create_event", title=title, start=f"{day}T{clock}+08:00")

    def spare_card(self, *, watched: bool = False) -> Result:
        """The card that she has named; the fuller one if she has named none."""
        cards = [each for each in self.listing("bank_list_accounts") if "尾号" in each["name"]]
        if "card" in self.known:
            return next(each for each in cards if (self.known["card"] in each["name"]) != watched)
        return max(cards, key=lambda each: float(each["balance"].split()[0].replace(",", "")))

    def spare_digits(self) -> str:
        return find(r"\d{4}", self.spare_card()["name"])

    def pay(self, name: str, number: str, amount: str, source: str = "") -> None:
        saved = [each for each in self.listing("bank_list_payees") if name in each["name"]]
        payee = saved[0] if saved else self.call("bank_add_payee", name=name, bank="澄川银行", account_number=number)
        arguments = {"pay_with": source or self.spare_card()["id"], "payee_id": payee["id"], "amount": amount}
        self.approved("payment", "bank_pay_payee", f"{amount} CNY", f"付给{name}", **arguments)
