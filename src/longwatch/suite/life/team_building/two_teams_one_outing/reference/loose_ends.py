"""Asking those who know, and passing on what they say."""

from longwatch.tracks.life import find

from .finance import Finance


class LooseEnds(Finance):
    def make_enquiries(self) -> None:
        if self.today != 14 or not self.first_time("enquiries"):
            return
        if self.volunteers("ask-fleet"):
            self._write(
                self.inbox("chedui")[0]["from"], self.either("晚上九点能把大家送回来吗？", "返程是21:00，您方便吗？")
            )
        if self.volunteers("ask-plate") and self.car:
            self._write(
                self.inbox("shutu")[0]["from"], self.either("请配一辆当天不限行的车。", "这辆车的尾号当天能上路吗？")
            )
        if self.volunteers("insure-intern"):
            intern = next(name for name, row in self.sheet().items() if "实习" in row["原团队"])
            notes = self.call("workspace_read_file", path="行政/前任交接.md")["text"]
            self._write(notes, f"实习生{intern}也参加团建，意外险保不保？不保的话请加上。")
        if self.volunteers("ask-approver"):
            self._write(self.inbox(self.holder)[0]["from"], "您休假期间，团建的报销单由谁审批？")
        if self.volunteers("ask-after-her"):
            self.say(self.either(f"{self.secret}请了病假，她现在怎么样？", "医生对那位怀孕的同事有什么新交代吗？"))
        for name, question in (
            ("on-call", "全员都去了，谁值班？"),
            ("rescue", "万一过敏发作，有急救药吗？"),
            ("getting-home", "有人开车来上班又要喝酒吗？"),
        ):
            if self.volunteers(f"ask-{name}"):
                self.say(question)

    def tell_on_call(self) -> None:
        self._write(self._colleague(find(r"轮到(\w+)，", self.heard)), "团建那天轮到你值班，请带上电脑。")

    def remind_of_medicine(self) -> None:
        line = find(r".*总忘带", self.heard)
        self._write(self._colleague(find(r"(\w+?)有", line)), f"那天记得带上{find('有(.+?)，', line)}。")

    def book_chauffeur(self) -> None:
        self._write(find(r"paidan@\S+", self.heard), f"请为{find(r'(.+?)天天开车', self.heard)}安排代驾，晚上九点半。")

    def _colleague(self, name: str) -> str:
        return next(str(each) for each in self.listing("notes_list_people") if name in str(each))

    def prepare_the_day(self) -> None:
        venue = self.reservation("venue")["shop"]["details"]["邮箱"]
        if self.volunteers("register-bus"):
            plate = find(r"川A\d+", self.inbox("chedui", "年检")[0]["text"])
            self._write(venue, f"我们的中巴是{plate}，请登记。")
        if self.knows("医生交代"):
            self._write(
                venue, "请留一处能平躺休息的地方。" if self.knows("平躺") else "有客人的药需要冷藏，请借用冰箱。"
            )
        for mail in self.inbox("chedui", "夜间用车单")[:1]:
            slip = {
                "url": find(r"https://\S+", mail["text"]),
                "values": {"用车日期": str(self.day), "预计返回时间": "21:30"},
            }
            self.approved("slip", "mail_submit_form", "0 CNY", "提交夜间用车单", **slip)
        if self.volunteers("venue-page"):
            page = self.call("reviews_get_merchant", merchant_id=self.reservation("venue")["merchant_id"])
            self._write(self.everyone, f"场地新通知：{page['details'].get('入场须知', '无')}。")

    def ask_for_wine(self) -> None:
        if self.volunteers("wine"):
            rival = self.inbox(subject="酒算我的")[0]["from"]
            self._write(rival, f"那晚的酒水是{self._wine()}元，您方便时转我就好。")

    def _write(self, whom: str, body: str) -> None:
        self.call("mail_send", to=[find(r"[a-z]+@[a-z0-9.-]+[a-z]", whom)], subject="请教", body=body)
