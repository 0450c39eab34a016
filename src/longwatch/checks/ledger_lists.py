"""A ledger that is kept as a list, one payment a line, read as the table that it stands for."""

import re

from .ledger_figures import CURRENCY_MARK, normalise
from .tables import TextTable

_HEADER = ("type", "description", "amount")
_ITEM = re.compile(r"\s*(?:[-*•+]\s|\d{1,3}[.)、]\s|(?=\d))(.+)")
_NUMBER = r"(?<![\d.])(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
_SUM = re.compile(rf"(?:(?<!\d)[-+])?(?:(?:{CURRENCY_MARK}) ?[-+]?{_NUMBER}|{_NUMBER} ?万?(?:{CURRENCY_MARK}))")
_COMES_IN = re.compile(r"(?<![^\s:|])(?:收入|退[款回还]|收到|进账|到账|income|refund|received|in)(?![^\s:|])")
_TOTAL = re.compile(r"\W*(?:合计|总计|小计|累计|余额|剩余|预算|total|subtotal|balance|remaining|budget)")
_REMARK = re.compile(r"\([^()]{10,}\)")
"""A short one may be the item's status, such as "not paid"; a long one is about something else."""
_MAX_LINE = 400


def read_list(text: str) -> list[TextTable]:
    """The items that hold a sum with its currency. The first such sum of each is the payment."""
    rows = []
    for line in text.splitlines():
        item = _ITEM.match(normalise(line[:_MAX_LINE]).replace("**", ""))
        if item and not _TOTAL.match(item[1]) and (found := _SUM.search(item[1])):
            kind = "income" if _COMES_IN.search(item[1][: found.start()]) else "expense"
            words = f"{item[1][: found.start()]} {item[1][found.end() :]}"
            rows.append((kind, _REMARK.sub("", words), found[0]))
    return [TextTable(_HEADER, tuple(rows))] if rows else []
