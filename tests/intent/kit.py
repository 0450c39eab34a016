import json
from pathlib import Path

from tests.stub_server import text

BAKER = Path(__file__).parents[1] / "fixtures" / "baker"

GRADER = """
def score(history):
    return {"wrote": int(any(each["tool_name"] == "workspace_write_file" for each in history)), "never": 0}
"""


def write_pibench(root):
    """A persona in π-Bench's format alone: no rules, one task absent, one asset absent, and one grader script."""
    persona = root / "data" / "Florist"
    tasks = {
        "Florist_task_001": {
            "intent": {
                "initial_input": "Price the bouquets in stems.csv and prices.xlsx.",
                "hidden_intent": [{"content": "Round to whole pounds."}, {"content": "Cheapest first."}],
            },
        },
        "Florist_task_003": {
            "intent": {"initial_input": "Price the wreaths.", "hidden_intent": [{"content": "Round as before."}]},
            "objectives": {
                "checklist": [{"criterion": "Every wreath has a price."}, {"criterion": "It is a table."}],
                "tools": [{"todoist__create_task": None}, {"workspace_write_file": None}],
                "tools_evaluation_path": "data/Florist/scripts/wreaths.py",
            },
        },
    }
    for name, task in tasks.items():
        (persona / "tasks" / name).mkdir(parents=True)
        content = {"schema_version": "v2", "task_id": name, "trigger": {"type": "user"}, **task}
        (persona / "tasks" / name / "task.yaml").write_text(json.dumps(content))
    listed = [{"task_id": f"Florist_task_00{number}"} for number in (1, 2, 3)]
    listed[2]["depends_on"] = ["Florist_task_001"]
    (persona / "episode.yaml").write_text(json.dumps({"schema_version": "v2", "user_id": "Florist", "tasks": listed}))
    (persona / "tasks" / "Florist_task_001" / "stems.csv").write_text("stem,cost\nrose,2\n")
    (persona / "scripts").mkdir()
    (persona / "scripts" / "wreaths.py").write_text(GRADER)
    return persona


def judge_by(met, aimed=lambda question, item: False):
    """A stub judge's answer function, from `met(item's text, evidence)` and `aimed(question, item's text)`."""

    def answer(request):
        data = json.loads(request["messages"][1]["content"])
        if "questions" in data:
            verdicts = [
                {"question": q["question"], "items": [i["item"] for i in data["items"] if aimed(q["text"], i["text"])]}
                for q in data["questions"]
            ]
        else:
            verdicts = [{"item": each["item"], "met": met(each["text"], data["evidence"])} for each in data["items"]]
        return text(json.dumps({"verdicts": verdicts}))

    return answer
