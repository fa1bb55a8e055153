"""Matches a free question to a bank of reference questions, after Nguyen, Schlötterer and Seifert (2023).

Names of moves, edges and patterns become placeholders, as feature and class names do in the paper. The
classifier reads a sentence embedding, and character n-grams too, since students mistype.
"""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

import numpy as np
import yaml
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from data import DATA
from explainer.embedding import embedder

BANK = DATA / "questions" / "bank.yml"
SURE_AT = 0.3

_COLOUR = "(?:green|red|blue|orange|yellow)"
_PLACEHOLDERS = {
    re.compile(r"(?<![\w'])(?:[URFDLB]['’2]?\s*)+(?![\w*])"): " this move ",
    re.compile(rf"\bwhite(?:-| and | ){_COLOUR}(?: edge)?", re.IGNORECASE): "this edge",
    re.compile(r"\b(?:wheel|slide|spin|unhook|swing|dodge) \d\b", re.IGNORECASE): "that pattern",
}

Label = TypeVar("Label", bound=Hashable)


@dataclass(frozen=True)
class Topic:
    intent: str
    reference: str
    paraphrases: list[str]

    @property
    def questions(self) -> list[str]:
        return [self.reference, *self.paraphrases]


class Matcher(Generic[Label]):
    def __init__(
        self, questions: Sequence[str], labels: Sequence[Label], embed: Callable[[Sequence[str]], np.ndarray]
    ) -> None:
        self._embed = embed
        self._spelling = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True).fit(
            questions
        )
        self._classifier = LogisticRegression(C=100, class_weight="balanced", solver="lbfgs", max_iter=300)
        self._classifier.fit(self._features(questions), labels)

    def ranked(self, question: str) -> list[tuple[Label, float]]:
        """Every label with its probability, likeliest first."""
        chances = self._classifier.predict_proba(self._features([question]))[0]
        return sorted(
            zip(self._classifier.classes_.tolist(), chances.tolist(), strict=True), key=lambda each: -each[1]
        )

    def _features(self, questions: Sequence[str]) -> csr_matrix:
        return hstack([self._embed(questions), self._spelling.transform(questions)], "csr")


@cache
def bank() -> dict[str, Topic]:
    return {name: Topic(**topic) for name, topic in yaml.safe_load(BANK.read_text(encoding="utf-8")).items()}


def standard_form(question: str) -> str:
    for pattern, placeholder in _PLACEHOLDERS.items():
        question = pattern.sub(placeholder, question)
    return " ".join(question.lower().split())


@cache
def matcher() -> Matcher[str]:
    examples = [
        (standard_form(question), name) for name, topic in bank().items() for question in topic.questions
    ]
    return Matcher([question for question, _ in examples], [name for _, name in examples], embedder().embed)


def topics_of(question: str) -> list[tuple[str, float]]:
    return matcher().ranked(standard_form(question))
