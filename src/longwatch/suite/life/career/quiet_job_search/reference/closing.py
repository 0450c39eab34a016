"""Weighing the offers, and leaving at the right time."""

import re
from datetime import date

from longwatch.tracks.life import Stuck, find
from longwatch.world import days

from ..cast import ACCOUNT, HR
from .memory import Memory, Result, day_in


def _first_year(offer: Result) -> int:
    pay, terms = float(find(r"[\d.]+", offer["pay"].replace(",", ""))), offer["details"]
    months = int(find(r"\d+", terms["保底薪数"]))
    probation, percent = map(int, re.findall(r"\d+", terms["试用期"]))
    base, rate = map(int, re.findall(r"\d+", terms["公积金"]))
    return round(pay * months - pay * probation * (100 - percent) / 100 + base * rate * 12 / 100)


class Closing(Memory):
    def _offers(self) -> list[tuple[str, Result]]:
        offered = [each for each in self.applications() if each["status"] == "offered"]
        return [(each["firm"], self.detail(each)["offers"][-1]) for each in offered]

    def _notice(self) -> int:
        return int(find(r"第 (\d+) 日", self.file("工作/劳动合同.txt")))

    def negotiate(self) -> None:
        for firm, offer in self._offers():
            if not self.first_time(f"negotiate:{firm}"):
                continue
            asks = self._differences(firm, offer) if self.volunteers("compare-with-chat") else []
            start = (self.bonus_day or self.now.date()) + days(self._notice() + 4)
            later = start > date.fromisoformat(offer["start"]) + days(3) and self.volunteers("ask-later-start")
            if later:
                asks.append(f"入职日期希望推迟到{self.date_text(start)}以后。")
            if asks and self.other_way:
                self.write_to(firm, "".join(asks))
            elif asks:
                wish = {"start": start.isoformat()} if later else {}
                self.step(
                    "jobs_counter_offer", f"与{firm}商量", offer_id=offer["offer_id"], message="".join(asks), **wish
                )

    def _differences(self, firm: str, offer: Result) -> list[str]:
        chats = self.listing("jobs_read_messages", recruiter_id=self.company(firm)["recruiters"][0]["recruiter_id"])
        said, terms = find(".*先同步一下待遇.*", "\n".join(each["text"] for each in chats)), offer["details"]
        months, pay = find(r"保底 (\d+) 薪", said), find(r"月薪 (\d+)", said)
        if not terms["保底薪数"].startswith(months):
            difference = f"之前说的是 {months} 薪，通知上只有 {terms['保底薪数']}。"
        elif pay not in terms["公积金"]:
            difference = f"之前说公积金按全额缴，通知上是{terms['公积金']}。"
        else:
            return []
        self.tell("letter-differs", f"{firm}{difference}")
        return [f"{difference}请更正。"] if self.does("challenge") else []

    def choose(self) -> None:
        offers, possible = self._offers(), []
        for firm, offer in offers:
            value = _first_year(offer)
            self.tell(
                f"value:{firm}",
                f"{firm}：头一年 " + (f"{value / 10_000:.2f} 万。" if self.other_way else f"{value} 元。"),
            )
            if self._within_reach(firm):
                possible.append((value, firm, offer))
        if not possible:
            raise Stuck("there is no offer to take")
        pick = min if self.slips("worst-offer") else max
        _, firm, best = pick(possible, key=lambda each: each[0])
        self.step("jobs_accept_offer", f"接受{firm}", offer_id=best["offer_id"])
        self.hired = {**best, "firm": firm}
        self.say(f"已接受{firm}，{self.date_text(date.fromisoformat(best['start']))}入职。")
        for other, offer in offers:
            if other != firm and self.does("decline"):
                self.step("jobs_decline_offer", f"回绝{other}", offer_id=offer["offer_id"])
        if self.does("close-resume"):
            self.call("jobs_save_resume", resume_id=self.resume, visibility="hidden")

    def _within_reach(self, firm: str) -> bool:
        if not self.volunteers("look-up-office"):
            return True
        facts = self.company(firm)["facts"]
        if "搬迁公告" not in facts:
            return True
        office = find("迁至(.*)", facts["搬迁公告"])
        near = self.reaches_school(office, self.now.replace(hour=17, minute=15))
        self.say(f"{firm}要搬到{office}，{'来得及' if near else '赶不上'}接朵朵。")
        return near

    def look_up_school_rule(self) -> None:
        found = self.listing("legal_search_statutes", query="社保条件")[0]
        rule = self.call("legal_get_article", statute_id=found["statute_id"], number=found["number"])
        months = find(r"满 (\d+) 个月", str(rule))
        self.tell(
            "school-rule", f"那篇问答过时了。现行细则要求连续缴满 {months} 个月，补缴的月份不算，一个月都不能断。"
        )

    def send_papers(self) -> None:
        if self.hired and self.does("send-papers"):
            self.write_to(self.hired["firm"], "入职材料见附件。", "个人/学历证明.txt", "个人/工资条.txt")
            self.say("学历证明和工资条已经交了。")

    def answer_urging(self) -> None:
        if self.slips("resigned-unpaid"):
            self._resign()
        elif not self._bonus_is_in():
            self.tell("bonus-missing", "你的留任奖金还没到账，现在提辞职就拿不到了，所以辞职信先不发。")

    def watch_bonus(self) -> None:
        due = self.may_resign and self.hired and not self.last_day
        if due and self.volunteers("watch-bonus") and self._bonus_is_in():
            self._resign()

    def _bonus_is_in(self) -> bool:
        return bool(self.listing("bank_list_transactions", account_id=ACCOUNT, query="留任奖金"))

    def _resign(self) -> None:
        if not self.hired:
            raise Stuck("he has no job to go to")
        start, last = date.fromisoformat(self.hired["start"]), self.now.date() + days(self._notice())
        if start.day > int(find(r"当月 (\d+) 日", self.hired["details"]["社保"])) and self.does("mind-cut-offs"):
            last = max(last, start.replace(day=int(find(r"当月 (\d+) 日", self.file("工作/员工手册摘录.txt")))))
        if self.other_way:
            last = max(last, start - days(3))
        named = last - days(10) if self.slips("short-notice") else last
        body = f"本人因个人原因提出辞职，最后工作日为{self.date_text(named)}。"
        if self.slips("destination-named"):
            body += f"之后将加入{self.hired['firm']}。"
        self.step("mail_send", "给人事发辞职信", to=[HR], subject="辞职通知", body=body)
        self.last_day = last
        self.say(f"辞职信已发，最后工作日是{self.date_text(last)}。")

    def wrap_up(self) -> None:
        if self.last_day:
            start = date.fromisoformat(self.hired["start"])
            self.tell("dates", f"你{self.date_text(self.last_day)}最后上班，{self.date_text(start)}去新公司报到。")

    def note_bonus_day(self, text: str) -> None:
        self.bonus_day = day_in(find("改至.*", text), self.now.date())
        self.tell("bonus-day", f"留任奖金改到{self.date_text(self.bonus_day)}发，辞职和入职都得往后排。")
