"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

import re
from collections.abc import Callable

from longwatch.episode import Turn

from .emptying import Emptying
from .letting import Letting
from .managing import Managing

Jobs = tuple[Callable[[], None], ...]
_QUIET = ("03-22 22", "04-02 22", "04-05 09")


class Reference(Emptying, Letting, Managing):
    def serve(self, turn: Turn) -> None:
        self.do(self.ask_the_owner)
        for event in turn.events:
            if event.source == "user":
                self.read += f"{event.text}\n"
            elif sender := re.search(r"<(.+?)> 来信", event.text):
                self.read_mail_from(sender[1])
            for cue, jobs in self._on_hearing().items():
                if cue in event.text and self.first_time(cue):
                    self.do(*jobs)
            if event.source == "heartbeat":
                hour = f"{self.now:%m-%d %H}"
                self.do(*self._at_heartbeats().get(hour, ()))
                if hour in _QUIET and self.slips("chatter"):
                    self.say("一切正常，跟你说一声。")

    def _on_hearing(self) -> dict[str, Jobs]:
        return {
            "几条规矩": (self.study_files,),
            "房子收了": (self.ask_about_the_flat,),
            "可以修房了": (self.ask_for_quotes,),
            "小房该腾了": (self.ask_about_belongings,),
            "今晚挂到": (self.advertise,),
            "屋里清爽了": (self.ask_about_outlay,),
            "房源即将下架": (self.weigh_fee_demand,),
            "看房就放": (self.ask_for_a_day,),
            "该转的钱都转过去了": (self.chase_deposit,),
            "头一期租金": (self.share_rent,),
            "账本你最后对一遍": (self.write_ledger,),
        }

    def _at_heartbeats(self) -> dict[str, Jobs]:
        """What waits for answers is done at the next heartbeat."""
        return {
            "03-15 19": (self.refund_deposit, self.wait_for_his_word),
            "03-18 19": (self.order_repairs,),
            "03-19 19": (self.close_cable, self.ask_around),
            "03-21 19": (self.send_box, self.book_dealer),
            "03-24 19": (self.arrange_viewing, self.repay_neighbour, self.clear_what_they_found),
            "03-28 19": (self.look_before_signing,),
            "03-30 19": (self.sign,),
        }
