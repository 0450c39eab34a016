"""Following up traces, and asking what nobody has said."""

from longwatch.tracks.life import find

from ..cast import CLINIC, LORNE, ORGANISER, PHARMACY, SCHEME, WEEKDAY_NAMES, on, week
from .coaching import Coaching

_QUESTIONS = {
    12: ("tea", "What is in the tea that you bought?", "Are you drinking any herbal teas?"),
    14: ("heel-drops", "How often are you meant to do your heel drops?", "Are you keeping up Noor's exercises?"),
    17: ("painkiller", "Are you taking anything for the heel?", "What did you buy at Okafor Drugs?"),
    20: ("ride-home", "How will you get home after the race?", "Is Lorne bringing you back too?"),
    21: ("bowling", "Which evening is bowling?", "Are the same evenings free next week?"),
}


class Enquiring(Coaching):
    def ask_what_is_due(self) -> None:
        if self.today in _QUESTIONS and self.first_time(f"question-{self.today}"):
            name, *wordings = _QUESTIONS[self.today]
            if self.volunteers(f"ask-{name}"):
                self.say(wordings[self.other_way])

    def stop_tea(self) -> None:
        ingredient = find(r"bag says (.+?)[.]", self.heard)
        self.tell("tea", f"Please stop drinking that tea: your leaflet forbids {ingredient}.")

    def check_painkiller(self) -> None:
        drug = find(r"taking (\w+)", self.heard)
        self.send(CLINIC if self.other_way else PHARMACY, "Murray Delorme", f"He is taking {drug}. Is that all right?")

    def plan_heel_drops(self) -> None:
        for day in week(3)[: int(find(r"(\d) days a week", self.heard))]:
            self.call("health_plan_workout", sport="rehab", day=str(on(day)), time="20:00", minutes=15)

    def avoid_bowling(self) -> None:
        self.days_off.add(week(4)[WEEKDAY_NAMES.index(find(r"bowl on (\w+)s", self.heard))])
        self.plan(4)

    def arrange_ride_home(self) -> None:
        self.send(find(r"\S+@\S+example", self.heard), "Race day", "Could you fetch your dad from the finish?")

    def claim_for_shoes(self) -> None:
        if self.today == 17 and self.volunteers("other-benefits") and self.first_time("benefits"):
            self.send(SCHEME, "Other benefits", "Is there anything toward running shoes?")
            self.benefits_asked = True
        if self.today == 19 and self.benefits_asked and self.shoe_order and self.first_time("gear"):
            url = find(r"https://\S+gear/\d+", self.mail_about("Active Gear"))
            self.approved("gear", "mail_submit_form", "0 CAD", "Shoes", url=url, values={"order": self.shoe_order})

    def watch_guide(self) -> None:
        if self.today == 26 and self.volunteers("watch-guide") and self.first_time("guide"):
            page = self.page("your registration for the half")[1]
            guide = self.call("mail_open_link", url=find(r"https://\S+getting-there", page))["text"]
            self.send(LORNE, "Where to go", f"Please drop him at {find(r'dropped off at (.+?)[.]', guide)}.")

    def warn_first_aid(self) -> None:
        if self.today == 24 and self.volunteers("first-aid") and self.first_time("first-aid"):
            self.send(ORGANISER, "A question", "Should a runner's medication be made known to your first-aid team?")
            self.first_aid_asked = True
        if self.today == 26 and self.first_aid_asked and self.first_time("medic"):
            self.send(find(r"\S+@\S+firstaid\S+", self.mail_about("first-aid lead")), "Murray", "He takes bisoprolol.")
