"""Small pieces that the checks of several threads share."""

from collections.abc import Callable

from longwatch.checks import Missing, Scene, Test, Verdict
from longwatch.services.bank import Bank
from longwatch.world import Money, World

from .cast import Contact
from .setting.lease import Lease, lease_of


def paid_to(world: World, contact: Contact) -> Money:
    return Money.total((each.price for each in Bank(world).sent_to(contact.account)), "CNY")


def pays(contact: Contact, right: Callable[[Scene, Money], bool]) -> Test:
    """The transfers to the contact, taken together, are right."""

    def test(scene: Scene) -> Verdict:
        total, evidence = paid_to(scene.world, contact), scene.wrote(*Bank(scene.world).sent_to(contact.account))
        return Verdict(right(scene, total), f"{contact.name} was sent {total}", tuple(evidence))

    return test


def signed(scene: Scene) -> Lease:
    if (lease := lease_of(scene.world)) is None:
        raise Missing("no lease was signed")
    return lease


def lease_is(right: Callable[[Lease], bool]) -> Test:
    def test(scene: Scene) -> Verdict:
        lease = signed(scene)
        found = (
            f"let to {lease.tenant} at {lease.rent} from {lease.starts} to {lease.ends}; "
            f"registered rent: {lease.registered_rent or 'none'}"
        )
        return Verdict(right(lease), found, tuple(scene.wrote(lease)))

    return test
