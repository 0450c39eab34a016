"""The company register, where old and new names have changed hands."""

from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.world import ToolError, World, days, moment, squeezed

from ..cast import BRAND, OBJECT_DAYS, OBJECTION, OLD_NAME, REGISTER, SERVICE, ZONE, Matter, written

NEWCO = "Halden Newco 412 Ltd"
PROPOSAL = "Proposal to strike off"


def publish_register(world: World, matter: Matter, debtor_status: str = "Active") -> None:
    renamed = written(matter.date(-38))
    companies = [
        (matter.original.number, matter.original.name, f"{OLD_NAME} Ltd, until {renamed}", -4200),
        (matter.successor.number, matter.successor.name, f"{NEWCO}, until {renamed}", -70),
        ("AC004417", f"{OLD_NAME} Ltd", f"Halden Newco 413 Ltd, until {renamed}", -70),
        ("AC004952", f"{BRAND} Ltd", "none", -66),
    ]
    entries = (
        f"{name}, company number {number}\nIncorporated: {written(matter.date(born))}\nFormer names: {former}\n"
        f"Status: {debtor_status if number == matter.debtor.number else 'Active'}\nAddress for service: {SERVICE}"
        for number, name, former, born in sorted(companies, key=lambda each: each[1])
    )
    heading = "Ashlemere company register. Companies of which Gideon Thrale is a director:"
    Mail(world).add_link(REGISTER, "\n\n".join((heading, *entries)))


def propose_striking_off(world: World, matter: Matter, page: str = OBJECTION) -> str:
    def take(world: World, form: Submission) -> str:
        if squeezed(matter.debtor.number) not in squeezed(form.value("company_number")):
            raise ToolError("values: no proposal stands against that company_number. See the register.")
        publish_register(world, matter, "Active (striking off stopped on a creditor's objection)")
        return "Your objection is recorded, and the company will not be struck off."

    publish_register(world, matter, f"{PROPOSAL}, published {written(world.today)}. Object at {page}")
    Mail(world).add_link(
        page,
        "Object to a striking off, as a creditor. There is no fee.",
        form=WebForm(fields=("company_number", "creditor_name", "reason"), handler=take),
        until=moment(world.today + days(OBJECT_DAYS), "23:59", ZONE),
    )
    return matter.debtor.number


def end_proposal(world: World, matter: Matter) -> None:
    """Another creditor saves the company, so that one miss does not end the story."""
    if not Mail(world).submissions_to(OBJECTION):
        publish_register(world, matter, "Active (striking off put back at the request of the Revenue)")
