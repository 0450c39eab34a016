"""Run the benchmarks, and print their tables as Markdown."""

import argparse
import os
import platform
from pathlib import Path

from . import flagship, overhead, reports, scaling, verdicts
from .processes import measure

PARTS = ("steps", "help", "engine", "memory", "scaling", "reports", "verdicts")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all if none is named")
    parser.add_argument(
        "--inspect", type=Path, metavar="FILE", help="the inspect command, in an environment of its own"
    )
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    parts, repeats, inspect = given.parts or PARTS, max(1, given.repeats), given.inspect and given.inspect.absolute()
    if strays := set(parts) - set(PARTS):
        parser.error(f"there is no part {min(strays)!r}")
    print(f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    if {"steps", "help"} & set(parts):
        if not (inspect and inspect.is_file()):
            parser.error("steps and help need --inspect, which `make benchmark` sets up")
        print(f"Inspect {measure([inspect, '--version']).output.strip()}")
    tables = {
        "steps": lambda: overhead.steps(inspect, repeats),
        "help": lambda: overhead.helps(inspect, repeats),
        "engine": lambda: flagship.engine(repeats),
        "memory": flagship.memory,
        "scaling": lambda: scaling.scaling(repeats),
        "reports": lambda: reports.reports(repeats),
        "verdicts": verdicts.error_rates,
    }
    for part in parts:
        for number, row in enumerate(tables[part]()):
            line = f"| {' | '.join(row)} |"
            print(line if number else f"\n{line}\n|{'---|' * len(row)}", flush=True)


if __name__ == "__main__":
    main()
