"""Measure the floors that reports show: `python -m scripts.floors`. The tests say when they are out of date."""

import json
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
        lines = pool.map(line_of, [located.id for located in select([])])
        STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
