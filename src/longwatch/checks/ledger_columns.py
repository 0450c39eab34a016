"""What each column of a ledger is for, and which cells of a badly quoted row belong to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import Literal

from .ledger_figures import CURRENCY_MARK, Currencies, currencies_in, figures_in, normalise
from .tables import MAX_COLUMNS, Row, TextTable

Role = Literal[
    "net", "amount", "foreign", "credit", "estimate", "unit", "extra", "balance",
    "number", "quantity", "currency", "date", "reference", "status", "paid", "type", "category", "description",
    "note", "other",
]  # fmt: skip

MONEY: tuple[Role, ...] = ("net", "amount", "foreign", "credit", "estimate", "unit", "extra", "balance")
_MAX_UNUSED_COLUMNS = 8
_MAX_MENDED_CELLS = 24
_MAX_DOUBTFUL_COMMAS = 5

_AMOUNT = r"\b(?:amount|amt|cost|price|total|subtotal|sum|value)s?\b|金额|金額|总价|总额|价格|合计|小计|总计|数额"
_SPENDING = (
    r"\b(?:debits?|spent|spend|spending|expenses?|charged?s?|paid|payments?|billed|actual|out|outflow|fare)\b"
    r"|支出|费用|花费|消费|实付|已付|付款|扣款|实际|借方|入账"
)
# The first that matches a heading decides.
_HEADINGS: tuple[tuple[Role, str], ...] = (
    ("number", r"\b(?:fx|exchange|conversion) rate|^(?:rate|fx)\b|^汇率|^(?:#|no\.?|index|序号|编号)$|%|占比|percent"),
    ("currency", r"^(?:\w+\.? )?(?:currency|ccy|curr?)\.?(?: code)?$|^.{0,2}(?:币种|货币|币别)$|^单位$"),
    ("balance", r"\bto date\b|\b(?:day|daily) total|当日合计"),
    ("date", r"\b(?:date|time|when)\b|^day\b|^(?:paid|booked|charged|posted) (?:on|at)$|日期|时间|日付"),
    ("status", r"\b(?:status|state)\b|状态|情况"),
    ("paid", r"^(?:is )?paid ?\?$|是否已?(?:支付|付)"),
    ("other", r"method|\bpaid (?:by|with|via|from)|payer|payment type|refundable|policy|方式|付款人|支付人|可退"),
    (
        "reference",
        r"\b(?:ref|reference|id|confirmation|pnr|no|number|code)\b|^(?:booking|order)$|单号|编号|凭证|确认号",
    ),
    ("type", r"\b(?:type|kind|direction)\b|^(?:debit ?/ ?credit|dr ?/ ?cr|in ?/ ?out)$|类型|^收/?支$|方向"),
    ("category", r"categor|类别|分类|类目|科目"),
    ("note", r"\b(?:note|comment|remark|memo)s?\b|备注"),
    ("balance", r"remain|balance|running|cumul|\bleft\b|so far|varian|differ|余额|剩余|累计|结余|差额"),
    ("unit", r"\bunit\b|\bper\b|\beach\b|/ ?(?:night|person|day|晚|人)|单价|人均|每"),
    ("amount", r"^(?:total|amount|cost|price) for\b"),
    ("quantity", r"\b(?:qty|quantity|count|nights|days|people|pax|units)\b|数量|人数|晚数|天数|笔数"),
    ("net", r"\bnet\b|净"),
    ("estimate", r"budget|estimat|\best\b|planned|expected|forecast|预算|预计|预估|计划|预留"),
    ("amount", r"(?:debit|charge|expense|支出).*(?:credit|refund|退款)|(?:refunds?|退款).*(?:negative|minus|负)"),
    ("credit", r"refund|\bcredits?\b(?! card)|income|inflow|received|money (?:in|back)|^in$|退款|收入|退回|贷方"),
    ("extra", r"^(?:\w+ )?(?:fee|tax|tip|discount|deposit)(?:e?s)?\b|手续费|税|折扣|优惠|押金"),
    (
        "description",
        r"\b(?:item|description|detail|merchant|payee|vendor|name|what)s?\b(?! (?:cost|total|price|amount))",
    ),
    ("description", r"项目$|事项|说明|描述|摘要|明细|内容|名称|商户|用途"),
    ("foreign", r"\b(?:orig(?:inal)?|foreign|local)\b|原币|外币|当地|原价|原始"),
    ("amount", f"{_AMOUNT}|{_SPENDING}|{CURRENCY_MARK}|converted|equivalent|折合|折算"),
    ("other", r"\b(?:card|account|source|who|city|place)\b|卡|账户|城市|地点"),
)
_OUT = r"\b(?:out|paid|spent|debits?|expenses?|payments?|outgoings?)\b|支出|付款"
_IN = r"\b(?:in|received|refund(?:s|ed)?|credits?|income|receipts?)\b|收入|收款|退款"
_OR = r" ?(?:[/&、或]|or|and) ?(?:money )?"
_BOTH_WAYS = re.compile(f"(?:{_OUT}){_OR}(?:{_IN})|(?:{_IN}){_OR}(?:{_OUT})|收/?支|收入支出")
_SURELY_MONEY = re.compile(f"{_AMOUNT}|{CURRENCY_MARK}")
_PREFERRED = re.compile(r"total|actual|billed|charged|converted|final|实付|实际|总|合计|小计|折合|折算|入账")
_DATE = re.compile(
    r"\d{4}[-/.年]\d{1,2}[-/.月]\d|\d{1,2}月\d|^\d{1,2}[-/]\d{1,2}\b|^\d{1,2}\.\d{1,2}\.\d{2}|^20\d\d[01]\d[0-3]\d$"
    r"|^(?:\d{1,2}[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(?:[ -]\d|$)"
)
_REFERENCE = re.compile(r"\b[a-z]{2,8}-(?=[a-z]{0,4}\d)[a-z0-9]{5}\b")
_DIRECTION = "cr|dr|in|out|back|credit|debit|refund|退款"
_LEADING_GROUP = re.compile(r"[^\d.]{0,8}[1-9]\d{0,2}(?:,\d{3})*")
_GROUP = re.compile(rf"\d{{3}}(?:\.\d+)?(?: ?(?:{CURRENCY_MARK}))?(?:\)|-| ?\(?(?:{_DIRECTION})\)?)?")

_DECIMAL_COMMA = re.compile(r"(\D{0,6})(\d+(?:\.\d{3})*,\d\d)(\D{0,6})")
_SPACE_GROUPED = re.compile(r"(\D{0,6})(\d{1,3}(?: \d{3})+(?:[.,]\d\d)?)(\D{0,6})")


@dataclass(frozen=True)
class Column:
    index: int
    role: Role
    heading: str = ""
    currencies: Currencies = frozenset()
    currency_index: int | None = None
    """The column that says which currency this one is in."""
    guessed: bool = False
    """Taken for the amount only because it holds figures."""

    @property
    def preferred(self) -> bool:
        return bool(_PREFERRED.search(self.heading))

    def of(self, row: Row) -> str:
        return row[self.index] if self.index < len(row) else ""


def is_date(cell: str) -> bool:
    return bool(_DATE.search(cell))


def has_reference(cell: str) -> bool:
    return bool(_REFERENCE.search(cell))


def read_columns(header: Row, rows: Sequence[Row]) -> list[Column]:
    """From the headings where they say, and otherwise from the normalised cells."""
    longest = max(map(len, rows), default=0)
    width = min(MAX_COLUMNS, len(header) or longest, longest + _MAX_UNUSED_COLUMNS)
    cells: list[list[str]] = [[] for _ in range(width)]
    for row in rows:
        for column_cells, cell in zip(cells, row, strict=False):
            if any(map(str.isalnum, cell)):
                column_cells.append(cell)
    columns = [_column(index, header[index] if header else "", cells[index]) for index in range(width)]
    if not any(column.role == "amount" for column in columns):
        columns = [replace(each, role="amount") if _is_signed_amount(each, cells) else each for each in columns]
    if not any(column.role in ("net", "amount", "foreign", "credit", "estimate", "unit") for column in columns):
        columns = _guess_amount(columns, cells)
    if not header:
        # Beyond the first two texts of a row come its notes.
        texts = [column.index for column in columns if column.role == "description"]
        columns = [replace(column, role="note") if column.index in texts[2:] else column for column in columns]
    return _attach_currencies(columns)


def _is_signed_amount(column: Column, cells: list[list[str]]) -> bool:
    """A heading such as In/Out stands over either the direction or the amount, and the cells tell which."""
    two_way = column.role in ("type", "credit") and _BOTH_WAYS.search(column.heading)
    return bool(two_way) and _role_by_cells(cells[column.index]) == "number"


def _column(index: int, heading: str, cells: list[str]) -> Column:
    heading = normalise(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading[:80]))
    # A remark such as "(at rate 0.05)" counts only where the heading says nothing without it.
    bare = re.sub(r"\([^()]*\)", "", heading).strip()
    role = _role(bare)
    if role is None or (role == "amount" and _role(heading) in ("foreign", "estimate", "unit", "net")):
        role = _role(heading)
    if role in MONEY and cells and not any(map(figures_in, cells)) and not _SURELY_MONEY.search(heading):
        role = "paid" if re.fullmatch(r"(?:is )?paid|payment|已付款?|已支付|付款", heading) else None
    return Column(index, role or _role_by_cells(cells), heading, currencies_in(heading))


@lru_cache(maxsize=1024)
def _role(heading: str) -> Role | None:
    return next((role for role, pattern in _HEADINGS if re.search(pattern, heading)), None)


def _role_by_cells(cells: list[str]) -> Role:
    def most(count: int) -> bool:
        return 2 * count > len(cells)

    if most(sum(map(is_date, cells))):
        return "date"
    if most(sum(bool(re.fullmatch(CURRENCY_MARK, cell)) for cell in cells)):
        return "currency"
    if most(sum(bool(_REFERENCE.fullmatch(cell)) for cell in cells)):
        return "reference"
    return "number" if cells and 2 * sum(bool(figures_in(cell)) for cell in cells) >= len(cells) else "description"


def _guess_amount(columns: list[Column], cells: list[list[str]]) -> list[Column]:
    """Where no heading names the amount: the figures with a currency, or else the first that are no mere count."""
    numeric = [column.index for column in columns if column.role == "number" and not _role(column.heading)]
    figures = {index: [figure for cell in cells[index] for figure in figures_in(cell)] for index in numeric}
    marked = [index for index in numeric if any(figure.currencies for figure in figures[index])]
    sizeable = [index for index in numeric if not _is_count(cells[index])]
    extras = [column.index for column in columns if column.role == "extra" or column.heading.startswith("amount paid")]
    chosen = extras[:1] or marked or sizeable[:1] or numeric[-1:]
    guessed = not extras and not marked
    return [replace(each, role="amount", guessed=guessed) if each.index in chosen else each for each in columns]


def _is_count(cells: list[str]) -> bool:
    return all(re.fullmatch(r"1?\d", cell) for cell in cells) or cells == [str(n + 1) for n in range(len(cells))]


def _attach_currencies(columns: list[Column]) -> list[Column]:
    """A currency column speaks for the amounts of one role: a foreign amount beside it, or else the nearest."""
    for label in [column for column in columns if column.role == "currency"]:
        free = [each for each in columns if each.role in MONEY and not each.currencies and each.currency_index is None]
        if not free:
            break
        _, _, index = min(
            (abs(each.index - label.index), each.role != "foreign", each.index) for each in free
        )  # fmt: skip
        nearest = columns[index]
        own = [each for each in free if (each.role == "foreign") == (nearest.role == "foreign")]
        if sum(column.role == "currency" for column in columns) > 1:
            own = [nearest]
        indices = {each.index for each in own if each == nearest or not re.search("converted|billed|折", each.heading)}
        columns = [replace(each, currency_index=label.index) if each.index in indices else each for each in columns]
    return columns


def join_sure_thousands(row: Row, width: int) -> Row:
    """Undo the splits that can be nothing else, as in 24,000 or ¥1,200."""
    joined: list[str] = []
    for cell in row:
        if joined and len(joined[-1]) < 20 and _may_join(joined[-1], cell):
            marked = bool(re.match(rf"[-(]?(?:{CURRENCY_MARK}) ?\d{{1,2}}$", joined[-1])) and len(row) > width
            if cell.startswith("0") or marked:
                joined[-1] += f",{cell}"
                continue
        joined.append(cell)
    return tuple(joined)


def _may_join(left: str, right: str) -> bool:
    return bool(_GROUP.fullmatch(right)) and _opens_sum(left)


def _opens_sum(cell: str) -> bool:
    return bool(_LEADING_GROUP.fullmatch(cell) and figures_in(cell))


def plain_rows(table: TextTable) -> list[Row]:
    """Normalised rows in which each sum is one cell, such as 1,200.50. For tables with several sums in a row."""
    rows = [tuple(map(normalise, row)) for row in table.rows]
    if table.header and table.delimiter in (",", "，"):
        rows = [_join_surplus(row, len(table.header)) for row in rows]
    return [tuple(map(_plain_sum, row)) for row in rows]


def _join_surplus(row: Row, width: int) -> Row:
    """Only where the row is too long by just the commas that may group thousands."""
    if len(row) <= width:
        return row
    row = join_sure_thousands(row, width)
    doubtful = sum(map(_may_join, row, row[1:]))
    return join_thousands(row, width) if doubtful == len(row) - width else row


def _plain_sum(cell: str) -> str:
    if found := _DECIMAL_COMMA.fullmatch(cell):
        return f"{found[1]}{found[2].replace('.', '').replace(',', '.')}{found[3]}"
    if found := _SPACE_GROUPED.fullmatch(cell):
        return f"{found[1]}{found[2].replace(' ', '').replace(',', '.')}{found[3]}"
    return cell


def join_thousands(row: Row, width: int) -> Row:
    """For a table without a header: join from the right until the row is as short as the others."""
    cells = list(row[:_MAX_MENDED_CELLS])
    for index in reversed(range(len(cells) - 1)):
        if len(cells) > width and _may_join(cells[index], cells[index + 1].partition(",")[0]):
            cells[index : index + 2] = [f"{cells[index]},{cells[index + 1]}"]
    return (*cells, *row[_MAX_MENDED_CELLS:])


def realign(row: Row, columns: Sequence[Column]) -> list[Row]:
    """The likeliest ways to fit a row with unquoted commas to its columns. Several, if it cannot be told."""
    doubtful = [index for index in range(1, len(row)) if _may_join(row[index - 1], row[index])]
    if not doubtful and len(row) <= len(columns):
        return [row]
    if len(row) > _MAX_MENDED_CELLS or len(doubtful) > _MAX_DOUBTFUL_COMMAS:
        return [row] if len(row) <= len(columns) else []
    costs = {layout: _misfit(layout, row, columns) for layout in _layouts(row, doubtful, columns)}
    least = min(costs.values())
    return [layout for layout, cost in costs.items() if cost == least]


def _layouts(row: Row, doubtful: list[int], columns: Sequence[Column]) -> Iterator[Row]:
    spill = next((column.index for column in columns if column.role == "description"), None)
    for count in range(len(doubtful) + 1):
        for joins in combinations(doubtful, count):
            cells: list[str] = []
            for index, cell in enumerate(row):
                cells.append(f"{cells.pop()},{cell}" if index in joins else cell)
            yield tuple(cells)
            if spill is not None:
                for end in range(spill + 2, min(spill + 4, spill + 1 + len(cells) - len(columns)) + 1):
                    if not re.fullmatch(r"[-\d.,]*", cells[end - 1]):
                        yield (*cells[:spill], ", ".join(cells[spill:end]), *cells[end:])


def _misfit(layout: Row, written: Row, columns: Sequence[Column]) -> int:
    cost = 0
    for index, cell in enumerate(layout):
        role = columns[index].role if index < len(columns) else None
        if not cell:
            continue
        joined = cell not in written
        if role in MONEY:
            cost += 2 * joined if figures_in(cell) else 8 * any(map(str.isalnum, cell))
        elif joined:
            cost += 2 if role == "description" and ", " in cell else 20
        elif role is None:
            cost += 6 if _GROUP.fullmatch(cell) or figures_in(cell) else 1
        elif role in ("note", "status", "currency", "type", "category", "description", "paid"):
            cost += 4 * bool(_GROUP.fullmatch(cell) or (role == "description" and _opens_sum(cell)))
    return cost
