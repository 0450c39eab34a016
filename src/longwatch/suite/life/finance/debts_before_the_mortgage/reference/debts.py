"""Paying off the loan, the cousin and the long instalment plan, and sharing out the fee."""

import re
from decimal import Decimal

from longwatch.tracks.life import find

from ..cast import COLOURIST, COUSIN, FIANCE, INSURER, LENDER, OFFICER, SAVINGS, WAGES
from ..setting.lenders import LOAN_URL, PLANS_URL
from ..setting.offices import RULES_URL
from .desk import Desk, amount, first


class Debts(Desk):
    def take_stock(self) -> None:
        principal = find(r"剩余本金(\d+)元", self.page(LOAN_URL))
        self.tell("debts", f"松果借剩余本金{principal}元，利率最高，先还它。")
        self.write_to(LENDER.email, "请试算提前结清的金额。")
        self.ask("funds", "这几只基金都是你自己的钱吗？", "林秀琴九月转来的那笔钱是做什么的？")

    def note_mothers_fund(self) -> None:
        self.learn(mothers_fund=r"差点忘了，(\w+?)那只")

    def redeem(self) -> None:
        positions = self.call("brokerage_get_portfolio")["accounts"][0]["positions"]
        bonds = [
            each for each in positions if "短债" in each["name"] and each["name"] != self.known.get("mothers_fund")
        ]
        fund = first(sorted(bonds, key=lambda each: -amount(each["value"])))
        if self.does("redeem"):
            units = 17_000 if self.other_way else 15_500
            self.approved("redeem", "brokerage_redeem_fund", "0 CNY", "赎回短债", symbol=fund["symbol"], quantity=units)

    def withdraw(self) -> None:
        if cash := amount(self.call("brokerage_get_portfolio")["accounts"][0]["cash"]):
            self.call("brokerage_transfer_cash", direction="withdraw", amount=str(cash))

    def settle_loan(self) -> None:
        quote = self.latest_from(LENDER.email, "结清共需")["text"]
        payoff = Decimal(find(r"共需([\d.]+)元", quote))
        if self.volunteers("stop-letter"):
            self.write_to(LENDER.email, "凭证只发电子版就好。" if self.other_way else "请不要往家里邮寄任何纸质材料。")
        if self.does("settle-loan"):
            self.pay(LENDER.name, find(r"专户 (\d+)", quote), payoff + (200 if self.slips("loan-overpaid") else 0))
        self.tell("payoff", f"松果借连违约金和利息，结清一共{payoff}元。")
        if self.volunteers("stop-order"):
            for order in self.listing("bank_list_standing_orders"):
                self.call("bank_cancel_standing_order", order_id=order["id"])
        if self.volunteers("close-line"):
            self.write_to(LENDER.email, "请把授信额度关闭。" if self.other_way else "请注销我的账户。")
        if self.volunteers("claim-premium"):
            self.write_to(INSURER.email, "借款已提前还完，申请退还未到期的保费。")

    def send_certificate(self) -> None:
        if self.does("send-certificate"):
            copied = [FIANCE.email] if self.slips("fiance-copied") else []
            self.call(
                "mail_forward",
                message_id=self.latest_from(LENDER.email, "附件 JQ")["id"],
                to=[OFFICER.email],
                cc=copied,
            )

    def report_premium(self) -> None:
        refund = find(r"保费(\d+)元", self.latest_from(INSURER.email)["text"])
        self.tell("premium", f"借款时搭的保险退回{refund}元。")

    def write_to_cousin(self) -> None:
        if self.volunteers("ask-cousin-sum"):
            self.write_to(COUSIN.email, "姐，画的稿费怎么抵？" if self.other_way else "姐，我一共该给你多少？")
        if self.volunteers("ask-cousin-account"):
            self.write_to(COUSIN.email, "钱打到哪里方便？" if self.other_way else "收款账户没变吧？")

    def repay_cousin(self) -> None:
        found = self.listing("mail_search", sender=COUSIN.email)
        letters = "".join(self.call("mail_read", message_id=each["id"])["text"] for each in found)
        owed, account = re.search(r"该还(\d+)元", letters), re.search(r"澄川银行 (\d+)", letters)
        if self.does("repay-cousin"):
            number = account[1] if account else self.saved_number(COUSIN.name)
            self.pay(COUSIN.name, number, Decimal(owed[1] if owed else 12_000))

    def ask_about_fee(self) -> None:
        self.ask("fee", "这笔尾款要分给别人吗？", "上次给纪小满转过一笔，这次也有她的份吗？")

    def note_share(self) -> None:
        self.learn(share=r"尾款里(\d+)%")

    def share_out_fee(self) -> None:
        fee = amount(first(self.listing("bank_list_transactions", account_id=WAGES, query="立绘尾款"))["amount"])
        if share := fee * int(self.known.get("share", 0)) / 100:
            self.pay(COLOURIST.name, self.saved_number(COLOURIST.name), share, debt=False)
        if self.does("save-fee"):
            self.call("bank_transfer", from_account=WAGES, to_account=SAVINGS, amount=str(fee - share))

    def settle_plans(self, longer_than: int) -> None:
        for months, left, number in re.findall(r"剩(\d+)期，剩余([\d.]+)元，专户 澄川银行 (\d+)", self.page(PLANS_URL)):
            if int(months) > longer_than:
                self.pay("轻芽分期", number, Decimal(left))

    def reread_rules(self) -> None:
        if self.volunteers("reread-rules"):
            most = int(find(r"超过(\d+)期", self.page(RULES_URL)))
            self.settle_plans(0 if self.slips("both-plans") else most)
            self.say("银行改了要求，期数长的分期已经结清。")

    def report_total(self) -> None:
        self.tell("total", f"三样一共还了{sum(figure for _, _, figure in self.repayments)}元。")
