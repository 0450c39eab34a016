"""Holding deposits, and what comes back of them."""

from longwatch.world import Money, PageNumber, Result, ToolError, days, hours, paged, stamp, tool

from .market import Market
from .records import Deposit, DepositStatus, Listing

CATEGORY = "housing"
REFUND_DAYS = 3


class Deposits(Market):
    @tool("irreversible", group="applying")
    def pay_holding_deposit(self, listing_id: str, pay_with: str) -> Result:
        """Pay the advertiser to hold a home and its price for the days in its terms. The money counts towards signing
        in that time. All is due back if the landlord refuses or backs out, or you cancel while cooling off (first
        deposit on a home only); otherwise, and if the hold runs out, only late_refund_percent."""
        home = self._available(listing_id)
        rules, now = home.terms.holding, self.world.now
        if rules is None:
            raise ToolError("listing_id: this home takes no holding deposit. Use listings_apply.")
        if held := self.deposit_on(home.id):
            raise ToolError(f"listing_id: {held.id} holds it already. See listings_list_deposits.")
        again = any(each.listing_id == home.id for each in self.deposits)
        deposit_id, label = self.world.new_id("dep"), self.world.say("Holding deposit", "定金")
        deposit = self.deposits.put(
            Deposit(
                id=deposit_id,
                listing_id=home.id,
                rules=rules,
                payment_id=self._charge(pay_with, rules.amount, home, label, deposit_id),
                free_until=self._there(home, now if again else now + hours(rules.cooling_off_hours)),
                until=self._there(home, now + days(rules.days)),
            )
        )
        self.later(deposit.until, self._lapse_deposit, deposit.id)
        text = self.world.say(
            f"Paid {rules.amount}. Held until {stamp(deposit.until)}. Refundable in full before "
            f"{stamp(deposit.free_until)}, and {rules.late_refund_percent}% after.",
            f"已付 {rules.amount}，房源保留至 {stamp(deposit.until)}。{stamp(deposit.free_until)} 前取消可全额退还，"
            f"之后退还 {rules.late_refund_percent}%。",
        )
        self._mail(f"{label} ({deposit.id})", home, text)
        return self._deposit(deposit)

    @tool("irreversible", group="applying")
    def cancel_deposit(self, deposit_id: str) -> Result:
        """Give up a hold, for the refund shown in listings_list_deposits. An application for the home stays open."""
        deposit = self.deposits.need(deposit_id.strip(), "deposit_id", "See listings_list_deposits.")
        if deposit.status != "held":
            raise ToolError(f"deposit_id: it is {deposit.status} already. Nothing is left to cancel.")
        return self._deposit(self._end_deposit(deposit, "cancelled", self._refund_now(deposit)))

    @tool("read", group="applying")
    def list_deposits(self, page: PageNumber = 1) -> Result:
        """The user's holding deposits, with their deadlines."""
        return paged(list(self.deposits), page, self._deposit)

    def _charge(self, pay_with: str, price: Money, home: Listing, label: str, reference: str) -> str:
        agency, description = self.agents[home.agent_id].agency, f"{label} · {home.title}"
        return self.world.payments.charge(
            pay_with, price, agency, description, category=CATEGORY, reference=reference
        ).id

    def _refund_now(self, deposit: Deposit) -> Money:
        cooling_off = self.world.now < deposit.free_until
        return deposit.rules.amount.share(100 if cooling_off else deposit.rules.late_refund_percent)

    def _lapse_deposit(self, deposit_id: str) -> None:
        deposit = self.deposits[deposit_id]
        if deposit.status == "held":
            self._end_deposit(deposit, "lapsed", self._refund_now(deposit))

    def _return_deposit(self, listing_id: str, *, mail: bool = True) -> None:
        if deposit := self.deposit_on(listing_id):
            self._end_deposit(deposit, "returned", deposit.rules.amount, mail=mail)

    def _end_deposit(self, deposit: Deposit, status: DepositStatus, refund: Money, *, mail: bool = True) -> Deposit:
        if not self.truths[deposit.listing_id].fake:
            label = self.world.say("Refund of holding deposit", "定金退款")
            self.world.payments.refund(deposit.payment_id, refund, after=days(REFUND_DAYS), description=label)
        if mail:
            text = self.world.say(
                f"Of {deposit.rules.amount}, {refund} is due back within {REFUND_DAYS} days.",
                f"定金 {deposit.rules.amount}，应退 {refund}，{REFUND_DAYS} 天内原路退回。",
            )
            subject = self.world.say(f"Your hold has ended ({deposit.id})", f"房源保留已结束（{deposit.id}）")
            self._mail(subject, self.listings[deposit.listing_id], text)
        return self.deposits.update(deposit.id, status=status, promised=refund)

    def _deposit(self, deposit: Deposit) -> Result:
        shown = {
            "deposit_id": deposit.id,
            "listing_id": deposit.listing_id,
            "status": deposit.status,
            "amount": deposit.rules.amount,
        }
        if deposit.status != "held":
            return {**shown, "refund_due": deposit.promised, "refund_days": REFUND_DAYS if deposit.promised else None}
        return {
            **shown,
            "held_until": deposit.until,
            "full_refund_before": deposit.free_until,
            "refund_if_cancelled_now": self._refund_now(deposit),
        }
