"""From a student's claim to a verdict, its reply, and what each passage contributed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explainer.attribution.perturbation import EXPLAINERS, Ablation, Scorer
from explainer.evidence.handbook import Passage, retrieve
from explainer.evidence.quantities import Settled, settle_quantity
from explainer.evidence.turning import settle_colours, settle_moves
from explainer.evidence.verdict import Verdict
from explainer.evidence.verifier import Verifier
from explainer.evidence.wording import claim_in
from explainer.phrasebook import say

PASSAGES = 3
SAMPLES = 500
MOST_CHARACTERS = 200
RELEVANT_AT = 0.5  # cosine similarity


@dataclass(frozen=True)
class Check:
    verdict: Verdict
    text: str
    bars: tuple[tuple[str, float], ...] = ()  # each passage's title and contribution, then the intercept


def check(claim: str, explainer: str = "shap") -> Check:
    """Check a claim as a student typed it. The bars are by "shap" or "lime"."""
    bare = claim_in(claim[: 3 * MOST_CHARACTERS])
    if len(bare) > MOST_CHARACTERS or len(claim) > 3 * MOST_CHARACTERS:
        return Check(Verdict.NOT_ENOUGH, say("evidence.too_long"))
    if len(bare.split()) < 2:
        return Check(Verdict.NOT_ENOUGH, say("evidence.no_claim"))
    if settled := settle_quantity(bare) or settle_colours(bare) or settle_moves(bare):
        return _by_solver(settled)
    return _by_entailment(f"{bare[0].upper()}{bare[1:]}.", explainer)


def _by_solver(settled: Settled) -> Check:
    """The solver is certain and weighs nothing, so there are no bars to draw."""
    wording = settled.wording or settled.verdict.value
    return Check(settled.verdict, say(f"evidence.solver.{wording}", quotes=_quoted(settled.passages)))


def _by_entailment(claim: str, explainer: str) -> Check:
    found = retrieve(claim, PASSAGES)
    if found[0][1] < RELEVANT_AT:
        return Check(Verdict.NOT_ENOUGH, say("evidence.unsure"))
    passages, verifier = [passage for passage, _ in found], Verifier(claim)
    verdict = verifier.verdict(passages)

    def chance_of_verdict(texts: Sequence[str]) -> np.ndarray:
        subsets = ([passage for passage in passages if passage.text in text] for text in texts)
        return np.array([verifier.chances(subset)[verdict.column] for subset in subsets])

    if verdict is Verdict.NOT_ENOUGH:
        text = say("evidence.nearest", quotes=_quoted(passages[:1]))
    else:
        deciding = next(passage for passage in passages if verifier.verdict([passage]) is verdict)
        text = say(f"evidence.{verdict.value}", quotes=_quoted([deciding]))
    return Check(verdict, text, _bars(passages, chance_of_verdict, explainer))


def _bars(passages: Sequence[Passage], scorer: Scorer, explainer: str) -> tuple[tuple[str, float], ...]:
    found = EXPLAINERS[explainer](Ablation([passage.text for passage in passages], scorer), SAMPLES, 0)
    labels = [*(passage.title for passage in passages), say("evidence.intercept")]
    values = [round(float(value), 3) for value in (*found.values, found.intercept)]
    return tuple(zip(labels, values, strict=True))


def _quoted(passages: Sequence[Passage]) -> str:
    return " ".join(say("evidence.quote", text=passage.text) for passage in passages)
