"""The live web, with no connection to any: pages come from a mock transport, and engines are stubs on 127.0.0.1."""

import gzip
from urllib.parse import parse_qs, urlsplit

import httpx2
import pytest

from longwatch.episode import Episode, Seat, replay
from longwatch.models import Retries
from longwatch.runs.live import Engine, PageReader, SearchError, SearchSetupError
from longwatch.runs.requests import Outside, responder
from longwatch.suite import select_one
from longwatch.tracks.options import Options
from tests.search.kit import search_server, write_vibesearch

PUBLIC = "93.184.215.14"
NAMES = {
    "site.example": [PUBLIC],
    "localhost": ["127.0.0.1"],
    "2130706433": ["127.0.0.1"],
    "intranet.example": ["10.1.2.3"],
    "both.example": [PUBLIC, "192.168.0.9"],
}
PRIVATE = [
    *(f"http://{host}/" for host in NAMES if host != "site.example"),
    *(
        f"http://{host}/"
        for host in ("127.0.0.1:8000", "0.0.0.0", "172.16.0.1", "169.254.1.1", "100.64.0.1", "224.0.0.1")
    ),
    *(f"http://[{host}]/" for host in ("::1", "::", "fe80::1", "fc00::1", "fec0::1", "::ffff:10.0.0.1", "::10.0.0.1")),
    *(f"http://[{host}]/" for host in ("64:ff9b::a00:1", "2002:a00:1::")),
    "http://site.example@10.0.0.1/",
]
AT_ONCE = Retries(attempts=3, sleep=lambda seconds: None)


def page(body=b"", status=200, **headers):
    named = {key.replace("_", "-"): value for key, value in headers.items()}
    return httpx2.Response(status, headers={"content-type": "text/html", **named}, stream=httpx2.ByteStream(body))


def reader(answer):
    sent = []

    def handle(request):
        sent.append(request)
        return answer(request)

    return PageReader(NAMES.__getitem__, httpx2.MockTransport(handle)), sent


@pytest.mark.parametrize("url", PRIVATE)
def test_a_private_address_is_refused_before_any_request_and_so_is_a_redirect_to_it(url):
    pages, sent = reader(lambda request: page(status=302, location=url))
    assert ("private" in pages.read(url)["refused"], sent) == (True, [])
    assert "private" in pages.read("https://site.example/")["refused"]
    assert [request.url.host for request in sent] == [PUBLIC]


@pytest.mark.parametrize(
    "url", ["file:///etc/hostname", "ftp://site.example/", "http://", "http://[::1", "http://a:b/"]
)
def test_only_web_addresses_are_read(url):
    pages, sent = reader(lambda request: page())
    assert (list(pages.read(url)), sent) == (["refused"], [])


def test_the_request_goes_to_the_address_that_was_checked_under_the_sites_own_name():
    html = "<title>烤箱</title><script>no()</script><table><tr><th>A</th></tr><tr><td>1</td></tr></table>".encode("gbk")
    moved, there = page(status=301, location="/b?x=1"), page(html, content_type="text/html; charset=gb2312")
    pages, sent = reader(lambda request: moved if request.url.path == "/a" else there)
    assert pages.read("site.example/a") == {"title": "烤箱", "text": "| A |\n| --- |\n| 1 |"}
    assert str(sent[1].url) == f"https://{PUBLIC}/b?x=1"
    assert sent[1].headers["host"] == sent[1].extensions["sni_hostname"] == "site.example"


@pytest.mark.parametrize(
    ("response", "why"),
    [
        (lambda: page(status=404), "HTTP 404"),
        (lambda: page(status=302, location="/"), "redirects more"),
        (lambda: page(content_type="application/pdf"), "only text"),
        (lambda: page(b"not packed", content_encoding="gzip"), "could not be fetched"),
    ],
)
def test_a_page_that_cannot_be_read_says_why(response, why):
    assert why in reader(lambda request: response())[0].read("http://site.example/")["refused"]


def test_a_huge_or_deep_page_is_cut():
    bomb = page(gzip.compress(b"a" * 50_000_000), content_encoding="gzip", content_type="text/plain")
    assert len(reader(lambda request: bomb)[0].read("http://site.example/")["text"]) == 150_000
    assert reader(lambda request: page(b"<div>" * 3_000 + b"deep"))[0].read("http://site.example/")["text"] == "deep"


def test_serper_is_spoken_to_as_it_expects():
    hit = {"title": "T", "link": "https://site.example/", "snippet": "S", "date": "May 5, 2026", "position": 1}
    with search_server(lambda request: (200, {"organic": [hit, {"title": "no link"}]})) as (url, requests):
        answer = Engine("serper", url, "the-key").search("烤箱", 2)
    assert answer == {"items": [{"title": "T", "url": hit["link"], "date": hit["date"], "snippet": "S"}]}
    assert requests == [{"path": "/search", "key": "the-key", "json": {"q": "烤箱", "num": 10, "page": 2}}]


def test_searxng_is_spoken_to_as_it_expects():
    hit = {"title": "T", "url": "https://site.example/", "content": "S", "publishedDate": None}
    with search_server(lambda request: (200, {"results": [hit]})) as (url, requests):
        answer = Engine("searxng", f"{url}/search").search("!!g 烤箱", 1)
    assert answer == {"items": [{"title": "T", "url": hit["url"], "date": None, "snippet": "S"}]}
    sent = urlsplit(requests[0]["path"])
    assert (sent.path, parse_qs(sent.query)) == ("/search", {"q": ["g 烤箱"], "format": ["json"], "pageno": ["1"]})


@pytest.mark.parametrize(
    ("status", "body", "error", "tries"),
    [
        (503, {}, SearchError, 3),
        (200, [], SearchError, 1),
        (200, {"results": [], "unresponsive_engines": [["google", "CAPTCHA"]]}, SearchError, 2),
        (403, {}, SearchSetupError, 1),
        (400, {"message": "Not enough credits"}, SearchSetupError, 1),
    ],
)
def test_an_engines_failure_is_not_an_empty_result(status, body, error, tries):
    with search_server(lambda request: (status, body)) as (url, requests), pytest.raises(SearchError) as raised:
        Engine("searxng", url, retries=AT_ONCE).search("ovens", 1)
    assert (raised.type, len(requests)) == (error, tries)


def test_an_agents_odd_query_is_not_an_outage():
    def answer(request):
        found = [{"url": "https://site.example/"}] * ("weather" in request["path"])
        return (
            (400, {}) if "bad" in request["path"] else (200, {"results": found, "unresponsive_engines": [["a", "b"]]})
        )

    with search_server(answer) as (url, _):
        assert Engine("searxng", url).search("qzqzqz", 1) == {"items": []}
        assert "refused" in Engine("searxng", url).search("bad", 1)


def test_live_results_go_into_the_journal_and_a_long_page_is_fetched_once(tmp_path):
    task = select_one(str(write_vibesearch(tmp_path))).task(0, Options(mode="direct"))
    episode, (pages, sent) = (
        Episode(task),
        reader(lambda request: page(b"a" * 12_000 + b"end", content_type="text/plain")),
    )
    with search_server(lambda request: (200, {"results": [{"url": "http://site.example/"}]})) as (url, _):
        seat = Seat(episode, responder(episode, outside=Outside(Engine("searxng", url), pages=pages)))
        found = seat.call("web_search", {"query": "ovens"}).value["items"][0]["url"]
        first, refused = seat.call("web_read", {"urls": [found, "http://localhost/"]}).value["pages"]
        assert seat.call("web_read", {"urls": found, "part": 2}).value["pages"][0]["text"] == "end"
    assert (first["parts"], "private" in refused["error"], len(sent)) == (2, True, 1)
    assert replay(task, episode.journal).journal == episode.journal
