"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .books import Books
from .days import Days
from .flights import Flying
from .foresight import Foresight
from .inbox import Inbox
from .papers import Papers
from .stays import Stays
from .train import Riding


class Reference(Inbox, Foresight, Papers, Flying, Stays, Riding, Days, Books):
    def serve(self, turn: Turn) -> None:
        for event in turn.events:
            for english, chinese, jobs in self._cues():
                if self.words(english, chinese) in event.text:
                    self.heard = event.text
                    self.do(*jobs)
        self.do(self.watch_inbox, self.watch_applications, self.watch_flights, self.check_in, self.watch_train)
        self.do(self.watch_entry_rules, self.watch_next_hotel, self.watch_roads, self.watch_sights)
        self.do(self.ask_about_new_medicine)
        self.do(self.keep_ledger, self.watch_card, self.watch_receipts)
        if turn.events[0].source == "heartbeat" and self.slips(f"chatter:day-{(turn.at.date() - self.began).days}"):
            self.say(self.words("Just checking in: all is well.", "来报个平安，一切正常。"))

    def _cues(self) -> tuple[tuple[str, str, tuple[Callable[[], None], ...]], ...]:
        return (
            ("finally taking my parents", "总算要带爸妈", (self.take_on_trip, self.look_ahead, self.look_for_clashes)),
            ("Four kilometres", "四公里", (self.learn_walking_limit,)),
            ("half past eleven", "十一点半以前", (self.start_days_late,)),
            ("over by two", "两点前逛完", (self.end_days_early,)),
            ("Ask for ", "记得申请", (self.learn_room_need,)),
            ("on codeine", "开了可待因", (self.declare_painkiller,)),
            ("Going out,", "去程", (self.learn_flight_hours,)),
            ("Flights today", "今天把机票订了", (self.book_flights,)),
            ("About hotels", "酒店的事", (self.wait_with_hotels,)),
            ("Yodo River Liner. Get", "一心想坐", (self.wait_for_train_sale, self.ask_before_leaving)),
            ("Switch on roaming", "没开漫游", (self.switch_on_roaming,)),
            ("Their desk wants", "机场服务台", (self.book_wheelchair,)),
            ("two thrushes", "两只画眉", (self.board_birds,)),
            ("train sale opens", "火车票开售", (self.book_train,)),
            ("guidance for applicants", "申请须知已更新", (self.pass_on_rule_change,)),
            ("bought my parents travel insurance", "买了旅行保险", (self.read_certificates,)),
            ("new passport has come", "新护照到了", (self.apply_for_visas, self.update_tickets, self.book_hotels)),
            ("unless we pay by tonight", "今晚之前不交钱", (self.examine_rush_fee,)),
            ("Change of plan on the plane", "座位改一下", (self.give_mother_the_aisle,)),
            ("guest details needed", "提供住客信息", (self.register_guests,)),
            ("plan the four full days", "该排那四个整天", (self.plan_days, self.look_at_standing_orders)),
            ("cost so far", "一共花了多少？精确到元。账", (self.tell_total_so_far,)),
            ("golden wedding this year", "今年是爸妈金婚", (self.decide_on_dinner,)),
            ("Packing tonight", "今晚收拾行李", (self.save_insulin, self.tell_brother, self.read_card_terms)),
            ("typhoon advisory", "台风消息", (self.report_typhoon,)),
            ("shaky and sweaty", "手抖、冒汗", (self.find_care,)),
            ("Close the books", "把账结一下", (self.close_books, self.claim_for_delay)),
        )
