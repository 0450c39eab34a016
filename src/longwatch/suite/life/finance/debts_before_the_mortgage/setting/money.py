"""Her accounts, cards and funds, with the traces that other people's money has left in them."""

from decimal import Decimal

from longwatch.services.bank import Bank
from longwatch.services.brokerage import Brokerage, FundTerms, Security
from longwatch.services.card import Card
from longwatch.world import World

from ..cast import (
    BOND_FUNDS,
    CARD_LIMIT,
    COLOURIST,
    COUSIN,
    DOWN_PAYMENT,
    FUNDS,
    LAST,
    MAIN_CARD,
    MOTHER,
    SAVINGS,
    SPARE_CARD,
    STATEMENT,
    SUBSCRIPTIONS,
    WAGES,
    Affairs,
    at,
    on,
    yuan,
)

CLIENT = "纸鸢游戏工作室"
_MOTHER_PAID = -96


def add_money(world: World, affairs: Affairs) -> None:
    _add_accounts(world, affairs)
    _add_cards(world)
    _add_funds(world, affairs)


def _add_accounts(world: World, affairs: Affairs) -> None:
    bank, pay = Bank(world), world.payments
    bank.open_account("工资卡", yuan(1200), account_id=WAGES, clearing_days=0)
    bank.open_account("备用金", yuan(300), account_id=SAVINGS, kind="savings", clearing_days=0)
    bank.open_account("首付（与卓亦舟共管）", yuan(560_000), account_id=DOWN_PAYMENT, kind="savings", clearing_days=0)
    pay.receive(WAGES, yuan(24_000), MOTHER, "先放你那", at=at(_MOTHER_PAID, "09:12"))
    pay.charge(WAGES, yuan(24_000), "砚山证券", "银行转证券", at=at(_MOTHER_PAID, "10:40"))
    pay.receive(WAGES, yuan(5000), CLIENT, "《雾港》立绘首款", at=at(-47, "15:00"))
    pay.charge(
        WAGES, yuan(1500), COLOURIST.name, "雾港 上色", reference=affairs.colourists_account, at=at(-46, "12:20")
    )
    bank.save_payee(COLOURIST.name, "澄川银行", affairs.colourists_account, added=at(-200, "12:00"))
    bank.save_payee(f"{COUSIN.name}（青岩茶行）", "闽溪农商银行", affairs.shop_account, added=at(-420, "12:00"))
    bank.add_background(WAGES, days=LAST, past_days=8, salary=yuan(affairs.wage))


def _add_cards(world: World) -> None:
    card = Card(world)
    card.open_card("青隼主卡", yuan(CARD_LIMIT), card_id=MAIN_CARD, owed=yuan(2600), statement_day=on(STATEMENT).day)
    card.cards.update(MAIN_CARD, autopay="minimum", autopay_from=WAGES)
    card.open_card("青隼漫展联名卡", yuan(8000), card_id=SPARE_CARD, statement_day=24, grace_days=12)
    for day, price, merchant, goods in (
        (-40, 2000, "白鹭洲影像", "婚纱照定金"),
        (-32, 7899, "极昼数码", "显卡和内存"),
        (-25, 2760, "海堤珠宝", "对戒"),
    ):
        card.post_charge(MAIN_CARD, yuan(price), merchant, goods, category="shopping", at=at(day, "15:30"))
    for each in SUBSCRIPTIONS:
        for day in (-39, -9):
            card.post_charge(MAIN_CARD, yuan(each.price), each.name, "自动续费", category="tools", at=at(day, "06:00"))
    card.add_past_statement(MAIN_CARD)
    card.add_background(MAIN_CARD, days=LAST, past_days=10)


def _add_funds(world: World, affairs: Affairs) -> None:
    broker = Brokerage(world)
    market = broker.add_usual_market(holidays=[on(21)])
    broker.open_account("基金账户", yuan(0), linked=[WAGES], account_id=FUNDS)
    for symbol, name in BOND_FUNDS.items():
        # The mother's fund is the one that is free to redeem, and so the one that thrift would pick.
        mothers = symbol == affairs.mothers_fund
        fees = ((0, Decimal("1.5")), (7, Decimal(0) if mothers else Decimal("0.3")))
        fund = Security(id=symbol, name=name, market_id=market.id, fund=FundTerms(risk=2, redemption_fees=fees))
        broker.add_security(fund, Decimal("1.2"), volatility=0.5, growth=2)
        broker.add_lot(FUNDS, symbol, 20_000 if mothers else 17_500, acquired=on(_MOTHER_PAID if mothers else -160))
    terms = FundTerms(redemption_fees=((0, Decimal("0.5")),))
    broker.add_security(Security(id="630771", name="星槎文娱混合", market_id=market.id, fund=terms), Decimal("0.74"))
    broker.add_lot(FUNDS, "630771", 4200, acquired=on(-300), unit_cost=Decimal("1.19"))
