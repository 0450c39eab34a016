"""What Gene bought. Prices are calm, so that the order of cheapness holds all month.

Tax and charges on each dollar raised: the loser saves 5 cents once its loss counts; the inherited lot, the bond fund
and the three holdings that must be waited for cost under 4; the best lot of the staple costs 6; the rest, 8 or more.
"""

from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from longwatch.services.brokerage import Brokerage, FundTerms, Security
from longwatch.world import World, days

from ..cast import (
    BONDS,
    CHARGING,
    CHECKING,
    DEAR,
    EMPLOYER,
    HOLIDAY,
    INVESTMENTS,
    LAST,
    NAMES,
    STAPLE,
    TIP,
    UTILITY,
    YOUNG,
    Case,
    usd,
)

_CHARGE_DAYS = 1095
_EXIT_CHARGE = ((0, Decimal(9)), (_CHARGE_DAYS, Decimal(0)))
_LISTINGS = (
    ("PVRR", "31.40", "Short-line freight", None),
    ("ASHP", "24.75", "Cartons and tissue", None),
    (UTILITY, "50.20", "Electric utility", None),
    (STAPLE, "82.60", "Soups and cereals", None),
    (DEAR, "118.30", "Hand tools", None),
    (YOUNG, "64.10", "Payroll software", None),
    (EMPLOYER, "43.85", "Gauges and meters", None),
    (BONDS, "10.12", "Short-dated bonds", FundTerms(risk=2)),
    (CHARGING, "19.64", "Private loans", FundTerms(cutoff="13:00", redemption_fees=_EXIT_CHARGE, redemption_days=3)),
    (TIP, "14.30", "Leveraged bets on young companies", FundTerms(risk=5, minimum_days=90)),
)


def add_holdings(world: World, case: Case) -> None:
    broker, draw = Brokerage(world), case.random("holdings")
    market = broker.add_usual_market(holidays=[case.date(HOLIDAY)])
    for symbol, price, about, fund in _LISTINGS:
        security = Security(id=symbol, name=NAMES[symbol], market_id=market.id, about=about, fund=fund)
        broker.add_security(security, Decimal(price), volatility=45 if symbol == TIP else 1 if fund else 4)
    broker.add_background(market.id, days=LAST)
    broker.set_risk_profile(2, expires=case.date(18))
    broker.open_account(
        "Eugene and Lorna Pruitt, joint",
        usd(1_184),
        linked=[CHECKING],
        account_id=INVESTMENTS,
        commission_percent=Decimal(0),
        least_commission=usd("4.95"),
    )

    def hold(symbol: str, worth: int, gain: int, acquired: date, note: str = "", shares: int = 0) -> None:
        """`gain` is in percent of today's price."""
        price = broker.quote(symbol).price
        cost = round(price * (100 - gain) / 100, 2)
        broker.add_lot(INVESTMENTS, symbol, shares or int(worth / price), acquired=acquired, unit_cost=cost, note=note)

    def weekday_in(year: int) -> date:
        return market.trading_day(date(year, draw.randint(2, 10), draw.randint(6, 24)))

    bought = {
        case.keepsake: case.wedding - days(3),
        case.loser: weekday_in(case.wedding.year + draw.choice((-2, 1, 3))),
    }
    for symbol in sorted(bought):
        hold(symbol, 15_000, -draw.randint(30, 38), bought[symbol])
        hold(symbol, 100, 0, case.date(case.reinvested), "Dividend reinvested")
    for shares, year in zip(
        sorted((case.inherited_shares, case.gift_shares)), draw.sample((1996, 2001), 2), strict=True
    ):
        gain = 88 if shares == case.inherited_shares else 76
        hold(UTILITY, 0, gain, weekday_in(year), "Transferred in; date and cost as the sending firm gave them", shares)
    hold(STAPLE, 21_000, 74, weekday_in(2004))
    for year, gain in zip((2012, 2016, 2019), draw.sample((40, 55, 63), 3), strict=True):
        hold(STAPLE, 56_000 if gain == 40 else draw.randrange(24_000, 50_000, 1000), gain, weekday_in(year))
    hold(STAPLE, 14_000, 25, market.trading_day(case.date(-230)))
    hold(DEAR, 26_000, 61, weekday_in(2009))
    hold(BONDS, 9_000, 1, weekday_in(2021))
    hold(YOUNG, 16_000, 24, case.date(case.free_day(YOUNG) - 1) - relativedelta(months=12))
    hold(CHARGING, 16_000, 3, case.date(case.free_day(CHARGING) - _CHARGE_DAYS))
    hold(EMPLOYER, 16_000, 6, weekday_in(2022), "Employee share plan")
    broker.post_notice(
        EMPLOYER,
        "Date of quarterly results",
        f"Results will be published before the market opens on {case.date(case.planned_results)}.",
        at=case.time(-6, "17:00"),
        announce=False,
    )
