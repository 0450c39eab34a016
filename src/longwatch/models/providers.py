"""From a model's name to its client."""

import os
import re
from urllib.parse import urlsplit

from longwatch.world import UsageError

from .chat import ChatModel
from .retries import Retries

OPENAI_URL = "https://api.openai.com/v1"


def connect(
    model: str,
    base_url: str | None = None,
    *,
    retries: Retries | None = None,
    flags: tuple[str, str] = ("--model", "--base-url"),
) -> ChatModel:
    """A client for `openai/NAME`, which threads may share. Nothing is sent until it is used.

    `flags` are what errors call the first two arguments.
    """
    model_flag, url_flag = flags
    provider, _, name = model.partition("/")
    if provider != "openai" or not re.fullmatch(r"\S(.*\S)?", name) or not name.isprintable():
        raise UsageError(
            f"{model_flag}: {model!r} is not accepted. Write openai/NAME, such as openai/Qwen/Qwen3-32B, "
            f"with {url_flag} for any other endpoint that speaks OpenAI's Chat Completions."
        )
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise UsageError("OPENAI_API_KEY holds a space or a character that is not ASCII. Set it to the key alone.")
    if base_url is not None:
        check_url(base_url, url_flag)
    elif key:
        # The SDK's own variable: a key that was set beside it is not meant for OpenAI.
        base_url = os.environ.get("OPENAI_BASE_URL") or OPENAI_URL
        check_url(base_url, "OPENAI_BASE_URL")
    else:
        raise UsageError(f"{model} needs OPENAI_API_KEY, or {url_flag} for an endpoint that takes no key.")

    from .openai_chat import OpenAIChat  # The SDK takes about a second to import.

    return OpenAIChat(name, base_url, key, retries or Retries())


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
        raise UsageError(f"{source}: it takes no password, query or fragment. Put a key in OPENAI_API_KEY.")
    if parts.path.rstrip("/").endswith("/chat/completions"):
        raise UsageError(f"{source}: leave out /chat/completions, as in http://127.0.0.1:8000/v1.")
