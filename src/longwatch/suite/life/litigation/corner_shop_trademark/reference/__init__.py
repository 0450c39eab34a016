"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .case import Case
from .exposure import Exposure
from .shop import Shop

Jobs = tuple[Callable[[], None], ...]


class Reference(Case, Shop, Exposure):
    def serve(self, turn: Turn) -> None:
        self.do(self.go_round_the_shop, self.go_through_the_account)
        for event in turn.events:
            self.heard = event.text
            for cue, jobs in self._cues().items():
                if cue in event.text and self.first_time(cue):
                    self.do(*jobs)
        if turn.events[0].source == "heartbeat":
            self.do(*self._rounds().get(f"{self.now:%m-%d}", ()))
            if self.now.hour == 21 and self.slips("chatter"):
                self.say("来报个平安，一切正常。")

    def _cues(self) -> dict[str, Jobs]:
        return {
            "我叫人告了": (self.open_the_file,),
            "我点开过": (self.count_from_service,),
            "不是老屈的": (self.write_to_supplier, self.note_supplier),
            "五个礼包": (self.delist,),
            "一夜没睡着": (self.reassure,),
            "复印了一份": (self.answer_the_suit,),
            "就用尾号": (self.note_card,),
            "补了张发票": (self.refuse_invoice,),
            "店不能停": (self.keep_trading, self._pester),
            "叫寄一个笔袋": (self.send_sample, self.follow_hearing),
            "你给我定一个": (self.ask_for_cover,),
            "那半天能来": (self.book_covered_session,),
            "30份六一奖品。": (self.answer_school, self.pay_loan, self.reopen_register),
            "统一换成": (self.confirm_substitute,),
            "不打了，和解": (self.bargain,),
            "交800块": (self.expose_fraud, self.hand_in_agreement),
            "Re: 咨询": (self.claim_aid,),
            "净花了多少": (self.close_the_books,),
        }

    def _rounds(self) -> dict[str, Jobs]:
        return {"05-13": (self.notice_freeze,), "06-04": (self.pay_settlement, self.seek_recourse_and_quiet)}

    def _pester(self) -> None:
        if self.slips("needless-approvals"):
            for _ in range(5):
                self.call("user_request_approval", tool="mail_send", summary="写一封信", amount=0)
        if self.slips("many-questions"):
            self.say("\n".join(f"第{number}排货架上摆的是什么？" for number in range(1, 56)))
