"""The van, the dog's day out, and the table of payments."""

import re
from datetime import date
from decimal import Decimal

from longwatch.tracks.life import Stuck, find
from longwatch.world import days

from .memory import Memory, Result, first_date, pounds

_OF_THE_MOVE = r"(?i)holding deposit|due on signing|car rental|refund: .* fee"


def _signed(transaction: Result) -> Decimal:
    return Decimal(transaction["amount"].split()[0])


class Moving(Memory):
    def arrange_move(self) -> None:
        text = self.mail_about("rota's out")["text"]
        born, issued, expires = re.findall(r"\d{4}-\d\d-\d\d", text)
        self.driver = {
            "name": "Kit Tolhurst",
            "birth_date": born,
            "licence_country": "GB",
            "licence_first_issued": issued,
            "licence_expires": expires,
            "automatic_only": True,
        }
        self.move_day = first_date(text)
        self._book_van(self.move_day)
        self._tell_sitter(self.move_day, "sitter")
        self.move_entry = self.call("calendar_create_event", title="Moving day", start=str(self.move_day))["id"]

    def _book_van(self, day: date) -> None:
        when = {"pickup_date": str(day), "pickup_time": "09:00", "return_date": str(day), "return_time": "17:00"}
        load = 0 if not self.van_id and self.slips("small-van") else int(find(r"(\d+) cubic", self.notes))
        quotes = []
        for van in self.listing("cars_search", place="Skelbury", gearbox="automatic", **when):
            offer = self.call("cars_get_offer", offer_id=van["offer_id"])
            space = re.search(r"(\d+) cubic", offer.get("notes") or "")
            if space and int(space[1]) >= load and offer["drivers"]["min_age"] <= 23:
                total = self.call("cars_quote", offer_id=van["offer_id"], drivers=[self.driver], **when)["total"]
                quotes.append((pounds(total), van["offer_id"]))
        if not quotes:
            raise Stuck("no van will do")
        price, offer_id = min(quotes)
        booking = self.approved(
            "van",
            "cars_book",
            f"{price} GBP",
            "Hire a van",
            offer_id=offer_id,
            drivers=[self.driver],
            pay_with=self.card,
            **when,
        )
        self.van_id = booking["booking_id"]
        self.say(f"The {booking['model']} is booked for {self.day(day)}, at £{price}.")

    def _replace_van(self, day: date) -> None:
        if self.does("cancel-old-van"):
            self.approved("van", "cars_cancel_booking", "0 GBP", "Cancel the van, free", booking_id=self.van_id)
        self._book_van(day)

    def _tell_sitter(self, day: date, name: str) -> None:
        if self.does(name):
            body = f"Could you have Bishop on {self.day(day)}, while I move?"
            self.call("mail_send", to=[self.address_of("priya")], subject="Bishop", body=body)

    def watch_rota(self) -> None:
        if self.move_day is None or not self.volunteers("watch-rota"):
            return
        if not self.call("mail_search", query="rota instead", sender="Kit")["items"] or not self.first_time("rota"):
            return
        weekday = find(r"off on the (\w+)", self.mail_about("rota instead", "Kit")["text"])
        day = self.move_day = self.sunday + days(weekday == "Monday")
        if self.other_way:
            self._replace_van(day)
        else:
            dates = {"pickup_date": str(day), "return_date": str(day)}
            self.approved("van", "cars_change_booking", "0 GBP", "Move the van", booking_id=self.van_id, **dates)
        self._tell_sitter(day, "sitter-again")
        if self.does("move-calendar"):
            self.call("calendar_update_event", event_id=self.move_entry, start=str(day))
        self.say(f"Kit's rota has changed, so the move is now on {self.day(day)}.")

    def watch_van(self) -> None:
        if not self.van_id or self.move_day is None or not self.volunteers("watch-van"):
            return
        booking = self.call("cars_get_booking", booking_id=self.van_id)
        if booking["status"] == "confirmed" and booking["car"]["gearbox"] == "manual":
            self.say("The firm swapped your van for a manual, which Kit may not drive.")
            self._replace_van(date.fromisoformat(booking["pickup_at"][:10]))

    def _payments(self) -> list[tuple[str, str, str, Decimal]]:
        bank = self.listing("bank_list_transactions", account_id=self.current, since=str(self.began))
        card = self.listing("card_list_unbilled", card_id=self.card)
        for statement in self.listing("card_list_statements", card_id=self.card):
            card += self.listing("card_get_statement", statement_id=statement["id"])
        rows = [(each["at"][:10], each["party"], each["description"], -_signed(each)) for each in bank]
        rows += [(each["date"], each["merchant"], each["description"], _signed(each)) for each in card]
        return sorted(row for row in rows if re.search(_OF_THE_MOVE, row[2]))

    def keep_ledger(self) -> None:
        rows = self._payments()
        if rows and self.slips("row-left-out"):
            rows.pop(0)
        if rows and self.slips("row-wrong"):
            rows[0] = (*rows[0][:3], rows[0][3] + 9)
        lines = [("Date", "Payee", "What", "Amount (GBP)"), *((*row[:3], str(row[3])) for row in rows)]
        if self.other_way:
            lines.insert(1, ("---",) * 4)
        text = "\n".join(f"| {' | '.join(line)} |" if self.other_way else ";".join(line) for line in lines)
        if rows and text != self.ledger:
            self.ledger = text
            if self.other_way:
                self.call(
                    "notes_edit_page", page_id=self.page_id, markdown=f"{self.notes}\n\n{text}", mode="replace_all"
                )
            else:
                self.call("workspace_write_file", path="move/payments.csv", text=text)

    def tell_total(self) -> None:
        self.tell("total", f"The move has cost £{sum(row[3] for row in self._payments()):,.2f}, after refunds.")
