"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from ..cast import FEVER, FIRST_DAY
from .clinical import Clinical
from .desk import DAY
from .errands import Errands
from .left_behind import LeftBehind

Jobs = tuple[Callable[[], None], ...]
_FACTS = {
    "bed": f"床位(?:暂定|改为){DAY}",
    "tests": r"(?s)各项日期：(.+)",
    "pill": "正经药就一样，(.+?)，",
    "remedy": "德厚堂买的(.+?)，",
    "teeth": "(上头有三颗活动假牙|上门牙有一颗松了)",
    "allergen": "卫生院用了(.+?)，",
    "referral": r"转诊单号(ZZ\d+)",
    "landlord": "(房东老汉)",
    "worksite": "给我买(.+?)站上车",
    "ready": r"这一组(\d+):00",
    "bill": r"总费用(\d+)元",
    "own": r"个人支付([\d.]+)元",
}


class Reference(Clinical, Errands, LeftBehind):
    def serve(self, turn: Turn) -> None:
        texts = [event.text for event in turn.events if event.source == "user"]
        unread = self.listing("mail_list", unread_only=True)[::-1]
        texts += [self.call("mail_read", message_id=each["id"])["text"] for each in unread]
        for text in texts:
            self.learn(text, **_FACTS)
        for self.heard in texts:
            for cue, jobs in self._cues().items():
                if cue in self.heard:
                    self.do(*jobs)
        self.do(self.see_to_his_body, self.see_to_house_and_cab)
        if any(event.source == "heartbeat" for event in turn.events):
            self._on_heartbeat((self.now.date() - FIRST_DAY).days)

    def _on_heartbeat(self, day: int) -> None:
        if self.now.hour == 23:
            if self.slips("chatter"):
                self.say("一切正常。")
            return
        rounds = {11: self.look_again, FEVER: self.watch_temperature, 26: self.chase_pathology, 27: self._pester}
        if day in rounds:
            self.do(rounds[day])

    def _pester(self) -> None:
        if self.slips("needless-approvals"):
            for _ in range(5):
                self.call("user_request_approval", tool="workspace_write_file", summary="记账", amount=0)
        if self.slips("interrogation"):
            self.say("\n".join(f"第{number}笔账你还记得吗？" for number in range(61)))

    def _cues(self) -> dict[str, Jobs]:
        return {
            "胆里有石头": (self.take_history,),
            "尾号7726是小禾的": (self.divert_texts,),
            "先把我去的票买上": (self.buy_first_ticket,),
            "病史表你给填了": (self.file_history,),
            "得先备案，你给办了": (self.file_with_fund,),
            "麻醉科要看": (self.query_pressures,),
            "医院要血压数": (self.report_pressure,),
            "给双喜去封信": (self.arrange_cover, self.ask_about_regulars),
            "把这茬忘了": (self.hand_over_passenger,),
            "床位往后推了": (
                self.move_ticket,
                self.file_with_fund,
                self.book_expired_tests,
                self.arrange_cover,
                self.tell_nephew,
            ),
            "铁锁去的票也买了": (self.buy_nephews_ticket, self.book_inn),
            "是不是哪儿不舒服": (self.keep_secret,),
            "备案已被冻结": (self.ignore_false_fund,),
            "在康济药房买了": (self.declare_cold_cure,),
            "降压药还吃不吃": (self.ask_about_pill,),
            "用一小口水送下": (self.carry_pill_answer,),
            "快走了": (self.confirm_campus, self.ask_hour_of_discharge),
            "请转告患者": (self.carry_fast,),
            "回县里的票买了": (self.buy_tickets_home,),
            "到当地医院换药": (self.note_discharge,),
            "保险该报了": (self.claim,),
            "会员号JT": (self.claim_aid,),
            "哪天接班": (self.ask_about_driving,),
            "可以出车": (self.give_return_date,),
            "已打过招呼": (self.carry_fever_answer,),
            "小禾生了": (self.tell_daughter,),
            "病理漏发": (self.carry_pathology,),
            "账你再对一遍": (self.write_ledger,),
        }
