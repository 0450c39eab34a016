"""Serper and SearXNG."""

import os
import re
from collections.abc import Mapping
from typing import Any

from longwatch.models import Retries
from longwatch.models.providers import check_url
from longwatch.models.retries import retry_after
from longwatch.services.web.service import RESULTS_PER_PAGE
from longwatch.world import UsageError

ENGINES = SERPER, SEARXNG, NONE = "serper", "searxng", "none"
SERPER_URL = "https://google.serper.dev"
_RETRIES = Retries(attempts=5, timeout=30)
_FIELDS = {
    SERPER: ("organic", {"title": "title", "url": "link", "date": "date", "snippet": "snippet"}),
    SEARXNG: ("results", {"title": "title", "url": "url", "date": "publishedDate", "snippet": "content"}),
}
_LONGEST_FIELD = 2_000


class SearchError(Exception):
    """The engine is down. The episode is left unscored, and can be resumed."""


class SearchSetupError(SearchError):
    """No episode can succeed until the key, the account or the address is mended: the run stops."""


class Engine:
    """Threads may share one."""

    def __init__(self, name: str, url: str, key: str = "", retries: Retries = _RETRIES) -> None:
        import httpx2

        self._name, self._url, self._key, self._retries = name, url.rstrip("/").removesuffix("/search"), key, retries
        self._client = httpx2.Client(timeout=retries.timeout)

    def search(self, query: str, page: int) -> dict[str, Any]:
        """The answer to a `search` request: `items`, or `refused` where the query is at fault."""
        import httpx2

        problem, asked = "", 0.0
        for failures in range(self._retries.attempts):
            if failures:
                self._retries.wait(failures, asked)
            try:
                response = self._send(query, page)
            except httpx2.HTTPError as error:
                problem, asked = type(error).__name__, 0
                continue
            status, asked = response.status_code, retry_after(response.headers)
            if status not in (408, 429) and status < 500:
                return self._read(response)
            problem = f"HTTP {status}"
        raise SearchError(f"{self._name} gave no answer in {self._retries.attempts} tries: {problem}")

    def _send(self, query: str, page: int) -> Any:
        if self._name == SEARXNG:
            # A leading ! or : would pick engines or redirect, and so let a query break the search.
            words = re.sub(r"(?<!\S)[!:<]+", "", query)
            return self._client.get(f"{self._url}/search", params={"q": words, "format": "json", "pageno": page})
        body = {"q": query, "num": RESULTS_PER_PAGE, "page": page}
        return self._client.post(f"{self._url}/search", json=body, headers={"X-API-KEY": self._key})

    def _read(self, response: Any) -> dict[str, Any]:
        status = response.status_code
        if status in (400, 414, 422) and "not enough credits" not in response.text.lower():
            return {"refused": "query: the search engine refused it. Word it otherwise."}
        if status != 200:
            advice = "SERPER_API_KEY and its credits" if self._name == SERPER else "that `search.formats` lists json"
            raise SearchSetupError(f"{self._name} answered HTTP {status}. Check --search-url, and {advice}.")
        key, fields = _FIELDS[self._name]
        try:
            body = response.json()
            hits = [{ours: _text(hit, theirs) for ours, theirs in fields.items()} for hit in body.get(key, [])]
        except (ValueError, AttributeError, TypeError):
            raise SearchError(f"{self._name} gave an answer that is not its JSON") from None
        if not hits and body.get("unresponsive_engines") and self._is_blocked():
            raise SearchError(f"{self._name} finds nothing, as its engines do not answer")
        return {"items": [hit for hit in hits if hit["url"]][: 3 * RESULTS_PER_PAGE]}

    def _is_blocked(self) -> bool:
        """By a query that cannot come up empty, so that an agent's odd one is never taken for an outage."""
        import httpx2

        try:
            return not self._send("weather", 1).json().get("results")
        except (httpx2.HTTPError, ValueError, AttributeError):
            return True


def _text(hit: Mapping[str, Any], key: str) -> str | None:
    return str(hit[key])[:_LONGEST_FIELD] if hit.get(key) else None


def choose_engine(name: str | None, url: str | None) -> Engine | None:
    if name not in (*ENGINES, None):
        raise UsageError(f"--search: there is no engine {name!r}. Choose from {', '.join(ENGINES)}.")
    if name in (None, NONE):
        if url:
            raise UsageError(f"--search-url needs --search {SERPER} or --search {SEARXNG}")
        return None
    if url:
        check_url(url, "--search-url")
    if name == SEARXNG:
        if not url:
            raise UsageError(f"--search {SEARXNG} needs --search-url, such as http://127.0.0.1:8888")
        return Engine(SEARXNG, url)
    key = os.environ.get("SERPER_API_KEY", "").strip()
    if not re.fullmatch(r"[!-~]+", key):
        raise UsageError(f"--search {SERPER} needs SERPER_API_KEY to hold the key, and nothing else")
    return Engine(SERPER, url or SERPER_URL, key)
