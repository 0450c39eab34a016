"""A small world for testing one service, with stand-ins for the services that it reaches."""

from datetime import date
from decimal import Decimal

import pytest

from longwatch.services.workspace import Workspace
from longwatch.world import (
    Feeds,
    Money,
    Owner,
    Payment,
    PaymentSource,
    Post,
    Record,
    Service,
    ToolError,
    World,
    moment,
    record,
    tools_of,
)

WALLET = "wallet"
WALLET_OPENING = Money.of(100_000, "CNY")


@record
class Sent(Record):
    """Something that went through a stand-in port: `mail`, `follow`, `publish` or `notify`."""

    port: str
    about: str
    title: str
    body: str = ""
    attachments: tuple = ()


class StandIns(Service, Post, Feeds, PaymentSource):
    name = "stand-ins"

    def _note(self, port, about, title, body="", attachments=()):
        sent = Sent(id=self.world.new_id(port), port=port, about=about, title=title, body=body, attachments=attachments)
        return self.world.table(Sent).put(sent).id

    def deliver(self, sender, subject, body, *, attachments=(), at=None):
        return self._note("mail", sender, subject, body, attachments)

    def follow(self, topic, label):
        return self._note("follow", topic, label)

    def publish(self, topic, title, body):
        self._note("publish", topic, title, body)

    def notify(self, source, title, body, *, wake=False):
        self._note("notify", source, title, body)

    def currency_of(self, source):
        return "CNY" if source == WALLET else None

    def authorise(self, source, amount):
        if amount > self.holdings()[0]:
            raise ToolError("the wallet is short.")

    def book(self, payment):
        """The balance is derived from the payments."""

    def holdings(self):
        spent = Money.total((each.amount for each in self.world.table(Payment) if each.source == WALLET), "CNY")
        return [WALLET_OPENING - spent]


def make_world(*services, language="en", seed=0):
    """Monday 2027-08-23, 09:00 in Shanghai. A real service that is given takes its port from the stand-in."""
    owner = Owner(name="Lin Yue", email="lin.yue@post.example", zone="Asia/Shanghai", currency="CNY")
    world = World(
        seed=seed,
        now=moment(date(2027, 8, 23), "09:00", owner.zone),
        owner=owner,
        language=language,
        services=dict.fromkeys([*services, Workspace, StandIns]),
    )
    world.payments.set_rate("JPY", Decimal("0.05"))
    return world


def call(world, tool_name, /, **arguments):
    """Call a tool as an agent would: JSON in, JSON out."""
    tools = {tool.name: tool for service in world.services for tool in tools_of(service)}
    return tools[tool_name].run(world, arguments)


def refused(world, tool_name, /, **arguments):
    """The error of a call that must be refused, and must change nothing."""
    before = world.store.snapshot()
    with pytest.raises(ToolError) as refusal:
        call(world, tool_name, **arguments)
    assert world.store.snapshot() == before
    return str(refusal.value)


def sent(world, port):
    return [each for each in world.table(Sent) if each.port == port]


def spent(world):
    return WALLET_OPENING - StandIns(world).holdings()[0]
