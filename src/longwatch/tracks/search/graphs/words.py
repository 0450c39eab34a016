"""The words of a name or a relation, in a form that survives inflection."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[\u4e00-\u9fff]|\d+|[^\W\d_\u4e00-\u9fff]+")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_ENDING = re.compile(r"(?<=...)(?:ings?|ed|ers?|ors?|ies|es|(?<!s)s|e|ly|y)$")
_ASIDE = re.compile(r"\s*[(\[【][^()\[\]【】]*[)\]】]")
_SAME = {"maximum": "max", "minimum": "min", "avg": "average", "colour": "color", "license": "licence"}
_EMPTY = re.compile(
    r"an?|the|is|are|was|ha(?:s|ve|d)|of|in|on|at|to|for|by|with|its|s|number|count|value|current"
    r"|[的是为有于在被由了]"
)


@lru_cache(maxsize=16_384)
def plain(text: str) -> str:
    """One spelling: lower case, no emphasis, no quotation marks round it."""
    folded = unicodedata.normalize("NFKC", text).replace("’", "'").replace("−", "-").lower()
    return " ".join(re.sub(r"[*`《》]", "", folded).split()).strip("\"'“”「」 .。")


def main_part(text: str) -> str:
    """Without what stands in brackets, which is a remark: only the rest is taken as the claim."""
    return _ASIDE.sub("", plain(text)).strip() or plain(text)


def split_words(text: str) -> list[str]:
    return _WORD.findall(plain(_CAMEL.sub(" ", text)))


@lru_cache(maxsize=16_384)
def stems(text: str) -> frozenset[str]:
    """Chinese is taken character by character."""
    words = split_words(text)
    return frozenset(
        _stem(_SAME.get(word, word)) for word in [each for each in words if not _EMPTY.fullmatch(each)] or words
    )


@lru_cache(maxsize=16_384)
def _stem(word: str) -> str:
    return word if word.isdigit() else _ENDING.sub("", word)[:7]
