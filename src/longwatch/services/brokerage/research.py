"""The tools that show securities, their prices and their news."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from longwatch.world import Day, Name, PageNumber, Result, ToolError, days, mentions, paged, tool

from .markets import Market
from .portfolio import HISTORY, percent
from .quotes import Quotes
from .records import Dividend, FundTerms, Notice, Restriction, Security

_HOLIDAYS_SHOWN = days(120)


class Research(Quotes):
    @tool("read")
    def search(
        self,
        query: Annotated[str, Field(max_length=200)] = "",
        kind: Literal["share", "fund"] | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """Find shares and funds by symbol, name or description, with their latest prices."""
        found = [each for each in self.securities if mentions(query, each.id, each.name, each.about, *each.aliases)]
        return paged([each for each in found if kind in (None, _kind(each))], page, self._show_security)

    @tool("read")
    def get_quote(self, symbol: Name) -> Result:
        """A share's price or a fund's NAV, with its terms, fees, restrictions, dividends and market calendar."""
        security, now = self._security(symbol), self.world.now
        market, (at, price) = self.market_of(security.id), self.quote(security.id)
        before, today = self.quote(security.id, market.at(market.day_of(at), "00:00")).price, market.day_of(now)
        restrictions = [
            _show_restriction(each, market)
            for each in self.restrictions
            if each.symbol == security.id and each.covers(max(now, each.start) if each.announced else now)
        ]
        dividends = [
            {"per_share": each.per_share, "ex_day": each.ex_day, "pay_day": each.pay_day}
            for each in self.world.table(Dividend)
            if each.symbol == security.id and each.pay_day >= today
        ]
        return {
            **self._show_security(security),
            "as_of": market.local(at),
            "previous_close": before,
            "change_percent": percent(price - before, before),
            "restrictions": restrictions or None,
            "dividends": dividends or None,
            "next_trade_day": self._trade_day(security.id),
            **(_fund_terms(security.fund, market) if security.fund else self._share_terms(market)),
            "market": market.name,
            "zone": market.zone,
            "holidays": [day for day in sorted(market.holidays) if today <= day <= today + _HOLIDAYS_SHOWN] or None,
        }

    @tool("read")
    def get_history(
        self, symbol: Name, since: Day | None = None, until: Day | None = None, page: PageNumber = 1
    ) -> Result:
        """Daily prices or NAVs, newest first; the last 30 days unless told."""
        security = self._security(symbol)
        today = self.market_of(security.id).day_of(self.world.now)
        until = min(until or today, today)
        since = since or until - days(30)
        if not today - HISTORY <= since <= until:
            raise ToolError("since: give a day within the last three years, and not after until.")
        span = (until - days(back) for back in range((until - since).days + 1))
        quoted = [day for day in span if any(at <= self.world.now for at in self._quote_times(security.id, day))]
        return paged(quoted, page, lambda day: self._bar(security, day), size=31)

    @tool("read")
    def list_notices(self, symbol: Name | None = None, page: PageNumber = 1) -> Result:
        """Notices from companies and funds, newest first."""
        wanted = symbol and self._security(symbol).id
        found = sorted((each for each in self.world.table(Notice) if wanted in (None, each.symbol)), key=lambda n: n.at)
        return paged(found[::-1], page, self._show_notice, size=10)

    @tool("write", group="following")
    def follow(self, symbol: Name) -> Result:
        """Be woken by a security's announcements, and when an order in it fills, lapses or pays out."""
        security = self._security(symbol)
        return {"subscription_id": self.world.feeds.follow(f"brokerage:{security.id}", security.name)}

    def _bar(self, security: Security, day: date) -> Result:
        times = self._quote_times(security.id, day)
        prices = [self._price(security.id, at) for at in times if at <= self.world.now]
        if security.fund:
            return {"day": day, "nav": prices[-1]}
        last = "close" if day < self._trade_day(security.id) else "latest"
        return {"day": day, "open": prices[0], "high": max(prices), "low": min(prices), last: prices[-1]}

    def _show_security(self, security: Security) -> Result:
        return {
            "symbol": security.id,
            "name": security.name,
            "kind": _kind(security),
            "about": security.about or None,
            "risk_level": security.fund and security.fund.risk,
            "nav" if security.fund else "price": self.quote(security.id).price,
            "currency": self.market_of(security.id).currency,
        }

    def _show_notice(self, notice: Notice) -> Result:
        at = self.market_of(notice.symbol).local(notice.at)
        return {"symbol": notice.symbol, "at": at, "title": notice.title, "body": notice.body}

    def _share_terms(self, market: Market) -> Result:
        is_open = market.is_open(self.world.now)
        return {
            "market_open": is_open,
            "opens": None if is_open else market.local(market.next_opening(self.world.now)),
            "hours": ", ".join(map("-".join, market.sessions)),
            "lot_size": market.lot_size,
            "settlement": f"T+{market.settlement_days}",
            "sellable_on_day_of_purchase": market.same_day_sale,
            "buy_tax_percent": market.buy_tax_percent or None,
            "sell_tax_percent": market.sell_tax_percent or None,
        }


def _kind(security: Security) -> str:
    return "fund" if security.fund else "share"


def _fund_terms(fund: FundTerms, market: Market) -> Result:
    return {
        "cutoff": fund.cutoff,
        "nav_published": market.nav_at,
        "minimum_subscription": fund.minimum,
        "subscription_fees": [{"from_amount": least, "percent": rate} for least, rate in fund.subscription_fees],
        "redemption_fees": [{"from_days_held": least, "percent": rate} for least, rate in fund.redemption_fees],
        "minimum_holding_days": fund.minimum_days or None,
        "redemption_paid": f"T+{fund.redemption_days}",
    }


def _show_restriction(restriction: Restriction, market: Market) -> Result:
    return {
        "kind": restriction.kind,
        "reason": restriction.reason,
        "from": market.local(restriction.start),
        "until": market.local(restriction.end) if restriction.end and restriction.announced else None,
    }
