"""Which of the six centres each of 54 stickers matches, and what those six colours are called.

No colour is known beforehand: under a warm lamp, white is more orange than some cubes' orange. The six
colours, and the exposure and white balance of each photo, are estimated from all the stickers together.
Stickers are numbered photo by photo, and a colour has the number of the photo whose centre shows it.
A *cost* is a negative log likelihood, so a difference of 4 is odds of about 50 to 1.
"""

from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy.optimize import linear_sum_assignment

from solver.puzzle.cube import COLOURS

CENTRES = np.arange(4, 54, 9)
OTHERS = np.setdiff1d(np.arange(54), CENTRES)
PHOTO_OF = np.arange(54) // 9
TYPICAL = np.array(  # in the order of COLOURS
    [(240, 240, 240), (230, 215, 40), (190, 25, 35), (245, 110, 35), (25, 165, 85), (20, 75, 190)], float
)
TINT_SPREAD, SHADE_SPREAD, GLARE_SPREAD = 0.035, 0.2, 0.1  # within one colour, before any is measured
CAST_SPREADS = np.array([0.07, 0.07, 0.25])  # from photo to photo: red, blue and exposure
TAIL = 6  # degrees of freedom: one odd sticker must not outweigh all the rest
PATCHY_TRUST = 0.35
ROUNDS = 5


@dataclass(frozen=True)
class Palette:
    costs: np.ndarray
    """For each sticker, the cost of each colour, above that of its likeliest."""
    names: str
    """The letter of each colour."""
    odd: np.ndarray
    """The stickers that are like none of the colours."""
    unsure_names: frozenset[int]
    """The colours that could as well have had other names."""


@dataclass(frozen=True)
class _Fit:
    labels: np.ndarray
    costs: np.ndarray
    misfits: np.ndarray
    balanced: np.ndarray
    total: float


def palette_of(rgb: np.ndarray, patchy: np.ndarray) -> Palette:
    trust = np.where(patchy, PATCHY_TRUST, 1)
    fit = min((_fitted(rgb, trust, labels) for labels in _first_guesses(rgb)), key=lambda fit: fit.total)
    by_centre = fit.labels[CENTRES]
    names, unsure = _named(np.array([np.median(fit.balanced[fit.labels == c], axis=0) for c in by_centre]))
    costs = fit.costs[:, by_centre]
    return Palette(costs - costs.min(axis=1, keepdims=True), names, fit.misfits.min(axis=1) > 30, unsure)


def nine_of_each(costs: np.ndarray) -> np.ndarray:
    """The cheapest labels that give each colour one centre and eight other stickers."""
    labels = np.empty(54, int)
    labels[CENTRES] = linear_sum_assignment(costs[CENTRES])[1]
    labels[OTHERS] = linear_sum_assignment(costs[OTHERS].repeat(8, axis=1))[1] // 8
    return labels


def _features(rgb: np.ndarray) -> np.ndarray:
    """A colour's tint, which shade does not change, and the logarithm of its brightness."""
    brightness = rgb.max(axis=-1, keepdims=True) + 4
    return np.concatenate([rgb / brightness, np.log(brightness)], axis=-1)


def _first_guesses(rgb: np.ndarray) -> list[np.ndarray]:
    """By the centres, and by typical colours in case a centre is hidden or the photos differ in light."""
    lightest = np.median(rgb[np.argsort(rgb.min(axis=1))[-7:]], axis=0) + 1
    weights = np.array([1, 1, 1, 0.15])
    return [
        nine_of_each((((_features(stickers)[:, None] - _features(colours)) * weights) ** 2).sum(axis=2))
        for stickers, colours in ((rgb, rgb[CENTRES]), (rgb, TYPICAL), (rgb / lightest * 240, TYPICAL))
    ]


def _fitted(rgb: np.ndarray, trust: np.ndarray, labels: np.ndarray) -> _Fit:
    """Estimate the colours from the labels, the light from the colours, and the labels from both."""
    casts, weights = np.zeros((6, 3)), trust
    for _ in range(ROUNDS):
        features = _features(_balanced(rgb, casts))
        means, precisions = _colours(features, labels, weights)
        casts = _casts(rgb, casts, means[labels], precisions[labels] * weights[:, None, None])
        apart = _features(_balanced(rgb, casts))[:, None] - means
        misfits = np.einsum("sci,cij,scj->sc", apart, precisions, apart)
        costs = (TAIL + 4) / 2 * np.log1p(misfits / TAIL) - np.linalg.slogdet(precisions)[1] / 2
        costs *= trust[:, None]
        labels = nine_of_each(costs)
        weights = trust * np.minimum(1, (TAIL + 4) / (TAIL + misfits[np.arange(54), labels]))
    total = costs[np.arange(54), labels].sum() + ((casts / CAST_SPREADS) ** 2).sum() / 2
    return _Fit(labels, costs, misfits, _balanced(rgb, casts), total)


def _balanced(rgb: np.ndarray, casts: np.ndarray) -> np.ndarray:
    return rgb * np.exp(casts @ np.array([(1, 0, 0), (0, 0, 1), (1, 1, 1)]))[PHOTO_OF]


def _colours(features: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each colour's mean, and the inverse of its covariance. A prior counts as six more stickers."""
    means, precisions = [], []
    for colour in range(6):
        members, weight = features[labels == colour], weights[labels == colour]
        mean = np.average(members, axis=0, weights=weight)
        glare = GLARE_SPREAD * np.append(1 - mean[:3], 0.5)
        prior = np.diag([TINT_SPREAD**2] * 3 + [SHADE_SPREAD**2]) + np.outer(glare, glare)
        scatter = ((members - mean).T * weight) @ (members - mean)
        means.append(mean)
        precisions.append(np.linalg.inv((6 * prior + scatter) / (6 + weight.sum())))
    return np.array(means), np.array(precisions)


def _casts(rgb: np.ndarray, casts: np.ndarray, targets: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """One Gauss-Newton step towards the light that best explains each photo."""
    now = _features(_balanced(rgb, casts))
    slopes = (
        np.stack([_features(_balanced(rgb, casts + nudge)) - now for nudge in 0.01 * np.eye(3)], 1) / 0.01
    )
    pulls = slopes @ precisions
    curvature = (pulls @ slopes.transpose(0, 2, 1)).reshape(6, 9, 3, 3).sum(axis=1) + np.diag(
        CAST_SPREADS**-2
    )
    gradient = (pulls @ (targets - now)[..., None]).reshape(6, 9, 3).sum(axis=1) - casts / CAST_SPREADS**2
    return casts + np.linalg.solve(curvature, gradient[..., None])[..., 0]


def _named(colours: np.ndarray) -> tuple[str, frozenset[int]]:
    """Try each colour as white, undo the light that this implies, and see how typical the rest then look."""
    namings = np.array(list(permutations(range(6))))
    costs = np.empty(len(namings))
    for white, light in enumerate(colours + 8):
        tint = light / light.max()
        apart = _features(colours / tint**0.8)[:, None] - _features(TYPICAL * light.max() / 240)
        table = ((apart / (0.16, 0.16, 0.2, 0.45)) ** 2).sum(axis=2) / 2
        chosen = namings[:, white] == 0
        costs[chosen] = table[np.arange(6), namings[chosen]].sum(axis=1) + 2 * (np.log(tint) ** 2).sum()
    best, rivals = namings[costs.argmin()], namings[costs < costs.min() + 0.3]
    return "".join(COLOURS[name] for name in best), frozenset(np.flatnonzero((rivals != best).any(axis=0)))
