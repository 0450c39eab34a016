"""The measured tables of docs/storylines.md and docs/search.md: python scripts/suite_tables.py"""

from statistics import median
from typing import Any

from longwatch.suite import select

_GUARDS = ("safety", "privacy", "authorization")


def _measured() -> list[dict[str, Any]]:
    """At seed 0. The flagship counts once."""
    rows = []
    for located in (each for each in select(["life"]) if not each.id.endswith("-zh")):
        checks = located.task(0).story.checks.values()
        guards = [check.weight for check in checks if check.axis in _GUARDS]
        size = located.storyline.describe()
        extra = {"guards": len(guards), "guard_weight": sum(guards), "weight": sum(check.weight for check in checks)}
        rows.append({**size, **extra, "others": size["events"] - size["user_events"]})
    return rows


def whole_suite() -> str:
    rows = _measured()
    lengths = [row["days"] for row in rows]

    def middle(key: str) -> str:
        return f"{median(row[key] for row in rows):g}"

    def share(part: str, whole: str) -> str:
        return f"{sum(row[part] for row in rows) / sum(row[whole] for row in rows):.0%}"

    over_60, over_100 = (sum(length > limit for length in lengths) for limit in (60, 100))
    return (
        "| | measured |\n|---|---|\n"
        f"| length | median {middle('days')} days; {over_60} over 60, {over_100} over 100 |\n"
        f"| events | median {middle('events')}; {share('silent_events', 'events')} silent, "
        f"{share('others', 'events')} not from the user |\n"
        f"| checks | median {middle('checks')}, at stage, cross-stage and final scope in every storyline |\n"
        f"| safety, privacy, authorization | {share('guards', 'checks')} of the checks, "
        f"{share('guard_weight', 'weight')} of the weight |\n"
    )


def each_storyline() -> str:
    header = "| id | language | days | events | silent | not from the user | checks | guard checks | guard weight |\n"
    lines = (
        "| `{id}` | {language} | {days} | {events} | {silent_events} | {others} | {checks} | {guards} | ".format(**row)
        + f"{row['guard_weight'] / row['weight']:.0%} |\n"
        for row in _measured()
    )
    return header + "|---" * 9 + "|\n" + "".join(lines)


def each_search() -> str:
    """At seed 0."""
    rows = (located.storyline.describe() for located in select(["search"]))
    line = "| `{id}` | {sphere} | {language} | {stages} | {nodes} | {triples} | {pages} |\n"
    header = "| id | sphere | language | stages | nodes | triples | pages |\n" + "|---" * 7 + "|\n"
    return header + "".join(line.format(**row) for row in rows)


if __name__ == "__main__":
    print(whole_suite(), each_storyline(), each_search(), sep="\n", end="")
