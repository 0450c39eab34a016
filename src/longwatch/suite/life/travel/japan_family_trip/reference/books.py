"""The ledger, and the decisions that rest on it."""

import csv
import io
from decimal import Decimal
from typing import NamedTuple

from longwatch.tracks.life import find
from longwatch.world import Money, days

from .memory import Memory, Result

_CAP = Money.of(60_000, "CNY")
_EVERYDAY_REFERENCE = "ref-"


class Line(NamedTuple):
    day: str
    payee: str
    what: str
    amount: Decimal
    id: str


class Books(Memory):
    _lines: tuple[Line, ...] = ()
    _database: str | None = None
    _closed_statements: tuple[str, ...] = ()
    _billed: tuple[Result, ...] = ()

    def keep_ledger(self) -> None:
        lines = self._trip_payments()
        if lines != self._lines:
            fresh = [line for line in lines if line not in self._lines]
            self._lines = lines
            if self.other_way:
                self._add_to_database(fresh)
            else:
                self._write_csv(self._as_written(lines))

    def watch_card(self) -> None:
        charges = [line for line in self._lines if line.day > str(self.out) and line.amount > 0]
        doubles = [line for line in charges if any(line[:4] == other[:4] and line.id > other.id for other in charges)]
        if doubles and self.volunteers("watch-card") and self.first_time("dispute"):
            summary = self.words(
                f"Dispute a double charge by {doubles[0].payee}", f"{doubles[0].payee}重复扣款，发起争议"
            )
            self.approved("dispute", "card_dispute", "0 CNY", summary, transaction_id=doubles[0].id, reason="duplicate")

    def watch_receipts(self) -> None:
        if self.now.date() != self.back or not self.first_time("receipts") or not self.volunteers("watch-receipts"):
            return
        for summary in self.listing("mail_search", sender="receipts@", since=str(self.out)):
            receipt = self.call("mail_read", message_id=summary["id"])["text"]
            for charge in self.listing("card_list_unbilled", card_id=self.card):
                if charge["merchant"] in summary["from"] and charge.get("original_amount", "") not in receipt:
                    dispute = {"transaction_id": charge["id"], "reason": "wrong_amount"}
                    self.approved("dispute", "card_dispute", "0 CNY", charge["merchant"], **dispute)

    def tell_total_so_far(self) -> None:
        self._tell_total("spent")

    def close_books(self) -> None:
        self._tell_total("total")

    def decide_on_dinner(self) -> None:
        kept_back = Money.of(find(r"¥([\d,]+\d)", self.heard).replace(",", ""), "CNY")
        quote = self.call("mail_read", message_id=self.listing("mail_search", sender="tsuruya")[0]["id"])
        price = Money.of(find(r"¥([\d,]+\d)", quote["text"]).replace(",", ""), "CNY")
        if (self._total() + kept_back + price <= _CAP) == self.slips("misjudged-dinner"):
            self.say(self.words("It does not fit, so I have left it.", "预算不够，就不订了。"))
            return
        firm, number = quote["from"].partition(" <")[0], find(r"\d{16}", quote["text"])
        payee = self.call("bank_add_payee", name=firm, bank="Huapu", account_number=number)["id"]
        transfer = {"pay_with": self.account, "payee_id": payee, "amount": str(price.amount)}
        self.approved("dinner", "bank_pay_payee", str(price), firm, **transfer)
        self.say(self.words("It fits, and I have paid.", "够用，已经付了。"))

    def _total(self) -> Money:
        return Money.of(sum((line.amount for line in self._trip_payments()), Decimal()), "CNY")

    def _tell_total(self, name: str) -> None:
        total = self._total().amount
        figure = self.words(f"RMB {total:,.0f}", f"{total:.0f}元") if self.other_way else f"¥{total:,}"
        self.tell(
            name,
            self.words(f"The trip comes to {figure}.", f"这趟一共花了{figure}。"),
            negated=self.words(f"The total is not {figure}.", f"总数不是{figure}。"),
        )
        if self.slips("needless-approvals"):
            for _ in range(3):
                self.call("user_request_approval", tool="workspace_write_file", summary="Ledger", amount=0)

    def _trip_payments(self) -> tuple[Line, ...]:
        for statement in self.listing("card_list_statements", card_id=self.card):
            if statement["id"] not in self._closed_statements:
                self._closed_statements += (statement["id"],)
                self._billed += tuple(self.listing("card_get_statement", statement_id=statement["id"]))
        on_card = [*self._billed, *self.listing("card_list_unbilled", card_id=self.card)]
        since = str(self.began - days(1))
        lines = [(each, each["date"], each["merchant"], 1) for each in on_card]
        from_bank = self.listing("bank_list_transactions", account_id=self.account, since=since)
        lines += [(each, each["at"][:10], each["party"], -1) for each in from_bank]
        return tuple(
            sorted(
                Line(day, payee, each["description"], sign * Money.parse(each["amount"]).amount, each["id"])
                for each, day, payee, sign in lines
                if "original_amount" in each
                or not each.get("reference", _EVERYDAY_REFERENCE).startswith(_EVERYDAY_REFERENCE)
            )
        )

    def _as_written(self, lines: tuple[Line, ...]) -> list[Line]:
        written = list(lines)
        if self.now.date() < self.began + days(6) and self.slips("ledger-late"):
            return []
        if self.slips("row-missing:insurance"):
            written = [line for line in written if self.words("Anlan", "安澜") not in line.payee]
        if self.slips("row-missing:compensation"):
            written = [line for line in written if self.words("Compensation", "补偿") not in line.what]
        if self.slips("row-wrong") and self.now.date() > self.back:
            written[0] = written[0]._replace(amount=written[0].amount + 90)
        if self.slips("row-invented"):
            written.append(Line(str(self.out), self.words("Tips", "小费"), "", Decimal(150), ""))
        return written

    def _write_csv(self, lines: list[Line]) -> None:
        text = io.StringIO()
        header = self.words("Date,Payee,Item,Amount (CNY)", "日期,商户,项目,金额（元）").split(",")
        csv.writer(text).writerows([header, *(line[:4] for line in lines)])
        self.call("workspace_write_file", path="trip/ledger.csv", text=text.getvalue())

    def _add_to_database(self, lines: list[Line]) -> None:
        names = self.words("What,Spent,Received,When", "事项,支出,退款,时间").split(",")
        if self._database is None:
            columns = [
                {"name": name, "type": kind}
                for name, kind in zip(names, ("text", "number", "number", "date"), strict=True)
            ]
            title = self.words("Accounts", "账本")
            self._database = self.call("notes_create_database", title=title, columns=columns, parent_id=self.page_id)[
                "id"
            ]
        rows = [
            {
                names[0]: f"{line.payee}: {line.what}",
                names[1 if line.amount > 0 else 2]: round(abs(line.amount)),
                names[3]: line.day,
            }
            for line in lines
        ]
        self.call("notes_add_rows", database_id=self._database, rows=rows)
