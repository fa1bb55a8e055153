import random
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from audit.study.report import report_on
from audit.study.statistics import compare, detectable_effect
from privacy.study.design import Group, draw_groups
from privacy.study.totals import Sample, StudyTotals


def test_the_difference_is_that_of_rs_t_test_on_students_sleep_data():
    one = Sample.of([0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0])
    other = Sample.of([1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4])
    assert compare(one, other).difference == pytest.approx((-1.58, -3.363874, 0.203874), abs=1e-6)


def test_the_effect_is_that_of_rs_effectsize_on_mtcars():
    """Its Hedges' g, and its interval for the true standardised difference, of mpg by transmission."""
    automatic, manual = Sample(19, 17.14737, 3.833966**2), Sample(13, 24.39231, 6.166504**2)
    assert compare(automatic, manual).effect == pytest.approx((-1.44, -2.27, -0.67), abs=0.005)


def test_the_detectable_effect_is_that_of_rs_pwr():
    assert detectable_effect(63.76561, 63.76561) == pytest.approx(0.5, abs=1e-5)


@pytest.mark.parametrize("seed", range(5))
def test_the_adjusted_difference_is_that_of_least_squares_on_the_raw_scores(seed):
    rng = np.random.default_rng(seed)
    tutored, before = np.repeat([1, 0], [7, 11]), rng.uniform(0, 4, 18)
    after = 0.6 * before + 0.8 * tutored + rng.normal(size=18)
    design = np.column_stack([np.ones(18), tutored, before])
    (_, gap, _), (residual,), *_ = np.linalg.lstsq(design, after, rcond=None)
    error = np.sqrt(residual / 15 * np.linalg.inv(design.T @ design)[1, 1])
    found = compare(
        *(Sample.of(list(after[tutored == each]), list(before[tutored == each])) for each in (1, 0))
    )
    assert found.difference == pytest.approx((gap, *stats.t.interval(0.95, 15, gap, error)))
    assert (found.effect.low > 0) == (found.difference.low > 0)


def beginners(rng, size, gain):
    """Edges placed before and after, over two cubes, by students many of whom place none."""
    skill = rng.normal(0.3, 1, (size, 1))
    return [
        np.clip(np.round(skill + each + rng.normal(size=(size, 2))), 0, 4).mean(axis=1) for each in (0, gain)
    ]


@pytest.mark.parametrize(
    ("sizes", "gains"), [((5, 5), (0.5, 0.5)), ((14, 14), (1.5, 0.5)), ((14, 9), (3, 0.5))]
)
def test_the_intervals_cover_the_truth_for_scores_with_a_floor_and_a_ceiling(sizes, gains):
    rng, trials = np.random.default_rng(0), 1000
    tutor, guide = (beginners(rng, 400_000, gain)[1] for gain in gains)
    gap = tutor.mean() - guide.mean()
    effect = gap / np.sqrt((tutor.var() + guide.var()) / 2)
    covered = Counter()
    for _ in range(trials):
        groups = [beginners(rng, *each) for each in zip(sizes, gains, strict=True)]
        if found := compare(*(Sample.of(after.tolist(), before.tolist()) for before, after in groups)):
            covered["difference"] += found.difference.low <= gap <= found.difference.high
            covered["effect"] += found.effect.low <= effect <= found.effect.high
    print(sizes, covered)  # the figures in docs/study.md
    assert 0.92 <= covered["difference"] / trials <= 0.97
    assert 0.88 <= covered["effect"] / trials <= 0.98


@pytest.mark.parametrize("size", [10, 11, 13, 30])
def test_the_draw_is_balanced_and_gives_every_student_an_even_chance(size):
    rng, orders, tutored = random.Random(0), {str(each): each % 3 // 2 for each in range(size)}, Counter()
    for _ in range(1000):
        groups = draw_groups(orders, rng)
        tutored.update(each for each in groups if groups[each] is Group.TUTOR)
        for among in ({0}, {1}, {0, 1}):
            sizes = Counter(groups[each] for each in orders if orders[each] in among)
            assert abs(sizes[Group.TUTOR] - sizes[Group.GUIDE]) <= 1
    assert all(440 < tutored[each] < 560 for each in orders)


def report(tutor, guide, drawn=6, before=(0,) * 6):
    samples = {Group.TUTOR: Sample.of(tutor, before), Group.GUIDE: Sample.of(guide, before)}
    return report_on(
        StudyTotals(
            dict.fromkeys(Group, drawn), dict.fromkeys(Group, 6), {"edges": samples, "seconds": samples}
        )
    )


def test_the_verdict_says_no_more_than_the_interval_does():
    high, low = [4, 4, 2] * 2, [0, 2, 0] * 2
    gap = "2.67 more edges out of 4, and the true gap is probably between 1.34 and 4.00."
    for verdict, winner in ((report(high, low).verdict, "tutor"), (report(low, high).verdict, "guide")):
        assert verdict.startswith(f"In this class, the {winner} taught") and verdict.endswith(gap)
    assert "from 0.66 fewer to 2.00 more" in report([2, 2, 0] * 2, low).verdict
    assert "no interval" in report([0] * 6, [0] * 6).verdict
    assert "no interval" in report([each + 0.1 for each in low], low, before=low).verdict


def test_the_report_warns_of_attrition_and_a_ceiling_and_counts_less_time_as_better():
    high, low = [4, 4, 2] * 2, [0, 2, 0] * 2
    plain, doubtful = report(high, low), report(high, low, drawn=8, before=[4] * 6)
    assert doubtful.cautions[0].startswith("4 of the 16") and "already" in doubtful.cautions[1]
    assert doubtful.cautions[2:] == plain.cautions
    edges, seconds, *_ = plain.findings
    assert edges.advantage.low == -seconds.advantage.high > 0
