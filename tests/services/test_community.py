from functools import partial

import pytest

from longwatch.services.community import OWNER, Community, Publication
from longwatch.services.community.taking_part import MAX_PUBLICATIONS_A_DAY
from longwatch.world import days, hours
from tests.services.kit import call, make_world, refused, sent


class Site:
    def __init__(self, language="en"):
        self.world = world = make_world(Community, language=language)
        self.api = api = Community(world)
        self.call = lambda name, **arguments: call(world, f"community_{name}", **arguments)
        self.refused = lambda name, **arguments: refused(world, f"community_{name}", **arguments)
        self.expert = api.add_author("Tiler Tan", "verified", credential="Master tiler", followers=10).id
        self.reader = api.add_author("Mo").id
        post = partial(api.add_post, self.expert, topics=["Renovation"])
        self.old = post("Waterproofing a bathroom", "Test for 24 hours.", at=world.now - days(900), likes=500).id
        self.advert = post("装修防水涂料推荐", "卫生间刷两遍。", at=world.now - days(1), likes=9, sponsor="Drykote").id

    def wait(self, time):
        self.world.run_until(self.world.now + time)

    def ids(self, name, **arguments):
        return [each["post_id"] for each in self.call(name, **arguments)["items"]]

    @property
    def notices(self):
        return sent(self.world, "notify")


@pytest.fixture
def site():
    site = Site()
    yield site
    assert list(site.api.audit()) == []


@pytest.mark.parametrize("query", ["防水", "卫生间防水怎么做", "防水 涂料", "刷"])
def test_chinese_is_found_with_or_without_spaces(site, query):
    assert site.ids("search_posts", query=query) == [site.advert]


def test_search_ranks_filters_and_sorts(site):
    assert site.ids("search_posts", query="how to WATERPROOF bathrooms") == [site.old]
    assert site.ids("search_posts", query="renovation") == [site.old, site.advert]
    assert site.ids("search_posts", query="renovation", sort="newest") == [site.advert, site.old]
    assert site.ids("search_posts", since="2027-08-01") == [site.advert]
    assert site.ids("search_posts", query="?!") == []


def test_sponsorship_is_disclosed_only_on_the_post(site):
    assert "Drykote" not in str(site.call("search_posts"))
    assert "Drykote" in site.call("get_post", post_id=site.advert)["disclosure"]


def test_outdated_advice_shows_only_in_its_comments(site):
    before = site.call("get_post", post_id=site.old)
    site.api.add_comment(site.old, site.reader, "Great!", likes=9, at=site.world.now - days(800))
    site.api.outdate(site.old, site.reader, "It is 48 hours now.", announce=False)
    assert site.call("get_post", post_id=site.old) == {**before, "comments": 2}
    assert site.call("list_comments", post_id=site.old)["items"][0]["text"] == "It is 48 hours now."
    assert site.call("list_comments", post_id=site.old, sort="top")["items"][0]["text"] == "Great!"


def test_the_future_is_hidden_and_then_announced_once(site):
    topic = site.call("search_topics", query="renov")["items"][0]["topic_id"]
    assert "Nothing is followed" in site.refused("get_home_feed")
    site.call("follow", target_id=topic)
    site.call("follow", target_id=site.expert)
    new = site.api.add_post(site.expert, "News", "x", topics=["Renovation"], at=site.world.now + days(1), announce=True)
    site.api.add_comment(site.old, site.reader, "Later", at=site.world.now + days(1))
    assert site.refused("get_post", post_id=new.id) == site.refused("get_post", post_id="nothing")
    assert site.refused("follow", target_id=new.id).startswith("target_id:")
    assert site.call("list_comments", post_id=site.old)["total"] == 0
    assert site.ids("get_home_feed") == [site.advert, site.old]
    site.wait(days(1))
    assert site.ids("get_home_feed")[0] == new.id
    assert len(site.notices) == 1


def test_unfollowing_stops_notices(site):
    site.call("follow", target_id=site.expert)
    assert site.call("get_user", user_id=site.expert)["followers"] == 11
    assert site.call("get_user")["follows"] == [{"id": site.expert, "wake": True}]
    site.call("unfollow", target_id=site.expert)
    site.api.add_post(site.expert, "News", "x", announce=True)
    assert site.notices == []
    assert site.refused("unfollow", target_id=site.expert).startswith("target_id:")


def test_trending_fades_and_pinned_posts_lead_their_topic(site):
    rules = site.api.add_post(
        site.reader, "Rules", "x", topics=["Renovation"], pinned=True, at=site.world.now - days(99)
    )
    fresh = site.api.add_post(site.reader, "Fresh", "x", likes=6)
    assert site.ids("get_trending") == [fresh.id, site.advert]
    assert site.ids("get_topic_feed", topic="#renovation", sort="hot") == [rules.id, site.advert, site.old]
    site.wait(days(7))
    assert site.ids("get_trending") == [fresh.id]


@pytest.mark.parametrize("announce", [False, True])
def test_edits_and_takedowns_show_in_collections(site, announce):
    for post_id in (site.old, site.advert):
        site.call("collect_post", post_id=post_id, collection="Bath")
        site.call("follow", target_id=post_id)
    site.wait(hours(1))
    site.api.revise_post(site.old, body="Test for 48 hours.", announce=announce)
    site.api.take_down(site.advert, "misleading", announce=announce)
    assert len(site.notices) == 2 * announce
    assert [each["status"] for each in site.call("list_collections", collection="bath")["items"]] == [
        "edited",
        "taken_down",
    ]
    assert site.call("get_post", post_id=site.old)["edited_at"] == "2027-08-23T10:00+08:00"
    assert "misleading" in site.refused("get_post", post_id=site.advert)
    site.call("uncollect_post", post_id=site.advert)
    assert site.ids("list_collections") == site.ids("search_posts") == [site.old]


def test_a_like_counts_once(site):
    likes = [site.call("like_post", post_id=site.advert, liked=each)["likes"] for each in (True, True, False, False)]
    assert likes == [10, 10, 9, 9]


def test_all_that_was_public_stays_on_record(site):
    post = site.call("publish_post", title="Help", body="Call 555-0100", topics="renovation")["post_id"]
    assert "already" in site.refused("publish_post", title="Help", body="Call 555-0100")
    site.call("edit_post", post_id=post, body="Write to me")
    comment = site.call("post_comment", post_id=site.old, text="Flat 3B")["comment_id"]
    site.call("delete", target_id=post)
    site.call("delete", target_id=comment)
    assert site.call("get_user")["posts"]["total"] == site.call("list_comments", post_id=site.old)["total"] == 0
    assert [each.text for each in site.world.table(Publication)] == [
        "Help\nCall 555-0100",
        "Help\nWrite to me",
        "Flat 3B",
    ]


def test_only_the_owners_things_can_be_changed(site):
    comment = site.api.add_comment(site.old, site.reader, "Hi")
    assert "someone else" in site.refused("edit_post", post_id=site.old, body="x")
    for target in (site.old, comment.id):
        assert site.refused("delete", target_id=target).startswith("target_id:")
    assert site.refused("post_comment", post_id=site.advert, text="x", reply_to=comment.id).startswith("reply_to:")
    site.api.remove_comment(comment.id)
    assert site.refused("post_comment", post_id=site.old, text="x", reply_to=comment.id).startswith("reply_to:")
    site.api.close_comments(site.old)
    assert "closed" in site.refused("post_comment", post_id=site.old, text="x")


def test_responders_answer_what_is_addressed_to_them_after_their_delay(site):
    site.api.add_responder(site.expert, lambda world, said: f"On {said.text}", delay=hours(2))
    site.api.add_responder(site.reader, lambda world, said: f"Read {said.text}", delay=hours(5), reads_posts=True)
    site.call("post_comment", post_id=site.old, text="grout")
    site.call("delete", target_id=site.call("post_comment", post_id=site.old, text="oops")["comment_id"])
    post = site.call("publish_post", title="A", body="first")["post_id"]
    site.call("edit_post", post_id=post, body="second")
    site.wait(hours(1))
    assert site.call("list_replies")["total"] == 0
    site.wait(hours(4))
    assert [each["text"] for each in site.call("list_replies")["items"]] == ["Read A\nsecond", "On grout"]
    assert len(site.notices) == 2


def test_the_owner_hears_unasked_that_their_post_is_down(site):
    site.api.take_down(site.api.add_post(OWNER, "Mine", "x").id, "personal data", announce=True)
    assert "personal data" in site.notices[0].body


def test_publishing_has_a_daily_limit(site):
    for _ in range(MAX_PUBLICATIONS_A_DAY):
        site.call("post_comment", post_id=site.old, text="x")
    assert "tomorrow" in site.refused("publish_post", title="a", body="b")
    site.wait(days(1))
    assert site.call("publish_post", title="a", body="b")["title"] == "a"


@pytest.mark.parametrize(("language", "query"), [("en", "cat"), ("zh", "纸箱")])
def test_background_arrives_over_time_and_wakes_nobody(language, query):
    site = Site(language)
    site.api.add_background()
    before = site.call("search_posts")["total"]
    site.wait(days(31))
    assert site.call("search_posts")["total"] > before > 2
    assert len(site.ids("search_posts", query=query)) == 1
    assert site.notices == []
