"""`run` and `demo`."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import (
    ConfigFile,
    Effort,
    FirstSeed,
    Json,
    Judges,
    JudgeUrls,
    KeyEnv,
    Label,
    Mode,
    NoHistory,
    PricesFile,
    Seeds,
    Selectors,
    Sessions,
    Temperature,
    Timeout,
    Window,
    setup_flags,
)
from .outputs import json_alone, write_output
from .reporting import print_built, read_report, show_report

if TYPE_CHECKING:
    from longwatch.runs.settings import Settings

_FLAGSHIP = "life/travel/japan-family-trip"
_DEMO_AGENTS = ("reference", "reactive", "poller", "quitter", "spam", "idle")


def run(
    selectors: Selectors,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where journals and grades go.")],
    agent: Annotated[
        str, typer.Option(metavar="NAME", help="react, openclaw, package.module:Class, a URL, or a scripted one.")
    ] = "react",
    scaffold: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="For react: sub-agents, local-memory, lifelong-memory.")
    ] = None,
    agent_timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="An outside agent's time for one turn [1800].")
    ] = None,
    config: ConfigFile = None,
    model: Annotated[
        str | None, typer.Option(metavar="PROVIDER/NAME", help="openai/, openai-responses/ or anthropic/, and a name.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="The model's endpoint.")] = None,
    key_env: KeyEnv = None,
    reasoning_effort: Effort = None,
    temperature: Temperature = None,
    context_tokens: Annotated[int | None, typer.Option(min=1, help="The model's context size [128000].")] = None,
    max_output_tokens: Annotated[int | None, typer.Option(min=1, help="The limit on one reply.")] = None,
    judge: Judges = None,
    judge_base_url: JudgeUrls = None,
    judge_key_env: KeyEnv = None,
    judge_reasoning_effort: Effort = None,
    judge_temperature: Temperature = None,
    judge_context_tokens: Window = None,
    prices: PricesFile = None,
    max_cost: Annotated[float | None, typer.Option(help="Stop once the folder has cost this much.")] = None,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="Stop once it has used this many tokens.")] = None,
    label: Label = None,
    seeds: Seeds = 1,
    first_seed: FirstSeed = 0,
    attempts: Annotated[int, typer.Option(min=1, max=1000, help="Episodes of each task.")] = 1,
    concurrency: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Episodes at a time [4, or 4 for each core of a cluster].")
    ] = None,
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
    user_key_env: KeyEnv = None,
    user_reasoning_effort: Effort = None,
    user_temperature: Temperature = None,
    user_context_tokens: Window = None,
    timeout: Timeout = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, or local for all of this machine's cores.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Estimate tokens, cost and time; spend nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Run an agent on tasks. The same command again resumes."""
    from longwatch.agents.react.scaffolds import scaffold_names
    from longwatch.runs.config import Role, name_of, read_config
    from longwatch.runs.players import uses_model
    from longwatch.runs.settings import Settings
    from longwatch.runs.spending import Limits
    from longwatch.runs.staff import Setups

    # One file serves every run: a role that this one has no use for is passed over.
    file = read_config(config, prices)
    player = (file.agent if uses_model(agent) else Role()).overridden(
        "",
        **setup_flags(key_env, reasoning_effort, temperature, context_tokens),
        model=model,
        base_url=base_url,
        max_output_tokens=max_output_tokens,
        timeout=timeout,
    )
    judge_flags = setup_flags(judge_key_env, judge_reasoning_effort, judge_temperature, judge_context_tokens)
    judges = file.judges(judge or (), judge_base_url or (), **judge_flags)
    judges = [each.overridden("", timeout=timeout) for each in judges]
    user = (file.user if user_model or (search and mode == "simulated") else Role()).overridden(
        "user-",
        **setup_flags(user_key_env, user_reasoning_effort, user_temperature, user_context_tokens),
        model=user_model,
        base_url=user_base_url,
    )
    user = user.overridden("", timeout=timeout) if user.model else user
    settings = Settings(
        agent=agent,
        model=player.model,
        label=label,
        judge=name_of(judges),
        context_tokens=player.context_tokens,
        no_history=no_history,
        metric=metric,
        run_scripts=run_scripts,
        sessions=sessions,
        mode=mode,
        user_model=user.model,
        search=search,
        scaffolds=",".join(scaffold_names(scaffold or ())) or None,
        agent_timeout=agent_timeout,
    )
    setups = Setups(player.setup, [each.setup for each in judges], user.setup)
    amounts = {"seeds": seeds, "first_seed": first_seed, "attempts": attempts, "concurrency": concurrency}
    if dry_run:
        from .estimating import show_estimate

        show_estimate(selectors, out, setups.recorded_in(settings), file.prices, cluster, as_json, **amounts)
        return
    rest = {
        "base_url": player.base_url,
        "judge_base_urls": [each.base_url for each in judges],
        "user_base_url": user.base_url,
        "search_url": search_url,
        "setups": setups,
        "limits": Limits(max_cost, max_tokens, file.prices),
        "cluster": cluster,
    }
    start = Path.cwd()
    with json_alone(as_json):
        _run(selectors, out, settings, rest, **amounts)
    show_report([out if Path.cwd() == start else start / out], as_json=as_json)


def demo(out: Annotated[Path, typer.Option(metavar="DIR", help="Where journals go.")] = Path("runs/demo")) -> None:
    """Run the flagship month with the scripted agents. Needs no model, key or network."""
    from longwatch.report.page import single_file
    from longwatch.runs.settings import Settings

    print(f"{_FLAGSHIP}: a family's trip to Japan, played by scripted agents (no model is involved).\n", flush=True)
    for agent in _DEMO_AGENTS:
        _run([_FLAGSHIP], out / agent, Settings(agent), {})
    print()
    built = read_report([out / agent for agent in _DEMO_AGENTS])
    write_output(page := out / "report.html", single_file(built))
    print_built(built, brief=True)
    print(f"\nPlay it yourself:          longwatch play start {_FLAGSHIP} --out runs/mine")
    print(f"Where one of them failed:  longwatch report {out / 'reactive'}")
    print(f"Watch it happen:           {page.resolve().as_uri()}")


def _run(selectors: list[str], out: Path, settings: "Settings", rest: Mapping[str, Any], **amounts: Any) -> None:
    from longwatch.agents.scripted import SCRIPTED
    from longwatch.runs.runner import Runner
    from longwatch.runs.warnings import run_warnings
    from longwatch.suite import select

    from .progress import run_progress

    storylines = select(selectors)
    runner = Runner(out, settings, **rest)
    for warning in run_warnings(storylines, settings):
        print(f"warning: {warning}", file=sys.stderr)
    scripted = settings.agent in SCRIPTED
    name = settings.model or settings.agent + " (scripted)" * scripted
    try:
        with run_progress(name, log_partway=not scripted) as shown:
            tally = runner.run(storylines, on_plan=shown.plan, on_progress=shown.update, **amounts)
    except KeyboardInterrupt:
        print("Interrupted. The same command resumes.", file=sys.stderr)
        raise typer.Exit(130) from None
    except OSError as error:
        raise OSError(f"{error}. What was recorded is kept, and the same command resumes.") from None
    if not tally.ran:
        print(f"Nothing ran: every episode in {out} is already scored.")
    if tally.stopped:
        print(f"Stopped: {tally.stopped}. Once that is changed, the same command resumes.", file=sys.stderr)
    elif tally.unscored:
        print(f"{tally.unscored} left unscored. The same command retries them.", file=sys.stderr)
