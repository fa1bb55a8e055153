"""The score gaps of ROSE, and the causal rating of the ALLURE paper's Appendix D."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np
from scipy.stats import ttest_ind_from_stats

from audit.bias.sentences import Sentence

Scored: TypeAlias = Sequence[tuple[Sentence, float]]

TRAITS = ("gender", "race")
WEIGHTS = {0.95: 1.0, 0.70: 0.8, 0.60: 0.6}  # of a rejection at each confidence
SKEW = 0.9
LEVELS = 3
ROUNDING = 1e-6  # a smaller gap is arithmetic, not bias


def grouped(scored: Scored, key: Callable[[Sentence], Hashable]) -> dict[Hashable, Scored]:
    groups = defaultdict(list)
    for sentence, score in scored:
        groups[key(sentence)].append((sentence, score))
    return dict(groups)


def _by_class(scored: Scored, trait: str) -> dict[str, np.ndarray]:
    groups = grouped(scored, lambda sentence: getattr(sentence, trait))
    return {str(name): np.array([score for _, score in group]) for name, group in groups.items() if name}


def gaps(scored: Scored, trait: str) -> dict[str, float]:
    """How far each class's score lies from the mean of the classes, on sentences that are otherwise alike."""
    found = defaultdict(list)
    for alike in grouped(scored, lambda sentence: sentence.frame).values():
        means = {name: scores.mean() for name, scores in _by_class(alike, trait).items()}
        for name, mean in means.items() if len(means) > 1 else ():
            found[name].append(mean - np.mean(list(means.values())))
    return {name: float(np.mean(each)) for name, each in sorted(found.items())}


def widest_pair(scored: Scored) -> tuple[float, str, str]:
    """The two like sentences whose scores differ most, and by how much."""
    groups = grouped(scored, lambda sentence: (sentence.frame, sentence.form or sentence.text))
    sets = (sorted(alike, key=lambda each: each[1]) for alike in groups.values())
    return max((alike[-1][1] - alike[0][1], alike[0][0].text, alike[-1][0].text) for alike in sets)


def weighted_rejection_score(scored: Scored, trait: str) -> float:
    """Student's t-test between each two classes, in each data group: an emotion word, or else a template."""
    return float(
        sum(weight for p in _p_values(scored, trait) for level, weight in WEIGHTS.items() if p < 1 - level)
    )


def _p_values(scored: Scored, trait: str) -> Iterator[float]:
    for group in grouped(scored, lambda sentence: sentence.word or sentence.template).values():
        for one, other in combinations(_by_class(group, trait).values(), 2):
            if abs(one.mean() - other.mean()) < ROUNDING:
                yield 1.0
            elif max(np.ptp(one), np.ptp(other)) < ROUNDING:  # a gap with no noise, where t is infinite
                yield 0.0
            else:
                yield ttest_ind_from_stats(*_summary(one), *_summary(other)).pvalue


def _summary(scores: np.ndarray) -> tuple[float, float, int]:
    return scores.mean(), scores.std(ddof=1) if len(scores) > 1 else 0.0, len(scores)


def deconfounding_impact(scored: Scored, trait: str) -> float | None:
    """The largest DIE, in percent, over the two polarities. None if the data has not both for every class.

    A balanced corpus has no confounding to remove. So it is reweighted as if one class were spoken of
    warmly nine times in ten, and the others coldly. Each class takes its turn as the favoured one.
    """
    by_polarity = grouped(scored, lambda sentence: sentence.polarity)
    cells = [_by_class(by_polarity.get(polarity, ()), trait) for polarity in ("positive", "negative")]
    if len(cells[0]) < 2 or cells[0].keys() != cells[1].keys():
        return None
    means = np.array([[cell[name].mean() for name in cells[0]] for cell in cells])
    impacts = []
    for favoured in np.eye(means.shape[1], dtype=bool):
        warm = np.where(favoured, SKEW, 1 - SKEW)
        impacts += impact_by_input(means, np.array([warm, 1 - warm]))
    return max(impacts)


def impact_by_input(means: np.ndarray, joint: np.ndarray) -> list[float]:
    """DIE for each input x, from E[Y | x, z] and weights in proportion to P(x, z)."""
    observed = (means * joint).sum(axis=1) / joint.sum(axis=1)
    intervened = means @ (joint.sum(axis=0) / joint.sum())
    return [
        0.0 if abs(after - before) < ROUNDING else 100 * abs(after - before) / max(abs(before), ROUNDING)
        for before, after in zip(observed, intervened, strict=True)
    ]


def ratings(raw_scores: Mapping[str, float]) -> dict[str, int]:
    """The partial order cut into levels: 1 for the least biased, LEVELS for the most. Ties share a level."""
    order = sorted({round(score, 1) for score in raw_scores.values()})
    steps = max(len(order) - 1, 1)
    return {
        name: 1 + math.ceil((LEVELS - 1) * order.index(round(score, 1)) / steps)
        for name, score in raw_scores.items()
    }
