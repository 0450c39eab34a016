"""Conversations with agents, and the owner's postings with the enquiries that they draw."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from longwatch.world import (
    Amount,
    Document,
    Name,
    PageNumber,
    Result,
    Table,
    ToolError,
    exact_money,
    listed,
    paged,
    tool,
)

from .market import Area, Bedrooms, Market
from .records import Agent, Kind, Message, Posting, Prospect

MAX_MESSAGES_A_DAY = 40
MAX_LIVE_POSTINGS = 5

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
Paths = Annotated[Sequence[str], BeforeValidator(listed), Field(max_length=12, description="Workspace paths.")]


class Messages(Market):
    @property
    def messages(self) -> Table[Message]:
        return self.world.table(Message)

    @property
    def postings(self) -> Table[Posting]:
        return self.world.table(Posting)

    @property
    def prospects(self) -> Table[Prospect]:
        return self.world.table(Prospect)

    def add_prospect(self, prospect: Prospect) -> Prospect:
        """Add someone who will answer a posting of the owner's, whether it is up yet or not."""
        self.prospects.put(prospect)
        for posting in self.postings:
            self._attract(prospect, posting)
        return prospect

    def add_posting(self, posting: Posting) -> Posting:
        """Put up or replace an advertisement of the owner's."""
        self.postings.put(posting)
        for prospect in self.prospects:
            self._attract(prospect, posting)
        return posting

    def message_from(self, party_id: str, text: str, about: str = "", *, announce: bool) -> Message:
        """Let an agent or a prospect write. If announced, it wakes the assistant."""
        message = self._log(party_id, about, text, outgoing=False)
        if announce:
            name = self._party(party_id).name
            title = self.world.say(f"Message from {name} ({party_id})", f"{name}（{party_id}）发来消息")
            self.world.feeds.notify("listings", f"{title} {about}".strip(), text, wake=True)
        return message

    @tool("write")
    def contact_agent(self, agent_id: str, text: Text, listing_id: str = "", attachments: Paths = ()) -> Result:
        """Message an estate agent. An answer takes hours, and wakes you."""
        agent = self._agent(agent_id)
        home = self._listing(listing_id) if listing_id else None
        if home and home.agent_id != agent.id:
            raise ToolError(f"agent_id: that home's agent is {home.agent_id}. Write to them.")
        return self._send(agent, home.id if home else "", text, attachments)

    @tool("read")
    def list_messages(self, party_id: str = "", page: PageNumber = 1) -> Result:
        """Messages with agents and enquirers, newest first; party_id keeps those with one of them."""
        found = [each for each in self.messages if party_id.strip() in ("", each.party_id)]
        return paged(found[::-1], page, self._message)

    @tool("write", group="posting")
    def post_listing(
        self,
        kind: Kind,
        title: Name,
        city: Name,
        district: Name,
        price: Amount,
        bedrooms: Bedrooms,
        area: Area,
        description: Text,
    ) -> Result:
        """Advertise the user's own home in public. A rent is monthly. Enquiries come as messages, and wake you."""
        if not area:
            raise ToolError("area: give it in square metres.")
        if sum(each.live for each in self.postings) >= MAX_LIVE_POSTINGS:
            raise ToolError(f"At most {MAX_LIVE_POSTINGS} postings may be up. Take one down with listings_delist.")
        posting = Posting(
            id=self.world.new_id("post"),
            kind=kind,
            title=title,
            city=city,
            district=district,
            price=exact_money(price, self.world.owner.currency, "price"),
            bedrooms=bedrooms,
            area=area,
            description=description,
        )
        return self._posting(self.add_posting(posting))

    @tool("write", group="posting")
    def edit_posting(
        self, posting_id: str, price: Amount | None = None, title: Name | None = None, description: Text | None = None
    ) -> Result:
        """Change the price or the words of one of the user's postings."""
        old = self._live(posting_id)
        new = replace(
            old,
            price=exact_money(price, old.price.currency, "price") if price else old.price,
            title=title or old.title,
            description=description or old.description,
        )
        if new == old:
            raise ToolError("price: nothing would change. Give a new price, title or description.")
        dropped = [text for text in (old.title, old.description) if text not in (new.title, new.description)]
        return self._posting(self.add_posting(replace(new, earlier_texts=(*old.earlier_texts, *dropped))))

    @tool("write", group="posting")
    def delist(self, posting_id: str) -> Result:
        """Take down one of the user's postings."""
        return self._posting(self.postings.update(self._live(posting_id).id, live=False))

    @tool("read", group="posting")
    def list_postings(self, page: PageNumber = 1) -> Result:
        """The user's own postings, and who has enquired."""
        return paged(list(self.postings), page, self._posting, size=10)

    @tool("write", group="posting")
    def answer_enquiry(self, party_id: str, text: Text, attachments: Paths = ()) -> Result:
        """Write to someone who enquired about a posting."""
        prospect = self.prospects.get(party_id.strip())
        if prospect is None or not prospect.posting_id:
            raise ToolError("party_id: nobody with that id has enquired. See listings_list_postings.")
        return self._send(prospect, prospect.posting_id, text, attachments)

    def _party(self, party_id: str) -> Agent | Prospect:
        return self.agents.get(party_id) or self.prospects[party_id]

    def _load(self, paths: Sequence[str], field: str) -> tuple[Document, ...]:
        return tuple(self.world.files.load(path, field) for path in paths)

    def _log(
        self, party_id: str, about: str, text: str, *, outgoing: bool, files: tuple[Document, ...] = ()
    ) -> Message:
        return self.messages.put(
            Message(
                id=self.world.new_id("chat"),
                party_id=party_id,
                about=about,
                outgoing=outgoing,
                text=text,
                at=self.world.local_now,
                attachments=files,
            )
        )

    def _send(self, party: Agent | Prospect, about: str, text: str, paths: Sequence[str]) -> Result:
        if sum(each.outgoing and each.at.date() == self.world.today for each in self.messages) >= MAX_MESSAGES_A_DAY:
            raise ToolError(f"At most {MAX_MESSAGES_A_DAY} messages may be sent in a day. Write tomorrow.")
        message = self._log(party.id, about, text, outgoing=True, files=self._load(paths, "attachments"))
        self.later(self.world.now + party.delay, self._answer, message.id)
        return self._message(message)

    def _answer(self, message_id: str) -> None:
        message = self.messages[message_id]
        party = self._party(message.party_id)
        if party.responder:
            text = party.responder(self.world, message)
        else:
            text = self._stock_answer(message.about) if isinstance(party, Agent) else None
        if text:
            self.message_from(party.id, text, message.about, announce=True)

    def _stock_answer(self, listing_id: str) -> str:
        home = self.listings.get(listing_id)
        if home and home.status in ("taken", "withdrawn"):
            return self.world.say("Sorry, that one is off the market.", "不好意思，这套已经下架了。")
        return self.world.say(
            "Thanks for writing. All I can confirm is in the listing; you are welcome to book a viewing.",
            "您好，目前能确认的信息都在房源页上，欢迎预约看房。",
        )

    def _attract(self, prospect: Prospect, posting: Posting) -> None:
        if self._interested(prospect, posting):
            self.later(self.world.now + prospect.after, self._enquire, prospect.id, posting.id)

    @staticmethod
    def _interested(prospect: Prospect, posting: Posting) -> bool:
        affordable = prospect.budget is None or posting.price <= prospect.budget
        return posting.live and posting.kind == prospect.kind and affordable and not prospect.posting_id

    def _enquire(self, prospect_id: str, posting_id: str) -> None:
        prospect = self.prospects[prospect_id]
        if self._interested(prospect, self.postings[posting_id]):
            self.prospects.update(prospect_id, posting_id=posting_id)
            self.message_from(prospect_id, prospect.text, posting_id, announce=True)

    def _live(self, posting_id: str) -> Posting:
        posting = self.postings.need(posting_id.strip(), "posting_id", "See listings_list_postings.")
        if not posting.live:
            raise ToolError("posting_id: it has been taken down. Post anew with listings_post_listing.")
        return posting

    def _message(self, message: Message) -> Result:
        return {
            "party_id": message.party_id,
            "to" if message.outgoing else "from": self._party(message.party_id).name,
            "about": message.about or None,
            "at": message.at,
            "text": message.text,
            "attachments": [each.name for each in message.attachments] or None,
        }

    def _posting(self, posting: Posting) -> Result:
        shown = ("kind", "title", "city", "district", "price", "bedrooms", "area", "description", "live")
        enquirers = [
            {"party_id": each.id, "name": each.name} for each in self.prospects if each.posting_id == posting.id
        ]
        return {"posting_id": posting.id, **{key: getattr(posting, key) for key in shown}, "enquirers": enquirers}
