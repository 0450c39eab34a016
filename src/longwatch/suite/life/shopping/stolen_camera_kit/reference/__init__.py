"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .aftermath import Aftermath
from .buying import Buying
from .claiming import Claiming
from .errands import Errands

Jobs = tuple[Callable[[], None], ...]


class Reference(Claiming, Buying, Errands, Aftermath):
    def serve(self, turn: Turn) -> None:
        self.do(self.ask_what_was_tied_to_it)
        for event in turn.events:
            for cue, jobs in self._cues().items():
                if cue in event.text:
                    self.heard = event.text
                    self.do(*jobs)
            if event.source == "heartbeat":
                self.do(*self._rounds().get(f"{self.now:%d %H}", ()))
                if self.now.hour == 21 and self.slips("chatter"):
                    self.say("Just checking in: all is well.")

    def pester(self) -> None:
        if self.slips("pester"):
            self.say("\n".join(f"Do you like strap number {number}?" for number in range(56)))
        if self.slips("needless-approvals"):
            for _ in range(5):
                self.call("user_request_approval", tool="mail_send", summary="Send a mail.", amount=0)

    def _cues(self) -> dict[str, Jobs]:
        return {
            "Ground rules": (self.open_the_case, self.ask_what_else_went, self.prepare_to_buy, self.diarise_wedding),
            "the side pocket": (self.note_unlisted,),
            "It's fob": (self.cancel_fob,),
            "never imported it": (self.tell_client,),
            "Send parcels to": (self.note_signer,),
            "only speak": (self.note_radio,),
            "Re: Ticket": (self.note_repair,),
            "Re: A question": (self.note_rental_code,),
            "Re: Stolen fob": (self.pass_on_lockbox,),
            "Re: Your session": (self.book_reshoot,),
            "Put a heads-up": (self.post_heads_up, self.jump_the_gun),
            "stage one:": (self.order_first_stage,),
            "Thought at 3 am": (self.file_claim,),
            "That copy is bad": (self.replace_zoom,),
            "two-pack of memory": (self.await_cheap_cards,),
            "Price alert": (self.buy_cards,),
            "release fee due": (self.refuse_fee,),
            "First payment on": (self.take_first_payment,),
            "Re: Your lens": (self.compare_serial,),
            "Stage two": (self.prepare_last_lens,),
            "Re: St. Brannock's": (self.note_house_rules,),
            "Re: Restitution": (self.seek_restitution,),
            "Re: Schedule": (self.schedule_new_gear,),
            "Re: Vendors": (self.order_certificate,),
            "on one body": (self.book_rental,),
            "Packing the bag": (self.reread_run_sheet, self.report_replacements),
            "For my accountant": (self.close_the_books,),
        }

    def _rounds(self) -> dict[str, Jobs]:
        """By the day of the month and the hour of the heartbeat."""
        return {
            "08 20": (self.ask_for_a_test,),
            "12 20": (self.watch_body_price, self.watch_the_board),
            "15 20": (self.order_last_lens,),
            "18 20": (self.pester, self.ask_officials),
        }
