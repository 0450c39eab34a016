"""An estimate of tokens that needs no tokenizer, and so is the same on every machine and after a resume."""

from bisect import bisect_right
from string import ascii_letters

_PROSE = (ascii_letters + " ").encode()
_ASCII = bytes(range(128))
_GAP = "\n[…]\n"


def estimate(value: object) -> int:
    """Tokens in a text, or in the keys and values of JSON data.

    A letter or space counts 1/4, a digit or sign 7/12, and any other byte 1/3, which makes a Chinese character 1.
    """
    if isinstance(value, dict):
        return sum(estimate(key) + estimate(item) for key, item in value.items())
    if isinstance(value, list):
        return sum(map(estimate, value))
    data = str(value).encode(errors="replace")
    rest = data.translate(None, _PROSE)
    wide = len(rest.translate(None, _ASCII))
    twelfths = 3 * (len(data) - len(rest)) + 7 * (len(rest) - wide) + 4 * wide
    return -(-twelfths // 12)


def fitting(text: str, tokens: int) -> int:
    """How many of the text's first characters fit in so many tokens."""
    lengths = range(1, min(len(text), 4 * tokens) + 1)
    return bisect_right(lengths, tokens, key=lambda length: estimate(text[:length]))


def clip(text: str, tokens: int) -> str:
    """The text, or its beginning and end if it is longer."""
    if estimate(text) <= tokens:
        return text
    half = (tokens - estimate(_GAP)) // 2
    return text[: fitting(text, half)] + _GAP + text[len(text) - fitting(text[::-1], half) :]
