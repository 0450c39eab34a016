"""What whoever starts a run should know about it."""

from collections.abc import Iterator, Sequence

from longwatch.judges import family, models_in, shared_family
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.search import LiveInquiry
from longwatch.tracks.search.grader import LOWER_BOUND

from .sandbox import obstacle
from .settings import Settings


def run_warnings(storylines: Sequence[Located], settings: Settings) -> Iterator[str]:
    judges = models_in(settings.judge)
    if settings.model and (shared := shared_family(settings.model, judges)):
        yield f"the judge and the agent share a model family ({shared}), and models are kinder to their own kind"
    if len(set(map(family, judges))) < len(judges):
        yield "members of the panel share a model family, so they will err alike"
    workloads = [each.storyline for each in storylines if isinstance(each.storyline, Workload)]
    for workload in workloads:
        yield from (f"{workload.id}: {limit}" for limit in workload.limits(settings.options))
    live = any(isinstance(each.storyline, LiveInquiry) for each in storylines)
    if live and not judges:
        yield f"{LOWER_BOUND}. Give --judge openai/NAME."
    if (live or any(each.shell for each in workloads)) and obstacle():
        yield f"{obstacle()} Every call of shell_run will be refused."
    if settings.run_scripts and obstacle():
        yield "without bubblewrap, grader scripts run with no sandbox"
