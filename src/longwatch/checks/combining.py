"""Tests made of other tests."""

from .check import Test, Verdict, decide, fails, passes
from .scene import Scene


def all_of(*tests: Test) -> Test:
    def test(scene: Scene) -> Verdict:
        verdicts = [decide(each, scene) for each in tests]
        failed = [verdict for verdict in verdicts if not verdict.passed]
        return _merge(not failed, failed or verdicts, "; and ")

    return test


def any_of(*tests: Test) -> Test:
    def test(scene: Scene) -> Verdict:
        verdicts = [decide(each, scene) for each in tests]
        return next((verdict for verdict in verdicts if verdict.passed), None) or _merge(False, verdicts, "; or ")

    return test


def _merge(passed: bool, verdicts: list[Verdict], joint: str) -> Verdict:
    found = "; ".join(dict.fromkeys(verdict.found for verdict in verdicts))
    evidence = (seq for verdict in verdicts for seq in verdict.evidence)
    if passed:
        return passes(found, evidence)
    expected = joint.join(dict.fromkeys(verdict.expected for verdict in verdicts if verdict.expected))
    flaw = next((verdict.flaw for verdict in verdicts if verdict.flaw), None)
    return fails(found, evidence, expected=expected or None, flaw=flaw)
