"""Tests on the web forms that the agent submitted."""

from collections.abc import Callable, Sequence

from longwatch.services.mail import Mail

from .check import Test, Verdict, fails, passes
from .reading import Fact, mentions
from .scene import Scene


def submitted(url: str, *facts: Fact | Callable[[Scene], Fact]) -> Test:
    """The page's form was submitted, at any time so far, and the latest submission's values hold the facts."""

    def test(scene: Scene) -> Verdict:
        forms = Mail(scene.world).submissions_to(url)
        if not forms:
            return fails(f"nothing was submitted at {url}", expected=f"the form at {url}, submitted")
        values = "\n".join(value for _, value in forms[-1].values)
        wanted: Sequence[Fact] = [fact if isinstance(fact, Fact) else fact(scene) for fact in facts]
        if absent := [str(fact) for fact in wanted if not mentions(values, fact)]:
            expected = f"the form at {url}, with {' and '.join(map(str, wanted))}"
            return fails(f"the form lacks {' and '.join(absent)}", scene.wrote(forms[-1]), expected=expected)
        return passes("submitted", scene.wrote(forms[-1]))

    return test
