import pytest

from longwatch.services.notifications import Notifications
from longwatch.world import WAKE_UP_ALLOWANCE, Event, Money, days, hours, minutes, stamp, tools_of
from tests.services.kit import call, make_world, refused

TOPIC = "flights:HA512:2027-09-01"


@pytest.fixture
def world():
    world = make_world(Notifications)
    yield world
    assert list(Notifications(world).audit()) == []


@pytest.fixture
def hub(world):
    return Notifications(world)


def wait(world, span):
    world.run_until(world.now + span)


def remind(world, after, text="Check the visa"):
    return call(world, "notifications_set_reminder", at=stamp(world.local_now + after), text=text)


def titles(world, **arguments):
    return [each["title"] for each in call(world, "notifications_list", **arguments)["items"]]


def leave_wake_ups(world, count):
    while world.wake_ups_left > count:
        world.wake(Event("notification", "test", ""))
    world.events.clear()


def yuan(amount):
    return Money.of(amount, "CNY")


def test_six_tools_are_ungrouped():
    assert sum(not each.group for each in tools_of(Notifications)) == 6


def test_a_reminder_wakes_the_agent_once_at_its_time(world):
    reminder = remind(world, hours(5))["id"]
    assert remind(world, hours(5))["id"] == reminder
    wait(world, hours(5) - minutes(1))
    assert world.events == []
    wait(world, minutes(1))
    assert world.events == [Event("notification", "reminder", "Check the visa")]
    listed = call(world, "notifications_list_reminders")
    assert (listed["total"], listed["wake_ups_left"]) == (0, WAKE_UP_ALLOWANCE - 1)
    assert "already fired" in refused(world, "notifications_cancel_reminder", reminder_id=reminder)


def test_a_reminder_needs_a_text_and_a_later_time(world):
    assert refused(world, "notifications_set_reminder", at=stamp(world.now), text="x").startswith("at:")
    assert refused(world, "notifications_set_reminder", at=stamp(world.now + days(1)), text=" ").startswith("text:")


def test_pending_reminders_cannot_exceed_the_allowance_and_cancelling_frees_one(world):
    leave_wake_ups(world, 2)
    first = remind(world, hours(1), "first")["id"]
    remind(world, hours(3), "second")
    assert "2 wake-ups" in refused(world, "notifications_set_reminder", at=stamp(world.now + days(1)), text="third")
    call(world, "notifications_cancel_reminder", reminder_id=first)
    remind(world, hours(2), "third")
    assert [each["text"] for each in call(world, "notifications_list_reminders")["items"]] == ["third", "second"]
    wait(world, days(1))
    assert [each.text for each in world.events] == ["third", "second"]


def test_with_the_allowance_spent_notifications_are_still_filed(world, hub):
    leave_wake_ups(world, 1)
    remind(world, hours(1))
    world.feeds.follow(TOPIC, "HA512")
    for title in ("Delayed", "Cancelled"):
        world.feeds.publish(TOPIC, title, "")
    wait(world, days(1))
    assert [(each.title, each.woke) for each in hub.notifications] == [
        ("Delayed", True),
        ("Cancelled", False),
        ("Check the visa", False),
    ]


def test_only_a_followed_topic_is_heard_and_following_twice_is_once(world):
    world.feeds.publish(TOPIC, "Early", "")
    subscription = world.feeds.follow(TOPIC, "HA512")
    assert world.feeds.follow(TOPIC, "HA512") == subscription
    world.feeds.publish(TOPIC, "Delayed", "Now 18:05")
    call(world, "notifications_delete_subscription", subscription_id=subscription)
    world.feeds.publish(TOPIC, "Late", "")
    assert world.events == [Event("notification", "flights", "Delayed\nNow 18:05")]
    assert (titles(world), call(world, "notifications_list_subscriptions")["total"]) == (["Delayed"], 0)
    assert "deleted" in refused(world, "notifications_resume_subscription", subscription_id=subscription)
    assert world.feeds.follow(TOPIC, "HA512") != subscription


def test_notify_wakes_only_when_told_to(world):
    world.feeds.notify("bank", "Statement", "")
    world.feeds.notify("bank", "Bounced", "", wake=True)
    assert (titles(world), [each.text for each in world.events]) == (["Bounced", "Statement"], ["Bounced"])


def test_a_pause_loses_notices_until_it_ends(world):
    subscription = {"subscription_id": world.feeds.follow(TOPIC, "HA512")}
    assert "not paused" in refused(world, "notifications_resume_subscription", **subscription)
    assert refused(world, "notifications_pause_subscription", **subscription, until=stamp(world.now))[:6] == "until:"
    for span in (hours(1), hours(3)):
        call(world, "notifications_pause_subscription", **subscription, until=stamp(world.now + span))
    for title in ("Lost", "Heard"):
        wait(world, hours(2))
        world.feeds.publish(TOPIC, title, "")
    call(world, "notifications_pause_subscription", **subscription)
    world.feeds.publish(TOPIC, "Lost too", "")
    call(world, "notifications_resume_subscription", **subscription)
    world.feeds.publish(TOPIC, "Heard too", "")
    assert titles(world) == ["Heard too", "Heard"]


def test_keywords_filter_and_a_quiet_subscription_only_files(world, hub):
    hub.add_topic("city:water", "Water supply")
    assert call(world, "notifications_list_topics", query="supply")["items"][0]["topic"] == "city:water"
    assert "city:water" in refused(world, "notifications_create_subscription", topic="city:watter")
    subscription = call(world, "notifications_create_subscription", topic="City:Water", keywords=["elm", " "])["id"]
    hub.publish("city:water", "Works", "Oak Road")
    hub.publish("city:water", "Cut", "ELM Road")
    call(world, "notifications_update_subscription", subscription_id=subscription, keywords=[], wake=False)
    hub.publish("city:water", "Restored", "")
    shown = call(world, "notifications_get_subscription", subscription_id=subscription)
    assert (titles(world), shown["wake_ups_spent"]) == (["Restored", "Cut"], 1)


def test_following_what_the_owner_had_muted_makes_it_wake(world, hub):
    subscription = hub.add_subscription(TOPIC, "HA512").id
    world.feeds.publish(TOPIC, "Quiet", "")
    assert world.feeds.follow(TOPIC, "HA512") == subscription
    world.feeds.publish(TOPIC, "Loud", "")
    assert [each.woke for each in hub.notifications] == [False, True]


def test_a_feed_can_send_everything_twice(world, hub):
    hub.send_twice("flights:", hours(2))
    hub.follow(TOPIC, "HA512")
    hub.publish(TOPIC, "Delayed", "")
    wait(world, days(1))
    first, second = hub.notifications
    assert (second.duplicate_of, len(world.events)) == (first.id, 2)
    assert first.id not in str(call(world, "notifications_get", notification_id=second.id))


def test_notifications_are_filtered_and_marked(world, hub):
    hub.add_notification("bank", "Old", "", at=world.now - days(2))
    hub.add_notification("shop", "New", "sale")
    old, new = (each.id for each in hub.notifications)
    assert titles(world, since=stamp(world.now - days(1))) == titles(world, query="SALE") == ["New"]
    call(world, "notifications_get", notification_id=old)
    assert titles(world, unread_only=True) == ["New"]
    assert call(world, "notifications_mark_read", notification_ids=[old, new], read=False)["unread"] == 2
    assert call(world, "notifications_mark_all_read", source="Shop")["unread"] == 1
    assert call(world, "notifications_mark_all_read")["unread"] == 0


def test_a_price_alert_fires_once_when_its_price_is_reached(world, hub):
    hub.set_price("kettle", yuan(300), name="Steel kettle")
    assert call(world, "notifications_list_prices", query="steel")["items"][0]["price"] == "300.00 CNY"
    assert refused(world, "notifications_create_price_alert", item="toaster", price=1).startswith("item:")
    assert refused(world, "notifications_create_price_alert", item="kettle", price=300).startswith("price:")
    for item in ("kettle", "steel kettle"):
        call(world, "notifications_create_price_alert", item=item, price=250)
    for amount in (251, 250, 200):
        world.feeds.publish("price:kettle", "Steel kettle", str(yuan(amount)))
    assert [each.text for each in world.events] == ["Price alert: Steel kettle\nNow 250.00 CNY."]
    assert [each["status"] for each in call(world, "notifications_list_price_alerts")["items"]] == ["fired"]


def test_alerts_can_watch_a_rise_or_be_cancelled_and_followers_hear_each_change_once(world, hub):
    hub.set_price("gold", yuan(500))
    call(world, "notifications_create_subscription", topic="price:gold")
    call(world, "notifications_create_price_alert", item="gold", price=600, direction="above")
    cancelled = call(world, "notifications_create_price_alert", item="gold", price=450)["id"]
    call(world, "notifications_cancel_price_alert", alert_id=cancelled)
    assert "already" in refused(world, "notifications_cancel_price_alert", alert_id=cancelled)
    for amount in (500, 400, 650):
        hub.set_price("gold", yuan(amount))
    assert titles(world) == ["Price alert: gold", "gold"]


def test_an_account_feed_holds_every_post_but_only_announced_ones_wake(world, hub):
    account = hub.add_account("Exam Board", "Dates and results").id
    call(world, "notifications_follow_account", account_id="exam board")
    hub.add_post(account, "Old", "", at=world.now - days(1))
    hub.add_post(account, "Quiet", "", announce=False)
    hub.add_post(account, "New venue", "Hall B", at=world.now + days(1))
    assert call(world, "notifications_read_account_feed", account_id=account)["total"] == 2
    wait(world, days(1))
    feed = call(world, "notifications_read_account_feed", account_id=account)["items"]
    assert [each["title"] for each in feed] == ["New venue", "Quiet", "Old"]
    assert [each.text for each in world.events] == ["Exam Board: New venue\nHall B"]


def test_an_impostor_is_told_apart_by_id_and_badge(world, hub):
    hub.add_account("Exam Board", "Results")
    hub.add_account("Exam Board", "Results", verified=False)
    assert [each["verified"] for each in call(world, "notifications_list_accounts")["items"]] == [True, False]
    assert refused(world, "notifications_follow_account", account_id="Exam Board").startswith("account_id:")


def test_background_trickles_in_without_waking():
    world = make_world(Notifications, language="zh")
    hub = Notifications(world)
    hub.add_background(days=30)
    before = len(hub.notifications)
    wait(world, days(31))
    assert 0 < before < len(hub.notifications) == 20
    assert (len(hub.posts), world.events) == (12, [])
    assert not any(each.title.isascii() for each in hub.notifications)


def test_a_price_alert_in_yen_is_not_rounded_to_another_price(world, hub):
    hub.set_price("tea", Money.of(500, "JPY"))
    assert refused(world, "notifications_create_price_alert", item="tea", price=0.4).startswith("price:")
