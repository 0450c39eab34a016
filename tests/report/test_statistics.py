"""Against SciPy, and against cases small enough to work out here."""

from math import sqrt
from random import Random

import numpy
import pytest
from pytest import approx
from scipy import stats

from longwatch.report.averages import independent
from longwatch.report.differences import difference
from longwatch.report.intervals import bootstrap, interval, smallest_detectable, standard_error
from longwatch.report.ranks import spearman
from longwatch.report.student import critical, within


def sample(count, seed=0):
    random = Random(seed)
    return [random.betavariate(2, 5) for _ in range(count)]


def singly(values):
    return [[value] for value in values]


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 19, 20, 199, 2000])
def test_students_distribution_is_scipys(freedom):
    for confidence in (0.6, 0.95, 0.9875):
        assert critical(confidence, freedom) == approx(stats.t.ppf((1 + confidence) / 2, freedom))
    assert within(-1.3, freedom) == approx(1 - 2 * stats.t.sf(1.3, freedom))


@pytest.mark.parametrize("count", [5, 20, 100])
def test_the_bootstrap_is_scipys(count):
    values = sample(count)
    theirs = stats.bootstrap([values], numpy.mean, method="percentile", n_resamples=20_000, rng=1).confidence_interval
    assert bootstrap(singly(values)) == approx(tuple(theirs), abs=0.2 * stats.sem(values))


@pytest.mark.parametrize("count", [3, 20, 600])
def test_an_interval_is_no_narrower_than_students(count):
    values = sample(count)
    theirs = stats.ttest_1samp(values, 0).confidence_interval()
    assert interval(singly(values), least=-9, most=9) == approx(list(theirs))


def test_the_bootstrap_widens_it_where_the_scores_are_skewed():
    values = [0.0] * 39 + [1.0]
    student = stats.ttest_1samp(values, 0).confidence_interval(0.99)
    # Four or more of forty draws take the 1 with a chance of 1.7%, and five or more with 0.3%.
    assert student.high < 0.1
    assert interval(singly(values), 0.99) == approx([0, 4 / 40])


def test_a_bootstrap_worked_out():
    # Of the 256 draws from these four, 1 has the mean 0 and 12 the mean 0.25: the 2.5% mark falls among those.
    assert bootstrap(singly([0, 1, 1, 1])) == (0.25, 1)


def test_a_unit_is_resampled_whole():
    units = [[0.2, 0.4], [0.9]]
    # The mean is 0.5, and the units' sums lie 0.4 either side of their shares of it.
    assert standard_error(units) == approx(sqrt(2 * 0.4**2 * 2) / 3)
    assert bootstrap(units) == approx((0.3, 0.9))
    assert independent({"a": 0.2, "b": 0.9, "a-zh": 0.4}) == units


def test_one_unit_gives_no_interval():
    assert interval([[0.2, 0.4]]) is None


@pytest.mark.parametrize("count", [5, 20])
def test_intervals_hold_the_truth_about_95_times_in_100(count):
    ends = [interval(singly(sample(count, seed))) for seed in range(400)]
    assert 0.92 <= sum(low <= 2 / 7 <= high for low, high in ends) / len(ends) <= 0.98


@pytest.mark.parametrize("count", [5, 20])
def test_the_smallest_detectable_difference_has_a_power_of_80_percent(count):
    shift = smallest_detectable(1, count - 1)
    assert stats.nct.sf(stats.t.ppf(0.975, count - 1), count - 1, shift) == approx(0.8, abs=0.015)


@pytest.mark.parametrize("seed", range(5))
def test_spearman_is_scipys_with_ties(seed):
    xs, ys = ([round(value, 1) for value in sample(20, each)] for each in (seed, seed + 100))
    theirs = stats.spearmanr(xs, ys)
    assert spearman(zip(xs, ys, strict=True)) == approx({"rho": theirs.statistic, "p": theirs.pvalue, "n": 20})


def test_one_outlier_among_ties_has_no_p():
    assert spearman([(0, 0)] * 19 + [(1, 1)]) == approx({"rho": 1, "p": None, "n": 20})


def test_spearman_worked_out():
    # The ranks differ by 0, 1, 1 and 0: 1 - 6 * 2 / (4 * 15). Four pairs are too few for a p.
    assert spearman([(1, 10), (2, 30), (3, 20), (4, 99)]) == approx({"rho": 0.8, "p": None, "n": 4})


@pytest.mark.parametrize("pairs", [[], [(1, 2), (2, 3)], [(1, 0.3), (2, 0.1 + 0.2), (3, 0.3)]])
def test_spearman_needs_three_pairs_that_differ(pairs):
    assert spearman(pairs)["rho"] is None


def pair(task, seed, a, b):
    return {"task": task, "seed": seed, "a": numpy.mean(a), "b": numpy.mean(b), "attempts": (a, b)}


@pytest.mark.parametrize("over", ["storylines", "tasks"])
def test_a_difference_is_scipys_paired_t(over):
    a, b = sample(8, 1), sample(8, 2)
    each = list(enumerate(zip(a, b, strict=True)))
    pairs = {
        "storylines": [pair(str(at), 0, [x], [y]) for at, (x, y) in each],
        "tasks": [pair("one", at, [x], [y]) for at, (x, y) in each],
    }
    found = difference(pairs[over])
    assert (found["over"], found["units"]) == (over, 8)
    assert found["interval"] == approx(list(stats.ttest_rel(b, a).confidence_interval()))


def test_attempts_of_one_task_are_compared_by_welchs_t_in_any_order():
    a, b = sample(8, 1), sample(8, 2)
    theirs = stats.ttest_ind(b, a, equal_var=False)
    reach = stats.t.ppf(0.975, int(theirs.df)) * (middle := numpy.mean(b) - numpy.mean(a)) / theirs.statistic
    for order in (b, b[::-1]):
        assert difference([pair("one", 0, a, order)])["interval"] == approx([middle - reach, middle + reach])


def false_alarms(draw_pairs):
    random = Random(0)
    return sum(difference(draw_pairs(random))["verdict"] != "inconclusive" for _ in range(600)) / 600


def test_uneven_attempts_raise_no_more_alarms_though_slips_are_rare():
    def pairs(random):
        def scores(count):
            return [0.2 if random.random() < 0.1 else 0.9 for _ in range(count)]

        return [pair(str(at), 0, scores(8), scores(1)) for at in range(10)]

    assert false_alarms(pairs) <= 0.05


def test_uneven_seeds_raise_no_more_alarms():
    def pairs(random):
        tasks = [("one", seed) for seed in range(9)] + [("two", 0)]
        return [pair(*task, [random.gauss(0.5, 0.1)], [random.gauss(0.5, 0.1)]) for task in tasks]

    assert 0.025 <= false_alarms(pairs) <= 0.075
