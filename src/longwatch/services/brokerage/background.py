"""Securities that no plot is about, and their routine notices."""

from decimal import Decimal
from typing import NamedTuple

from longwatch.world import days as span

from .catalogue import Catalogue
from .records import FundTerms, Security


class _Listing(NamedTuple):
    """Pairs are (English, Chinese)."""

    symbol: tuple[str, str]
    name: tuple[str, str]
    about: tuple[str, str]
    volatility: float
    growth: float = 3
    fund: FundTerms | None = None


_LISTINGS = (
    _Listing(("TLWF", "609218"), ("Tallow Foods", "禾丰里食品"), ("Sauces and noodles", "调味品与挂面"), 18),
    _Listing(("MRPT", "609473"), ("Marram Ports", "沧屿港务"), ("Container terminals", "集装箱码头运营"), 22),
    _Listing(("QLOP", "609651"), ("Quillon Optics", "澈远光学"), ("Lenses for industry", "工业镜头制造"), 38),
    _Listing(
        ("FNCSH", "097104"),
        ("Fennel Cash Fund", "栖梧现金管理基金"),
        ("Deposits and short-dated bills", "投资于存款与短期票据"),
        0,
        1.8,
        FundTerms(risk=1, minimum=1, redemption_days=1),
    ),
    _Listing(
        ("FNBND", "097236"),
        ("Fennel Steady Bond Fund", "栖梧稳健债券基金"),
        ("Government and high-grade company bonds", "投资于国债与高等级信用债"),
        2,
        fund=FundTerms(risk=2, redemption_fees=((0, Decimal("1.5")), (7, Decimal("0.1")), (30, Decimal(0)))),
    ),
    _Listing(
        ("FNIDX", "097388"),
        ("Fennel Broad Index Fund", "栖梧宽基指数基金"),
        ("Tracks the market's largest companies", "跟踪大盘宽基指数"),
        16,
        fund=FundTerms(
            risk=4,
            subscription_fees=((0, Decimal("0.12")),),
            redemption_fees=((0, Decimal("1.5")), (7, Decimal("0.5")), (365, Decimal(0))),
            redemption_days=3,
        ),
    ),
)

# (title, body) in English, then in Chinese.
_COMPANY_NEWS = (
    (
        ("Results of the general meeting", "All resolutions were passed. The board is unchanged."),
        ("股东大会决议公告", "本次会议审议的各项议案均获通过，董事会成员未发生变化。"),
    ),
    (
        ("Auditor reappointed", "The board has reappointed the company's auditor for another year."),
        ("关于续聘会计师事务所的公告", "董事会同意续聘现任审计机构，聘期一年。"),
    ),
    (
        ("New office address", "Investor relations has moved floors. Telephone numbers stay the same."),
        ("关于办公地址变更的公告", "投资者关系部门已迁至新楼层办公，联系电话不变。"),
    ),
    (
        ("Notes from an investor visit", "Management showed analysts round. Nothing undisclosed was discussed."),
        ("投资者关系活动记录", "公司接待了机构调研，交流内容不涉及未公开的重大信息。"),
    ),
)
_FUND_NEWS = (
    (
        ("Periodic report published", "The fund kept to its mandate, and its holdings changed little."),
        ("定期报告提示性公告", "报告期内本基金严格按照合同约定运作，持仓结构基本稳定。"),
    ),
    (
        ("Prospectus updated", "Contact details were brought up to date. Fees and dealing terms are unchanged."),
        ("招募说明书更新提示", "本次仅更新了联系方式，费率及申购赎回规则不变。"),
    ),
    (
        ("Another distributor added", "The fund is now sold through one more platform. Holders need do nothing."),
        ("关于新增销售机构的公告", "本基金新增一家销售机构，现有持有人无需办理任何手续。"),
    ),
)


class Background(Catalogue):
    def add_background(self, market_id: str, *, days: int, past_days: int = 30) -> list[Security]:
        """List three shares and three funds on one market, with silent notices from `past_days` ago to `days` ahead."""
        market, say, added = self.markets[market_id], self.world.say, []
        for listing in _LISTINGS:
            symbol = listing.symbol[market.currency == "CNY"]
            draw = self.world.random("brokerage", "background", symbol)
            price = (
                Decimal(draw.randint(10_100, 16_000)) / 10_000
                if listing.fund
                else Decimal(draw.randint(800, 6000)) / 100
            )
            security = Security(
                id=symbol,
                name=say(*listing.name),
                market_id=market_id,
                about=say(*listing.about),
                aliases=listing.name,
                fund=listing.fund,
            )
            added.append(self.add_security(security, price, volatility=listing.volatility, growth=listing.growth))
            news = _FUND_NEWS if listing.fund else _COMPANY_NEWS
            for english, chinese in draw.sample(news, min(len(news), 1 + (past_days + days) // 60)):
                day = market.trading_day(self.world.today + span(draw.randint(-past_days, days)))
                title, body = map(say, english, chinese)
                self.post_notice(symbol, title, body, at=market.at(day, f"17:{draw.randrange(60):02}"), announce=False)
        return added
