"""A market's rules and its calendar."""

from datetime import UTC, date, datetime
from decimal import Decimal
from functools import lru_cache

from longwatch.world import Record, days, hours, in_zone, moment, record

_CASH_ARRIVES_AT = "09:00"


@record
class Market(Record):
    name: str
    zone: str
    currency: str
    sessions: tuple[tuple[str, str], ...] = (("09:30", "16:00"),)
    holidays: tuple[date, ...] = ()
    settlement_days: int = 1
    lot_size: int = 1
    same_day_sale: bool = True
    buy_tax_percent: Decimal = Decimal(0)
    sell_tax_percent: Decimal = Decimal(0)
    long_term_months: int | None = None
    """A gain is long-term if the lot was held for longer than this. None where tax makes no such difference."""
    nav_at: str = "20:00"
    """When funds publish the day's NAV, and deal at it. Later than the close and than every cut-off."""

    def at(self, day: date, clock: str) -> datetime:
        return moment(day, clock, self.zone).astimezone(UTC)

    def local(self, instant: datetime) -> datetime:
        return in_zone(instant, self.zone)

    def day_of(self, instant: datetime) -> date:
        return self.local(instant).date()

    @property
    def closes_at(self) -> str:
        return self.sessions[-1][1]

    def trades_on(self, day: date) -> bool:
        return day.weekday() < 5 and day not in self.holidays

    def trading_day(self, day: date, step: int = 1) -> date:
        """The day itself if the market opens on it, or else the next that it does; the last, if `step` is -1."""
        while not self.trades_on(day):
            day += days(step)
        return day

    def dealing_day(self, instant: datetime, cutoff: str) -> date:
        """The first trading day whose `cutoff` is still ahead."""
        today = self.day_of(instant)
        return self.trading_day(today if instant < self.at(today, cutoff) else today + days(1))

    def cash_arrives(self, day: date, trading_days: int) -> datetime:
        for _ in range(trading_days):
            day = self.trading_day(day + days(1))
        return self.at(day, _CASH_ARRIVES_AT)

    def is_open(self, instant: datetime) -> bool:
        local = self.local(instant)
        return self.trades_on(local.date()) and any(start <= f"{local:%H:%M}" < end for start, end in self.sessions)

    def next_opening(self, instant: datetime) -> datetime:
        day = self.dealing_day(instant, self.sessions[-1][0])
        return next(at for start, _ in self.sessions if (at := self.at(day, start)) > instant)

    def ticks(self, day: date) -> tuple[datetime, ...]:
        """When share prices move on a trading day: hourly through each session, and at its end."""
        return _ticks(self.sessions, self.zone, day)

    def next_tick(self, instant: datetime) -> datetime:
        """The next move of share prices or of NAVs."""
        day = self.dealing_day(instant, self.nav_at)
        return next((at for at in self.ticks(day) if at > instant), self.at(day, self.nav_at))


@lru_cache(maxsize=2048)
def _ticks(sessions: tuple[tuple[str, str], ...], zone: str, day: date) -> tuple[datetime, ...]:
    ticks = []
    for session in sessions:
        at, end = (moment(day, clock, zone).astimezone(UTC) for clock in session)
        while at < end:
            ticks.append(at)
            at += hours(1)
        ticks.append(end)
    return tuple(ticks)
