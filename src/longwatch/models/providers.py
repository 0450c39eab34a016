"""From a model's name to its client."""

import os
import re
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from longwatch.world import UsageError

from .anthropic_messages import Messages
from .chat import ChatModel
from .openai_chat import ChatCompletions
from .openai_responses import Responses
from .retries import Retries
from .setup import Setup
from .window import Windowed

OPENAI_URL = "https://api.openai.com/v1"
_CONNECT_SECONDS = 10.0


class _Provider(NamedTuple):
    wire: type[ChatCompletions | Responses | Messages]
    sdk: str
    """In capitals, it also begins the names of the SDK's variables."""
    home: str


_PROVIDERS = {
    "openai": _Provider(ChatCompletions, "openai", OPENAI_URL),
    "openai-responses": _Provider(Responses, "openai", OPENAI_URL),
    "anthropic": _Provider(Messages, "anthropic", "https://api.anthropic.com"),
}


def connect(
    model: str,
    base_url: str | None = None,
    *,
    retries: Retries | None = None,
    flags: tuple[str, str] = ("--model", "--base-url"),
    setup: Setup | None = None,
) -> ChatModel:
    """A client for `PROVIDER/NAME`, which threads may share. Nothing is sent until it is used.

    `flags` are what errors call the first two arguments.
    """
    setup, retries = setup or Setup(), retries or Retries()
    retries = replace(retries, timeout=setup.timeout or retries.timeout)
    url_flag = flags[1]
    prefix, name = split_name(model, flags)
    provider = _PROVIDERS[prefix]
    key_env, url_env = setup.key_env or f"{provider.sdk.upper()}_API_KEY", f"{provider.sdk.upper()}_BASE_URL"
    key = read_key(key_env, required=setup.key_env is not None)
    if base_url is not None:
        check_url(base_url, url_flag)
    elif key or os.environ.get(url_env):
        # The SDK's own variable: a key that was set beside it is not meant for the provider's home.
        base_url = os.environ.get(url_env) or provider.home
        check_url(base_url, url_env)
    else:
        raise UsageError(f"{model} needs {key_env}, or {url_flag} for an endpoint that takes no key.")

    import httpx2

    from .client import Client
    from .sdks import through_anthropic, through_openai

    timeout = httpx2.Timeout(retries.timeout, connect=min(retries.timeout, _CONNECT_SECONDS))
    try:
        post = (through_openai if provider.sdk == "openai" else through_anthropic)(base_url, key, timeout)
    except httpx2.InvalidURL:
        raise UsageError(f"{url_flag}: not a valid URL, such as http://127.0.0.1:8000/v1.") from None
    wire = provider.wire(name, setup, at_home=urlsplit(base_url).hostname == urlsplit(provider.home).hostname)
    names = {"key": key_env, "url": url_flag}
    client = Client(model, base_url, wire, post, key=key, names=names, retries=retries, stream=setup.stream)
    return Windowed(client, setup.context_tokens) if setup.context_tokens else client


def split_name(model: str, flags: tuple[str, str] = ("--model", "--base-url")) -> tuple[str, str]:
    prefix, _, name = model.partition("/")
    if prefix not in _PROVIDERS or not re.fullmatch(r"\S(.*\S)?", name) or not name.isprintable():
        raise UsageError(
            f"{flags[0]}: {model!r} is not accepted. Write openai/NAME for Chat Completions, openai-responses/NAME "
            f"or anthropic/NAME, with {flags[1]} for any other endpoint that speaks one of them."
        )
    return prefix, name


def read_key(variable: str, *, required: bool) -> str:
    key = os.environ.get(variable, "").strip()
    if required and not key:
        raise UsageError(f"the environment variable {variable}, which is to hold a key, is not set.")
    if not re.fullmatch(r"[!-~]*", key):
        raise UsageError(f"{variable} holds a space or a character that is not ASCII. Set it to the key alone.")
    return key


def check_url(url: str, source: str) -> None:
    """The URL is never quoted, as a wrong one may hold a secret."""
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna")
        sound = parts.scheme in ("http", "https") and bool(host) and parts.port != 0
    except ValueError:
        sound = False
    if not sound or " " in url or not url.isprintable():
        raise UsageError(f"{source}: not an http or https URL, such as http://127.0.0.1:8000/v1.")
    if "@" in parts.netloc or "?" in url or "#" in url:
        raise UsageError(f"{source}: it takes no password, query or fragment. A key goes in the environment.")
    if ending := re.search(r"/chat/completions$|(?<=/v1)/(responses|messages)$", parts.path.rstrip("/")):
        raise UsageError(f"{source}: leave out {ending[0]}, as in http://127.0.0.1:8000/v1.")
