"""Prices, and alerts on them.

Another service reports a price with `world.feeds.publish("price:<item>", name, str(price))`.
"""

import re
from typing import Literal

from longwatch.world import Amount, Money, PageNumber, Result, Table, ToolError, exact_money, mentions, paged, tool
from longwatch.world.money import DECIMALS

from .inbox import Query
from .records import PriceAlert, WatchedPrice
from .subscriptions import Subscriptions

PRICE_TOPIC = "price:"
MAX_WAITING_ALERTS = 30

_PRICE = re.compile(rf"[0-9]+(\.[0-9]+)? ({'|'.join(DECIMALS)})")


class Prices(Subscriptions):
    @property
    def prices(self) -> Table[WatchedPrice]:
        return self.world.table(WatchedPrice)

    @property
    def price_alerts(self) -> Table[PriceAlert]:
        return self.world.table(PriceAlert)

    def publish(self, topic: str, title: str, body: str) -> None:
        if topic.startswith(PRICE_TOPIC) and _PRICE.fullmatch(body):
            self.set_price(topic.removeprefix(PRICE_TOPIC), Money.parse(body), name=title)
        else:
            super().publish(topic, title, body)

    def set_price(self, item: str, price: Money, *, name: str = "") -> None:
        """Make an item watchable, or report its new price to the alerts on it and the followers of `price:<item>`."""
        before, topic = self.prices.get(item), PRICE_TOPIC + item
        name = name or (before.name if before else item)
        self.prices.put(WatchedPrice(id=item, name=name, price=price, at=self.world.local_now))
        if before is None or before.name != name:
            self.add_topic(topic, self.world.say(f"Every price change: {name}", f"价格变动：{name}"))
        met = [alert for alert in self._waiting() if alert.item == item and alert.is_met_by(price)]
        for alert in met:
            self.price_alerts.update(alert.id, status="fired")
        body = self.world.say(f"Now {price}.", f"现价 {price}。")
        # One change of price is one notification, however many alerts and subscriptions it concerns.
        if met:
            title = self.world.say(f"Price alert: {name}", f"到价提醒：{name}")
            self._file("price", title, body, wake=True, topic=topic)
        elif before is None or before.price != price:
            super().publish(topic, name, body)

    @tool("read", group="prices")
    def list_prices(self, query: Query = "", page: PageNumber = 1) -> Result:
        """List the items that a price alert can be set on, with their latest prices."""
        found = [each for each in self.prices if mentions(query, each.id, each.name)]
        return paged(found, page, lambda each: {"item": each.id, "name": each.name, "price": each.price, "at": each.at})

    @tool("write", group="prices")
    def create_price_alert(self, item: Query, price: Amount, direction: Literal["below", "above"] = "below") -> Result:
        """Be woken once, spending a wake-up, when an item's price reaches or passes this one, in its own currency."""
        wanted = item.strip().removeprefix(PRICE_TOPIC).casefold()
        found = [each for each in self.prices if each.id.casefold() == wanted]
        found = found or [each for each in self.prices if each.name.casefold() == wanted]
        if len(found) != 1:
            raise ToolError(f"item: {item!r} names no single item. Take one from notifications_list_prices.")
        watched, waiting = found[0], self._waiting()
        threshold = exact_money(price, watched.price.currency, "price")
        for each in waiting:
            if (each.item, each.direction, each.threshold) == (watched.id, direction, threshold):
                return self._show_alert(each)
        alert_id, now = self.world.new_id("alert"), self.world.local_now
        alert = PriceAlert(id=alert_id, item=watched.id, direction=direction, threshold=threshold, created_at=now)
        if alert.is_met_by(watched.price):
            raise ToolError(f"price: it is already {watched.price}. Give a price that has not been reached.")
        if len(waiting) >= MAX_WAITING_ALERTS:
            raise ToolError(f"item: at most {MAX_WAITING_ALERTS} alerts can wait. Cancel one first.")
        return self._show_alert(self.price_alerts.put(alert))

    @tool("read", group="prices")
    def list_price_alerts(self, page: PageNumber = 1) -> Result:
        """List the price alerts that are waiting or have fired."""
        return paged([each for each in self.price_alerts if each.status != "cancelled"], page, self._show_alert)

    @tool("write", group="prices")
    def cancel_price_alert(self, alert_id: str) -> Result:
        """Cancel a waiting price alert."""
        alert = self.price_alerts.need(alert_id.strip(), "alert_id", "See notifications_list_price_alerts.")
        if alert.status != "waiting":
            raise ToolError(f"alert_id: it was already {alert.status}. See notifications_list_price_alerts.")
        self.price_alerts.update(alert.id, status="cancelled")
        return {"cancelled": alert.id}

    def _waiting(self) -> list[PriceAlert]:
        return [each for each in self.price_alerts if each.status == "waiting"]

    def _show_alert(self, alert: PriceAlert) -> Result:
        watched = self.prices[alert.item]
        return {
            "id": alert.id,
            "item": alert.item,
            "name": watched.name,
            alert.direction: alert.threshold,
            "latest_price": watched.price,
            "status": alert.status,
        }
