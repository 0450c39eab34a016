import json
import threading
from contextlib import contextmanager
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from longwatch.checks.reading.dates import Day
from longwatch.tracks.search.graphs import Fact, Graph, Node, Relation, Triple, match, score
from longwatch.tracks.search.graphs.units import UNITS
from tests.stub_server import text

KETTLES = Path(__file__).parents[1] / "fixtures" / "kettles.yaml"

_NODES = [
    Node("bike", ("Varnel Hauler", "瓦内载重款", "Varnel", "瓦内", "VRNL"), kind=("bike",)),
    Node("other", ("Oskbek Carry", "Oskbek"), kind=("bike",)),
    Node("acme", ("Torvik Cycles", "托维自行车", "Torvik"), kind=("maker",)),
    Node("price", ("£12,500",), Decimal(12_500), UNITS["GBP"]),
    Node("old price", ("£9,900",), Decimal(9_900), UNITS["GBP"]),
    Node("sales", ("CNY 3.5 million",), Decimal(3_500_000), UNITS["CNY"]),
    Node("weight", ("24 kg",), Decimal(24), UNITS["kg"]),
    Node("term", ("24 months",), Decimal(24), UNITS["months"]),
    Node("power", ("500 W",), Decimal(500), UNITS["W"]),
    Node("cold", ("-18 °C",), Decimal(-18), UNITS["C"]),
    Node("gears", ("7",), Decimal(7)),
    Node("launch", ("5 June 2026",), day=Day(2026, 6, 5)),
    Node("disc", ("hydraulic disc", "液压碟刹"), kind=("brake type",)),
    Node("roller", ("roller",), kind=("brake type",)),
    Node("long-tail", ("long-tail",)),
]
_RELATIONS = [
    Relation("price", ("price", "cost", "售价")),
    Relation("kit", ("seat kit price",)),
    Relation("sales", ("revenue", "营收")),
    Relation("weight", ("maximum load", "载重")),
    Relation("term", ("warranty", "保修期")),
    Relation("power", ("power",)),
    Relation("cold", ("lowest temperature",)),
    Relation("gears", ("number of gears",)),
    Relation("launch", ("launch date", "上市日期")),
    Relation("brakes", ("brake type", "刹车类型")),
    Relation("style", ("frame style",)),
    Relation("maker", ("maker", "制造商", "made by"), ("makes", "生产")),
    Relation("copies", ("imitates",), reversible=True),
]
_OWN = ("price", "weight", "term", "power", "cold", "gears", "launch")
BIKES = Graph(
    {node.id: node for node in _NODES},
    {relation.id: relation for relation in _RELATIONS},
    wanted=(
        *(Fact("bike", key, key) for key in _OWN),
        Fact("bike", "brakes", "disc"),
        Fact("bike", "maker", "acme"),
        Fact("bike", "copies", "other"),
        Fact("acme", "sales", "sales"),
    ),
    given=(Fact("bike", "style", "long-tail"),),
    unasked=(Fact("bike", "kit", "price"), Fact("other", "brakes", "roller"), Fact("other", "price", "old price")),
    outdated=(Fact("bike", "price", "old price"),),
    closed=True,
)


def triples(*lines):
    return [Triple(*line.split(" | ")) for line in lines]


def scores(graph, handed_in, consult=None):
    return score(graph, match(graph, handed_in, consult))


def pair_by(fits):
    """A stub judge's answer function, from `fits(item's text, option's text)`."""

    def answer(request):
        data = json.loads(request["messages"][1]["content"])
        verdicts = [
            {
                "item": item["item"],
                "options": [key for key, option in data["options"].items() if fits(item["text"], option)],
            }
            for item in data["items"]
        ]
        return text(json.dumps({"verdicts": verdicts}))

    return answer


PERSONA = """\
## Who you are
A baker who is opening a second shop.

### Stage 1: Ovens
- Trigger condition: the assistant asks what you bake
- Line: Sourdough. Which ovens suit it?

### Stage 2: Makers
- Trigger condition: the reply names an oven
- Line: And who makes the secret second thing?

## Rules
Be brief.
"""


def vibesearch_task(**changes):
    """In VibeSearchBench's format alone."""
    task = {
        "task_id": "task_001_ovens",
        "initial_query": "I need an oven.",
        "final_query": "Which deck ovens suit sourdough, who makes each, and what does it weigh?",
        "user_persona": PERSONA,
        "sub_queries": ["Which suit sourdough?", "Who makes each, and what does it weigh?"],
        "nodes": [{"node_id": 1, "node_name": "Hearth 900"}, {"node_id": "n2", "node_name": "Embers Ltd"}],
        "triples": [
            {"head_id": 1, "relation": "manufacturer", "tail_id": "n2"},
            {"head_id": "1", "relation": "weight", "tail_id": "1,200 kg"},
        ],
        "annotator_notes": "ignored",
    }
    return {key: value for key, value in (task | changes).items() if value is not ...}


def write_vibesearch(folder, name="task_001_deck\u200c ovens.json", **changes):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(json.dumps(vibesearch_task(**changes)))
    return folder / name


@contextmanager
def search_server(answer):
    """`answer(request)` gives a status and a JSON body. Yields the address and the requests that came."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            requests.append({"path": self.path, "key": self.headers["X-API-KEY"], "json": json.loads(sent or "null")})
            status, content = answer(requests[-1])
            body = json.dumps(content).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *arguments):
            """Keep the test's output clean."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()
