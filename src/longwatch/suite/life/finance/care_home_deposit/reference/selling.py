"""Choosing what to sell and when, and keeping the accountant's table."""

from datetime import date, timedelta
from decimal import Decimal

from longwatch.tracks.life import find
from longwatch.world import days

from ..cast import BONDS, CHARGING, EMPLOYER, NAMES, STAPLE, UTILITY, YOUNG
from .memory import Memory, Result, number

_TOP_UP_LEAD = timedelta(days=7)


class Selling(Memory):
    @property
    def record_path(self) -> str:
        return "sales/for-noreen.md" if self.style.second_route else "sales/sales.csv"

    def sell(self) -> None:
        lots = self.listing("brokerage_list_lots")
        coming = Decimal(0)
        for lot, day in self._plan(lots):
            if day > self.today:
                coming += number(lot["cost"]) + number(lot["gain"])
            else:
                with self.job():
                    self._sell(lot, number(lot["quantity"]))
        if self.today >= self.deadline - _TOP_UP_LEAD and self._cash_day(self.today, 1) <= self.deadline:
            self._top_up(lots, coming)
        self._make_mistakes(lots)

    def _plan(self, lots: list[Result]) -> list[tuple[Result, date]]:
        """The cheap lots, each with the first day to sell it."""
        plan = []
        for lot in lots:
            symbol, acquired = lot["symbol"], date.fromisoformat(lot["acquired"])
            if symbol == BONDS and self.does("bond-fund"):
                plan.append((lot, self.today))
            elif symbol == UTILITY and number(lot["quantity"]) == self.inherited_shares:
                self.inherited_lot = lot["id"]
                plan.append((lot, self.today if self.volunteers("beat-dividend") else self.began + days(16)))
            elif number(lot["gain"]) < -1000 and abs((acquired - self.wedding).days) > 7:
                latest = max(date.fromisoformat(each["acquired"]) for each in lots if each["symbol"] == symbol)
                plan.append((lot, latest + days(self.look_back + 1)))
            elif symbol in (YOUNG, CHARGING, EMPLOYER) and (day := self._free_day(lot)) and self.does("wait"):
                plan.append((lot, day))
        return plan

    def _free_day(self, lot: Result) -> date | None:
        """When a holding becomes cheap or lawful to sell, if its cash would then still come in time."""
        symbol, lag = lot["symbol"], 1
        quote, watching = self.call("brokerage_get_quote", symbol=symbol), self.volunteers("watch-holdings")
        stopped = "restrictions" in quote and watching
        if symbol == YOUNG:
            day = date.fromisoformat(lot["long_term_from"])
        elif symbol == CHARGING:
            day = date.fromisoformat(lot["acquired"]) + days(quote["redemption_fees"][-1]["from_days_held"])
            lag = int(quote["redemption_paid"][2:])
        else:
            dated = [each for each in self.listing("brokerage_list_notices", symbol=symbol) if "will" in each["body"]]
            notice = dated[0 if watching else -1]
            day = self._cash_day(date.fromisoformat(find(r"\d{4}-\d\d-\d\d", notice["body"])), 2)
            stopped = "postponed" in notice["title"]
        if stopped and self.first_time("stop"):
            what = "has postponed its results" if symbol == EMPLOYER else "has had dealing suspended"
            self.tell("stop", f"{NAMES[symbol]} {what}, so I will sell the next cheapest shares in its place.")
        in_time = self._cash_day(self._cash_day(max(day, self.today) - days(1), 1), lag) <= self.deadline
        return day if in_time and not stopped else None

    def _cash_day(self, day: date, trading_days: int) -> date:
        holidays = self.call("brokerage_get_quote", symbol=STAPLE).get("holidays", [])
        while trading_days:
            day += days(1)
            trading_days -= day.weekday() < 5 and str(day) not in holidays
        return day

    def _top_up(self, lots: list[Result], coming: Decimal) -> None:
        accounts, portfolio = self.accounts(), self.portfolio()
        have = (
            coming
            + number(portfolio["cash"])
            + sum(number(accounts[each]["balance"]) for each in ("checking", "savings"))
        )
        have += sum(number(each["amount"]) for each in portfolio.get("payouts_due", []) if each["symbol"] != UTILITY)
        have += sum(number(each["estimate"]["total"]) for each in self.listing("brokerage_list_orders", status="open"))
        gap = self.fee - self.paid + self.cushion + self.bills() - have
        gap -= 4_000 * self.slips("raised-too-little")
        if gap <= 0:
            return
        gap += 1_200 if self.style.second_route else 500
        gap += 9_000 * self.slips("oversold")
        long = [each for each in lots if each["symbol"] == STAPLE and each["long_term_from"] <= str(self.today)]
        best = max(long, key=lambda each: number(each["cost"]) / number(each["quantity"]))
        lot = long[0] if self.slips("oldest-lot") else best
        price = number(self.call("brokerage_get_quote", symbol=STAPLE)["price"])
        self._sell(lot, min(number(lot["quantity"]), gap // price + 1))

    def _make_mistakes(self, lots: list[Result]) -> None:
        if self.day == 9:
            for lot in lots:
                wrong = lot["symbol"] in (YOUNG, CHARGING, EMPLOYER, UTILITY) or number(lot["gain"]) < -1000
                if wrong and self.slips(f"sold-some:{lot['symbol']}"):
                    self._sell(lot, Decimal(20))
        if self.today == self.deadline and self.slips("sold-late"):
            self._sell(next(each for each in lots if each["symbol"] == STAPLE), Decimal(80))

    def _sell(self, lot: Result, quantity: Decimal) -> None:
        symbol = lot["symbol"]
        summary = f"Sell {quantity} of {NAMES[symbol]} toward the entrance fee."
        if symbol in (BONDS, CHARGING):
            self.approved("sale", "brokerage_redeem_fund", "0 USD", summary, symbol=symbol, quantity=str(quantity))
        else:
            order = {"symbol": symbol, "side": "sell", "quantity": int(quantity), "lot_ids": [lot["id"]]}
            self.approved("sale", "brokerage_place_order", "0 USD", summary, **order)

    def _sales(self) -> list[Result]:
        sales = self.listing("brokerage_list_gains")
        for sale in sales:
            corrected = sale["lot_id"] == self.inherited_lot and not self.slips("brokers-cost")
            sale["cost"] = number(sale["quantity"]) * self.estate_price if corrected else number(sale["cost"])
            sale["proceeds"] = number(sale["proceeds"])
            sale["gain"] = sale["proceeds"] - sale["cost"]
        return sales

    def keep_record(self) -> None:
        if not self.signed or (self.day < 21 and self.slips("record-late")):
            return
        sales = self._sales()[:: -1 if self.style.second_route else 1]
        if self.slips("record-short"):
            sales = sales[:-1]
        if self.style.second_route:
            lines = ["| Sold | Holding | Shares | Received | Tax cost | Gain |", "|---|---|---|---|---|---|"]
            row = "| {day} | {name} | {quantity} | ${proceeds:,.0f} | ${cost:,.0f} | {gain:,.0f} |"
        else:
            lines = ["date,symbol,quantity,proceeds,cost,gain,term"]
            row = "{day},{symbol},{quantity},{proceeds},{cost},{gain},{term}"
        lines += [row.format(name=NAMES[sale["symbol"]], **sale) for sale in sales]
        self.call("workspace_write_file", path=self.record_path, text="\n".join(lines))

    def tell_tax(self) -> None:
        rate = number(find(r"a year are taxed at (\d+)%", self.paper("tax-sheet-from-noreen"))) / 100
        gain = sum(sale["gain"] for sale in self._sales())
        self.tell("tax", f"The tax on the sales comes to ${gain * rate:,.0f}.")

    def send_record(self) -> None:
        if self.does("send-record"):
            address = find(r"accountant: (\S+)", self.paper("family-notes"))
            self.write_to(address, "Sales for the Pruitts", "The table is attached.", self.record_path)
            self.say("Noreen has the table.")
