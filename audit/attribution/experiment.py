"""Explains one text by every method and ensemble, and measures each explanation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from audit.attribution.cutoffs import CUT_OFFS
from audit.attribution.examples import Example
from audit.attribution.faithfulness import faithfulness, plausibility
from audit.classifiers import Classifier
from explainer.attribution.perturbation import EXPLAINERS, Ablation
from explainer.attribution.rationale import ensemble, min_max, rationale

RANDOM = "Random"
WITH_GRADIENTS = ("IG", "DeepLIFT")


def method_name(methods: Sequence[str]) -> str:
    return "+".join(method.upper() for method in methods)


@dataclass(frozen=True)
class Experiment:
    classifier: Classifier
    label: str | None  # the class to explain, or else the one predicted
    samples: int
    seed: int

    def explain(self, example: Example) -> dict[str, Any]:
        ablation, target = self._ablation(example)
        seed = self.seed + len(example.text)  # so that the random floor does not favour one position
        single = {
            name.upper(): EXPLAINERS[name](ablation, self.samples, self.seed).values
            for name in ("lime", "shap")
        }
        if network := self.classifier.network:
            from explainer.attribution.gradients import deeplift, integrated_gradients

            for name, method in zip(WITH_GRADIENTS, (integrated_gradients, deeplift), strict=True):
                single[name] = method(network, example.words, target)
        every = single | ensembles(single) | {RANDOM: EXPLAINERS["random"](ablation, 0, seed).values}
        return {
            "scores": every,
            "metrics": {
                name: _measure(ablation, scores, rationale(scores), example) for name, scores in every.items()
            },
        }

    def cut(self, example: Example, scores: np.ndarray) -> dict[str, dict[str, float]]:
        """The measures of each cut-off's rationale, from the same scores."""
        ablation, _ = self._ablation(example)
        return {
            name: _measure(ablation, scores, rationale(min_max(scores), cut_off), example)
            for name, cut_off in CUT_OFFS.items()
        }

    def _ablation(self, example: Example) -> tuple[Ablation, int]:
        (row,) = self.classifier([example.text])
        target = self.classifier.column(self.label, len(row)) if self.label else int(row.argmax())
        return Ablation(example.words, lambda texts: self.classifier(texts)[:, target]), target


def ensembles(single: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """The mean and the median of every two or more methods. Of two, those are the same."""
    found = {}
    for size in range(2, len(single) + 1):
        for names in combinations(single, size):
            members = [single[name] for name in names]
            found["+".join(names)] = ensemble(members, "mean")
            if size > 2:
                found["+".join(names) + " median"] = ensemble(members, "median")
    return found


def _measure(ablation: Ablation, scores: np.ndarray, chosen: list[int], example: Example) -> dict[str, float]:
    agreement = plausibility(chosen, example.marked) if example.marked else {}
    return faithfulness(ablation, scores, chosen) | agreement | {"share": len(chosen) / len(scores)}
