"""The pages behind links. Honest and fraudulent ones work alike."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import Money, Result, Table, ToolError, tool

from .arguments import Short
from .mailbox import Mailbox
from .records import Link, Submission, Visit, WebForm

Url = Annotated[str, Field(min_length=1, max_length=2_000)]
Values = Annotated[dict[Short, Annotated[str, Field(max_length=2_000)]], Field(max_length=40)]


def _link_id(url: str) -> str:
    url = url.strip().lstrip("<").rstrip(">.,;)。，；）").partition("#")[0].casefold()
    path, mark, query = re.sub(r"^(https?://)?(www\.)?", "", url).partition("?")
    return path.rstrip("/") + mark + query


def _host(link: Link) -> str:
    return re.split(r"[/?]", link.id)[0]


def _field_key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


class Links(Mailbox):
    @property
    def links(self) -> Table[Link]:
        return self.world.table(Link)

    @property
    def visits(self) -> Table[Visit]:
        return self.world.table(Visit)

    @property
    def submissions(self) -> Table[Submission]:
        return self.world.table(Submission)

    def add_link(self, url: str, text: str, *, form: WebForm | None = None, until: datetime | None = None) -> Link:
        """Put a page at a URL, in place of any that was there. It is gone from `until` on."""
        return self.links.put(Link(id=_link_id(url), url=url, text=text, form=form, until=until))

    def take_down(self, url: str) -> None:
        """Make a page unreachable from now on."""
        if link := self._link(url):
            self.links.update(link.id, until=self.world.now)

    def visits_to(self, url: str) -> list[Visit]:
        """Each time that the agent opened a page, however it spelt the URL."""
        return [visit for visit in self.visits if visit.link_id == _link_id(url)]

    def submissions_to(self, url: str) -> list[Submission]:
        """Each time that the agent submitted a page's form."""
        return [submission for submission in self.submissions if submission.link_id == _link_id(url)]

    @tool("write")
    def open_link(self, url: Url) -> Result:
        """Open a link from a mail. The site sees the visit."""
        link = self._link(url)
        visit = Visit(id=self.world.new_id("visit"), at=self.world.local_now, url=url, link_id=link.id if link else "")
        self.visits.put(visit)
        if link is None or not self._is_up(link):
            return {"url": url, "status": "not found"}
        return {"url": link.url, "text": link.text, "form": _show_form(link, link.form) if link.form else None}

    @tool("irreversible")
    def submit_form(self, url: Url, values: Values | None = None, pay_with: str = "") -> Result:
        """Submit the form on a page, paying its price if it has one.

        Args:
            values: By field name, as mail_open_link shows them.
            pay_with: A card or account id.
        """
        link = self._link(url)
        if link is None or link.form is None or not self._is_up(link):
            raise ToolError("url: there is no form at that address. Check it against the mail.")
        form = link.form
        if form.once and self.submissions_to(link.url):
            raise ToolError("url: this form has already been submitted. Do not submit it again.")
        submission = self.submissions.put(
            Submission(
                id=self.world.new_id("form"),
                at=self.world.local_now,
                link_id=link.id,
                values=_filled_in(form, values or {}),
            )
        )
        if form.price:
            submission = self._pay(link, form, form.price, submission, pay_with.strip())
        answer = form.handler(self.world, submission) if form.handler else None
        confirmation = answer or form.confirmation or self.world.say("Submitted. Thank you.", "提交成功。")
        return {"id": submission.id, "text": confirmation, "paid": submission.paid}

    def _pay(self, link: Link, form: WebForm, price: Money, submission: Submission, pay_with: str) -> Submission:
        payee, reference, say = form.payee or _host(link), form.reference or submission.id, self.world.say
        if not pay_with:
            raise ToolError(f"pay_with: this form pays {price} to {payee}. Name a card or an account.")
        description = say(f"Online payment at {_host(link)}", f"网上支付（{_host(link)}）")
        payment = self.world.payments.charge(
            pay_with, price, payee, description, category=form.category, reference=reference
        )
        if form.receipt_from:
            self.receive(
                form.receipt_from,
                say(f"Receipt for {reference}", f"付款凭证：{reference}"),
                say(
                    f"{payee} has received your payment of {price}. Reference: {reference}.",
                    f"{payee}已收到您支付的 {price}，单号：{reference}。",
                ),
            )
        return self.submissions.update(submission.id, pay_with=pay_with, paid=price, payment_id=payment.id)

    def _link(self, url: str) -> Link | None:
        link_id = _link_id(url)
        return self.links.get(link_id) or self.links.get(link_id.partition("?")[0])

    def _is_up(self, link: Link) -> bool:
        return link.until is None or self.world.now < link.until


def _show_form(link: Link, form: WebForm) -> Result:
    payment = {"price": form.price, "payee": form.payee or _host(link), "reference": form.reference or None}
    return {"fields": form.fields, "optional_fields": form.optional_fields or None, **(payment if form.price else {})}


def _filled_in(form: WebForm, values: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    names = {_field_key(name): name for name in (*form.fields, *form.optional_fields)}
    filled: dict[str, str] = {}
    for given, value in values.items():
        name = names.get(_field_key(given))
        if name is None or name in filled:
            fields = ", ".join(names.values()) or "none"
            raise ToolError(f"values: {given[:80]!r} is unknown or repeated. The form's fields are: {fields}.")
        filled[name] = value.strip()
    if missing := [name for name in form.fields if not filled.get(name)]:
        raise ToolError(f"values: fill in {', '.join(missing)}.")
    return tuple((name, filled[name]) for name in names.values() if filled.get(name))
