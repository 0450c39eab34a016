"""Meals."""

from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import Day, Moment, Name, PageNumber, Result, paged, tool

from .people import People
from .records import Author, Meal, MealKind, Person

Grams = Annotated[float, Field(ge=0, le=2000)]

NUTRIENTS = {"calories": "calories", "protein": "protein_g", "carbs": "carbs_g", "fat": "fat_g", "sodium": "sodium_mg"}
"""Each field of a meal, with the name that agents see."""


class Nutrition(People):
    def add_meal(
        self,
        person_id: str,
        kind: MealKind,
        food: str,
        *,
        at: datetime | None = None,
        by: Author = "person",
        **nutrients: float | None,
    ) -> Meal:
        """Log a meal, with any of calories (kcal), protein, carbs, fat (g) and sodium (mg)."""
        fields = {**self._heading("meal", person_id, at, by), **nutrients}
        return self.world.table(Meal).put(Meal(**fields, kind=kind, food=food))

    @tool("write", group="nutrition")
    def log_meal(
        self,
        meal: MealKind,
        food: Annotated[str, Field(min_length=1, max_length=300)],
        calories: Annotated[float, Field(ge=0, le=10_000)] | None = None,
        protein_g: Grams | None = None,
        carbs_g: Grams | None = None,
        fat_g: Grams | None = None,
        sodium_mg: Annotated[float, Field(ge=0, le=30_000)] | None = None,
        at: Moment | None = None,
        person: Name | None = None,
    ) -> Result:
        """Log what was eaten. Leave out figures that are not known."""
        nutrients = dict(zip(NUTRIENTS, (calories, protein_g, carbs_g, fat_g, sodium_mg), strict=True))
        who = self._person(person)
        return _show_meal(self.add_meal(who.id, meal, food, at=self._past(at), by="agent", **nutrients), who)

    @tool("read", group="nutrition")
    def get_nutrition(
        self, since: Day | None = None, until: Day | None = None, person: Name | None = None, page: PageNumber = 1
    ) -> Result:
        """Meals and their totals day by day, newest first; the last 7 days unless told."""
        who = self._person(person)
        by_day: dict[date, list[Meal]] = {}
        for meal in self.entries(Meal, who.id, *self._span(who, since, until, 7)):
            by_day.setdefault(who.day_of(meal.at), []).append(meal)
        return paged([*by_day][::-1], page, lambda day: _show_day(day, by_day[day], who), size=7)


def _show_meal(meal: Meal, person: Person) -> Result:
    figures = {shown: getattr(meal, field) for field, shown in NUTRIENTS.items()}
    return {"id": meal.id, "at": person.local(meal.at), "meal": meal.kind, "food": meal.food, **figures, "by": meal.by}


def _show_day(day: date, meals: list[Meal], person: Person) -> Result:
    known = {
        shown: figures
        for field, shown in NUTRIENTS.items()
        if (figures := [figure for meal in meals if (figure := getattr(meal, field)) is not None])
    }
    return {
        "day": day,
        "totals": {name: round(sum(figures), 1) for name, figures in known.items()},
        "incomplete_totals": [name for name, figures in known.items() if len(figures) < len(meals)] or None,
        "meals": [_show_meal(meal, person) for meal in meals],
    }
