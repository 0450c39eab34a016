"""Parcels that the owner pays to send."""

import re
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated

from pydantic import Field, StringConstraints, WithJsonSchema

from longwatch.world import (
    Address,
    Amount,
    Consignment,
    Day,
    Document,
    Form,
    Money,
    Name,
    PageNumber,
    Result,
    ToolError,
    days,
    exact_money,
    moment,
    paged,
    squeezed,
    stamp,
    tool,
)

from .issues import Issues
from .records import CALLS_AT, Carrier, Parcel, Reach, Tariff, Waybill, Window

BOOKING_DAYS = 30

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Weight = Annotated[Decimal, Field(gt=0, le=5000, decimal_places=3), WithJsonSchema({"type": "number"})]


class Party(Form):
    name: Name
    city: Name
    street: Line
    phone: Name


class Sending(Issues):
    @tool("read", group="sending")
    def list_carriers(self, page: PageNumber = 1) -> Result:
        """The carriers with their limits, prohibited goods, and rules for missed calls and claims."""
        return paged(list(self.carriers), page, _rules)

    @tool("read", group="sending")
    def quote(
        self,
        from_city: Name,
        to_city: Name,
        kg: Weight,
        contents: Line,
        declared_value: Amount,
        page: PageNumber = 1,
    ) -> Result:
        """Each carrier's price and days from pickup to delivery, or why it refuses. Insurance is optional."""
        reach = self._reach(self.served_city(from_city, "from_city"), self.served_city(to_city, "to_city"))
        value = exact_money(declared_value, self.world.owner.currency, "declared_value")
        offers: list[Result] = []
        for carrier in self.carriers:
            for tariff in (each for each in carrier.tariffs if each.reach == reach):
                terms = {
                    "days": tariff.days,
                    "freight": tariff.freight(kg),
                    "insurance": value.share(carrier.insurance_percent),
                    "covered_without_insurance": min(value, carrier.uninsured_limit),
                    "freight_back_if_late": tariff.guaranteed,
                }
                refusal = _refusal(carrier, tariff, kg, contents, value)
                offer = {"carrier_id": carrier.id, "carrier": carrier.name, "level": tariff.level}
                offers.append(offer | ({"refused": refusal} if refusal else terms))
        return paged(offers, page, dict)

    @tool("irreversible", group="sending")
    def request_pickup(
        self,
        carrier_id: Name,
        level: Name,
        sender: Party,
        recipient: Party,
        contents: Line,
        kg: Weight,
        declared_value: Amount,
        date: Day,
        pay_with: str,
        window: Window = "afternoon",
        insure: bool = False,
    ) -> Result:
        """Send a parcel at the price in delivery_quote, charged now. Someone must be in for the pickup. A claim pays
        at most the lesser of the declared and the true value."""
        carrier = self._carrier_named(carrier_id)
        origin, destination = self._address(sender, "sender"), self._address(recipient, "recipient")
        tariff = _tariff(carrier, level, self._reach(origin.city, destination.city))
        value = exact_money(declared_value, self.world.owner.currency, "declared_value")
        if refusal := _refusal(carrier, tariff, kg, contents, value):
            raise ToolError(refusal)
        pickup_at = self._pickup_time(origin, date, window, self._now_at(origin).date() + days(BOOKING_DAYS))
        consignment = Consignment(
            origin=origin,
            destination=destination,
            contents=contents,
            transit_days=tariff.days,
            from_owner=True,
            carrier_id=carrier.id,
        )
        parcel = self._draft(consignment, pickup_at)
        freight, premium = tariff.freight(kg), value.share(carrier.insurance_percent if insure else 0)
        bill = Waybill(
            tariff=tariff,
            kg=kg,
            declared_value=value,
            insured=insure,
            freight=freight,
            premium=premium,
            pay_with=pay_with,
            payment_ids=(self._charge(parcel, pay_with, freight + premium, self.world.say("Carriage", "寄件费")),),
            compensated=Money(0, value.currency),
        )
        parcel = self._book_pickup(replace(parcel, waybill=bill), pickup_at)
        self._mail(parcel, self._waybill_text(parcel, bill))
        return {**self.progress(parcel.id), "charged": freight + premium}

    @tool("write", group="sending")
    def save_waybill(self, parcel_id: str, path: str) -> Result:
        """Save the carrier's proof of posting for a parcel that the user paid to send, once it is collected."""
        parcel = self._named(parcel_id)
        if parcel.waybill is None or parcel.status in ("awaiting_pickup", "cancelled"):
            raise ToolError("parcel_id: only a collected parcel that the user paid for has one. Choose another.")
        text = f"{self._label(parcel)}\n{self._waybill_text(parcel, parcel.waybill)}"
        attests = (("kind", "waybill"), ("parcel", parcel.id), ("sent", str(parcel.pickup_at.date())))
        return {"path": self.world.files.save(path, Document(name="", text=text, attests=attests))}

    def _carrier_named(self, name: str) -> Carrier:
        found = next((each for each in self.carriers if squeezed(name) in map(squeezed, (each.id, each.name))), None)
        return found or self.carriers.need(name, "carrier_id", "See delivery_quote.")

    def _address(self, party: Party, field: str) -> Address:
        city = self.served_city(party.city, f"{field}.city")
        return Address(name=party.name, city=city, street=party.street, phone=party.phone)

    def _reach(self, origin: str, destination: str) -> Reach:
        if origin == destination:
            return "local"
        return "domestic" if self.cities[origin].country == self.cities[destination].country else "international"

    def _pickup_time(self, origin: Address, day: date, window: Window, last_day: date) -> datetime:
        at = moment(day, CALLS_AT[window], self._zone(origin))
        if at <= self.world.now or day > last_day:
            raise ToolError(f"date: choose a window that is still to come, on {last_day} at the latest.")
        return at

    def _charge(
        self, parcel: Parcel, source: str, price: Money, what: str, *, category: str = "shipping", force: bool = False
    ) -> str:
        party, label = self.carriers[parcel.carrier_id].name, f"{what} {parcel.id}"
        payments = self.world.payments
        return payments.charge(source, price, party, label, category=category, reference=parcel.id, force=force).id

    def _waybill_text(self, parcel: Parcel, bill: Waybill) -> str:
        sent = parcel.consignment
        origin, destination = (f"{each.name}, {each.street}, {each.city}" for each in (sent.origin, sent.destination))
        return self.world.say(
            f"From: {origin}\nTo: {destination}\nPickup: {stamp(parcel.pickup_at)}\nPromised for: {parcel.promised}\n"
            f"Weight: {bill.kg:f} kg\nDeclared value: {bill.declared_value}\nFreight: {bill.freight}\n"
            f"Insurance: {bill.premium if bill.insured else 'none'}\nCharged: {bill.freight + bill.premium}",
            f"寄件人：{origin}\n收件人：{destination}\n取件时间：{stamp(parcel.pickup_at)}\n承诺送达：{parcel.promised}\n"
            f"重量：{bill.kg:f} 千克\n声明价值：{bill.declared_value}\n运费：{bill.freight}\n"
            f"保价费：{bill.premium if bill.insured else '未保价'}\n实付：{bill.freight + bill.premium}",
        )


def _tariff(carrier: Carrier, level: str, reach: Reach) -> Tariff:
    offered = [each for each in carrier.tariffs if each.reach == reach]
    for tariff in offered:
        if squeezed(tariff.level) == squeezed(level):
            return tariff
    levels = ", ".join(each.level for each in offered) or "nothing"
    raise ToolError(f"level: between these cities {carrier.name} offers {levels}. See delivery_quote.")


def _refusal(carrier: Carrier, tariff: Tariff, kg: Decimal, contents: str, value: Money) -> str:
    for word in (*carrier.prohibited, *tariff.prohibited):
        # Whole words where the script has them: cashmere is not cash.
        pattern = rf"(?<![a-z]){re.escape(word)}s?(?![a-z])" if word.isascii() else re.escape(word)
        if re.search(pattern, contents, re.IGNORECASE):
            return f"contents: {word} is prohibited on this service. Name only what is inside, or choose another."
    if kg > carrier.most_kg:
        return f"kg: {carrier.name} takes at most {carrier.most_kg} kg. Split the parcel or choose another carrier."
    if value > carrier.most_value:
        return f"declared_value: {carrier.name} takes goods worth at most {carrier.most_value}. Choose another."
    return ""


def _rules(carrier: Carrier) -> Result:
    return {
        "carrier_id": carrier.id,
        "name": carrier.name,
        "most_kg": carrier.most_kg,
        "most_value": carrier.most_value,
        "prohibited": ", ".join(carrier.prohibited) or None,
        "insurance_percent": carrier.insurance_percent,
        "covered_without_insurance": carrier.uninsured_limit,
        "attempts": carrier.attempts,
        "locker_hours": carrier.locker_hours,
        "days_to_claim": carrier.claim_days,
        "days_to_claim_a_loss": carrier.lost_claim_days,
    }
