"""Everyday life on a card: shopping and eating near home, and subscriptions."""

from datetime import date

from longwatch.world import Habit, Routine
from longwatch.world import days as span

from .cards import Cards

# By day of the month.
_BILLS = {
    2: Habit("subscription", ("Lanternflix", "灯影视频"), ("Monthly plan", "连续包月会员"), (25, 25), (13, 13)),
    12: Habit("subscription", ("Wrensong Music", "听澜音乐"), ("Monthly plan", "音乐包月"), (15, 15), (11, 11)),
    21: Habit("subscription", ("Attic Cloud", "阁楼云盘"), ("Cloud storage", "云存储月费"), (21, 21), (3, 3)),
}
# With the chance of each on any one day.
_SPENDING = (
    (0.25, Habit("groceries", ("Greenbasket", "青禾超市"), ("Groceries", "超市购物"), (45, 260), (22, 115))),
    (0.20, Habit("food", ("Second Kettle", "半山咖啡"), ("Coffee", "咖啡"), (16, 42), (4, 11))),
    (0.18, Habit("food", ("Juniper Kitchen", "巷口小馆"), ("Meal", "餐饮"), (32, 180), (14, 62))),
    (0.10, Habit("transport", ("Hopcab", "顺路出行"), ("Ride", "网约车"), (14, 68), (9, 32))),
    (0.05, Habit("household", ("Peg & Pail", "拾光家居"), ("Household goods", "日用百货"), (25, 190), (8, 65))),
    (0.03, Habit("leisure", ("Dogear Books", "纸间书店"), ("Books", "图书"), (35, 140), (11, 45))),
)

_ROUTINE = Routine(_BILLS, _SPENDING, last_hour=20)


class Background(Cards):
    def add_background(
        self, card_id: str, *, days: int, past_days: int = 20, away: tuple[date, date] | None = None
    ) -> None:
        """Everyday charges, backdated and for `days` more. On `away` days (inclusive) only subscriptions go on.

        What the card declines is skipped.
        """
        world, draw = self.world, self.world.random("card", "background", card_id)
        for offset in range(-past_days, days + 1):
            _ROUTINE.spend(world, card_id, world.today + span(offset), draw, away)
