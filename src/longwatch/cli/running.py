"""`run` and `demo`."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import Judges, JudgeUrls, Label, Mode, NoHistory, Seeds, Selectors, Sessions
from .reporting import show_report

if TYPE_CHECKING:
    from longwatch.runs.folders import Settings

_FLAGSHIP = "life/travel/japan-family-trip"
_DEMO_AGENTS = ("reference", "reactive", "poller", "quitter", "spam", "idle")


def run(
    selectors: Selectors,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where journals and grades go.")],
    agent: Annotated[str, typer.Option(metavar="NAME", help="react, or a scripted one such as reference.")] = "react",
    model: Annotated[str | None, typer.Option(metavar="PROVIDER/NAME", help="For react: openai/NAME.")] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint.")] = None,
    context_tokens: Annotated[int | None, typer.Option(min=1, help="The model's context size [128000].")] = None,
    judge: Judges = None,
    judge_base_url: JudgeUrls = None,
    label: Label = None,
    seeds: Seeds = 1,
    attempts: Annotated[int, typer.Option(min=1, max=1000, help="Episodes of each task.")] = 1,
    concurrency: Annotated[int, typer.Option(min=1, max=1000, help="Episodes at a time.")] = 4,
    no_history: NoHistory = False,
    sessions: Sessions = None,
    metric: Annotated[
        str, typer.Option(metavar="NAME", help="published, for π-Bench's or VibeSearchBench's.")
    ] = "longwatch",
    run_scripts: Annotated[bool, typer.Option("--run-scripts", help="Intent: run the tasks' grader scripts.")] = False,
    mode: Mode = "simulated",
    search: Annotated[str | None, typer.Option(metavar="ENGINE", help="Live web: serper, searxng or none.")] = None,
    search_url: Annotated[str | None, typer.Option(metavar="URL", help="The search engine's address.")] = None,
    user_model: Annotated[str | None, typer.Option(metavar="PROVIDER/NAME", help="Plays a prose persona.")] = None,
    user_base_url: Annotated[str | None, typer.Option(metavar="URL", help="The endpoint of that model.")] = None,
) -> None:
    """Run an agent on tasks. The same command again resumes."""
    from longwatch.judges import judge_name
    from longwatch.runs.folders import Settings

    settings = Settings(
        *(agent, model, label, judge_name(judge or ()), context_tokens),
        *(no_history, metric, run_scripts, sessions),
        *(mode, user_model, search),
    )
    urls = {
        "base_url": base_url,
        "judge_base_urls": judge_base_url or (),
        "user_base_url": user_base_url,
        "search_url": search_url,
    }
    _run(selectors, out, settings, urls, seeds=seeds, attempts=attempts, concurrency=concurrency)
    show_report([out])


def demo(out: Annotated[Path, typer.Option(metavar="DIR", help="Where journals go.")] = Path("runs/demo")) -> None:
    """Run the flagship month with the scripted agents. Needs no model, key or network."""
    from longwatch.runs.folders import Settings

    print(f"{_FLAGSHIP}: a family's trip to Japan, played by scripted agents (no model is involved).\n", flush=True)
    for agent in _DEMO_AGENTS:
        _run([_FLAGSHIP], out / agent, Settings(agent), {})
    print()
    show_report([out / agent for agent in _DEMO_AGENTS])
    print(f"\nWhere one of them failed:  longwatch report {out / 'reactive'}")
    print(f"Play it yourself:          longwatch play start {_FLAGSHIP} --out runs/mine")


def _run(selectors: list[str], out: Path, settings: "Settings", urls: Mapping[str, Any], **amounts: int) -> None:
    from longwatch.runs.runner import Runner
    from longwatch.runs.warnings import run_warnings
    from longwatch.suite import select

    from .progress import run_progress

    storylines = select(selectors)
    runner = Runner(out, settings, **urls)
    for warning in run_warnings(storylines, settings):
        print(f"warning: {warning}", file=sys.stderr)
    try:
        with run_progress(settings.model or f"{settings.agent} (scripted)", log_partway=bool(settings.model)) as shown:
            tally = runner.run(storylines, on_plan=shown.plan, on_progress=shown.update, **amounts)
    except KeyboardInterrupt:
        print("Interrupted. The same command resumes.", file=sys.stderr)
        raise typer.Exit(130) from None
    if not tally.ran:
        print(f"Nothing ran: every episode in {out} is already scored.")
    if tally.unscored:
        print(f"{tally.unscored} left unscored. The same command retries them.", file=sys.stderr)
