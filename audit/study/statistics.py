"""How far apart two randomised groups are, with 95% intervals."""

from dataclasses import dataclass
from math import exp, isclose, lgamma, sqrt
from typing import NamedTuple

from scipy import optimize, stats

from privacy.study.totals import Sample

_TAIL = 0.025
_POWER = 0.8


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def mirrored(self) -> "Estimate":
        return Estimate(-self.value, -self.high, -self.low)


@dataclass(frozen=True)
class Comparison:
    difference: Estimate
    effect: Estimate
    """Hedges' g: the difference in pooled standard deviations of the later scores."""


def compare(one: Sample, other: Sample) -> Comparison | None:
    """One minus the other, by analysis of covariance. With no spread before, that is Student's t test.

    None if no spread is left to measure chance by.
    """

    def within(of_one: float, of_other: float) -> float:
        return (one.size - 1) * of_one + (other.size - 1) * of_other

    squares = within(one.variance, other.variance)
    squares_before = within(one.variance_before, other.variance_before)
    products = within(one.covariance, other.covariance)
    difference, residual = one.mean - other.mean, squares
    leverage, freedom = 1 / one.size + 1 / other.size, one.size + other.size - 2
    pooled, correction = sqrt(squares / freedom), _small_sample_correction(freedom)
    if squares_before:
        slope, head_start = products / squares_before, one.mean_before - other.mean_before
        difference -= slope * head_start
        residual -= slope * products
        leverage += head_start**2 / squares_before
        freedom -= 1
    if isclose(squares - residual, squares):
        return None
    error = sqrt(residual / freedom * leverage)
    margin = float(stats.t.isf(_TAIL, freedom)) * error
    low, high = (
        _noncentrality(difference / error, freedom, share) * error / pooled for share in (1 - _TAIL, _TAIL)
    )
    return Comparison(
        Estimate(difference, difference - margin, difference + margin),
        Estimate(correction * difference / pooled, low, high),
    )


def detectable_effect(one: float, other: float) -> float:
    """The effect that groups of these sizes find four times in five, with no help from a first test."""
    freedom = one + other - 2
    return _noncentrality(stats.t.isf(_TAIL, freedom), freedom, 1 - _POWER) * sqrt(1 / one + 1 / other)


def _small_sample_correction(freedom: int) -> float:
    return exp(lgamma(freedom / 2) - lgamma((freedom - 1) / 2)) / sqrt(freedom / 2)


def _noncentrality(t: float, freedom: float, share_below: float) -> float:
    """That of the noncentral t distribution which has this share below t."""
    reach = 4 + abs(t)
    return optimize.brentq(
        lambda centre: stats.nct.cdf(t, freedom, centre) - share_below, t - reach, t + reach
    )
