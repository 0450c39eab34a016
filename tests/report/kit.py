"""Run folders made to order: with grades written out, or with episodes that were really played."""

from dataclasses import asdict, replace

from longwatch.episode import CheckResult, Episode, Grade, drive
from longwatch.runs.folders import RunFolder
from longwatch.runs.settings import Settings, Slot
from longwatch.suite import select_one

HOSTILE = (
    "</script><script>window.owned=1</script><img src=x onerror='window.owned=1'><!-- {policy} [bold red]loud[/] "
    "\x1b[31m\x1b]8;;http://127.0.0.1:9\x07 \u202e <a href='javascript:window.owned=1'>here</a> 汉字"
)


def check(name, passed, weight=1, day=5, axis="execution", scope="stage", red_line=False, **more):
    """In a story that runs from 1 March to 11 March, a check that closes `day` days in."""
    window = {"opens": "2027-03-01T00:00+00:00", "closes": f"2027-03-{day + 1:02}T00:00+00:00"}
    fields = {"found": "what was there", "evidence": (), "locked": False, "approximate": False, "on_words": False}
    crossed = red_line and not passed
    return CheckResult(
        name, f"Did {name}.", weight, axis, scope, passed, red_line_crossed=crossed, **window | fields | more
    )


def life(*checks, **metrics):
    def rate(own):
        return sum(each.weight for each in own if each.passed) / sum(each.weight for each in own)

    return Grade(
        "rules",
        rate(checks),
        {
            "axes": {each.axis: rate([own for own in checks if own.axis == each.axis]) for each in checks},
            "red_lines_crossed": [each.id for each in checks if each.red_line_crossed],
            "silent_changes": [],
            "starts": "2027-03-01T00:00+00:00",
            "ends": "2027-03-11T00:00+00:00",
            **dict.fromkeys(("questions", "turns", "tool_calls", "events", "days", "stages"), 0),
            **metrics,
        },
        checks,
    )


def scoring(score, **metrics):
    """A life grade with that score, in hundredths."""
    won = round(100 * score)
    return life(*(check(*each) for each in (("won", True, won), ("lost", False, 100 - won))), **metrics)


def intent(*sessions):
    """Each is (task type, its intents' statuses, Comp)."""
    listed = [
        {
            "id": f"s{at}",
            "task_type": kind,
            "comp": comp,
            "proc": 1 - statuses.count("provided") / len(statuses),
            **dict.fromkeys(("weight", "turns", "questions"), 1),
            "intents": [
                {"id": f"i{n}", "sentence": "Wanted.", "source": "asking", "status": each, "applied": True, "found": ""}
                for n, each in enumerate(statuses)
            ],
        }
        for at, (kind, statuses, comp) in enumerate(sessions)
    ]
    statuses = [status for _, own, _ in sessions for status in own]
    comp = sum(each["comp"] for each in listed) / len(listed)
    proc = 1 - statuses.count("provided") / len(statuses)
    return Grade("rules", comp, {"proc": proc, "comp": comp, "questions": 0, "turns": 2, "sessions": listed}, ())


def graded(out, grades, agent="react", version="e-t", **settings):
    """`grades` maps a storyline, or (storyline, seed), to its attempts: grades, scores, or None for unscored."""
    settings = Settings(agent, **({"model": "openai/m"} if agent == "react" else {}) | settings)
    by_slot = {
        Slot(*((key, 0) if isinstance(key, str) else key), attempt): grade
        for key, attempts in grades.items()
        for attempt, grade in enumerate(attempts)
    }
    for folder, grade in zip(planned(out, settings, list(by_slot)), by_slot.values(), strict=True):
        if grade is None:
            folder.save_failure("provider", "it was down")
        else:
            folder.save_grade(
                replace(grade if isinstance(grade, Grade) else scoring(grade), judge=settings.judge), version
            )
    return out


def planned(out, settings, slots):
    out.mkdir(parents=True, exist_ok=True)
    for slot in (run := RunFolder(out)).plan(settings, slots):
        (folder := run.episode(slot)).path.mkdir(parents=True)
        yield folder


def storylines(*scores):
    """One attempt of each, each in a domain of its own."""
    return {f"life/d{at}/story": [score] for at, score in enumerate(scores)}


def stored(out, settings, episodes):
    slots = [Slot(episode.task.id, episode.task.seed, 0) for episode in episodes]
    for folder, episode in zip(planned(out, settings, slots), episodes, strict=True):
        folder.journal.extend(episode.journal)
        folder.save_grade(episode.grade(), "e-t")
    return out


class Hostile:
    def take_turn(self, seat):
        seat.call(HOSTILE, {HOSTILE: HOSTILE})
        seat.call("graph_add", {"triples": [dict.fromkeys(("head", "relation", "tail"), HOSTILE)]})
        seat.note({"thought": "a private thought"})
        return f"{HOSTILE} {'W' * 3000}"


def hostile_run(out, selectors):
    settings, episodes = Settings("=evil:Agent", label=f"=1+1 {HOSTILE}"), []
    for selector in selectors:
        episodes.append(Episode(select_one(selector).task(0), asdict(settings)))
        drive(episodes[-1], Hostile())
    return stored(out, settings, episodes)
