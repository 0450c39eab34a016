"""Putting the page together. All that it shows reaches it as data, and its script writes that as text."""

import base64
import hashlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = (
    *("dom", "words", "data", "routes", "sheets", "charts", "overview", "comparison", "episodes"),
    *("transcript", "checks", "life", "intent", "search", "episode", "main"),
)
_STYLES = ("base", "overview", "episode")


def document(overview: Mapping[str, Any], packed: Mapping[str, str], *, served: bool = False) -> bytes:
    """`packed` holds parts of episodes, in base64, by the id of their element."""
    script, style = _joined(_SCRIPTS, "js"), _joined(_STYLES, "css")
    # The policy lets nothing run but this script, and nothing be fetched but from `view` itself.
    policy = f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src data:; "
    policy += "base-uri 'none'; form-action 'none'" + "; connect-src 'self'" * served
    data = json.dumps({**overview, "served": served}, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    data = data.replace("<", "\\u003c")
    parts = "".join(f'<script type="text/plain" id="{name}">{content}</script>\n' for name, content in packed.items())
    frame = (_ASSETS / "frame.html").read_text(encoding="utf-8")
    return frame.format(policy=policy, style=style, data=data, parts=parts, script=script).encode(errors="replace")


@cache
def _joined(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_ASSETS / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
