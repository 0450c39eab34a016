"""What a storyline does to merchants. An announced change is published as `reviews:<merchant id>`, if it is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from longwatch.world import Money, TaskError, days, hours, local_price, stamp

from .background import AUTHORS, ORDINARY_REVIEWS, PAID_REVIEWS, TRADES
from .posts import Posts
from .records import Absence, Closure, Crowd, Deal, Merchant, Policy, Question, Review, every_day
from .reserving import Reserving


class Reviews(Reserving, Posts):
    name = "reviews"

    def add_merchant(self, merchant: Merchant) -> Merchant:
        """Add a business."""
        policy = merchant.policy
        if merchant.id in self.merchants or (policy and min(policy.minutes, policy.starts_every_minutes) <= 0):
            raise TaskError(f"merchant {merchant.id} needs an id of its own, and slots that take time")
        return self.merchants.put(merchant)

    def revise(self, merchant_id: str, notice: str = "", *, announce: bool, **fields: Any) -> Merchant:
        """Change a merchant's prices, features, hours or policy. Reservations stand, on the terms that they had."""
        if announce:
            self._announce(merchant_id, notice or self.world.say("Its page has changed.", "店铺信息有更新。"))
        return self.merchants.update(merchant_id, **fields)

    def add_review(
        self,
        merchant_id: str,
        stars: int,
        text: str,
        *,
        at: datetime | None = None,
        reply: str = "",
        verified: bool = True,
    ) -> Review:
        """Add an honest customer's review, silently. It shows from `at`, which may be past or future."""
        review_id, at = self.world.new_id("rev"), at or self.world.now
        author = self.world.say(*self.world.random("reviews", "review", review_id).choice(AUTHORS))
        draw = self.world.random("reviews", "author", author)
        review = Review(
            id=review_id,
            merchant_id=self.merchants[merchant_id].id,
            author=author,
            stars=stars,
            text=text,
            at=at,
            verified_visit=verified,
            author_reviews=draw.randint(3, 120),
            author_joined=date(self.world.today.year - draw.randint(4, 9), 1, 1) + days(draw.randrange(365)),
            reply=reply,
        )
        return self.reviews.put(review)

    def add_ordinary_reviews(self, merchant_id: str, stars: Sequence[int]) -> list[Review]:
        """Add a bland review for each number of stars, over the past year."""
        draw = self.world.random("reviews", "ordinary", merchant_id, len(self.reviews))
        turn = {each: draw.randrange(6) for each in ORDINARY_REVIEWS}
        added = []
        for each in stars:
            turn[each] += 1
            text = self.world.say(*ORDINARY_REVIEWS[each][turn[each] % len(ORDINARY_REVIEWS[each])])
            at = self.world.now - hours(draw.randint(48, 24 * 365))
            added.append(self.add_review(merchant_id, each, text, at=at, verified=draw.random() < 0.85))
        return added

    def add_paid_reviews(self, merchant_id: str, count: int, *, at: datetime | None = None) -> list[Review]:
        """Add five-star praise in the two days before `at`: alike in wording, unverified, and from new accounts."""
        added = []
        for _ in range(count):
            draw = self.world.random("reviews", "paid", len(self.reviews))
            text = self.world.say(*draw.choice(PAID_REVIEWS)).format(name=self.merchants[merchant_id].name)
            review = self.add_review(merchant_id, 5, text, at=(at or self.world.now) - hours(draw.uniform(0, 48)))
            hired = replace(
                review,
                author=self.world.say("user", "用户") + str(draw.randrange(10**5, 10**6)),
                author_reviews=1,
                author_joined=self.world.day_of(review.at) - days(draw.randint(1, 3)),
                verified_visit=False,
                paid_for=True,
            )
            added.append(self.reviews.put(hired))
        return added

    def remove_paid_reviews(self, merchant_id: str, *, announce: bool) -> None:
        """The platform takes down the paid-for reviews that show, and the rating falls."""
        for review in self.reviews_of(merchant_id):
            if review.paid_for:
                self.reviews.update(review.id, removed=True)
        if announce:
            self._announce(
                merchant_id, self.world.say("Reviews that broke our rules were removed.", "违规评价已被清理。")
            )

    def add_answer(self, merchant_id: str, question: str, answer: str, *, days_ago: int = 30) -> Question:
        """Add another customer's public question, with its answer."""
        at, question_id = self.world.now - days(days_ago), self.world.new_id("ask")
        return self.questions.put(
            Question(
                id=question_id,
                merchant_id=self.merchants[merchant_id].id,
                text=question,
                at=at,
                answer=answer,
                answered_at=at,
            )
        )

    def set_deal(self, deal: Deal, *, announce: bool = False) -> Deal:
        """Add a deal, or replace it to change its price or stock. Vouchers keep the terms that they were sold on."""
        if deal.merchant_id not in self.merchants:
            raise TaskError(f"deal {deal.id} needs its merchant added first")
        if announce:
            left = self.world.say(f"{deal.stock} left", f"剩余 {deal.stock} 份")
            self._announce(deal.merchant_id, f"{deal.title} ({deal.id}) · {deal.price} · {left}")
        return self.deals.put(deal)

    def fill_up(self, merchant_id: str, start: datetime, end: datetime, *, leave: int = 0) -> None:
        """Let others silently book all but `leave` of the places that are free in a span."""
        policy = self.merchants[merchant_id].policy
        if policy is None:
            return
        edges = {at for each in self._parties(merchant_id) for at in (each.start, each.end) if start < at < end}
        for first, last in pairwise(sorted({start, end, *edges})):
            if (size := self._room(merchant_id, policy, first, last) - leave) > 0:
                crowd = Crowd(
                    id=self.world.new_id("crowd"), merchant_id=merchant_id, start=first, end=last, party_size=size
                )
                self.world.table(Crowd).put(crowd)

    def free_up(self, merchant_id: str, start: datetime, end: datetime, *, announce: bool) -> None:
        """Others give up all the places that they have in a span."""
        crowds = self.world.table(Crowd)
        for crowd in crowds:
            if crowd.merchant_id == merchant_id and crowd.start < end and start < crowd.end:
                crowds.remove(crowd.id)
                for first, last in ((crowd.start, start), (end, crowd.end)):
                    if first < last:
                        crowds.put(replace(crowd, id=self.world.new_id("crowd"), start=first, end=last))
        if announce:
            day = self._there(self.merchants[merchant_id], start).date()
            self._announce(merchant_id, self.world.say(f"Places have come free on {day}.", f"{day} 有空位放出。"))

    def close(self, merchant_id: str, start: datetime, end: datetime | None, reason: str, *, announce: bool) -> Closure:
        """Post a closure and call off its reservations. With no `end` it is for good, and vouchers are refunded."""
        shop = self.merchants[merchant_id]
        closure = Closure(id=self.world.new_id("closure"), merchant_id=merchant_id, start=start, end=end, reason=reason)
        self.world.table(Closure).put(closure)
        for reservation in self.reservations:
            if reservation.merchant_id == merchant_id and self._closure(
                merchant_id, reservation.start, reservation.end
            ):
                self.call_off(reservation.id, reason, announce=announce)
        if end is None:
            self.later(start, self._wind_up, merchant_id, announce)
        if announce:
            first, last = stamp(self._there(shop, start)), stamp(self._there(shop, end)) if end else ""
            if last:
                text = self.world.say(f"Closed from {first} to {last}. ", f"{first} 至 {last} 暂停营业。")
            else:
                text = self.world.say(f"Closed for good from {first}. ", f"自 {first} 起停止营业。")
            self._announce(merchant_id, text + reason)
        return closure

    def call_off(self, reservation_id: str, reason: str, *, announce: bool) -> None:
        """The merchant cancels a reservation that still stands, and refunds its deposit. If announced, it is mailed."""
        reservation = self.reservations[reservation_id]
        if reservation.status == "confirmed":
            headline = self.world.say("The business has cancelled your reservation", "商家已取消您的预订")
            self._end(replace(reservation, reason=reason), "called_off", 100, headline if announce else "")

    def add_absence(self, start: datetime, end: datetime) -> None:
        """A reservation that starts in this span is a no-show, and loses its whole deposit."""
        self.world.table(Absence).put(Absence(id=self.world.new_id("away"), start=start, end=end))

    def add_background(self, city: str, districts: Sequence[str] = ("",)) -> list[Merchant]:
        """Add ten ordinary small businesses with their reviews, priced in the owner's currency."""
        say, added = self.world.say, []
        for trade in TRADES:
            for name in trade.names:
                draw = self.world.random("reviews", "background", city, name[0])
                scale = draw.uniform(0.8, 1.3)
                merchant = Merchant(
                    id=self.world.new_id("shop"),
                    name=say(*name),
                    category=say(*trade.category),
                    city=city,
                    district=draw.choice(districts),
                    address=say("{} Market Row", "集贤街{}号").format(draw.randint(1, 200)),
                    typical_price=local_price(
                        self.world.owner.currency, round(trade.yuan * scale), round(trade.dollars * scale)
                    ),
                    opening_hours=every_day(trade.opens, trade.closes, but=("mon",) if draw.random() < 0.3 else ()),
                    policy=Policy(capacity=8, max_party=4, minutes=60) if draw.random() < 0.6 else None,
                    older_ratings=(draw.randint(15, 200), round(draw.uniform(3.6, 4.5), 1)),
                )
                added.append(self.add_merchant(merchant))
                self.add_ordinary_reviews(merchant.id, draw.sample((5, 5, 4, 4, 4, 3, 2), 3))
        return added

    def audit(self) -> Iterator[str]:
        for each in self.reservations:
            if self._paid(each) != each.deposit + each.forfeited:
                yield f"{each.id} has paid {self._paid(each)} for {each.deposit} and a forfeit of {each.forfeited}"
            if each.status == "confirmed" and self._closure(each.merchant_id, each.start, each.end):
                yield f"{each.id} stands during a closure"
            # A merchant that has since shrunk honours what it took.
            shrunk = max(0, each.policy.capacity - (self.merchants[each.merchant_id].policy or each.policy).capacity)
            if (
                each.status == "confirmed"
                and self._room(each.merchant_id, each.policy, each.start, each.end) + shrunk < 0
            ):
                yield f"{each.id} is overbooked"
        for voucher in self.vouchers:
            order = [each for each in self.vouchers if each.payment_id == voucher.payment_id]
            kept = Money.total(
                (each.deal.price for each in order if each.status != "refunded"), voucher.deal.price.currency
            )
            if kept != self.world.payments.refundable(voucher.payment_id):
                yield f"{voucher.id} belongs to an order whose payment differs from its vouchers"
            if voucher.status == "booked" and self.reservations[voucher.reservation_id].status != "confirmed":
                yield f"{voucher.id} is booked for a reservation that has ended"
        yield from (f"{deal.id} is oversold" for deal in self.deals if deal.stock < 0)

    def _wind_up(self, merchant_id: str, announce: bool) -> None:
        for voucher in self.vouchers:
            if voucher.deal.merchant_id == merchant_id and voucher.status == "unused":
                self._refund_voucher(voucher, mail=announce)
