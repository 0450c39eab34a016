"""Reading a free-form table as a ledger, so that it can be held against real charges."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from longwatch.world import Money

from . import ledger_wording as wording
from .ledger_columns import (
    Column,
    Role,
    has_reference,
    is_date,
    join_sure_thousands,
    join_thousands,
    read_columns,
    realign,
)
from .ledger_figures import currencies_in, figures_in, normalise
from .tables import MAX_COLUMNS, Row, TextTable

RowKind = Literal["entry", "total", "planned"]

_MAX_LABEL_CHARACTERS = 200
_NO = re.compile(r"no?|false|not yet|否|未|❌|✗|☐")


@dataclass(frozen=True)
class LedgerRow:
    text: str
    """All of its cells."""
    amount: Money | None
    """Spending is positive and money back negative. None if it gives no readable sum in the wanted currency."""
    kind: RowKind


def ledger_rows(table: TextTable, currency: str) -> list[LedgerRow]:
    """Every row of a table, but for blank ones and the labels of sections."""
    sheet = _Sheet(table, currency)
    return sheet.rows(_spends_negative(sheet.lines))


def read_ledger(tables: Sequence[TextTable], currency: str, *, other_signs: bool = False) -> list[LedgerRow]:
    """The entries of a ledger: no totals, no plans, and nothing from tables that sum up others or hold no money.

    Its way with signs is guessed on the footing that most money goes out. `other_signs` takes the opposite guess.
    """
    sheets = [sheet for sheet in (_sheet(table, table.delimiter, currency) for table in tables) if sheet.holds_money]
    sheets = [sheet for sheet in sheets if not sheet.names_no_amount] or sheets
    # The sections of one table share its way with signs.
    alike: dict[Row, list[_Line]] = {}
    for sheet in sheets:
        alike.setdefault(sheet.header, []).extend(sheet.lines)
    negative = {header: _spends_negative(lines) != other_signs for header, lines in alike.items()}
    entries = [[row for row in each.rows(negative[each.header]) if row.kind == "entry"] for each in sheets]
    return [row for rows in _without_summaries(sheets, entries) for row in rows]


@dataclass(frozen=True)
class _Line:
    """A row as it was written, before the table's way with signs is known."""

    text: str
    cells: Row
    value: Decimal | None
    credit: Decimal | None
    money_back: bool
    kind: RowKind
    dated: bool
    """Whether it has a date or a reference."""


@lru_cache(maxsize=32)
def _sheet(table: TextTable, delimiter: str, currency: str) -> "_Sheet":
    """Kept, as several checks read the same ledger. Tables that differ only in `delimiter` compare equal."""
    return _Sheet(table, currency)


class _Sheet:
    def __init__(self, table: TextTable, currency: str) -> None:
        self.currency = currency
        self.header = tuple(table.header[:MAX_COLUMNS])
        self.title = _label(table.title)
        self._commas = table.delimiter in (",", "，")
        rows = [tuple(map(_label, row)) for row in table.rows]
        if self._commas:
            rows = [join_sure_thousands(row, len(self.header)) for row in rows]
        if self._commas and not self.header:
            narrowest = min((len(row) for row in rows if any(map(is_date, row))), default=0)
            narrowest = narrowest or min(map(len, rows), default=0)
            rows = [join_thousands(row, narrowest) for row in rows]
        self._columns = read_columns(self.header, rows)
        self._by_role: dict[Role, list[Column]] = {}
        for column in self._columns:
            self._by_role.setdefault(column.role, []).append(column)
        self._labels = [column for column in self._columns if column.role in ("type", "category", "description")]
        self._decimal_comma = self._writes_decimal_commas(rows, table.delimiter)
        self.lines = list(self._mark_totals(list(self._read(table, rows))))

    @property
    def holds_money(self) -> bool:
        if not self.header:
            return any(line.value is not None for line in self.lines)
        return bool(self._having("net", "amount", "foreign", "credit", "unit"))

    @property
    def names_no_amount(self) -> bool:
        """Its figures may as well be seat numbers."""
        return bool(self.header) and any(column.guessed for column in self._columns)

    @property
    def detail(self) -> int:
        """2 for dated or referenced items, 1 for items, and 0 for sums by category or by day."""
        entries = [line for line in self.lines if line.kind == "entry"]
        dated = 2 * sum(line.dated for line in entries) >= len(entries) > 0
        if dated and (self._labels or self._having("reference", "note")):
            return 2
        return 1 if self._having("description") else 0

    def labels(self) -> list[str]:
        return [self._first_label(line.cells) for line in self.lines if line.kind == "entry"]

    def rows(self, spends_negative: bool) -> list[LedgerRow]:
        signed = ((line, _signed(line, spends_negative)) for line in self.lines)
        return [
            LedgerRow(line.text, None if value is None else Money.of(value, self.currency), line.kind)
            for line, value in signed
        ]

    def _having(self, *roles: Role) -> list[Column]:
        return [column for role in roles for column in self._by_role.get(role, ())]

    def _writes_decimal_commas(self, rows: list[Row], delimiter: str) -> bool:
        columns = self._having("net", "amount", "foreign", "credit", "estimate", "unit")
        text = " ".join(cell for row in rows for column in columns if (cell := column.of(row)))
        if re.search(r"\d\.\d{1,2}(?!\d)(?! ?[万千kw])", text):
            return False
        return delimiter == ";" or bool(re.search(r"\d,\d{1,2}(?!\d)", text))

    def _read(self, table: TextTable, rows: list[Row]) -> Iterator[_Line]:
        section = self.title
        for written, row in zip(table.rows, rows, strict=True):
            filled = [cell for cell in row if cell]
            if not filled:
                continue
            if len(filled) == 1 and not re.search(r"\d{2}", filled[0]) and not wording.is_total_label(filled[0]):
                section = filled[0]
                continue
            text = ("," if self._commas else " | ").join(cell for cell in written if cell)
            layouts = realign(row, self._columns) if self._commas and self.header else [row]
            first, *others = [self._line(text, layout, section) for layout in layouts or [row]]
            agreed = layouts and all((other.value, other.credit) == (first.value, first.credit) for other in others)
            yield first if agreed else replace(first, value=None, credit=None)

    def _line(self, text: str, row: Row, section: str) -> _Line:
        net = self._value(row, self._having("net"))
        value = self._spending(row) if net is None else net
        credit = self._value(row, self._having("credit")) if net is None else None
        money_back = self._says_money_back(row) or wording.titles_money_back(section)
        planned = self._says_planned(row, money_back or (value is None and bool(credit)))
        if planned is None:
            planned = wording.titles_plans(section)
        if not value and not credit and (estimate := self._value(row, self._having("estimate"))):
            value, planned = estimate, True
        dated = any(map(has_reference, row)) or any(
            re.search(r"\d", cell) and not wording.may_be_total_label(cell)
            for cell in (column.of(row) for column in self._having("date", "reference"))
        )
        kind: RowKind = "total" if self._says_total(row, dated) else "planned" if planned else "entry"
        return _Line(text, row, value, credit, money_back, kind, dated)

    def _spending(self, row: Row) -> Decimal | None:
        if columns := self._having("amount", "foreign"):
            return self._value(row, columns)
        price = self._value(row, self._having("unit"))
        counts = [re.match(r"\d{1,4}(?![\d.])", column.of(row)) for column in self._having("quantity")]
        for count in counts[:3]:
            price = price * int(count[0]) if price is not None and count else None
        return price

    def _value(self, row: Row, columns: list[Column]) -> Decimal | None:
        """The figure that is most surely in the wanted currency, and of those the likeliest to be what was paid."""
        has_own_column = any(self.currency in column.currencies for column in columns)
        has_home_column = any(column.role == "amount" for column in columns)
        candidates = []
        for column in columns:
            stated = column.currencies
            if column.currency_index is not None and column.currency_index < len(row):
                stated = currencies_in(row[column.currency_index])
            for figure in figures_in(column.of(row), self._decimal_comma):
                currencies = figure.currencies & stated or figure.currencies or stated
                if currencies and self.currency not in currencies:
                    continue
                doubtful = has_own_column or (column.role == "foreign" and has_home_column)
                if len(currencies) != 1 and doubtful and self.currency not in column.currencies:
                    continue
                rank = (len(currencies) != 1, column.role == "foreign", not column.preferred, column.index)
                candidates.append((rank, figure.value))
        return min(candidates)[1] if candidates else None

    def _first_label(self, row: Row) -> str:
        return next(filter(None, (column.of(row) for column in self._labels)), "")

    def _says_money_back(self, row: Row) -> bool:
        types = [column.of(row) for column in self._having("type")]
        if any(re.fullmatch(r"charge|debit|expense|purchase|支出|消费", cell) for cell in types):
            return False
        descriptions = (column.of(row) for column in self._having("type", "category", "description"))
        words = (column.of(row) for column in self._having("type", "category", "status"))
        sums = (column.of(row) for column in self._having("amount"))
        return (
            any(map(wording.is_money_back, words))
            or any(map(wording.describes_money_back, descriptions))
            or any(map(wording.sum_comes_back, sums))
        )

    def _says_planned(self, row: Row, money_back: bool) -> bool | None:
        if any(_NO.fullmatch(column.of(row)) for column in self._having("paid")):
            return True
        for column in self._having("status", "paid"):
            if (planned := wording.status_is_planned(column.of(row), money_back)) is not None:
                return planned
        labels = (column.of(row) for column in self._having("type", "category", "note", "date", "description"))
        descriptions = (column.of(row) for column in self._having("description", "amount"))
        return any(map(wording.is_planned_label, labels)) or any(map(wording.describes_plan, descriptions)) or None

    def _says_total(self, row: Row, dated: bool) -> bool:
        notes = {column.index for column in self._having("note", "status")}
        texts = [cell for index, cell in enumerate(row) if cell and index not in notes and not _is_figure(cell)]
        if any(map(wording.is_subtotal_label, texts[:2])) or (texts and wording.is_total_label(texts[0])):
            # A dated row in the category "Budget" is an entry if it goes on to say what was bought.
            return not (dated and texts[0] in ("budget", "预算") and len(texts) > 1 and not self._having("type"))
        described = (column.of(row) for column in self._having("description", "type"))
        return any(wording.is_total_label(cell) and (not dated or "balance" not in cell) for cell in described)

    def _mark_totals(self, lines: list[_Line]) -> Iterator[_Line]:
        """A label such as "Transport total" is believed if the row lacks the others' date, or is the sum above it."""
        any_dated = any(line.dated for line in lines)
        whole = section = Decimal(0)
        for line in lines:
            labels = [*line.cells[:1], *(column.of(line.cells) for column in self._labels)]
            if line.kind == "entry" and not line.dated:
                adds_up = bool(line.value) and line.value in (whole, section)
                if any(map(wording.may_be_total_label, labels)):
                    opens = any(map(wording.opens_with_total, labels))
                    line = replace(line, kind="total") if any_dated or adds_up or opens else line
                elif adds_up and self._labels and not any(column.of(line.cells).strip("-/") for column in self._labels):
                    line = replace(line, kind="total")
            if line.kind == "total":
                section = Decimal(0)
            elif line.kind == "entry":
                value = _signed(line, spends_negative=False) or 0
                whole, section = whole + value, section + value
            yield line


def _label(cell: str) -> str:
    return normalise(cell[:_MAX_LABEL_CHARACTERS])


def _is_figure(cell: str) -> bool:
    return is_date(cell) or not any(map(str.isalpha, cell))


def _spends_negative(lines: Sequence[_Line]) -> bool:
    values = [line.value for line in lines if line.value and line.kind == "entry" and not line.money_back]
    negatives = [value for value in values if value < 0]
    return 2 * len(negatives) >= len(values) and sum(values) < 0


def _signed(line: _Line, spends_negative: bool) -> Decimal | None:
    value = line.value
    if value is not None and line.money_back:
        value = -abs(value)
    elif value is not None and spends_negative:
        value = abs(value) if line.kind == "planned" else -value
    # A row that is itself money back may give its sum in both columns.
    if line.credit is None or (value is not None and value < 0):
        return value
    return (value or 0) - abs(line.credit)


def _without_summaries(sheets: list[_Sheet], entries: list[list[LedgerRow]]) -> Iterator[list[LedgerRow]]:
    """A less detailed table beside a detailed one is its summary, unless it lists things of its own."""
    details = [(sheet.detail, not wording.titles_summary(sheet.title)) for sheet in sheets]
    best = max((detail for detail, rows in zip(details, entries, strict=True) if rows), default=(0, False))
    main = [index for index, detail in enumerate(details) if detail == best]
    whole = sum(_sum(entries[index]) for index in main)
    headers = {sheets[index].header for index in main}
    known = {cell for index in main for line in sheets[index].lines for cell in line.cells}
    for sheet, detail, rows in zip(sheets, details, entries, strict=True):
        level, plain_title = detail
        all_back = all(row.amount and row.amount.minor < 0 for row in rows)
        repeats = _sum(rows) == whole or (level < 2 and known.issuperset(sheet.labels()) and not all_back)
        own = level == 2 or (plain_title and (all_back or level == 1 or sheet.header in headers))
        if detail == best or (own and not repeats):
            yield rows


def _sum(rows: list[LedgerRow]) -> int:
    return sum(row.amount.minor for row in rows if row.amount)
