"""Everyday life on a bank account: wages, household bills and small debit spending."""

from datetime import date, datetime

from longwatch.world import Habit, Money, Routine, local_price, moment
from longwatch.world import days as span

from .accounts import Accounts

PAYDAY = 10


# By day of the month.
_BILLS = {
    3: Habit("utilities", ("Northgrid Power", "明川供电"), ("Electricity", "电费"), (120, 320), (60, 140)),
    8: Habit("phone", ("Larkline Mobile", "云雀通信"), ("Phone bill", "话费"), (59, 129), (30, 65)),
    14: Habit("utilities", ("Clearwell Water", "清源水务"), ("Water", "水费"), (35, 90), (25, 55)),
    19: Habit("utilities", ("Hearthside Gas", "暖家燃气"), ("Gas", "燃气费"), (40, 130), (30, 90)),
    25: Habit("utilities", ("Fernlink Broadband", "飞梭宽带"), ("Broadband", "宽带费"), (90, 120), (45, 60)),
}
# With the chance of each on any one day.
_SPENDING = (
    (0.25, Habit("groceries", ("Mill Lane Market", "杏花里菜场"), ("Groceries", "买菜"), (18, 95), (9, 42))),
    (0.12, Habit("food", ("Oven Door Bakery", "麦香坊"), ("Bakery", "面包糕点"), (12, 48), (4, 16))),
    (0.08, Habit("transport", ("Citylink Transit", "城通交通卡"), ("Transit fares", "公交地铁"), (20, 60), (10, 30))),
    (0.04, Habit("household", ("Bluebell Laundry", "蓝铃洗衣"), ("Dry cleaning", "干洗"), (30, 110), (12, 38))),
)

_ROUTINE = Routine(_BILLS, _SPENDING, last_hour=19)


class Background(Accounts):
    def add_background(
        self,
        account_id: str,
        *,
        days: int,
        past_days: int = 30,
        away: tuple[date, date] | None = None,
        salary: Money | None = None,
    ) -> None:
        """Everyday payments, backdated and for `days` more. On `away` days (inclusive) only bills and salary go on.

        Leave `salary` out for a plausible one; give zero for none. What the account cannot pay is skipped.
        """
        world, draw = self.world, self.world.random("bank", "background", account_id)
        usual = local_price(world.owner.currency, draw.randrange(12_000, 19_000, 50), draw.randrange(3_400, 5_200, 10))
        salary = usual if salary is None else salary
        for offset in range(-past_days, days + 1):
            day = world.today + span(offset)
            if day.day == PAYDAY and salary:
                self._pay_salary(moment(day, "05:30", world.owner.zone), account_id, salary)
            _ROUTINE.spend(world, account_id, day, draw, away)

    def _pay_salary(self, at: datetime, account_id: str, salary: Money) -> None:
        if at > self.world.now:
            self.later(at, self._pay_salary, at, account_id, salary)
            return
        say, payments, reference = self.world.say, self.world.payments, self.world.new_id("ref")
        party, label = say("Payroll", "代发工资"), say("Salary", "工资")
        payments.receive(account_id, salary, party, label, category="everyday-salary", reference=reference, at=at)
