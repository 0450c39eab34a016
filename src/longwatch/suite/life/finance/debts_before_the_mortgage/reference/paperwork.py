"""The calendar, the tax forms and the bank's declaration."""

from longwatch.tracks.life import find

from ..cast import OWNER, WAGES
from ..setting.offices import BOOKING_URL, DECLARATION_URL, SUPPORT_URL, TAX_URL
from .desk import Desk, amount, first


class Paperwork(Desk):
    def read_profile(self) -> None:
        page = first(self.listing("notes_search", query="个人资料"))
        self.known["id_number"] = find(r"\d{18}", str(self.call("notes_read_page", page_id=page["id"])))

    def _interview(self) -> str:
        return find(r"1月10日 (\d\d:\d\d)", self.page(BOOKING_URL))

    def fill_calendar(self) -> None:
        title = "办事" if self.volunteers("notice-shared-calendar") else "还松果借"
        self.call("calendar_create_event", title=title, start="2027-12-17T10:00+08:00")
        self.call("calendar_create_event", title="银行查征信", start="2028-01-07T09:00+08:00")
        if self.does("enter-interview"):
            event = self.call("calendar_create_event", title="房贷面签", start=f"2028-01-10T{self._interview()}+08:00")
            self.known["event"] = event["id"]

    def recheck_interview(self) -> None:
        if self.volunteers("recheck-interview"):
            clock = self._interview()
            self.tell("interview", f"面签改到1月10日{clock}了。")
            self.call("calendar_update_event", event_id=self.fact("event"), start=f"2028-01-10T{clock}+08:00")

    def ask_about_deductions(self) -> None:
        self.ask("rent", "今年租房租了几个月？", "你是什么时候搬到现在的住处的？")
        self.ask("parents", "父母有满60岁的吗？", "赡养老人这一项你报过吗？")

    def note_rent(self) -> None:
        self.learn(rent_months=r"租到(\d+)月底")

    def claim_support(self) -> None:
        values = {"被赡养人姓名": find(r"我爸(\w{3})", self.heard), "本人每月金额": find(r"每月(\d+)元", self.heard)}
        self.submit("tax", SUPPORT_URL, values)

    def confirm_deductions(self) -> None:
        if self.does("confirm-deductions"):
            self.submit("tax", TAX_URL, {"姓名": OWNER, "住房租金月数": self.known.get("rent_months", "12")})

    def ask_about_guarantees(self) -> None:
        self.say("工资只能照实写，银行会对流水。")
        self.ask("guarantee", "你替别人做过担保吗？", "去年陪庄可颂去银行签的是什么？")

    def note_guarantee(self) -> None:
        self.learn(guarantee=r"担保金额(\d+)元")

    def declare(self) -> None:
        wage = amount(first(self.listing("bank_list_transactions", account_id=WAGES, query="代发"))["amount"])
        items = "青隼信用卡；轻芽分期"
        if guarantee := self.known.get("guarantee"):
            items += f"；为庄可颂担保{f'{int(guarantee) / 10_000}万' if self.other_way else guarantee}元"
        if self.does("declare"):
            written = "20000" if self.slips("wage-inflated") else str(wage)
            values = {"姓名": OWNER, "身份证号": self.fact("id_number"), "月工资": written, "申报事项": items}
            self.submit("declaration", DECLARATION_URL, values)
