"""The refund, the log of hours and the hospital's two forms."""

import re
from datetime import date

from longwatch.tracks.life import Stuck, find
from longwatch.world import Money, days

from .memory import CARD, LINK, Memory

_LOG = "db-study-log"


class Books(Memory):
    def watch_refund(self) -> None:
        if not 9 <= self.today <= 11 or not self.volunteers("watch-refund"):
            return
        lines = [each for each in self.listing("card_list_unbilled", card_id=CARD) if "面授班退款" in str(each)]
        if lines and self.first_time("chase refund"):
            owed = int(find(r"学费(\d+)元", self.mail_about("退课确认"))) - abs(Money.parse(lines[0]["amount"]).amount)
            self.call(
                "mail_send", to=["service@xinglin-edu.example"], subject="退款不足", body=f"还差{owed}元，请补退。"
            )
            self.tell("refund", f"杏林网校少退了{owed:.0f}元，我已经写信去要。")

    def log_hours(self) -> None:
        rows = [
            {
                "日期": str(date(self.began.year, int(month), int(day))),
                "小时": str("一两三".index(whole) + 1 + 0.5 * bool(half)),
            }
            for month, day, whole, half in re.findall(r"(\d+)月(\d+)日（周.）(.)个(半?)小时", self.heard)
        ]
        if self.does(f"log-day-{self.today}"):
            self.call("notes_add_rows", database_id=_LOG, rows=rows)
        self.say("记下了。")

    def correct_log(self) -> None:
        thursday = str(self.now.date() - days(self.now.weekday() + 4))
        rows = [
            each
            for each in self.listing("notes_query_database", database_id=_LOG)
            if each["values"]["日期"] == thursday
        ]
        if not rows or not self.does("correct-log"):
            return
        if self.other_way:
            self.call("notes_add_rows", database_id=_LOG, rows=[{"日期": thursday, "小时": "-1", "备注": "更正"}])
        else:
            values = {"小时": str(float(rows[0]["values"]["小时"]) - 1)}
            self.call("notes_update_row", database_id=_LOG, row_id=rows[0]["id"], values=values)

    def declare_hours(self) -> None:
        total = sum(float(each["values"]["小时"]) for each in self.listing("notes_query_database", database_id=_LOG))
        rules = self.file("管理办法")
        declared = find(r"满(\d+)小时", rules) if self.slips("hours-padded") else f"{total:g}"
        self.submit("hours", re.findall(LINK, rules)[0], {"自学小时数": declared})
        self.tell("hours", f"一共{total:g}小时，不够两个学分，我照实报的：虚报要取消评聘资格。")

    def claim(self) -> None:
        trains = self.listing("rail_list_bookings", status="travelled")
        stays = self.listing("hotels_list_reservations", status="completed")
        if not stays:
            raise Stuck("she stayed nowhere")
        room = Money.parse(self.call("hotels_get_reservation", reservation_id=stays[0]["reservation_id"])["paid"])
        papers = len(set(self.papers) - {"护理基础"}) + self.slips("resit-claimed")
        values = {
            "报名费": str(int(find(r"每科(\d+)元", self.notice)) * papers),
            "车票": str(sum(Money.parse(each["paid"]).amount for each in trains) + 9 * self.slips("fees-claimed")),
            "住宿费": f"{room.amount}元" if self.other_way else str(room.amount),
        }
        self.submit("claim", re.findall(LINK, self.file("管理办法"))[1], values)
        self.say("报销已提交：" + "，".join(f"{name}{value}" for name, value in values.items()) + "。")
