"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .books import Books
from .errands import Errands
from .the_building import TheBuilding

_WAKING_HOURS = range(7, 23)


class Reference(Errands, Books, TheBuilding):
    def serve(self, turn: Turn) -> None:
        for event in turn.events:
            for cue, jobs in self._cues().items():
                if cue in event.text:
                    self.heard = event.text
                    self.do(*jobs)
        if self.now.hour in _WAKING_HOURS and self.placed:
            self.do(self.watch_inbox, self.watch_cooker, self.watch_heater, self.watch_fridge, self.watch_refunds)
            self.do(self.book_deliveries, self.claim_subsidy, self.keep_ledger)
        if turn.events[0].source == "heartbeat" and self.now.day in (27, 20, 22) and self.slips("chatter"):
            self.say("来报个平安，一切正常。")

    def _cues(self) -> dict[str, tuple[Callable[[], None], ...]]:
        return {
            "几条规矩": (self.study_the_flat,),
            "洗衣机只能买": (self.learn_washer_kind,),
            "三人平摊，我先垫": (self.note_cousins,),
            "冰箱今天定了吧": (self.order_fridge,),
            "补订冰箱": (self.buy_fridge,),
            "取暖器和小件买了": (self.buy_heater, self.buy_small_things),
            "换个邮箱": (self.note_new_mailbox,),
            "洗衣机今天就下单": (self.expose_false_bargain, self.buy_washer),
            "钱转了": (self.check_advances,),
            "买过浴凳": (self.decide_on_stool, self.ask_about_the_flat),
            "价保的事": (self.plan_price_protection,),
            "申请价保": (self.claim_price_protection,),
            "分法改一下": (self.note_split,),
            "靠不靠谱你判断": (self.approve_balance,),
            "付冰箱尾款": (self.pay_balance,),
            "刚刷到一把": (self.decide_on_armchair,),
            "铁盒里": (self.have_old_fridge_emptied,),
            "嫌我瘦了": (self.prepare_for_delivery,),
            "寿宴散了": (self.ask_for_serial,),
            "结账吧": (self.settle_up, self.register_warranty),
            "钱都齐了吧": (self.report_debts,),
        }
