"""The question-matching experiment of Nguyen, Schlötterer and Seifert (2023), with its baselines."""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from audit import CannotAudit
from audit.datasets import LABEL, TEXT, cell, read_rows, required
from audit.journal import Journal
from audit.plots import Plot
from audit.report import AuditReport, Cell, Table, in_100

FOLDS, SEED = 3, 1292
XAI_LABELS = {"5", "6", "8", "11", "12", "15", "17", "20", "64", "67", "68", "69", "71", "73"}
OURS = "Cube Tutor's matcher"
PAPER = {"All questions": (0.72, 0.67), "XAI questions": (0.85, 0.83)}  # accuracy and macro-F1, at its best

Predictor = Callable[[list[str], list[str], list[str]], Sequence[str]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        help="the paper's phrase-bank.csv or any questions with labels (default: the tutor's own bank)",
    )


def run(arguments: argparse.Namespace, journal: Journal) -> AuditReport:
    examples = _read(arguments.data) if arguments.data else _own_bank()
    is_papers = {label for _, label in examples} > XAI_LABELS
    sets = {"All questions": examples}
    if is_papers:
        sets["XAI questions"] = [example for example in examples if example[1] in XAI_LABELS]
    methods = _methods()
    runs = [(name, method) for name in sets for method in methods]
    scores = journal.each("Cross-validating", runs, lambda run: cross_validate(sets[run[0]], methods[run[1]]))
    results = dict(zip(runs, scores, strict=True))

    def table(name: str) -> Table:
        rows: list[list[Cell]] = [[method, *results[name, method]] for method in methods]
        rows += [["The paper's best (SimCSE and a network)", *PAPER[name]]] if is_papers else []
        return Table(f"{name} ({len(sets[name])})", ["Method", "Accuracy", "Macro-F1"], rows)

    understood = in_100(results["All questions", OURS][0])
    opening = (
        f"Given questions in words that it had not seen, the tutor chose the right topic for {understood}."
    )
    verdict = [
        f"{name}: the tutor's matcher has accuracy "
        f"{results[name, OURS][0]:.3f} and macro-F1 {results[name, OURS][1]:.3f}"
        + (f"; the paper reports {PAPER[name][0]} and {PAPER[name][1]}." if is_papers else ".")
        for name in sets
    ]
    accuracy = {name: [results[name, method][0] for method in methods] for name in sets}
    return AuditReport(
        "Matching questions to answers",
        " ".join([opening, *verdict]),
        tables=list(map(table, sets)),
        plots=[Plot("Accuracy on unseen wording", "accuracy", list(methods), accuracy)],
        figures={
            name: dict(zip(("accuracy", "macro_f1"), results[name, OURS], strict=True)) for name in sets
        },
        notes=[
            f"Means over {FOLDS} stratified, shuffled folds, with seed {SEED}.",
            "The baselines follow the paper's, but with MiniLM for SimCSE, and with no grid search.",
            f"The data is {arguments.data.name}."
            if arguments.data
            else "The data is the tutor's own model-written bank.",
        ],
    )


def cross_validate(examples: Sequence[tuple[str, str]], predict: Predictor) -> list[float]:
    """Mean accuracy and mean macro-F1 over the folds."""
    import warnings

    from sklearn.metrics import accuracy_score, f1_score
    from sklearn.model_selection import StratifiedKFold

    questions, labels = (np.array(column) for column in zip(*examples, strict=True))
    scores = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # some labels have fewer questions than there are folds
        for train, test in StratifiedKFold(FOLDS, shuffle=True, random_state=SEED).split(questions, labels):
            said = predict(questions[train].tolist(), labels[train].tolist(), questions[test].tolist())
            scores.append([accuracy_score(labels[test], said), f1_score(labels[test], said, average="macro")])
    return np.mean(scores, axis=0).tolist()


def _methods() -> dict[str, Predictor]:
    from sklearn.base import BaseEstimator
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.neural_network import MLPClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer
    from sklearn.svm import SVC

    from explainer.embedding import embedder
    from explainer.matching import Matcher

    def baseline(*steps: BaseEstimator) -> Predictor:
        return lambda questions, labels, unseen: make_pipeline(*steps).fit(questions, labels).predict(unseen)

    def ours(questions: list[str], labels: list[str], unseen: list[str]) -> list[str]:
        matcher = Matcher(questions, labels, embedder().embed)
        return [matcher.ranked(question)[0][0] for question in unseen]

    embedding = FunctionTransformer(embedder().embed)
    return {
        "SVM on TF-IDF": baseline(TfidfVectorizer(), SVC(kernel="linear", C=10)),
        "Random forest on TF-IDF": baseline(TfidfVectorizer(), RandomForestClassifier(random_state=0)),
        "Nearest embedding": baseline(embedding, KNeighborsClassifier(1, metric="cosine")),
        "Network on embeddings": baseline(embedding, MLPClassifier((256,), max_iter=300, random_state=0)),
        OURS: ours,
    }


def _own_bank() -> list[tuple[str, str]]:
    from explainer.matching import bank, standard_form

    return [(standard_form(question), name) for name, topic in bank().items() for question in topic.questions]


def _read(path: Path) -> list[tuple[str, str]]:
    rows = read_rows(path / "phrase-bank.csv" if path.is_dir() else path)
    question, label = required(rows, "question", *TEXT), required(rows, *LABEL)
    examples = [(cell(row, question), cell(row, label)) for row in rows]
    if blank := [number for number, example in enumerate(examples, 1) if not all(example)]:
        raise CannotAudit(f"Question {blank[0]} of {path} has no text or no label.")
    if sum(count >= FOLDS for count in Counter(label for _, label in examples).values()) < 2:
        raise CannotAudit(f"{FOLDS} folds need at least two labels that have {FOLDS} questions each.")
    return examples
