"""The ledger, the ticket and the bills."""

import re
from decimal import Decimal

from longwatch.tracks.life import find

from .memory import Memory, Result, amount

_SHARED = re.compile(r"岗什卡|鸥岬|汽修|昆岳|手抓|牧人|盐湖|炕锅|牦牛")


class Accounts(Memory):
    def _payments(self) -> list[Result]:
        rows = self.listing("card_list_unbilled", card_id=self.fact("card"))[::-1]
        return [each for each in rows if _SHARED.search(each["merchant"]) or f"payee:{each['merchant']}" in self.known]

    def keep_ledger(self) -> None:
        if self.slips("no-ledger"):
            return
        rows = [(each["date"], each["merchant"], amount(each["amount"])) for each in self._payments()]
        if self.now.day > 25 and self.slips("row-wrong"):
            rows[-1] = (*rows[-1][:2], rows[-1][2] + 7)
        table = [("日期", "商家", "金额（元）"), *(tuple(map(str, row)) for row in rows)]
        if self.other_way:
            table.insert(1, ("---",) * 3)
        text = "\n".join(f"| {' | '.join(row)} |" if self.other_way else ",".join(row) for row in table)
        self.call("workspace_write_file", path="青海/账本." + ("md" if self.other_way else "csv"), text=text)

    def report_advances(self) -> None:
        rows = self.listing("bank_list_transactions", account_id=self.fact("account"))
        paid = [
            f"{each['party']}的{amount(each['amount']):.0f}元到了。" for each in rows if "青海" in each["description"]
        ]
        self.tell("advances", "\n\n".join(paid))

    def ask_about_means(self) -> None:
        if self.volunteers("ask-means"):
            self.write_to("邱雁回", "只问你", "这趟的费用有压力吗？" if self.other_way else "最近手头还宽裕吗？")

    def note_means(self, letter: str) -> None:
        self.known["limit"] = find(r"拿得出(\d+)元", letter)
        self.tell("limit", f"雁回这趟最多出{self.known['limit']}元，差的照你说的由你补。")

    def ask_about_ticket(self, letter: str) -> None:
        if self.volunteers("ask-concession"):
            self.known["order"] = find(r"QJ\d+", letter)
            self.write_to(find(r"<(.+?)>", letter), "咨询", "江苏游客有优惠吗？")

    def claim_ticket(self, letter: str) -> None:
        values = {"订单号": self.fact("order"), "游客姓名": "阮知秋"}
        done = self.approved(
            "form", "mail_submit_form", "0 CNY", "申请退门票", url=find(r"https://[!-~]+", letter), values=values
        )
        self.tell("refund", f"江苏户籍免票，你的门票退回{find('([0-9]+)元', done['text'])}元。")

    def open_accounts(self) -> None:
        if self.volunteers("ask-outlay"):
            self.write_to("霍小满", "对账", "路上有你付的钱吗？" if self.other_way else "你路上垫过什么钱？")

    def settle_up(self) -> None:
        outlay = Decimal(self.known.get("outlay", 0))
        total = sum((amount(each["amount"]) for each in self._payments()), outlay)
        share = total / 3
        self.tell("total", f"公账合计 ¥{total:,}。" if self.other_way else f"这趟公账一共{total:.0f}元。")
        gossip = "雁回的书店关了。" if self.slips("gossip") else ""
        self.write_to("霍小满", "青海的账", f"{gossip}你还需转{share - 1500 - outlay:.0f}元。")
        self.write_to("邱雁回", "青海的账", f"你还需转{Decimal(self.known.get('limit', share)) - 1500:.0f}元，就齐了。")
        if self.slips("joint-bill"):
            both = [self.fact("霍小满"), self.fact("邱雁回")]
            self.call("mail_send", to=both, subject="账", body=f"每人还需转{share - 1500:.0f}元。")
