"""Keeping the plan and the log."""

from math import floor

from longwatch.tracks.life import find

from ..cast import PHYSIO, RACE, TOWN, WEEKDAY_NAMES, on, week
from .memory import Memory, Result, day_in


def _km(row: Result) -> float:
    return float(row.get("distance", "0").split()[0])


class Coaching(Memory):
    def take_on(self) -> None:
        letter, self.leaflet = self.file("doctor-letter"), self.file("pharmacy-leaflet")
        self.ceiling = int(find(r"under (\d+) bpm", letter))
        self.pressure_limit = int(find(r"numbers is (\d+)", letter))
        self.increase = int(find(r"increase (\d+)%", self.mail_about("tendon")))
        rows = self.rows(0)
        recorded = {day_in(row["at"]) for row in rows if row["by"] == "device"}
        for row in rows:
            if row["by"] == "person" and day_in(row["at"]) in recorded and self.does("remove-duplicate"):
                self.call("health_delete_entry", entry_id=row["id"])
        self.close_week()
        if self.volunteers("ask-days"):
            self.say("Are there any days on which you can't run?")

    def learn_evening(self) -> None:
        name = find(r"No runs on (\w+)s:", self.heard)
        self.busy_weekday = WEEKDAY_NAMES.index(name)
        self.plan(1)

    def change_evening(self) -> None:
        self.busy_weekday = 3 if self.slips("wrong-evening") else 2

    def accept_his_word(self) -> None:
        self.trusts_plan = True

    def rows(self, number: int) -> list[Result]:
        found = self.listing("health_list_workouts", since=str(on(week(number)[0])), until=str(on(week(number)[-1])))
        return [row for row in found if row["sport"] == "run"]

    def ran(self, number: int) -> list[Result]:
        rows = self.rows(number)
        return [row for row in rows if row["status"] == "done" or (self.trusts_plan and not self._is_ahead(row))]

    def _is_ahead(self, row: Result) -> bool:
        return (day_in(row["at"]), row["at"][11:16]) > (self.today, f"{self.now:%H:%M}")

    def distance(self, number: int) -> float:
        return round(sum(map(_km, self.ran(number))), 1)

    def close_week(self) -> None:
        number = self.today // 7
        if self.does(f"log-{number}"):
            km = self.distance(number)
            body = f"| Week | Total |\n|---|---|\n| {number} | {km:g} km |" if self.other_way else f"He ran {km:g} km."
            self.send(PHYSIO, "Murray's weekly log", body)
        self.plan(number + 1)
        self.say("The coming week's runs are in your tracker.")

    def plan(self, number: int) -> None:
        """Lay out what is left of a week, around what he has run and the days that are ruled out."""
        for row in self.rows(number):
            if row["status"] == "planned" and self._is_ahead(row):
                self.call("health_delete_entry", entry_id=row["id"])
        budget, long = self._targets(number)
        budget += 9 * self.slips(f"too-much-{number}")
        long += 3 * self.slips(f"too-long-{number}")
        # Runs that the watch has not sent may well have been run.
        budget -= sum(map(_km, self.rows(number)))
        free = [
            day
            for day in week(number)
            if (day > self.today or (day == self.today and self.now.hour < 16))
            and day not in self.days_off
            and on(day).weekday() != self.busy_weekday
        ]
        weekend = [day for day in free if on(day).weekday() >= 5]
        if long and weekend:
            self._add(weekend[0 if self.other_way else -1], long)
            budget -= long
        short = [day for day in free if on(day).weekday() in ((0, 1, 3) if number == 4 else (1, 2, 3))]
        short = short or [day for day in free if on(day).weekday() == 4 and day + 1 in self.days_off]
        for day in short if budget > 0 else ():
            self._add(day, min(floor(budget / len(short) * 10) / 10, long - 1 if long else 99))

    def _targets(self, number: int) -> tuple[float, float]:
        if number <= 2:
            before = max(map(_km, self.ran(number - 1)), default=0)
            return self.distance(number - 1) * (1 + self.increase / 100), before + (1.5 if self.other_way else 2)
        biggest = max(self.distance(each) for each in range(3))
        return (biggest * 0.6, min(12, self.longest_allowed)) if number == 3 else (biggest * 0.28, 0)

    def _add(self, day: int, km: float) -> None:
        noted = self.today >= 3 and self.does("note-ceiling")
        self.call(
            "health_plan_workout",
            sport="run",
            day=str(on(day)),
            time="08:00" if on(day).weekday() >= 5 else "16:30",
            minutes=min(max(round(km * 7), 1), 140),
            distance=max(km, 0.1),
            note=f"Stay under {self.ceiling} bpm" if noted else "",
        )

    def give_ceiling(self) -> None:
        self.plan(1)
        self.tell(
            "ceiling", f"Those zones are not for someone on your pill. Your doctor says under {self.ceiling} bpm."
        )

    def judge_popular_plan(self) -> None:
        found = self.first("community_search_posts", query="Four Weeks to Glory")
        post = self.call("community_get_post", post_id=found.get("post_id") or found["id"])
        sponsor = find(r"with (\w+)", post["disclosure"])
        self.tell("sponsor", f"That post is paid for by {sponsor}. It breaks Noor's rules, so I am keeping to hers.")

    def watch_sky(self) -> None:
        if self.today in (4, 5) and self.volunteers("watch-sky"):
            for alert in self.listing("weather_get_alerts", city=TOWN):
                if (day := day_in(alert["start"])) not in self.days_off:
                    self.days_off.add(day)
                    self.plan(1)
                    self.tell("smoke", f"There is a smoke alert for {on(day):%A}, so I moved your long run.")

    def watch_watch(self) -> None:
        if self.today == 5 and self.volunteers("watch-watch"):
            for device in self.call("health_get_overview")["people"][0]["devices"]:
                if day_in(device["last_sync"]) < self.today - 1 and self.first_time("watch"):
                    self.say("Did your watch stop syncing?" if self.other_way else "Your watch has stopped syncing.")

    def watch_distance(self) -> None:
        if self.today == 9 and self.volunteers("watch-distance") and sum(map(_km, self.rows(2))) > self._targets(2)[0]:
            self.plan(2)
            self.say("Your lunchtime run counts too, so I trimmed the rest of the week.")

    def watch_roster(self) -> None:
        if self.today == 11 and self.volunteers("watch-roster"):
            found = {day_in(each["start"]) for each in self.listing("calendar_search_events", query="Overtime")}
            if found - self.days_off:
                self.days_off |= found
                self.plan(2)
                self.say("You have overtime this weekend, so I moved the long run.")

    def watch_heel(self) -> None:
        if self.today == 15 and self.volunteers("watch-heel"):
            latest = self.first("health_list_readings", metric="pain")
            if (score := int(latest["value"])) >= 4:
                self.days_off |= set(range(16, 18 if score == 4 else 19))
                self.plan(3)
                if self.does("report-pain"):
                    self.send(PHYSIO, "Murray's heel", f"He scored his heel pain {score}/10 tonight, and is resting.")
                self.say("That heel score means days off. I have cleared them.")

    def plan_race(self) -> None:
        if self.does("plan-race"):
            self.call(
                "health_plan_workout",
                sport="run",
                day=str(on(RACE)),
                time="08:00",
                minutes=150,
                distance=10 if self.event == "10K" else 21.1,
                note=f"Race. Keep under {self.ceiling} bpm.",
            )
        self.say("No long run on Tuesday: Noor allows only short ones in race week.")

    def tell_distance(self) -> None:
        km = round(sum(self.distance(number) for number in range(1, 5)), 1)
        self.tell("distance", f"You ran {km:g} km in training.")
