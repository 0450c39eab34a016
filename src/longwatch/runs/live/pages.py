"""Reading a live page for an agent, which must not reach the machine or the network that the run is on."""

from __future__ import annotations

import socket
import time
import zlib
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TYPE_CHECKING, Any

from .markup import as_text

if TYPE_CHECKING:
    import httpx2

MOST_REDIRECTS, MOST_BYTES, MOST_SECONDS = 5, 3_000_000, 30
_GLOBAL_UNICAST, _NAT64 = ip_network("2000::/3"), ip_network("64:ff9b::/96")
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; Longwatch)", "Accept-Encoding": "gzip"}

Resolver = Callable[[str], Sequence[str]]


class _Refused(Exception):
    """Says why, to the agent."""


def resolve(host: str) -> list[str]:
    return [str(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast
    # These forms carry an IPv4 address inside them, which a gateway would go to.
    carried = address.ipv4_mapped or address.sixtofour or (address in _NAT64 and IPv4Address(int(address) % 2**32))
    return is_public(carried) if carried else address.is_global and address in _GLOBAL_UNICAST and not address.teredo


class PageReader:
    """Each hop's name is resolved once and checked, and the connection goes to that very address."""

    def __init__(self, resolver: Resolver = resolve, transport: httpx2.BaseTransport | None = None) -> None:
        self._resolve, self._transport = resolver, transport

    def read(self, url: str) -> dict[str, str]:
        """The answer to a `page` request: `title` and `text`, or `refused`. No page can unscore an episode."""
        import httpx2

        try:
            return self._follow(httpx2.URL(url if "://" in url else f"https://{url}"))
        except _Refused as refusal:
            return {"refused": str(refusal)}
        except (httpx2.InvalidURL, ValueError):
            return {"refused": "that is not a web address."}
        except (httpx2.HTTPError, OSError, zlib.error) as error:
            return {"refused": f"the page could not be fetched ({type(error).__name__})."}

    def _follow(self, url: httpx2.URL) -> dict[str, str]:
        import httpx2

        deadline = time.monotonic() + MOST_SECONDS
        for _ in range(MOST_REDIRECTS + 1):
            pinned = url.copy_with(host=self._public_address(url), userinfo=b"")
            headers = {**_HEADERS, "Host": url.netloc.decode()}
            # A client for each hop, so that no cookie or connection outlives it. No proxy, which would resolve again.
            with (
                httpx2.Client(transport=self._transport, trust_env=False, timeout=MOST_SECONDS / 2) as client,
                client.stream(
                    "GET", pinned, headers=headers, extensions={"sni_hostname": url.raw_host.decode()}
                ) as got,
            ):
                if not got.has_redirect_location:
                    return _page(got, deadline)
                url = url.join(got.headers["location"])
        raise _Refused(f"it redirects more than {MOST_REDIRECTS} times.")

    def _public_address(self, url: httpx2.URL) -> str:
        if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 80) < 2**16:
            raise _Refused("only http and https addresses can be read.")
        host = url.raw_host.decode()
        try:
            addresses = [ip_address(host)]
        except ValueError:
            addresses = [ip_address(each) for each in self._resolve(host)]
        if not addresses or not all(map(is_public, addresses)):
            raise _Refused("that address is private or local, and is never read.")
        return str(min(addresses, key=lambda address: address.version))


def _page(response: Any, deadline: float) -> dict[str, str]:
    if response.status_code != 200:
        raise _Refused(f"the site answered HTTP {response.status_code}.")
    kind = response.headers.get("content-type", "text/html").partition(";")[0].strip().lower()
    if not kind.startswith("text/") and not kind.endswith(("xml", "json")):
        raise _Refused(f"it is {kind[:60]}, and only text can be read.")
    # Unpacked here, with a limit, since a few packed bytes can stand for gigabytes.
    unpacker = zlib.decompressobj(31) if "gzip" in response.headers.get("content-encoding", "") else None
    body = b""
    for chunk in response.iter_raw():
        body += unpacker.decompress(chunk, MOST_BYTES) if unpacker else chunk
        if len(body) >= MOST_BYTES or time.monotonic() > deadline:
            break
    return as_text(body[:MOST_BYTES], response.charset_encoding, is_html="html" in kind)
