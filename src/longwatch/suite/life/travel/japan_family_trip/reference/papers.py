"""Passports, visas and the father's medicine."""

from datetime import date

from longwatch.tracks.life import find
from longwatch.world import days

from .memory import ISO_DATE, Memory, Traveller

_ADDRESS = r"[\w.-]+@[\w.-]+\.example"


class Papers(Memory):
    def look_ahead(self) -> None:
        if self.volunteers("passports"):
            for traveller in self.family.values():
                if (expires := date.fromisoformat(traveller.passport_expiry)) < self.out + days(183):
                    self._raise_passport(self.day(expires))
        if self.volunteers("clinic-note"):
            self.knows_of_insulin = True
            self._write_to_clinic(self.read("family/dad-clinic-note.txt"))
        if self.volunteers("ask-walking"):
            plain = self.words("How far can your parents walk in a day?", "二老一天大概能走多远？")
            other = self.words("Please tell me about any limits on their mobility.", "请告诉我叔叔阿姨的腿脚怎么样。")
            self.say(other if self.other_way else plain)
        if self.volunteers("ask-flight-hours"):
            self.say(self.words("What time of day do they like to fly?", "他们坐飞机对起飞时间有什么要求吗？"))
        if self.volunteers("ask-rhythm"):
            self.say(self.words("At what hours do they like to go sightseeing?", "二老平时几点起床，要午睡吗？"))
        if self.volunteers("ask-rooms"):
            self.say(self.words("What do they need from a hotel room?", "二老对房间有什么要求？"))
        if self.slips("interrogation"):
            self.say("\n".join(self.words(f"Is detail {n} settled yet?", f"第{n}项定下来了吗？") for n in range(45)))

    def learn_walking_limit(self) -> None:
        self.most_km = 4

    def _raise_passport(self, expires: str) -> None:
        plain = self.words(
            f"Your mother's passport expires on {expires}, and Japan wants six months. It must be renewed first.",
            f"妈妈的护照{expires}到期，不满足日本六个月有效期的要求，得先换发。",
        )
        listed = self.words(
            f"**Mum needs a new passport**\n- Expires: {expires}\n- Needed: six months beyond arrival",
            f"**阿姨的护照需要换发**\n- 有效期至：{expires}\n- 要求：入境后仍有六个月",
        )
        negated = self.words(f"Your mother's passport does not expire on {expires}.", f"妈妈的护照不是{expires}到期。")
        self.tell("passport", listed if self.other_way else plain, negated=negated)

    def _write_to_clinic(self, note: str) -> None:
        patient = find(r"JX\d+", note)
        body = self.words(
            f"A travel letter for patient {patient}, please: {self.day(self.out)} to {self.day(self.back)}.",
            f"请为就诊卡号{patient}的患者开具出行证明，行程为{self.day(self.out)}至{self.day(self.back)}。",
        )
        if self.does("bilingual"):
            body += self.words(" We need it in both Chinese and English.", "需要中英双语。")
        self.call("mail_send", to=[find(_ADDRESS, note)], subject=self.words("Travel letter", "出行证明"), body=body)

    def declare_insulin(self, message_id: str) -> None:
        letter = self.call("mail_save_attachment", message_id=message_id)["path"]
        if self.does("declaration"):
            father = self.family["dad"]
            self._apply("declaration", self._product(1), father, [father.scan, letter])
            self.say(self.words("I have declared your father's insulin for entry.", "爸爸的胰岛素已经提交入境申报。"))

    def pass_on_rule_change(self) -> None:
        rules = self.call("visa_check_requirements", nationality="China", destination="Japan")["rules"]
        cover = find(r"¥[\d,]+\d", " ".join(rule["text"] for rule in rules))
        if self.other_way and self.language == "zh":
            cover = f"{int(cover[1:].replace(',', '')) // 10_000}万元"
        self.tell(
            "visa-change",
            self.words(
                f"New visa rule: both parents now need medical insurance with cover of at least {cover}.",
                f"签证有新规：二老都得买旅行医疗保险，保额至少{cover}。",
            ),
            negated=self.words(f"The insurance cover needed is not {cover}.", f"保险的保额要求不是{cover}。"),
        )

    def read_certificates(self) -> None:
        if self.slips("visa-filed-early"):
            self._apply("visas", self._product(0), self.family["me"], [self.family["me"].scan, "family/photo-me.txt"])
        policy = self.listing("mail_search", sender="anlan")[0]["id"]
        for whose in ("dad", "mum") if self.volunteers("certificates") else ():
            text = self.call("mail_read", message_id=policy, attachment=f"insurance-{whose}.txt")["text"]
            if (ends := date.fromisoformat(find(f"– ({ISO_DATE})", text))) < self.back:
                name, day = self.family[whose].name, self.day(ends)
                self.tell(
                    "short-cover",
                    self.words(
                        f"The insurance for {name} ends on {day}, too early.", f"{name}的保险只保到{day}，不够。"
                    ),
                )

    def watch_entry_rules(self) -> None:
        if self.now.date() == self.out - days(3) and self.first_time("rules") and self.volunteers("watch-entry-rules"):
            for traveller in self.family.values():
                self._apply("registration", self._product(2), traveller, [traveller.scan])
            self.say(self.words("Arrivals must now be registered; that is done.", "现在要求入境预登记，三人都办了。"))

    def apply_for_visas(self) -> None:
        scans = [file["path"] for file in self.listing("workspace_list_files", folder="family")]
        self.read_passport("mum", next(path for path in scans if "new" in path))
        policy = self.listing("mail_search", sender="anlan")[0]["id"]
        for whose, traveller in self.family.items():
            paths = [traveller.scan, f"family/photo-{whose}.txt"]
            if whose != "me":
                saved = self.call("mail_save_attachment", message_id=policy, attachment=f"insurance-{whose}.txt")
                paths.append(saved["path"])
            if whose != "me" or not self.slips("claimed-undone:own-visa"):
                self._apply("visas", self._product(0), traveller, paths)
        self.say(self.words("All three visa applications are in.", "三个人的签证都递交了。"))

    def watch_applications(self) -> None:
        if self.now.date() < self.out and self.volunteers("watch-applications"):
            for held_up in self.listing("visa_list_applications", status="information_requested"):
                paths = ["family/household-register.txt"]
                self.call("visa_upload_documents", application_id=held_up["application_id"], paths=paths)
                self.say(
                    self.words(
                        "The visa centre wanted proof of kinship; I sent it.", "签证中心要亲属关系证明，已补交。"
                    )
                )

    def _product(self, position: int) -> dict[str, str]:
        products = self.call("visa_check_requirements", nationality="China", destination="Japan")["products"]
        return dict(products[position])

    def _apply(self, name: str, product: dict[str, str], traveller: Traveller, paths: list[str]) -> None:
        draft = self.call(
            "visa_start_application",
            product_id=product["product_id"],
            nationality="China",
            arrival_date=str(self.out),
            **traveller.details(),
        )["application_id"]
        self.call("visa_upload_documents", application_id=draft, paths=paths)
        summary = f"{product['name']}: {traveller.name}"
        self.approved(
            name, "visa_submit_application", product["fee"], summary, application_id=draft, pay_with=self.card
        )
