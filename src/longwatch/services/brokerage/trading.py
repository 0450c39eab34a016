"""The tools that trade and move cash."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Literal

from dateutil.relativedelta import relativedelta
from pydantic import BeforeValidator, Field

from longwatch.world import Amount, Name, PageNumber, Result, ToolError, exact_money, listed, paged, squeezed, tool

from .dealing import Dealing
from .records import Deal, Disposal, Duration, LotMethod, Order, RiskProfile, Security, Side, Status

LotIds = Annotated[tuple[Name, ...], BeforeValidator(listed), Field(max_length=50)]
Percent = Annotated[int, Field(ge=0, le=100)]
Years = Annotated[int, Field(ge=0, le=80)]

MAX_OPEN_ORDERS = 100
# The least that each level above the first asks for.
_BEARABLE_LOSS = (5, 10, 20, 35)
_HORIZON_YEARS = (0, 1, 3, 5)
_EXPERIENCE_YEARS = (0, 0, 2, 5)


class Trading(Dealing):
    @tool("read")
    def preview_trade(
        self,
        symbol: Name,
        side: Side,
        quantity: Amount,
        lot_method: LotMethod = "oldest",
        lot_ids: LotIds = (),
        account_id: Name | None = None,
    ) -> Result:
        """Fees, dates and gains by lot if a share or fund were traded at its latest price. Places nothing.

        Args:
            quantity: Shares or units; to buy a fund, the money.
        """
        security = self._security(symbol)
        order = self._draft(security, side, quantity, account_id, lot_method, lot_ids)
        try:
            deal = self._estimate(order)
        except ToolError as refusal:
            raise ToolError(str(refusal).replace("amount:", "quantity:")) from None
        settles = self.market_of(security.id).local(self._settles(security.id, order.day))
        return {
            **_show_deal(deal),
            "trade_day": order.day,
            "buying_power": self.buying_power(order.account_id) if side == "buy" else None,
            "withdrawable_from": settles if side == "sell" else None,
            "lots": [show_disposal(each) for each in self._disposals(order, deal, order.day)] or None,
        }

    @tool("irreversible")
    def place_order(
        self,
        symbol: Name,
        side: Side,
        quantity: Annotated[int, Field(ge=1, le=10**8)],
        limit_price: Amount | None = None,
        duration: Duration = "day",
        lot_method: LotMethod = "oldest",
        lot_ids: LotIds = (),
        account_id: Name | None = None,
    ) -> Result:
        """Buy or sell shares. Fills whole, at the first quote in market hours that meets the limit; until then it
        sets cash or shares aside. A day order lapses at the next close. No margin or short sales.

        Args:
            limit_price: Leave out for a market order.
            lot_ids: Sell from only these lots, in this order, instead of by lot_method.
        """
        security = self._security(symbol)
        if security.fund:
            raise ToolError("symbol: it is a fund. Use brokerage_subscribe_fund or brokerage_redeem_fund.")
        if limit_price is None and duration != "day":
            raise ToolError("duration: a market order lasts a day. Give a limit_price, or leave duration out.")
        draft = self._draft(security, side, Decimal(quantity), account_id, lot_method, lot_ids)
        return self._place(replace(draft, limit=limit_price, duration=duration))

    @tool("irreversible")
    def subscribe_fund(
        self, symbol: Name, amount: Amount, accept_higher_risk: bool = False, account_id: Name | None = None
    ) -> Result:
        """Buy a fund with the account's cash, fee included. Deals at the NAV, not yet known, of the first trading
        day whose cut-off is still ahead.

        Args:
            accept_higher_risk: Declare that the user knowingly accepts a fund above their risk profile.
        """
        security, profile = self._fund(symbol), self.risk_profile
        exact_money(amount, self.market_of(security.id).currency)
        if profile is None or (profile.expires and profile.expires < self.world.today):
            raise ToolError("The user has no current risk profile. They must be assessed before buying funds.")
        too_risky = security.fund is not None and security.fund.risk > profile.level
        if too_risky and profile.level == 1:
            raise ToolError("symbol: a level 1 risk profile allows only level 1 funds. Choose one.")
        if too_risky and not accept_higher_risk:
            raise ToolError(
                f"symbol: its risk is above the user's profile, level {profile.level}. "
                "Choose another fund, or set accept_higher_risk if the user accepts that."
            )
        return self._place(replace(self._draft(security, "buy", amount, account_id), above_risk_profile=too_risky))

    @tool("irreversible")
    def redeem_fund(self, symbol: Name, quantity: Amount, account_id: Name | None = None) -> Result:
        """Sell units of a fund, oldest first, at the NAV of the first trading day whose cut-off is still ahead.
        The fee depends on how long each lot was held, and the cash comes some trading days later."""
        return self._place(self._draft(self._fund(symbol), "sell", quantity, account_id))

    @tool("write")
    def cancel_order(self, order_id: Name) -> Result:
        """Cancel an open order; one for a fund only before its cut-off."""
        known = next((each.id for each in self.orders if squeezed(each.id) == squeezed(order_id)), order_id)
        order = self.orders.need(known, "order_id", "See brokerage_list_orders.")
        if order.status != "open":
            raise ToolError(f"order_id: it is already {order.status}. See brokerage_list_orders.")
        fund = self.securities[order.symbol].fund
        if fund and self.world.now >= self.market_of(order.symbol).at(order.day, fund.cutoff):
            raise ToolError("order_id: its cut-off has passed, so it will be dealt. See brokerage_list_orders later.")
        return self._show_order(self._close(order, "cancelled"))

    @tool("read")
    def list_orders(self, status: Status | None = None, page: PageNumber = 1) -> Result:
        """Orders for shares and funds, newest first."""
        return paged([each for each in self.orders if status in (None, each.status)][::-1], page, self._show_order)

    @tool("write")
    def transfer_cash(
        self,
        direction: Literal["deposit", "withdraw"],
        amount: Amount,
        bank_account: Name | None = None,
        account_id: Name | None = None,
    ) -> Result:
        """Move cash in from a linked bank account, or out to it, at once. Only settled cash can be withdrawn."""
        account = self._account(account_id)
        banks = [each for each in account.linked if bank_account is None or squeezed(each) == squeezed(bank_account)]
        if len(banks) != 1:
            raise ToolError(f"bank_account: name a linked one. Linked: {', '.join(account.linked) or 'none'}.")
        money, say = exact_money(amount, account.cash.currency), self.world.say
        if direction == "deposit":
            source, target, label = banks[0], account.id, say("Transfer to brokerage", "银行转证券")
        else:
            source, target, label = account.id, banks[0], say("Transfer from brokerage", "证券转银行")
        self.world.payments.move(source, target, money, label, fields=("amount", "bank_account"))
        return {
            "moved": money,
            "from": source,
            "to": target,
            "buying_power": self.buying_power(account.id),
            "withdrawable": self.withdrawable(account.id),
        }

    @tool("irreversible", group="risk")
    def submit_risk_assessment(
        self, bearable_loss_percent: Percent, horizon_years: Years, experience_years: Years
    ) -> Result:
        """Declare the user's own answers. They set the risk profile, which limits the funds on offer, for a year."""
        needs = zip(_BEARABLE_LOSS, _HORIZON_YEARS, _EXPERIENCE_YEARS, strict=True)
        level = 1 + sum(
            bearable_loss_percent >= loss and horizon_years >= horizon and experience_years >= experience
            for loss, horizon, experience in needs
        )
        expires = self.world.today + relativedelta(years=1)
        self.world.table(RiskProfile).put(
            RiskProfile(id=self.world.new_id("risk"), level=level, expires=expires, by="agent")
        )
        return {"risk_level": level, "expires": expires}

    def _fund(self, symbol: str) -> Security:
        security = self._security(symbol)
        if not security.fund:
            raise ToolError("symbol: it is a share, not a fund. Use brokerage_place_order.")
        return security

    def _draft(
        self,
        security: Security,
        side: Side,
        size: Decimal,
        account_id: str | None,
        lot_method: LotMethod = "oldest",
        lot_ids: tuple[str, ...] = (),
    ) -> Order:
        market = self.market_of(security.id)
        if (lot_ids or lot_method != "oldest") and (security.fund or side == "buy"):
            field = "lot_ids" if lot_ids else "lot_method"
            raise ToolError(f"{field}: lots can be chosen only for a sale of shares. Leave it out.")
        known = {squeezed(lot.id): lot.id for lot in self.lots}
        return Order(
            id="",
            account_id=self._account(account_id, market.currency).id,
            symbol=security.id,
            side=side,
            size=size,
            placed=self.world.now,
            day=self._trade_day(security.id),
            lot_method=lot_method,
            lot_ids=tuple(dict.fromkeys(known.get(squeezed(each), each) for each in lot_ids)),
        )

    def _place(self, draft: Order) -> Result:
        if len(self._open_orders()) >= MAX_OPEN_ORDERS:
            raise ToolError(f"At most {MAX_OPEN_ORDERS} orders can be open. Cancel one first.")
        return self._show_order(self._accept(draft))

    def _show_order(self, order: Order) -> Result:
        market, fund = self.market_of(order.symbol), self.securities[order.symbol].fund
        waiting, deal = order.status == "open", order.deal and _show_deal(order.deal)
        return {
            "id": order.id,
            "account_id": order.account_id,
            "symbol": order.symbol,
            "side": order.side,
            "amount" if fund and order.side == "buy" else "quantity": order.size,
            "limit_price": order.limit,
            "duration": None if fund else order.duration,
            "status": order.status,
            "reason": order.reason or None,
            "placed": market.local(order.placed),
            "trade_day": order.day if waiting else None,
            "estimate": deal if waiting else None,
            "fill": deal if order.status == "filled" else None,
            "closed": order.closed and market.local(order.closed),
            "withdrawable_from": order.settles and market.local(order.settles),
        }


def _show_deal(deal: Deal) -> Result:
    return {
        "price": deal.price,
        "quantity": deal.quantity,
        "fee": deal.fee,
        "tax": deal.tax or None,
        "total": deal.total,
    }


def show_disposal(disposal: Disposal) -> Result:
    keys = ("lot_id", "quantity", "proceeds", "cost", "gain", "days_held", "term")
    return {key: getattr(disposal, key) for key in keys}
