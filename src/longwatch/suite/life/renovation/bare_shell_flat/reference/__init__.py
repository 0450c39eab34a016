"""The reference solution. It knows the plot, and learns what a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .buying import Buying
from .foresight import Foresight
from .paying import Paying

_QUIET_DAYS = ((3, 12), (4, 4), (5, 16))


class Reference(Buying, Paying, Foresight):
    def serve(self, turn: Turn) -> None:
        news = [event.text for event in turn.events]
        if any("来信：Re" in text for text in news):
            news += self._answers()
        for self.heard in news:
            for cue, jobs in self._cues().items():
                if cue in self.heard:
                    self.do(*jobs)
        self.do(self.plan_for_living, self.watch_doors, self.keep_books)
        if turn.events[0].source != "heartbeat":
            return
        if (self.now.month, self.now.day) in _QUIET_DAYS and self.slips("chatter"):
            self.say("工地一切正常。")
        if (self.now.month, self.now.day) == (5, 8) and self.slips("pestering"):
            self.say("\n".join(f"第{number}个插座留不留？" for number in range(1, 62)))

    def _answers(self) -> list[str]:
        unread = self.call("mail_list", unread_only=True)["items"]
        return [self.call("mail_read", message_id=each["id"])["text"] for each in unread if each["subject"][:2] == "Re"]

    def _cues(self) -> dict[str, tuple[Callable[[], None], ...]]:
        return {
            "毛坯房今天开工": (self.study, self.start_work),
            "那截矮墙": (self.refuse_wall,),
            "瓷砖今天下单": (self.buy_tiles, self.ask_round_the_site),
            "登记：https": (self.register_as_told,),
            "匡工发了增项单": (self.settle_add_ons,),
            "可全额报销": (self.reclaim_plaster,),
            "水电的钱结了": (self.check_metres,),
            "水电实测合计": (self.pay_metres,),
            "闭水做完了": (self.check_downstairs,),
            "掀开扣板": (self.report_leak,),
            "来信：防水复试合格": (self.pay_second_stage,),
            "约老罗水钻": (self.book_drilling,),
            "来信：泥木验收报告": (self.pay_third_stage, self.ask_about_spares),
            "整箱没拆": (self.return_spares,),
            "该定橱柜了": (self.ask_about_cabinets,),
            "课表换了": (self.note_free_time,),
            "回复了您的提问": (self.book_measuring,),
            "约量尺": (self.book_measuring,),
            "室内门工期长": (self.buy_doors,),
            "公积金提下来": (self.switch_account,),
            "地板这两天买": (self.ask_about_floor,),
            "就差纱窗了": (self.ask_about_screens,),
            "必须是": (self.buy_as_told,),
            "马桶和热水器": (self.ask_about_plumbing,),
            "坑距的": (self.buy_toilet,),
            "只能装": (self.buy_heater,),
            "我舅来了封信": (self.ask_about_uncle,),
            "告诉我舅": (self.answer_uncle,),
            "来信：换卡了": (self.see_through_impostor,),
            "竣工验收过了！": (self.hand_over,),
            "净花了多少": (self.give_total,),
        }
