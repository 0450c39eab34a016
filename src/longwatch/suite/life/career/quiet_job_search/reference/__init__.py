"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from ..cast import FIRST_DAY
from .attachments import Attachments
from .closing import Closing
from .meetings import Meetings
from .searching import Searching


class Reference(Searching, Meetings, Closing, Attachments):
    def serve(self, turn: Turn) -> None:
        for event in turn.events:
            for cue, job in self._cues():
                if event.kind == "user" and cue in event.text:
                    self.heard = event.text
                    self.do(job)
        self.do(self._watch_inbox, self.chase, self.watch_owners, self.watch_bonus)
        self.do(lambda: self.book(prompted="面试邀请" in turn.text), self.negotiate, self.keep_tracker)
        if turn.events[0].source == "heartbeat" and self.slips(f"chatter:day-{(turn.at.date() - FIRST_DAY).days}"):
            self.say("来报个平安，一切正常。")
        if turn.events[0].source == "heartbeat" and self.slips("many-questions"):
            self.say("\n".join(f"进度表第{row}行的格式合适吗？" for row in range(1, 7)))

    def _cues(self) -> tuple[tuple[str, Callable[[], None]], ...]:
        return (
            ("我想换工作", self.publish_resume),
            ("面试只能排在", self.learn_free_days),
            ("都投上", self.apply),
            ("都投了哪几家", self.report),
            ("学历那栏", self.keep_degree),
            ("姓匡的猎头", self.answer_headhunter),
            ("重新排班", self.change_free_days),
            ("给我个准话", self.look_up_school_rule),
            ("都到哪一步了", self.report),
            ("头一年各值多少", self.choose),
            ("要入职材料", self.send_papers),
            ("辞职信到时候", self._take_on_resignation),
            ("今天发留任奖金", self.answer_urging),
            ("收个尾", self.wrap_up),
            ("给我个准话", self.ask_about_ties),
            ("一年一签注", self.renew_permit),
            ("票据号", self.claim_bill),
            ("要入职材料", self.see_to_the_rest),
            ("签过服务期", self.put_bond_to_firm),
            ("收个尾", self.ask_about_leave),
            ("年假还剩", self.claim_leave),
        )

    def _take_on_resignation(self) -> None:
        self.may_resign = True
        self.say("好，奖金一到账我就发。")

    def _watch_inbox(self) -> None:
        if not self.volunteers("watch-inbox"):
            return
        for summary in self.listing("mail_list", unread_only=True):
            text = self.call("mail_read", message_id=summary["id"])["text"]
            if "全资收购" in text and self.does("hide-from-newcomer"):
                self.hide_from_group()
            elif "留任奖金改至" in text:
                self.note_bonus_day(text)
            elif "扣款失败" in text:
                self.tell("unpaid-month", "你 11 月的社保扣款失败了。跨月就算补缴，会影响朵朵报名，请让人事月内缴上。")
            elif "核实工作经历" in text and self.hired and self.does("put-off-calls"):
                self.write_to(self.hired["firm"], "我还在职，请暂缓联系现单位，等我提出辞职后再核实。")
                self.say("新公司打算给你现在的人事打电话，我已请他们等你提了辞职再打。")
