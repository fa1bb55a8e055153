"""Trains the forest and its baselines on some dialogues, and scores them on others."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from audit import CannotAudit
from audit.classifiers import Classifier
from audit.review.acts import tag
from audit.review.dialogue import Dialogue, Turn, overall
from audit.review.forest import Reviewer
from audit.review.queue import queue_reviewer
from privacy.records.reviews import Label

FOREST = "Forest: acts and words"
QUEUE = "Forest: acts alone (the teachers' queue)"

Labels = Sequence[Sequence[Label]]


def evaluate(
    training: Sequence[Dialogue], test: Sequence[Dialogue], own: Classifier | None
) -> dict[str, Any]:
    known = [turn for dialogue in training for turn in dialogue if turn.label]
    commonest = Counter(turn.label for turn in known if turn.label).most_common(1)[0][0]
    reviewer = Reviewer(training)
    predicted: dict[str, Labels] = {
        FOREST: reviewer.labels(test),
        QUEUE: queue_reviewer(training).labels(test),
        "Bag of words": _bag_of_words(known, test),
        "Majority": [[commonest] * len(dialogue) for dialogue in test],
    }
    if own:
        predicted[own.name] = [_own_labels(own, dialogue) for dialogue in test]
    scored = {name: scores(test, labels) for name, labels in predicted.items()}
    usual = Counter(overall(turn.label for turn in dialogue) for dialogue in training).most_common(1)[0][0]
    # A fair baseline for whole conversations guesses their commonest label, not that of a reply.
    scored["Majority"]["conversation_accuracy"] = scores(test, [[usual] * len(each) for each in test])[
        "conversation_accuracy"
    ]
    flagged = [
        [dialogue[misfit.turn].message, dialogue[misfit.turn].reply, " → ".join(misfit.acts), misfit.reason]
        for dialogue, labels in zip(test, predicted[FOREST], strict=True)
        for misfit in reviewer.misfits(dialogue, labels)[:1]
    ]
    return {
        "trained_on": len(training),
        "tested_on": len(test),
        "replies": sum(bool(turn.label) for dialogue in test for turn in dialogue),
        "models": scored,
        "flagged": flagged,
        "acts": Counter(act for dialogue in [*training, *test] for pair in tag(dialogue) for act in pair),
    }


def scores(dialogues: Sequence[Dialogue], predicted: Labels) -> dict[str, float]:
    """Over the replies that have a true label. F1 is weighted by class, as in the paper."""
    from sklearn.metrics import accuracy_score, f1_score, precision_recall_fscore_support

    pairs = [
        [(turn.label, label) for turn, label in zip(dialogue, labels, strict=True) if turn.label]
        for dialogue, labels in zip(dialogues, predicted, strict=True)
    ]
    truth, guess = ([pair[side].value for each in pairs for pair in each] for side in (0, 1))
    failures = precision_recall_fscore_support(
        truth, guess, labels=[Label.INAPPROPRIATE.value], zero_division=0
    )
    whole = [overall(true for true, _ in each) is overall(said for _, said in each) for each in pairs]
    return {
        "accuracy": accuracy_score(truth, guess),
        "f1": f1_score(truth, guess, average="weighted"),
        "failure_precision": failures[0][0],
        "failure_recall": failures[1][0],
        "conversation_accuracy": sum(whole) / len(whole),
    }


def _as_text(turn: Turn) -> str:
    return f"{turn.message}\n{turn.reply}"


def _bag_of_words(known: Sequence[Turn], test: Sequence[Dialogue]) -> Labels:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    model = make_pipeline(
        TfidfVectorizer(token_pattern=r"\w+|[^\w ]"), LogisticRegression(C=10, max_iter=1000)
    )
    model.fit([_as_text(turn) for turn in known], [turn.label.value for turn in known if turn.label])
    return [list(map(Label, model.predict([_as_text(turn) for turn in dialogue]))) for dialogue in test]


def _own_labels(own: Classifier, dialogue: Dialogue) -> list[Label]:
    """Its classes are named as ours are, or else are in our order."""
    rows = own([_as_text(turn) for turn in dialogue])
    if rows.shape[1] == 1:
        return [Label.INAPPROPRIATE if chance >= 0.5 else Label.APPROPRIATE for (chance,) in rows]
    names = [name.lower() for name in own.labels] or [label.value for label in Label]
    if len(names) != rows.shape[1] or not set(names) <= {label.value for label in Label}:
        raise CannotAudit(
            f"{own.name} must give one score, or one each for: {', '.join(each.value for each in Label)}."
        )
    return [Label(names[best]) for best in rows.argmax(axis=1)]
