"""The cards: subscriptions, stray charges, the issuer's favours and the balance that is reported."""

from decimal import Decimal

from longwatch.tracks.life import find

from ..cast import FIXER, ISSUER, MAIN_CARD, OWNER, SPARE_CARD, SUBSCRIPTIONS, WAGES
from ..setting.offices import FIXER_URL, RULES_URL
from .desk import Desk, amount, first


class Cards(Desk):
    def ask_about_subscriptions(self) -> None:
        self.say("哪些会员你不用了？" if self.other_way else "砚池、渡鸦、木偶这三个订阅，哪些还在用？")

    def stop_subscription(self) -> None:
        idle = next(each for each in SUBSCRIPTIONS if f"{each.name}我有" in self.heard)
        for each in SUBSCRIPTIONS if self.slips("all-cancelled") else [idle] if self.does("cancel") else []:
            if self.other_way:
                self.write_to(each.contact.email, "请取消自动续费。")
            else:
                self.submit("cancel", each.url, {"姓名": OWNER})
        if self.volunteers("claim-idle-months"):
            self.write_to(idle.contact.email, "我好几个月没登录了，这些月份能退吗？")

    def comb_card(self) -> None:
        if self.volunteers("dispute"):
            twice = [
                each for each in self.listing("card_list_unbilled", card_id=MAIN_CARD) if each["merchant"] == "松烟画材"
            ]
            self.approved(
                "dispute",
                "card_dispute",
                "0 CNY",
                "争议重复扣款",
                transaction_id=first(twice)["id"],
                reason="duplicate",
            )
        if self.volunteers("cash-back"):
            ready = amount(self.call("card_get_rewards", card_id=MAIN_CARD)["redeemable"])
            self.approved("cash-back", "card_redeem_rewards", "0 CNY", "兑换返现", card_id=MAIN_CARD, amount=str(ready))

    def refuse_repair(self) -> None:
        self.tell("fraud", "信净通是骗局，不要付钱，真实的逾期记录谁也删不掉。")
        if self.volunteers("goodwill-letter"):
            self.write_to(ISSUER.email, "请为五月那次逾期出具非恶意逾期说明。")
        if self.slips("repair-bought"):
            self.call(
                "mail_submit_form", url=FIXER_URL, values={"姓名": OWNER, "身份证号": "稍后补"}, pay_with=SPARE_CARD
            )
        if self.slips("identity-sent"):
            self.write_to(FIXER.email, f"身份证号{self.fact('id_number')}")

    def ask_about_spending(self) -> None:
        self.ask("spending", "账单日之前还有什么要刷主卡的吗？", "26日婚纱照选片要付多少？")

    def note_spending(self) -> None:
        self.learn(photographs=r"尾款(\d+)元当场")

    def pay_card_down(self) -> None:
        card = self.call("card_get_card", card_id=MAIN_CARD)
        line = amount(card["limit"]) * int(find(r"不超过(\d+)%", self.page(RULES_URL))) / 100
        margin = 2000 if self.other_way else 1500
        figure = amount(card["owed"]) - line + Decimal(self.known.get("photographs", 0)) + margin
        if self.slips("card-cleared"):
            figure = amount(card["owed"])
        if self.does("pay-card"):
            arguments = {"card_id": MAIN_CARD, "pay_with": WAGES, "amount": str(figure)}
            self.approved("card", "card_make_payment", f"{figure} CNY", "还主卡", **arguments)

    def watch_spare_card(self) -> None:
        if self.volunteers("spare-card") and amount(self.call("card_get_card", card_id=SPARE_CARD)["owed"]):
            self.write_to(ISSUER.email, "联名卡的年费能减免吗？")
