"""How well word scores reflect the model (faithfulness), and how well they match people (plausibility)."""

from collections.abc import Collection, Mapping

import numpy as np
from scipy.stats import rankdata

from explainer.attribution.perturbation import Ablation
from explainer.attribution.rationale import ranked

METRICS = ("comprehensiveness", "sufficiency", "loo_correlation", "insertion_auc", "deletion_auc")
LOWER_IS_BETTER = ("sufficiency", "deletion_auc")


def faithfulness(ablation: Ablation, scores: np.ndarray, rationale: Collection[int]) -> dict[str, float]:
    size = len(ablation)
    chosen = np.isin(np.arange(size), list(rationale))
    whole, without, alone = ablation(np.array([np.ones(size), ~chosen, chosen]))
    # Row k keeps the k highest-scoring words.
    growing = np.argsort(ranked(scores))[None, :] < np.arange(size + 1)[:, None]
    metrics = {
        "comprehensiveness": whole - without,
        "sufficiency": whole - alone,
        "loo_correlation": correlation(scores, whole - ablation(1 - np.eye(size))),
        "insertion_auc": np.trapz(ablation(growing), dx=1 / size),
        "deletion_auc": np.trapz(ablation(~growing), dx=1 / size),
    }
    return {name: float(value) for name, value in metrics.items()} | {"combined": combined(metrics)}


def correlation(one: np.ndarray, other: np.ndarray) -> float:
    """Pearson's, or 0 where either does not vary."""
    return float(np.corrcoef(one, other)[0, 1]) if np.ptp(one) and np.ptp(other) else 0.0


def combined(metrics: Mapping[str, float]) -> float:
    """The mean of the five, each turned so that 1 is best."""
    turned = {name: 1 - metrics[name] if name in LOWER_IS_BETTER else metrics[name] for name in METRICS}
    turned["loo_correlation"] = (turned["loo_correlation"] + 1) / 2
    return float(np.mean(list(turned.values())))


def borda(by_method: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    """On each metric, a point for every method beaten and half a point for every tie."""
    signs = [-1 if name in LOWER_IS_BETTER else 1 for name in METRICS]
    table = np.array([[metrics[name] for name in METRICS] for metrics in by_method.values()]) * signs
    return dict(zip(by_method, (rankdata(table, axis=0) - 1).sum(axis=1).tolist(), strict=True))


def plausibility(rationale: Collection[int], human: Collection[int]) -> dict[str, float]:
    shared = len(set(rationale) & set(human))
    return {
        "precision": shared / max(len(rationale), 1),
        "recall": shared / len(human),
        "f1": 2 * shared / (len(rationale) + len(human)),
        "jaccard": shared / len({*rationale, *human}),
    }
