"""How a storyline sets up markets, securities, accounts and holdings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal

from longwatch.world import Money, TaskError, local_price

from .course import Course
from .dealing import Dealing
from .markets import Market
from .records import Account, FundTerms, Lot, Notice, RiskProfile, Security

_HOME_MARKETS = {
    market.currency: market
    for market in (
        Market(
            id="HJX",
            name="Huajiang Stock Exchange",
            zone="Asia/Shanghai",
            currency="CNY",
            sessions=(("09:30", "11:30"), ("13:00", "15:00")),
            lot_size=100,
            same_day_sale=False,
            sell_tax_percent=Decimal("0.05"),
        ),
        Market(id="BSX", name="Battery Street Exchange", zone="America/New_York", currency="USD", long_term_months=12),
        Market(id="LKX", name="Lakeshore Exchange", zone="America/Toronto", currency="CAD"),
        Market(
            id="WBX",
            name="Walbrook Exchange",
            zone="Europe/London",
            currency="GBP",
            sessions=(("08:00", "16:30"),),
            settlement_days=2,
            buy_tax_percent=Decimal("0.5"),
        ),
        Market(
            id="SCX",
            name="Southern Cross Exchange",
            zone="Australia/Sydney",
            currency="AUD",
            sessions=(("10:00", "16:00"),),
            settlement_days=2,
            long_term_months=12,
        ),
    )
}


class Catalogue(Dealing):
    def add_market(self, market: Market) -> Market:
        """Add a market, whose prices move from now on."""
        if market.id in self.markets or market.nav_at <= market.closes_at:
            raise TaskError(f"the market {market.id} needs an id of its own, and a nav_at after its close")
        self.later(market.next_tick(self.world.now), self._tick, market.id)
        return self.markets.put(market)

    def add_usual_market(self, currency: str = "", *, holidays: Sequence[date] = ()) -> Market:
        """Add a market with the hours and rules usual where CNY, USD, CAD, GBP or AUD is spent; by default at home."""
        market = _HOME_MARKETS.get(currency or self.world.owner.currency)
        if market is None:
            raise TaskError(f"there are usual markets for {', '.join(_HOME_MARKETS)}; use add_market")
        name = self.world.say(market.name, "华江证券交易所") if market.currency == "CNY" else market.name
        return self.add_market(replace(market, name=name, holidays=tuple(holidays)))

    def add_security(
        self,
        security: Security,
        price: Decimal,
        *,
        volatility: float = 20,
        growth: float = 0,
        history: Sequence[tuple[date, Decimal]] = (),
    ) -> Security:
        """List a share or fund at its latest price. Volatility and growth are percent a year; `history` is closes."""
        if security.id in self.securities or security.market_id not in self.markets:
            raise TaskError(f"{security.id} needs a symbol of its own, and its market added first")
        symbol, courses = self.securities.put(security).id, self.world.table(Course)
        self._require_workable(symbol, security.fund)
        key = self.world.random("brokerage", "course", symbol).getrandbits(48)
        course = courses.put(Course(id=symbol, key=key, volatility=volatility / 100, growth=growth / 100))
        market, latest = self.market_of(symbol), self._last_quoted(symbol, self.world.now)
        closes = {market.at(market.trading_day(day, -1), self._closing_time(symbol)): each for day, each in history}
        courses.put(course.through({**{at: each for at, each in closes.items() if at < latest}, latest: price}))
        self._publish_price(symbol, self._price(symbol, latest))
        return security

    def open_account(
        self,
        name: str,
        cash: Money,
        *,
        linked: Sequence[str],
        account_id: str = "",
        commission_percent: Decimal = Decimal("0.025"),
        least_commission: Money | None = None,
    ) -> Account:
        """Open an account, linked to bank accounts. The first gives the owner risk level 3, unless one is set."""
        if account_id in self.accounts:
            raise TaskError(f"the account {account_id} is already open")
        if self.risk_profile is None:
            self.set_risk_profile(3)
        account = Account(
            id=account_id or self.world.new_id("invest"),
            name=name,
            opening=cash,
            cash=cash,
            linked=tuple(linked),
            commission_percent=commission_percent,
            least_commission=local_price(cash.currency, 5, 1) if least_commission is None else least_commission,
        )
        return self.accounts.put(account)

    def set_risk_profile(self, level: int, *, expires: date | None = None) -> RiskProfile:
        """Record the owner's own assessment, from 1 to 5, valid up to and including `expires`."""
        profile = RiskProfile(id=self.world.new_id("risk"), level=level, expires=expires, by="owner")
        return self.world.table(RiskProfile).put(profile)

    def add_lot(
        self,
        account_id: str,
        symbol: str,
        quantity: int | Decimal,
        *,
        acquired: date | None = None,
        unit_cost: Decimal | None = None,
        unlocks: date | None = None,
        note: str = "",
    ) -> Lot:
        """Put in securities bought earlier or granted now; no cash moves. The cost defaults to that day's price."""
        market, now = self.market_of(symbol), self.world.now
        acquired = acquired or market.day_of(now)
        if acquired > market.day_of(now) or quantity <= 0 or self.currency_of(account_id) != market.currency:
            raise TaskError(f"a lot of {symbol} needs a quantity, a day that has come and a {market.currency} account")
        at = now if acquired == market.day_of(now) else market.at(acquired, self._closing_time(symbol))
        lot = Lot(
            id=self.world.new_id("lot"),
            account_id=account_id,
            symbol=symbol,
            at=at,
            acquired=acquired,
            quantity=Decimal(quantity),
            cost=Money.of(
                quantity * (self.quote(symbol, at).price if unit_cost is None else unit_cost), market.currency
            ),
            left=Decimal(quantity),
            unlocks=unlocks,
            note=note,
        )
        return self.lots.put(lot)

    def post_notice(self, symbol: str, title: str, body: str, *, at: datetime | None = None, announce: bool) -> None:
        """List a notice now or at any time. If announced, followers are woken and a holder is mailed."""
        at = (at or self.world.now).astimezone(UTC)
        if at > self.world.now:
            self.later(at, self._file_notice, symbol, title, body, at, announce)
        else:
            self._file_notice(symbol, title, body, at, announce)

    def _file_notice(self, symbol: str, title: str, body: str, at: datetime, announce: bool) -> None:
        self.world.table(Notice).put(
            Notice(id=self.world.new_id("notice"), symbol=symbol, at=at, title=title, body=body)
        )
        if announce:
            concerned = any(lot.left for lot in self.lots if lot.symbol == symbol)
            self._tell(
                symbol, title, body, mail=concerned or any(each.symbol == symbol for each in self._open_orders())
            )

    def _require_workable(self, symbol: str, fund: FundTerms | None) -> None:
        if fund and fund.cutoff > self.market_of(symbol).nav_at:
            raise TaskError(f"the cut-off of {symbol} is after its NAV is published")
