"""The residual elbow's rivals. Each takes scores from 1 down to -1, and says how many words to keep."""

import time
import warnings
from collections.abc import Sequence

import numpy as np

from explainer.attribution.rationale import CutOff, residual_elbow

OURS = "Residual elbow"
REPEATS = 20


def kneedle(falling: np.ndarray) -> int:
    """Satopää and others (2011), by the kneed package."""
    from kneed import KneeLocator

    if len(falling) < 3 or not np.ptp(falling):
        return 1
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        knee = KneeLocator(np.arange(len(falling)), falling, curve="convex", direction="decreasing").knee
    return max(1, int(knee or 0))


def dfdt(falling: np.ndarray) -> int:
    """Dynamic first-derivative thresholding: the slope nearest the one that parts steep from shallow."""
    if len(falling) < 3:
        return 1
    slopes, knee, start = np.gradient(falling), 0, 0
    while len(slopes) - start > 2:
        tail = slopes[start:]
        found = start + 1 + int(np.abs(tail - _isodata(tail))[1:-1].argmin())
        if found <= knee:
            break
        knee, start = found, (found + 1) // 2
    return knee


def _isodata(values: np.ndarray) -> float:
    """The threshold that lies midway between the means of the values on each side of it."""
    threshold, previous = values.mean(), np.inf
    while abs(threshold - previous) > 1e-9 and values.min() < threshold < values.max():
        low = values <= threshold
        threshold, previous = (values[low].mean() + values[~low].mean()) / 2, threshold
    return threshold


def l_method(falling: np.ndarray) -> int:
    """Salvador and Chan (2004): the split at which two straight lines fit best."""

    def error(part: np.ndarray) -> float:
        ranks = np.arange(len(part))
        return len(part) * np.sqrt(np.mean((np.polyval(np.polyfit(ranks, part, 1), ranks) - part) ** 2))

    splits = range(2, len(falling) - 1)
    return min(splits, key=lambda split: error(falling[:split]) + error(falling[split:]), default=1)


def _top(count: int) -> CutOff:
    return lambda falling: min(count, len(falling))


def _above(threshold: float) -> CutOff:
    return lambda falling: max(1, int((falling > threshold).sum()))


CUT_OFFS: dict[str, CutOff] = {
    OURS: residual_elbow,
    "Kneedle": kneedle,
    "DFDT": dfdt,
    "L-method": l_method,
    **{f"Top {count}": _top(count) for count in (1, 3, 5, 10, 20)},
    **{f"Above {threshold}": _above(threshold) for threshold in (0, 0.5)},
}


def microseconds(cut_off: CutOff, curves: Sequence[np.ndarray]) -> float:
    """Processor time for one curve."""
    cut_off(curves[0])  # an import is not part of the method
    start = time.process_time()
    for falling in list(curves) * REPEATS:
        cut_off(falling)
    return 1e6 * (time.process_time() - start) / (REPEATS * len(curves))
