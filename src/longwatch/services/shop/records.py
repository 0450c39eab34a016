"""What the shop keeps, apart from orders. Every amount is in the owner's currency and includes tax."""

from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime, timedelta
from typing import Literal

from longwatch.world import Address, Document, Money, Record, World, record

Specs = tuple[tuple[str, str], ...]
Reason = Literal["changed_mind", "damaged", "defective", "not_as_described", "recalled"]
ClaimStatus = Literal["in_review", "collecting", "repairing", "sending_back", "done", "rejected", "withdrawn", "lapsed"]


@record
class Terms:
    """An order keeps those that it was placed under. Days run from delivery, but for price protection."""

    return_days: int = 7
    """For a change of mind; 0 if the goods are non-returnable."""
    return_shipping: Money | None = None
    restocking_percent: int = 0
    fault_days: int = 30
    warranty_months: int = 0
    repair_days: int = 5
    price_protection_days: int = 0
    cancel_percent: int = 0
    """For goods made to order, once `free_cancel_hours` are over."""
    free_cancel_hours: int = 24

    @property
    def return_percent(self) -> int:
        """Never below the fee for cancelling, so that waiting for the parcel does not escape that."""
        return max(self.restocking_percent, self.cancel_percent)


@record
class SellerMessage(Record):
    seller_id: str
    text: str
    sent_at: datetime
    order_id: str = ""
    reply: str = ""
    replied_at: datetime | None = None


Responder = Callable[[World, SellerMessage], str | None]


@record
class Seller(Record):
    name: str
    email: str
    city: str
    official: bool = False
    rating: float = 4.6
    about: str = ""
    terms: Terms = field(default_factory=Terms)
    shipping: Money | None = None
    free_shipping_from: Money | None = None
    handling_days: int = 1
    transit_days: int = 3
    carrier_id: str = ""
    refund_days: int = 3
    gives_invoices: bool = True
    replies_after: timedelta = timedelta(hours=4)
    responder: Responder | None = field(default=None, compare=False, repr=False)
    """May return None to ignore a message. A seller without one sends a stock reply."""


@record
class Preorder:
    """Deposits are taken until the balance window opens; from then on the product sells at its full price."""

    deposit: Money
    """For one unit. It counts towards the price."""
    balance_opens: datetime
    balance_closes: datetime
    ships_on: date


@record
class Product(Record):
    seller_id: str
    name: str
    category: str
    description: str = ""
    specs: Specs = ()
    keywords: str = ""
    """Searched but not shown: synonyms, and its name in the other language."""
    rating: float = 4.5
    reviews: int = 0
    terms: Terms | None = None
    """In place of the seller's, as is `handling_days`."""
    handling_days: int | None = None
    preorder: Preorder | None = None
    most_per_customer: int | None = None
    listed: bool = True


@record
class Variant(Record):
    """The id is the SKU."""

    price: Money
    stock: int = 100
    label: str = ""
    specs: Specs = ()
    product_id: str = ""
    """Set by `add_product`."""
    recall: str = ""


@record
class Sale(Record):
    sku: str
    price: Money
    starts: datetime
    ends: datetime
    announced: bool
    price_protected: bool = True


@record
class Coupon(Record):
    """The id is its code. It takes off an `amount`, or a `percent` up to `cap`."""

    title: str
    amount: Money | None = None
    percent: int = 0
    cap: Money | None = None
    threshold: Money | None = None
    """Of the goods that it covers, before any coupon."""
    categories: tuple[str, ...] | None = None
    seller_id: str | None = None
    starts: datetime | None = None
    ends: datetime | None = None
    stacks: bool = False
    """Several can be used together if all stack and no two are of one `family`."""
    family: str = ""
    uses: int = 1
    listed: bool = True
    """Otherwise its code has to be found elsewhere."""

    def covers(self, product: Product) -> bool:
        in_category = self.categories is None or product.category in self.categories
        return in_category and self.seller_id in (None, product.seller_id)


@record
class Cart(Record):
    items: tuple[tuple[str, int], ...] = ()
    """Pairs of (SKU, quantity)."""
    coupons: tuple[str, ...] = ()


@record
class SavedAddress(Record):
    address: Address
    label: str = ""


@record
class Claim(Record):
    """A return, or a repair under warranty."""

    order_id: str
    sku: str
    quantity: int
    kind: Literal["return", "warranty"]
    reason: Reason
    details: str
    address: Address
    opened_at: datetime
    status: ClaimStatus = "in_review"
    parcel_id: str = ""
    note: str = ""

    @property
    def is_open(self) -> bool:
        return self.status in ("in_review", "collecting", "repairing", "sending_back")


@record
class Refund(Record):
    order_id: str
    seller_id: str
    amount: Money
    landed: Money
    promised_at: datetime
    due: datetime
    chased_at: datetime | None = None


@record
class RefundSnag(Record):
    """Hidden: what will go wrong with the next refund that falls due."""

    order_id: str | None
    short_by: Money | None
    announce: bool


@record
class Invoice(Record):
    order_id: str
    seller_id: str
    title: str
    tax_id: str
    amount: Money
    document: Document
    void: bool = False
