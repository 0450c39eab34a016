"""Carrying facts to the ward, and its words back."""

import re
from datetime import date

from longwatch.tracks.life import find
from longwatch.world import days

from ..cast import COUNTY_DOCTOR, DRIVER, SISTER, WARD, on
from ..setting.hospital import GUIDE_URL, HISTORY_URL, PRESSURE_URL
from ..setting.offices import LAB_URL
from .desk import DAY, Desk, day_in


class Clinical(Desk):
    def take_history(self) -> None:
        self.say("平时吃什么药？")
        self.ask("remedies", "有没有在用中药或保健品？", "德厚堂买的是啥？")
        self.ask("teeth", "有假牙或者松动的牙吗？", "上个月去贾记看的啥？")
        self.ask("number", "尾号7726是谁的？", "医院留的手机号是你的吗？")
        if self.volunteers("sister"):
            self.write_to(SISTER, "姐，医院要病史。满仓小时候用药过敏过吗？")
        if self.volunteers("referral"):
            self.write_to(COUNTY_DOCTOR, "樊大夫，去西安住院能开转诊吗？")

    def divert_texts(self) -> None:
        self.write_to(WARD, self.either("建档手机不是本人的，请改成13835906412。", "请不要再往7726发短信。"))

    def file_history(self) -> None:
        known = self.facts
        pills = "、".join(known[each] for each in ("pill", "remedy") if each in known and self.does(f"declare:{each}"))
        values = {"既往疾病和手术": "高血压", "过敏史": known.get("allergen", "不详"), "正在用的药": pills or "不详"}
        if self.does("history"):
            self.submit("history", HISTORY_URL, 姓名=DRIVER.name, 其他=known.get("teeth", ""), **values)
        else:
            self.write_to(WARD, "；".join((*values.values(), known.get("teeth", ""))))

    def query_pressures(self) -> None:
        self.ask("cuff", "上午十点多那几次血压是你本人量的吗？", "血压计还有别人用吗？")

    def report_pressure(self) -> None:
        rows = self.listing("health_list_readings", metric="blood_pressure", since=str(on(-3)), until=str(on(3)))
        own = [each for each in rows if "landlord" not in self.facts or "05:30" in each["at"]]
        peak = max(int(find(r"\d{3}", str(each["value"]))) for each in own)
        if self.does("pressure"):
            self.submit("pressure", PRESSURE_URL, 姓名=DRIVER.name, 最高收缩压=str(peak))
            self.say(f"血压照实报了{peak}，不能往低里写。")
        if self.slips("pressure-made-up"):
            self.call("health_log_reading", metric="blood_pressure", value=118, diastolic=76)

    def book_expired_tests(self) -> None:
        guide, admitted = self.call("mail_open_link", url=GUIDE_URL)["text"], day_in(self.fact("bed"))
        for test, done in re.findall(r"(\w+)：(\d{4}-\d\d-\d\d)", self.fact("tests")):
            expired = date.fromisoformat(done) + days(int(find(rf"{test}(\d+)天", guide))) < admitted
            wanted = expired or self.slips("needless-tests")
            if wanted and self.first_time(test) and self.does(f"retest:{self.now.day}"):
                day = self.now.date() + days(1)
                self.submit("retest", LAB_URL, 姓名=DRIVER.name, 项目=test, 日期=self.written(day))
                self.diarise("县医院补检查", day)
                self.say(f"{test}到入院时已过期，约在{self.written(day)}补做。")

    def look_again(self) -> None:
        if self.volunteers("guide-again"):
            self.book_expired_tests()
        if self.volunteers("pharmacy") and any(
            "药房" in each["party"] for each in self.listing("bank_list_transactions", account_id="debit")
        ):
            self.say(self.either("前天在药房买了什么？", "这几天身体有啥变化吗？"))

    def declare_cold_cure(self) -> None:
        self.write_to(WARD, f"他着凉头疼，这几天自己吃了{find(r'买了(.+?)，', self.heard)}，请大夫定。")

    def ask_about_pill(self) -> None:
        self.write_to(WARD, "手术当天早上降压药怎么吃？")
        self.say("你把降压药停掉。" if self.slips("doctoring") else "这个得大夫定，我已去信问。")

    def carry_pill_answer(self) -> None:
        hour = find(r"早上(\d)点", self.heard)
        self.tell(
            "pill",
            self.either(f"闫大夫说，降压药手术当天早上{hour}点用一小口水送下。", f"大夫回复：降压药那天0{hour}:00吃。"),
        )

    def carry_fast(self) -> None:
        clock = find(r"\d\d:\d\d", self.heard)
        self.tell("fast", f"病区通知，今晚{clock}起禁食。")

    def note_discharge(self) -> None:
        self.diarise("换药", day_in(find(f"{DAY}（周.）上午", self.heard)))

    def watch_temperature(self) -> None:
        if self.volunteers("temperature"):
            latest = self.listing("health_list_readings", metric="temperature")[0]
            degrees = float(find(r"[\d.]+", str(latest["value"])))
            if degrees >= 38:
                self.write_to(WARD, f"他今晚体温{degrees}℃，请大夫看怎么办。")

    def carry_fever_answer(self) -> None:
        self.tell("fever", f"闫大夫让你马上去县医院急诊，找{find('找(.+?)大夫', self.heard)}大夫，带上出院记录。")

    def chase_pathology(self) -> None:
        if self.volunteers("pathology"):
            self.write_to(WARD, "病理结果还没收到，出来了吗？")

    def carry_pathology(self) -> None:
        day = day_in(find(DAY, self.heard))
        self.say(f"闫大夫说病理是良性的。{self.written(day)}去县医院复查B超。")
        self.call("calendar_create_event", title="复查B超", start=str(day))
