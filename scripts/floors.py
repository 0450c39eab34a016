"""Measure the floors that reports show: `python -m scripts.floors`. With `--check`, say if they are out of date."""

import json
import sys
from concurrent.futures import ProcessPoolExecutor

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.report.floors import FLOOR_AGENTS, STORED
from longwatch.suite import select, select_one

SEEDS = 3


def measured(storyline: str, agent: str, seed: int) -> dict[str, float]:
    located = select_one(storyline)
    drive(episode := Episode(located.task(seed)), SCRIPTED[agent](located.storyline))
    grade = episode.grade()
    figures = {"score": grade.score, **({"proc": grade.metrics["proc"]} if storyline.startswith("intent/") else {})}
    return {name: round(value, 4) for name, value in figures.items()}


def line_of(storyline: str) -> str:
    seeds = {agent: [measured(storyline, agent, seed) for seed in range(SEEDS)] for agent in FLOOR_AGENTS}
    floors = {agent: {name: [each[name] for each in own] for name in own[0]} for agent, own in seeds.items()}
    return f" {json.dumps(storyline)}: {json.dumps(floors)}"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        table = "{\n" + ",\n".join(pool.map(line_of, [located.id for located in select([])])) + "\n}\n"
    if sys.argv[1:] != ["--check"]:
        STORED.write_text(table, encoding="utf-8")
    elif table != STORED.read_text(encoding="utf-8"):
        sys.exit("The stored floors are out of date: run python -m scripts.floors")
