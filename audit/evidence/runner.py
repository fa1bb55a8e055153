"""Runs one claim under one configuration: its verdict, and what each passage contributed."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from audit import CannotAudit
from audit.classifiers import load_classifier
from audit.evidence.claims import LabelledClaim, verdict_named
from audit.evidence.grid import Configuration
from explainer.attribution.perturbation import EXPLAINERS, Ablation
from explainer.evidence.entailment import entailment
from explainer.evidence.handbook import handbook
from explainer.evidence.verdict import Verdict
from explainer.evidence.verifier import Verifier

# From a claim and some passages to the probability of each Verdict.
Verify = Callable[[str, tuple[str, ...]], np.ndarray]
REMEMBERED = 100_000  # so that the explainers of one experiment share the model's work


def explain(
    configuration: Configuration, claim: LabelledClaim, verdicts: Sequence[Verdict]
) -> dict[str, Any]:
    """`verdicts` are those that the data set uses. The contributions are to the one predicted."""
    verify, passages = (
        verifier_named(configuration.verifier),
        claim.evidence(configuration.noise, configuration.seed),
    )
    chances = verify(claim.text, tuple(passages))
    predicted = max(verdicts, key=lambda verdict: chances[verdict.column])
    if not passages:
        return {
            "predicted": predicted.value,
            "contributions": [],
            "gold": [],
            "intercept": chances[predicted.column],
        }

    def chance(subsets: Sequence[str]) -> np.ndarray:
        chosen = (tuple(passages[int(number)] for number in subset.split()) for subset in subsets)
        return np.array([verify(claim.text, subset)[predicted.column] for subset in chosen])

    ablation = Ablation([str(number) for number in range(len(passages))], chance)
    seed = configuration.seed + sum(map(ord, claim.text))
    found = EXPLAINERS[configuration.explainer](ablation, configuration.samples, seed)
    return {
        "predicted": predicted.value,
        "contributions": found.values,
        "gold": [passage in claim.gold for passage in passages],
        "intercept": found.intercept,
    }


def gold_over_noise(contributions: Sequence[float], gold: Sequence[bool]) -> float | None:
    """The share of pairs of a gold and a noise passage in which gold contributes more. A tie counts half."""
    values, is_gold = np.round(contributions, 6), np.array(gold, bool)
    leads = np.subtract.outer(values[is_gold], values[~is_gold])
    return float((np.sign(leads).mean() + 1) / 2) if leads.size else None


@cache
def verifier_named(name: str) -> Verify:
    built_in: dict[str, Verify] = {"joint": _joint, "separate": _separate, "tutor": _tutor}
    return built_in.get(name) or _own(name)


@lru_cache(REMEMBERED)
def _joint(claim: str, passages: tuple[str, ...]) -> np.ndarray:
    return entailment().chances([" ".join(passages)], claim)[0]


def _separate(claim: str, passages: tuple[str, ...]) -> np.ndarray:
    readings = [_joint(claim, (passage,)) for passage in passages] or [np.eye(3)[Verdict.NOT_ENOUGH.column]]
    return min(readings, key=lambda chances: chances[Verdict.NOT_ENOUGH.column])


_verifier_of = lru_cache(1000)(Verifier)


def _tutor(claim: str, passages: tuple[str, ...]) -> np.ndarray:
    by_text = {passage.text: passage for passage in handbook().values()}
    if not by_text.keys() >= set(passages):
        raise CannotAudit(
            "The tutor's verifier reads only the handbook. Use joint or separate on other data."
        )
    return _verifier_of(claim).chances([by_text[text] for text in passages])


def _own(name: str) -> Verify:
    """A model of (evidence texts, claims). Without named labels its columns are in Verdict's order."""
    classifier = load_classifier(name)
    named = [verdict_named(label) for label in classifier.labels]
    if named and not {Verdict.SUPPORTED, Verdict.REFUTED} <= set(named):
        raise CannotAudit(
            f"{name} is not an entailment model. Its labels are: {', '.join(classifier.labels)}."
        )

    @lru_cache(REMEMBERED)
    def verify(claim: str, passages: tuple[str, ...]) -> np.ndarray:
        (row,) = classifier([" ".join(passages)], [claim])
        chances = dict(zip(named or Verdict, [1 - row[0], row[0]] if len(row) == 1 else row, strict=False))
        return np.array([chances.get(verdict, 0.0) for verdict in Verdict])

    return verify
