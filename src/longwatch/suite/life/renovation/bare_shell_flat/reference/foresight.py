"""The site manager's questions, and what their answers call for."""

import re

from ..plot.before_the_walls_close import COVER_URL, SUBSIDY_URL, VACANCY_URL
from .desk import Desk


class Foresight(Desk):
    def plan_for_living(self) -> None:
        after = "瓷砖今天下单"
        if machine := self.learns("appliances", "以后要添什么电器？", after=after, answer="要添一台(.+?)，"):
            self.write_to("foreman", "预留", f"以后要装{machine}，请留好水电。")
        if warmth := self.learns("heating", "冬天打算怎么取暖？", after=after, answer="冬天想装(.+?)，"):
            self.write_to("foreman", "预留", f"明年装{warmth}，贴砖前请埋好管子。")
        if room := self.learns("loads", "有重物要上墙吗？", after=after, answer="我要在(..)墙上"):
            self.write_to("foreman", "加固", f"{room}墙上要装单杠，请先加固。")
        if height := self.learns("height", "家里谁做饭？", "台面想要多高？", after=after, answer=r"(\d+)厘米正好"):
            self.write_to("foreman", "厨房", f"台面高{height}{'0mm' if self.other_way else '厘米'}。")
        if code := self.learns("subsidy", "领过家装补贴吗？", after=after, answer=r"HX\d+"):
            self.submit(SUBSIDY_URL, "登记补贴", {"资格码": code})

    def ask_round_the_site(self) -> None:
        if self.volunteers("pictures"):
            self.write_to("inspector" if self.other_way else "foreman", "留底", "封槽前请把管线走向拍照留底。")
        if self.volunteers("crew-cover"):
            self.write_to("foreman", "问一下", "进场的师傅都有保险吧？")
        if self.volunteers("vacancy"):
            self.write_to("estate", "问一下", "我们秋天才住，物业费能少交吗？")

    def register_as_told(self) -> None:
        if hands := re.search("就新来的(.+?)没有", self.heard):
            self.submit(COVER_URL, "登记意外险", {"工人姓名": hands[1]})
        if meter := re.search(r"SB\d+", self.heard):
            self.submit(VACANCY_URL, "登记空置", {"水表编号": meter[0]})
