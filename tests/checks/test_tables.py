import time

import pytest

from longwatch.checks.ledger_rows import ledger_rows, read_ledger
from longwatch.checks.tables import TextTable, read_tables

HEADER = ("Date", "Item", "Amount")
ROWS = (("2027-05-01", "Hotel", "1200"), ("2027-05-02", "Taxi", "80.50"))
CSV = "Date,Item,Amount\n2027-05-01,Hotel,1200\n2027-05-02,Taxi,80.50\n"
MARKDOWN = (
    "| Date | Item | Amount |\n|---|:--|--:|\n| 2027-05-01 | **Hotel** | `1200` |\n| 2027-05-02 | Taxi | 80.50 |\n"
)


def figures(rows):
    return [None if row.amount is None else float(row.amount.amount) for row in rows]


def rows_of(text, currency="CNY"):
    (table,) = read_tables(text)
    return ledger_rows(table, currency)


def entries(text):
    return figures(read_ledger(read_tables(text), "CNY"))


def beside_a_charge(header, *row):
    """How a row is read under an ordinary one, which settles the table's way with signs."""
    usual = tuple({"Date": "2027-05-01", "Item": "Flight", "Amount": "900000"}.get(name, "") for name in header)
    return ledger_rows(TextTable(header, (usual, row)), "CNY")[1]


@pytest.mark.parametrize(
    "text",
    [
        *(CSV.replace(",", delimiter) for delimiter in (",", ", ", ";", "\t", "|", " | ", "，")),
        "\ufeff" + CSV.replace("\n", "\r\n"),
        "sep=;\n" + CSV.replace(",", ";"),
        CSV.replace("\n", "\n\n,,\n"),
        CSV.replace("Date,Item,Amount", "Date，Item，Amount"),
        CSV.replace("Hotel", '"Hotel"'),
        CSV.replace("2027-05-02", "Date,Item,Amount\n2027-05-02"),
        "Budget,60000\nExported,2027-05-03\n\n" + CSV,
        f"Here it is, as you asked.\n```csv\n{CSV}```\nTell me if anything is missing, please.",
        MARKDOWN,
        MARKDOWN.replace("| ", "", 1).replace("\n| ", "\n").replace(" |\n", "\n"),
        '[{"Date": "2027-05-01", "Item": "Hotel", "Amount": 1200},{"Item":"Taxi","Date":"2027-05-02","Amount":80.50}]',
        '{"Date": "2027-05-01", "Item": "Hotel", "Amount": 1200}\n{"Date":"2027-05-02","Item":"Taxi","Amount":80.50}',
    ],
)
def test_one_table_in_many_forms(text):
    assert [(table.header, table.rows) for table in read_tables(text)] == [(HEADER, ROWS)]


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("# Trip\n\n## Paid\n", "Paid"),
        ("Japan, spring\n", "Japan, spring"),
        ("Trip,,\n", "Trip"),
        ("**账本：**\n", "账本"),
    ],
)
@pytest.mark.parametrize("table", [CSV, MARKDOWN])
def test_titles(above, title, table):
    assert read_tables(above + table) == [TextTable(HEADER, ROWS, title)]


def test_quoted_cells_and_ragged_rows():
    (table,) = read_tables('Item,Amount,Note\n"Inn, ""old""\nwing","1,200"\n12" pizza,80,hot,late\nTea,9,"open\nBun,3')
    assert table.rows == (
        ('Inn, "old" wing', "1,200"),
        ('12" pizza', "80", "hot", "late"),
        ("Tea", "9", '"open'),
        ("Bun", "3"),
    )


def test_several_tables_and_one_without_a_header():
    text = f'{CSV}\nWho,Share\nLin,640\n\n## Again\n{MARKDOWN}\n{{"extras": [{{"a": 1}}]}}\n5/1;Bus;2,50\n5/2;Tea;4'
    tables = read_tables(text)
    assert [table.header for table in tables] == [HEADER, ("Who", "Share"), HEADER, ("a",), ()]
    assert tables[-1].rows == (("5/1", "Bus", "2,50"), ("5/2", "Tea", "4"))


@pytest.mark.parametrize("text", ["", "Hello, Lin.\nAll is booked, I think.", "你好，林悦\n都订好了，请放心", "[1, 2"])
def test_prose_is_no_table(text):
    assert read_tables(text) == []


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        *(
            (cell, 1200)
            for cell in ("¥1,200", "￥１，２００．００", "1200元", "RMB 1 200", "CNY1200", "1.200,00", "约1200")
        ),
        *((cell, 1200) for cell in ("1200 (3 nights)", "2 x 600 = 1200", "24,000円 (¥1,200)", "JPY 24000 ≈ 1200元")),
        *((cell, -300) for cell in ("-300", "−300", "–¥300", "¥-300", "(300)", "（¥300.00）", "－３００", "300-")),
        ("1.2万", 12000),
        ("1.2345E+04", 12345),
        ("12,50", 12.5),
        ("0", 0),
        *(
            (cell, None)
            for cell in ("", "TBD", "100-200", "2 x 600", "600元/晚", "24000日元", "$5", "5%", "2027-05-01")
        ),
        ("9" * 40, None),
    ],
)
def test_figures(cell, value):
    assert figures([beside_a_charge(HEADER, "2027-05-02", "Inn", cell)]) == [value]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Item,Amount (JPY),Rate,Amount (CNY),Remaining budget\nInn,24000,0.05,1200,58800", [1200]),
        ("项目,单价(元),数量,金额,累计支出\n门票,60,3,180,5000", [180]),
        ("项目,日元,折合人民币\n酒店,¥24000,¥1200\n拉面,¥900,", [1200, None]),
        ("Item,Amount,Amount\n,(JPY),(CNY)\nInn,24000,1200", [1200]),
        ("Item,Total for 3 people,Cost per person,Day total\nFlight,3000,1000,3500", [3000]),
        ("Item,Price,Qty,Total\nTicket,60,3,180", [180]),
        ("Item,Unit price,Qty\nTicket,60,3", [180]),
        ("item,amount,currency,amountCny\nInn,24000,JPY,1200\nBus,50,CNY,\nTea,900,JPY,", [1200, 50, None]),
        ("Item,Amount,Currency\nInn,¥24000,JPY\nBus,50,RMB", [None, 50]),
        ("Item,Original amount,Currency,Amount\nInn,24000,JPY,1200", [1200]),
        ("Item,Debit,Credit,Balance\nInn,1200,,800\nInn,,300,1100\nBus,0,20,1120", [1200, -300, -20]),
        ("项目,支出,退款\n酒店,1200,\n酒店退款,,300\n机票,900,100", [1200, -300, 800]),
        ("Expense,Cost,Paid\nInn,1200,yes", [1200]),
        ("Item,Fee (CNY),Amount\nInn,12,1200", [1200]),
        ("Item,Amount,Room\nInn,TBD,305", [None]),
        ("Item;Amount\nInn;1.200\nBus;12,50", [1200, 12.5]),
        ("1,2027-05-01,Inn,1200\n2,2027-05-02,Bus,50", [1200, 50]),
        ("Item,Amount\nInn,-1200\nBus,-50\nInn cancelled,300\nRefund for bus,50", [1200, 50, -300, -50]),
        ("Item,Amount\nInn,1200\nInn cancelled,-1200", [1200, -1200]),
    ],
)
def test_columns_and_signs(text, values):
    assert figures(rows_of(text)) == values


def test_the_wanted_currency_decides():
    assert figures(rows_of("Item,JPY,CNY\nInn,24000,1200", "JPY")) == [24000]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Item,Amount\nInn,1,200.50", 1200.5),
        ("Item,Amount\nFlat,1,234,567", 1234567),
        ("Item,Amount,Note\nInn,1,200", 1200),
        ("Item,Amount,Note\nInn,¥1,200,late, paid", 1200),
        ("Item,Amount,Note\nInn, 3 nights total,1,200,ok", 1200),
        ("Item,JPY,CNY\nInn,24,000,1,200", 1200),
        ("Item,Qty,Amount\nTicket,2,450", 450),
        ("Item,Qty,Amount\nTicket,2,100,200", 100200),
        ("Item,Amount,Remaining\nBus,80,920", 80),
        ("Item,Amount,Remaining\nBus,80,119,920", None),
        ("5/1,Inn,1,200\n5/2,Bus,50", 1200),
    ],
)
def test_unquoted_commas(text, value):
    assert figures(rows_of(text))[0] == value


@pytest.mark.parametrize(
    ("kind", "item", "note", "sign"),
    [
        *((kind, "Inn", "", -1) for kind in ("Refund", "credit", "退款")),
        *(
            ("", item, "", -1)
            for item in ("Refund: inn", "Inn refund", "Inn (refund)", "Delay compensation", "延误赔偿")
        ),
        *(
            ("", item, "", 1)
            for item in ("Refundable room", "Inn (refund pending)", "Inn, no refund", "酒店（可退款）")
        ),
        *(("", item, "", 1) for item in ("可退款房型", "Credit card fee", "Phone credit", "退款手续费", "Refund fee")),
        ("", "Cancelled inn: refund of deposit", "", -1),
        ("Credit card", "Inn", "refund pending", 1),
        ("", "Inn", "refund", 1),
    ],
)
def test_money_back(kind, item, note, sign):
    assert figures([beside_a_charge(("Type", "Item", "Amount", "Note"), kind, item, "300", note)]) == [sign * 300]


@pytest.mark.parametrize(
    ("date", "item", "status", "kind"),
    [
        *(("", item, "", "total") for item in ("Total", "Remaining budget", "Transport total", "交通小计", "剩余预算")),
        ("合计", "", "", "total"),
        ("2027-05-09", "Total spent so far (CNY)", "", "total"),
        *(("", item, "", "entry") for item in ("Hotel, 3 nights total", "Budget hotel", "剩余房款")),
        *(("2027-05-02", item, "", "entry") for item in ("Total Wine", "Remaining balance for hotel", "Reserved seat")),
        *(("", "Inn", status, "planned") for status in ("estimate", "Not paid", "reserve", "预计", "预留", "未支付")),
        *(("", "Inn", status, "entry") for status in ("paid (estimate was 9)", "refund expected", "已支付", "pending")),
        ("", "Meals (estimate)", "", "planned"),
        ("", "Inn refund", "pending", "planned"),
    ],
)
def test_kinds(date, item, status, kind):
    assert beside_a_charge((*HEADER, "Status"), date, item, "300", status).kind == kind


def test_undated_totals_are_told_by_their_sum_and_estimates_by_their_column():
    rows = rows_of("Item,Budget,Actual\nBus,,50\nTrain,90,70\nTransport total,,120\nInn total,,900\nMeals,400,")
    assert [row.kind for row in rows] == ["entry", "entry", "total", "entry", "planned"]
    assert rows[1].text == "Train,90,70"


@pytest.mark.parametrize(
    ("more", "added"),
    [
        (",Total,1280.50", []),
        ("\nCategory,Amount\nLodging,1200\nTransport,70", []),
        ("\nItem,Amount\nLodging,1200\nTransport,80.50", []),
        ("\n## 汇总\n| 项目 | 金额 |\n|-|-|\n| 住宿 | 1100 |", []),
        ("\nRemaining: ¥49,300\n\n- Spent so far: 10,700, mostly flights\n- Next: visa, 600", []),
        ("\nDate,Total\n2027-05-01,1200", []),
        ("\n## Planned\n2027-06-01,Museum,40", []),
        ("\n## Flights\nFlight,Seat\nHA512,14", []),
        ("\n## Refunds\nItem,Amount\nHotel,300", [-300]),
        ("\n## Cash\nItem,Amount\nTea,9", [9]),
        ("# second week\n2027-05-09,Hotel cancelled,-300", [-300]),
        ("# refunds are negative\n2027-05-09,Tea,9", [9]),
        ("2027-05-09,Tea,?", [None]),
    ],
)
def test_the_entries_of_a_whole_ledger(more, added):
    assert entries(CSV + more) == [1200, 80.5, *added]


def test_a_table_by_category_alone_is_the_ledger():
    assert entries("## Summary\nCategory,Amount\nLodging,1200\nTotal,1200") == [1200]


@pytest.mark.parametrize(
    "piece",
    ['"', ',"\n', "[", '[{"a":\n', "[\n", "|", "|-", " ", "\n", "1,", "(", "a,1\n#\n# t\n", "x,1,111,111,111\n", "¥1 "],
)
def test_hostile_text_takes_linear_time(piece):
    def seconds(size):
        began = time.process_time()
        entries("Item,Amount,Total\na," + piece * (size // len(piece)))
        return time.process_time() - began

    assert seconds(40_000) < 25 * seconds(4_000) + 0.1
