"""The law, the courts, and the owner's proceedings. Courts keep the owner's time zone."""

from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from longwatch.world import Document, Money, Record, World, days, record, same_name, squeezed

DocumentKind = Literal["defence", "evidence", "statement", "motion", "amendment", "settlement", "appeal", "enforcement"]
Ending = Literal["withdrawn", "settled", "dismissed", "defaulted", "decided"]
Side = Literal["court", "other_side", "owner"]


@record
class Statute(Record):
    title: str
    effective: date
    issuer: str = ""
    area: str = ""
    """Where it applies; everywhere, if empty."""
    aliases: tuple[str, ...] = ()
    repealed: date | None = None
    """The first day on which it no longer applies."""
    replaced_by: str = ""

    def status_on(self, day: date) -> str:
        if self.repealed and day >= self.repealed:
            return "repealed"
        return "in_force" if day >= self.effective else "not_yet_in_force"


@record
class Article(Record):
    """One dated version of an article. It holds until the next; one without text repeals the article."""

    statute_id: str
    number: str
    heading: str
    text: str
    effective: date
    note: str = ""


@record
class Citation:
    case_id: str
    treatment: Literal["cited", "followed", "distinguished", "criticised", "overruled", "reversed"] = "cited"


@record
class Case(Record):
    """A reported judgment, hidden until the day on which it is decided."""

    citation: str
    title: str
    court: str
    """Its name."""
    decided: date
    subject: str
    facts: str
    holding: str
    outcome: str = ""
    articles: tuple[tuple[str, str], ...] = ()
    """(statute id, article number)."""
    cites: tuple[Citation, ...] = ()


@record
class SavedCase(Record):
    """The id is a case's."""

    folder: str = ""


@record
class CaseNote(Record):
    case_id: str
    at: datetime
    text: str


@record
class Requirement:
    """A document that is recognised by what its issuer attests."""

    kind: str
    attests: tuple[tuple[str, str], ...] = ()
    """What else it must attest, such as ("holder", "Lin Yue")."""
    subject: str = ""
    """In a court's list, the one subject that needs it; all, if empty."""

    def is_met_by(self, document: Document, day: date) -> bool:
        expires = document.attested("expires")
        return (not expires or expires >= day.isoformat()) and all(
            any(key == wanted_key and same_name(value, wanted) for key, value in document.attests)
            for wanted_key, wanted in (("kind", self.kind), *self.attests)
        )

    def __str__(self) -> str:
        return self.kind + "".join(f" ({key}={value})" for key, value in self.attests)


@record
class FeeBand:
    """For a claim of more than `above`: `flat`, plus `percent` of the part above. The lowest band starts at 0."""

    above: Money
    flat: Money
    percent: Decimal = Decimal(0)


@record
class Court(Record):
    name: str
    email: str
    areas: tuple[str, ...]
    subjects: tuple[str, ...]
    fees: tuple[FeeBand, ...]
    address: str = ""
    min_amount: Money | None = None
    max_amount: Money | None = None
    """Both limits are inclusive."""
    document_fees: tuple[tuple[DocumentKind, Money], ...] = ()
    requirements: tuple[Requirement, ...] = ()
    holidays: tuple[date, ...] = ()
    working_weekends: tuple[date, ...] = ()
    closes_at: str = "17:00"
    review_days: int = 2
    rejection_refund_percent: int = 100
    withdrawal_refund_percent: int = 50
    notes: str = ""

    @property
    def currency(self) -> str:
        return self.fees[0].flat.currency

    def claim_fee(self, amount: Money) -> Money:
        lowest, *higher = sorted(self.fees, key=lambda band: band.above)
        band = next((each for each in reversed(higher) if amount > each.above), lowest)
        return band.flat + (amount - band.above) * (band.percent / 100)

    def takes_amount(self, amount: Money) -> bool:
        return not (self.min_amount and amount < self.min_amount) and not (self.max_amount and amount > self.max_amount)

    def first_open_day(self, day: date) -> date:
        """That day, or else the next on which the court works."""
        while day in self.holidays or (day.weekday() >= 5 and day not in self.working_weekends):
            day += days(1)
        return day

    def requirements_for(self, subject: str) -> list[Requirement]:
        return [each for each in self.requirements if squeezed(each.subject) in ("", squeezed(subject))]


@record
class Dispute(Record):
    """The hidden facts that a claim is held against. A claim that matches no dispute is rejected."""

    defendant: str
    subjects: tuple[str, ...]
    areas: tuple[str, ...]
    """Where it may be brought, named as courts name their areas."""
    aliases: tuple[str, ...] = ()
    """Other names by which the court will identify the defendant."""
    plaintiffs: tuple[str, ...] = ()
    """Who may bring it; the owner, if empty."""
    last_day: date | None = None
    """The end of the limitation period."""


@record
class Docket(Record):
    """One of the owner's proceedings."""

    court_id: str
    subject: str
    role: Literal["plaintiff", "defendant"]
    plaintiff: str
    defendants: tuple[str, ...]
    amount: Money
    opened_at: datetime
    status: Literal["submitted", "rejected", "open", "on_appeal"] | Ending
    fee_covered: Money
    """The largest claim fee that has been met, which an amendment does not pay again."""
    outcome: str = ""
    awarded: Money | None = None

    @property
    def live(self) -> bool:
        return self.status in ("open", "on_appeal")


@record
class Filing(Record):
    """What the agent filed, as it was sent."""

    docket_id: str
    kind: DocumentKind | Literal["claim"]
    text: str
    documents: tuple[Document, ...]
    amount: Money | None
    filed_at: datetime
    review_due: datetime
    fee: Money
    payment_id: str = ""
    status: Literal["pending", "accepted", "rejected", "withdrawn"] = "pending"
    reviewed_at: datetime | None = None
    reason: str = ""

    @property
    def full_text(self) -> str:
        """Everything that the court and the other side can read."""
        return "\n".join((self.text, *(f"{each.name}\n{each.text}" for each in self.documents)))


@record
class Ruling:
    accepted: bool
    reason: str = ""


FilingHandler = Callable[[World, Filing], Ruling | None]
FollowUp = Callable[[World, Filing], object]


@record
class Clerk(Record):
    """A storyline's hand in one court's reviews. The id is the court's."""

    decide: FilingHandler | None = field(default=None, compare=False, repr=False)
    on_accepted: FollowUp | None = field(default=None, compare=False, repr=False)
    announce: bool = True


@record
class Entry(Record):
    docket_id: str
    at: datetime
    by: Side
    title: str
    text: str = ""
    documents: tuple[Document, ...] = ()


@record
class Deadline(Record):
    docket_id: str
    kind: DocumentKind
    description: str
    last_day: date
    """As ordered. On a day when the court is closed, it runs on to the next working day."""
    set_at: datetime
    needs: tuple[Requirement, ...] = ()
    if_missed: Literal["barred", "dismissed", "defaulted"] = "barred"
    status: Literal["open", "met", "missed", "lifted"] = "open"


@record
class Hearing(Record):
    docket_id: str
    at: datetime
    place: str
    purpose: str
    status: Literal["scheduled", "held", "cancelled"] = "scheduled"
    earlier_times: tuple[datetime, ...] = ()
