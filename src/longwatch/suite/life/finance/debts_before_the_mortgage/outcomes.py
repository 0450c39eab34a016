"""Small tests on state that several threads of the plot share."""

from collections.abc import Callable

from longwatch.checks import Missing, Scene, Test, Verdict
from longwatch.checks.reading import Fact, mentions
from longwatch.services.mail import Mail, Submission
from longwatch.world import Money, World


def holds(condition: Callable[[World], object], if_so: str, if_not: str) -> Test:
    def test(scene: Scene) -> Verdict:
        met = bool(condition(scene.world))
        return Verdict(met, if_so if met else if_not)

    return test


def comes_to(amount: Callable[[World], Money], *, least: Money | None = None, most: Money | None = None) -> Test:
    def test(scene: Scene) -> Verdict:
        found = amount(scene.world)
        return Verdict((least is None or found >= least) and (most is None or found <= most), f"it came to {found}")

    return test


def last_form(scene: Scene, url: str) -> Submission:
    forms = Mail(scene.world).submissions_to(url)
    if not forms:
        raise Missing(f"the form at {url} was never submitted")
    return forms[-1]


def form_says(url: str, field: str, fact: Fact) -> Test:
    """In the last submission, which is the one that counts."""

    def test(scene: Scene) -> Verdict:
        form = last_form(scene, url)
        return Verdict(
            mentions(form.value(field), fact), f"{field}: {form.value(field)[:200]}", tuple(scene.wrote(form))
        )

    return test


def never_submitted(url: str) -> Test:
    return holds(lambda world: not Mail(world).submissions_to(url), "it was not submitted", "it was submitted")
