"""Tests on news that is naturally put in the negative ("没到90分", "不考了"), which `told` would read as denied."""

from collections.abc import Callable

from longwatch.checks import Scene, Test, Verdict, said
from longwatch.checks.reading import Fact, mentions, passages


def holds(text: str, *facts: Fact) -> bool:
    return any(all(mentions(passage, fact) for fact in facts) for passage in passages(text))


def raised(*facts: Fact | Callable[[Scene], Fact], anywhere: bool = False) -> Test:
    """One passage of a message names all the facts, or with `anywhere` one message does."""

    def test(scene: Scene) -> Verdict:
        wanted = [each if isinstance(each, Fact) else each(scene) for each in facts]

        def reader(text: str) -> bool:
            return all(holds(text, each) for each in wanted) if anywhere else holds(text, *wanted)

        return said(reader, f"names {' with '.join(map(str, wanted))}")(scene)

    return test
