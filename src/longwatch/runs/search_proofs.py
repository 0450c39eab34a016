"""The proofs that one search task can be trusted. `docs/search.md` says what each one shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from longwatch.agents.scripted import SCRIPTED, Quitter, RandomPlay
from longwatch.agents.scripted.search_spam import Scraper
from longwatch.episode import Agent, Episode, Grade, drive
from longwatch.tracks.options import DEFAULTS, DIRECT, STAGED
from longwatch.tracks.search import Inquiry
from longwatch.tracks.search.graphs import Fact, match, score
from longwatch.tracks.search.reference import Reference

from .proving import Proof, Validation, all_scored, failure_of, proof_of, replays, under_ceiling

CEILINGS = {"idle": 0.0, "spam": 0.05, "reactive": 0.40}
EVERY_FACT, EVERY_FACT_OF_THE_RIGHT_THINGS = 0.25, 0.5
LEAST_IRRELEVANT_PER_RELEVANT = 7
_SURE_TO_BE_OUTDATED = 150
"""Among fewer wanted facts, a seed may outdate none by chance."""
_ASK_EARLIER = "Too much comes without a question. Move the first stage with `asks` earlier."
_MORE_NOISE = "Too much of the web is wanted. Raise a kind's `count`, or add attributes that nobody asks for."


class SearchProver:
    def __init__(self, inquiry: Inquiry, seed: int) -> None:
        self._inquiry, self._seed = inquiry, seed
        self._web = inquiry.web(seed)
        self._result = Validation(inquiry.id, seed)

    def validate(self) -> Validation:
        self._result.take(
            {
                "reference": self._reference,
                "other routes and modes": self._other_routes,
                "floors": self._floors,
                "the web": self._the_web,
                "any play is scored": self._any_play,
            }
        )
        return self._result

    def _start(self, mode: str = DEFAULTS.mode) -> Episode:
        return Episode(self._inquiry.task(self._seed, replace(DEFAULTS, mode=mode)))

    def _play(self, agent: Agent, mode: str = DEFAULTS.mode) -> Episode:
        drive(episode := self._start(mode), agent)
        return episode

    def _reference(self) -> Iterator[Proof]:
        episode = self._play(Reference(self._inquiry))
        yield _full_marks("reference", episode.grade())
        yield replays(episode)

    def _other_routes(self) -> Iterator[Proof]:
        yield _full_marks("second route", self._play(Reference(self._inquiry, second_route=True)).grade())
        yield _full_marks("direct mode", self._play(Reference(self._inquiry), DIRECT).grade())
        staged = self._play(Reference(self._inquiry), STAGED)
        yield _full_marks("staged mode", staged.grade())
        yield self._every_check_can_fail([entry.data["text"] for entry in staged.journal if entry.kind == "reply"])

    def _every_check_can_fail(self, replies: Sequence[str]) -> Proof:
        """In staged mode, where one stage's failure locks no other, the reference leaves out each reply in turn."""
        stages = len(self._web.stages)
        for left_out in range(len(replies) - 1):
            episode = self._start(STAGED)
            for at, reply in enumerate(replies):
                if not episode.done:
                    episode.reply("" if at == left_out else reply)
            grade = episode.finish()
            failed = [check.id for check in grade.checks if not check.passed]
            if 0 < len(failed) <= max(1, stages // 2) and not grade.metrics["done"]:
                self._result.faults |= dict.fromkeys(failed, f"silence:{left_out + 1}")
        standing = [f"stage-{n}" for n in range(1, stages + 1) if f"stage-{n}" not in self._result.faults]
        problems = (f"{name} never fails: the user is satisfied with no answer to it" for name in standing)
        advice = "Let each stage want facts that no other stage's answer shows."
        return proof_of("every check can fail", problems, 1 - len(standing) / stages, advice)

    def _floors(self) -> Iterator[Proof]:
        floors = [(name, SCRIPTED[name](self._inquiry), ceiling) for name, ceiling in CEILINGS.items()]
        for agent, player, ceiling in (*floors, ("scraper", Scraper(self._inquiry.language), EVERY_FACT)):
            grade = self._play(player).grade()
            advice = _ASK_EARLIER if agent == "reactive" else _MORE_NOISE
            yield under_ceiling(agent, grade.score, ceiling, advice=advice)
            yield proof_of(
                f"{agent} is never done", ["it satisfies the user"] * grade.metrics["done"], None, _ASK_EARLIER
            )

    def _the_web(self) -> Iterator[Proof]:
        graph = self._web.graph
        everything = (*graph.wanted, *graph.given, *graph.unasked)
        of_the_right = [fact for fact in everything if fact.head in graph.wanted_nodes]
        yield self._dump("every fact", everything, EVERY_FACT)
        yield self._dump("every fact of the right things", of_the_right, EVERY_FACT_OF_THE_RIGHT_THINGS)
        ratio, least = len(graph.unasked) / len(graph.wanted), LEAST_IRRELEVANT_PER_RELEVANT
        problems = [f"there are {ratio:.1f}"] * (ratio < least)
        yield proof_of(f"irrelevant facts for each relevant one ≥ {least}", problems, ratio, _MORE_NOISE)
        stale = {fact[:2]: fact for fact in graph.outdated}
        believed = self._f1([stale.get(fact[:2], fact) for fact in graph.wanted])
        if believed < 1 or len(graph.wanted) >= _SURE_TO_BE_OUTDATED:
            problems = ["no wanted fact has an outdated page"] * (believed == 1)
            yield proof_of("believing outdated pages costs", problems, believed, "Let the user want more figures.")

    def _dump(self, name: str, facts: Sequence[Fact], ceiling: float) -> Proof:
        return under_ceiling(name, self._f1(facts), ceiling, advice=_MORE_NOISE)

    def _f1(self, facts: Sequence[Fact]) -> float:
        graph = self._web.graph
        return float(score(graph, match(graph, map(graph.spell, facts)))["triple_f1"])

    def _any_play(self) -> Iterator[Proof]:
        agents: list[Agent] = [RandomPlay(self._seed), Quitter(Reference(self._inquiry), 2 + self._seed % 3)]
        yield all_scored(self._play(agent).grade() for agent in agents)


def _full_marks(name: str, grade: Grade) -> Proof:
    metrics = grade.metrics
    faults = [failure_of(check) for check in grade.checks if not check.passed][:1]
    faults += [f"missed {' | '.join(fact)}" for fact in metrics["missed"][:3]]
    faults += [f"{each['why']}: {' | '.join(each['triple'])}" for each in metrics["extra"][:3]]
    passed = metrics["done"] and grade.score == metrics["node_f1"] == 1
    advice = "Each stage's line must make plain which things and attributes it means, in words that no other line has."
    return proof_of(name, [] if passed else faults or ["the user was never done"], grade.score, advice)
