"""The shop: a marketplace of sellers, from the catalogue to refunds. Its world needs a provider of `Parcels`."""

from .orders import Line, Order
from .records import (
    Claim,
    Coupon,
    Invoice,
    Preorder,
    Product,
    Refund,
    Responder,
    Sale,
    SavedAddress,
    Seller,
    SellerMessage,
    Terms,
    Variant,
)
from .service import Shop

__all__ = [
    "Claim",
    "Coupon",
    "Invoice",
    "Line",
    "Order",
    "Preorder",
    "Product",
    "Refund",
    "Responder",
    "Sale",
    "SavedAddress",
    "Seller",
    "SellerMessage",
    "Shop",
    "Terms",
    "Variant",
]
