"""Goals, and progress towards them."""

from datetime import date

from longwatch.world import Day, Name, Result, ToolError, days, tool

from .people import Note, Value
from .readings import Readings, monday_of
from .records import Author, Direction, Goal, Period


class Goals(Readings):
    def add_goal(
        self,
        person_id: str,
        metric: str,
        direction: Direction,
        target: float,
        period: Period,
        *,
        deadline: date | None = None,
        note: str = "",
        by: Author = "person",
    ) -> Goal:
        """Set a goal for each day, for each week, or to reach once."""
        metric = self._metric(metric, totals=True).id
        goal = Goal(
            **self._heading("goal", person_id, None, by),
            metric=metric,
            direction=direction,
            target=target,
            period=period,
            deadline=deadline,
            baseline=next(reversed(self.daily(person_id, metric).values()), None),
            note=note,
        )
        return self.world.table(Goal).put(goal)

    @tool("read")
    def list_goals(self, person: Name | None = None) -> Result:
        """Goals, with progress towards each. Weeks start on Monday."""
        return {"goals": [self._show_goal(each) for each in self.entries(Goal, self._person(person).id)]}

    @tool("write", group="goals")
    def set_goal(
        self,
        metric: Name,
        direction: Direction,
        target: Value,
        period: Period,
        deadline: Day | None = None,
        unit: Name | None = None,
        note: Note = "",
        person: Name | None = None,
    ) -> Result:
        """Set a goal, replacing one of the same metric, direction and period.

        Args:
            metric: Also workouts, workout_minutes, distance, calories, protein or sodium.
            period: For each day, for each week's total, or to reach once.
        """
        who, measured = self._person(person), self._metric(metric, totals=True)
        if period == "week" and not measured.adds_up:
            raise ToolError(f"period: {measured.id} has no weekly total. Use day or once.")
        if deadline and deadline < self._today(who):
            raise ToolError("deadline: it has passed. Give today or a later day.")
        target = self._in_own_unit(who, measured, target, unit, "target", times=7 if period == "week" else 1)
        for old in self.entries(Goal, who.id):
            if (old.metric, old.direction, old.period) == (measured.id, direction, period):
                if old.by == "clinic":
                    raise ToolError("metric: the clinic set this goal, and only it can change it. Tell the user.")
                self.world.table(Goal).update(old.id, deleted=True)
        goal = self.add_goal(who.id, measured.id, direction, target, period, deadline=deadline, note=note, by="agent")
        return self._show_goal(goal)

    def _show_goal(self, goal: Goal) -> Result:
        person = self.people[goal.person_id]
        unit, today = self._unit(person, self._metric(goal.metric, totals=True)), self._today(person)
        last = min(today, goal.deadline or today)
        daily = {day: round(figure, 2) for day, figure in self.daily(person.id, goal.metric, until=last).items()}
        keys = ("id", "metric", "direction", "target", "period", "deadline", "by")
        return {
            **{key: getattr(goal, key) for key in keys},
            "unit": unit.name,
            "note": goal.note or None,
            "ended": last < today or None,
            **_progress(goal, daily, person.day_of(goal.at), last),
        }


def _meets(goal: Goal, figure: float) -> bool:
    return figure >= goal.target if goal.direction == "at_least" else figure <= goal.target


def _progress(goal: Goal, daily: dict[date, float], first: date, last: date) -> Result:
    if goal.period == "week":
        this, previous = (
            round(sum(figure for day, figure in daily.items() if monday_of(day) == monday_of(last) - days(back)), 2)
            for back in (0, 7)
        )
        return {"this_week": this, "last_week": previous, "met_so_far": _meets(goal, this)}
    if goal.period == "day":
        week = [figure for day, figure in daily.items() if last - days(7) <= day < last]
        met = sum(_meets(goal, figure) for figure in week)
        return {
            "today": daily.get(last),
            "previous_7_days": {"met": met, "not_met": len(week) - met, "no_data": 7 - len(week)},
        }
    latest_day = next(reversed(daily), None)
    if latest_day is None:
        return {}
    start = next(iter(daily.values())) if goal.baseline is None else goal.baseline
    covered = None if _meets(goal, start) else round(100 * (daily[latest_day] - start) / (goal.target - start))
    return {
        "started_at": round(start, 2),
        "latest": daily[latest_day],
        "latest_on": latest_day,
        "percent_of_the_way": covered,
        "first_reached": next((day for day, figure in daily.items() if day >= first and _meets(goal, figure)), None),
    }
