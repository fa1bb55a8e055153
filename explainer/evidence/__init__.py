"""Checks a claim about cubes against the handbook, and shows what each passage contributed."""

from explainer.evidence.checking import Check, check
from explainer.evidence.entailment import fetch_model
from explainer.evidence.verdict import Verdict

__all__ = ["Check", "Verdict", "check", "fetch_model"]
