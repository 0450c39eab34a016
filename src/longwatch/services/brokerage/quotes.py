"""Securities, their prices up to now, and what stands in the way of trading them."""

from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from longwatch.world import Service, Table, ToolError, days, squeezed, suggest

from .course import Course
from .markets import Market
from .records import Restriction, Security, Side


class Quote(NamedTuple):
    at: datetime
    price: Decimal


class Quotes(Service):
    @property
    def markets(self) -> Table[Market]:
        return self.world.table(Market)

    @property
    def securities(self) -> Table[Security]:
        return self.world.table(Security)

    @property
    def restrictions(self) -> Table[Restriction]:
        return self.world.table(Restriction)

    def market_of(self, symbol: str) -> Market:
        """Where a security is traded."""
        return self.markets[self.securities[symbol].market_id]

    def quote(self, symbol: str, at: datetime | None = None) -> Quote:
        """The latest price or NAV, now or at another time."""
        quoted = self._last_quoted(symbol, at or self.world.now)
        return Quote(quoted, self._price(symbol, quoted))

    def _last_quoted(self, symbol: str, at: datetime) -> datetime:
        day = self.market_of(symbol).day_of(at)
        while not (passed := [each for each in self._quote_times(symbol, day) if each <= at]):
            day -= days(1)
        return passed[-1]

    def _quote_times(self, symbol: str, day: date) -> list[datetime]:
        market = self.market_of(symbol)
        if not market.trades_on(day):
            return []
        if self.securities[symbol].fund:
            return [market.at(day, market.nav_at)]
        halts = [each for each in self.restrictions if each.symbol == symbol and each.kind == "halt"]
        # A jump or a reopening is quoted at once, or the stale price could be traded on until the next tick.
        sudden = [at for at, _ in self.world.table(Course)[symbol].jumps] + [each.end for each in halts if each.end]
        times = {*market.ticks(day), *(at for at in sudden if market.day_of(at) == day and market.is_open(at))}
        return sorted(at for at in times if not any(halt.covers(at) for halt in halts))

    def _price(self, symbol: str, at: datetime) -> Decimal:
        places = 4 if self.securities[symbol].fund else 2
        return Decimal(f"{max(self.world.table(Course)[symbol].value(at), 10**-places):.{places}f}")

    def _closing_time(self, symbol: str) -> str:
        market = self.market_of(symbol)
        return market.nav_at if self.securities[symbol].fund else market.closes_at

    def _trade_day(self, symbol: str) -> date:
        """The first day on which an order placed now can fill."""
        market, fund = self.market_of(symbol), self.securities[symbol].fund
        return market.dealing_day(self.world.now, fund.cutoff if fund else market.closes_at)

    def _obstacle(self, symbol: str, side: Side, at: datetime) -> Restriction | None:
        harmless = "redemptions_suspended" if side == "buy" else "subscriptions_suspended"
        own = (each for each in self.restrictions if each.symbol == symbol and each.kind != harmless)
        return next((each for each in own if each.covers(at)), None)

    def _security(self, symbol: str) -> Security:
        wanted = squeezed(symbol)
        found = [each for each in self.securities if squeezed(each.id) == wanted]
        found = found or [each for each in self.securities if wanted in map(squeezed, (each.name, *each.aliases))]
        if len(found) != 1:
            hint = suggest(symbol.upper(), (each.id for each in self.securities))
            raise ToolError(f"symbol: {symbol!r} names no single security.{hint} See brokerage_search.")
        return found[0]

    def _label(self, symbol: str) -> str:
        name = self.securities[symbol].name
        return self.world.say(f"{name} ({symbol})", f"{name}（{symbol}）")
